//! The order of play, and what is offered on a turn (Combat 3-6).

use crate::{
    encounter::{
        RollKind::{Test, Tie},
        Topic,
    },
    fixture::{Fight, MS},
};

#[test]
fn absolute_success() {
    Fight::under("absolute-success on")
        .rule("edit ann Stealth 72")
        .rule("test ann stealth")
        .roll(Test, MS)
        .logs("absolute success 21");
}

#[test]
fn fatigue_can_be_dropped_or_weighted() {
    assert_eq!(
        Fight::under("melee-fatigue off")
            .script(&["pass"; 12].join("|"))
            .who("ann")
            .fatigue,
        0
    );
    // 4 × 3 + 6 × 2 + 1 × 3 = 27 lb over END 11.
    assert_eq!(
        Fight::under("heavy-weapons on")
            .script(&["pass"; 12].join("|"))
            .who("ann")
            .fatigue,
        2
    );
}

#[test]
fn sides_can_move_together() {
    Fight::under("turn-order sides")
        .rule("add peasant to Red")
        .pass()
        .pass()
        .rest()
        .pass()
        .asks("Peasant: ");
}

#[test]
fn surprise_can_be_ignored() {
    Fight::under("surprise off")
        .rule("surprise bob")
        .pass()
        .asks("Bob: ");
}

#[test]
fn conflicts_are_named() {
    assert!(
        Fight::under("shock-rolls off")
            .shown("options")
            .contains("Conflict: exhaustion does nothing while shock-rolls is off.")
    );
}

#[test]
fn actions_are_offered_only_when_they_apply() {
    let mut fight = Fight::ann_against_bob();
    fight.asks("Ann: [attack], shoot, press, disengage, grope, pass, other, flee, surrender?");
    assert_eq!(
        fight.refusal("rest"),
        "Ann is engaged; \"force\" overrules that"
    );
    fight
        .act("disengage")
        .asks("Bob: shoot, [engage], grope, move, rest, other, flee, surrender?");
    fight
        .rule("set bob prone")
        .asks("Bob: shoot, engage, [rise], grope, move, rest, other, surrender?");
}

#[test]
fn a_tie_is_rolled_once_and_stands() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit bob Initiative 70")
        .pass()
        .pass()
        .asks("Ann rolls 1d100 for initiative tie")
        .roll(Tie, 20)
        .roll(Tie, 80);
    assert_eq!(fight.order(), ["Bob", "Ann"]);
    fight.pass().pass().asks("Bob: ");
}

#[test]
fn a_wound_or_a_latecomer_never_reshuffles_those_who_have_acted() {
    let mut fight = Fight::ann_against_bob();
    // The knight's Initiative is 78, but Ann has had her turn and Bob is in his.
    fight
        .option("turn-order eml")
        .pass()
        .rule("fatigue ann 40")
        .rule("add knight to Blue");
    assert_eq!(fight.asks("Bob: ").order(), ["Ann", "Bob", "Knight"]);
    fight.pass().asks("Knight: ").rest();
    assert_eq!(fight.order(), ["Knight", "Bob", "Ann"]);
}

#[test]
fn a_surprised_side_has_no_turn_in_the_first_round() {
    let mut fight = Fight::example("wolves");
    fight.rule("dice all auto");
    while fight.tracker.game().now().round == 1 {
        assert!(
            ["Hob:", "Annet:", "Bramble:"]
                .iter()
                .all(|name| !fight.prompt().starts_with(name)),
            "{}",
            fight.prompt()
        );
        fight.enter("");
    }
    fight.logs("Annet is surprised and loses the turn.");
    assert!(!fight.states("annet").contains("surprised"));
}

#[test]
fn every_sixth_round_of_fighting_adds_the_fatigue_rate() {
    let mut fight = Fight::ann_against_bob();
    // Bob's 11.4 + 3 + 2 lb and a pack of 13.6 over END 12 is 2.5, which rounds up.
    fight.rule("edit bob pack 13.6");
    let fatigue: Vec<u16> = (0..12)
        .map(|_| fight.pass().pass().who("bob").fatigue)
        .collect();
    assert_eq!(fatigue, [0, 0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 6]);
    assert!(fight.shown("status").contains("round 13 · 2:00"));
}

#[test]
fn flight_and_surrender_decide_the_fight_and_the_end_has_no_default() {
    for action in ["flee", "surrender"] {
        let mut fight = Fight::ann_against_bob();
        fight
            .act(action)
            .asks("The fight is decided: victory for Blue");
        assert!(fight.refusal("").contains("no default"));
        fight.choose(Topic::Aftermath, "carry on").asks("Bob: ");
    }
}

#[test]
fn npcs_are_played_only_until_a_player_is_needed() {
    let mut fight = Fight::ann_against_bob();
    assert_eq!(fight.refusal("auto"), "this question is not an NPC's");
    fight
        .rule("player bob no")
        .pass()
        .rule("auto all")
        .asks("Ann defends")
        .undo(1)
        .asks("Bob: ")
        .redo(1)
        .asks("Ann defends");
    fight
        .rule("player ann no")
        .rule("auto all")
        .asks("The fight is decided");
}
