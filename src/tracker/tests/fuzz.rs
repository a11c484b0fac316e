//! Mangled input for each parser that we wrote: it may be refused, but never with a panic or a lost byte.
//! The seed is fixed. `PROPTEST_CASES` asks for a longer search.

use std::fs;

use proptest::{prelude::*, sample::Index};
use tempfile::TempDir;

use super::properties::config;
use crate::{
    command::Spec,
    dice::{Dice, Seed},
    fixture::{Fight, SavedFight, data_folder_in},
    report,
    report::{Excerpt, Format},
    store,
    store::Origin,
    tracker::Tracker,
};

const FILES: [&str; 5] = [
    include_str!("../../../saves/ambush-at-the-ford.ron"),
    include_str!("../../../saves/knight-and-spears.ron"),
    include_str!("../../../saves/arrows-on-the-road.ron"),
    include_str!("../../../saves/wolves-at-the-fold.ron"),
    include_str!("../../../saves/toll-bridge.ron"),
];

const ACTOR: &str = r#"{"_id": "a", "name": "Wenna", "type": "character",
    "system": {"gender": "Female", "sunsign": "Tai", "abilities": {"strength": {"base": 12}, "stamina": {"base": 15}}},
    "items": [{"type": "skill", "name": "Sword", "system": {"masteryLevel": 71}},
        {"type": "weapongear", "name": "Glaive of Woe", "system": {"assocSkill": "Sword", "quantity": 2, "weight": 3, "edged": 9, "attack": 10}},
        {"type": "missilegear", "name": "Arrow", "system": {"quantity": 20}},
        {"type": "armorgear", "name": "Collar", "system": {"material": "Mail", "weight": 2, "locations": ["Neck"], "armorQuality": 1}}]}"#;

/// The edges of the integer types, and what tends to trip a parser.
const ODDITIES: &[&str] = &[
    "0",
    "-1",
    "1",
    "127",
    "128",
    "255",
    "256",
    "32767",
    "-32768",
    "65535",
    "65536",
    "2147483647",
    "4294967295",
    "99999999999999999999",
    "1e308",
    "0.001",
    "NaN",
    "inf",
    "",
    " ",
    "\"",
    "\\",
    "(",
    "]",
    "/*",
    "“",
    "竜",
    "\u{301}",
    "\0",
    "null",
    "[]",
    "{}",
    "1000d1000",
    "+",
    "d",
];

/// Replaces some numbers, and sometimes a word, so that most results still parse and reach the code beyond.
fn mangled(text: &str, changes: &[(Index, Index, u8)]) -> String {
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| !b.is_ascii() || (a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()));
    let mut runs: Vec<&[u8]> = runs.collect();
    for (place, oddity, kind) in changes {
        let is_open =
            |at: &usize| kind % 4 == 0 || runs[*at].first().is_some_and(u8::is_ascii_digit);
        let places: Vec<usize> = (0..runs.len()).filter(is_open).collect();
        if !places.is_empty() {
            runs[*place.get(&places)] = oddity
                .get(if kind % 2 == 0 {
                    ODDITIES
                } else {
                    &ODDITIES[..13]
                })
                .as_bytes();
        }
    }
    String::from_utf8_lossy(&runs.concat()).into_owned()
}

fn changes() -> impl Strategy<Value = Vec<(Index, Index, u8)>> {
    prop::collection::vec(any::<(Index, Index, u8)>(), 1..3)
}

fn play_on(fight: &mut SavedFight) {
    for _ in 0..40 {
        drop(fight.tracker.enter("", &mut fight.data));
    }
    assert!(!report::export(fight.tracker.game(), Excerpt::default(), Format::Json).is_empty());
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn dice_that_parse_roll_within_their_range(texts in prop::collection::vec("[ +-]?[0-9]{0,6}[dD%]?[0-9]{0,6}([+−-][0-9]{0,11})?\\PC?", 50)) {
        for dice in texts.iter().flat_map(|text| text.parse::<Dice>()) {
            prop_assert!(dice.range().contains(&Seed(1).stream([0; 6]).roll(dice)));
            prop_assert_eq!(dice.to_string().parse::<Dice>().ok(), Some(dice));
        }
    }

    #[test]
    fn a_mangled_command_is_obeyed_or_changes_nothing(lines in prop::collection::vec((any::<Index>(), changes()), 12)) {
        let mut fight = Fight::example("ambush").saved();
        // These name files, which a random line must not.
        let specs: Vec<&Spec> = Spec::ALL.iter().filter(|spec| !["export", "import", "save"].contains(&spec.name())).collect();
        for (spec, changes) in lines {
            let before = fight.tracker.game().record();
            if fight.tracker.enter(&mangled(spec.get(&specs).example, &changes), &mut fight.data).is_err() {
                prop_assert_eq!(fight.tracker.game().record(), before);
            }
        }
        play_on(&mut fight);
    }

    #[test]
    fn a_mangled_file_is_played_or_named_and_left_alone(file in prop::sample::select(&FILES[..]), changes in changes()) {
let folder = TempDir::new().unwrap();
let text = mangled(file, &changes);
let path = folder.path().join("mangled.ron");
let data = data_folder_in(&folder);
        fs::write(&path, &text).unwrap();
        match Tracker::open(&Origin::File(path.clone()), &data, Some(Seed(1))) {
            Ok((tracker, _)) => play_on(&mut SavedFight { tracker, data, folder }),
            Err(error) => prop_assert!(error.to_string().contains("mangled.ron") && fs::read_to_string(path).unwrap() == text),
        }
    }

    #[test]
    fn whatever_is_imported_can_be_read_back_and_fight(changes in changes()) {
        let mut fight = Fight::example("duel").saved();
        let path = fight.folder.path().join("actor.json");
        fs::write(&path, mangled(ACTOR, &changes)).unwrap();
        if store::import(&path, &mut fight.data, store::Namesake::Keep).is_ok() {
            let data = data_folder_in(&fight.folder);
            prop_assert_eq!((&data.roster().faults, data.roster().sheets().count()), (&Vec::new(), 1));
            play_on(fight.rule("add roster"));
        }
    }
}
