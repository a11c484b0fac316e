//! Grappling, pressing and tangling (Combat 18, 22-24).

use super::Table;
use crate::encounter::RollKind::{Attack, Defence, Shock, Stumble, Unhorsing};

fn brawl() -> Table {
    let mut table = Table::pair();
    table.say("edit ann Unarmed 60|stow ann broadsword|stow ann roundshield");
    table
}

#[test]
fn the_books_grab_for_an_arm_with_one_hand_is_at_minus_five() {
    assert_eq!(
        brawl().say("grapple|arm one|ignore").test(),
        ("Ann", Attack, 55)
    );
}

#[test]
fn a_hold_is_an_advantage_and_a_squeeze_wounds() {
    let mut table = brawl();
    table
        .say("grapple|head both|dodge|ms|mf")
        .asks("Ann, with a tactical advantage: [grapple]");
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
    assert!(table.tracker.game().now().holds.is_empty());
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
    assert_eq!(
        (table.states("bob"), table.who("bob").specials[0].amount),
        ("tangled".into(), -14)
    );
}

#[test]
fn a_shield_can_be_wrested_away() {
    let mut table = brawl();
    table
        .say("hold ann bob shield|grapple|take|cs|mf")
        .logs("Ann picks up Bob's buckler");
}

/// Ann has that style, and weapons are not compared.
fn trained(style: &str) -> Table {
    let mut table = brawl();
    table.say(&format!(
        "option unarmed-styles on|option weapon-comparison off|edit ann style {style}"
    ));
    table
}

#[test]
fn a_rider_leaps_at_twenty_more_and_risks_a_fall() {
    let mut table = brawl();
    table.say(
        "option weapon-comparison off|edit ann Riding 83|add warhorse to Red|seat ann warhorse",
    );
    // Unarmed 60, +0 for an arm with both hands, +20 for the leap.
    assert_eq!(
        table.say("grapple|arm both|dodge").test(),
        ("Ann", Attack, 80)
    );
    assert_eq!(table.say("mf|mf").test(), ("Ann", Unhorsing, 83));
    // With a hold, both end on the ground.
    table.say("undo 2|ms|mf");
    assert_eq!(
        [table.states("ann"), table.states("bob")],
        ["prone", "prone"]
    );
    assert_eq!(table.who("ann").mount, None);
}

#[test]
fn unarmed_without_a_style_is_ten_less() {
    assert_eq!(
        brawl()
            .say("option unarmed-styles on|grapple|arm both|ignore")
            .eml(),
        50
    );
    assert_eq!(
        trained("wrestling").say("grapple|arm both|ignore").eml(),
        60
    );
}

#[test]
fn a_sweep_is_a_stumble_roll_and_no_wound() {
    let mut table = trained("kamtola");
    assert_eq!(
        table.say("attack kick sweep|dodge|ms|mf").test(),
        ("Bob", Stumble, 40)
    );
    assert_eq!(
        table
            .say("mf")
            .asks("Ann, with a tactical advantage")
            .states("bob"),
        "prone"
    );
    assert!(table.wounds("bob").is_empty());
}

#[test]
fn from_91_a_critical_sweep_gains_an_advantage_over_a_foe_who_stays_up() {
    for (ml, next) in [(90, "Bob: "), (91, "Ann, with a tactical advantage")] {
        let mut table = trained("kamtola");
        table.say(&format!("option masterly-sweep on|edit ann Unarmed {ml}"));
        table.say("attack kick sweep|dodge|cs|mf|ms").asks(next);
    }
}

#[test]
fn a_drop_kick_adds_three_and_only_a_critical_one_lands_upright() {
    // A roll of 4, +2 for a kick at Strength 13, +3, −5 for the gambeson.
    for (level, states) in [("ms", "prone"), ("cs", "")] {
        let mut table = trained("sashata");
        table.say(&format!("attack kick drop|dodge|{level}|mf|60|4|ms"));
        assert_eq!(table.wounds("bob"), ["Bruise, abdomen, 4 IP"]);
        assert_eq!(table.states("ann"), states);
    }
}

#[test]
fn a_high_kick_has_no_aiming_penalty() {
    // Aiming high costs anyone else 10.
    for (style, eml) in [("sashata", 60), ("kamtola", 50)] {
        assert_eq!(
            trained(style).say("attack kick high|ignore").test(),
            ("Ann", Attack, eml)
        );
    }
}

#[test]
fn a_focused_punch_adds_one_and_more_for_a_master() {
    // A fist at Strength 13 is 1. Focus adds 1, or 2 from ML 86, or 3 from ML 96.
    for (ml, impact) in [(85, 2), (86, 3), (95, 3), (96, 4)] {
        let mut table = trained("sashata");
        table.say(&format!(
            "option masterly-punch on|edit ann Unarmed {ml}|attack right fist|dodge|ms|mf|60"
        ));
        assert!(
            table.prompt().contains(&format!("1d6 +{impact} blunt")),
            "{}",
            table.prompt()
        );
    }
}

#[test]
fn a_pressure_point_is_a_shock_roll_at_the_neck_and_a_stumble_at_the_leg() {
    for (hold, kind, eml) in [("head", Shock, 60), ("leg", Stumble, 40)] {
        let mut table = trained("wrestling");
        assert_eq!(
            table
                .say(&format!("hold ann bob {hold}|grapple|pressure"))
                .test(),
            ("Bob", kind, eml)
        );
    }
}

#[test]
fn a_passing_move_makes_a_stumble_of_the_hold() {
    let mut table = trained("kamtola");
    assert_eq!(
        table.say("pass|attack||sidestep|cf").test(),
        ("Ann", Defence, 60)
    );
    // CF against MS would be her hold on the grapple defence's columns.
    assert_eq!(table.say("ms").test(), ("Bob", Stumble, 40));
    assert_eq!(table.say("mf").states("bob"), "prone");
}
