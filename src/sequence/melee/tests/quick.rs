//! Combat 27.

use crate::{
    encounter::{
        RollKind::{Attack, Defence, Mopping, Points},
        Topic,
    },
    fixture::{CF, CS, Fight},
};

#[test]
fn quick_combat_puts_a_foe_down_with_one_roll_each() {
    let mut fight = Fight::ann_against_bob();
    // Impact modifier 2 and a weapon of class 3 are well over a gambeson's class.
    fight
        .rule("player all no")
        .rule("dice all ask")
        .act("quick")
        .roll(Attack, CS)
        .roll(Defence, CF);
    assert_eq!(fight.states("bob"), "down prone");
    fight
        .choose(Topic::Aftermath, "mop up")
        .asks("Bob rolls 1d10 for mopping up");
}

/// Quick combat has felled Bob, who wears nothing but so many pounds of armour.
fn mopping_up(pounds: u8) -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight.rule(&format!(
        "edit bob remove gambeson; armour Pelt: material Quilt, weight {pounds}, covers thorax"
    ));
    fight
        .rule("player all no")
        .rule("dice all ask")
        .act("quick")
        .roll(Attack, CS)
        .roll(Defence, CF)
        .choose(Topic::Aftermath, "mop up");
    fight
}

#[test]
fn mopping_up_wounds_by_armour_class() {
    // Class 0 is unhurt up to 5 and grievously hurt from 6. Class 2 is seriously hurt on a 4, and class 3
    // slightly on a 3. Each wound is a d10 of 4, plus 20, 10 or nothing.
    assert!(
        mopping_up(3)
            .roll(Mopping, 5)
            .asks("Bob rolls 1d10 for duration")
            .wounds("bob")
            .is_empty()
    );
    for (pounds, roll, severity, points) in [
        (3, 6, "Grievous", 24),
        (40, 4, "Serious", 14),
        (60, 3, "Minor", 4),
    ] {
        let wounds = mopping_up(pounds)
            .roll(Mopping, roll)
            .roll(Points, 4)
            .wounds("bob")
            .concat();
        assert!(
            wounds.starts_with(severity) && wounds.ends_with(&format!(", {points} IP")),
            "{wounds}"
        );
    }
}
