//! Combat 7-9.

use crate::{
    encounter::{
        RollKind::{Attack, Defence, Fumble, Impact, Kill, Location, Shock},
        Topic,
    },
    fixture::{CF, Fight, MF, MS},
};

#[test]
fn a_pike_strikes_at_two_hexes_and_never_alongside() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann str 14; weapon Pike X")
        .rule("stow ann broadsword")
        .rule("stow ann roundshield")
        .rule("wield ann pike");
    assert!(fight.act("attack").refusal("pike").contains("pike"));
    fight
        .undo(1)
        .rule("range ann bob 2")
        .act("attack")
        .asks("Attack [Bob, Pike X");
    fight
        .accept(Topic::Declaration)
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF);
    assert!(!fight.tracker.game().now().is_engaged(fight.who("ann").id));
}

#[test]
fn each_defence_is_offered_with_the_number_that_it_is_rolled_against() {
    let mut fight = Fight::ann_against_bob();
    // Class 3 against a buckler is D10; against the handaxe's class 1, A10; against a dodge, nothing.
    fight
        .attack()
        .asks("Bob defends: [block 60], counterstrike 60, dodge 40, ignore?");
    for (defence, attack, defended) in [
        ("block", 70, 60),
        ("block handaxe", 80, 60),
        ("counterstrike", 80, 60),
        ("dodge", 70, 40),
    ] {
        assert_eq!(
            fight.defend(defence).open_test(),
            ("Ann", Attack, attack),
            "{defence}"
        );
        assert_eq!(
            fight.roll(Attack, MS).open_test(),
            ("Bob", Defence, defended),
            "{defence}"
        );
        fight.undo(2);
    }
}

#[test]
fn every_modifier_at_once() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("fatigue ann 4")
        .rule("wound ann thorax blunt 3")
        .rule("edit ann str 10")
        .rule("stow ann roundshield")
        .rule("wield ann dagger")
        .rule("wield ann broadsword left");
    fight
        .rule("special ann -5 mud")
        .rule("mod ann +2 luck")
        .rule("set bob prone")
        .rule("outnumber ann 3")
        .option("encumbrance x2");
    fight.attack_with("broadsword high").dodge();
    // 70 −15 wrong hand −15 for 3 short of STR 13 −10 aim −7 penalty −2 (11 lb over END 11, twice)
    // +20 foe prone −20 for 3:1 −5 +2.
    assert_eq!(fight.open_test(), ("Ann", Attack, 18));
    assert_eq!(
        fight.roll(Attack, MS).open_test(),
        ("Bob", Defence, 38),
        "40 −2: the prone one takes no penalty of his own"
    );
}

#[test]
fn the_books_example_of_a_weapon_too_heavy() {
    let mut fight = Fight::ann_against_bob();
    // Mace V needs STR 15, and has blunt 7.
    fight
        .rule("edit ann str 12; weapon Mace V; Clubs 60")
        .rule("wield ann mace")
        .attack()
        .ignore();
    assert_eq!(fight.open_test(), ("Ann", Attack, 60 - 15));
    fight
        .roll(Attack, MF)
        .roll(Location, 91)
        .asks("Ann rolls 1d6 for impact on Bob's left thigh (1d6 +4 blunt");
}

#[test]
fn a_heavy_weapon_is_penalised_only_in_one_hand() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann weapon Battleaxe V; Battleaxes 70")
        .rule("wield ann battleaxe")
        .attack()
        .ignore();
    assert_eq!(fight.eml(), 70 - 15);
    assert_eq!(fight.rule("stow ann roundshield").eml(), 70);
}

#[test]
fn close_mode_inverts_each_fighters_own_weapon() {
    let mut fight = Fight::ann_against_bob();
    // Attack 3 becomes 2, against defence 1: A5. Then defence 1 becomes 2: nothing.
    assert_eq!(
        fight
            .rule("set ann close")
            .attack()
            .defend("block handaxe")
            .eml(),
        75
    );
    assert_eq!(fight.rule("set bob close").eml(), 70);
}

#[test]
fn acrobatics_stands_in_for_a_poorer_dodge() {
    Fight::ann_against_bob()
        .rule("edit bob Acrobatics 72")
        .attack()
        .asks("Bob defends: block 60, counterstrike 60, [dodge 72]");
}

#[test]
fn outnumbering_counts_only_upright_foes_with_nobody_else_to_face() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add 2 thug to Blue")
        .rule("add dog to Red")
        .rule("dice all ask")
        .rule("engage ann thug1 thug2")
        .attack_with("bob")
        .dodge();
    assert_eq!(fight.eml(), 70 - 20);
    assert_eq!(fight.rule("engage dog thug1").eml(), 70 - 10);
    assert_eq!(fight.rule("set thug2 prone").eml(), 70);
}

#[test]
fn a_standing_foe_must_be_faced_before_a_prone_one() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add thug to Blue")
        .rule("engage ann thug")
        .rule("set bob prone")
        .act("attack")
        .asks("Attack [Thug,");
    assert!(
        fight
            .refusal("bob")
            .starts_with("Ann must face a standing foe")
    );
    fight
        .rule("force bob")
        .asks("Bob defends")
        .logs("GM: Ann may do what the rules would not allow.");
}

#[test]
fn two_hands_hold_on_better() {
    assert_eq!(
        Fight::ann_against_bob()
            .rule("stow ann roundshield")
            .attack()
            .block()
            .roll(Attack, CF)
            .roll(Defence, MS)
            .open_test(),
        ("Ann", Fumble, 60 + 12)
    );
}

#[test]
fn both_blows_land_even_when_one_kills() {
    let mut fight = Fight::ann_against_bob();
    // MS against a counterstrike's MS is B*1. Hers: neck, 6 + 6 = 12, raised by the GM to 16 for K4.
    // His: 50 is her thorax, 3 + 6 = 9.
    fight
        .attack()
        .defend("counterstrike")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Location, 7)
        .total_impact(16)
        .roll(Location, 50)
        .roll(Impact, 3);
    assert_eq!(
        (fight.wounds("bob"), fight.wounds("ann")),
        (
            vec!["Serious cut, neck, 16 IP, bleeding 2".into()],
            vec!["Minor cut, thorax, 9 IP".into()]
        )
    );
    fight
        .roll(Kill, MF)
        .asks("Ann rolls 1d100 for shock against 51")
        .roll(Shock, MS)
        .asks("The fight is decided: victory for Red");
}

#[test]
fn a_block_with_a_bare_arm_is_a_strike_of_two_dice_on_it() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("stow bob buckler")
        .attack()
        .defend("block left arm")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .asks("Ann rolls 2d6 for impact on Bob's left forearm")
        .roll(Impact, 2);
    assert_eq!(fight.wounds("bob"), ["Minor cut, left forearm, 8 IP"]);
}

#[test]
fn a_kick_that_is_blocked_meets_the_shield() {
    let mut fight = Fight::ann_against_bob();
    fight
        .attack_with("kick")
        .block()
        .roll(Attack, MS)
        .roll(Defence, MS)
        .asks("Bob rolls 2d6 for impact on Ann's right foot (2d6 +1 blunt");
}

#[test]
fn the_helpless_are_not_asked_how_they_defend() {
    assert_eq!(
        Fight::ann_against_bob()
            .rule("add thug to Blue")
            .rule("set bob shock")
            .attack_with("bob")
            .open_test(),
        ("Ann", Attack, 70)
    );
}

#[test]
fn the_last_choices_become_the_defaults() {
    let mut fight = Fight::ann_against_bob();
    fight
        .attack_with("point legs")
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .pass()
        .act("attack")
        .asks("Attack [Bob, Broadsword IV, point, legs]?");
    fight
        .accept(Topic::Declaration)
        .asks("Bob defends: block 60, counterstrike 60, [dodge 40]");
}

#[test]
fn a_counterstrikes_aim_and_aspect_are_in_the_log() {
    let mut fight = Fight::ann_against_bob();
    fight
        .attack()
        .defend("counterstrike")
        .roll(Attack, MF)
        .roll(Defence, MF);
    assert!(
        fight
            .shown("why")
            .contains("Bob chooses to counterstrike with Handaxe III, edge, mid")
    );
}

#[test]
fn whoever_steps_in_to_strike_is_met_with_a_ready_missile_unless_the_archer_is_surprised() {
    let mut fight = Fight::ann_against_bob();
    fight.rules("edit bob weapon Shortbow 40|wield bob shortbow|set bob loaded|range ann bob 2");
    fight
        .attack()
        .choose(Topic::Loose, "no")
        .asks("Bob defends");
    fight
        .undo(3)
        .rule("set bob surprised")
        .attack()
        .asks("Bob defends");
}
