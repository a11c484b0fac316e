//! Grappling and pressing (Combat 22-23).

use crate::{
    encounter::{
        RollKind::{Attack, Burn, Defence, Hold, Impact, Shock, Struggle, Stumble, Unhorsing},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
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

#[test]
fn a_weapon_that_is_seized_neither_strikes_nor_blocks_and_can_be_let_go() {
    let mut fight = brawl();
    fight
        .rule("hold ann bob weapon")
        .act("grapple maintain")
        .act("grapple strike");
    assert!(!fight.prompt().contains("Handaxe"), "{}", fight.prompt());
    fight
        .undo(1)
        .choose(Topic::Exploit, "release")
        .logs("Bob drops the handaxe")
        .asks("Bob:");
    assert!(fight.now().holds.is_empty());
}

#[test]
fn a_hold_ends_with_what_it_is_on_and_with_its_holders_fight() {
    for ruling in ["drop bob handaxe", "set ann surrendered", "set ann shock"] {
        let mut fight = brawl();
        fight.rule("hold ann bob weapon").rule(ruling);
        assert!(fight.now().holds.is_empty(), "{ruling}");
    }
}

#[test]
fn a_useless_arm_lets_go() {
    let mut fight = brawl();
    fight
        .rule("hold ann bob body")
        .rule("wound ann left forearm blunt 13");
    assert!(!fight.now().holds[0].grab.both_hands);
    fight.rule("wound ann right forearm blunt 13");
    assert!(fight.now().holds.is_empty());
}

#[test]
fn the_hands_that_keep_a_hold_use_no_sword() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("hold ann bob body")
        .act("grapple strike")
        .asks("Attack [Bob, Kick");
    fight
        .undo(3)
        .rule("hold ann bob body one")
        .act("grapple strike")
        .asks("Attack [Bob, Broadsword");
}

#[test]
fn whoever_has_one_arm_resists_at_twenty_less() {
    let mut fight = brawl();
    fight
        .rule("edit bob Unarmed 60")
        .rule("wound bob left forearm blunt 13")
        .rule("hold ann bob body");
    assert_eq!(
        fight.act("grapple throw").roll(Attack, MS).open_test(),
        ("Bob", Defence, 60 - 20 - 13)
    );
}

#[test]
fn a_berserk_wrestler_gains_twenty_in_a_throw_and_loses_it_in_resisting_one() {
    let mut fight = brawl();
    fight
        .rule("edit bob Unarmed 60")
        .rule("hold ann bob body")
        .rule("set all berserk");
    // Five times Strength 13 is better than her Unarmed.
    assert_eq!(fight.act("grapple throw").eml(), 65 + 20);
    assert_eq!(fight.roll(Attack, MS).eml(), 60 - 20);
}

#[test]
fn a_squeeze_ends_the_peace() {
    let mut fight = brawl();
    fight
        .rule("hold ann bob head")
        .rule("set bob peaceful")
        .act("grapple squeeze");
    assert_eq!(fight.states("bob"), "");
}

#[test]
fn a_burn_tests_the_hold() {
    let mut fight = brawl();
    fight
        .rule("edit ann armour Quilt Gambeson")
        .rule("blow ann fire 16 thorax")
        .roll(Shock, MS)
        .rule("hold ann bob body");
    fight.act("grapple maintain").roll(Burn, 3).roll(Hold, CF);
    assert!(fight.now().holds.is_empty());
}

#[test]
fn only_the_engaged_grapple_or_press_and_a_rider_is_within_their_reach() {
    let mut fight = brawl();
    fight
        .rule("add warhorse to Blue")
        .rule("seat bob warhorse")
        .act("press")
        .asks("Bob defends");
    fight.undo(1).rule("range ann bob 2");
    assert!(fight.refusal("press").starts_with("no foe is beside Ann"));
    assert!(fight.refusal("grapple").starts_with("no foe is beside Ann"));
}

#[test]
fn nobody_steps_out_of_a_hold_to_strike() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add thug to Blue")
        .rule("range ann thug 4")
        .rule("hold bob ann body")
        .act("grapple strike");
    assert!(fight.refusal("thug").starts_with("that is too far"));
}

#[test]
fn a_leap_from_the_saddle_is_told_as_bringing_both_down() {
    let mut fight = brawl();
    fight
        .rule("add warhorse to Red")
        .rule("seat ann warhorse")
        .act("grapple arm both")
        .dodge()
        .roll(Attack, MS)
        .roll(Defence, MF);
    fight.logs("Ann brings Bob to the ground");
}

#[test]
fn an_arm_that_is_held_cannot_use_its_weapon() {
    let mut fight = brawl();
    fight
        .rule("hold ann bob arm")
        .rule("turn bob")
        .act("grapple strike");
    assert!(fight.refusal("handaxe").contains("handaxe"));
}

#[test]
fn a_hold_on_a_weapon_does_not_pass_to_the_other_when_it_is_fumbled() {
    let mut fight = brawl();
    fight
        .rules("edit bob weapon Dagger|wield bob dagger left|hold ann bob weapon|check bob fumble");
    fight.enter("cf").logs("drops the handaxe");
    assert!(fight.now().holds.is_empty());
}
