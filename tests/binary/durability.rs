//! Nothing is lost, however the program is stopped and whatever happens to its folder.

use std::{fs, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    home::Home,
    pty::{MID_BLOW, Terminal},
};

#[test]
fn after_kill_9_the_same_question_comes_back_with_the_same_dice() {
    let (killed, spared) = (Home::new(), Home::new());
    Terminal::in_mid_blow(&killed)
        .until(&[MID_BLOW, " saved"])
        .signal("KILL")
        .child
        .wait()
        .unwrap();
    Terminal::start(&killed, &["open", "ambush"])
        .until(&[MID_BLOW])
        .press("\rq")
        .ends_cleanly();
    Terminal::in_mid_blow(&spared).press("\rq").ends_cleanly();
    assert_eq!(
        killed.ok(&["log", "ambush", "--format", "json"]),
        spared.ok(&["log", "ambush", "--format", "json"])
    );
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_shown_as_saved() {
    let mut chance = ChaCha8Rng::seed_from_u64(9);
    for fight in 0..20 {
        let (home, mut shown) = (Home::new(), Vec::new());
        home.ok(&["play", "duel", "--seed", &fight.to_string()]);
        for life in 0..10 {
            let marks: Vec<String> = (0..4).map(|nth| format!("Mark{life}x{nth}.")).collect();
            let mut terminal = Terminal::start(&home, &["open", "duel"]);
            // Each life begins on the last one's stale lock, and has at least one mark to lose.
            terminal
                .until(&["Resumed"])
                .press(&format!("\r:note {}\r", marks[0]));
            terminal.until(&[&format!("Note: {}", marks[0]), " saved"]);
            shown.push(marks[0].clone());
            for mark in &marks[1..] {
                terminal.press(&format!(":note {mark}\r"));
                thread::sleep(Duration::from_micros(chance.random_range(0..12_000)));
            }
            terminal.signal("KILL").run_out(|screen| {
                let is_saved = |mark: &&String| {
                    screen.contains(" saved") && screen.contains(&format!("Note: {mark}"))
                };
                shown.extend(marks.iter().filter(is_saved).cloned());
            });
            let save = fs::read_to_string(home.path("data/saves/duel-at-dawn.ron")).unwrap();
            assert_eq!(
                shown.iter().find(|mark| !save.contains(*mark)),
                None,
                "fight {fight}, life {life}"
            );
        }
        home.fed(&["play", "duel"], "note The end\n");
        // The save, its copy and its lock, and no half-written scraps.
        assert_eq!(fs::read_dir(home.path("data/saves")).unwrap().count(), 3);
    }
}

#[test]
fn ctrl_c_a_hang_up_and_a_request_to_end_all_save_and_restore_the_terminal() {
    for signal in [None, Some("HUP"), Some("TERM")] {
        let home = Home::new();
        let mut terminal = Terminal::in_mid_blow(&home);
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.press("\x03"),
        }
        .ends_cleanly();
        assert!(
            home.ok(&["status", "ambush"]).contains(MID_BLOW),
            "{signal:?}"
        );
    }
}

#[test]
fn closing_the_terminals_window_saves_and_ends_the_program() {
    use std::io::{BufRead, BufReader, Write};

    let home = Home::new();
    let pty = portable_pty::native_pty_system()
        .openpty(Default::default())
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new(crate::home::BINARY);
    command.args(["open", "duel"]);
    command.env("HARN_TRACKER_DIR", home.path("data"));
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut keyboard = pty.master.take_writer().unwrap();
    let mut screen = BufReader::new(pty.master.try_clone_reader().unwrap());
    let mut read_to = |mark: &str| {
        let mut seen = Vec::new();
        let last = mark.as_bytes()[mark.len() - 1];
        while !seen.ends_with(mark.as_bytes()) {
            assert_ne!(
                screen.read_until(last, &mut seen).unwrap(),
                0,
                "never saw {mark}"
            );
        }
    };
    // A border's corner, and then the aftermath.
    read_to("┛");
    keyboard.write_all(b":kill odwyn\r").unwrap();
    read_to("Patients");
    drop((screen, keyboard, pty));
    assert!(child.wait().unwrap().success());
    assert!(home.ok(&["log", "duel"]).contains("Odwyn is dead"));
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_saves_and_restores_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::shell(
        &home,
        r#"HARN_TRACKER_DRILL=1 RUST_BACKTRACE=0 exec "$0" open duel"#,
    );
    let status = terminal
        .until(&["Berrin"])
        .press(":note Last words\r\x1b[24~")
        .run_out(|_| ());
    assert_eq!(status.exit_code(), 101);
    terminal.is_as_it_was_found().until(&["a drill"]);
    assert!(home.ok(&["log", "duel"]).contains("Last words"));
}

/// A file where the folder should be stops even root.
fn block_saves(home: &Home) {
    fs::rename(home.path("data/saves"), home.path("aside")).expect("the folder moves");
    home.write("data/saves", "");
}

#[test]
fn a_failed_save_is_loud_and_is_tried_again() {
    let home = Home::new();
    let mut terminal = Terminal::in_mid_blow(&home);
    terminal.until(&[" saved"]);
    block_saves(&home);
    terminal
        .press(":note Still here\r")
        .until(&["NOT SAVED", "Still here"]);
    fs::remove_file(home.path("data/saves")).unwrap();
    terminal.until(&[" saved"]);
    assert!(home.ok(&["log", "ambush"]).contains("Still here"));
}

#[test]
fn a_fight_that_cannot_be_saved_can_go_on_elsewhere() {
    let home = Home::new();
    let mut terminal = Terminal::in_mid_blow(&home);
    terminal.until(&[" saved"]);
    block_saves(&home);
    terminal
        .press(":note Before\r")
        .until(&["NOT SAVED", ":save PATH"]);
    terminal
        .press(":save stick\r:note After\r")
        .until(&["Note: After", " saved"])
        .press("q")
        .ends_cleanly();
    let log = home.ok(&["log", "stick/ambush-at-the-ford.ron"]);
    assert!(log.contains("Before") && log.contains("After"));
    assert!(
        home.ok(&["status", "aside/ambush-at-the-ford.ron"])
            .contains(MID_BLOW)
    );
}

#[test]
fn leaving_a_fight_that_cannot_be_saved_puts_it_in_the_temporary_folder() {
    let home = Home::new();
    let mut terminal = Terminal::in_mid_blow(&home);
    terminal.until(&[" saved"]);
    block_saves(&home);
    assert!(!terminal.press(":note Rescued\rq").run_out(|_| ()).success());
    assert!(
        home.ok(&["log", "harn-tracker-ambush-at-the-ford.ron"])
            .contains("Rescued")
    );
}

#[test]
fn a_full_disk_leaves_the_last_good_save_whole() {
    let home = Home::new();
    home.fed(&["play", "duel"], "note Good\n");
    let before = fs::read(home.path("data/saves/duel-at-dawn.ron")).unwrap();
    // With a limit on the size of files, a write stops part of the way, as it does on a full disk.
    let mut terminal = Terminal::shell(&home, r#"trap '' XFSZ; ulimit -f 1; exec "$0" open duel"#);
    terminal
        .until(&["Resumed"])
        .press(":note More\r")
        .until(&["NOT SAVED"])
        .press("L")
        .until(&["NOT SAVED", "More"]);
    assert_eq!(
        fs::read(home.path("data/saves/duel-at-dawn.ron")).unwrap(),
        before
    );
}

#[test]
fn a_deleted_folder_is_made_again_and_locked_again() {
    let home = Home::new();
    let mut terminal = Terminal::in_mid_blow(&home);
    terminal
        .press(":note First\r")
        .until(&["Note: First", " saved"]);
    fs::rename(home.path("data"), home.path("gone")).unwrap();
    terminal
        .press(":note Second\r")
        .until(&["Note: Second", " saved"]);
    assert!(home.error(&["play", "ambush"]).contains("open in another"));
    // Even with no entry after it.
    fs::rename(home.path("data"), home.path("gone again")).unwrap();
    terminal.press("q").ends_cleanly();
    assert!(home.ok(&["log", "ambush"]).contains("Second"));
}

#[test]
fn the_last_good_copy_of_a_damaged_save_is_offered() {
    let home = Home::new();
    home.fed(&["play", "duel", "--seed", "1"], "\n\n\n\n\n\nnote Kept\n");
    assert!(home.error(&["recover", "duel"]).ends_with("is not damaged"));
    let path = home.path("data/saves/duel-at-dawn.ron");
    let good = fs::read_to_string(&path).unwrap();
    let damaged = [
        &good[..good.len() / 2],
        "",
        "\0\0\0\0",
        &good.replace("TurnBegan(1)", "TurnBegan(9)"),
    ];
    for bad in damaged {
        fs::write(&path, bad).unwrap();
        assert!(
            home.error(&["play", "duel"])
                .contains("harn-tracker recover duel-at-dawn")
        );
        home.ok(&["recover", "duel-at-dawn"]);
        assert_eq!(fs::read_to_string(&path).unwrap(), good);
    }
    assert_eq!(
        fs::read_dir(home.path("data/bin")).unwrap().count(),
        damaged.len()
    );

    fs::write(&path, damaged[0]).unwrap();
    let mut terminal = Terminal::start(&home, &[]);
    terminal
        .until(&["Resume"])
        .press("\r")
        .until(&["last good copy"])
        .press("\r")
        .until(&["Note: Kept"]);
}

#[test]
fn another_fight_that_takes_the_files_place_is_kept_too() {
    let home = Home::new();
    let mut first = Terminal::start(&home, &["open", "duel"]);
    first
        .until(&["Berrin"])
        .press(":note First\r")
        .until(&["Note: First", " saved"]);
    fs::rename(home.path("data"), home.path("gone")).unwrap();
    home.fed(&["play", "duel"], "note Second\n");
    first.press("q").ends_cleanly();
    assert!(
        home.ok(&["log", "data/saves/duel-at-dawn.ron"])
            .contains("First")
    );
    assert!(
        home.ok(&["log", "data/saves/duel-at-dawn-2.ron"])
            .contains("Second")
    );
}

#[test]
fn the_copy_of_a_deleted_save_outlasts_a_new_fight_of_that_name() {
    let home = Home::new();
    home.fed(&["play", "duel"], "note Earlier\n");
    fs::remove_file(home.path("data/saves/duel-at-dawn.ron")).unwrap();
    home.fed(&["play", "duel"], "note Later\n");
    home.ok(&["recover", "duel"]);
    assert!(
        home.ok(&["log", "data/saves/duel-at-dawn.ron"])
            .contains("Earlier")
    );
}
