//! Combat 25-26.

use crate::{
    encounter::{
        RollKind::{Attack, Command, Damage, Defence, Impact, Joust, Location, Tie, Unhorsing},
        Topic,
    },
    fixture::{CS, Fight, MF, MS},
};

#[test]
fn unhorsing_wins_a_decisive_joust() {
    let mut fight = Fight::example("joust");
    fight
        .roll(Tie, 99)
        .rule("dice baran ask")
        .act("joust")
        .choose(Topic::Style, "decisive");
    // Team Initiative 53, Staves 75 and Shield 78 average 68.7.
    assert_eq!(fight.open_test(), ("Sir Ewen", Attack, 69));
    fight
        .roll(Attack, CS)
        .roll(Defence, MF)
        .roll(Unhorsing, MF)
        .logs("Sir Ewen has 3 points. Sir Ewen wins the joust");
}

#[test]
fn one_broken_lance_wins_a_formal_joust_after_three_tilts() {
    let mut fight = Fight::example("joust");
    // On MS against MS both strike, and each pole tests 5 × quality 6. His breaks, for a point.
    assert_eq!(
        fight
            .roll(Tie, 99)
            .rule("dice baran ask")
            .act("joust")
            .choose(Topic::Style, "formal")
            .roll(Attack, MS)
            .roll(Defence, MS)
            .open_test(),
        ("Sir Ewen", Damage, 30)
    );
    // The other holds, and lands as a blow of one die.
    fight
        .roll(Damage, MF)
        .roll(Damage, MS)
        .roll(Joust, 50)
        .roll(Location, 60)
        .logs("Sir Ewen has 1 point")
        .asks("Sir Baran rolls 1d6 for impact");
    // MF against MF is nothing.
    fight
        .roll(Impact, 1)
        .choose(Topic::Tilt, "yes")
        .roll(Attack, MF)
        .roll(Defence, MF)
        .asks("Another tilt");
    assert_eq!(
        fight
            .choose(Topic::Tilt, "yes")
            .roll(Attack, MF)
            .roll(Defence, MF)
            .logs("Sir Ewen wins the joust")
            .states("baran"),
        "yielded"
    );
}

#[test]
fn an_arena_joust_is_one_pole_each_and_goes_on_after_a_fall() {
    let mut fight = Fight::example("joust");
    // CS against MF tests the defender's Riding of 75.
    assert_eq!(
        fight
            .roll(Tie, 99)
            .rule("dice baran ask")
            .act("joust")
            .choose(Topic::Style, "arena")
            .roll(Attack, CS)
            .roll(Defence, MF)
            .open_test(),
        ("Sir Baran", Unhorsing, 75)
    );
    fight.roll(Unhorsing, MF);
    assert!(
        !fight.log().contains("is broken"),
        "neither pole has struck"
    );
    assert_eq!(fight.asks("Sir Baran: attack").states("baran"), "prone");
}

fn both_strike() -> Fight {
    let mut fight = Fight::example("joust");
    fight
        .roll(Tie, 99)
        .rule("dice all ask")
        .act("joust")
        .choose(Topic::Style, "formal")
        .roll(Attack, MS)
        .roll(Defence, MS);
    fight
}

#[test]
fn a_fall_from_a_wound_scores_three() {
    let mut fight = both_strike();
    fight
        .roll(Damage, MF)
        .roll(Damage, MS)
        .roll(Joust, 50)
        .land_on("thorax")
        .rule("set ewen prone");
    while fight.game().question().key.roll_kind().is_some() {
        fight.enter("");
    }
    fight
        .logs("Sir Baran has 3 points")
        .logs("Sir Baran wins the joust");
}

#[test]
fn if_both_strike_a_steed_the_judge_decides() {
    let mut fight = both_strike();
    fight
        .roll(Damage, MS)
        .roll(Joust, 100)
        .roll(Damage, MS)
        .roll(Joust, 100);
    fight
        .land_on("thorax")
        .total_impact(1)
        .land_on("thorax")
        .total_impact(1)
        .choose(Topic::Judge, "baran")
        .logs("Sir Baran wins the joust");
}

#[test]
fn a_real_lance_is_damaged_by_a_marginal_failure() {
    let mut fight = Fight::example("joust");
    fight
        .roll(Tie, 99)
        .rules("dice all ask|option weapon-damage on|edit ewen weapon Lance|wield ewen lance");
    fight
        .act("joust")
        .choose(Topic::Style, "formal")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Damage, MF)
        .logs("lance is damaged (point −10%");
}

#[test]
fn a_fast_tilt_can_need_a_command_check() {
    let mut fight = Fight::example("joust");
    fight
        .roll(Tie, 99)
        .rules("option joust-speed on|option lists-commands on")
        .act("joust")
        .choose(Topic::Style, "formal");
    assert_eq!(
        fight.choose(Topic::Gait, "canter").open_test(),
        ("Sir Ewen", Command, 53)
    );
}
