//! The screen in any terminal.

use crate::{
    home::Home,
    pty::{MID_BLOW, Terminal},
};

#[test]
fn watch_follows_the_fight_live() {
    let home = Home::new();
    let mut gm = Terminal::in_mid_blow(&home);
    let mut players = Terminal::start(&home, &["watch", "ambush"]);
    players.until(&["Chieftain", "unhurt"]);
    gm.press(":kill gar3\r");
    players
        .until(&["Gargun 3 is dead"])
        .press("q")
        .ends_cleanly();
}

#[test]
fn the_home_screen_starts_an_example() {
    Terminal::start(&Home::new(), &[])
        .until(&["Examples"])
        .press("\r")
        .until(&["Round 1", "Berrin"])
        .press("q")
        .ends_cleanly();
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = Home::new();
    let mut terminal = Terminal::shell(
        &home,
        r#"set -m; "$0" open ambush --seed 4 --pace full; echo At the shell; read line; fg"#,
    );
    terminal
        .reach_mid_blow()
        .press("\x1a")
        .until(&["At the shell"])
        .is_as_it_was_found();
    terminal
        .press("\n")
        .until(&[MID_BLOW])
        .press("q")
        .ends_cleanly();
}

#[test]
fn a_half_typed_command_outlasts_a_resize() {
    let home = Home::new();
    let mut terminal = Terminal::in_mid_blow(&home);
    terminal.press(":note Half typed").until(&["Half typed"]);
    terminal
        .resize(1, 1)
        .resize(70, 20)
        .until(&["needs 80x24", "70x20"]);
    terminal
        .resize(80, 24)
        .until(&["Half typed"])
        .press("\rq")
        .ends_cleanly();
    assert!(home.ok(&["log", "ambush"]).contains("Half typed"));
}

#[test]
fn ascii_mode_draws_nothing_else() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["open", "ambush", "--seed", "4", "--ascii"]);
    terminal.reach_mid_blow().until(&["Maelis", "q quit"]);
    assert!(
        terminal.screen().contents().is_ascii(),
        "{}",
        terminal.screen().contents()
    );
    assert!(
        home.fed(&["play", "duel", "--ascii"], "\n\n\n\n\nwhy\nstatus\n")
            .is_ascii()
    );
}

#[test]
fn the_theme_follows_the_settings_and_the_environment() {
    let ink = |settings: &str, environment: &str| {
        let home = Home::new();
        home.write("data/settings.ron", settings);
        let mut terminal = Terminal::shell(
            &home,
            &format!(r#"exec env -u NO_COLOR -u COLORFGBG {environment} "$0""#),
        );
        terminal
            .until(&["Examples"])
            .screen()
            .cell(0, 1)
            .unwrap()
            .fgcolor()
    };
    let cyan = vt100::Color::Idx(37);
    let dark_blue = vt100::Color::Idx(24);
    assert_eq!(ink("()", ""), cyan);
    assert_eq!(ink("()", "COLORFGBG='0;15'"), dark_blue);
    assert_eq!(ink(r#"(theme: "light")"#, ""), dark_blue);
    assert_eq!(
        ink(r#"(theme: "light")"#, "NO_COLOR=1"),
        vt100::Color::Default
    );
}

#[test]
fn a_key_of_ones_own_works_and_is_shown_but_leaves_typing_alone() {
    let home = Home::new();
    home.write(
        "data/settings.ron",
        r#"Settings(keys: {"y": "u", "F5": "L"})"#,
    );
    let mut terminal = Terminal::start(&home, &["open", "duel"]);
    terminal
        .until(&["? help"])
        .press(":note yay\r:note Second\r")
        .until(&["Second", "y undo", "F5 log"])
        .press("yq")
        .ends_cleanly();
    let log = home.ok(&["log", "duel"]);
    assert!(log.contains("yay") && !log.contains("Second"), "{log}");
}

#[test]
fn a_line_feed_is_enter() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["open", "duel"]);
    terminal
        .until(&["Round 1"])
        .press(":note Fed\nq")
        .ends_cleanly();
    assert!(home.ok(&["log", "duel"]).contains("Fed"));
}

#[test]
fn the_keypad_is_put_back_to_sending_plain_keys() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, r#"printf '\033='; exec "$0" open duel"#);
    assert!(!terminal.until(&["Round 1"]).screen().application_keypad());
}

#[test]
fn the_tail_of_an_escape_sequence_presses_nothing() {
    let arrows = ["\x1b\x1b[A", "\x1b\x1bOA"];
    let others = ["\x1b\x1b[<0;12;5m", "\x1bu", "\x1bA"];
    for bytes in arrows.into_iter().chain(others) {
        let home = Home::new();
        home.fed(&["play", "duel", "--seed", "1"], "note Kept\n");
        let before = home.ok(&["status", "duel", "--json"]) + &home.ok(&["log", "duel"]);
        let mut terminal = Terminal::start(&home, &["open", "duel"]);
        terminal
            .until(&["Round 1"])
            .press(bytes)
            .press("\x03")
            .ends_cleanly();
        let after = home.ok(&["status", "duel", "--json"]) + &home.ok(&["log", "duel"]);
        assert_eq!(after, before, "{bytes:?}");
    }
}

#[test]
fn only_the_buttons_of_the_mouse_are_captured_and_a_setting_frees_those() {
    let mode = |settings: &str| {
        let home = Home::new();
        home.write("data/settings.ron", settings);
        Terminal::start(&home, &[])
            .until(&["Examples"])
            .screen()
            .mouse_protocol_mode()
    };
    assert_eq!(mode("()"), vt100::MouseProtocolMode::PressRelease);
    assert_eq!(mode("(mouse: false)"), vt100::MouseProtocolMode::None);
}

#[test]
fn ctrl_z_stops_the_script_that_started_the_program_too() {
    let home = Home::new();
    let script = r#"set -m; sh -c '"$0" open duel; true' "$0"; echo At the shell; read line; fg"#;
    let mut terminal = Terminal::shell(&home, script);
    terminal
        .until(&["Round 1"])
        .press("\x1a")
        .until(&["At the shell"]);
    terminal
        .press("\n")
        .until(&["Round 1"])
        .press("q")
        .ends_cleanly();
}

#[test]
fn the_program_ends_when_its_terminal_closes_without_a_signal() {
    let home = Home::new();
    assert!(Terminal::close_unannounced(&home, &["open", "duel"]).success());
    home.fed(&["play", "duel"], "note The save is free\n");
}
