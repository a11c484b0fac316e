//! Keys, typed lines and the mouse in a fight.

use ratatui::layout::Position;

use super::Screen;
use crate::{
    dice::{Dice, Seed},
    encounter,
    tui::input::Input,
};

#[test]
fn an_npcs_exchange_takes_three_keys() {
    let mut screen = Screen::open("duel");
    screen.keys("⏎");
    let turn = screen.game().turn_count() - 1;
    screen.keys("⏎⏎⏎");
    assert!(
        screen
            .game()
            .events(turn)
            .iter()
            .any(|event| matches!(event, encounter::Event::Resolved(_)))
    );
}

#[test]
fn a_wrong_key_or_an_impossible_roll_says_why_and_changes_nothing() {
    let mut screen = Screen::in_the_thick();
    let before = screen.game().record();
    screen.keys("z").shows("\"z\" does nothing here");
    assert_eq!(screen.game().record(), before);
    screen
        .keys("b101⏎")
        .shows("1d100 cannot give 101")
        .shows("› 101");
    screen.keys("37").shows("› 37");
    screen
        .keys("⎋⎋⎋⎋r")
        .shows("Gargun 2 is engaged; \"force\" overrules that");
}

#[test]
fn help_lists_the_keys_that_work_now() {
    Screen::in_the_thick()
        .keys("?")
        .shows("Counterstrike")
        .keys("⎋⎋?")
        .shows("Next aiming zone");
}

#[test]
fn another_weapon_can_block() {
    // Longswords 82 −17 −10; class 2 against class 2 is even.
    Screen::in_the_thick()
        .keys("→")
        .shows("Block: Broadsword")
        .keys("⏎")
        .shows("55 = Longswords 82");
}

#[test]
fn a_mistyped_command_is_kept_and_a_good_one_is_remembered() {
    let mut screen = Screen::in_the_thick();
    screen
        .keys(":fatigue gar +5⏎")
        .shows("could be Gargun 1")
        .shows(":fatigue gar +5");
    screen
        .keys("⎋:↑")
        .shows(":turn gar2")
        .keys("⎋:fat⇥mae⇥")
        .shows(":fatigue Máelis");
}

#[test]
fn pasted_text_is_never_run() {
    let mut screen = Screen::in_the_thick();
    let before = screen.game().record();
    screen
        .app
        .handle(&Input::Paste("uuu\rq\n:kill all\r".into()));
    screen.shows(":uuu q :kill all");
    assert_eq!(screen.game().record(), before);
}

#[test]
fn the_mouse_selects_and_scrolls() {
    let mut screen = Screen::in_the_thick();
    screen
        .mouse(Input::Click(Position::new(10, 4)))
        .shows("╭ Máelis ─");
    screen
        .mouse(Input::Click(Position::new(10, 20)))
        .shows("▸ d Dodge");
    for _ in 0..50 {
        screen.mouse(Input::Scroll(Position::new(60, 12), -1));
    }
    screen.shows("Ties in initiative");
}

#[test]
fn the_review_shows_the_past_and_can_rewind_to_it() {
    let mut screen = Screen::in_the_thick();
    screen
        .keys("L/serious cut⏎")
        .shows("Sir Aldric: fatigue 0, injury 11");
    screen
        .keys("r")
        .shows("Fatigue   0")
        .keys("U")
        .shows("Gargun 2 attacks Sir Aldric");
}

#[test]
fn a_die_is_corrected_from_the_review() {
    Screen::in_the_thick()
        .keys("bcs⏎L/blocks⏎⏎↓↓↓f88⏎")
        .shows("88 MF");
}

#[test]
fn options_change_in_mid_fight_as_one_ruling() {
    // Sir Aldric's fatigue rate is 5.
    Screen::in_the_thick()
        .keys("O↓↓↓↓→⎋")
        .shows("Gold +1")
        .shows("58 = 75")
        .keys("u")
        .shows("68 = 75");
}

#[test]
fn a_shot_is_aimed_on_the_silhouette_and_its_range_is_typed() {
    let mut screen = Screen::open("arrows");
    // Bows 68, +10 at up to 8 hexes, −6 for Hesta's Dodge index.
    screen
        .keys("t")
        .shows("[ab]")
        .keys("zzzz8")
        .shows("[tx]")
        .shows("EML 72");
    screen
        .keys("99")
        .shows("Out of range")
        .keys("⏎")
        .shows("too far");
}

#[test]
fn a_forecast_fills_in_while_the_fight_goes_on() {
    let mut screen = Screen::open("duel");
    let before = screen.game().record();
    screen.keys(":forecast 50⏎");
    while !screen.text().contains("50 runs") || screen.text().contains("of 50") {
        std::thread::yield_now();
    }
    screen.shows("Berrin").keys("⎋").shows("Order");
    assert_eq!(screen.game().record(), before);
}

#[test]
fn esc_leaves_a_ruling_a_note_or_a_corrected_die_and_u_takes_it_back() {
    for keys in [
        ":fatigue aldric 9⏎",
        ":note The well is dry⏎",
        "b37⏎:reroll⏎",
    ] {
        let mut screen = Screen::in_the_thick();
        let ruled = screen.keys(keys).game().record();
        screen.keys("⎋").shows("u undoes it");
        assert_eq!(screen.game().record(), ruled, "{keys}");
        assert_ne!(screen.keys("u").game().record(), ruled, "{keys}");
    }
}

#[test]
fn no_size_and_no_run_of_keys_panics() {
    let keys: Vec<char> = "⏎⏎⏎⏎⎋⎋⇥⌦↑↓↓←→uULNAWSERO T:?/abcdefgmnrstwxz159+-"
        .chars()
        .collect();
    let sizes = [
        (1, 1),
        (79, 24),
        (80, 23),
        (80, 24),
        (81, 25),
        (119, 33),
        (130, 28),
        (130, 40),
        (250, 70),
    ];
    let mut screen = Screen::open("ambush");
    let mut stream = Seed(3).stream([0; 6]);
    let mut pick = |among: usize| stream.roll(Dice::one(among as u16)) as usize - 1;
    screen
        .keys(":edit gar1 name 竜王の子 with a very long name indeed, much longer than any pane⏎");
    for _ in 0..1_500 {
        screen.size = sizes[pick(sizes.len())];
        screen.keys(&keys[pick(keys.len())].to_string());
    }
    screen.size = (60, 20);
    screen.shows("needs 80x24");
}
