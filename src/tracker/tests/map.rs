//! The map in files, commands, JSON and the players' view; and what holds on any map.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::config;
use crate::{
    command::{Group, Spec},
    encounter::{About, Encounter, Event, Id, MapEvent, Movement, Topic},
    fixture::{Fight, INN},
    game::{Game, Moment},
    map::{Doors, Map, tests::maps},
    report::{PlayerView, Status},
    sequence::{Scene, routes},
};

fn status(fight: &Fight) -> Value {
    serde_json::to_value(Status::of("Inn", fight.now(), None)).unwrap()
}

#[test]
fn a_bad_map_is_refused_with_its_line_and_column() {
    let data = Fight::ann_against_bob().data;
    for (old, new, fault) in [
        (
            "\"..........#...\"",
            "\"..........#..\"",
            "6:13: this row has 13 hexes, and the first has 14",
        ),
        (",,", ",?", "10:25: '?' is no ground"),
        ("\"heavy\"", "\"hevy\"", "13:23: unknown ground"),
        ("\"window\"", "\"gate\"", "15:51: unknown edge"),
        (
            "legend:",
            "size: (3, 3), legend:",
            "3:5: a map has rows or a size, not both",
        ),
        (
            "to: \"0706\"",
            "to: \"0708\"",
            "14:53: 0708 is off the map, which ends at 1407",
        ),
        (
            "0703-0803",
            "0703-0804",
            "15:38: 0703 and 0804 are not neighbours",
        ),
        (
            "0703-0803",
            "0805-0705",
            "15:38: the edge 0705-0805 is given twice",
        ),
        (
            "at: \"0703\"",
            "at: \"0303\"",
            "20:53: Corwen is at 0303 already",
        ),
        (
            "at: \"0703\"",
            "at: \"1102\"",
            "20:53: 1102 is solid ground",
        ),
        (
            "at: \"0703\"",
            "at: \"0703\", facing: \"ne\"",
            "20:69: only a steed has a facing",
        ),
        (
            "at: \"0703\"",
            "at: \"0703\", engaged: [\"Archer\"]",
            "20:71: Hesta and Archer are not neighbours",
        ),
        (
            "count: 2",
            "count: 90",
            "23:46: there are too few free hexes around 1305",
        ),
        (
            "name: \"Inn\",",
            "name: \"Inn\", range: 5,",
            "2:18: with a map, ranges are measured",
        ),
    ] {
        let error = data
            .read_prepared(&INN.replace(old, new))
            .unwrap_err()
            .to_string();
        assert!(error.contains(fault), "{error}");
    }
    for (text, fault) in [
        (
            r#"Encounter(name: "A", map: (), sides: [])"#,
            "1:22: a map needs rows",
        ),
        (
            r#"Encounter(name: "A", map: (size: (100, 5)), sides: [])"#,
            "1:22: a map can have from 1 to 99",
        ),
        (
            r#"Encounter(name: "A", sides: [(name: "B", combatants: [(from: "Wolf", at: "0101")])])"#,
            "1:74: this needs a map",
        ),
    ] {
        let error = data.read_prepared(text).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn with_no_hex_one_starts_beside_ones_side_or_on_its_border() {
    let fight = Fight::prepared(
        r#"Encounter(name: "A", map: (size: (9, 5)), sides: [
        (name: "West", combatants: [(from: "Wolf", count: 2)]),
        (name: "East", combatants: [(from: "Knight", rides: "Warhorse"), (from: "Warhorse", facing: "nw")])])"#,
    );
    assert_eq!(
        ["wolf 1", "wolf 2", "knight", "warhorse"].map(|name| fight.at(name)),
        ["0103", "0102", "0903", "0903"]
    );
}

#[test]
fn the_status_has_the_map_and_everyones_place() {
    let mut fight = Fight::at_the_inn();
    fight
        .rule("door 0705 open")
        .attack_with("brigand 2")
        .rule("remove archer");
    let status = status(&fight);
    assert_eq!(
        status["map"]["terrain"],
        json!({"0403": "heavy", "0404": "heavy", "1102": "solid", "1106": "light", "1206": "light"})
    );
    assert_eq!(
        (
            &status["map"]["columns"],
            &status["map"]["edges"]["0705-0805"]
        ),
        (&json!(14), &json!("open door"))
    );
    let corwen = &status["combatants"][0];
    let fields = ["at", "tail", "label", "engaged"].map(|field| corwen[field].clone());
    assert_eq!(
        fields,
        [
            json!("1104"),
            json!(null),
            json!("Co"),
            json!(["Brigand 2"])
        ]
    );
    assert_eq!(
        (&corwen["path"][0], &corwen["path"][9]),
        (&json!("0303"), &json!("1104"))
    );
    assert_eq!(
        corwen["sees"],
        json!([{"name": "Brigand 1", "range": 2, "cover": 0}, {"name": "Brigand 2", "range": 1, "cover": 0}])
    );

    let status = self::status(&Fight::ann_against_bob());
    let fields =
        ["at", "engaged", "path", "sees"].map(|field| status["combatants"][0][field].clone());
    assert_eq!(
        (&status["map"], fields),
        (
            &json!(null),
            [json!(null), json!(["Bob"]), json!([]), json!([])]
        )
    );
}

#[test]
fn every_map_commands_example_works() {
    let mut fight = Fight::example("ambush");
    for spec in Spec::ALL.iter().filter(|spec| spec.group == Group::Map) {
        fight.rule(spec.example);
    }
    assert!(
        fight
            .shown("map")
            .lines()
            .any(|line| line.starts_with("Al  Sir Aldric") && line.ends_with("0505"))
    );
}

#[test]
fn engage_and_part_move_people_and_the_ranges_outlast_the_map() {
    let mut fight = Fight::at_the_inn();
    fight.rule("engage corwen brigand 2");
    assert_eq!(fight.at("corwen"), "1104");
    fight.rule("part corwen");
    assert_eq!(fight.at("corwen"), "1003");
    fight.rules("place brigand 1 0803|map off");
    // A window was between them, so they are not left engaged.
    assert_eq!(
        [
            fight.range("corwen", "archer"),
            fight.range("hesta", "brigand 1")
        ],
        [Some(3), Some(2)]
    );
    assert_eq!(fight.at("corwen"), "nowhere");
}

#[test]
fn who_is_near_whom_follows_each_change_to_the_ground() {
    let mut fight = Fight::at_the_inn();
    fight.rules("map new 30 30|add 20 wolf to Pack|place pack 1515|place corwen 1215");
    for line in [
        "room 1010 1414",
        "terrain 1315-1415 wall",
        "room 1614 2020",
        "terrain 1216 solid",
        "terrain 1315-1415 none",
    ] {
        let now = fight.rule(line).now();
        let steps = |one, other| {
            now.map()?
                .steps_within(now.hex_of(one)?, now.hex_of(other)?, 3)
        };
        for who in now.ids() {
            for hexes in 1..=3 {
                let is_near = |&other: &Id| {
                    other != who && steps(who, other).is_some_and(|steps| steps <= hexes)
                };
                assert!(
                    now.within(who, hexes).eq(now.ids().filter(is_near)),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_bad_command_says_why_and_changes_nothing() {
    let mut fight = Fight::at_the_inn();
    for (line, why) in [
        ("range corwen archer 5", "\"place WHO HEX\""),
        ("place corwen 1508", "1508 is off the map"),
        ("place corwen 0703", "Hesta is at 0703 already"),
        ("place corwen 0304 ne", "only a steed"),
        ("door 0303 open", "0303 has no door"),
        ("door 0703-0803 open", "there is no door at 0703-0803"),
        ("terrain 0303 wall", "unknown ground"),
        ("terrain 0303-0305 wall", "not neighbours"),
        ("map new 2 2", "too few free hexes"),
        ("map new 100 5", "from 1 to 99"),
        ("move 1102", "solid ground at 1102"),
        ("move 0303", "is there already"),
        ("move 0505 crawl", "not prone"),
    ] {
        let refusal = fight.refusal(line);
        assert!(refusal.contains(why), "{line}: {refusal}");
    }
    assert!(
        Fight::ann_against_bob()
            .refusal("place ann 0101")
            .contains("no map")
    );
}

#[test]
fn a_map_is_loaded_from_a_prepared_file_or_a_save() {
    let inn = Fight::at_the_inn().saved();
    let prepared = inn.folder.path().join("inn.txt");
    std::fs::write(&prepared, INN).unwrap();
    for path in [&prepared, inn.tracker.autosave.path()] {
        let mut fight = Fight::ann_against_bob();
        fight.rule(&format!("map load {}", path.display()));
        assert_eq!(fight.now().map(), inn.now().map());
        assert!(fight.is_engaged("ann"));
    }
}

fn told(game: &Game) -> String {
    PlayerView::of(game)
        .passages()
        .map(|passage| passage.text + " ")
        .collect()
}

#[test]
fn the_players_know_only_of_those_whom_their_characters_see() {
    let mut fight = Fight::at_the_inn();
    fight
        .rules("place brigand 1 0907|turn brigand 1")
        .act("move 0807")
        .rule("turn brigand 2")
        .act("move 1104");
    let names = |fight: &Fight| {
        PlayerView::of(fight.game())
            .combatants()
            .iter()
            .map(|seen| seen.name.to_string())
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert!(names(&fight).contains("Brigand 2") && !names(&fight).contains("Brigand 1"));
    assert!(
        told(fight.game()).contains("Brigand 2 walks 1 hex.")
            && !told(fight.game()).contains("Brigand 1")
    );
    fight.rules("set hesta unconscious|place corwen 0206");
    assert!(!names(&fight).contains("Brigand") && !names(&fight).contains("Archer"));
}

/// Three against four, with archers, a pike, a beast and a rider.
fn battle_on(map: &Map, rules: &str) -> Option<Fight> {
    let edges: Vec<String> = map
        .barriers()
        .iter()
        .map(|(edge, barrier)| format!("\"{edge}\": \"{barrier}\""))
        .collect();
    let text = format!(
        r#"Encounter(name: "Random", {rules}, map: (rows: {:?}, edges: {{{}}}), sides: [
            (name: "Red", players: true, combatants: [(from: "Knight", rides: "Warhorse"), (from: "Warhorse"), (from: "Archer"), (from: "Thug")]),
            (name: "Blue", combatants: [(from: "Wolf"), (from: "Militiaman", weapons: ["Pike X", "Dagger"]), (from: "Crossbowman"), (from: "Viking")])])"#,
        map.written_rows(),
        edges.join(", ")
    );
    (map.hexes()
        .filter(|&hex| map.ground(hex).can_be_entered())
        .count()
        > 20)
        .then(|| Fight::prepared(&text))
}

fn assert_one_to_a_hex(fight: &Encounter) {
    for hex in fight.map().unwrap().hexes() {
        let is_apart = |id| {
            fight[id].mount.is_none()
                && !fight.is_in_hold(id)
                && fight.all().all(|each| each.carrying != Some(id))
        };
        let standing = fight
            .people_at(hex)
            .filter(|each| each.is_conscious() && is_apart(each.id));
        assert!(standing.count() <= 1, "at {hex}");
    }
}

fn assert_each_step_is_legal(game: &Game) {
    let mut fight = game.fight_at(Moment::default());
    for event in (0..game.turn_count()).flat_map(|turn| game.events(turn)) {
        if let Event::Map(MapEvent::Went {
            who,
            movement,
            gait,
            ref path,
            ..
        }) = *event
            && !matches!(movement, Movement::Shift | Movement::Grapple)
        {
            let now = Scene {
                fight: &fight,
                tables: game.now().tables,
            };
            let doors = if movement.is_free() && now.opens_doors(who) {
                Doors::Unlocked
            } else {
                Doors::Open
            };
            assert_eq!(now.hex_of(who), path.first().copied(), "{event:?}");
            assert!(
                path.windows(2).all(|step| now
                    .map()
                    .unwrap()
                    .exits(step[0], doors)
                    .any(|next| next == step[1])),
                "{event:?}"
            );
            assert!(
                movement == Movement::Step
                    || path.len() - 1 <= routes::allowance(now, who, movement, gait),
                "{event:?}"
            );
        }
        fight.apply(event);
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn holding_enter_fights_by_the_rules_on_any_map(
        map in maps(),
        rules in prop::sample::select(vec![r#"rules: "gold""#, r#"rules: "gold-full""#, r#"rules: "tactical""#, r#"rules: "harnmaster-2""#, r#"options: {"sequencing": "counts"}"#]),
    ) {
        let Some(mut fight) = battle_on(&map, rules) else { return Ok(()); };
        let start = fight.now().fight.clone();
        while fight.now().verdict.is_none() && fight.now().round < 8 {
            if fight.game().question().key.about == About::Choice(Topic::Action) { assert_one_to_a_hex(fight.now().fight); }
            let now = fight.now();
            for seen in PlayerView::of(fight.game()).combatants() {
                prop_assert!(now[seen.id].control.player || now.lookouts().any(|each| now.sees(each.id, seen.id)));
            }
            fight.enter("");
        }
        assert_each_step_is_legal(fight.game());
        let end = fight.now().fight.clone();
        let (mut fight, _) = fight.saved().reopened();
        prop_assert!(*fight.now().fight == end);
        prop_assert!(*fight.rule("undo all").now().fight == start);
    }
}
