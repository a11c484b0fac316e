//! The manoeuvres of Tactical Options.

use crate::{
    encounter::{
        RollKind::{Attack, Defence, Deviation, Direction, Initiative, Shock, Struggle, Stumble},
        Topic,
    },
    fixture::{CS, Fight, MF, MS},
};

const ARCHER: &str =
    "range ann bob 8|edit ann weapon Shortbow 60; Bows 84|stow ann roundshield|wield ann shortbow";

#[test]
fn a_runner_gives_an_advantage_and_defends_at_half() {
    let mut fight = Fight::with("running-past on");
    fight
        .rule("part ann")
        .act("manoeuvre")
        .attack()
        .dodge()
        .roll(Attack, MF);
    assert_eq!(fight.open_test(), ("Ann", Defence, 25));
    fight.roll(Defence, MF).logs("Ann runs up to");
}

#[test]
fn a_press_attack_is_in_close_mode() {
    // Class 3 against a dodge is even. Inverted it is class 2, and the dodge has +5.
    let mut fight = Fight::ann_against_bob();
    assert_eq!(
        fight
            .option("press-attack on")
            .attack()
            .dodge()
            .roll(Attack, MF)
            .eml(),
        40
    );
    assert_eq!(
        fight
            .undo(4)
            .attack_with("step in")
            .dodge()
            .roll(Attack, MF)
            .eml(),
        45
    );
}

#[test]
fn opportunity_fire_comes_in_the_foes_turn() {
    let mut fight = Fight::with("opportunity-fire on");
    fight
        .rules(ARCHER)
        .rule("set ann loaded")
        .act("manoeuvre")
        .asks("Does Ann loose");
    assert_eq!(fight.choose(Topic::Loose, "yes").open_test().1, Attack);
}

#[test]
fn a_catching_weapon_disarms() {
    let mut fight = Fight::with("disarm on");
    fight
        .rule("edit ann weapon Keltan")
        .rule("wield ann keltan")
        .attack_with("disarm")
        .ignore()
        .roll(Attack, MS);
    assert_eq!(fight.open_test(), ("Ann", Struggle, 39));
    fight
        .roll(Struggle, MS)
        .roll(Struggle, MF)
        .logs("Bob drops the handaxe");
}

#[test]
fn a_trip_of_three_dice_is_a_plain_stumble() {
    let mut fight = Fight::with("trip tactical");
    fight
        .rule("edit ann weapon Staff")
        .rule("wield ann staff")
        .attack_with("trip")
        .ignore();
    assert_eq!(fight.roll(Attack, MS).open_test(), ("Bob", Stumble, 40));
    assert_eq!(fight.undo(1).roll(Attack, CS).eml(), 35);
}

#[test]
fn a_feint_costs_ten_a_die_against_the_riposte() {
    let mut fight = Fight::with("feint on");
    fight
        .rule("edit ann weapon Longknife")
        .rule("edit bob Dodge 60")
        .rule("wield ann longknife")
        .rule("wield ann dagger left");
    assert_eq!(
        fight
            .attack_with("feint")
            .dodge()
            .roll(Attack, MS)
            .roll(Defence, MF)
            .dodge()
            .roll(Attack, MF)
            .open_test(),
        ("Bob", Defence, 50)
    );
    assert_eq!(
        fight
            .undo(5)
            .ignore()
            .roll(Attack, CS)
            .dodge()
            .roll(Attack, MF)
            .eml(),
        20
    );
}

#[test]
fn rapid_fire_is_two_shots_at_ten_less() {
    let mut fight = Fight::with("rapid-fire on, missile-block off");
    let plain = fight.rules(ARCHER).shoot().eml();
    assert_eq!(
        fight.undo(2).act("manoeuvre").accept(Topic::Shot).eml(),
        plain - 10
    );
    fight
        .roll(Attack, 99)
        .roll(Deviation, 12)
        .act("other")
        .logs("Late count");
    assert_eq!(fight.shoot().eml(), plain - 10);
}

#[test]
fn a_fender_meets_the_foe_and_then_steps_back() {
    let mut fight = Fight::with("fend on");
    fight
        .rule("part ann")
        .rest()
        .act("engage")
        .choose(Topic::Fend, "yes");
    assert_eq!(fight.open_test(), ("Bob", Initiative, 50));
    fight
        .roll(Initiative, MS)
        .roll(Initiative, MF)
        .attack()
        .asks("Ann defends: block 55, [counterstrike 70]");
    assert!(
        fight
            .dodge()
            .roll(Attack, MF)
            .roll(Defence, MF)
            .prompt()
            .contains("[disengage]")
    );
}

#[test]
fn a_retreat_is_twenty_better_and_disengages() {
    let mut fight = Fight::with("giving-ground retreat");
    assert_eq!(
        fight
            .attack()
            .defend("retreat dodge")
            .roll(Attack, MF)
            .eml(),
        60
    );
    fight.roll(Defence, MF).logs("Bob disengages");
}

#[test]
fn cover_adds_to_the_dodge_that_a_shot_is_reckoned_against() {
    // Dodge 40 and three quarters of 50 is 78: three more points of index.
    let mut fight = Fight::with("take-cover on");
    let plain = fight.rules(ARCHER).shoot().choose(Topic::Cover, "no").eml();
    assert_eq!(
        fight
            .undo(1)
            .choose(Topic::Cover, "50% cover, beside")
            .eml(),
        plain - 3
    );
    // With none to take, he is not asked again until he has moved.
    fight
        .undo(1)
        .choose(Topic::Cover, "no")
        .roll(Attack, MF)
        .roll(Direction, 1)
        .roll(Deviation, 12)
        .rule("turn ann")
        .shoot()
        .asks("Ann rolls 1d100 for attack");
}

#[test]
fn the_surprised_do_not_fend_and_a_runner_does_not_retreat() {
    let mut fight = Fight::with("fend on");
    fight
        .rule("edit bob Axes 90")
        .rule("part ann bob")
        .act("engage bob")
        .asks("Does Bob fend");
    assert!(
        !fight
            .undo(1)
            .rule("surprise bob")
            .act("engage bob")
            .prompt()
            .contains("fend")
    );

    let mut fight = Fight::with("running-past on, giving-ground retreat");
    fight
        .rule("part ann bob")
        .act("manoeuvre")
        .attack()
        .asks("Ann defends");
    assert!(!fight.prompt().contains("retreat"), "{}", fight.prompt());
}

#[test]
fn a_riposte_can_give_the_defender_an_advantage() {
    let mut fight = Fight::with("feint on");
    fight
        .rules("edit ann weapon Longknife|wield ann longknife|wield ann dagger left")
        .attack_with("feint")
        .dodge()
        .roll(Attack, MS)
        .roll(Defence, MF);
    fight
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS)
        .asks("Bob, with a tactical advantage");
}

#[test]
fn opportunity_fire_that_forces_a_failed_roll_earns_an_advantage() {
    let mut fight = Fight::with("opportunity-fire on, missile-block off, missile-catching off");
    fight
        .rules(ARCHER)
        .rules("set ann loaded|set ann watching")
        .rest()
        .choose(Topic::Loose, "yes")
        .roll(Attack, CS)
        .total_impact(14)
        .roll(Shock, MF);
    fight.asks("Ann, with a tactical advantage");
}

#[test]
fn a_withdrawal_is_made_in_thirds() {
    let mut fight = Fight::with("withdrawal on, sequencing phases");
    fight
        .rule("edit ann Mobility 60")
        .pass()
        .pass()
        .act("disengage")
        .choose(Topic::Heading, "away");
    assert_eq!(fight.range("ann", "bob"), Some(2 + 2));
    assert_eq!(fight.act("other").range("ann", "bob"), Some(2 + 6));
}
