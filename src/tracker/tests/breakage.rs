//! The five variants of weapon damage (Combat 20).

use super::Table;
use crate::encounter::RollKind::Damage;

/// Bob's buckler has blocked Ann's edge. Both are of quality 12, so her sword checks first.
fn clash(variant: &str) -> Table {
    let mut table = Table::with(&format!("weapon-damage {variant}"));
    table.say("attack edge|block buckler|ms|ms");
    table
}

/// What Ann's sword adds to the dice with that aspect, in her next turn.
#[track_caller]
fn adds(mut table: Table, aspect: &str, impact: u8) {
    let prompt = table
        .say(&format!("pass|attack {aspect}|ignore|ms|50"))
        .prompt();
    assert!(prompt.contains(&format!("+{impact} {aspect}")), "{prompt}");
}

#[test]
fn option_1_destroys_a_weapon_on_any_failure() {
    let mut table = clash("any-failure");
    assert_eq!(table.test(), ("Ann", Damage, 60));
    table.say("mf").logs("Ann's broadsword is broken");
}

#[test]
fn option_2_destroys_it_only_on_a_critical_one() {
    // After an MF the sword is unharmed, so the buckler has its turn.
    assert_eq!(clash("critical-only").say("mf").test(), ("Bob", Damage, 60));
    clash("critical-only")
        .say("cf")
        .logs("Ann's broadsword is broken");
}

#[test]
fn option_3_takes_a_tenth_of_the_damage_off_edge_and_point() {
    // An MF is 10%, or one point off the sword's 4/6/4. Blunt is exempt.
    for (aspect, impact) in [("blunt", 4), ("edge", 5), ("point", 3)] {
        let mut table = clash("blunting");
        table.say("mf");
        adds(table, aspect, impact);
    }
}

#[test]
fn option_4_dulls_only_the_aspect_that_was_blocked() {
    for (aspect, impact) in [("edge", 5), ("point", 4)] {
        let mut table = clash("by-aspect");
        table.say("mf");
        adds(table, aspect, impact);
    }
}

#[test]
fn option_5_takes_a_tenth_of_the_damage_off_the_quality() {
    // 10% leaves quality 11, and the next check is five times that.
    let mut table = clash("weakening");
    assert_eq!(
        table.say("mf|pass|attack edge|block buckler|ms|ms").test(),
        ("Ann", Damage, 55)
    );
}

#[test]
fn option_5_destroys_a_weapon_whose_quality_falls_below_nothing() {
    // Quality 12 is at −1 after 13 marginal failures.
    let mut table = clash("weakening");
    for _ in 1..13 {
        table.say("mf|pass|attack edge|block buckler|ms|ms");
    }
    table.say("mf").logs("Ann's broadsword is broken");
}
