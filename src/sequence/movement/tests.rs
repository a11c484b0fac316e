//! Moving, resting, groping and carrying (Combat 4-6).

use crate::{
    encounter::{
        RollKind::{Carry, Grope, Initiative, Lift, Strain},
        Topic,
    },
    fixture::{CF, Fight, MF, MS},
};

#[test]
fn lifting_goes_by_strength_and_carrying_by_endurance() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add wolf to Blue")
        .rule("side bob Red")
        .rule("set bob unconscious");
    // Bob and his gear are about 166 lb: within 14 × Strength 13, so she tests 4 × 13.
    assert_eq!(fight.act("carry").open_test(), ("Ann", Lift, 52));
    // That is over 14 × Endurance 11 and within 17 ×, so Condition 60 is at −20.
    assert_eq!(fight.roll(Lift, MS).open_test(), ("Ann", Carry, 40));
    // An MS is a crawl, at half of Mobility 55. A CF drops him, and may strain her back.
    fight.roll(Carry, MS).logs("up to 28 feet");
    assert_eq!(
        fight.undo(1).roll(Carry, CF).open_test(),
        ("Ann", Strain, 60)
    );
}

#[test]
fn engage_and_fight() {
    let mut fight = Fight::under("engage-and-fight on");
    assert_eq!(
        fight.rule("part ann").act("engage").open_test(),
        ("Ann", Initiative, 70)
    );
    fight
        .roll(Initiative, MF)
        .roll(Initiative, MS)
        .asks("Bob, with a tactical advantage")
        .undo(1)
        .roll(Initiative, MF)
        .asks("Bob: ");
}

#[test]
fn a_grope_can_fail() {
    let mut fight = Fight::under("grope-tests on");
    assert_eq!(
        fight.act("grope draw dagger").open_test(),
        ("Ann", Grope, 60)
    );
    assert!(
        fight
            .roll(Grope, MF)
            .shown("show ann")
            .contains("Dagger I        stowed")
    );
}

#[test]
fn the_books_examples_of_rest() {
    for (endurance, turns) in [(3, 6), (8, 6), (9, 3), (14, 3), (15, 2), (20, 2)] {
        let mut fight = Fight::ann_against_bob();
        fight
            .rule("part ann")
            .rule(&format!("edit ann end {endurance}"))
            .rule("fatigue ann 10");
        let rested = (1..=6).find(|_| fight.rest().rest().who("ann").fatigue == 9);
        assert_eq!(rested, Some(turns), "END {endurance}");
    }
}

#[test]
fn the_books_example_of_mobility_and_the_cost_of_running() {
    let mut fight = Fight::ann_against_bob();
    // 11 + 44 lb over END 11 is a fatigue rate of 5, so encumbrance 10. 60 − 25 − 10 = 25.
    fight
        .rule("part ann")
        .rule("edit ann Mobility 60; pack 44")
        .rule("fatigue ann 25")
        .option("encumbrance x2")
        .act("move run")
        .choose(Topic::Grope, "nothing");
    assert_eq!(
        fight
            .logs("Ann runs up to 50 feet (+5 fatigue).")
            .who("ann")
            .fatigue,
        30
    );
}

#[test]
fn a_grope_changes_weapons_or_dispatches_the_helpless() {
    let mut fight = Fight::ann_against_bob();
    fight
        .act("grope draw dagger")
        .pass()
        .act("attack")
        .asks("Attack [Bob, Dagger I, point, mid]?");
    fight
        .undo(1)
        .rule("add thug to Blue")
        .rule("set bob unconscious")
        .act("grope dispatch")
        .logs("Ann dispatches Bob.");
}

#[test]
fn a_fallen_foes_weapon_can_be_taken_up() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add peasant to Blue")
        .rule("kill bob")
        .act("grope take handaxe")
        .logs("Ann picks up Bob's handaxe.");
    assert!(
        fight
            .shown("show ann")
            .contains("Handaxe III     right hand")
    );
    assert!(!fight.shown("show bob").contains("Handaxe"));
}

#[test]
fn only_consecutive_turns_of_rest_count() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("part ann")
        .rule("fatigue ann 10")
        .rest()
        .rest()
        .rest()
        .rest()
        .act("other")
        .rest()
        .rest()
        .rest();
    assert_eq!(fight.who("ann").fatigue, 10);
}
