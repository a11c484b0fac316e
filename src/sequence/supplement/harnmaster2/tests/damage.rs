//! Damage to bodies, armour and weapons.

use crate::{
    encounter::{
        RollKind::{Armour, Attack, Block, Burn, Damage, Defence, Fall, Layers, Mopping},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

#[test]
fn armour_damage_follows_the_worked_example() {
    let mut fight = Fight::with("armour-values on, armour-damage harnmaster-2, shock-rolls off");
    fight.rule("edit bob armour Double Mail: material mail, layers 2, covers thorax; armour Cloth Surcoat +1");
    fight.attack().ignore().roll(Attack, MS).land_on("thorax");
    assert!(fight.prompt().contains("less armour 22"));
    assert!(
        !fight.total_impact(25).roll(Armour, 3).log().contains("AQ"),
        "it is 2 in 20"
    );
    fight
        .undo(1)
        .roll(Armour, 2)
        .roll(Layers, 2)
        .pass()
        .attack()
        .ignore()
        .roll(Attack, MS)
        .land_on("thorax");
    assert!(fight.prompt().contains("less armour 19"));
}

#[test]
fn a_check_level_with_the_quality_costs_a_point() {
    let mut fight = Fight::with("weapon-damage harnmaster-2");
    fight
        .attack()
        .defend("block buckler")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .asks("Ann rolls 3d6")
        .roll(Damage, 12)
        .logs("broadsword is damaged");
    fight
        .pass()
        .attack()
        .defend("block buckler")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Damage, 12)
        .logs("broadsword is broken");
}

#[test]
fn the_injury_table_runs_on_for_everyone() {
    assert_eq!(
        Fight::with("injury-table extended")
            .rule("blow bob edge 21 skull")
            .eml(),
        60 - 25,
        "K4 from 17, and K5 from 21"
    );
}

#[test]
fn hair_is_inferior_cloth() {
    let mut fight = Fight::with("hair on, armour-values on");
    fight
        .rule("edit bob traits hairy")
        .rule("blow bob edge 1 skull")
        .logs("edge 1 against armour 1");
}

#[test]
fn a_fall_has_its_own_dice_and_armour_only_shortens_it() {
    // 20 feet and 15 for hard ground, less the gambeson's 5, is the row of 30 feet.
    let mut fight = Fight::with("falling on");
    fight.rule("fall bob 20 hard").rule("why");
    let log = crate::report::export(
        fight.tracker.game(),
        Default::default(),
        crate::report::Format::Json,
    );
    assert!(log.contains("on 4d6") && log.contains(": none"), "{log}");
}

#[test]
fn an_edge_of_25_can_cleave_a_skull() {
    let rolls = |impact| {
        let mut fight = Fight::with("injury-table extended");
        fight
            .rule(&format!("blow bob edge {impact} skull"))
            .prompt()
            .contains("4d6 for amputation")
    };
    assert_eq!([24, 25].map(rolls), [false, true]);
}

#[test]
fn a_blunt_blow_dents_rigid_armour_by_a_third_of_what_gets_through() {
    // The worked example, against blunt 10: plate is 5, and so is the gambeson.
    for (impact, chance) in [(13, 1), (14, 2), (17, 3)] {
        let is_damaged = |roll: i32| {
            let mut fight = Fight::with("armour-damage harnmaster-2, shock-rolls off");
            fight.rule("edit bob armour Cuirass: material plate, covers thorax");
            fight
                .attack_with("blunt")
                .ignore()
                .roll(Attack, MS)
                .land_on("thorax")
                .rule(&format!("impact {impact}"))
                .roll(Armour, roll);
            // Only damage goes on to ask how many layers.
            fight.prompt().contains("1d2")
        };
        assert_eq!(
            [chance, chance + 1].map(is_damaged),
            [true, false],
            "{impact}"
        );
    }
}

#[test]
fn mopping_up_rolls_once_for_each_attacker() {
    let rolls = |option| {
        let mut fight = Fight::with(option);
        fight
            .rule("add militiaman to Red")
            .rule("player all no")
            .rule("dice all ask")
            .rule("engage mil bob")
            .act("quick")
            .roll(Attack, MF)
            .roll(Defence, MF)
            .rule("turn mil")
            .act("quick")
            .roll(Attack, CS)
            .roll(Defence, CF);
        fight
            .choose(Topic::Aftermath, "mop up")
            .roll(Mopping, 1)
            .prompt()
    };
    assert!(rolls("hair on").starts_with("Bob rolls 1d10 for duration"));
    assert!(rolls("mopping-each on").starts_with("Bob rolls 1d10 for mopping up"));
}

#[test]
fn enchanted_armour_makes_a_cut_blunt() {
    let mut fight = Fight::with("enchanted-armour on");
    fight.rules(
        "edit bob remove Quilt Gambeson; armour Cloth Robe enchanted 1|blow bob edge 20 thorax",
    );
    assert!(
        fight.wounds("bob")[0].starts_with("Fracture") && fight.who("bob").bleeding() == 0,
        "{:?}",
        fight.wounds("bob")
    );
}

#[test]
fn burning_armour_is_used_up_and_lights_what_is_beneath() {
    let mut fight = Fight::with("embers on");
    fight.rules("edit bob armour Quilt Shirt|blow bob fire 16 thorax");
    while fight.game().question().key.roll_kind().is_some() {
        fight.enter("");
    }
    assert_eq!(
        &*fight.who("bob").burning.as_ref().unwrap().piece,
        "Quilt Shirt"
    );
    fight
        .pass()
        .pass()
        .roll(Burn, 16)
        .logs("amage to Bob's armour: Quilt Shirt");
    assert_eq!(
        &*fight.who("bob").burning.as_ref().unwrap().piece,
        "Quilt Gambeson"
    );
}

#[test]
fn a_critical_landing_is_on_both_feet() {
    let mut fight = Fight::with("falling on, two-footed-landings on");
    fight
        .rules("edit ann Acrobatics 60|fall ann 20")
        .roll(Fall, CS);
    let wounds = fight.wounds("ann");
    assert!(
        wounds[0].contains("right foot") && wounds[1].contains("left foot"),
        "{wounds:?}"
    );
}

#[test]
fn a_sling_stone_calls_for_no_damage_check() {
    let mut fight = Fight::with("weapon-damage harnmaster-2");
    fight
        .rules("edit ann weapon Sling|wield ann sling|range ann bob 4")
        .shoot_with("sling 14c")
        .roll(Attack, CS);
    fight
        .choose(Topic::Intercept, "buckler")
        .roll(Block, MS)
        .asks("Bob: ");
}
