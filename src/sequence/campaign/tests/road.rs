use super::*;
use crate::encounter::Topic;

#[test]
fn rations_are_shared_until_they_run_out() {
    let mut fight = spring();
    fight.rules("dice quick|buy ann 3 food for 2|camp all rations|wait 1 day");
    assert_eq!(fight.who("Ann").sheet.belongings[0].count, 1);
    fight.rule("wait 1 day");
    assert_eq!((fight.who("Ann").fasting, fight.who("Bob").fasting), (0, 1));
    assert_eq!(
        fight
            .rules("camp bob none|camp ann none|wait 1 day")
            .who("Bob")
            .fasting,
        0
    );
}

/// HarnMaster II: 1d2% a day, a coma at half of Endurance, and death at one and a half.
#[test]
fn thirst_ends_in_a_coma() {
    let mut fight = spring();
    fight.rules("option hunger on|camp bob dry|wait 3 days");
    fight
        .roll(Exposure, 2)
        .roll(Points, 7)
        .choose(Topic::Aftermath, "finish")
        .roll(Exposure, 2)
        .roll(Points, 7);
    assert!(fight.who("Bob").is_conscious());
    fight.roll(Exposure, 2).roll(Points, 7);
    assert_eq!(fight.who("Bob").specials[0].amount, -21);
    assert!(fight.states("Bob").contains("comatose"));
    fight.logs("for want of water").asks("4 Nuzyael 720");
}

/// Needing seven hours and having three, he is four short.
#[test]
fn short_sleep_counts_for_the_next_day_only() {
    let mut fight = spring();
    fight
        .rules("option lost-sleep on|camp bob sleep 3|wait 1 day")
        .roll(Duration, 7)
        .logs("Bob has lost 4 hours of sleep");
    fight
        .rules("camp bob sleep 8|wait 1 day")
        .logs("Bob has slept enough");
}

#[test]
fn drink_is_purged_at_two_points_an_hour() {
    let mut fight = spring();
    fight.rule("carouse bob 2 ales").rule("wait 3 hours");
    assert_eq!(fight.who("Bob").tactics.conditions.len(), 1);
    fight.rule("wait 1 hour").logs("Bob is sober");
}

#[test]
fn frost_sets_in_only_in_the_open() {
    let mut fight = spring();
    fight.rules(
        "preset harnmaster-2|condition air freezing|wait 6 hours|camp bob rough|wait 1 hour",
    );
    fight.asks("Bob").roll(Exposure, 3);
    assert_eq!(
        fight.who("Bob").sheet.pursuits.hardship.hours_to_onset,
        Some(2)
    );
}

/// From 20 Morgat the sun is up from 8 to 18.
#[test]
fn the_light_follows_the_sun_and_a_torch_burns_an_hour() {
    let mut fight = spring();
    fight.rules("preset harnmaster-2|wait 9 hours");
    assert!(fight.shown("condition").contains("sun"));
    assert!(
        fight
            .rule("wait 1 hour")
            .shown("condition")
            .contains("moonless")
    );
    assert!(
        fight
            .refusal("light bob torch")
            .contains("carries no torch")
    );
    fight
        .rules("buy bob torch|light bob torch|wait 1 hour")
        .logs("Bob's torch burns out");
}

/// Scurvy cannot be escaped, and shows after 30 days.
#[test]
fn a_disease_incubates_where_the_players_cannot_see() {
    let mut fight = spring();
    fight
        .rule("disease bob scurvy")
        .logs("shows on 1 Peonu 720");
    let recap = crate::report::export(
        fight.game(),
        crate::report::Excerpt::default(),
        crate::report::Format::named("recap").unwrap(),
    );
    assert!(!recap.contains("scurvy"));
    assert!(
        fight
            .shown("wait 30 days")
            .contains("Bob: fell ill with scurvy")
    );
}

#[test]
fn a_new_steed_costs_ten_for_a_month() {
    let mut fight = spring();
    fight.rules("edit ann Riding 60|unfamiliar ann|test ann riding");
    assert_eq!(fight.eml(), 50);
    fight.roll(Test, MS).rules("wait 30 days|test ann riding");
    assert_eq!(fight.eml(), 60);
}

#[test]
fn whoever_passes_out_stays_out_for_hours() {
    let mut fight = spring();
    fight
        .rule("carouse bob 20 brandies")
        .roll(Drink, CF)
        .rule("wait 2 hours");
    assert!(!fight.who("Bob").is_conscious());
    assert!(fight.rule("wait 10 hours").who("Bob").is_conscious());
}
