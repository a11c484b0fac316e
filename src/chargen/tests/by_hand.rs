//! Whole characters, and the book's own examples.

use super::Player;
use crate::{
    character::{Handedness, Particular},
    chargen::Switch,
    rules::{Attribute, Pounds, Sunsign},
};

pub(super) fn knights_daughter() -> Player {
    let mut player = Player::with(&[]);
    player.script(
        "How: dice; Species: 45; Sex: 70; Name: Merel Dunmar; Month: 10; Day: 1; Birthplace: Tashal; Culture:
         Parent: 998; Children: 2 2 2 2 1 1; Sibling: 2; Estrangement: 70; Clanhead: 30; Clanhead, a generation up: 80
         Scars:; Handedness: 84; Height: 18; Frame: 13; Climate:; Complexion: 20; Hair: 44; Eyes: 90
         Comeliness: 13; Strength: 4+4+5; Endurance: 12; Dexterity: 13; Agility: 12; Speed: 12; Eyesight: 11; Hearing: 10
         Smell: 9; Touch: 11; Voice: 12; Intelligence: 13; Aura: 8; Will: 14; Morality: 13; Deity: larani; Piety: 17
         Native tongue:; Family skill: longsw; Family skill: shield; Family skill: knives; Family skill: staves
         Family skill: clubs; Family skill: axes; Musician: harp; Scripts:; Occupation: knight; Join the militia:
         Option point 1: longswords; Option point 2: riding; Option point 3: swimming; Option point 4: physician
         Option point 5: dodge; Age:; The present year: 720
         A weapon for Longswords:; A weapon for Shield:; A weapon for Knives:; A weapon for Staves: none
         A weapon for Clubs: none; A weapon for Axes: none; Clothes: medium a; Other gear: torch; Other gear: torch
         Other gear:; Pence: 40",
    );
    player
}

#[test]
fn a_knights_daughter_by_typed_dice() {
    let player = knights_daughter();
    assert_eq!(player.title(), "the end");
    let sheet = player.sheet();
    assert_eq!(sheet.sunsigns, [Sunsign::Tai, Sunsign::Skorus]);
    // 84, and 5 for a woman.
    assert_eq!(sheet.hand, Handedness::Left);
    assert_eq!(sheet.weight, Pounds::whole(145));
    for (particular, expected) in [
        (Particular::Parent, "Enfeoffed Knight"),
        (Particular::Siblings, "2 of 5"),
        (Particular::Estrangement, "popular"),
        (Particular::Clanhead, "father's cousin"),
        (Particular::Height, "5'6\""),
        (Particular::Frame, "medium"),
        (Particular::Size, "6"),
        (Particular::Hair, "red"),
        (Particular::EyeColour, "green"),
        (Particular::Age, "21"),
        (Particular::Year, "699"),
        (Particular::Pence, "40d"),
    ] {
        assert_eq!(player.particular(particular), expected);
    }
    // Her weight costs 1 of Strength, her hand adds 1 to Dexterity, and her sex changes the other three.
    let modified = [
        Attribute::Strength,
        Attribute::Dexterity,
        Attribute::Speed,
        Attribute::Smell,
        Attribute::Aura,
    ];
    assert_eq!(
        modified.map(|attribute| player.score(attribute)),
        [12, 14, 10, 10, 10]
    );
    for (skill, ml) in [
        ("Longswords", 13 * 5),
        ("Shield", 13 * 4),
        ("Riding", 13 * 6),
        // Skorus favours it, and Tai does not.
        ("Swimming", 13),
        ("Physician", 13 * 3),
        ("Dodge", 12 * 6),
        ("Musician (Harp)", 12 * 3),
        ("Scripts (Lakise)", 70 + 14),
        ("Heraldry", 13 * 4),
        ("Native Tongue (Harnic)", 15 * 6),
    ] {
        assert_eq!(player.ml(skill), ml, "{skill}");
    }
    assert_eq!(sheet.weapons.len(), 3);
    assert_eq!(sheet.baggage(), Pounds::whole(4));
}

fn designed_priest() -> Player {
    let mut player = Player::with(&[]);
    player.script(
        "How: points; Species: human; Sex: male; Name: Odel; Month: 5; Day: 20; Birthplace:; Culture:; Parent: man-at-arms
         Town: 10; Children: 9; Sibling: 3; Estrangement: 50; Clanhead: 90; Scars:; Handedness: left; Height: 70; Frame: 10",
    );
    player
        .later("Morality", "12")
        .script("Deity: peoni; Dice for piety: 7d6; Piety: 25; Take an affliction:");
    player
}

#[test]
fn the_books_pool() {
    let mut player = designed_priest();
    // Human, a random sunsign, a military parent, a left hand and 7d6 of piety.
    assert_eq!(player.progress.pool, Some(20 + 10 - 10 - 10 - 5));
    // At 162 lb his Strength starts at 12.
    assert_eq!(
        player.refusal("str 14"),
        "STR 14 costs 10, and the pool has 5; the most is STR 13"
    );
    assert_eq!(player.at("Raise", "str +1").progress.pool, Some(0));
    assert_eq!(player.at("Raise", "comeliness 10").progress.pool, Some(3));
    assert!(player.refusal("smt 2").contains("the nearest is 3"));
}

#[test]
fn a_priest_by_points() {
    let mut player = designed_priest();
    player.script("Raise: str 13; Raise: cml 10; Raise: smt 7; Raise: hrg 10; Raise: voi 15; Raise: int 12; Raise: done");
    assert_eq!(player.progress.pool, Some(1));
    player.later("Occupation", "75").at("Join", "");
    assert_eq!(player.ml("Ritual"), 14 * 2);
    assert_eq!(player.ml("Physician"), 11 * 2);
    player.script("Option point 1: ritual; Option point 2: herblore");
    // An acolyte opens a skill a skill base higher.
    assert_eq!(player.ml("Herblore"), 10 * 2);
    assert!(player.refusal("ritual").contains("only once"));
    player.script("Option point 3: dodge; Option point 4: singing; Option point 5: climbing; Train for the priesthood: yes").finish();
    // 42, and 7 a year for three years.
    assert_eq!(player.ml("Ritual"), 63);
    assert_eq!(player.ml("Oratory"), 12 * 3);
    assert_eq!(player.particular(Particular::Circle), "3");
    assert_eq!(player.particular(Particular::Age), "20");
}

#[test]
fn a_design_cannot_end_in_debt() {
    let mut player = Player::with(&[]);
    player
        .script("How: points; Species: sidhe")
        .later("Parent", "baron")
        .skip_to("Take an affliction");
    assert!(player.refusal("rare").contains("elves"));
    player.at("Take", "");
    assert_eq!(player.progress.pool, Some(10 - 25));
    assert!(player.refusal("done").contains("overspent"));
    assert!(player.finish().progress.pool >= Some(0));
}

#[test]
fn a_thiefs_child_has_levels_replaced_and_not_added() {
    let mut player = Player::plain(&[], "lia");
    player.skip_to("Occupation");
    // Tai adds 2 to Stealth and Legerdemain, and 1 to Intrigue.
    let mls = [
        "Stealth",
        "Intrigue",
        "Legerdemain",
        "Lockcraft",
        "Acrobatics",
    ]
    .map(|skill| player.ml(skill));
    assert_eq!(mls, [14 * 4, 13 * 4, 14 * 2, 12, 12]);
}

#[test]
fn six_years_of_training_end_at_twenty() {
    let mut player = Player::plain(&[], "serf");
    assert_eq!(
        player
            .later("Occupation", "miller")
            .finish()
            .particular(Particular::Age),
        "20"
    );
}

#[test]
fn hirin_adds_to_acrobatics_after_rounding() {
    let mut player = Player::with(&[Switch::Acrobatics]);
    player
        .later("Species", "human")
        .later("Month", "Azura")
        .at("Day", "20")
        .later("Parent", "gaoler");
    player
        .later("Strength", "=10")
        .later("Agility", "=14")
        .skip_to("Occupation");
    assert_eq!(player.ml("Acrobatics"), 14);
}

#[test]
fn the_largest_family_is_rolled_again_with_another_die() {
    let mut player = Player::with(&[]);
    player.later("Species", "human").later("Children", "12");
    assert!(player.refusal("6").contains("7 to 14"));
    player.script("Children: 13; Sibling: 8");
    assert_eq!(player.particular(Particular::Siblings), "8 of 8");
}

#[test]
fn militia_and_kindred_tongues() {
    let mut player = Player::plain(&[], "priest");
    player
        .later("Deity", "siem")
        .later("Occupation", "innkeeper");
    assert!(player.refusal("harnic").contains("known already"));
    player.script(
        "Foreign Tongue: Jarinese; Scripts: Runic; Join: yes; Militia skill:; Militia skill:",
    );
    // A priest's child has Harnic at 13 x 6, which is fluent.
    assert_eq!(player.ml("Foreign Tongue (Jarinese)"), 13 * 2);
    assert_eq!([player.ml("Staves"), player.ml("Shield")], [30, 42]);
    player.script("Option point 1: foreign tongue; Foreign Tongue: Ivinian");
    assert_eq!(player.ml("Foreign Tongue (Ivinian)"), 13);
}

#[test]
fn an_unsuitable_morality_costs_piety() {
    let mut player = Player::plain(&[], "serf");
    player.script("Morality: 9; Deity: siem; Piety: 10");
    assert!(player.refusal("7").contains("1 to 6"));
    assert_eq!(player.at("Piety lost", "4").sheet().piety, 6);
    assert_eq!(
        player
            .change("Morality", "8")
            .at("Piety lost", "12")
            .sheet()
            .piety,
        0
    );
}
