//! Grappling and pressing (Combat 22-23).

use crate::{
    encounter::{
        RollKind::{Attack, Defence, Impact, Struggle, Stumble, Unhorsing},
        Topic,
    },
    fixture::{CS, Fight, MF, MS},
};

fn brawl() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Unarmed 60")
        .rule("stow ann broadsword")
        .rule("stow ann roundshield");
    fight
}

#[test]
fn the_books_grab_for_an_arm_with_one_hand_is_at_minus_five() {
    assert_eq!(
        brawl()
            .act("grapple")
            .choose(Topic::Grab, "arm one")
            .ignore()
            .open_test(),
        ("Ann", Attack, 55)
    );
}

#[test]
fn a_hold_is_an_advantage_and_a_squeeze_wounds() {
    let mut fight = brawl();
    fight
        .act("grapple")
        .choose(Topic::Grab, "head both")
        .dodge()
        .roll(Attack, MS)
        .roll(Defence, MF)
        .asks("Ann, with a tactical advantage: [grapple]");
    // Five times Strength 13 is better than Unarmed 60.
    assert_eq!(
        fight
            .act("grapple")
            .choose(Topic::Exploit, "squeeze")
            .open_test(),
        ("Ann", Attack, 65)
    );
    // MS against MF is one die: 3, +7 for half her Strength.
    fight.roll(Attack, MS).roll(Defence, MF).roll(Impact, 3);
    assert_eq!(fight.wounds("bob"), ["Bruise, neck, 10 IP"]);
}

#[test]
fn a_throw_ends_the_hold_and_leaves_the_foe_prone() {
    let mut fight = brawl();
    fight
        .rule("hold ann bob body")
        .act("grapple")
        .choose(Topic::Exploit, "throw")
        .roll(Attack, MS)
        .roll(Defence, MF);
    assert_eq!(fight.states("bob"), "prone");
    assert!(fight.tracker.game().now().holds.is_empty());
}

#[test]
fn a_press_calls_for_a_stumble_roll() {
    let mut fight = Fight::ann_against_bob();
    assert_eq!(fight.act("press").dodge().open_test(), ("Ann", Attack, 65));
    assert_eq!(
        fight.roll(Attack, MS).roll(Defence, MF).open_test(),
        ("Bob", Stumble, 40)
    );
}

#[test]
fn a_shield_can_be_wrested_away() {
    let mut fight = brawl();
    fight
        .rule("hold ann bob shield")
        .act("grapple")
        .choose(Topic::Exploit, "take")
        .roll(Struggle, CS)
        .roll(Struggle, MF)
        .logs("Ann picks up Bob's buckler");
}

#[test]
fn a_rider_leaps_at_twenty_more_and_risks_a_fall() {
    let mut fight = brawl();
    fight
        .option("weapon-comparison off")
        .rule("edit ann Riding 83")
        .rule("add warhorse to Red")
        .rule("seat ann warhorse");
    // Unarmed 60, +0 for an arm with both hands, +20 for the leap.
    assert_eq!(
        fight
            .act("grapple")
            .choose(Topic::Grab, "arm both")
            .dodge()
            .open_test(),
        ("Ann", Attack, 80)
    );
    assert_eq!(
        fight.roll(Attack, MF).roll(Defence, MF).open_test(),
        ("Ann", Unhorsing, 83)
    );
    // With a hold, both end on the ground.
    fight.undo(2).roll(Attack, MS).roll(Defence, MF);
    assert_eq!(
        [fight.states("ann"), fight.states("bob")],
        ["prone", "prone"]
    );
    assert_eq!(fight.who("ann").mount, None);
}
