//! The Bestiary.

use crate::{
    encounter::RollKind::{
        Ailment, Attack, Casting, Fury, Impact, Kill, Leap, Points, Shadow, Shock, Test,
    },
    fixture::{CF, Fight, MF, MS},
};

#[test]
fn the_undead_feel_nothing_and_cast_the_shadow() {
    let mut fight = Fight::with("undead on, light flat");
    fight
        .rule("edit ann traits gulmorvrin")
        .rule("blow ann edge 13 neck")
        .rule("test ann longswords");
    assert_eq!((fight.eml(), fight.who("Ann").bleeding()), (70, 0));
    assert_eq!(fight.rule("condition light sun").eml(), 40);
    fight.roll(Test, MS).pass().asks("Bob rolls 3d6+");
    // Bob's Will is 11, and the sun takes 6 off the roll.
    fight
        .undo(1)
        .rule("edit ann traits amorvrin")
        .pass()
        .asks("Bob rolls 4d6");
    assert_eq!(
        fight
            .roll(Shadow, 17)
            .logs("17 on 4d6 against 17")
            .states("Bob"),
        ""
    );
    assert_eq!(fight.undo(1).roll(Shadow, 20).states("Bob"), "broken");
    fight
        .undo(1)
        .roll(Shadow, 21)
        .logs("Bob is taken by Ann's Shadow");
}

#[test]
fn a_demons_roll_is_a_level_better() {
    let mut fight = Fight::with("demons on");
    fight
        .rule("edit ann traits demon; Longswords 130")
        .rule("test ann longswords")
        .roll(Test, 96)
        .logs(": MS");
}

#[test]
fn dragon_breath_is_halved_on_a_marginal_success() {
    let mut fight = Fight::with("dragon-breath on");
    fight
        .rule("edit ann traits fire breath")
        .rule("range ann bob 6")
        .act("manoeuvre")
        .roll(Casting, MS)
        .roll(Leap, MF)
        .land_on("calf")
        .roll(Impact, 8)
        .logs("fire 16");
    assert_eq!(fight.who("Ann").fatigue, 5);
}

#[test]
fn a_vhir_burns_as_it_cuts_and_heals_as_it_rests() {
    let mut fight = Fight::with("vhir-weapons on, shock-rolls off, wound-stumbles off");
    fight
        .rule("edit ann traits fiery; weapon Brand: edge 2, fire 4")
        .rule("wield ann brand")
        .attack_with("edge")
        .ignore()
        .roll(Attack, MS)
        .land_on("calf")
        .roll(Impact, 3);
    assert_eq!(
        fight.wounds("Bob"),
        [
            "Minor cut, right calf, 5 IP",
            "Minor burn, right calf, 7 IP"
        ]
    );
    assert_eq!(
        fight
            .rule("wound ann hip edge 9")
            .rule("end")
            .rule("wait 3 minutes")
            .who("Ann")
            .injury(),
        3
    );
}

#[test]
fn half_of_gargun_go_berserk() {
    let mut fight = Fight::with("berserk-gargun on");
    assert_eq!(
        fight
            .rule("edit bob traits gargun")
            .pass()
            .roll(Fury, 50)
            .states("Bob"),
        "berserk"
    );
    assert_eq!(fight.undo(1).roll(Fury, 51).states("Bob"), "");
}

#[test]
fn an_adders_venom_seldom_kills() {
    let mut fight = Fight::with("adder on, shock-rolls off, wound-stumbles off");
    fight
        .rule("edit ann traits venomous")
        .attack_with("point")
        .ignore()
        .roll(Attack, MS)
        .land_on("calf")
        .roll(Impact, 3)
        .logs("adder venom, at H5");
    fight
        .rule("heal bob 1")
        .rule("bonus bob times 3")
        .roll(Ailment, CF)
        .roll(Ailment, CF)
        .roll(Ailment, CF);
    assert_eq!(fight.roll(Kill, 11).who("Bob").ailments[0].rate.get(), 1);
    assert!(
        fight
            .undo(1)
            .roll(Kill, 10)
            .states("Bob")
            .starts_with("dead")
    );
}

#[test]
fn a_vlasta_takes_the_eye() {
    let mut fight = Fight::with("vlasta on");
    fight
        .rule("edit ann traits eye eater")
        .attack()
        .ignore()
        .roll(Attack, MS)
        .land_on("left eye")
        .roll(Impact, 3)
        .roll(Points, 24);
    assert_eq!(
        fight.wounds("Bob"),
        ["Grievous tear, left eye, 24 IP, bleeding 2"]
    );
    assert_eq!(fight.open_test(), ("Bob", Shock, 60 - 24 - 25));
}
