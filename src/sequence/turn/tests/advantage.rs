//! Tactical advantages (Combat 3).

use crate::{
    encounter::{
        RollKind::{Attack, Defence, Fumble, Stumble},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

#[test]
fn a_fumble_drops_the_weapon_and_gives_the_foe_an_advantage() {
    let mut fight = Fight::ann_against_bob();
    // CF against a block's MS is AF. The fumble roll is 5 × DEX 12.
    assert_eq!(
        fight
            .attack()
            .block()
            .roll(Attack, CF)
            .roll(Defence, MS)
            .open_test(),
        ("Ann", Fumble, 60)
    );
    fight
        .roll(Fumble, 61)
        .asks("Bob, with a tactical advantage")
        .logs("Ann fumbles (61 against 60) and drops the broadsword.");
    fight.logs("Bob has a tactical advantage from Ann's failed fumble roll.");
    // Having used it, he still has his own turn; and hers starts with picking the sword up.
    fight
        .pass()
        .asks("Bob: ")
        .pass()
        .asks("Ann: attack, grapple, press, disengage, [grope]")
        .accept(Topic::Action)
        .accept(Topic::Grope)
        .logs("Ann picks up the broadsword.");
}

#[test]
fn simultaneous_advantages_cancel() {
    let mut fight = Fight::ann_against_bob();
    // CF against a dodge's CF is BS.
    assert_eq!(
        fight
            .attack()
            .dodge()
            .roll(Attack, CF)
            .roll(Defence, CF)
            .open_test(),
        ("Ann", Stumble, 50)
    );
    assert_eq!(fight.roll(Stumble, MF).open_test(), ("Bob", Stumble, 40));
    fight
        .roll(Stumble, MF)
        .logs("tactical advantages cancel")
        .asks("Bob: attack, shoot, [rise]");
    assert_eq!(
        (fight.states("ann"), fight.states("bob")),
        ("prone".into(), "prone".into())
    );
}

#[test]
fn only_one_advantage_is_used_in_a_turn() {
    let mut fight = Fight::ann_against_bob();
    // MF against a dodge's CS is DTA, both times.
    fight
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS)
        .asks("Bob, with a tactical advantage")
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS);
    fight
        .logs("Ann would have a tactical advantage, but this turn has had its one.")
        .asks("Bob: ");
}

#[test]
fn an_advantage_can_be_declined() {
    Fight::ann_against_bob()
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS)
        .decline()
        .logs("Bob lets it go.")
        .asks("Bob: [attack]");
}

#[test]
fn advantages_can_be_dropped_or_unlimited() {
    Fight::under("tactical-advantages off")
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS)
        .asks("Bob: ");
    Fight::under("tactical-advantages unlimited")
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS)
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CS)
        .asks("Ann, with a tactical advantage");
}
