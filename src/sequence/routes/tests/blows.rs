//! What a blow or a hold does to where people stand (Combat 6-8, 18, 22-24).

use crate::{
    encounter::{
        About, Event,
        RollKind::{self, *},
        Slot, State, Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
    map::{Direction, tests::hex},
    words::Word,
};

#[test]
fn an_attacker_takes_one_step_and_strikes() {
    let mut fight = Fight::in_the_open("0505", "0507");
    fight.attack().dodge();
    assert_eq!(
        (fight.at("ann"), fight.open_test().1),
        ("0506".into(), Attack)
    );
}

#[test]
fn the_engaged_cannot_go_for_a_foe_who_is_further_than_a_step() {
    let mut fight = Fight::in_the_open("0505", "0506");
    fight.rules("add peasant to Blue|place peasant 0501");
    assert!(fight.refusal("attack peasant").contains("Ann is engaged"));
}

#[test]
fn a_pike_strikes_from_exactly_two_hexes_and_needs_sight() {
    let mut fight = Fight::in_the_open("0501", "0507");
    fight
        .rules("edit ann weapon Pike X|stow ann roundshield|wield ann pike")
        .attack();
    assert_eq!(fight.at("ann"), "0505");
    fight.rules("turn ann|place bob 0508").attack().dodge();
    assert_eq!(fight.range("ann", "bob"), Some(2));

    let mut fight = Fight::in_the_open("0505", "0507");
    fight.rules("edit ann weapon Pike X|stow ann roundshield|wield ann pike|room 0505 0505|terrain 0505-0506 window").attack().dodge();
    assert_eq!(fight.at("ann"), "0505");
    fight.undo(3).rule("terrain 0505-0506 wall");
    assert!(fight.refusal("attack").contains("bars the way"));
}

#[test]
fn a_knockback_is_straight_away_or_else_clockwise_of_that() {
    for (solid, end) in [
        ("0101", "0507"),
        ("0507", "0406"),
        ("0507 0406", "0606"),
        ("0507 0406 0606", "0506"),
    ] {
        let mut fight = Fight::in_the_open("0505", "0506");
        fight
            .rules(&format!("option knockback on|terrain {solid} solid"))
            .attack_with("blunt")
            .ignore();
        fight.roll(Attack, MS).land_on("thorax").total_impact(12);
        while fight.game().question().key.roll_kind().is_some() {
            fight.enter("cs");
        }
        assert_eq!(fight.at("bob"), end, "{solid}");
    }
}

#[test]
fn a_hold_is_in_the_defenders_hex_and_afterwards_the_attacker_has_her_own_again() {
    let mut fight = Fight::in_the_open("0505", "0506");
    fight
        .rules("stow ann broadsword|stow ann roundshield")
        .act("grapple")
        .accept(Topic::Grab)
        .dodge();
    fight.roll(Attack, CS).roll(Defence, CF);
    assert_eq!([fight.at("ann"), fight.at("bob")], ["0506", "0506"]);
    fight.rule("hold ann bob none");
    assert_eq!([fight.at("ann"), fight.at("bob")], ["0505", "0506"]);
}

#[test]
fn a_friend_on_one_side_and_a_wall_on_the_other_crowd_a_fighter() {
    let mut fight = Fight::in_the_open("0505", "0506");
    fight.rules("terrain 0405 solid|add peasant to Red|place peasant 0605");
    assert!(fight.who("ann").is(State::Crowded) && !fight.who("bob").is(State::Crowded));
    fight.rule("set peasant prone");
    assert_eq!(fight.states("ann"), "");
}

#[test]
fn a_dropped_weapon_lands_by_a_d10_and_is_picked_up_only_from_beside_it() {
    let mut fight = Fight::in_the_open("0505", "4001");
    fight.rule("drop ann broadsword");
    let roll = fight
        .game()
        .events(fight.game().turn_count() - 1)
        .iter()
        .find_map(|event| match event.fact() {
            Event::Rolled(roll) if roll.key.roll_kind() == Some(RollKind::Dropped) => roll.total,
            _ => None,
        });
    let direction = Direction::ALL.get(roll.unwrap() as usize - 1);
    assert_eq!(
        fight.who("ann").lying_at(Slot(0)),
        direction.map_or(Some(hex("0505")), |&direction| hex("0505").step(direction))
    );
    fight.rule("fix dropped 2");
    assert_eq!(fight.who("ann").lying_at(Slot(0)), Some(hex("0604")));
    fight.rule("place ann 0506").act("grope");
    assert!(!fight.prompt().contains("Pick up"));
    fight.rule("place ann 0505");
    assert!(fight.prompt().contains("Pick up"));
}

#[test]
fn a_missile_meets_a_foe_in_the_last_hex_before_the_zone() {
    let mut fight = Fight::in_the_open("0501", "4001");
    fight
        .rules("add archer to Blue|place archer 0506|set archer loaded|dice archer ask")
        .attack_with("archer");
    assert_eq!(fight.at("ann"), "0504");
    fight.choose(Topic::Loose, "yes").roll(Attack, MF);
    while fight.game().question().key.about != About::Choice(Topic::Action) {
        fight.enter("");
    }
    assert_eq!(fight.path("ann"), "0501 0502 0503 0504 0505");
}

#[test]
fn an_engage_crosses_heavy_ground_where_the_way_round_is_too_long() {
    // A running engage is 11 steps. Straight on is 10, and round the tables is 12.
    let mut fight = Fight::in_the_open("1005", "1016");
    fight.rule("terrain 0908 to 1110 heavy").act("engage bob");
    for _ in 0..3 {
        if fight.game().question().key.roll_kind() == Some(Stumble) {
            fight.roll(Stumble, MS);
        }
    }
    assert!(fight.is_engaged("ann"));
}

#[test]
fn a_long_weapon_is_brought_to_bear_across_ground_that_cannot_be_walked() {
    // From 1001 it is 12 steps, which is too far to engage, so it is a free move at a run.
    for (start, order) in [
        ("1010", "attack bob"),
        ("1010", "engage bob"),
        ("1001", "attack bob"),
    ] {
        let mut fight = Fight::in_the_open(start, "1015");
        fight
            .rules("edit ann weapon Pike|wield ann pike|terrain 0114 to 4014 deep")
            .act(order);
        assert_eq!(fight.at("ann"), "1013", "{order} from {start}");
    }
}

#[test]
fn a_friend_who_blocks_a_missile_is_told_of_in_both_logs() {
    let mut fight = Fight::in_the_open("0505", "0506");
    fight
        .rules(
            "add archer to Blue|place archer 0515|set archer loaded|dice archer ask|place bob 4001",
        )
        .rules("add Man-at-arms to Red|place man 0504|dice man ask|turn archer")
        .shoot_with("ann")
        .roll(Attack, CS)
        .choose(Topic::Intercept, "man-at-arms blocks with round")
        .roll(Block, MS)
        .logs("Man-at-arms steps in for Ann");
    let passages = crate::report::Excerpt::default().passages(fight.game());
    let rows = passages
        .iter()
        .flat_map(|passage| crate::report::rows(fight.game(), passage));
    let results: Vec<String> = rows
        .flat_map(|row| row.results)
        .map(|effect| effect.text)
        .collect();
    assert_eq!(results, ["blocks it"]);
}
