//! Parries, and the five variants of weapon damage (Combat 19-20).

use crate::{
    encounter::{
        RollKind::{Attack, Damage, Defence, Parry},
        Topic,
    },
    fixture::{CF, Fight, MF, MS},
};

/// Bob's buckler has blocked Ann's edge. Both are of quality 12, so her sword checks first.
fn clash(variant: &str) -> Fight {
    let mut fight = Fight::with(&format!("weapon-damage {variant}"));
    fight
        .attack_with("edge")
        .defend("block buckler")
        .roll(Attack, MS)
        .roll(Defence, MS);
    fight
}

/// What Ann's sword adds to the dice with that aspect, in her next turn.
#[track_caller]
fn adds(mut fight: Fight, aspect: &str, impact: u8) {
    let prompt = fight
        .script(&format!("pass|attack {aspect}|ignore|ms|50"))
        .prompt();
    assert!(prompt.contains(&format!("+{impact} {aspect}")), "{prompt}");
}

#[test]
fn option_1_destroys_a_weapon_on_any_failure() {
    let mut fight = clash("any-failure");
    assert_eq!(fight.open_test(), ("Ann", Damage, 60));
    fight.roll(Damage, MF).logs("Ann's broadsword is broken");
}

#[test]
fn option_2_destroys_it_only_on_a_critical_one() {
    // After an MF the sword is unharmed, so the buckler has its turn.
    assert_eq!(
        clash("critical-only").roll(Damage, MF).open_test(),
        ("Bob", Damage, 60)
    );
    clash("critical-only")
        .roll(Damage, CF)
        .logs("Ann's broadsword is broken");
}

#[test]
fn option_3_takes_a_tenth_of_the_damage_off_edge_and_point() {
    // An MF is 10%, or one point off the sword's 4/6/4. Blunt is exempt.
    for (aspect, impact) in [("blunt", 4), ("edge", 5), ("point", 3)] {
        let mut fight = clash("blunting");
        fight.roll(Damage, MF);
        adds(fight, aspect, impact);
    }
}

#[test]
fn option_4_dulls_only_the_aspect_that_was_blocked() {
    for (aspect, impact) in [("edge", 5), ("point", 4)] {
        let mut fight = clash("by-aspect");
        fight.roll(Damage, MF);
        adds(fight, aspect, impact);
    }
}

#[test]
fn option_5_takes_a_tenth_of_the_damage_off_the_quality() {
    // 10% leaves quality 11, and the next check is five times that.
    let mut fight = clash("weakening");
    assert_eq!(
        fight
            .roll(Damage, MF)
            .pass()
            .attack_with("edge")
            .defend("block buckler")
            .roll(Attack, MS)
            .roll(Defence, MS)
            .open_test(),
        ("Ann", Damage, 55)
    );
}

#[test]
fn option_5_destroys_a_weapon_whose_quality_falls_below_nothing() {
    // Quality 12 is at −1 after 13 marginal failures.
    let mut fight = clash("weakening");
    for _ in 1..13 {
        fight
            .roll(Damage, MF)
            .pass()
            .attack_with("edge")
            .defend("block buckler")
            .roll(Attack, MS)
            .roll(Defence, MS);
    }
    fight.roll(Damage, MF).logs("Ann's broadsword is broken");
}

#[test]
fn a_parry_spares_both_weapons_and_a_failed_one_may_break_them() {
    let mut fight = Fight::ann_against_bob();
    fight
        .option("parry on")
        .option("weapon-damage on")
        .attack()
        .defend("block buckler")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .choose(Topic::Parry, "yes");
    assert_eq!(fight.open_test(), ("Bob", Parry, 50));
    assert_eq!(fight.roll(Parry, MF).open_test().1, Damage);
    fight
        .roll(Damage, CF)
        .logs("is broken")
        .logs("broken weapon");
}
