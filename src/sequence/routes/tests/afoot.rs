//! Gaits, zones and obstacles (Combat 4-5, GlossDex 36).

use crate::{
    encounter::{RollKind::*, State, Topic},
    fixture::{Fight, MF, MS},
};

#[test]
fn a_move_goes_as_far_as_its_gait_allows_and_runs_only_to_get_further() {
    for (order, end, runs) in [
        ("0112", "0112", false),
        ("0129 walk", "0112", false),
        ("0113", "0113", true),
        ("0129", "0123", true),
    ] {
        let mut fight = Fight::in_the_open("0101", "4001");
        fight.act(&format!("move {order}"));
        assert_eq!(
            (&*fight.at("ann"), fight.who("ann").pace.speed() > 0),
            (end, runs),
            "{order}"
        );
    }
    let mut fight = Fight::in_the_open("0101", "4001");
    fight.rule("set ann prone").act("move 0129");
    assert_eq!(fight.at("ann"), "0106");
}

#[test]
fn a_move_goes_by_way_of_the_hexes_named_and_may_change_weapons() {
    let mut fight = Fight::in_the_open("0101", "4001");
    fight.act("move 0104 via 0302 draw dagger").logs("dagger");
    assert_eq!(fight.path("ann"), "0101 0201 0302 0303 0203 0104");
}

#[test]
fn a_reaction_zone_halts_a_free_move_unless_it_began_there() {
    let mut fight = Fight::in_the_open("0101", "0110");
    fight.act("move 0109");
    assert_eq!(fight.at("ann"), "0107");
    fight.rule("turn ann");
    assert!(!fight.prompt().contains("rest"));
    // It stops short of the engagement zone.
    fight.act("move 0109");
    assert_eq!(fight.at("ann"), "0108");
}

#[test]
fn to_engage_is_half_a_move() {
    // 5 hexes at a walk, and 11 at a run.
    let mut fight = Fight::in_the_open("0101", "0114");
    assert!(
        fight
            .refusal("engage bob")
            .contains("no foe is near enough")
    );
    fight.rule("place bob 0113");
    assert!(fight.refusal("engage bob walk").contains("too far"));
    fight.act("engage bob").logs("Ann runs 11 hexes");
}

#[test]
fn to_disengage_is_a_step_and_then_half_a_move() {
    let mut fight = Fight::in_the_open("0510", "0511");
    assert!(fight.refusal("move 0501").contains("engaged"));
    fight.act("disengage 0501 walk");
    assert_eq!(fight.at("ann"), "0504");
    fight.undo(1).act("disengage");
    assert_eq!(fight.at("ann"), "0509");
    fight.undo(1).rule("room 0510 0511");
    assert!(fight.refusal("disengage").contains("no room"));
}

#[test]
fn a_path_goes_round_light_ground_only_where_that_is_no_dearer() {
    let mut fight = Fight::in_the_open("0305", "4001");
    // Through costs 3, and so does round; straight north is the first direction.
    fight.rule("terrain 0304 light").act("move 0303");
    assert_eq!(fight.path("ann"), "0305 0304 0303");
    fight.undo(1).rule("terrain 0304 heavy").act("move 0303");
    assert_eq!(fight.path("ann"), "0305 0404 0403 0303");
}

#[test]
fn an_obstacle_calls_for_a_stumble_roll_and_a_fall_ends_the_move() {
    let target = |ground: &str, gait: &str| {
        let mut fight = Fight::in_the_open("0101", "4001");
        fight
            .rules(&format!("room 0101 0109|terrain {ground}"))
            .act(&format!("move 0105 {gait}"));
        (fight.at("ann") == "0103").then(|| fight.eml() + i32::from(fight.who("ann").fatigue))
    };
    // Dodge 50, less 10 for a heavy obstruction and 10 for running.
    assert_eq!(target("0103 heavy", "walk"), Some(40));
    assert_eq!(target("0102-0103 low wall", "run"), Some(30));
    assert_eq!(target("0103 light", "run"), Some(40));
    assert_eq!(target("0103 light", "walk"), None);

    let mut fight = Fight::in_the_open("0101", "4001");
    fight
        .rules("room 0101 0109|terrain 0103 heavy")
        .act("move 0105")
        .roll(Stumble, MS);
    assert_eq!(fight.path("ann"), "0101 0102 0103 0104 0105");
    fight.undo(1).roll(Stumble, MF);
    assert_eq!(
        (fight.at("ann"), fight.states("ann")),
        ("0103".into(), "prone".into())
    );
}

#[test]
fn footing_is_worse_in_poor_light() {
    let mut fight = Fight::in_the_open("0101", "4001");
    fight
        .rules("option light on|condition light night|room 0101 0109|terrain 0103 heavy")
        .act("move 0105");
    let prompt = fight.prompt();
    assert!(
        prompt.contains(" darkness") && prompt.contains("−10 obstruction"),
        "{prompt}"
    );
}

#[test]
fn one_passes_through_a_friend_but_does_not_stop_there() {
    let mut fight = Fight::in_the_open("0101", "4001");
    fight
        .rules("room 0101 0120|add peasant to Red|place peasant 0112")
        .act("move 0115 walk");
    assert_eq!(fight.at("ann"), "0111");
    fight.undo(1).act("move 0115 run");
    assert_eq!(fight.at("ann"), "0115");
}

#[test]
fn whoever_wakes_underfoot_takes_the_nearest_free_hex() {
    let mut fight = Fight::in_the_open("0505", "4001");
    fight.rules("add peasant to Red|place peasant 0506|set peasant unconscious|place ann 0506|unset peasant unconscious");
    assert_eq!([fight.at("ann"), fight.at("peasant")], ["0506", "0405"]);
}

#[test]
fn flight_is_a_run_for_the_border() {
    let mut fight = Fight::in_the_open("2015", "4001");
    fight
        .rules("edit ann Mobility 25|add peasant to Red")
        .act("flee");
    assert_eq!(fight.at("ann"), "2005");
    fight.rule("turn ann").accept(Topic::Action);
    assert!(fight.who("ann").is(State::Fled));
    assert_eq!(fight.at("ann"), "nowhere");
}

#[test]
fn only_a_neighbour_can_be_tended_and_a_burden_goes_with_the_carrier() {
    let mut fight = Fight::in_the_open("0505", "4001");
    fight.rules("add peasant to Red|edit peasant weight 60|place peasant 0507|set peasant unconscious|wound peasant thorax edge 12 bleeding 1");
    assert!(fight.refusal("stanch").contains("too far"));
    fight.rule("place peasant 0506").act("carry");
    while fight.game().question().key.roll_kind().is_some() {
        fight.enter("cs");
    }
    fight.choose(Topic::Heading, "0501");
    assert_eq!([fight.at("ann"), fight.at("peasant")], ["0501", "0501"]);
}
