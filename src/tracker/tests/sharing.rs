//! Closing several fights that share a character.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::closing::two_fights_after;
use crate::{
    encounter::{RollKind::Healing, Topic},
    fixture::{Fight, MF, MS, SavedFight},
    rules::Attribute::{Agility, Dexterity},
};

#[test]
fn two_fights_that_share_a_character_both_count() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob thorax edge 8 H5")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    let first = fight.next_fight();
    // Both deal the very same wound and fatigue, and each heals some of the old wound.
    let wound_and_close = |fight: &mut SavedFight, left| {
        fight
            .rule("wound bob hip edge 6")
            .rule("fatigue bob 4")
            .rule(&format!("wound bob 1 {left}"))
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes");
    };
    wound_and_close(&mut fight, 7);
    let second = std::mem::replace(&mut fight.tracker, first);
    wound_and_close(&mut fight, 5);
    assert_eq!(
        (
            fight.kept_wounds("Bob"),
            fight.kept("Bob").unwrap().health.fatigue
        ),
        (vec![4, 6, 6], 8)
    );
    assert_eq!(fight.shown("close"), "Nothing in the roster would change.");

    fight.tracker = second;
    fight.undo(1);
    assert_eq!(
        (
            fight.kept_wounds("Bob"),
            fight.kept("Bob").unwrap().health.fatigue
        ),
        (vec![5, 6], 4)
    );
}

#[test]
fn two_fights_share_one_treatment_one_impairment_and_the_worse_fever() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob left forearm point 1 MI")
        .rule("wound bob hip edge 9")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    let first = fight.next_fight();
    fight
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("wound bob 2 H6")
        .rule("disease bob fever H5")
        .rule("bonus bob 1")
        .roll(Healing, MS)
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = first;
    fight
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("wait 1 day")
        .roll(Healing, MS)
        .roll(Healing, MF)
        .rule("disease bob fever H1")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let bob = fight.kept("Bob").unwrap();
    assert_eq!(bob.score(Dexterity).get(), 10);
    assert_eq!(
        crate::report::wound(&bob.health.wounds[0]),
        "Minor cut, right hip, 9 IP, H6"
    );
    assert_eq!(bob.health.ailments[0].rate.get(), 1);
}

#[test]
fn undoing_and_redoing_an_old_closing_changes_nothing() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob left forearm point 1 MI")
        .rule("bloodloss bob 5")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let first = fight.next_fight();
    fight
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("bonus bob 1")
        .roll(Healing, MS)
        .rule("bloodloss bob 2")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let healed = fight.kept("Bob").unwrap();
    assert_eq!(
        (healed.score(Dexterity).get(), healed.health.wounds.len()),
        (10, 0)
    );

    fight.tracker = first;
    assert_eq!(fight.undo(1).redo(1).kept("Bob").unwrap(), healed);
    // Healed here too, it is still one wound with one impairment.
    fight
        .undo(1)
        .choose(Topic::Closing, "no")
        .rule("bonus bob 1")
        .roll(Healing, MS)
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(fight.kept("Bob").unwrap().score(Dexterity).get(), 10);
}

#[test]
fn undoing_a_closing_leaves_all_that_another_fight_wrote() {
    let (mut fight, other) = two_fights_after("bloodloss bob 6");
    fight
        .rule("end")
        .rule("disease bob pox H2")
        .rule("bloodloss bob 0")
        .rule("kill bob")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let alone = fight.kept("Bob").unwrap();
    fight.tracker = other;
    fight
        .rule("end")
        .rule("disease bob pox H4")
        .rule("bloodloss bob 0")
        .rule("kill bob")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .undo(1);
    assert!(alone.health.dead);
    assert_eq!(fight.kept("Bob").unwrap(), alone);
}

#[test]
fn a_wound_is_not_doubled_by_a_fight_that_began_with_it() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob hip blunt 3")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let mut first = fight.next_fight();
    std::mem::swap(&mut fight.tracker, &mut first);
    assert_eq!(fight.undo(1).kept("Bob"), None);
    std::mem::swap(&mut fight.tracker, &mut first);
    assert_eq!(
        fight
            .rule("wound bob neck blunt 2")
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [2]
    );
    fight.tracker = first;
    assert_eq!(fight.redo(1).kept_wounds("Bob"), [3, 2]);
}

#[test]
fn healing_in_one_fight_is_set_against_what_another_did() {
    let left = |one: &str, other: &str| {
        let (mut fight, tracker) = two_fights_after("wound bob hip edge 4");
        fight
            .rule(one)
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes");
        fight.tracker = tracker;
        fight
            .rule(other)
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob")
    };
    assert_eq!(left("wound bob 1 10", "heal bob 1"), [6]);
    assert_eq!(left("heal bob 1", "wound bob 1 10"), [6]);
    assert_eq!(
        left("wound bob 1 1", "wound bob 1 1"),
        [1],
        "the last point takes a roll"
    );
    assert_eq!(left("heal bob 1", "wound bob 1 1"), [0; 0]);
}

#[test]
fn losses_that_no_wound_caused_both_count() {
    let (mut fight, other) = two_fights_after("wound bob left thigh blunt 2");
    fight
        .rule("heal bob 1")
        .rule("edit bob agl 9")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = other;
    fight
        .rule("heal bob 1")
        .rule("edit bob agl 8")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(fight.kept("Bob").unwrap().score(Agility).get(), 11 - 2 - 3);
}

#[test]
fn a_new_wound_is_not_taken_for_an_old_one_in_the_same_place() {
    let (mut fight, other) = two_fights_after("wound bob left hand edge 18");
    fight
        .rule("heal bob 1")
        .rule("wound bob left hand edge 20")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = other;
    assert_eq!(
        fight
            .rule("heal bob 1")
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [20]
    );
}

#[test]
fn a_hand_that_two_fights_take_off_leaves_one_stump() {
    let (mut fight, other) = two_fights_after("wound bob left hand edge 8");
    let amputation = "end|amputate bob 1|close|yes";
    fight.script(amputation);
    fight.tracker = other;
    let wounds = fight
        .script(amputation)
        .kept("Bob")
        .unwrap()
        .health
        .wounds
        .clone();
    assert_eq!(wounds.iter().filter(|wound| wound.severed).count(), 1);
}

#[test]
fn in_any_order_of_fights_a_closing_can_be_repeated_undone_and_redone() {
    const DEEDS: [&str; 8] = [
        "wound bob hip edge 8",
        "wound bob left forearm point 3 MI",
        "heal bob all",
        "wait 5 days",
        "bloodloss bob 2",
        "edit bob ammunition 7; Axes 64",
        "keep bob replace",
        "roster bob str 14",
    ];
    for seed in 0..6 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let (mut fight, other) = two_fights_after("wound bob hip edge 8 H5");
        let mut others = vec![other];
        for step in 0..12 {
            match chance.random_range(0..others.len() + 1) {
                at if at < others.len() => std::mem::swap(&mut fight.tracker, &mut others[at]),
                _ => others.push(fight.next_fight()),
            }
            let deed = DEEDS[chance.random_range(..DEEDS.len())];
            let found = fight.kept("Bob");
            if fight.tracker.game().now().is_closed() {
                assert_eq!(
                    fight.undo(1).redo(1).kept("Bob"),
                    found,
                    "seed {seed}, step {step}"
                );
            } else {
                fight.rule("dice all auto").rule("end");
            }
            // There may be nothing to heal.
            let _ = fight.tracker.enter(deed, &mut fight.data);
            fight.rule("close").choose(Topic::Closing, "yes");
            assert_eq!(
                fight.shown("close"),
                "Nothing in the roster would change.",
                "seed {seed}, step {step}"
            );
            fight.choose(Topic::Closing, "yes");
        }
    }
}
