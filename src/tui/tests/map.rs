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
