//! Falls, strains, fire and drowning.

use crate::{
    encounter::{
        Event,
        RollKind::{Grope, Points, Strain, Swim},
        Topic,
    },
    fixture::{CF, Fight, MF},
};

#[test]
fn the_books_falls_are_a_die_for_each_ten_feet_or_part() {
    for (feet, dice) in [(10, "1d6"), (11, "2d6")] {
        let mut fight = Fight::ann_against_bob();
        let why = fight
            .rule(&format!("fall bob {feet} grabbing"))
            .roll(Grope, MF)
            .log()
            + &fight.shown("why");
        assert!(why.contains(&format!("on {dice}")), "{why}");
    }
}

#[test]
fn breath_lasts_endurance_turns() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann end 2")
        .rule("set ann submerged")
        .pass()
        .pass()
        .pass()
        .pass();
    assert_eq!(fight.states("ann"), "submerged");
    assert!(fight.pass().states("ann").starts_with("unconscious"));
}

#[test]
fn fire_of_sixteen_sets_quilt_alight_and_fifteen_does_not() {
    for (impact, burns) in [(15, false), (16, true)] {
        let mut fight = Fight::ann_against_bob();
        fight
            .rule("dice bob auto")
            .rule(&format!("blow bob fire {impact} thigh"));
        assert_eq!(fight.who("bob").burning.is_some(), burns);
    }
}

#[test]
fn a_strain_is_two_dice_or_four() {
    for (level, dice) in [("mf", "Ann rolls 2d6"), ("cf", "Ann rolls 4d6")] {
        let mut fight = Fight::ann_against_bob();
        assert_eq!(
            fight.rule("check ann strain").open_test(),
            ("Ann", Strain, 60)
        );
        assert_eq!(
            fight
                .roll(Strain, level)
                .asks(dice)
                .roll(Points, 7)
                .wounds("ann"),
            ["Bruise, thorax, 7 IP, H5"]
        );
    }
}

#[test]
fn a_strain_heals_at_h5() {
    let mut fight = Fight::ann_against_bob();
    // Untreated, and whatever its points: Condition 60, +25 for H5, −14.
    assert_eq!(
        fight
            .rule("side bob Red")
            .choose(Topic::Aftermath, "own dice")
            .rule("check bob strain")
            .roll(Strain, CF)
            .roll(Points, 14)
            .rule("wait 1 day")
            .eml(),
        71
    );
}

#[test]
fn a_marginal_failure_sinks_a_swimmer_from_difficulty_two() {
    // 11 lb over Endurance 11 is a fatigue rate of 1, and it is tripled under water.
    for (difficulty, states, fatigue) in [(1, "", 1), (2, "submerged", 3)] {
        let mut fight = Fight::ann_against_bob();
        assert_eq!(
            fight
                .rule("edit ann Swimming 45")
                .rule(&format!("swim ann {difficulty}"))
                .open_test(),
            ("Ann", Swim, 45)
        );
        assert_eq!(fight.roll(Swim, MF).states("ann"), states);
        assert_eq!(fight.who("ann").fatigue, fatigue);
    }
}

#[test]
fn breath_can_go_by_condition() {
    // Bob's Endurance of 12 is 12 turns. A Condition of 10 is 20 seconds, or 2.
    let states = |rule| {
        let mut fight = Fight::with(rule);
        fight
            .rule("edit bob Condition 10")
            .rule("set bob submerged");
        fight
            .pass()
            .pass()
            .pass()
            .pass()
            .pass()
            .pass()
            .states("Bob")
    };
    assert!(!states("hair on").contains("drowning"));
    assert!(states("breath condition").contains("drowning"));
}

#[test]
fn grabbing_in_a_fall_can_go_by_strength_too() {
    // Five times the average of Dexterity 12 and Strength 13, rounded up.
    assert_eq!(
        Fight::under("ledge-strength on")
            .rule("fall ann 20 grabbing")
            .open_test(),
        ("Ann", Grope, 63)
    );
}

#[test]
fn whoever_is_fallen_on_takes_the_same_impact_from_ten_feet_less() {
    let mut fight = Fight::ann_against_bob();
    fight.rule("fall ann 20 onto bob");
    let hits = fight
        .game()
        .events(fight.game().turn_count() - 1)
        .iter()
        .filter_map(|event| match event.fact() {
            Event::Struck(hit) => Some(hit.impact()),
            _ => None,
        });
    let impacts: Vec<i32> = hits.collect();
    // Ten feet are one die.
    assert!(
        matches!(impacts[..], [first @ 1..=6, second] if first == second),
        "{impacts:?}"
    );
}
