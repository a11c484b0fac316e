//! Combat 14-17.

use crate::{
    encounter::{
        RollKind::{
            Attack, Command, Defence, Impact, Jump, Location, Riding, Shock, Stumble, Unhorsing,
            Wandering,
        },
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

/// The book's team: Initiative 95 and Riding 83, on a steed with Initiative 52.
fn charge() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Initiative 95; Riding 83")
        .rule("add warhorse to Red")
        .rule("edit warhorse Initiative 52")
        .rule("seat ann warhorse");
    fight.option("weapon-comparison off");
    fight
}

#[test]
fn the_books_team_initiative_is_the_least_of_three() {
    assert_eq!(
        charge().attack_with("bob").dodge().open_test(),
        ("Ann", Attack, 52)
    );
}

#[test]
fn the_books_gallop_makes_three_dice_five() {
    charge()
        .act("ride gallop")
        .choose(Topic::Pass, "bob")
        .accept(Topic::Declaration)
        .ignore()
        .roll(Attack, MS)
        .roll(Location, 50)
        .asks("Ann rolls 5d6 for impact");
}

#[test]
fn a_critical_fall_at_a_walk_is_four_dice() {
    let mut fight = charge();
    assert_eq!(
        fight.rule("check ann unhorsing").open_test(),
        ("Ann", Unhorsing, 83)
    );
    let why = fight.roll(Unhorsing, CF).shown("why");
    assert!(why.contains("on 4d6"), "{why}");
    assert_eq!(fight.who("ann").mount, None);
}

#[test]
fn a_trample_strikes_with_the_steeds_own_impact() {
    let mut fight = charge();
    // An MF on someone who ignores it tramples for two dice: 6, +7 for a warhorse, −5 for the gambeson.
    fight
        .attack_with("bob")
        .ignore()
        .roll(Attack, MF)
        .roll(Location, 60)
        .asks("Ann rolls 2d6 for impact");
    assert_eq!(
        fight.roll(Impact, 6).wounds("bob"),
        ["Bruise, abdomen, 8 IP"]
    );
}

#[test]
fn a_steed_that_refuses_neither_attacks_nor_lets_its_rider_block() {
    let mut fight = charge();
    assert_eq!(
        fight
            .option("steed-commands on")
            .attack_with("bob")
            .open_test(),
        ("Ann", Command, 52)
    );
    fight.roll(Command, MF).asks("Bob: ");
    // The refused block becomes the warhorse's Dodge of 50, and not her Shield of 55.
    assert_eq!(
        fight
            .act("attack")
            .choose(Topic::Declaration, "ann")
            .block()
            .open_test(),
        ("Ann", Command, 52)
    );
    assert_eq!(
        fight.roll(Command, MF).roll(Attack, MF).open_test(),
        ("Ann", Defence, 50)
    );
}

#[test]
fn a_command_from_afoot_is_at_half_team_initiative() {
    assert_eq!(
        charge()
            .rule("seat ann none")
            .rule("check ann command warhorse")
            .open_test(),
        ("Ann", Command, 26)
    );
}

#[test]
fn a_warhorse_bears_300_lb_without_penalty() {
    // Ann's gear is 11 lb. A trotting jump is 4 × Agility 11, less our point for each 5 lb too many.
    for (weight, eml) in [(289, 44), (339, 34)] {
        let mut fight = charge();
        fight
            .rule("dice warhorse ask")
            .rule(&format!("edit ann weight {weight}"))
            .rule("jump ann walk");
        assert_eq!(fight.open_test(), ("Warhorse", Jump, eml));
    }
}

#[test]
fn speed_helps_a_jump_and_a_balk_tests_the_riders_seat() {
    // Agility 11 times 5 and 6, less the 1 and 2 of fatigue that the pace has cost.
    for (gait, eml) in [("canter", 54), ("gallop", 64)] {
        let mut fight = charge();
        assert_eq!(
            fight
                .rule("dice warhorse ask")
                .rule(&format!("jump ann {gait}"))
                .open_test(),
            ("Warhorse", Jump, eml)
        );
        assert_eq!(fight.roll(Jump, MF).open_test(), ("Ann", Unhorsing, 83));
    }
}

#[test]
fn a_steed_that_falls_at_a_jump_may_be_lamed() {
    let mut fight = charge();
    // Once the rider's seat is tested, the steed tests 5 × Agility 11 for injury.
    assert_eq!(
        fight
            .rule("dice warhorse ask")
            .rule("jump ann walk")
            .roll(Jump, CF)
            .roll(Unhorsing, MF)
            .open_test(),
        ("Warhorse", Jump, 55)
    );
    assert!(fight.roll(Jump, MS).wounds("warhorse").is_empty());
    assert_eq!(fight.undo(1).roll(Jump, MF).wounds("warhorse").len(), 1);
}

#[test]
fn a_riderless_steed_stays_only_if_it_makes_its_initiative() {
    for (level, tale, states) in [
        ("ms", "stays", ""),
        ("mf", "wanders", "fled"),
        ("cf", "bolts", "fled"),
    ] {
        let mut fight = charge();
        // An MF at a walk is a fall with no dice, so the steed's test comes at once.
        assert_eq!(
            fight
                .rule("dice warhorse ask")
                .rule("check ann unhorsing")
                .roll(Unhorsing, MF)
                .open_test(),
            ("Warhorse", Wandering, 52)
        );
        assert_eq!(
            fight
                .roll(Wandering, level)
                .logs(&format!("Warhorse {tale}"))
                .states("warhorse"),
            states
        );
    }
}

#[test]
fn a_rider_is_outnumbered_until_the_team_has_moved_on() {
    let mut fight = charge();
    fight.rules("add 2 thug to Blue|engage ann thug1 thug2|turn ann");
    fight
        .act("ride walk")
        .choose(Topic::Pass, "bob")
        .accept(Topic::Declaration)
        .ignore();
    assert_eq!(fight.eml(), 52 - 20);
}

#[test]
fn a_steed_dodges_a_prone_attacker_at_twenty_more() {
    let mut fight = charge();
    let upright = fight
        .rule("turn bob")
        .attack_with("ann")
        .dodge()
        .roll(Attack, MS)
        .eml();
    assert_eq!(fight.rule("set bob prone").eml(), upright + 20);
}

#[test]
fn a_horse_does_not_halt_for_a_man_on_foot() {
    let mut fight = charge();
    fight
        .rule("range ann bob 10")
        .act("move walk")
        .choose(Topic::Heading, "bob")
        .choose(Topic::Grope, "nothing");
    assert_eq!(fight.range("ann", "bob"), Some(2));
}

#[test]
fn a_stunned_steed_goes_nowhere_and_a_tired_one_rests_with_its_rider() {
    let mut fight = charge();
    assert!(
        fight
            .rule("set warhorse stunned")
            .refusal("ride")
            .starts_with("Ann's steed is stunned")
    );
    fight
        .rules("part ann|fatigue warhorse 9|edit warhorse end 36")
        .rest();
    assert_eq!(fight.who("warhorse").fatigue, 9 - 1);
}

#[test]
fn halving_a_riders_fatigue_leaves_encumbrance_alone() {
    let mut fight = charge();
    let plain = fight
        .option("encumbrance x2")
        .rule("edit ann pack 40")
        .attack()
        .ignore()
        .eml();
    assert_eq!(fight.option("rider-fatigue-halved on").eml(), plain);
}

#[test]
fn a_made_riding_roll_keeps_the_seat_though_the_steed_falls() {
    let mut fight = charge();
    fight
        .rules("dice warhorse ask|check ann stumble")
        .roll(Stumble, CF)
        .roll(Unhorsing, MS);
    assert!(fight.who("ann").mount.is_some() && fight.wounds("ann").is_empty());
}

#[test]
fn an_advantage_in_a_pass_outlasts_the_next_attack() {
    let mut fight = charge();
    fight
        .rules("option mounted-advantages on|add thug to Blue|turn ann")
        .act("ride walk")
        .choose(Topic::Pass, "bob")
        .accept(Topic::Declaration);
    fight
        .dodge()
        .roll(Attack, CS)
        .roll(Defence, MF)
        .land_on("thorax")
        .total_impact(14)
        .roll(Shock, MF);
    fight
        .choose(Topic::Pass, "thug")
        .accept(Topic::Declaration)
        .ignore()
        .roll(Attack, CF)
        .asks("Ann, with a tactical advantage");
}

#[test]
fn the_surprised_take_no_swing_at_a_passing_rider() {
    let mut fight = charge();
    fight
        .rule("set bob surprised")
        .act("ride walk")
        .choose(Topic::Pass, "past bob");
    fight.logs("Bob is surprised and loses the turn");
}

#[test]
fn a_jump_is_tested_only_if_it_is_neither_low_nor_beyond_the_steed() {
    let mut fight = charge();
    fight
        .rules("dice warhorse ask|jump ann high 4")
        .logs("clears the jump")
        .rule("jump ann wide 21")
        .logs("cannot jump that");
    assert_eq!(fight.rule("jump ann high 5").open_test().1, Jump);
}

#[test]
fn a_steed_may_wander_after_any_dismounting_and_on_team_initiative() {
    let mut fight = charge();
    fight.rules("option loose-steeds always|option loose-steeds-team on|dice warhorse ask|edit ann Riding 40");
    assert_eq!(
        fight.act("dismount").roll(Riding, MS).open_test(),
        ("Warhorse", Wandering, 40)
    );
}

#[test]
fn a_horse_will_not_trample_a_spearman() {
    let mut fight = charge();
    fight.rules("option horses-shy on|edit bob weapon Spear|wield bob spear");
    fight
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CF)
        .logs("Ann's steed shies from Bob's weapon");
}
