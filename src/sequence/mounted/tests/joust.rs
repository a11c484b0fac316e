//! Combat 25-26.

use crate::{
    encounter::{
        RollKind::{Attack, Damage, Defence, Impact, Joust, Location, Tie, Unhorsing},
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
        "surrendered"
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
    fight
        .roll(Unhorsing, MF)
        .logs("Sir Ewen's jousting pole is broken")
        .logs("Sir Baran's jousting pole is broken");
    assert_eq!(fight.asks("Sir Baran: attack").states("baran"), "prone");
}
