//! Physician 1-2 and the Treatment Table. Ann's Physician ML is 60, and Bob's Condition 60 and Endurance 12.

use crate::{
    encounter::{
        RollKind::{Healing, Points, Shock, Stanch, Treatment},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

#[test]
fn every_cell_of_the_treatment_table() {
    for (aspect, points, eml, untreated, results) in [
        ("blunt", 5, 90, "H5", ["H4", "H5", "H6", "EE"]),
        ("blunt", 15, 80, "H4 MI", ["H3, GI", "H4, MI", "H5", "H6"]),
        (
            "squeeze",
            25,
            60,
            "H3 GI",
            ["bleeding 1, H3, GI", "H3, GI", "H4, MI", "H5"],
        ),
        ("edge", 5, 90, "H5", ["H4", "H5", "H6", "EE"]),
        ("edge", 15, 80, "H4", ["bleeding 1, H4", "H4", "H5", "H6"]),
        (
            "edge",
            25,
            70,
            "H3 GI",
            ["bleeding 1, H3, GI", "H3, GI", "H4, MI", "H5"],
        ),
        ("point", 5, 85, "H5", ["H4", "H5", "H6", "EE"]),
        ("point", 15, 75, "H4 MI", ["H4, MI", "H4, MI", "H5", "H6"]),
        (
            "point",
            25,
            65,
            "H3 GI",
            ["bleeding 1, H3, GI", "H3, GI", "H4, MI", "H5"],
        ),
        ("fire", 5, 90, "H5", ["H4", "H5", "H6", "EE"]),
        ("fire", 15, 75, "H3", ["H2", "H3", "H4", "H5"]),
        ("fire", 25, 60, "H2", ["H1", "H2", "H3", "H4"]),
        ("frost", 5, 95, "H5", ["H4", "H5", "EE", "EE"]),
        ("frost", 15, 85, "H4", ["H4, MI", "H4", "H5", "EE"]),
        ("tear", 5, 85, "H5", ["H4", "H5", "H6", "EE"]),
        ("tear", 15, 80, "H4 MI", ["H3, GI", "H4, MI", "H5", "H6"]),
        (
            "tear",
            25,
            70,
            "H3 GI",
            ["bleeding 2, H3, GI", "H3, GI", "H4, MI", "H5"],
        ),
    ] {
        let mut fight = Fight::aftermath();
        fight.rule(&format!("wound bob thorax {aspect} {points}"));
        assert!(
            fight.shown("ward").contains(&format!("{untreated}*")),
            "{aspect} {points}"
        );
        assert_eq!(
            fight.rule("treat bob").open_test(),
            ("Ann", Treatment, eml),
            "{aspect} {points}"
        );
        for (level, result) in ["cf", "mf", "ms", "cs"].into_iter().zip(results) {
            let wounds = fight.roll(Treatment, level).wounds("Bob");
            assert!(
                wounds[0].ends_with(&format!("{points} IP, {result}")),
                "{aspect} {level}: {wounds:?}"
            );
            fight.undo(1);
        }
    }
}

#[test]
fn a_treatment_takes_its_time_and_its_shock_roll() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound bob thorax edge 15")
        .rule("treat bob")
        .roll(Treatment, MS);
    // A needle and thread: E1, on Condition 60 less 15.
    assert_eq!(fight.open_test(), ("Bob", Shock, 40));
    // 2d6, and half of 15 rounded up.
    fight
        .rule("fix duration 7")
        .roll(Shock, MS)
        .logs("in 15 minutes")
        .logs("After 15 minutes");
    assert_eq!(
        fight.refusal("treat bob 1"),
        "a wound can be treated only once"
    );

    assert_eq!(
        fight
            .rule("wound bob abdomen blunt 15")
            .rule("treat bob")
            .roll(Treatment, MS)
            .open_test(),
        ("Bob", Shock, 20),
        "a splint is E2"
    );
    fight
        .roll(Shock, MS)
        .rule("heal bob all")
        .rule("wound bob abdomen edge 10")
        .rule("treat bob")
        .roll(Treatment, MS)
        .asks("After");
}

#[test]
fn botched_surgery_makes_a_bleeding_wound_which_is_then_treated() {
    let mut fight = Fight::aftermath();
    // An MF: 1d10 + 5 points and B1. Then E4, on 60 less 21 and 12.
    fight
        .rule("wound bob thorax point 21")
        .rule("treat bob")
        .roll(Treatment, MF)
        .roll(Points, 12);
    assert_eq!(
        fight.wounds("Bob")[1],
        "Serious cut, thorax, 12 IP, bleeding 1"
    );
    assert_eq!(fight.open_test(), ("Bob", Shock, 7));
    assert_eq!(
        fight.roll(Shock, MS).open_test(),
        ("Ann", Stanch, 90),
        "a minor bleed is +30"
    );
    assert_eq!(
        fight.roll(Stanch, MF).roll(Stanch, MS).who("Bob").bloodloss,
        1
    );
    assert_eq!(fight.open_test(), ("Ann", Treatment, 80));
}

#[test]
fn grievous_frost_is_amputated_and_the_limb_stays_lost() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound bob left forearm frost 22")
        .rule("wound bob left hand edge 3")
        .rule("treat bob 1");
    assert_eq!(fight.open_test(), ("Ann", Treatment, 60));
    // A CF: 1d10 + 20 and B3, then E5. Grievous bleeding is +0, and an MS leaves B2, which is +20.
    fight.roll(Treatment, CF).roll(Points, 21);
    assert_eq!(
        fight.wounds("Bob"),
        ["Severed left forearm, 21 IP, bleeding 3"]
    );
    assert_eq!(fight.open_test(), ("Bob", Shock, 14));
    assert_eq!(fight.roll(Shock, MS).open_test(), ("Ann", Stanch, 60));
    assert_eq!(fight.roll(Stanch, MS).open_test(), ("Ann", Stanch, 80));
    fight
        .roll(Stanch, CS)
        .rule("wound bob 3 EE")
        .choose(Topic::Aftermath, "quick dice")
        .rule("wait 1 day");
    assert_eq!(fight.wounds("Bob"), ["Severed left forearm, 0 IP"]);
    assert!(!fight.log().contains("has the use of"));
}

#[test]
fn cautery_moves_the_healing_rate() {
    let mut fight = Fight::aftermath();
    fight.rule("wound bob thorax edge 8");
    assert_eq!(
        fight.refusal("cauterise bob 1"),
        "treat the wound first, to give it a healing rate"
    );
    assert_eq!(
        fight
            .rule("wound bob 1 H4")
            .rule("cauterise bob 1")
            .open_test(),
        ("Ann", Treatment, 90)
    );
    for (level, rate) in [("cf", "H2"), ("mf", "H3"), ("ms", "H5"), ("cs", "H6")] {
        assert!(fight.roll(Treatment, level).wounds("Bob")[0].ends_with(rate));
        assert_eq!(fight.open_test(), ("Bob", Shock, 37), "E3, on 60 less 8");
        fight.undo(1);
    }
    assert_eq!(
        fight
            .roll(Treatment, MS)
            .roll(Shock, MS)
            .refusal("cauterise bob"),
        "that wound has been cauterised already"
    );
}

#[test]
fn supplies_and_delay_count_and_nobody_treats_their_own_grievous_wound() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound ann thorax edge 25")
        .rule("wound ann hip blunt 4")
        .rule("wait 1 day")
        .roll(Healing, MF)
        .roll(Healing, MF);
    assert_eq!(
        fight.refusal("treat ann 1 by ann"),
        "nobody can do that to themselves"
    );
    assert_eq!(
        fight.rule("treat ann 2 supplies -20").open_test(),
        ("Ann", Treatment, 60 + 30 - 20 - 5)
    );
    // Bob has no Physician skill, and operates only when told to: SB 11, and +10.
    fight
        .roll(Treatment, MS)
        .rule("treat all")
        .logs("Nobody on that side can treat Ann");
    assert_eq!(
        fight.rule("treat ann 1 by bob").open_test(),
        ("Bob", Treatment, 11 + 10 - 5)
    );
}

#[test]
fn treating_sees_to_the_bleeding_first_and_leaves_the_foe_to_bleed() {
    let mut fight = Fight::ann_against_bob();
    assert_eq!(
        fight.refusal("treat all"),
        "the fight is not decided; \"end\" ends it now"
    );
    fight
        .rule("edit ann Physician 60")
        .rule("wound ann thorax edge 8 bleeding 1")
        .rule("wound bob neck edge 12 bleeding 5");
    fight
        .rule("set bob comatose")
        .choose(Topic::Aftermath, "own dice")
        .rule("treat all");
    assert_eq!(fight.open_test(), ("Ann", Stanch, 60));
    // Bob loses 5 a round, and is dead over 24.
    fight
        .roll(Stanch, MS)
        .logs("Bob bleeds 5 (25 lost) and dies");
    assert_eq!(fight.open_test(), ("Ann", Treatment, 90));
}
