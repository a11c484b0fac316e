//! Combat 19.

use crate::{
    encounter::RollKind::Morale,
    fixture::{CF, Fight},
};

#[test]
fn a_panic_limits_what_is_offered() {
    let mut fight = Fight::ann_against_bob();
    // Initiative 50, −10 for a desperate situation. On the panic table, 51-75 is broken.
    assert_eq!(
        fight
            .option("morale all")
            .rule("situation bob desperate")
            .pass()
            .open_test(),
        ("Bob", Morale, 40)
    );
    fight.roll(Morale, CF).roll(Morale, 60);
    assert_eq!(fight.states("bob"), "broken");
    assert!(
        fight.prompt().contains("[flee]") && fight.refusal("attack").starts_with("Bob is broken")
    );
}

#[test]
fn a_perfect_situation_is_thirty_more_and_a_berserker_panics_only_one_way() {
    let mut fight = Fight::ann_against_bob();
    assert_eq!(
        fight
            .rules("edit bob traits berserker|situation bob perfect|check bob morale")
            .eml(),
        50 + 30
    );
    assert_eq!(fight.roll(Morale, CF).states("bob"), "berserk");
}

#[test]
fn the_cautious_start_no_fight_by_a_manoeuvre() {
    let mut fight = Fight::with("aimed-attacks on");
    assert!(fight.prompt().contains("manoeuvre"));
    fight.rule("set ann cautious").refusal("manoeuvre");
}
