//! What each size and each phase shows.

use ratatui::{Terminal, backend::TestBackend, style::Modifier};

use super::{Screen, text_of};
use crate::{
    report::PlayerView,
    tui::{Theme, watch},
};

#[test]
fn twelve_fit_on_the_smallest_terminal_with_names_of_fourteen_letters() {
    let mut screen = Screen::open("ambush");
    screen.keys("45⏎:add wolf to Gargun⏎:edit gar1 name Bartholomewson⏎:engage aldric gar2⏎P");
    screen
        .shows("Ba Bartholomewson")
        .shows("Wo Wolf")
        .shows("Ys Sister Ysolde");
}

#[test]
fn the_order_says_who_is_on_whom_and_what_is_running_out() {
    let mut screen = Screen::in_the_thick();
    screen.size = (120, 36);
    screen.keys(":set gar4 stunned for 2 rounds⏎:add 2 wolf to Gargun in 3 rounds⏎:remind in 2 rounds Tide⏎");
    screen
        .shows("G2 G4 2:1 bleeding")
        .shows("Al stunned 2")
        .shows("Dead    Chieftain");
    screen
        .shows("Waiting Wolf 1, Wolf 2 (round 4)")
        .shows("Round 3: Tide");
}

/// A cell is empty if it is in a blank patch of eight by two, which no space between words or columns is.
#[test]
fn under_a_fifth_of_the_largest_terminal_is_empty() {
    for (example, keys) in [("ambush", 30), ("duel", 12), ("knight", 12)] {
        let mut screen = Screen::open(example);
        screen.keys(&format!("P{}", "⏎".repeat(keys)));
        screen.size = (200, 50);
        let buffer = screen.buffer();
        let patches: Vec<(u16, u16)> = (0..25)
            .flat_map(|row| (0..25).map(move |column| (column * 8, row * 2)))
            .collect();
        let is_blank = |&&(x, y): &&(u16, u16)| {
            (0..16).all(|at| buffer[(x + at % 8, y + at / 8)].symbol() == " ")
        };
        let blank = patches.iter().filter(is_blank).count();
        assert!(
            blank * 5 < patches.len(),
            "{blank} of {}:\n{}",
            patches.len(),
            screen.text()
        );
    }
}

#[test]
fn each_phase_has_its_own_layout() {
    Screen::home()
        .keys("nInn⏎⏎a2 wolf⏎⏎")
        .shows("Foes · 2")
        .shows("mean EML");
    Screen::open("duel")
        .keys(":wound berrin face blunt 3⏎:end⏎")
        .shows("Patients")
        .shows("Bruise, face");
    Screen::open("joust")
        .keys("P⏎⏎")
        .shows("The lists · 1 tilt");
    Screen::home().keys("↓").shows("Party · 4 · players");
}

#[test]
fn the_review_marks_turning_points_and_its_header_follows_the_cursor() {
    let mut screen = Screen::open("ambush");
    screen.keys(&format!("45⏎:kill chief⏎P{}L", "⏎".repeat(25)));
    assert!(screen.game().now().round > 1);
    screen
        .shows(" 1 †Ch")
        .keys("/Chieftain is dead⏎")
        .shows("Ambush at the ford · Round 1 ·");
}

#[test]
fn in_ascii_every_cell_is() {
    let mut screen = Screen::in_the_thick();
    screen.app.context.theme.ascii = true;
    screen.size = (200, 50);
    assert!(screen.text().is_ascii() && !screen.text().contains("??"));
}

#[test]
fn the_players_see_everyone_of_thirty() {
    let mut screen = Screen::open("skirmish");
    while screen.game().now().round == 0 {
        screen.keys("⏎");
    }
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    let view = PlayerView::of(screen.game());
    let text = text_of(
        terminal
            .draw(|frame| watch::draw(frame, &view, Theme::default()))
            .unwrap()
            .buffer,
    );
    assert_eq!(view.combatants().len(), 30);
    for seen in view.combatants() {
        assert!(
            text.contains(&format!("{} ", seen.name)),
            "{} is not on:\n{text}",
            seen.name
        );
    }
}

#[test]
fn a_small_fight_shows_the_matrix_with_the_cell_that_was_read() {
    let mut screen = Screen::open("duel");
    screen.size = (120, 36);
    // Combat 9: a marginal success against a marginal failure to dodge is a strike of one die.
    screen.keys(":dice all ask⏎:engage odwyn berrin⏎:turn odwyn⏎⏎⏎dms⏎mf⏎");
    screen
        .shows("Melee matrix")
        .shows("Dodge")
        .shows("A*1: a strike of 1d6 by the attacker");
    let buffer = screen.buffer();
    let order_side = (3..28).flat_map(|y| (0..50).map(move |x| (x, y)));
    let marked = order_side
        .map(|at| &buffer[at])
        .filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    let marked: String = marked.map(|cell| cell.symbol()).collect();
    assert!(marked.ends_with(" A*1 "), "{marked}");
}

#[test]
fn a_filled_in_attack_keeps_its_aim_on_the_smallest_terminal() {
    let mut screen = Screen::open("ambush");
    screen.keys("45⏎:engage aldric gar2⏎:pace brisk⏎:turn aldric⏎");
    screen.shows("y Surrender").shows("[edge 6]").shows("[mid]");
}

#[test]
fn the_log_says_what_a_tangle_did() {
    let mut screen = Screen::open("brawl");
    screen.size = (120, 36);
    // Combat 18: a tangle's penalty is the roll of its dice.
    screen.keys("45⏎55⏎:dice carter ask⏎:turn sela⏎⏎⏎dms⏎mf⏎9⏎");
    screen.shows("tangled mid −9");
}

#[test]
fn a_struggle_shows_its_own_matrix() {
    let mut screen = Screen::open("brawl");
    screen.size = (200, 50);
    screen.keys("45⏎55⏎:hold bryn smith⏎:turn bryn⏎:grapple⏎:squeeze⏎99⏎");
    screen.shows("Squeeze matrix");
}
