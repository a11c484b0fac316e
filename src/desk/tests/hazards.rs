//! Falls, nerve, quick combat, broken gear and rites.

use super::Table;
use crate::encounter::RollKind::{Casting, Damage, Morale, Parry};

#[test]
fn the_books_falls_are_a_die_for_each_ten_feet_or_part() {
    for (feet, dice) in [(10, "1d6"), (11, "2d6")] {
        let mut table = Table::pair();
        let why = table.say(&format!("fall bob {feet} grabbing|mf")).log() + &table.shown("why");
        assert!(why.contains(&format!("on {dice}")), "{why}");
    }
}

#[test]
fn a_panic_limits_what_is_offered() {
    let mut table = Table::pair();
    // Initiative 50, −10 for a desperate situation. On the panic table, 51-75 is broken.
    assert_eq!(table.say("option morale all|situation bob desperate|pass").test(), ("Bob", Morale, 40));
    table.say("cf|60");
    assert_eq!(table.states("bob"), "broken");
    assert!(table.prompt().contains("[flee]") && table.refusal("attack").starts_with("Bob is broken"));
}

#[test]
fn quick_combat_puts_a_foe_down_with_one_roll_each() {
    let mut table = Table::pair();
    // Impact modifier 2 and a weapon of class 3 are well over a gambeson's class.
    table.say("player all no|dice all ask|quick|cs|cf");
    assert_eq!(table.states("bob"), "down prone");
    table.say("mop up").asks("Bob rolls 1d10 for mopping up");
}

#[test]
fn a_parry_spares_both_weapons_and_a_failed_one_may_break_them() {
    let mut table = Table::pair();
    table.say("option parry on|option weapon-damage on|attack||block buckler|ms|ms|yes");
    assert_eq!(table.test(), ("Bob", Parry, 50));
    assert_eq!(table.say("mf").test().1, Damage);
    table.say("cf").logs("is broken").logs("broken weapon");
}

#[test]
fn a_stab_holes_the_armour() {
    let mut table = Table::pair();
    table
        .say("option armour-damage on|blow bob point 8 abdomen|ms")
        .logs("Quilt Gambeson at the abdomen: P1");
}

#[test]
fn a_spell_takes_its_turns_and_its_fatigue() {
    let mut table = Table::pair();
    table
        .say("edit ann power Bolt: ml 64, seconds 20, fatigue 3|cast")
        .logs("Ann works at Bolt, 1 turn to go");
    assert_eq!(table.say("pass|cast").test(), ("Ann", Casting, 64));
    assert_eq!(table.say("ms").logs("Ann succeeds with Bolt").who("ann").fatigue, 3);
}

#[test]
fn a_stun_spoils_a_casting() {
    let mut table = Table::pair();
    table.say("edit ann power Bolt: seconds 30|cast|check ann shock|mf").logs("Ann's casting is spoiled");
    assert_eq!(table.who("ann").casting, None);
}

#[test]
fn pain_needs_a_touch() {
    let mut table = Table::pair();
    table.say("add wolf to Blue|range ann wolf 12|edit ann Ritual 60|cast|pain");
    // Bob alone is within reach, so nothing is asked before the test.
    assert_eq!(table.test(), ("Ann", Casting, 60));
    table.say("ms").asks("Bob rolls 1d100 for shock");
}

#[test]
fn a_prayer_costs_its_degree_and_whatever_more_is_spent() {
    let mut table = Table::pair();
    // A minor request is 5 points. Ten more add ten to the roll, and poor standing takes off five.
    table.say("edit ann piety 60|cast|minor||less 5|spend 10");
    assert_eq!(table.who("ann").piety(), 45);
    table.logs("Ann's prayer");
}

#[test]
fn breath_lasts_endurance_turns() {
    let mut table = Table::pair();
    table.say("edit ann end 2|set ann submerged|pass|pass|pass|pass");
    assert_eq!(table.states("ann"), "submerged");
    assert!(table.say("pass").states("ann").starts_with("unconscious"));
}

#[test]
fn fire_of_sixteen_sets_quilt_alight_and_fifteen_does_not() {
    for (impact, burns) in [(15, false), (16, true)] {
        let mut table = Table::pair();
        table.say(&format!("dice bob auto|blow bob fire {impact} thigh"));
        assert_eq!(table.who("bob").burning.is_some(), burns);
    }
}

#[test]
fn a_pike_strikes_at_two_hexes_and_never_alongside() {
    let mut table = Table::pair();
    table.say("edit ann str 14; weapon Pike X|stow ann broadsword|stow ann roundshield|wield ann pike");
    assert!(table.say("attack").refusal("pike").contains("pike"));
    table.say("undo|range ann bob 2|attack").asks("Attack [Bob, Pike X");
    table.say("|dodge|mf|mf");
    assert!(!table.desk.game().now().is_engaged(table.who("ann").id));
}
