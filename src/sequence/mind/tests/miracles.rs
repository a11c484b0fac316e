//! The invocations (GlossDex).

use crate::{
    encounter::{
        RollKind::{
            Attack, Casting, Damage, Defence, Duration, Fatigue, Impact, Location, Morale, Piety,
            Shock, Test, Will,
        },
        Topic,
    },
    fixture::{CS, Fight, MF, MS},
};

/// Ann, of Ritual 60, begins an invocation in round 1 and spends so many turns on it. Her test is open.
#[track_caller]
fn invoking(setting: &str, name: &str, turns: u16) -> Fight {
    let mut fight = Fight::with("melee-fatigue off, invocation-costs off");
    fight
        .script("edit ann Ritual 60")
        .rules(setting)
        .script(&format!("cast|{name}"));
    for _ in 1..turns {
        let is_engaged = fight.prompt().contains("pass");
        fight.script(if is_engaged { "pass|cast" } else { "rest|cast" });
    }
    assert_eq!(fight.open_test(), ("Ann", Casting, 60));
    fight
}

#[test]
fn awe_makes_a_foe_test_initiative() {
    // It takes a minute. Bob's Initiative is 50, and a CS takes 10 off it.
    for (level, eml) in [("ms", 50), ("cs", 40)] {
        assert_eq!(
            invoking("range ann bob 10", "awe", 6)
                .roll(Casting, level)
                .open_test(),
            ("Bob", Morale, eml)
        );
    }
}

#[test]
fn battlelust_tests_the_will_of_friends_or_on_a_critical_failure_of_foes() {
    // Will 11, times 3 or 5. Passing that test is berserk, and failing it is desperate.
    for (level, who, eml) in [("ms", "Ann", 33), ("cs", "Ann", 55), ("cf", "Bob", 33)] {
        let mut fight = invoking("range ann bob 10", "battlelust", 3);
        assert_eq!(fight.roll(Casting, level).open_test(), (who, Will, eml));
        assert_eq!(fight.roll(Will, MS).states(who), "berserk");
        assert_eq!(fight.undo(1).roll(Will, MF).states(who), "desperate");
    }
}

#[test]
fn a_blessing_of_luck_serves_for_one_test() {
    // Bob's Condition is 60.
    for (level, eml) in [("ms", 65), ("cs", 75)] {
        let mut fight = invoking("add wolf to Blue|side bob Red", "blessing of luck", 1);
        assert_eq!(
            fight
                .roll(Casting, level)
                .rule("check bob shock")
                .open_test(),
            ("Bob", Shock, eml)
        );
        assert_eq!(fight.roll(Shock, MS).rule("check bob shock").eml(), 60);
    }
}

#[test]
fn a_blessing_of_piety_is_one_die_or_two() {
    let setting =
        "add wolf to Blue|side bob Red|edit ann deity Larani|edit bob deity Larani; piety 10";
    for (level, dice) in [("ms", "Ann rolls 1d6"), ("cs", "Ann rolls 2d6")] {
        let mut fight = invoking(setting, "blessing of piety", 1);
        assert_eq!(
            fight
                .roll(Casting, level)
                .asks(dice)
                .roll(Piety, 4)
                .who("bob")
                .piety(),
            14
        );
    }
}

#[test]
fn a_blessing_gives_no_piety_to_another_gods_follower() {
    let setting =
        "add wolf to Blue|side bob Red|edit ann deity Larani|edit bob deity Agrik; piety 10";
    // No die is rolled for it, and the turn passes on.
    assert_eq!(
        invoking(setting, "blessing of piety", 1)
            .roll(Casting, MS)
            .asks("Wolf: ")
            .who("bob")
            .piety(),
        10
    );
}

#[test]
fn a_marginal_command_banishes_only_the_creatures_of_ones_own_god() {
    // The empty line takes the answer that the tracker proposes.
    for (deity, level, states) in [
        ("Agrik", "ms", "fled"),
        ("Naveh", "ms", ""),
        ("Naveh", "cs", "fled"),
    ] {
        let mut fight = invoking(
            &format!("edit ann deity Agrik|edit bob deity {deity}"),
            "command",
            1,
        );
        assert_eq!(
            fight
                .roll(Casting, level)
                .accept(Topic::Denizen)
                .states("bob"),
            states
        );
    }
}

#[test]
fn courage_raises_will_or_halves_it() {
    // Will 12 becomes 14, 17 or 6, and is tested at five times that.
    for (level, eml) in [("ms", 70), ("cs", 85), ("cf", 30)] {
        assert_eq!(
            invoking("edit ann wil 12", "courage", 1)
                .roll(Casting, level)
                .rule("test ann will")
                .eml(),
            eml
        );
    }
}

#[test]
fn a_curse_takes_an_hour_and_costs_ten_on_the_next_test() {
    let mut fight = invoking("range ann bob 10", "curse", 360);
    assert_eq!(
        fight.roll(Casting, MS).rule("check bob shock").open_test(),
        ("Bob", Shock, 50)
    );
}

#[test]
fn darkness_spares_the_invoker() {
    // The −10 and −20 on Bob's Dodge of 40 are ours.
    for (level, eml) in [("ms", 30), ("cs", 20)] {
        let mut fight = invoking("range ann bob 10", "darkness", 6);
        assert_eq!(fight.roll(Casting, level).rule("test bob dodge").eml(), eml);
        assert_eq!(fight.roll(Test, MS).rule("test ann dodge").eml(), 50);
    }
}

#[test]
fn endurance_adds_ten_or_twenty_to_condition() {
    for (level, eml) in [("ms", 70), ("cs", 80)] {
        let mut fight = invoking("range ann bob 10", "endurance", 1);
        assert_eq!(
            fight
                .roll(Casting, level)
                .rule("check ann shock")
                .open_test(),
            ("Ann", Shock, eml)
        );
    }
}

#[test]
fn fatigue_drains_the_victim_or_on_a_critical_failure_the_invoker() {
    // Twelve hexes are the 20 yards of its reach.
    for (level, dice, who) in [("ms", 3, "bob"), ("cs", 5, "bob"), ("cf", 4, "ann")] {
        let mut fight = invoking("range ann bob 12", "fatigue", 6);
        fight
            .roll(Casting, level)
            .asks(&format!("Ann rolls {dice}d6"));
        assert_eq!(fight.roll(Fatigue, 12).who(who).fatigue, 12);
    }
}

#[test]
fn peace_holds_until_someone_strikes() {
    // Bob resists with Will 11, times 5 or 3.
    for (level, eml) in [("ms", 55), ("cs", 33)] {
        let mut fight = invoking("engage ann bob", "peace", 1);
        assert_eq!(fight.roll(Casting, level).open_test(), ("Bob", Will, eml));
        assert_eq!(fight.roll(Will, MF).states("bob"), "peaceful");
        assert_eq!(fight.pass().attack().states("bob"), "");
    }
}

#[test]
fn protection_keeps_off_a_foe_who_fails_a_test_of_will() {
    // Will 11, times 3 or 1.
    for (level, dice, eml) in [("ms", "Ann rolls 1d6", 33), ("cs", "Ann rolls 3d6", 11)] {
        let mut fight = invoking("range ann bob 4", "protection", 3);
        assert_eq!(
            fight
                .roll(Casting, level)
                .asks(dice)
                .roll(Duration, 3)
                .act("engage")
                .open_test(),
            ("Bob", Will, eml)
        );
        assert!(!fight.roll(Will, MF).log().contains("Bob engages"));
    }
}

#[test]
fn the_searing_hand_is_three_dice_that_no_armour_stops() {
    let mut fight = invoking("stow ann broadsword", "searing hand", 1);
    fight
        .roll(Casting, MS)
        .pass()
        .attack()
        .dodge()
        .roll(Attack, MS)
        .roll(Defence, MF)
        .roll(Location, 50)
        .asks("Ann rolls 3d6");
    assert_eq!(
        fight.roll(Impact, 9).wounds("bob"),
        ["Minor burn, thorax, 9 IP"]
    );
}

#[test]
fn the_searing_hand_is_thrown_a_foot_for_each_point_of_ritual() {
    // Ritual 60 is 60 feet, or 12 hexes.
    let mut fight = invoking("range ann bob 12", "searing hand", 1);
    assert!(
        fight
            .roll(Casting, CS)
            .rest()
            .act("shoot")
            .refusal("searing range 13")
            .contains("too far")
    );
}

#[test]
fn a_charmed_weapon_cannot_be_damaged_and_on_a_critical_adds_a_die() {
    // Only the buckler checks: 5 × quality 12, −10 against an enchantment.
    let mut fight = invoking("option weapon-damage on", "weapon charm", 6);
    assert_eq!(
        fight
            .roll(Casting, MS)
            .pass()
            .attack()
            .defend("block buckler")
            .roll(Attack, MS)
            .roll(Defence, MS)
            .open_test(),
        ("Bob", Damage, 50)
    );
    // An MS on someone who ignores it is three dice, and the charm makes four.
    let mut fight = invoking("option weapon-damage on", "weapon charm", 6);
    fight
        .roll(Casting, CS)
        .pass()
        .attack()
        .ignore()
        .roll(Attack, MS)
        .roll(Location, 50)
        .asks("Ann rolls 4d6");
}

#[test]
fn a_master_gives_pain_from_afar() {
    let reaches = |ml: u8, hexes: u8| {
        let mut fight = Fight::ann_against_bob();
        fight
            .option("distant-pain on")
            .rule("add wolf to Blue")
            .rule(&format!("range ann wolf {hexes}"))
            .rule(&format!("edit ann Ritual {ml}"))
            .act("cast")
            .choose(Topic::Rite, "pain");
        fight.prompt().contains("Wolf")
    };
    // An index of 7 is 7 yards, or 4 hexes.
    assert_eq!(
        [
            reaches(75, 4),
            reaches(76, 4),
            reaches(76, 5),
            reaches(91, 99)
        ],
        [false, true, false, true]
    );
}

#[test]
fn a_guided_fire_needs_no_roll() {
    let mut fight = invoking("option guided-fire on", "searing", 1);
    fight
        .roll(Casting, CS)
        .rules("range ann bob 4|turn ann")
        .shoot_with("searing")
        .asks("Ann rolls 1d100 for location");
}
