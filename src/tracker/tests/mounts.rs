//! Steeds and jousts (Combat 14-17, 25-26).

use super::Table;
use crate::encounter::RollKind::{Attack, Command, Damage, Defence, Jump, Unhorsing, Wandering};

/// The book's team: Initiative 95 and Riding 83, on a steed with Initiative 52.
fn charge() -> Table {
    let mut table = Table::pair();
    table.say(
        "edit ann Initiative 95; Riding 83|add warhorse to Red|edit warhorse Initiative 52|seat ann warhorse",
    );
    table.say("option weapon-comparison off");
    table
}

#[test]
fn the_books_team_initiative_is_the_least_of_three() {
    assert_eq!(charge().say("attack bob|dodge").test(), ("Ann", Attack, 52));
}

#[test]
fn the_books_gallop_makes_three_dice_five() {
    charge()
        .say("ride gallop|bob||ignore|ms|50")
        .asks("Ann rolls 5d6 for impact");
}

#[test]
fn a_critical_fall_at_a_walk_is_four_dice() {
    let mut table = charge();
    assert_eq!(
        table.say("check ann unhorsing").test(),
        ("Ann", Unhorsing, 83)
    );
    let why = table.say("cf").shown("why");
    assert!(why.contains("on 4d6"), "{why}");
    assert_eq!(table.who("ann").mount, None);
}

#[test]
fn unhorsing_wins_a_decisive_joust() {
    let mut table = Table::example("joust");
    table.say("99|dice baran ask|joust|decisive");
    // Team Initiative 53, Staves 75 and Shield 78 average 68.7.
    assert_eq!(table.test(), ("Sir Ewen", Attack, 69));
    table
        .say("cs|mf|mf")
        .logs("Sir Ewen has 3 points. Sir Ewen wins the joust");
}

#[test]
fn a_trample_strikes_with_the_steeds_own_impact() {
    let mut table = charge();
    // An MF on someone who ignores it tramples for two dice: 6, +7 for a warhorse, −5 for the gambeson.
    table
        .say("attack bob|ignore|mf|60")
        .asks("Ann rolls 2d6 for impact");
    assert_eq!(table.say("6").wounds("bob"), ["Bruise, abdomen, 8 IP"]);
}

#[test]
fn a_steed_that_refuses_neither_attacks_nor_lets_its_rider_block() {
    let mut table = charge();
    assert_eq!(
        table.say("option steed-commands on|attack bob").test(),
        ("Ann", Command, 52)
    );
    table.say("mf").asks("Bob: ");
    // The refused block becomes the warhorse's Dodge of 50, and not her Shield of 55.
    assert_eq!(table.say("attack|ann|block").test(), ("Ann", Command, 52));
    assert_eq!(table.say("mf|mf").test(), ("Ann", Defence, 50));
}

#[test]
fn a_command_from_afoot_is_at_half_team_initiative() {
    assert_eq!(
        charge()
            .say("seat ann none|check ann command warhorse")
            .test(),
        ("Ann", Command, 26)
    );
}

#[test]
fn a_warhorse_bears_300_lb_without_penalty() {
    // Ann's gear is 11 lb. A trotting jump is 4 × Agility 11, less our point for each 5 lb too many.
    for (weight, eml) in [(289, 44), (339, 34)] {
        let mut table = charge();
        table.say(&format!(
            "dice warhorse ask|edit ann weight {weight}|jump ann walk"
        ));
        assert_eq!(table.test(), ("Warhorse", Jump, eml));
    }
}

#[test]
fn speed_helps_a_jump_and_a_balk_tests_the_riders_seat() {
    // Agility 11 times 5 and 6, less the 1 and 2 of fatigue that the pace has cost.
    for (gait, eml) in [("canter", 54), ("gallop", 64)] {
        let mut table = charge();
        assert_eq!(
            table
                .say(&format!("dice warhorse ask|jump ann {gait}"))
                .test(),
            ("Warhorse", Jump, eml)
        );
        assert_eq!(table.say("mf").test(), ("Ann", Unhorsing, 83));
    }
}

#[test]
fn a_steed_that_falls_at_a_jump_may_be_lamed() {
    let mut table = charge();
    // Once the rider's seat is tested, the steed tests 5 × Agility 11 for injury.
    assert_eq!(
        table.say("dice warhorse ask|jump ann walk|cf|mf").test(),
        ("Warhorse", Jump, 55)
    );
    assert!(table.say("ms").wounds("warhorse").is_empty());
    assert_eq!(table.say("undo|mf").wounds("warhorse").len(), 1);
}

#[test]
fn a_riderless_steed_stays_only_if_it_makes_its_initiative() {
    for (level, tale, states) in [
        ("ms", "stays", ""),
        ("mf", "wanders", "fled"),
        ("cf", "bolts", "fled"),
    ] {
        let mut table = charge();
        // An MF at a walk is a fall with no dice, so the steed's test comes at once.
        assert_eq!(
            table.say("dice warhorse ask|check ann unhorsing|mf").test(),
            ("Warhorse", Wandering, 52)
        );
        assert_eq!(
            table
                .say(level)
                .logs(&format!("Warhorse {tale}"))
                .states("warhorse"),
            states
        );
    }
}

#[test]
fn one_broken_lance_wins_a_formal_joust_after_three_tilts() {
    let mut table = Table::example("joust");
    // On MS against MS both strike, and each pole tests 5 × quality 6. His breaks, for a point.
    assert_eq!(
        table.say("99|dice baran ask|joust|formal|ms|ms").test(),
        ("Sir Ewen", Damage, 30)
    );
    // The other holds, and lands as a blow of one die.
    table
        .say("mf|ms|50|60")
        .logs("Sir Ewen has 1 point")
        .asks("Sir Baran rolls 1d6 for impact");
    // MF against MF is nothing.
    table.say("1|yes|mf|mf").asks("Another tilt");
    assert_eq!(
        table
            .say("yes|mf|mf")
            .logs("Sir Ewen wins the joust")
            .states("baran"),
        "surrendered"
    );
}

#[test]
fn an_arena_joust_is_one_pole_each_and_goes_on_after_a_fall() {
    let mut table = Table::example("joust");
    // CS against MF tests the defender's Riding of 75.
    assert_eq!(
        table.say("99|dice baran ask|joust|arena|cs|mf").test(),
        ("Sir Baran", Unhorsing, 75)
    );
    table
        .say("mf")
        .logs("Sir Ewen's jousting pole is broken")
        .logs("Sir Baran's jousting pole is broken");
    assert_eq!(table.asks("Sir Baran: attack").states("baran"), "prone");
}
