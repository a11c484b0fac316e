//! Pressure, impairments and healing.

use crate::{
    encounter::RollKind::{Casting, Duration, Healing, Impairment, Misfire, Shock},
    fixture::{CF, CS, Fight, MS},
};

fn aftermath(option: &str) -> Fight {
    let mut fight = Fight::aftermath();
    fight.option(&format!("{option} on"));
    fight
}

#[test]
fn pressure_holds_a_limb_only_while_it_lasts_and_never_the_neck() {
    let mut fight = Fight::with("arterial-bleeding on");
    fight
        .rule("part ann")
        .rule("wound ann neck edge 5 bleeding 1");
    assert!(fight.refusal("stanch").starts_with("nobody is bleeding"));
    fight
        .rule("heal ann 1")
        .rule("wound ann calf edge 5 bleeding 2")
        .act("stanch")
        .roll(Duration, 5)
        .logs("until round 31");
    assert_eq!(
        fight.act("other").rest().act("other").who("Ann").bleeding(),
        0
    );
    assert_eq!(fight.act("engage").who("Ann").bleeding(), 2);
}

#[test]
fn impairments_are_harsher_and_burns_leave_them() {
    let mut fight = aftermath("harsh-impairments");
    fight
        .rule("wound bob hip point 1 MI")
        .rule("bonus bob")
        .roll(Healing, MS)
        .asks("Bob rolls 1d3 for impairment")
        .roll(Impairment, 1);
    fight
        .rule("wound bob thorax fire 15 H2")
        .rule("wound bob 2 1")
        .rule("bonus bob")
        .roll(Healing, MS)
        .asks("Bob rolls 1d8+1");
}

#[test]
fn an_amputation_is_at_twenty_and_half() {
    assert_eq!(
        aftermath("hard-amputation")
            .rule("wound bob hand edge 9")
            .rule("amputate bob")
            .eml(),
        50
    );
}

#[test]
fn psionic_healing_raises_the_rate_and_leaves_the_impairment() {
    let mut fight = aftermath("psionic-healing");
    fight
        .rule("edit ann power Healing: ml 60")
        .rule("wound bob hip point 15 MI")
        .rule("psionic bob 1 by ann")
        .roll(Casting, CS);
    assert_eq!(
        fight.wounds("Bob"),
        ["Serious stab, right hip, 15 IP, H6, MI"]
    );
}

#[test]
fn a_talent_misfires() {
    // 45 is twice the fatigue and another roll, and 46 three times.
    let mut fight = Fight::with("psionic-misfire on");
    fight
        .rule("edit ann power Bolt: fatigue 4, talent")
        .act("cast")
        .roll(Casting, CF)
        .roll(Misfire, 45)
        .roll(Misfire, 46);
    assert_eq!(
        (fight.who("Ann").fatigue, fight.open_test()),
        (24, ("Ann", Shock, 60 - 24 - 15))
    );
}

#[test]
fn the_cure_is_a_bonus_roll_that_cannot_harm() {
    let mut fight = aftermath("cure-rolls");
    fight
        .rule("wound bob hip edge 9 H4")
        .rule("cure bob 1")
        .roll(Healing, CF);
    assert_eq!(fight.wounds("Bob"), ["Minor cut, right hip, 9 IP, H4"]);
}

#[test]
fn a_fallen_presser_lets_go() {
    let mut fight = Fight::with("arterial-bleeding on");
    fight
        .rule("part ann")
        .rule("add physician to Red")
        .rule("wound physician calf edge 5 bleeding 2")
        .act("stanch")
        .roll(Duration, 5);
    assert_eq!(fight.who("Physician").bleeding(), 0);
    assert_eq!(
        fight
            .rule("kill ann")
            .act("other")
            .who("Physician")
            .bleeding(),
        2
    );
}
