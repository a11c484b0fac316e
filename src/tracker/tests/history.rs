//! Undo, corrections, rulings in mid-blow, and saves that outlive the rules they were played under.

use std::fs;

use crate::{
    encounter::RollKind::{Attack, Defence, Impact, Location, Shock},
    fixture::{Fight, MF, MS, SavedFight},
    rules::TableFile,
};

#[test]
fn undo_and_redo_outlast_a_restart_in_mid_blow() {
    let mut fight = Fight::ann_against_bob().saved();
    let asked = fight
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 9)
        .undo(1)
        .prompt();
    let (mut fight, _) = fight.reopened();
    assert_eq!(
        fight.asks(&asked).redo(1).wounds("bob"),
        ["Serious cut, thorax, 14 IP"]
    );
    fight.rule("undo all").asks("Ann: ");
    assert_eq!(fight.refusal("undo"), "there is nothing to undo");
}

#[test]
fn the_programs_dice_do_not_change_with_an_undo_or_another_defence() {
    let mut fight = Fight::ann_against_bob().saved();
    let attack_roll = |fight: &mut SavedFight| {
        fight
            .shown("why")
            .lines()
            .find(|line| line.contains("attack:"))
            .unwrap()[..18]
            .to_owned()
    };
    let first = attack_roll(fight.attack().block().auto_roll(Attack));
    assert_eq!(attack_roll(fight.undo(2).dodge().auto_roll(Attack)), first);
}

#[test]
fn correcting_one_die_keeps_the_later_ones() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 9)
        .rule("fix location 60");
    assert_eq!(
        fight.wounds("bob"),
        ["Serious cut, abdomen, 14 IP, bleeding 2"]
    );
    assert_eq!(
        fight.logs("The GM set the location roll.").open_test(),
        ("Bob", Shock, 46)
    );
    assert_eq!(fight.undo(1).wounds("bob"), ["Serious cut, thorax, 14 IP"]);
}

#[test]
fn a_die_that_no_longer_fits_is_asked_for_again_and_is_kept_in_case() {
    let mut fight = Fight::ann_against_bob().saved();
    // Against CF the strike has three dice, and against MS only one.
    fight
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 9)
        .rule("fix defence cf")
        .asks("Ann rolls 3d6 for impact on Bob's thorax");
    assert_eq!(
        fight.rule("fix bob defence 83").wounds("bob"),
        ["Serious cut, thorax, 14 IP"]
    );
}

#[test]
fn a_correction_reaches_into_closed_turns_and_is_undone_in_one_step() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 2)
        .roll(Shock, MS)
        .rule("note Later")
        .attack()
        .block();
    let before = fight.tracker.game().record();
    fight
        .rule("fix impact 4")
        .logs("Note: Later")
        .asks("Bob rolls 1d100 for attack against 51");
    let (mut fight, _) = fight.reopened();
    fight.undo(1);
    assert_eq!(
        (
            fight.tracker.game().record().turns,
            fight.tracker.game().record().open
        ),
        (before.turns, before.open)
    );
    fight.redo(1).asks("Bob rolls 1d100 for attack against 51");
}

#[test]
fn a_correction_that_changes_what_followed_says_so_and_loses_nothing() {
    let mut fight = Fight::ann_against_bob().saved();
    let log = fight
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 2)
        .roll(Shock, MS)
        .pass()
        .pass()
        .log();
    assert!(
        fight
            .shown("fix shock mf")
            .contains("2 later steps fell away")
    );
    assert_eq!(
        fight.asks("Ann, with a tactical advantage").undo(1).log(),
        log
    );
}

#[test]
fn a_ruling_changes_the_open_question_at_once() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .rule("mod +10 shield wall")
        .asks("Bob defends: [block 70]")
        .block()
        .roll(Attack, MS);
    assert!(
        fight
            .prompt()
            .contains("70 = Shield 50 +10 weapons +10 shield wall")
    );
    fight
        .roll(Defence, MS)
        .pass()
        .attack()
        .asks("Bob defends: [block 60]");
}

#[test]
fn a_special_penalty_lasts_its_rounds() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .rule("special ann -10 smoke for 2 rounds")
        .pass()
        .pass();
    assert_eq!(
        (
            fight.who("ann").specials.len(),
            fight.pass().pass().who("ann").specials.len()
        ),
        (1, 0)
    );
}

#[test]
fn a_ruling_that_removes_what_a_procedure_needs_lets_the_turn_carry_on() {
    Fight::ann_against_bob()
        .saved()
        .rule("add peasant to Blue")
        .attack()
        .rule("remove bob")
        .asks("Peasant: ");
    Fight::ann_against_bob()
        .saved()
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 9)
        .rule("heal bob")
        .asks("Bob: ");
    Fight::ann_against_bob()
        .saved()
        .rule("set ann stunned")
        .logs("Ann is stunned and loses the turn.")
        .asks("Bob: ");
}

#[test]
fn a_free_blow_interrupts_and_then_gives_the_question_back() {
    let mut fight = Fight::ann_against_bob().saved();
    assert_eq!(
        fight.attack().rule("blow bob fire 12 thorax").open_test(),
        ("Bob", Shock, 60 - 9)
    );
    fight
        .roll(Shock, MS)
        .asks("Bob defends: [block 51]")
        .logs("GM: Bob is struck: fire 12 − 3, a minor burn to the thorax (9 IP).");
}

#[test]
fn a_rewind_is_redone_in_one_step() {
    let mut fight = Fight::ann_against_bob().saved();
    let log = fight
        .pass()
        .pass()
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .pass()
        .pass()
        .log();
    assert_eq!(
        fight
            .rule("rewind 2")
            .asks("Ann: ")
            .tracker
            .game()
            .now()
            .round,
        2
    );
    assert_eq!(fight.redo(1).log(), log);
}

/// A GM's own matrix, in which an MS against a block's MF has four dice, not one.
fn amend_matrix(fight: &SavedFight) {
    let tables = fight.folder.path().join("tables");
    fs::create_dir_all(&tables).unwrap();
    fs::write(
        tables.join("matrices.ron"),
        TableFile::Matrices.built_in().replacen(
            r#"["A*2",   "A*1",   "block""#,
            r#"["A*2", "A*4", "block""#,
            1,
        ),
    )
    .unwrap();
}

#[test]
fn a_changed_table_never_rewrites_a_closed_turn() {
    let mut fight = Fight::ann_against_bob().saved();
    let log = fight
        .attack()
        .block()
        .roll(Attack, MS)
        .roll(Defence, MF)
        .roll(Location, 50)
        .roll(Impact, 1)
        .roll(Shock, MS)
        .log();
    amend_matrix(&fight);
    let (mut fight, _) = fight.reopened();
    assert_eq!(fight.log(), log);
    assert!(fight.refusal("fix impact 3").contains("other rules"));
    assert!(fight.shown("undo").contains("went back whole"));
    assert_eq!(fight.asks("Ann: ").redo(1).log(), log);
}

#[test]
fn a_changed_table_closes_the_open_turn_and_says_so() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .block()
        .roll(Attack, MS)
        .roll(Defence, MF)
        .roll(Location, 50)
        .roll(Impact, 1);
    amend_matrix(&fight);
    let (mut fight, notice) = fight.reopened();
    assert!(notice.contains("have changed since"));
    assert_eq!(
        fight.asks("Bob: ").wounds("bob"),
        ["Minor cut, thorax, 6 IP"]
    );
}

#[test]
fn what_a_rewind_took_back_can_be_restored_after_play_has_gone_on() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .pass()
        .pass()
        .rule("note The lost future")
        .rule("rewind 1")
        .pass()
        .rule("restore Pair before a rewind");
    assert!(!fight.log().contains("The lost future"));
    let origin = fight.data.paths.find("Pair before").unwrap();
    SavedFight::open(fight.folder, &origin).logs("The lost future");
}

#[test]
fn a_location_for_an_attack_in_the_air_leaves_the_last_blow_alone() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .block()
        .roll(Attack, MS)
        .roll(Defence, MF)
        .roll(Location, 50)
        .roll(Impact, 1)
        .roll(Shock, MS)
        .attack()
        .dodge();
    assert!(
        fight
            .refusal("location left knee")
            .contains("no location yet")
    );
}

#[test]
fn an_undo_says_what_it_took_back() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .rule("set bob prone")
        .attack()
        .dodge()
        .roll(Attack, 31);
    let said = ["undo"; 5].map(|undo| fight.shown(undo));
    let undone = [
        "the roll of 31",
        "\"Dodge\"",
        "the attack on Bob",
        "\"Attack\"",
        "a ruling: Bob is prone",
    ];
    assert_eq!(said, undone.map(|what| format!("Undid {what}.")));
    assert_eq!(fight.rule("redo all").shown("undo 2"), "Undid 2 steps.");
}
