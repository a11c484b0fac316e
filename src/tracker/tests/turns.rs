//! Combat 3-6: the order of play, and the actions that are not attacks.

use super::Table;

impl Table {
    fn order(&self) -> Vec<String> {
        self.tracker
            .game()
            .now()
            .in_order()
            .map(|combatant| combatant.name().to_string())
            .collect()
    }
}

#[test]
fn actions_are_offered_only_when_they_apply() {
    let mut table = Table::pair();
    table.asks("Ann: [attack], shoot, press, disengage, grope, pass, other, flee, surrender?");
    assert_eq!(
        table.refusal("rest"),
        "Ann is engaged; \"force\" overrules that"
    );
    table
        .say("disengage")
        .asks("Bob: shoot, [engage], grope, move, rest, other, flee, surrender?");
    table
        .say("set bob prone")
        .asks("Bob: shoot, engage, [rise], grope, move, rest, other, surrender?");
}

#[test]
fn a_tie_is_rolled_once_and_stands() {
    let mut table = Table::pair();
    table
        .say("edit bob Initiative 70|pass|pass")
        .asks("Ann rolls 1d100 for initiative tie")
        .say("20|80");
    assert_eq!(table.order(), ["Bob", "Ann"]);
    table.say("pass|pass").asks("Bob: ");
}

#[test]
fn a_wound_or_a_latecomer_never_reshuffles_those_who_have_acted() {
    let mut table = Table::pair();
    // The knight's Initiative is 78, but Ann has had her turn and Bob is in his.
    table.say("option turn-order eml|pass|fatigue ann 40|add knight to Blue");
    assert_eq!(table.asks("Bob: ").order(), ["Ann", "Bob", "Knight"]);
    table.say("pass").asks("Knight: ").say("rest");
    assert_eq!(table.order(), ["Knight", "Bob", "Ann"]);
}

#[test]
fn a_surprised_side_has_no_turn_in_the_first_round() {
    let mut table = Table::example("wolves");
    table.say("dice all auto");
    while table.tracker.game().now().round == 1 {
        assert!(
            ["Hob:", "Annet:", "Bramble:"]
                .iter()
                .all(|name| !table.prompt().starts_with(name)),
            "{}",
            table.prompt()
        );
        table.say("");
    }
    table.logs("Annet is surprised and loses the turn.");
    assert!(!table.states("annet").contains("surprised"));
}

#[test]
fn every_sixth_round_of_fighting_adds_the_fatigue_rate() {
    let mut table = Table::pair();
    // Bob's 11.4 + 3 + 2 lb and a pack of 13.6 over END 12 is 2.5, which rounds up.
    table.say("edit bob pack 13.6");
    let fatigue: Vec<u16> = (0..12)
        .map(|_| table.say("pass|pass").who("bob").fatigue)
        .collect();
    assert_eq!(fatigue, [0, 0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 6]);
    assert!(table.shown("status").contains("round 13 · 2:00"));
}

#[test]
fn the_books_examples_of_rest() {
    for (endurance, turns) in [(3, 6), (8, 6), (9, 3), (14, 3), (15, 2), (20, 2)] {
        let mut table = Table::pair();
        table.say(&format!("part ann|edit ann end {endurance}|fatigue ann 10"));
        let rested = (1..=6).find(|_| table.say("rest|rest").who("ann").fatigue == 9);
        assert_eq!(rested, Some(turns), "END {endurance}");
    }
}

#[test]
fn the_books_example_of_mobility_and_the_cost_of_running() {
    let mut table = Table::pair();
    // 11 + 44 lb over END 11 is a fatigue rate of 5, so encumbrance 10. 60 − 25 − 10 = 25.
    table.say("part ann|edit ann Mobility 60; pack 44|fatigue ann 25|option encumbrance x2|move run|nothing");
    assert_eq!(
        table
            .logs("Ann runs up to 50 feet (+5 fatigue).")
            .who("ann")
            .fatigue,
        30
    );
}

#[test]
fn a_grope_changes_weapons_or_dispatches_the_helpless() {
    let mut table = Table::pair();
    table
        .say("grope draw dagger|pass|attack")
        .asks("Attack [Bob, Dagger I, point, mid]?");
    table
        .say("undo|add thug to Blue|set bob unconscious|grope dispatch")
        .logs("Ann dispatches Bob.");
}

#[test]
fn a_fallen_foes_weapon_can_be_taken_up() {
    let mut table = Table::pair();
    table
        .say("add peasant to Blue|kill bob|grope take handaxe")
        .logs("Ann picks up Bob's handaxe.");
    assert!(
        table
            .shown("show ann")
            .contains("Handaxe III     right hand")
    );
    assert!(!table.shown("show bob").contains("Handaxe"));
}

#[test]
fn flight_and_surrender_decide_the_fight_and_the_end_has_no_default() {
    for action in ["flee", "surrender"] {
        let mut table = Table::pair();
        table
            .say(action)
            .asks("The fight is decided: victory for Blue");
        assert!(table.refusal("").contains("no default"));
        table.say("carry on").asks("Bob: ");
    }
}

#[test]
fn the_gm_can_reorder_delay_and_hand_over() {
    let mut table = Table::pair();
    table
        .say("add peasant to Blue|delay after bob")
        .asks("Bob: ")
        .say("pass")
        .asks("Ann: ");
    table
        .say("turn peasant")
        .asks("Peasant: ")
        .say("rest")
        .asks("Ann: ")
        .say("pass");
    assert_eq!(
        table.order(),
        ["Ann", "Bob", "Peasant"],
        "the next round is as ever"
    );

    table
        .say("edit bob Initiative 70|order bob before ann")
        .asks("Bob: ")
        .say("pass|pass|rest");
    assert_eq!(
        table.order(),
        ["Bob", "Ann", "Peasant"],
        "a reordered tie lasts"
    );
}

#[test]
fn a_handover_in_mid_blow_lets_the_blow_finish() {
    Table::pair()
        .say("add peasant to Blue|attack||turn peasant")
        .asks("Bob defends")
        .say("dodge|mf|mf")
        .asks("Peasant: ");
}

#[test]
fn the_gm_can_end_a_fight_in_mid_blow_and_a_revival_reopens_a_decided_one() {
    Table::pair().say("attack||end").asks("The fight is ended");
    Table::pair()
        .say("kill bob")
        .asks("The fight is decided")
        .say("revive bob")
        .asks("Bob: ");
}

#[test]
fn npcs_are_played_only_until_a_player_is_needed() {
    let mut table = Table::pair();
    assert_eq!(table.refusal("auto"), "this question is not an NPC's");
    table
        .say("player bob no|pass|auto all")
        .asks("Ann defends")
        .say("undo")
        .asks("Bob: ")
        .say("redo")
        .asks("Ann defends");
    table
        .say("player ann no|auto all")
        .asks("The fight is decided");
}

#[test]
fn only_consecutive_turns_of_rest_count() {
    let mut table = Table::pair();
    table.say("part ann|fatigue ann 10|rest|rest|rest|rest|other|rest|rest|rest");
    assert_eq!(table.who("ann").fatigue, 10);
}

#[test]
fn a_turn_under_way_cannot_be_delayed_into_a_second_one() {
    assert!(
        Table::pair()
            .say("attack|")
            .refusal("delay")
            .starts_with("this turn is under way")
    );
}

#[test]
fn a_prisoner_may_see_to_a_wound() {
    Table::pair()
        .say("add peasant to Red|wound ann hip edge 9 bleeding 1|surrender|rest|rest")
        .asks("Ann: [stanch], rest?");
}

#[test]
fn skill_against_skill_and_its_tiebreakers() {
    Table::pair()
        .say("test ann dodge vs bob dodge|mf|ms")
        .logs("Bob beats Ann.");
    Table::pair()
        .say("test ann dodge vs bob dodge|33|22")
        .logs("if one must win, it is Ann");
    Table::pair()
        .say("test ann condition vs bob condition|33|22")
        .logs("if one must win, it is Bob");
}

#[test]
fn triage_carries_the_rounds_on_until_nobody_bleeds() {
    let mut table = Table::pair();
    table.say("wound bob thigh edge 8 bleeding 1|set bob unconscious|bloodloss bob 13");
    // The fight ended in Ann's turn, so Bob's comes first, and he loses a point.
    table.say("triage").asks("Ann: ").logs("(14 lost)");
    assert!(
        table.prompt().contains("[rest]"),
        "tending a foe is no default: {}",
        table.prompt()
    );
    // A failure leaves Bob bleeding, so there is another round; a success ends it.
    table
        .say("stanch|mf|stanch|ms")
        .asks("The fight is decided");
    assert_eq!(
        (table.who("bob").bleeding(), table.who("bob").bloodloss),
        (0, 15)
    );
    assert!(!table.prompt().contains("triage"));
}
