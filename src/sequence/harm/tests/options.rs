//! The switches of strike delivery.

use crate::{
    encounter::RollKind::{
        Attack, Defence, Fatigue, Impact, Kill, Location, Points, Shock, Stumble,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

#[test]
fn facing_can_be_ignored() {
    struck_with("facing off")
        .rule("edit bob armour Plate Breastplate")
        .roll(Location, 50)
        .asks("Ann rolls 2d6 for impact");
}

#[test]
fn the_variants_of_a_strike_that_does_not_penetrate() {
    // On the thigh, 9 + 6 − 1 = 14 is the third edge column. The third blunt column, from 13, is S.
    assert_eq!(
        struck_with("non-penetrating even-impact")
            .roll(Location, 90)
            .roll(Impact, 9)
            .wounds("bob"),
        ["Fracture, right thigh, 14 IP"]
    );
    // On the abdomen 18 is the fourth edge column, and the fourth blunt one is B2 K3; blunt 18 itself is B1 E.
    assert_eq!(
        struck_with("non-penetrating even-column")
            .roll(Location, 60)
            .total_impact(19)
            .wounds("bob"),
        ["Fracture, abdomen, 18 IP, bleeding 2"]
    );
    // Edge 5 + 6 − 8 = 3 is worked again as blunt 5 + 4 − 7 = 2.
    assert_eq!(
        struck_with("non-penetrating recalculate")
            .rule("edit bob armour Mail Habergeon")
            .roll(Location, 50)
            .roll(Impact, 5)
            .wounds("bob"),
        ["Bruise, thorax, 2 IP"]
    );
}

#[test]
fn points_and_severity_can_come_from_the_legend() {
    assert_eq!(
        struck_with("injury-points rolled")
            .roll(Location, 50)
            .roll(Impact, 8)
            .roll(Points, 9)
            .wounds("bob"),
        ["Serious cut, thorax, 19 IP"]
    );
    assert_eq!(
        struck_with("severity column")
            .roll(Location, 50)
            .roll(Impact, 4)
            .wounds("bob"),
        ["Serious cut, thorax, 9 IP"]
    );
}

#[test]
fn each_effect_of_a_wound_can_be_switched_off() {
    struck_with("amputation off")
        .roll(Location, 29)
        .roll(Impact, 11)
        .asks("Bob: ");
    struck_with("kill-rolls off")
        .roll(Location, 1)
        .roll(Impact, 7)
        .asks("Bob: ");
    struck_with("survivor-shock off")
        .roll(Location, 1)
        .roll(Impact, 7)
        .roll(Kill, MS)
        .asks("Bob: ");
    struck_with("shock-rolls off")
        .roll(Location, 50)
        .roll(Impact, 2)
        .asks("Bob: ");
    struck_with("wound-fumbles off")
        .roll(Location, 30)
        .roll(Impact, 2)
        .asks("Bob: ");
    struck_with("wound-stumbles off")
        .roll(Location, 90)
        .roll(Impact, 2)
        .asks("Bob: ");
    assert_eq!(
        struck_with("bleeding off")
            .roll(Location, 60)
            .roll(Impact, 4)
            .who("bob")
            .bleeding(),
        0
    );
    assert_eq!(
        struck_with("shock-penalties off")
            .roll(Location, 1)
            .roll(Impact, 7)
            .roll(Kill, MS)
            .open_test(),
        ("Bob", Shock, 60 - 13)
    );
    assert_eq!(
        struck_with("exhaustion off")
            .rule("fatigue bob 60")
            .roll(Location, 50)
            .roll(Impact, 2)
            .roll(Shock, MS)
            .states("bob"),
        ""
    );
    assert_eq!(
        struck_with("stumble-test agility")
            .roll(Location, 90)
            .roll(Impact, 2)
            .open_test(),
        ("Bob", Stumble, 55 - 7 - 10)
    );
}

#[test]
fn a_kill_roll_can_be_against_endurance() {
    let mut fight = struck_with("kill-rolls endurance");
    fight
        .roll(Location, 1)
        .roll(Impact, 7)
        .asks("Bob rolls 3d6 for kill");
    assert_eq!(
        (
            fight.roll(Kill, 12).states("bob"),
            fight.undo(1).roll(Kill, 13).states("bob")
        ),
        (String::new(), "dead prone".into())
    );
}

#[test]
fn the_options_for_a_stun() {
    Fight::under("stun next-action")
        .rule("set bob stunned")
        .attack()
        .asks("Ann rolls 1d100 for attack")
        .roll(Attack, CF)
        .asks("Bob, with a tactical");
    assert_eq!(
        Fight::under("stun half-defence")
            .rule("set bob stunned")
            .attack()
            .dodge()
            .roll(Attack, MS)
            .open_test(),
        ("Bob", Defence, 20)
    );
    assert_eq!(
        struck_with("stun-fatigue lasting")
            .roll(Location, 50)
            .roll(Impact, 2)
            .roll(Shock, MF)
            .roll(Fatigue, 14)
            .who("bob")
            .fatigue,
        14
    );
    assert_eq!(
        struck_with("stun-fatigue fading")
            .roll(Location, 50)
            .roll(Impact, 2)
            .roll(Shock, MF)
            .roll(Fatigue, 14)
            .decline()
            .roll(Fatigue, 5)
            .who("bob")
            .daze,
        9
    );
}

#[test]
fn limb_injuries_can_add_up_or_be_ignored() {
    assert_eq!(
        Fight::under("limb-injuries cumulative")
            .rule("wound bob left knee edge 7")
            .rule("wound bob left foot edge 6")
            .states("bob"),
        "prone"
    );
    assert_eq!(
        Fight::under("limb-injuries off")
            .rule("wound bob left knee edge 20")
            .states("bob"),
        ""
    );
}

/// Ann has struck Bob with two dice.
fn struck_with(option: &str) -> Fight {
    let mut fight = Fight::under(option);
    fight.attack().block().roll(Attack, CS).roll(Defence, MF);
    fight
}
