//! Grappling, pressing and tangling (Combat 18, 22-24).

use super::Table;
use crate::encounter::RollKind::{Attack, Stumble};

fn brawl() -> Table {
    let mut table = Table::pair();
    table.say("edit ann Unarmed 60|stow ann broadsword|stow ann roundshield");
    table
}

#[test]
fn the_books_grab_for_an_arm_with_one_hand_is_at_minus_five() {
    assert_eq!(brawl().say("grapple|arm one|ignore").test(), ("Ann", Attack, 55));
}

#[test]
fn a_hold_is_an_advantage_and_a_squeeze_wounds() {
    let mut table = brawl();
    table.say("grapple|head both|dodge|ms|mf").asks("Ann, with a tactical advantage: [grapple]");
    // Five times Strength 13 is better than Unarmed 60.
    assert_eq!(table.say("grapple|squeeze").test(), ("Ann", Attack, 65));
    // MS against MF is one die: 3, +7 for half her Strength.
    table.say("ms|mf|3");
    assert_eq!(table.wounds("bob"), ["Bruise, neck, 10 IP"]);
}

#[test]
fn a_throw_ends_the_hold_and_leaves_the_foe_prone() {
    let mut table = brawl();
    table.say("hold ann bob body|grapple|throw|ms|mf");
    assert_eq!(table.states("bob"), "prone");
    assert!(table.desk.game().now().holds.is_empty());
}

#[test]
fn a_press_calls_for_a_stumble_roll() {
    let mut table = Table::pair();
    assert_eq!(table.say("press|dodge").test(), ("Ann", Attack, 65));
    assert_eq!(table.say("ms|mf").test(), ("Bob", Stumble, 40));
}

#[test]
fn a_tangle_is_a_penalty_of_four_dice_at_mid() {
    let mut table = brawl();
    table
        .say("edit ann weapon Net|wield ann net|attack tangle mid|dodge|ms|mf")
        .asks("Ann rolls 4d6 for tangle");
    table.say("14");
    assert_eq!((table.states("bob"), table.who("bob").specials[0].amount), ("tangled".into(), -14));
}

#[test]
fn a_shield_can_be_wrested_away() {
    let mut table = brawl();
    table.say("hold ann bob shield|grapple|take|cs|mf").logs("Ann picks up Bob's buckler");
}
