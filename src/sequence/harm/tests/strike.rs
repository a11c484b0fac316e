//! Location, impact, armour and knockback (Combat 10, 18, 21).

use crate::{
    encounter::RollKind::{
        Attack, Defence, Detail, Facing, Impact, Legs, Location, Shock, Stumble,
    },
    fixture::{CS, Fight, MF, MS},
    rules::{Aspect, Part, Side},
};

/// Ann has struck Bob with two dice (CS against MF), and the location is asked for.
fn struck() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight.attack().block().roll(Attack, 45).roll(Defence, 83);
    fight
}

#[test]
fn the_books_example_of_impact_and_armour() {
    let mut fight = Fight::ann_against_bob();
    // Edge 8 and a roll of 9 make 17. Mail 7 and kurbul 4 make 11, which leaves 6.
    fight
        .rule("edit ann str 16; weapon Bastard Sword VII")
        .rule("wield ann bastard");
    fight
        .rule("edit bob remove Quilt Gambeson; armour Mail Habergeon; armour Kurbul Cuirass")
        .attack()
        .block()
        .roll(Attack, CS)
        .roll(Defence, MF)
        .roll(Location, 50)
        .roll(Impact, 9);
    assert_eq!(fight.wounds("bob"), ["Minor cut, thorax, 6 IP"]);
    assert_eq!(
        fight.open_test(),
        ("Bob", Shock, 60 - 6),
        "the new wound counts"
    );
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
                .roll(Location, place)
                .rule(&format!("impact {impact}"))
                .wounds("bob"),
            [wound]
        );
    }
    assert_eq!(
        struck()
            .land_on("thorax")
            .total_impact(1)
            .logs("edge 1 against armour 1, no harm to the thorax")
            .wounds("bob"),
        [""; 0]
    );
}

#[test]
fn locations_take_sides_details_and_second_rolls() {
    // On the mid column 37 is a wing, 100 a steed, 96 a knee, 33 a hand and 4 the face.
    struck()
        .roll(Location, 37)
        .land_on("00")
        .roll(Location, 96)
        .asks("Ann rolls 2d6 for impact on Bob's right knee");
    struck()
        .roll(Location, 33)
        .roll(Detail, 50)
        .asks("Ann rolls 2d6 for impact on Bob's left thumb");
    struck()
        .roll(Location, 4)
        .roll(Detail, 15)
        .asks("Ann rolls 2d6 for impact on Bob's left eye");
    struck()
        .roll(Location, 85)
        .asks("Ann rolls 2d6 for impact on Bob's groin");
    struck()
        .rule("edit bob sex female")
        .roll(Location, 85)
        .asks("Ann rolls 2d6 for impact on Bob's abdomen");
    struck()
        .rule("edit bob body quadruped")
        .roll(Location, 99)
        .roll(Legs, 1)
        .asks("Ann rolls 2d6 for impact on Bob's left fore thigh");
}

#[test]
fn a_blow_on_a_breastplate_is_rolled_for_front_or_back() {
    let mut fight = struck();
    fight
        .rule("edit bob armour Plate Breastplate")
        .roll(Location, 50)
        .roll(Facing, 75)
        .asks("Ann rolls 2d6 for impact on Bob's thorax (2d6 +6 edge, less armour 9)");
    fight
        .undo(1)
        .roll(Facing, 76)
        .asks("Ann rolls 2d6 for impact on Bob's thorax (2d6 +6 edge, less armour 1)");
}

#[test]
fn a_stab_holes_the_armour() {
    let mut fight = Fight::ann_against_bob();
    fight
        .option("armour-damage on")
        .rule("blow bob point 8 abdomen")
        .roll(Shock, MS)
        .logs("armour: Quilt Gambeson P1");
}

#[test]
fn an_impact_over_strength_knocks_back() {
    // Bob's Strength is 11, and the flat of the sword adds 4: a 7 falls short and an 8 does not.
    let blow = "attack blunt|ignore|ms|50";
    Fight::with("knockback blunt")
        .script(blow)
        .roll(Impact, 7)
        .roll(Shock, MS)
        .asks("Bob: ");
    // He tests Dodge 40, less the 7 points that got through the gambeson.
    assert_eq!(
        Fight::with("knockback blunt")
            .script(blow)
            .roll(Impact, 8)
            .roll(Shock, MS)
            .open_test(),
        ("Bob", Stumble, 33)
    );
}

#[test]
fn an_edge_knocks_back_unless_only_blunt_blows_do() {
    // 6, +6 for the edge, is over Strength 11. The gambeson stops 1, so Dodge 40 is at −11.
    let blow = "attack edge|ignore|ms|50|6|ms";
    assert_eq!(
        Fight::with("knockback any").script(blow).open_test(),
        ("Bob", Stumble, 29)
    );
    Fight::with("knockback blunt").script(blow).asks("Bob: ");
}

#[test]
fn a_knockback_unhorses_with_no_roll() {
    let mut fight = Fight::with("knockback blunt");
    fight
        .rule("add warhorse to Blue")
        .rule("seat bob warhorse")
        .attack_with("bob blunt")
        .ignore()
        .roll(Attack, MS)
        .roll(Location, 50)
        .roll(Impact, 8)
        .roll(Shock, MS);
    assert_eq!(fight.logs("Bob is unhorsed").who("bob").mount, None);
}

#[test]
fn by_the_existing_damage_guide_a_stab_finds_a_puncture_three_times_in_ten() {
    let mut fight = Fight::under("armour-damage existing-damage");
    fight.rule("blow bob point 6 thorax");
    while fight.game().question().key.roll_kind().is_some() {
        fight.enter("");
    }
    let (.., gambeson) = fight.who("bob").sheet.pieces().next().unwrap();
    let thorax = crate::rules::Location::new(Part::Thorax, Side::Right);
    assert_eq!(
        [Aspect::Point, Aspect::Edge, Aspect::Fire]
            .map(|aspect| fight.now().holes(gambeson, thorax, aspect)),
        [30, 10, 20]
    );
}
