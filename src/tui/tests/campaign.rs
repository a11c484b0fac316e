//! The campaign screen.

use super::*;

/// The ambush is over and closed, on 1 Ilvin 720. Torvald is hurt, and Sister Ysolde has a church.
fn survivors() -> Screen {
    let mut screen = Screen::open("ambush");
    screen.keys("45⏎:wound torvald left hip edge 14 H5⏎:end⏎:edit ysolde deity Peoni; Ritual 62⏎");
    screen.keys(":date 1 Ilvin 720⏎:earn party £2⏎x⏎H");
    screen
}

#[test]
fn a_winter_takes_under_forty_keys_and_shows_in_the_spring() {
    let mut screen = survivors();
    let orders = "Ct⏎↓mbro⏎↓odai⏎w↓⏎";
    screen.keys(orders).shows("Torvald: healed");
    let waiting = "⏎";
    screen
        .keys(waiting)
        .shows("1 Nuzyael 721")
        .shows("Sir Aldric: got Broadsword");
    let spending = "⏎icom⏎⏎x⏎";
    screen
        .keys(spending)
        .shows("Closed, and updated 4 characters");
    assert!([orders, waiting, spending].concat().chars().count() < 40);

    screen.keys("HnSpring⏎⏎:add roster⏎⏎");
    let now = screen.game().now();
    let sheet = |name: &str| {
        &now.everyone()
            .find(|each| each.name().contains(name))
            .unwrap()
            .sheet
    };
    assert_eq!(now.today().unwrap().day(), "1 Nuzyael 721");
    assert_eq!(
        sheet("Aldric")
            .weapons
            .iter()
            .filter(|weapon| weapon.family() == "Broadsword")
            .count(),
        2
    );
    assert!(sheet("elis").pursuits.training.is_some());
    assert!(sheet("Ysolde").piety > 0);
    assert!(now.everyone().all(|each| each.injury() == 0));
}

#[test]
fn the_party_what_falls_due_and_the_chronicle() {
    assert_snapshot!(survivors().keys("Cp⏎↓mbro⏎").text());
}

#[test]
fn the_chronicle_opens_into_a_log() {
    survivors().keys("C⇥⏎").shows("The date is 1 Ilvin 720");
}

#[test]
fn a_refused_order_says_why() {
    survivors()
        .keys("Cbmail habergeon⏎")
        .shows("and Máelis has 480d");
    Screen::home()
        .keys("C")
        .shows("Nobody yet")
        .keys("w")
        .shows("nobody in the roster");
}
