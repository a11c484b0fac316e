//! What a wound does besides hurt (Combat 10, step 4).

use crate::{
    encounter::{
        RollKind::{
            Amputation, Attack, Defence, Fumble, Impact, Kill, Location, Shock, Stumble, Waking,
        },
        Topic,
    },
    fixture::{Fight, MF, MS},
};

/// Ann has struck Bob with two dice (CS against MF), and the location is asked for.
fn struck() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight.attack().block().roll(Attack, 45).roll(Defence, 83);
    fight
}

#[test]
fn a_kill_roll_ignores_the_penalty_and_its_survivor_rolls_a_harder_shock() {
    let mut fight = struck();
    // The skull at edge 7 + 6 = 13 is K3.
    assert_eq!(
        fight.roll(Location, 1).roll(Impact, 7).open_test(),
        ("Bob", Kill, 60 - 15)
    );
    assert_eq!(
        fight.roll(Kill, 45).open_test(),
        ("Bob", Shock, 60 - 13 - 20)
    );
    assert_eq!(fight.undo(1).roll(Kill, 46).states("bob"), "dead prone");
}

#[test]
fn amputation_needs_more_than_a_tenth_of_the_weight() {
    let mut fight = struck();
    // The forearm at edge 17 is B1 A5. Bob weighs 150.
    fight
        .roll(Location, 29)
        .roll(Impact, 11)
        .asks("Bob rolls 5d6 for amputation");
    assert_eq!(
        fight.roll(Amputation, 15).open_test(),
        ("Bob", Shock, 60 - 17 - 20)
    );
    assert_eq!(
        fight.undo(1).roll(Amputation, 16).open_test(),
        ("Bob", Shock, 60 - 17 - 25)
    );
    assert_eq!(
        fight.wounds("bob"),
        ["Severed left forearm, 17 IP, bleeding 2"]
    );
    fight
        .roll(Shock, MS)
        .logs("Bob loses the use of the left arm and drops the buckler.");
}

#[test]
fn a_severed_neck_is_death() {
    assert_eq!(
        struck()
            .roll(Location, 7)
            .roll(Impact, 11)
            .roll(Amputation, 16)
            .states("bob"),
        "dead prone"
    );
}

#[test]
fn a_stun_costs_the_next_turn_but_not_the_defence() {
    let mut fight = struck();
    fight
        .roll(Location, 50)
        .roll(Impact, 2)
        .roll(Shock, MF)
        .asks("Ann, with a tactical advantage")
        .attack()
        .asks("Bob defends: [block 53]");
    fight
        .accept(Topic::Guard)
        .roll(Attack, MS)
        .roll(Defence, MS)
        .logs("Bob is stunned and loses the turn.")
        .asks("Ann: ");
    assert_eq!(fight.states("bob"), "");
}

#[test]
fn exhaustion_makes_a_shock_roll_a_level_worse() {
    // 7 points of wound: 53 fatigue is a penalty of just 60, and 54 is over it.
    assert_eq!(
        struck()
            .rule("fatigue bob 53")
            .roll(Location, 50)
            .roll(Impact, 2)
            .roll(Shock, MS)
            .states("bob"),
        ""
    );
    assert_eq!(
        struck()
            .rule("fatigue bob 54")
            .roll(Location, 50)
            .roll(Impact, 2)
            .roll(Shock, MS)
            .states("bob"),
        "stunned"
    );
    assert_eq!(
        struck()
            .rule("fatigue bob 54")
            .roll(Location, 50)
            .roll(Impact, 2)
            .roll(Shock, MF)
            .states("bob"),
        "unconscious prone"
    );
}

#[test]
fn a_wound_makes_fumbles_and_stumbles_harder() {
    // Edge 8 on the bare right forearm is F; 7 through the gambeson on the thigh is S.
    assert_eq!(
        struck().roll(Location, 30).roll(Impact, 2).open_test(),
        ("Bob", Fumble, 55 - 8 - 20)
    );
    assert_eq!(
        struck().roll(Location, 90).roll(Impact, 2).open_test(),
        ("Bob", Stumble, 40 - 7 - 10)
    );
}

#[test]
fn a_wound_over_endurance_ruins_a_leg() {
    assert_eq!(
        struck()
            .roll(Location, 98)
            .roll(Impact, 6)
            .roll(Shock, MS)
            .roll(Stumble, MS)
            .states("bob"),
        "",
        "12 points is not over END 12"
    );
    let mut fight = struck();
    fight
        .roll(Location, 98)
        .roll(Impact, 7)
        .roll(Shock, MS)
        .logs("Bob loses the use of the right leg and falls.");
    assert!(fight.refusal("rise").starts_with("Bob has a useless leg"));
}

#[test]
fn the_consciousness_recovery_table() {
    for (level, states) in [
        ("cf", "comatose unconscious shock prone"),
        ("mf", "unconscious prone"),
        ("ms", "shock prone"),
        ("cs", "prone"),
    ] {
        let mut fight = Fight::ann_against_bob();
        fight
            .rule("add peasant to Blue")
            .rule("fatigue bob 5")
            .rule("set bob unconscious")
            .rest();
        assert_eq!(fight.open_test(), ("Bob", Waking, 55));
        assert_eq!(
            fight.roll(Waking, level).asks("Peasant: ").states("bob"),
            states
        );
    }
}

#[test]
fn a_useless_limb_needs_no_roll_to_give_way() {
    for (place, result) in [
        ("left calf", "loses the use of the left leg and falls"),
        ("right forearm", "and drops the handaxe"),
    ] {
        let mut fight = Fight::ann_against_bob();
        fight
            .rule(&format!("blow bob edge 13 {place}"))
            .roll(Shock, MS)
            .asks("Ann: ")
            .logs(result);
    }
}
