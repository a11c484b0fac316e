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
