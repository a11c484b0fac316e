//! Esoteric defence, aural shock and the invocations (Combat 7, GlossDex).

use super::Table;
use crate::encounter::RollKind::{Attack, Aural, Casting, Damage, Morale, Shock, Will};

/// Ann, of Ritual 60, begins an invocation in round 1 and spends so many turns on it. Her test is open.
#[track_caller]
fn invoking(setting: &str, name: &str, turns: u16) -> Table {
    let mut table = Table::with("melee-fatigue off");
    table
        .say("edit ann Ritual 60")
        .say(setting)
        .say(&format!("cast|{name}"));
    for _ in 1..turns {
        let is_engaged = table.prompt().contains("pass");
        table.say(if is_engaged { "pass|cast" } else { "rest|cast" });
    }
    assert_eq!(table.test(), ("Ann", Casting, 60));
    table
}

#[test]
fn only_a_power_of_under_six_seconds_is_a_defence() {
    let mut table = Table::pair();
    table.say("edit bob power Gust: ml 64, seconds 6|attack|");
    assert!(!table.prompt().contains("esoteric"));
    let mut table = Table::pair();
    table.say("edit bob power Gust: ml 64, seconds 5, fatigue 2|attack||esoteric");
    assert_eq!(table.test(), ("Bob", Casting, 64));
    // If it works, Ann never rolls. If it fails, her blow comes on.
    assert_eq!(table.say("ms|yes").asks("Bob: ").who("bob").fatigue, 2);
    assert_eq!(table.say("undo 2|mf").test(), ("Ann", Attack, 70));
}

#[test]
fn aural_shock_stuns_or_fells_and_blinds_the_mind() {
    for (level, dice, states) in [
        ("mf", "Bob rolls 1d6", "stunned"),
        ("cf", "Bob rolls 3d6", "unconscious"),
    ] {
        let mut table = Table::pair();
        // Spirit 50, −4 for fatigue.
        assert_eq!(
            table
                .say("edit bob Spirit 50|fatigue bob 4|check bob aural")
                .test(),
            ("Bob", Aural, 46)
        );
        // Three hours are 1,080 rounds.
        table
            .say(level)
            .asks(dice)
            .say("3")
            .logs("psychic blindness until round 1081");
        assert!(table.states("bob").contains(states));
    }
}

#[test]
fn the_psychically_blind_have_no_powers() {
    let mut table = Table::pair();
    assert!(
        table
            .say("edit bob power Gust: seconds 5|attack|")
            .prompt()
            .contains("esoteric")
    );
    assert!(
        !table
            .say("check bob aural|mf|1")
            .asks("Bob defends")
            .prompt()
            .contains("esoteric")
    );
}

#[test]
fn awe_makes_a_foe_test_initiative() {
    // It takes a minute. Bob's Initiative is 50, and a CS takes 10 off it.
    for (level, eml) in [("ms", 50), ("cs", 40)] {
        assert_eq!(
            invoking("range ann bob 10", "awe", 6).say(level).test(),
            ("Bob", Morale, eml)
        );
    }
}

#[test]
fn battlelust_tests_the_will_of_friends_or_on_a_critical_failure_of_foes() {
    // Will 11, times 3 or 5. Passing that test is berserk, and failing it is desperate.
    for (level, who, eml) in [("ms", "Ann", 33), ("cs", "Ann", 55), ("cf", "Bob", 33)] {
        let mut table = invoking("range ann bob 10", "battlelust", 3);
        assert_eq!(table.say(level).test(), (who, Will, eml));
        assert_eq!(table.say("ms").states(who), "berserk");
        assert_eq!(table.say("undo|mf").states(who), "desperate");
    }
}

#[test]
fn a_blessing_of_luck_serves_for_one_test() {
    // Bob's Condition is 60.
    for (level, eml) in [("ms", 65), ("cs", 75)] {
        let mut table = invoking("add wolf to Blue|side bob Red", "blessing of luck", 1);
        assert_eq!(
            table.say(level).say("check bob shock").test(),
            ("Bob", Shock, eml)
        );
        assert_eq!(table.say("ms|check bob shock").eml(), 60);
    }
}

#[test]
fn a_blessing_of_piety_is_one_die_or_two() {
    let setting =
        "add wolf to Blue|side bob Red|edit ann deity Larani|edit bob deity Larani; piety 10";
    for (level, dice) in [("ms", "Ann rolls 1d6"), ("cs", "Ann rolls 2d6")] {
        let mut table = invoking(setting, "blessing of piety", 1);
        assert_eq!(table.say(level).asks(dice).say("4").who("bob").piety(), 14);
    }
}

#[test]
fn a_blessing_gives_no_piety_to_another_gods_follower() {
    let setting =
        "add wolf to Blue|side bob Red|edit ann deity Larani|edit bob deity Agrik; piety 10";
    // No die is rolled for it, and the turn passes on.
    assert_eq!(
        invoking(setting, "blessing of piety", 1)
            .say("ms")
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
        let mut table = invoking(
            &format!("edit ann deity Agrik|edit bob deity {deity}"),
            "command",
            1,
        );
        assert_eq!(table.say(level).say("").states("bob"), states);
    }
}

#[test]
fn courage_raises_will_or_halves_it() {
    // Will 12 becomes 14, 17 or 6, and is tested at five times that.
    for (level, eml) in [("ms", 70), ("cs", 85), ("cf", 30)] {
        assert_eq!(
            invoking("edit ann wil 12", "courage", 1)
                .say(level)
                .say("test ann will")
                .eml(),
            eml
        );
    }
}

#[test]
fn a_curse_takes_an_hour_and_costs_ten_on_the_next_test() {
    let mut table = invoking("range ann bob 10", "curse", 360);
    assert_eq!(table.say("ms|check bob shock").test(), ("Bob", Shock, 50));
}

#[test]
fn darkness_spares_the_invoker() {
    // The −10 and −20 on Bob's Dodge of 40 are ours.
    for (level, eml) in [("ms", 30), ("cs", 20)] {
        let mut table = invoking("range ann bob 10", "darkness", 6);
        assert_eq!(table.say(level).say("test bob dodge").eml(), eml);
        assert_eq!(table.say("ms|test ann dodge").eml(), 50);
    }
}

#[test]
fn endurance_adds_ten_or_twenty_to_condition() {
    for (level, eml) in [("ms", 70), ("cs", 80)] {
        let mut table = invoking("range ann bob 10", "endurance", 1);
        assert_eq!(
            table.say(level).say("check ann shock").test(),
            ("Ann", Shock, eml)
        );
    }
}

#[test]
fn fatigue_drains_the_victim_or_on_a_critical_failure_the_invoker() {
    // Twelve hexes are the 20 yards of its reach.
    for (level, dice, who) in [("ms", 3, "bob"), ("cs", 5, "bob"), ("cf", 4, "ann")] {
        let mut table = invoking("range ann bob 12", "fatigue", 6);
        table.say(level).asks(&format!("Ann rolls {dice}d6"));
        assert_eq!(table.say("12").who(who).fatigue, 12);
    }
}

#[test]
fn peace_holds_until_someone_strikes() {
    // Bob resists with Will 11, times 5 or 3.
    for (level, eml) in [("ms", 55), ("cs", 33)] {
        let mut table = invoking("engage ann bob", "peace", 1);
        assert_eq!(table.say(level).test(), ("Bob", Will, eml));
        assert_eq!(table.say("mf").states("bob"), "peaceful");
        assert_eq!(table.say("pass|attack|").states("bob"), "");
    }
}

#[test]
fn protection_keeps_off_a_foe_who_fails_a_test_of_will() {
    // Will 11, times 3 or 1.
    for (level, dice, eml) in [("ms", "Ann rolls 1d6", 33), ("cs", "Ann rolls 3d6", 11)] {
        let mut table = invoking("range ann bob 4", "protection", 3);
        assert_eq!(
            table.say(level).asks(dice).say("3|engage").test(),
            ("Bob", Will, eml)
        );
        assert!(!table.say("mf").log().contains("Bob engages"));
    }
}

#[test]
fn the_searing_hand_is_three_dice_that_no_armour_stops() {
    let mut table = invoking("stow ann broadsword", "searing hand", 1);
    table
        .say("ms|pass|attack||dodge|ms|mf|50")
        .asks("Ann rolls 3d6");
    assert_eq!(table.say("9").wounds("bob"), ["Minor burn, thorax, 9 IP"]);
}

#[test]
fn the_searing_hand_is_thrown_a_foot_for_each_point_of_ritual() {
    // Ritual 60 is 60 feet, or 12 hexes.
    let mut table = invoking("range ann bob 12", "searing hand", 1);
    assert!(
        table
            .say("cs|rest|shoot")
            .refusal("searing range 13")
            .contains("too far")
    );
}

#[test]
fn a_charmed_weapon_cannot_be_damaged_and_on_a_critical_adds_a_die() {
    // Only the buckler checks: 5 × quality 12, −10 against an enchantment.
    let mut table = invoking("option weapon-damage on", "weapon charm", 6);
    assert_eq!(
        table.say("ms|pass|attack||block buckler|ms|ms").test(),
        ("Bob", Damage, 50)
    );
    // An MS on someone who ignores it is three dice, and the charm makes four.
    let mut table = invoking("option weapon-damage on", "weapon charm", 6);
    table
        .say("cs|pass|attack||ignore|ms|50")
        .asks("Ann rolls 4d6");
}

#[test]
fn a_master_gives_pain_from_afar() {
    let reaches = |ml: u8, hexes: u8| {
        let mut table = Table::pair();
        table.say(&format!(
            "option distant-pain on|add wolf to Blue|range ann wolf {hexes}|edit ann Ritual {ml}|cast|pain"
        ));
        table.prompt().contains("Wolf")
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
