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
        r#"set -m; "$0" open ambush --seed 4; echo At the shell; read line; fg"#,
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
    let (cyan, dark_blue) = (vt100::Color::Idx(6), vt100::Color::Idx(24));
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
