//! Combat 14-17.

use crate::{
    encounter::{
        RollKind::{Attack, Command, Defence, Impact, Jump, Location, Unhorsing, Wandering},
        Topic,
    },
    fixture::{CF, Fight, MF, MS},
};

/// The book's team: Initiative 95 and Riding 83, on a steed with Initiative 52.
fn charge() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Initiative 95; Riding 83")
        .rule("add warhorse to Red")
        .rule("edit warhorse Initiative 52")
        .rule("seat ann warhorse");
    fight.option("weapon-comparison off");
    fight
}

#[test]
fn the_books_team_initiative_is_the_least_of_three() {
    assert_eq!(
        charge().attack_with("bob").dodge().open_test(),
        ("Ann", Attack, 52)
    );
}

#[test]
fn the_books_gallop_makes_three_dice_five() {
    charge()
        .act("ride gallop")
        .choose(Topic::Pass, "bob")
        .accept(Topic::Declaration)
        .ignore()
        .roll(Attack, MS)
        .roll(Location, 50)
        .asks("Ann rolls 5d6 for impact");
}

#[test]
fn a_critical_fall_at_a_walk_is_four_dice() {
    let mut fight = charge();
    assert_eq!(
        fight.rule("check ann unhorsing").open_test(),
        ("Ann", Unhorsing, 83)
    );
    let why = fight.roll(Unhorsing, CF).shown("why");
    assert!(why.contains("on 4d6"), "{why}");
    assert_eq!(fight.who("ann").mount, None);
}

#[test]
fn a_trample_strikes_with_the_steeds_own_impact() {
    let mut fight = charge();
    // An MF on someone who ignores it tramples for two dice: 6, +7 for a warhorse, −5 for the gambeson.
    fight
        .attack_with("bob")
        .ignore()
        .roll(Attack, MF)
        .roll(Location, 60)
        .asks("Ann rolls 2d6 for impact");
    assert_eq!(
        fight.roll(Impact, 6).wounds("bob"),
        ["Bruise, abdomen, 8 IP"]
    );
}

#[test]
fn a_steed_that_refuses_neither_attacks_nor_lets_its_rider_block() {
    let mut fight = charge();
    assert_eq!(
        fight
            .option("steed-commands on")
            .attack_with("bob")
            .open_test(),
        ("Ann", Command, 52)
    );
    fight.roll(Command, MF).asks("Bob: ");
    // The refused block becomes the warhorse's Dodge of 50, and not her Shield of 55.
    assert_eq!(
        fight
            .act("attack")
            .choose(Topic::Declaration, "ann")
            .block()
            .open_test(),
        ("Ann", Command, 52)
    );
    assert_eq!(
        fight.roll(Command, MF).roll(Attack, MF).open_test(),
        ("Ann", Defence, 50)
    );
}

#[test]
fn a_command_from_afoot_is_at_half_team_initiative() {
    assert_eq!(
        charge()
            .rule("seat ann none")
            .rule("check ann command warhorse")
            .open_test(),
        ("Ann", Command, 26)
    );
}

#[test]
fn a_warhorse_bears_300_lb_without_penalty() {
    // Ann's gear is 11 lb. A trotting jump is 4 × Agility 11, less our point for each 5 lb too many.
    for (weight, eml) in [(289, 44), (339, 34)] {
        let mut fight = charge();
        fight
            .rule("dice warhorse ask")
            .rule(&format!("edit ann weight {weight}"))
            .rule("jump ann walk");
        assert_eq!(fight.open_test(), ("Warhorse", Jump, eml));
    }
}

#[test]
fn speed_helps_a_jump_and_a_balk_tests_the_riders_seat() {
    // Agility 11 times 5 and 6, less the 1 and 2 of fatigue that the pace has cost.
    for (gait, eml) in [("canter", 54), ("gallop", 64)] {
        let mut fight = charge();
        assert_eq!(
            fight
                .rule("dice warhorse ask")
                .rule(&format!("jump ann {gait}"))
                .open_test(),
            ("Warhorse", Jump, eml)
        );
        assert_eq!(fight.roll(Jump, MF).open_test(), ("Ann", Unhorsing, 83));
    }
}

#[test]
fn a_steed_that_falls_at_a_jump_may_be_lamed() {
    let mut fight = charge();
    // Once the rider's seat is tested, the steed tests 5 × Agility 11 for injury.
    assert_eq!(
        fight
            .rule("dice warhorse ask")
            .rule("jump ann walk")
            .roll(Jump, CF)
            .roll(Unhorsing, MF)
            .open_test(),
        ("Warhorse", Jump, 55)
    );
    assert!(fight.roll(Jump, MS).wounds("warhorse").is_empty());
    assert_eq!(fight.undo(1).roll(Jump, MF).wounds("warhorse").len(), 1);
}

#[test]
fn a_riderless_steed_stays_only_if_it_makes_its_initiative() {
    for (level, tale, states) in [
        ("ms", "stays", ""),
        ("mf", "wanders", "fled"),
        ("cf", "bolts", "fled"),
    ] {
        let mut fight = charge();
        // An MF at a walk is a fall with no dice, so the steed's test comes at once.
        assert_eq!(
            fight
                .rule("dice warhorse ask")
                .rule("check ann unhorsing")
                .roll(Unhorsing, MF)
                .open_test(),
            ("Warhorse", Wandering, 52)
        );
        assert_eq!(
            fight
                .roll(Wandering, level)
                .logs(&format!("Warhorse {tale}"))
                .states("warhorse"),
            states
        );
    }
}
