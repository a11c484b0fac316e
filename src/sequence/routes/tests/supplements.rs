//! The supplements' moves on a map.

use crate::{
    encounter::{RollKind::*, Topic},
    fixture::{Fight, MF},
    game::Moment,
};

/// Each hex in which a turn has left Ann.
fn halts(fight: &Fight, end: &str) -> Vec<String> {
    let mut halts = Vec::new();
    for turn in 0..fight.game().turn_count() {
        let after = fight.game().fight_at(Moment {
            turn,
            events: usize::MAX,
        });
        halts.extend(after.hex_of(fight.who("ann").id).map(|hex| hex.to_string()));
    }
    halts.dedup();
    assert_eq!(halts.last().map(String::as_str), Some(end));
    halts
}

fn into_round_two(sequencing: &str) -> Fight {
    let mut fight = Fight::in_the_open("0101", "4001");
    fight
        .option(&format!("sequencing {sequencing}"))
        .rules("dice all auto|player bob no|orders bob hold");
    while fight.now().round < 2 || !fight.prompt().starts_with("Ann") {
        fight.enter(if fight.prompt().contains("rest") {
            "rest"
        } else {
            ""
        });
    }
    fight
}

#[test]
fn phases_split_one_path_in_thirds() {
    let mut fight = into_round_two("phases");
    fight.act("move 0112");
    while fight.now().round < 3 {
        fight.enter("");
    }
    // 11 hexes are 5, 3 and 3.
    assert_eq!(halts(&fight, "0112"), ["0101", "0106", "0109", "0112"]);
    assert_eq!(fight.path("ann").split(' ').count(), 12);
}

#[test]
fn counts_split_it_finer() {
    let mut fight = into_round_two("counts");
    fight.act("move 0112");
    while fight.now().round < 3 {
        fight.enter("");
    }
    // Initiative 70 has seven counts.
    assert_eq!(halts(&fight, "0112").len(), 1 + 7);
}

#[test]
fn running_past_crosses_the_zone() {
    let mut fight = Fight::in_the_open("0501", "0506");
    fight.option("running-past on").act("manoeuvre");
    assert_eq!(fight.at("ann"), "0505");
    fight.decline();
    assert_eq!(fight.range("ann", "bob"), Some(2));
    assert!(fight.at("ann")[2..] >= *"07", "{}", fight.path("ann"));
}

#[test]
fn a_retreat_needs_a_hex_outside_all_zones() {
    let mut fight = Fight::in_the_open("0505", "0506");
    fight
        .option("giving-ground retreat")
        .attack()
        .defend("retreat")
        .roll(Attack, MF)
        .roll(Defence, MF);
    assert_eq!(fight.at("bob"), "0507");
    fight.undo(3).rule("room 0505 0506");
    assert!(fight.refusal("retreat").contains("no room"));
}

#[test]
fn taking_cover_needs_some_within_two_hexes_and_goes_there() {
    let mut fight = Fight::in_the_open("0510", "4001");
    fight
        .rules(
            "option take-cover on|add archer to Blue|place archer 0501|dice archer ask|turn archer",
        )
        .shoot_with("ann");
    assert_eq!(fight.open_test().1, Attack);
    fight
        .undo(2)
        .rule("terrain 0609 solid")
        .shoot_with("ann")
        .choose(Topic::Cover, "100");
    assert!(
        !fight
            .now()
            .sees(fight.who("archer").id, fight.who("ann").id)
    );
}
