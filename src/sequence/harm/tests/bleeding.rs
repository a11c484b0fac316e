//! Bloodloss and stanching (Combat 10).

use crate::{
    encounter::RollKind::Stanch,
    fixture::{Fight, MF, MS},
};

#[test]
fn bleeding_fells_over_endurance_and_kills_over_double() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add thug to Blue")
        .rule("wound bob abdomen edge 9 bleeding 6")
        .rule("player thug");
    assert!(fight.shown("show bob").contains("out in 3, dead in 5"));
    let mut seen = Vec::new();
    for round in 1..=5 {
        while fight.tracker.game().now().round == round {
            let line = if fight.prompt().contains("rest") {
                "rest"
            } else if fight.prompt().contains("pass") {
                "pass"
            } else {
                ""
            };
            fight.enter(line);
        }
        seen.push((fight.who("bob").bloodloss, fight.states("bob")));
    }
    let up = "";
    let out = "unconscious shock prone";
    let dead = "dead unconscious shock prone";
    assert_eq!(
        seen,
        [(6, up), (12, up), (18, out), (24, out), (30, dead)]
            .map(|(lost, states)| (lost, states.to_owned()))
    );
}

#[test]
fn stanching_slows_on_a_marginal_success_and_stops_on_a_critical() {
    for (level, left) in [("cf", 3), ("mf", 3), ("ms", 2), ("cs", 0)] {
        let mut fight = Fight::ann_against_bob();
        assert_eq!(
            fight
                .rule("wound ann hip edge 9 bleeding 3")
                .act("stanch")
                .open_test(),
            ("Ann", Stanch, 50)
        );
        fight.roll(Stanch, level);
        assert_eq!(
            (fight.who("ann").bleeding(), fight.who("ann").bloodloss),
            (left, left as u16),
            "{level}"
        );
    }
    assert_eq!(
        Fight::ann_against_bob()
            .rule("edit ann Physician 72")
            .rule("wound ann hip edge 9 bleeding 3")
            .act("stanch")
            .eml(),
        72
    );
}

#[test]
fn bleeding_can_wait_for_the_end_of_the_round() {
    let mut fight = Fight::under("bleeding round-end");
    assert_eq!(
        fight
            .rule("wound ann hip edge 9 bleeding 2")
            .pass()
            .who("ann")
            .bloodloss,
        0
    );
    assert_eq!(fight.pass().who("ann").bloodloss, 2);
}

#[test]
fn a_prisoner_may_see_to_a_wound() {
    Fight::ann_against_bob()
        .rule("add peasant to Red")
        .rule("wound ann hip edge 9 bleeding 1")
        .act("surrender")
        .rest()
        .rest()
        .asks("Ann: [stanch], rest?");
}

#[test]
fn triage_carries_the_rounds_on_until_nobody_bleeds() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("wound bob thigh edge 8 bleeding 1")
        .rule("set bob unconscious")
        .rule("bloodloss bob 13");
    // The fight ended in Ann's turn, so Bob's comes first, and he loses a point.
    fight.rule("triage").asks("Ann: ").logs("(14 lost)");
    assert!(
        fight.prompt().contains("[rest]"),
        "tending a foe is no default: {}",
        fight.prompt()
    );
    // A failure leaves Bob bleeding, so there is another round; a success ends it.
    fight
        .act("stanch")
        .roll(Stanch, MF)
        .act("stanch")
        .roll(Stanch, MS)
        .asks("The fight is decided");
    assert_eq!(
        (fight.who("bob").bleeding(), fight.who("bob").bloodloss),
        (0, 15)
    );
    assert!(!fight.prompt().contains("triage"));
}
