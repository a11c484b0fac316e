//! Steeds and jousts (Combat 14-17, 25-26).

use super::Table;
use crate::encounter::RollKind::{Attack, Unhorsing};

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
    charge().say("ride gallop|bob||ignore|ms|50").asks("Ann rolls 5d6 for impact");
}

#[test]
fn a_critical_fall_at_a_walk_is_four_dice() {
    let mut table = charge();
    assert_eq!(table.say("check ann unhorsing").test(), ("Ann", Unhorsing, 83));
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
    table.say("cs|mf|mf").logs("Sir Ewen has 3 points. Sir Ewen wins the joust");
}
