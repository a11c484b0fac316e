//! Undo, corrections, rulings in mid-blow, and saves that outlive the rules they were played under.

use std::fs;

use super::Table;
use crate::{encounter::RollKind::Shock, rules::TableFile};

#[test]
fn undo_and_redo_outlast_a_restart_in_mid_blow() {
    let mut table = Table::pair();
    let asked = table.say("attack||block|45|83|50|9|undo").prompt();
    let (mut table, _) = table.reopened();
    assert_eq!(
        table.asks(&asked).say("redo").wounds("bob"),
        ["Serious cut, thorax, 14 IP"]
    );
    table.say("undo all").asks("Ann: ");
    assert_eq!(table.refusal("undo"), "there is nothing to undo");
}

#[test]
fn the_programs_dice_do_not_change_with_an_undo_or_another_defence() {
    let mut table = Table::pair();
    let attack_roll = |table: &mut Table| {
        table
            .shown("why")
            .lines()
            .find(|line| line.contains("attack:"))
            .unwrap()[..18]
            .to_owned()
    };
    let first = attack_roll(table.say("attack||block|"));
    assert_eq!(attack_roll(table.say("undo 2|dodge|")), first);
}

#[test]
fn correcting_one_die_keeps_the_later_ones() {
    let mut table = Table::pair();
    table.say("attack||block|45|83|50|9|fix location 60");
    assert_eq!(
        table.wounds("bob"),
        ["Serious cut, abdomen, 14 IP, bleeding 2"]
    );
    assert_eq!(
        table.logs("The GM set the location roll.").test(),
        ("Bob", Shock, 46)
    );
    assert_eq!(
        table.say("undo").wounds("bob"),
        ["Serious cut, thorax, 14 IP"]
    );
}

#[test]
fn a_die_that_no_longer_fits_is_asked_for_again_and_is_kept_in_case() {
    let mut table = Table::pair();
    // Against CF the strike has three dice, and against MS only one.
    table
        .say("attack||block|45|83|50|9|fix defence cf")
        .asks("Ann rolls 3d6 for impact on Bob's thorax");
    assert_eq!(
        table.say("fix bob defence 83").wounds("bob"),
        ["Serious cut, thorax, 14 IP"]
    );
}

#[test]
fn a_correction_reaches_into_closed_turns_and_is_undone_in_one_step() {
    let mut table = Table::pair();
    table.say("attack||block|45|83|50|2|ms|note Later|attack||block");
    let before = table.tracker.game().record();
    table
        .say("fix impact 4")
        .logs("Note: Later")
        .asks("Bob rolls 1d100 for attack against 51");
    let (mut table, _) = table.reopened();
    table.say("undo");
    assert_eq!(
        (
            table.tracker.game().record().turns,
            table.tracker.game().record().open
        ),
        (before.turns, before.open)
    );
    table
        .say("redo")
        .asks("Bob rolls 1d100 for attack against 51");
}

#[test]
fn a_correction_that_changes_what_followed_says_so_and_loses_nothing() {
    let mut table = Table::pair();
    let log = table.say("attack||block|45|83|50|2|ms|pass|pass").log();
    assert!(
        table
            .shown("fix shock mf")
            .contains("2 later steps fell away")
    );
    assert_eq!(
        table
            .asks("Ann, with a tactical advantage")
            .say("undo")
            .log(),
        log
    );
}

#[test]
fn a_ruling_changes_the_open_question_at_once() {
    let mut table = Table::pair();
    table
        .say("attack||mod +10 shield wall")
        .asks("Bob defends: [block 70]")
        .say("block|ms");
    assert!(
        table
            .prompt()
            .contains("70 = Shield 50 +10 weapons +10 shield wall")
    );
    table.say("ms|pass|attack|").asks("Bob defends: [block 60]");
}

#[test]
fn a_special_penalty_lasts_its_rounds() {
    let mut table = Table::pair();
    table.say("special ann -10 smoke for 2 rounds|pass|pass");
    assert_eq!(
        (
            table.who("ann").specials.len(),
            table.say("pass|pass").who("ann").specials.len()
        ),
        (1, 0)
    );
}

#[test]
fn a_ruling_that_removes_what_a_procedure_needs_lets_the_turn_carry_on() {
    Table::pair()
        .say("add peasant to Blue|attack||remove bob")
        .asks("Peasant: ");
    Table::pair()
        .say("attack||block|45|83|50|9|heal bob")
        .asks("Bob: ");
    Table::pair()
        .say("set ann stunned")
        .logs("Ann is stunned and loses the turn.")
        .asks("Bob: ");
}

#[test]
fn a_free_blow_interrupts_and_then_gives_the_question_back() {
    let mut table = Table::pair();
    assert_eq!(
        table.say("attack||blow bob fire 12 thorax").test(),
        ("Bob", Shock, 60 - 9)
    );
    table
        .say("ms")
        .asks("Bob defends: [block 51]")
        .logs("GM: Bob is struck: fire 12 − 3, a minor burn to the thorax (9 IP).");
}

#[test]
fn a_rewind_is_redone_in_one_step() {
    let mut table = Table::pair();
    let log = table.say("pass|pass|attack||dodge|mf|mf|pass|pass").log();
    assert_eq!(
        table
            .say("rewind 2")
            .asks("Ann: ")
            .tracker
            .game()
            .now()
            .round,
        2
    );
    assert_eq!(table.say("redo").log(), log);
}

/// A GM's own matrix, in which an MS against a block's MF has four dice, not one.
fn amend_matrix(table: &Table) {
    let tables = table.folder.path().join("tables");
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
    let mut table = Table::pair();
    let log = table.say("attack||block|ms|mf|50|1|ms").log();
    amend_matrix(&table);
    let (mut table, _) = table.reopened();
    assert_eq!(table.log(), log);
    assert!(table.refusal("fix impact 3").contains("other rules"));
    assert!(table.shown("undo").contains("went back whole"));
    assert_eq!(table.asks("Ann: ").say("redo").log(), log);
}

#[test]
fn a_changed_table_closes_the_open_turn_and_says_so() {
    let mut table = Table::pair();
    table.say("attack||block|ms|mf|50|1");
    amend_matrix(&table);
    let (mut table, notice) = table.reopened();
    assert!(notice.contains("have changed since"));
    assert_eq!(
        table.asks("Bob: ").wounds("bob"),
        ["Minor cut, thorax, 6 IP"]
    );
}

#[test]
fn what_a_rewind_took_back_can_be_restored_after_play_has_gone_on() {
    let mut table = Table::pair();
    table.say("pass|pass|note The lost future|rewind 1|pass|restore Pair before a rewind");
    assert!(!table.log().contains("The lost future"));
    let origin = table.data.paths.find("Pair before").unwrap();
    Table::open(table.folder, &origin).logs("The lost future");
}

#[test]
fn a_location_for_an_attack_in_the_air_leaves_the_last_blow_alone() {
    let mut table = Table::pair();
    table.say("attack||block|ms|mf|50|1|ms|attack||dodge");
    assert!(
        table
            .refusal("location left knee")
            .contains("no location yet")
    );
}

#[test]
fn an_undo_says_what_it_took_back() {
    let mut table = Table::pair();
    table.say("set bob prone|attack||dodge|31");
    let said = ["undo"; 5].map(|undo| table.shown(undo));
    let undone = [
        "the roll of 31",
        "\"Dodge\"",
        "the attack on Bob",
        "\"Attack\"",
        "a ruling: Bob is prone",
    ];
    assert_eq!(said, undone.map(|what| format!("Undid {what}.")));
    assert_eq!(table.say("redo all").shown("undo 2"), "Undid 2 steps.");
}
