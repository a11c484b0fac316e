//! The map pane, its cursor and the mouse.

use insta::assert_snapshot;
use ratatui::layout::Position;

use super::Screen;
use crate::{
    command::person,
    map::{Barrier, Doors, Ground, tests::hex},
    store::Palette,
    tui::{Input, Theme},
};

impl Screen {
    /// It is Corwen's turn, at 0609, outside the mill's door.
    fn at_the_mill() -> Self {
        Self::open("cutthroats")
    }

    fn hex_of(&self, name: &str) -> String {
        let now = self.game().now();
        now.hex_of(person(now, name).unwrap()).unwrap().to_string()
    }
}

#[test]
fn with_no_colour_the_map_is_drawn_in_characters_with_the_marked_path() {
    let mut screen = Screen::at_the_mill();
    screen.app.context.theme = Theme {
        palette: Palette::Plain,
        ascii: true,
    };
    assert_snapshot!(
        screen
            .shows("Walks 3, opens the door, halts at 0606")
            .text()
    );
}

#[test]
fn tab_brings_the_sheets_back_and_a_large_terminal_has_both() {
    let mut screen = Screen::at_the_mill();
    assert!(!screen.text().contains("Unhurt"));
    screen.keys("⇥").shows("Unhurt").keys("⎋").size = (200, 50);
    screen.shows("Unhurt").shows("halts at 0606");
}

#[test]
fn the_cursor_says_what_enter_would_do_and_does_it() {
    let mut screen = Screen::at_the_mill();
    screen
        .keys("X→→→")
        .shows("Move 0909: walks 3, ends at 0909")
        .keys("⏎");
    assert_eq!(screen.hex_of("corwen"), "0909");
    screen.shows("Hesta's turn");
}

#[test]
fn a_click_on_a_foe_goes_for_them() {
    let mut screen = Screen::at_the_mill();
    screen.size = (120, 36);
    let text = screen.text();
    let label = |(y, line): (usize, &str)| {
        let cells: Vec<char> = line.chars().collect();
        (50..cells.len())
            .find(|&x| cells[x - 1..=x] == ['O', 'd'])
            .map(|x| Position::new(x as u16, y as u16))
    };
    screen
        .mouse(Input::Click(
            text.lines().enumerate().find_map(label).unwrap(),
        ))
        .shows("towards Black Odo");
}

#[test]
fn a_room_with_a_door_and_a_table_is_sketched_in_the_muster() {
    let mut screen = Screen::home();
    screen.keys("nHall⏎⏎aknight to Guests⏎awolf to Pack⏎h⏎h");
    // The cursor starts in the middle, at 1006.
    screen.keys("←←←←←←←↑↑r→→→→↓↓↓rHall⏎d←←↑=←p⏎⎋");
    let map = screen.game().now().fight.map().unwrap();
    assert_eq!(map.room_at(hex("0505")).map(|name| &**name), Some("Hall"));
    assert_eq!(
        map.doors_of(hex("0707"))
            .iter()
            .map(|&door| map.barrier(door))
            .collect::<Vec<_>>(),
        [Barrier::Door]
    );
    assert_eq!(map.ground(hex("0506")), Ground::Heavy);
    assert_eq!(screen.game().now().people_at(hex("0406")).count(), 1);
}

#[test]
fn a_line_of_wall_has_no_gap() {
    for keys in ["X↑↑↑↑↑→→ ↓↓↓↓↓↓↓↓w", "X →→→→→→→→w"]
    {
        let mut screen = Screen::open("duel");
        screen
            .keys(":map new 9 9⏎:place all 0505⏎:place odwyn 0105⏎")
            .keys(keys);
        assert!(
            !screen
                .game()
                .now()
                .map()
                .unwrap()
                .connects(hex("0101"), hex("0909"), Doors::Open),
            "{keys}"
        );
    }
}

#[test]
fn review_shows_the_map_as_it_stood() {
    let mut screen = Screen::at_the_mill();
    screen
        .keys(":move 0909⏎:place corwen 1209⏎L")
        .shows("1209 · Corwen")
        .keys("↑")
        .shows("0909 · Corwen");
}

impl Screen {
    fn briskly(example: &str) -> Self {
        let mut screen = Self::open(example);
        screen.keys(":pace brisk⏎").size = (80, 24);
        screen
    }
}

#[test]
fn clearing_the_line_takes_the_mark_back_to_the_default() {
    let mut screen = Screen::briskly("cutthroats");
    screen.keys("f").shows("Flee");
    screen.keys("⎋⏎");
    assert_eq!(screen.hex_of("corwen"), "0606");
}

#[test]
fn a_move_that_cannot_be_made_names_its_own_fault() {
    for (line, why) in [
        ("engage 0608", "No foe is near enough"),
        ("move 0611", "0611 is off the map"),
        ("move 905", "Expected a hex"),
        ("move 0905 jog", "Expected a gait"),
        ("move 0609 run", "Corwen is there already"),
        ("move 0510", "Perrin is at 0510"),
        ("move 0808", "Hesta is at 0808"),
        ("grope open", "Corwen is beside no door to open"),
    ] {
        Screen::briskly("cutthroats").keys(line).shows(why);
    }
}

#[test]
fn a_small_pane_frames_a_shot_and_points_to_those_out_of_view() {
    let mut screen = Screen::briskly("cutthroats");
    screen.shows("↑Lo").keys("⏎").shows("Hesta's turn");
    let text = screen.text();
    let pane = || {
        text.lines()
            .skip(2)
            .take(12)
            .map(|line| line.chars().skip(34).collect::<String>())
    };
    assert!(
        ["He", "C1"]
            .iter()
            .all(|label| pane().any(|line| line.contains(label))),
        "{text}"
    );
    screen
        .keys("m")
        .shows("for a clear shot")
        .shows("Move · To 0909 · walks 1");
}

#[test]
fn orders_to_hold_read_as_standing_guard() {
    Screen::briskly("cutthroats")
        .keys(":orders corwen hold⏎")
        .shows("o Stand guard");
}

#[test]
fn the_short_log_has_the_move_that_ends_in_an_engagement() {
    Screen::briskly("cutthroats")
        .keys(":place lookout 0209⏎:engage lookout⏎")
        .shows("walks 3 · engages");
}

#[test]
fn a_warning_with_too_many_names_counts_them() {
    Screen::briskly("cutthroats")
        .keys(":place lookout 1509⏎:place corwen 1508⏎:place perrin 1510⏎:place odo 1409⏎:place cutthroat 1 1408⏎")
        .keys(":turn hesta⏎t lookout")
        .shows("May hit Corwen +");
}
