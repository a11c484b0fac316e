//! Steeds on the map (Combat 16-17).

use crate::{
    encounter::{RollKind::*, Topic},
    fixture::{Fight, MF, MS},
    map::Hex,
};

/// Ann's horse has Mobility 80: it walks 16 hexes, canters 16 to 32 and gallops 32 to 48.
fn riding(place: &str, bob: &str) -> Fight {
    let mut fight = Fight::in_the_open("4030", bob);
    fight.rules("add warhorse to Red|edit ann weight 100|edit warhorse Mobility 80|seat ann warhorse|dice warhorse ask");
    fight.rule(&format!("place ann {place}"));
    fight
}

/// The steps at which the last move turned, and by no more than 60 degrees.
fn turns(fight: &Fight) -> Vec<usize> {
    let path: Vec<Hex> = fight
        .path("ann")
        .split(' ')
        .map(|name| name.parse().unwrap())
        .collect();
    let headings: Vec<_> = path
        .windows(2)
        .map(|step| step[0].direction_to(step[1]))
        .collect();
    let turns = (1..headings.len()).filter(|&at| headings[at] != headings[at - 1]);
    turns
        .inspect(|&at| {
            assert!(
                [-1, 1]
                    .iter()
                    .any(|&sixths| headings[at - 1].turned(sixths) == headings[at])
            )
        })
        .collect()
}

#[test]
fn a_steed_fills_the_hex_behind_it_and_engages_from_both() {
    let mut fight = riding("0505 n", "0507");
    assert_eq!([fight.at("ann"), fight.at("warhorse")], ["0505", "0505"]);
    assert!(fight.is_engaged("bob"));
    assert!(fight.refusal("place bob 0506").contains("at 0506 already"));
    fight.rule("place ann 0505 s");
    assert!(!fight.is_engaged("bob"));
}

#[test]
fn a_canter_must_cover_a_whole_walk() {
    let mut fight = riding("0502 s", "4001");
    assert!(fight.refusal("ride 0517 canter").contains("least distance"));
    fight.act("ride 0518 canter");
    assert_eq!(fight.at("ann"), "0518");
    assert!(fight.who("warhorse").fatigue > 0 && fight.who("ann").fatigue == 0);
}

#[test]
fn a_canter_turns_once_in_three_hexes_and_a_gallop_once_in_six() {
    for (order, least) in [("ride 2204 canter", 3), ("ride 3904 gallop", 6)] {
        let mut fight = riding("0504 s", "0130");
        fight.act(order);
        let turns = turns(&fight);
        assert!(
            !turns.is_empty() && turns.windows(2).all(|pair| pair[1] - pair[0] >= least),
            "{order}: {}",
            fight.path("ann")
        );
    }
}

#[test]
fn a_charge_strikes_in_passing_rides_through_and_runs_out_its_distance() {
    let mut fight = riding("0502 s", "0508");
    fight.act("ride bob canter");
    assert_eq!(fight.at("ann"), "0507");
    fight
        .choose(Topic::Pass, "nobody")
        .choose(Topic::Opening, "no");
    assert_eq!(fight.at("ann"), "0518");
    assert!(fight.path("ann").contains("0508"));
}

#[test]
fn no_horse_goes_in_among_spears_or_stops_on_a_man() {
    let mut fight = riding("0102 s", "0108");
    fight
        .rule("room 0101 0130")
        .act("ride 0108 walk")
        .choose(Topic::Pass, "nobody")
        .choose(Topic::Opening, "no");
    assert_eq!(fight.at("ann"), "0107");
    fight
        .undo(3)
        .rules("edit bob weapon Spear|wield bob spear")
        .act("ride 0115 walk")
        .choose(Topic::Pass, "nobody")
        .choose(Topic::Opening, "no");
    assert_eq!(fight.at("ann"), "0107");
}

#[test]
fn a_low_wall_is_a_jump_and_a_steed_that_balks_stays_before_it() {
    let mut fight = riding("0102 s", "4001");
    fight
        .rules("room 0101 0130|terrain 0105-0106 low wall")
        .act("ride 0109")
        .roll(Jump, MS);
    assert_eq!(fight.at("ann"), "0109");
    fight.undo(1).roll(Jump, MF).roll(Unhorsing, MS);
    assert_eq!(fight.at("ann"), "0105");
}

#[test]
fn a_rider_gets_down_in_the_nearest_free_hex() {
    let mut fight = riding("0505 n", "4001");
    fight.act("dismount").roll(Riding, MS);
    assert_eq!([fight.at("warhorse"), fight.at("ann")], ["0505", "0404"]);
}

#[test]
fn a_horse_will_not_meet_another_head_on() {
    let mut fight = riding("0102 s", "4001");
    fight.rules("add palfrey to Blue|edit palfrey Mobility 80|edit bob weight 100|seat bob palfrey|room 0101 0130|place bob 0128 n");
    fight
        .rule("turn bob")
        .act("ride 0112 canter")
        .rule("turn ann");
    assert!(fight.refusal("ride bob canter").contains("least distance"));
    // Once it stands, it can be ridden at.
    fight
        .rule("turn bob")
        .act("other waits")
        .rule("turn ann")
        .act("ride bob canter");
    assert_eq!(fight.at("ann"), "0111");
}

#[test]
fn a_joust_needs_sight_and_leaves_the_two_side_by_side() {
    let mut fight = Fight::example("joust");
    fight.rule("map new 30 10");
    while !fight.prompt().contains("joust") {
        fight.enter("");
    }
    fight.rule("terrain 1501 to 1510 solid");
    assert!(!fight.prompt().contains("joust"));
    fight.undo(1);
    while !fight.log().contains("lance") {
        fight.enter("");
    }
    let riders: Vec<_> = fight
        .now()
        .all()
        .filter(|each| !each.is_steed())
        .map(|each| each.id)
        .collect();
    assert!(fight.now().adjacent(riders[0], riders[1]));
}

/// Bob is mounted too, and it is Ann's turn.
fn both_riding(ann: &str, bob: &str) -> Fight {
    let mut fight = riding(ann, "4001");
    fight.rules("add palfrey to Blue|edit bob weight 100|seat bob palfrey");
    fight.rule(&format!("place bob {bob}"));
    fight
}

#[test]
fn a_riders_reaction_zone_halts_a_free_move_at_a_canter() {
    for order in ["move bob canter", "move 0524 canter via 0510", "move bob"] {
        let mut fight = both_riding("0502 s", "0525 n");
        fight.act(order);
        // Three hexes short of him.
        assert_eq!(fight.at("ann"), "0522", "{order}");
        assert!(!fight.is_engaged("ann"));
    }
}

#[test]
fn a_missile_meets_a_rider_in_the_last_hex_before_the_zone() {
    let mut fight = riding("0502 s", "4001");
    fight
        .rules("add archer to Blue|place archer 0508|set archer loaded|dice archer ask")
        .act("ride archer canter");
    assert_eq!(fight.at("ann"), "0506");
    fight.choose(Topic::Loose, "no");
    assert_eq!(fight.at("ann"), "0507");
    fight.choose(Topic::Pass, "nobody");
}

#[test]
fn a_rider_disengages_half_as_far_at_any_gait() {
    // One step, and then half of 32 or of 48.
    for (order, end) in [
        ("disengage 0530 canter", "0521"),
        ("disengage 0530 gallop", "0529"),
    ] {
        let mut fight = both_riding("0504 s", "0502 s");
        fight.act(order);
        assert_eq!(fight.at("ann"), end, "{order}");
    }
}

#[test]
fn a_steed_backs_out_of_a_zone_that_it_faces() {
    for order in ["disengage", "disengage 0511"] {
        let mut fight = both_riding("0510 n", "0509 s");
        fight.act(order);
        let tail = fight.now().tail_of(fight.who("warhorse").id);
        assert_eq!(
            (fight.at("ann"), tail),
            ("0511".into(), "0512".parse().ok())
        );
        assert!(!fight.is_engaged("ann"));
    }
}

#[test]
fn only_a_riders_reaction_zone_bars_a_riders_rest() {
    riding("0510 n", "0507").rest();
    assert!(
        both_riding("0510 n", "0507 s")
            .refusal("rest")
            .contains("too near")
    );
}

#[test]
fn a_canter_on_open_ground_goes_its_whole_distance() {
    let mut fight = riding("0502 s", "4001");
    fight
        .rules("map new 40 40|place ann 0502 s")
        .act("ride 0540 canter");
    assert_eq!(fight.at("ann"), "0534");
}
