//! Combat 7-9, and tactical advantages.

use super::Table;
use crate::encounter::RollKind::{Attack, Defence, Fumble, Stumble};

#[test]
fn each_defence_is_offered_with_the_number_that_it_is_rolled_against() {
    let mut table = Table::pair();
    // Class 3 against a buckler is D10; against the handaxe's class 1, A10; against a dodge, nothing.
    table
        .say("attack|")
        .asks("Bob defends: [block 60], counterstrike 60, dodge 40, ignore?");
    for (defence, attack, defended) in [
        ("block", 70, 60),
        ("block handaxe", 80, 60),
        ("counterstrike", 80, 60),
        ("dodge", 70, 40),
    ] {
        assert_eq!(
            table.say(defence).test(),
            ("Ann", Attack, attack),
            "{defence}"
        );
        assert_eq!(
            table.say("ms").test(),
            ("Bob", Defence, defended),
            "{defence}"
        );
        table.say("undo 2");
    }
}

#[test]
fn every_modifier_at_once() {
    let mut table = Table::pair();
    table.say("fatigue ann 4|wound ann thorax blunt 3|edit ann str 10|stow ann roundshield|wield ann dagger|wield ann broadsword left");
    table.say(
        "special ann -5 mud|mod ann +2 luck|set bob prone|outnumber ann 3|option encumbrance x2",
    );
    table.say("attack broadsword high|dodge");
    // 70 −15 wrong hand −15 for 3 short of STR 13 −10 aim −7 penalty −2 (11 lb over END 11, twice)
    // +20 foe prone −20 for 3:1 −5 +2.
    assert_eq!(table.test(), ("Ann", Attack, 18));
    assert_eq!(
        table.say("ms").test(),
        ("Bob", Defence, 38),
        "40 −2: the prone one takes no penalty of his own"
    );
}

#[test]
fn the_books_example_of_a_weapon_too_heavy() {
    let mut table = Table::pair();
    // Mace V needs STR 15, and has blunt 7.
    table.say("edit ann str 12; weapon Mace V; Clubs 60|wield ann mace|attack||ignore");
    assert_eq!(table.test(), ("Ann", Attack, 60 - 15));
    table
        .say("mf|91")
        .asks("Ann rolls 1d6 for impact on Bob's left thigh (1d6 +4 blunt");
}

#[test]
fn a_heavy_weapon_is_penalised_only_in_one_hand() {
    let mut table = Table::pair();
    table.say("edit ann weapon Battleaxe V; Battleaxes 70|wield ann battleaxe|attack||ignore");
    assert_eq!(table.test().2, 70 - 15);
    assert_eq!(table.say("stow ann roundshield").test().2, 70);
}

#[test]
fn close_mode_inverts_each_fighters_own_weapon() {
    let mut table = Table::pair();
    // Attack 3 becomes 2, against defence 1: A5. Then defence 1 becomes 2: nothing.
    assert_eq!(
        table.say("set ann close|attack||block handaxe").test().2,
        75
    );
    assert_eq!(table.say("set bob close").test().2, 70);
}

#[test]
fn acrobatics_stands_in_for_a_poorer_dodge() {
    Table::pair()
        .say("edit bob Acrobatics 72|attack|")
        .asks("Bob defends: block 60, counterstrike 60, [dodge 72]");
}

#[test]
fn outnumbering_counts_only_upright_foes_with_nobody_else_to_face() {
    let mut table = Table::pair();
    table.say(
        "add 2 thug to Blue|add dog to Red|dice all ask|engage ann thug1 thug2|attack bob|dodge",
    );
    assert_eq!(table.test().2, 70 - 20);
    assert_eq!(table.say("engage dog thug1").test().2, 70 - 10);
    assert_eq!(table.say("set thug2 prone").test().2, 70);
}

#[test]
fn a_standing_foe_must_be_faced_before_a_prone_one() {
    let mut table = Table::pair();
    table
        .say("add thug to Blue|engage ann thug|set bob prone|attack")
        .asks("Attack [Thug,");
    assert!(
        table
            .refusal("bob")
            .starts_with("Ann must face a standing foe")
    );
    table
        .say("force bob")
        .asks("Bob defends")
        .logs("GM: Ann may do what the rules would not allow.");
}

#[test]
fn a_fumble_drops_the_weapon_and_gives_the_foe_an_advantage() {
    let mut table = Table::pair();
    // CF against a block's MS is AF. The fumble roll is 5 × DEX 12.
    assert_eq!(table.say("attack||block|cf|ms").test(), ("Ann", Fumble, 60));
    table
        .say("61")
        .asks("Bob, with a tactical advantage")
        .logs("Ann fumbles (61 against 60) and drops the broadsword.");
    table.logs("Bob has a tactical advantage from Ann's failed fumble roll.");
    // Having used it, he still has his own turn; and hers starts with picking the sword up.
    table
        .say("pass")
        .asks("Bob: ")
        .say("pass")
        .asks("Ann: attack, grapple, press, disengage, [grope]")
        .say("|")
        .logs("Ann picks up the broadsword.");
}

#[test]
fn two_hands_hold_on_better() {
    assert_eq!(
        Table::pair()
            .say("stow ann roundshield|attack||block|cf|ms")
            .test(),
        ("Ann", Fumble, 60 + 12)
    );
}

#[test]
fn simultaneous_advantages_cancel() {
    let mut table = Table::pair();
    // CF against a dodge's CF is BS.
    assert_eq!(
        table.say("attack||dodge|cf|cf").test(),
        ("Ann", Stumble, 50)
    );
    assert_eq!(table.say("mf").test(), ("Bob", Stumble, 40));
    table
        .say("mf")
        .logs("tactical advantages cancel")
        .asks("Bob: attack, shoot, [rise]");
    assert_eq!(
        (table.states("ann"), table.states("bob")),
        ("prone".into(), "prone".into())
    );
}

#[test]
fn only_one_advantage_is_used_in_a_turn() {
    let mut table = Table::pair();
    // MF against a dodge's CS is DTA, both times.
    table
        .say("attack||dodge|mf|cs")
        .asks("Bob, with a tactical advantage")
        .say("attack||dodge|mf|cs");
    table
        .logs("Ann would have a tactical advantage, but this turn has had its one.")
        .asks("Bob: ");
}

#[test]
fn an_advantage_can_be_declined() {
    Table::pair()
        .say("attack||dodge|mf|cs|decline")
        .logs("Bob lets it go.")
        .asks("Bob: [attack]");
}

#[test]
fn both_blows_land_even_when_one_kills() {
    let mut table = Table::pair();
    // MS against a counterstrike's MS is B*1. Hers: neck, 6 + 6 = 12, raised by the GM to 16 for K4.
    // His: 50 is her thorax, 3 + 6 = 9.
    table.say("attack||counterstrike|ms|ms|7|impact 16|50|3");
    assert_eq!(
        (table.wounds("bob"), table.wounds("ann")),
        (
            vec!["Serious cut, neck, 16 IP, bleeding 2".into()],
            vec!["Minor cut, thorax, 9 IP".into()]
        )
    );
    table
        .say("mf")
        .asks("Ann rolls 1d100 for shock against 51")
        .say("ms")
        .asks("The fight is decided: victory for Red");
}

#[test]
fn a_block_with_a_bare_arm_is_a_strike_of_two_dice_on_it() {
    let mut table = Table::pair();
    table
        .say("stow bob buckler|attack||block left arm|ms|ms")
        .asks("Ann rolls 2d6 for impact on Bob's left forearm")
        .say("2");
    assert_eq!(table.wounds("bob"), ["Minor cut, left forearm, 8 IP"]);
}

#[test]
fn a_kick_that_is_blocked_meets_the_shield() {
    let mut table = Table::pair();
    table
        .say("attack kick|block|ms|ms")
        .asks("Bob rolls 2d6 for impact on Ann's right foot (2d6 +1 blunt");
}

#[test]
fn the_helpless_are_not_asked_how_they_defend() {
    assert_eq!(
        Table::pair()
            .say("add thug to Blue|set bob shock|attack bob")
            .test(),
        ("Ann", Attack, 70)
    );
}

#[test]
fn the_last_choices_become_the_defaults() {
    let mut table = Table::pair();
    table
        .say("attack point legs|dodge|mf|mf|pass|attack")
        .asks("Attack [Bob, Broadsword IV, point, legs]?");
    table
        .say("")
        .asks("Bob defends: block 60, counterstrike 60, [dodge 40]");
}
