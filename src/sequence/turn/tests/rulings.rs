//! The GM's rulings on who acts, and tests of skill.

use crate::{
    encounter::RollKind::{Attack, Defence, Test},
    fixture::{Fight, MF, MS},
};

#[test]
fn the_gm_can_reorder_delay_and_hand_over() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add peasant to Blue")
        .rule("delay after bob")
        .asks("Bob: ")
        .pass()
        .asks("Ann: ");
    fight
        .rule("turn peasant")
        .asks("Peasant: ")
        .rest()
        .asks("Ann: ")
        .pass();
    assert_eq!(
        fight.order(),
        ["Ann", "Bob", "Peasant"],
        "the next round is as ever"
    );

    fight
        .rule("edit bob Initiative 70")
        .rule("order bob before ann")
        .asks("Bob: ")
        .pass()
        .pass()
        .rest();
    assert_eq!(
        fight.order(),
        ["Bob", "Ann", "Peasant"],
        "a reordered tie lasts"
    );
}

#[test]
fn a_handover_in_mid_blow_lets_the_blow_finish() {
    Fight::ann_against_bob()
        .rule("add peasant to Blue")
        .attack()
        .rule("turn peasant")
        .asks("Bob defends")
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .asks("Peasant: ");
}

#[test]
fn the_gm_can_end_a_fight_in_mid_blow_and_a_revival_reopens_a_decided_one() {
    Fight::ann_against_bob()
        .attack()
        .rule("end")
        .asks("The fight is ended");
    Fight::ann_against_bob()
        .rule("kill bob")
        .asks("The fight is decided")
        .rule("revive bob")
        .asks("Bob: ");
}

#[test]
fn a_turn_under_way_cannot_be_delayed_into_a_second_one() {
    assert!(
        Fight::ann_against_bob()
            .attack()
            .refusal("delay")
            .starts_with("this turn is under way")
    );
}

#[test]
fn skill_against_skill_and_its_tiebreakers() {
    Fight::ann_against_bob()
        .rule("test ann dodge vs bob dodge")
        .roll(Test, MF)
        .roll(Test, MS)
        .logs("Bob beats Ann.");
    Fight::ann_against_bob()
        .rule("test ann dodge vs bob dodge")
        .roll(Test, 33)
        .roll(Test, 22)
        .logs("if one must win, it is Ann");
    Fight::ann_against_bob()
        .rule("test ann condition vs bob condition")
        .roll(Test, 33)
        .roll(Test, 22)
        .logs("if one must win, it is Bob");
}
