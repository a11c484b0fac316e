//! Combat 10: from location to death.

use super::Table;
use crate::encounter::RollKind::{Fumble, Kill, Shock, Stanch, Stumble, Waking};

/// Ann has struck Bob with two dice (CS against MF), and the location is asked for.
fn struck() -> Table {
    let mut table = Table::pair();
    table.say("attack||block|45|83");
    table
}

#[test]
fn the_books_example_of_impact_and_armour() {
    let mut table = Table::pair();
    // Edge 8 and a roll of 9 make 17. Mail 7 and kurbul 4 make 11, which leaves 6.
    table.say("edit ann str 16; weapon Bastard Sword VII|wield ann bastard");
    table.say("edit bob remove Quilt Gambeson; armour Mail Habergeon; armour Kurbul Cuirass|attack||block|cs|mf|50|9");
    assert_eq!(table.wounds("bob"), ["Minor cut, thorax, 6 IP"]);
    assert_eq!(table.test(), ("Bob", Shock, 60 - 6), "the new wound counts");
}

#[test]
fn a_shallow_cut_is_blunt_through_clothing_and_five_points_on_skin() {
    for (place, impact, wound) in [
        ("thorax", 5, "Bruise, thorax, 4 IP"),
        ("thorax", 6, "Minor cut, thorax, 5 IP"),
        ("neck", 2, "Minor cut, neck, 5 IP"),
    ] {
        assert_eq!(
            struck()
                .say(&format!("{place}|impact {impact}"))
                .wounds("bob"),
            [wound]
        );
    }
    assert_eq!(
        struck()
            .say("thorax|impact 1")
            .logs("edge 1 against armour 1, no harm to the thorax")
            .wounds("bob"),
        [""; 0]
    );
}

#[test]
fn locations_take_sides_details_and_second_rolls() {
    // On the mid column 37 is a wing, 100 a steed, 96 a knee, 33 a hand and 4 the face.
    struck()
        .say("37|00|96")
        .asks("Ann rolls 2d6 for impact on Bob's right knee");
    struck()
        .say("33|50")
        .asks("Ann rolls 2d6 for impact on Bob's left thumb");
    struck()
        .say("4|15")
        .asks("Ann rolls 2d6 for impact on Bob's left eye");
    struck()
        .say("85")
        .asks("Ann rolls 2d6 for impact on Bob's groin");
    struck()
        .say("edit bob sex female|85")
        .asks("Ann rolls 2d6 for impact on Bob's abdomen");
    struck()
        .say("edit bob body quadruped|99|1")
        .asks("Ann rolls 2d6 for impact on Bob's left fore thigh");
}

#[test]
fn a_blow_on_a_breastplate_is_rolled_for_front_or_back() {
    let mut table = struck();
    table
        .say("edit bob armour Plate Breastplate|50|75")
        .asks("Ann rolls 2d6 for impact on Bob's thorax (2d6 +6 edge, less armour 9)");
    table
        .say("undo|76")
        .asks("Ann rolls 2d6 for impact on Bob's thorax (2d6 +6 edge, less armour 1)");
}

#[test]
fn a_kill_roll_ignores_the_penalty_and_its_survivor_rolls_a_harder_shock() {
    let mut table = struck();
    // The skull at edge 7 + 6 = 13 is K3.
    assert_eq!(table.say("1|7").test(), ("Bob", Kill, 60 - 15));
    assert_eq!(table.say("45").test(), ("Bob", Shock, 60 - 13 - 20));
    assert_eq!(table.say("undo|46").states("bob"), "dead prone");
}

#[test]
fn amputation_needs_more_than_a_tenth_of_the_weight() {
    let mut table = struck();
    // The forearm at edge 17 is B1 A5. Bob weighs 150.
    table.say("29|11").asks("Bob rolls 5d6 for amputation");
    assert_eq!(table.say("15").test(), ("Bob", Shock, 60 - 17 - 20));
    assert_eq!(table.say("undo|16").test(), ("Bob", Shock, 60 - 17 - 25));
    assert_eq!(
        table.wounds("bob"),
        ["Severed left forearm, 17 IP, bleeding 2"]
    );
    table
        .say("ms")
        .logs("Bob loses the use of the left arm and drops the buckler.");
}

#[test]
fn a_severed_neck_is_death() {
    assert_eq!(struck().say("7|11|16").states("bob"), "dead prone");
}

#[test]
fn a_stun_costs_the_next_turn_but_not_the_defence() {
    let mut table = struck();
    table
        .say("50|2|mf")
        .asks("Ann, with a tactical advantage")
        .say("attack|")
        .asks("Bob defends: [block 53]");
    table
        .say("|ms|ms")
        .logs("Bob is stunned and loses the turn.")
        .asks("Ann: ");
    assert_eq!(table.states("bob"), "");
}

#[test]
fn exhaustion_makes_a_shock_roll_a_level_worse() {
    // 7 points of wound: 53 fatigue is a penalty of just 60, and 54 is over it.
    assert_eq!(struck().say("fatigue bob 53|50|2|ms").states("bob"), "");
    assert_eq!(
        struck().say("fatigue bob 54|50|2|ms").states("bob"),
        "stunned"
    );
    assert_eq!(
        struck().say("fatigue bob 54|50|2|mf").states("bob"),
        "unconscious prone"
    );
}

#[test]
fn a_wound_makes_fumbles_and_stumbles_harder() {
    // Edge 8 on the bare right forearm is F; 7 through the gambeson on the thigh is S.
    assert_eq!(struck().say("30|2").test(), ("Bob", Fumble, 55 - 8 - 20));
    assert_eq!(struck().say("90|2").test(), ("Bob", Stumble, 40 - 7 - 10));
}

#[test]
fn a_wound_over_endurance_ruins_a_leg() {
    assert_eq!(
        struck().say("98|6|ms|ms").states("bob"),
        "",
        "12 points is not over END 12"
    );
    let mut table = struck();
    table
        .say("98|7|ms|ms")
        .logs("Bob loses the use of the right leg and falls.");
    assert!(table.refusal("rise").starts_with("Bob has a useless leg"));
}

#[test]
fn bleeding_fells_over_endurance_and_kills_over_double() {
    let mut table = Table::pair();
    table.say("add thug to Blue|wound bob abdomen edge 9 bleeding 6|player thug");
    assert!(table.shown("show bob").contains("out in 3, dead in 5"));
    let mut seen = Vec::new();
    for round in 1..=5 {
        while table.tracker.game().now().round == round {
            let line = if table.prompt().contains("rest") {
                "rest"
            } else if table.prompt().contains("pass") {
                "pass"
            } else {
                ""
            };
            table.say(line);
        }
        seen.push((table.who("bob").bloodloss, table.states("bob")));
    }
    let (up, out, dead) = (
        "",
        "unconscious shock prone",
        "dead unconscious shock prone",
    );
    assert_eq!(
        seen,
        [(6, up), (12, up), (18, out), (24, out), (30, dead)]
            .map(|(lost, states)| (lost, states.to_owned()))
    );
}

#[test]
fn stanching_slows_on_a_marginal_success_and_stops_on_a_critical() {
    for (level, left) in [("cf", 3), ("mf", 3), ("ms", 2), ("cs", 0)] {
        let mut table = Table::pair();
        assert_eq!(
            table.say("wound ann hip edge 9 bleeding 3|stanch").test(),
            ("Ann", Stanch, 50)
        );
        table.say(level);
        assert_eq!(
            (table.who("ann").bleeding(), table.who("ann").bloodloss),
            (left, left as u16),
            "{level}"
        );
    }
    assert_eq!(
        Table::pair()
            .say("edit ann Physician 72|wound ann hip edge 9 bleeding 3|stanch")
            .test()
            .2,
        72
    );
}

#[test]
fn the_consciousness_recovery_table() {
    for (level, states) in [
        ("cf", "comatose unconscious shock prone"),
        ("mf", "unconscious prone"),
        ("ms", "shock prone"),
        ("cs", "prone"),
    ] {
        let mut table = Table::pair();
        table.say("add peasant to Blue|fatigue bob 5|set bob unconscious|rest");
        assert_eq!(table.test(), ("Bob", Waking, 55));
        assert_eq!(table.say(level).asks("Peasant: ").states("bob"), states);
    }
}
