//! The worked cases, each from the start of the fight at the inn.

use crate::{
    encounter::{Cover, State, Topic},
    fixture::Fight,
    map::Barrier,
};

fn cover(fight: &Fight, shooter: &str, target: &str) -> Option<(u16, i8)> {
    fight.range(shooter, target).zip(
        fight
            .now()
            .cover_between(fight.who(shooter).id, fight.who(target).id),
    )
}

#[test]
fn a_room_is_walled_in_and_a_count_fills_the_nearest_hexes() {
    let fight = Fight::at_the_inn();
    let barriers = fight.now().map().unwrap().barriers();
    assert_eq!(barriers.len(), 42);
    assert_eq!(
        barriers
            .iter()
            .filter(|(_, barrier)| *barrier == Barrier::Wall)
            .count(),
        40
    );
    assert_eq!(
        [fight.at("brigand 1"), fight.at("brigand 2")],
        ["1305", "1204"]
    );
}

#[test]
fn an_attack_from_afar_is_a_free_move_that_opens_the_door_and_halts_in_a_reaction_zone() {
    let mut fight = Fight::at_the_inn();
    fight.attack_with("brigand 2");
    assert_eq!(
        fight.path("corwen"),
        "0303 0402 0503 0603 0704 0705 0805 0905"
    );
    assert_eq!(
        fight
            .now()
            .map()
            .unwrap()
            .barrier("0705-0805".parse().unwrap()),
        Barrier::OpenDoor
    );
    assert!(!fight.is_engaged("corwen"));
    assert_eq!(fight.who("corwen").fatigue, 0);
}

#[test]
fn through_an_open_door_he_runs_to_engage_and_from_nearer_he_walks() {
    let mut fight = Fight::at_the_inn();
    fight.rule("door 0705 open").attack_with("brigand 2");
    assert_eq!(
        fight.path("corwen"),
        "0303 0402 0503 0603 0704 0705 0805 0905 1004 1104"
    );
    assert!(fight.is_engaged("corwen"));
    assert_eq!(fight.who("corwen").fatigue, 4);

    fight
        .undo(2)
        .rule("place corwen 0605")
        .attack_with("brigand 2");
    assert_eq!(fight.path("corwen"), "0605 0705 0805 0905 1004 1104");
    assert_eq!(fight.who("corwen").fatigue, 0);
}

#[test]
fn a_locked_door_is_named_and_can_be_forced() {
    let mut fight = Fight::at_the_inn();
    fight.rule("door 0705 lock");
    for line in ["attack brigand 2", "move 0905", "move archer"] {
        assert!(
            fight
                .refusal(line)
                .starts_with("a locked door at 0705-0805 bars the way"),
            "{line}"
        );
    }
    fight
        .enter("force move 1107")
        .logs("may do what the rules would not allow");
    assert_eq!(fight.at("corwen"), "1107");
}

#[test]
fn a_window_covers_only_the_one_who_is_at_it() {
    let fight = Fight::at_the_inn();
    assert_eq!(cover(&fight, "hesta", "brigand 1"), Some((6, 0)));
    assert_eq!(cover(&fight, "brigand 1", "hesta"), Some((6, 13)));
    assert_eq!(
        ["archer", "brigand 1", "brigand 2"].map(|foe| cover(&fight, "corwen", foe)),
        [Some((10, 13)), None, None]
    );
}

#[test]
fn nobody_engages_through_a_window_or_a_shut_door_and_a_doorway_is_close() {
    let mut fight = Fight::at_the_inn();
    fight.rule("place brigand 1 0803");
    assert!(!fight.is_engaged("hesta"));
    fight.rules("place brigand 1 0805|place corwen 0705");
    assert!(!fight.is_engaged("corwen"));
    fight.rule("door 0705 open");
    assert!(fight.is_engaged("corwen"));
    assert!(fight.who("corwen").is(State::Close) && fight.who("brigand 1").is(State::Close));

    // The GM's word holds until he moves.
    fight.rules("unset corwen close|note Still open");
    assert!(!fight.who("corwen").is(State::Close));
    fight.rules("place corwen 0605|place corwen 0705");
    assert!(fight.who("corwen").is(State::Close));
}

#[test]
fn a_door_opened_on_a_foe_ends_the_move_and_a_grope_shuts_it() {
    let mut fight = Fight::at_the_inn();
    fight
        .rules("place brigand 1 0805|place corwen 0705")
        .attack_with("brigand 1");
    assert_eq!(fight.at("corwen"), "0705");
    assert!(fight.is_engaged("corwen"));
    fight.rule("turn corwen").act("grope shut the door");
    assert!(!fight.is_engaged("corwen"));
}

#[test]
fn the_target_is_remembered_so_enter_goes_on() {
    let mut fight = Fight::at_the_inn();
    fight
        .attack_with("archer")
        .rule("turn corwen")
        .act("attack")
        .asks("Attack [Archer");
}

#[test]
fn a_shot_takes_range_and_cover_from_the_map_unless_the_gm_says_otherwise() {
    let mut fight = Fight::at_the_inn();
    fight.rule("turn archer").act("shoot");
    let shot = |fight: &Fight| {
        fight
            .who("archer")
            .habits
            .shot
            .map(|shot| (shot.hexes, shot.cover))
    };
    fight.choose(Topic::Shot, "hesta");
    assert_eq!(shot(&fight), Some((6, Cover::Rows(13))));
    fight
        .undo(1)
        .choose(Topic::Shot, "hesta range 9 cover none");
    assert_eq!(shot(&fight), Some((9, Cover::None)));
    assert_eq!(fight.range("archer", "hesta"), Some(6));
    fight.undo(1).rule("place corwen 0206");
    assert!(fight.refusal("corwen").contains("no line of sight"));
}

#[test]
fn a_beast_opens_no_door_and_rests() {
    let mut fight = Fight::at_the_inn();
    fight.rules("add wolf to Outlaws|turn wolf");
    assert!(fight.prompt().contains("[rest]"), "{}", fight.prompt());
    assert!(
        fight
            .refusal("attack corwen")
            .starts_with("a shut door at 0705-0805")
    );
}

#[test]
fn those_behind_queue_at_a_doorway() {
    let mut fight = Fight::at_the_inn();
    fight
        .rules("door 0705 open|place corwen 0705|place brigand 1 0805|turn brigand 2")
        .attack();
    assert_eq!(fight.range("brigand 2", "corwen"), Some(2));
    fight
        .rule("turn brigand 2")
        .attack()
        .logs("Brigand 2 waits for a way through to Corwen");
}

#[test]
fn an_archer_with_no_shot_goes_to_find_one() {
    let mut fight = Fight::at_the_inn();
    fight.rules("kill corwen|place archer 0907|turn archer");
    assert_eq!(cover(&fight, "archer", "hesta"), None);
    fight.rule("set archer loaded").rule("auto");
    assert!(cover(&fight, "archer", "hesta").is_some());
}

#[test]
fn a_locked_or_secret_door_does_not_swing_with_a_plain_one() {
    for order in ["move 0805", "grope open"] {
        let mut fight = Fight::at_the_inn();
        fight
            .rules("terrain 0705-0804 secret door|terrain 0704-0804 locked door|place corwen 0705")
            .act(order);
        let map = fight.now().fight.map().unwrap();
        assert_eq!(
            ["0705-0805", "0705-0804", "0704-0804"].map(|edge| map.barrier(edge.parse().unwrap())),
            [Barrier::OpenDoor, Barrier::SecretDoor, Barrier::LockedDoor]
        );
    }
}

#[test]
fn a_shot_takes_cover_0_for_none() {
    let mut fight = Fight::at_the_inn();
    fight.rule("turn archer").shoot_with("hesta cover 0");
    assert_eq!(
        fight.who("archer").habits.shot.map(|shot| shot.cover),
        Some(Cover::None)
    );
}
