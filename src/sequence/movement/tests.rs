//! Moving, resting, groping and carrying (Combat 4-6).

use crate::{
    encounter::{
        RollKind::{Carry, Grope, Initiative, Leap, Lift, Strain, Stumble},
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

#[test]
fn nothing_is_done_by_hand_from_afar() {
    let mut fight = Fight::ann_against_bob();
    fight.rules("add peasant to Red|add thug to Blue|add warhorse to Red|set bob unconscious|set peasant unconscious|wound peasant thorax edge 5 bleeding 1");
    fight.rules("range ann bob 30|range ann peasant 30|range ann warhorse 30|turn ann");
    for action in ["stanch", "carry", "mount"] {
        assert!(
            fight.refusal(action).starts_with("that is too far"),
            "{action}"
        );
    }
    assert!(!fight.act("grope").prompt().contains("Dispatch"));
}

#[test]
fn a_crawl_engages_half_as_far_as_a_walk() {
    let mut fight = Fight::ann_against_bob();
    // Mobility 60 engages at 30 feet, or crawls 15; and then the foe is in the next hex.
    fight.rules("edit ann Mobility 60|set ann prone|range ann bob 5");
    assert!(fight.refusal("engage").starts_with("that is too far"));
    assert_eq!(
        fight
            .rule("range ann bob 4")
            .act("engage")
            .range("ann", "bob"),
        Some(1)
    );
}

#[test]
fn whoever_disengages_may_go_on_by_half_of_mobility() {
    let mut fight = Fight::under("withdrawal on");
    fight
        .rule("edit ann Mobility 60")
        .act("disengage")
        .choose(Topic::Heading, "away");
    assert_eq!(fight.range("ann", "bob"), Some(2 + 6));
}

#[test]
fn a_runner_stumbles_at_ten_less() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("range ann bob 60")
        .act("move run")
        .choose(Topic::Heading, "bob")
        .choose(Topic::Grope, "nothing")
        .rule("fatigue ann 0");
    assert_eq!(
        fight.rule("check ann stumble").open_test(),
        ("Ann", Stumble, 50 - 10)
    );
}

#[test]
fn a_comrade_is_part_of_the_load_and_may_be_dropped_on_the_foot() {
    let mut fight = Fight::under("loads-fall on");
    fight.rules(
        "add peasant to Red|edit peasant weight 90|set peasant unconscious|part ann|turn ann",
    );
    let load = |fight: &Fight| fight.now().load(fight.who("ann").id);
    let both = load(&fight)
        + fight.who("peasant").sheet.weight
        + fight.now().load(fight.who("peasant").id);
    assert_eq!(load(fight.act("carry").roll(Carry, MS)), both);
    fight
        .undo(1)
        .roll(Carry, CF)
        .roll(Strain, MS)
        .roll(Leap, MF);
    assert!(fight.wounds("ann")[0].contains("right foot"));
}

#[test]
fn a_staff_serves_as_a_crutch() {
    let mut fight = Fight::ann_against_bob();
    fight.rule("wound ann left calf blunt 13").refusal("rise");
    assert_eq!(
        fight
            .rules("edit ann weapon Staff|wield ann staff")
            .act("rise")
            .states("ann"),
        ""
    );
}

#[test]
fn of_two_who_snatch_equally_well_the_stronger_has_it() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("check bob snatch ann")
        .roll(Grope, MS)
        .roll(Grope, MS)
        .logs("Ann beats Bob");
}

#[test]
fn a_shield_is_not_put_away_in_silence() {
    Fight::ann_against_bob()
        .rule("wield ann dagger right")
        .rule("stow ann dagger")
        .act("grope")
        .choose(Topic::Grope, "draw dagger left")
        .logs("Ann puts away the roundshield");
}
