//! Light, weather, privation, and the checks that a GM calls for.

use crate::{
    encounter::{
        RollKind::{Attack, Initiative, Luck, Test},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

const ARCHER: &str = "range ann bob 8|edit ann weapon Shortbow 60; Bows 80; eye 15|stow ann roundshield|wield ann shortbow";

#[test]
fn running_tires_every_third_round_and_travel_hourly() {
    let mut fight = Fight::with("slow-tiring on");
    let rate = fight
        .tracker
        .game()
        .now()
        .fatigue_rate(fight.who("Ann").id)
        .unsigned_abs();
    assert_eq!(
        fight
            .rule("part ann")
            .act("move")
            .choose(Topic::Gait, "run")
            .accept(Topic::Grope)
            .rest()
            .act("move")
            .choose(Topic::Gait, "run")
            .accept(Topic::Grope)
            .rest()
            .who("Ann")
            .fatigue,
        0
    );
    assert_eq!(
        fight
            .act("move")
            .choose(Topic::Gait, "run")
            .accept(Topic::Grope)
            .who("Ann")
            .fatigue,
        rate
    );
    assert_eq!(
        fight.rule("check ann travel 4").who("Ann").fatigue,
        5 * rate
    );
}

#[test]
fn the_surprised_roll_to_react() {
    let mut fight = Fight::with("reaction-rolls on");
    assert_eq!(
        fight.rule("surprise bob").pass().open_test(),
        ("Bob", Initiative, 50)
    );
    assert_eq!(fight.roll(Initiative, MS).attack().dodge().eml(), 30);
    assert_eq!(
        fight.undo(4).roll(Initiative, CS).attack().dodge().eml(),
        60
    );
    fight
        .undo(4)
        .roll(Initiative, MF)
        .attack()
        .asks("Bob defends");
    assert_eq!(
        fight.undo(3).roll(Initiative, CF).attack().open_test().1,
        Attack,
        "he cannot defend"
    );
}

#[test]
fn luck_is_a_second_roll_within_the_first() {
    assert!(
        Fight::ann_against_bob()
            .refusal("check ann luck")
            .contains("option luck-rolls on")
    );
    Fight::with("luck-rolls on")
        .rule("check ann luck")
        .roll(Luck, 40)
        .roll(Luck, 40)
        .logs("Ann is lucky")
        .undo(1)
        .roll(Luck, 41)
        .logs("Ann is unlucky");
}

#[test]
fn darkness_by_the_flat_rule_and_by_the_worked_example() {
    for (rule, sword, bow) in [("flat", 8, 15), ("eyesight", 10, 20)] {
        let mut fight = Fight::with(&format!("light {rule}"));
        let light = if rule == "flat" {
            "condition light night"
        } else {
            "condition light moonless"
        };
        assert_eq!(
            fight
                .rule("edit ann eye 15")
                .attack()
                .dodge()
                .rule(light)
                .eml(),
            70 - sword
        );
        let by_day = fight.undo(4).rules(ARCHER).shoot().eml();
        assert_eq!(fight.rule(light).eml(), by_day - bow);
        assert_eq!(fight.rule("condition ann light lit").eml(), by_day);
    }
}

#[test]
fn wind_rain_fog_heat_and_cold() {
    let mut fight = Fight::with("weather on");
    assert_eq!(
        fight
            .rule("condition wind 3")
            .rule("condition rain heavy")
            .attack()
            .dodge()
            .eml(),
        70 - 10 - 5
    );
    let calm = fight.undo(5).rules(ARCHER).act("shoot 40").eml();
    assert_eq!(fight.rule("condition fog thick").eml(), (calm - 50).max(5));
    let rate = |fight: &Fight| fight.tracker.game().now().fatigue_rate(fight.who("Ann").id);
    assert_eq!(rate(fight.rule("edit ann pack 30")), 4);
    assert_eq!(rate(fight.rule("condition air hot")), 6);
    let bites = fight
        .rule("condition air freezing")
        .rule("check bob cold")
        .wounds("Bob")
        .concat();
    assert!(
        ["nose", "left hand", "right hand"]
            .iter()
            .all(|place| bites.contains(place)),
        "{bites}"
    );
}

#[test]
fn drink_lost_sleep_hunger_and_disease() {
    // Bob's resistance is the average of 12 and 15; half of 14 is free.
    for (option, line, penalty) in [
        ("alcohol", "condition bob drink 16", 9),
        ("lost-sleep", "condition bob sleep 3", 8),
        ("lost-sleep", "condition bob sleep 4", 10),
        ("lost-sleep", "condition bob sleep 6", 15),
        ("hunger", "condition hunger hungry", 5),
        ("disease-penalties", "disease bob ague H2", 25),
    ] {
        let mut fight = Fight::with(&format!("{option} on"));
        assert_eq!(
            fight.rule(line).rule("test bob axes").eml(),
            60 - penalty,
            "{option}"
        );
        assert_eq!(
            fight.roll(Test, MS).rule("test bob condition").eml(),
            60,
            "{option}"
        );
    }
}

#[test]
fn headgear_and_gauntlets_follow_the_worked_examples() {
    let mut fight = Fight::with("headgear on, armour-values on");
    for (name, layers) in [("plate", 1), ("mail", 2), ("quilt", 1), ("cloth", 1)] {
        let hands = if name == "plate" { "" } else { " hand" };
        fight.rule(&format!(
            "edit ann armour {name} gear: material {name}, layers {layers}, covers skull{hands}"
        ));
    }
    assert_eq!(fight.rule("test ann hearing").eml(), 5 * (11 - 5));
    assert_eq!(
        fight.roll(Test, MS).rule("test ann touch").eml(),
        5 * (11 - 8)
    );
    assert_eq!(
        fight
            .roll(Test, MS)
            .rule("edit bob armour Plate Great Helm")
            .rule("test bob axes")
            .eml(),
        55
    );
}

#[test]
fn two_gambesons_are_ten_less() {
    assert_eq!(
        Fight::with("layer-limits on")
            .rule("edit bob armour Quilt Gambeson")
            .rule("test bob axes")
            .eml(),
        50
    );
}

#[test]
fn a_reaction_that_is_called_for_holds_for_the_next_turn() {
    let mut fight = Fight::with("reaction-rolls on");
    let whole = fight.act("other").attack().dodge().eml();
    fight
        .undo(4)
        .rule("check bob reaction")
        .roll(Initiative, MS)
        .act("other")
        .attack()
        .dodge();
    assert_eq!(fight.eml(), (whole + 1) / 2);
}

#[test]
fn a_grappling_hook_follows_the_worked_example() {
    for (level, feet) in [("cs", 114), ("ms", 86), ("mf", 57)] {
        let mut fight = Fight::ann_against_bob();
        assert_eq!(
            fight
                .rule("edit ann Throwing 57")
                .rule("check ann hook")
                .eml(),
            5
        );
        fight.roll(Attack, level).logs(&format!("hook {feet} feet"));
    }
}

#[test]
fn a_lost_eye_costs_five_in_melee() {
    let eml = |options| {
        Fight::with(options)
            .rule("wound ann eye point 20")
            .attack()
            .dodge()
            .eml()
    };
    assert_eq!(eml("lunges on") - eml("light flat"), 5);
}

#[test]
fn heat_makes_too_many_layers_half_as_bad_again() {
    let mut fight = Fight::with("layer-limits on, weather on");
    assert_eq!(
        fight
            .rule("edit bob armour Quilt Gambeson")
            .rule("condition air hot")
            .rule("test bob axes")
            .eml(),
        60 - 15
    );
}

#[test]
fn a_torch_goes_out_and_its_bearer_is_in_the_fields_dark_again() {
    let mut fight = Fight::with("light flat");
    assert_eq!(
        fight
            .rule("condition light moonless")
            .rule("condition ann light lit")
            .attack()
            .dodge()
            .eml(),
        70
    );
    assert_eq!(
        fight.shown("condition"),
        "The field: light moonless\nAnn: light lit"
    );
    assert!(
        fight
            .rule("condition ann light field")
            .prompt()
            .contains("darkness")
    );
}
