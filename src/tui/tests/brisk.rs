//! The screen at its usual pace.

use super::Screen;
use crate::{
    bench::{Bench, Throws},
    encounter::{About, Topic},
};

impl Screen {
    /// Gargun 2 has gone for Sir Aldric, who is to defend.
    fn defending() -> Self {
        let mut screen = Self::open("ambush");
        screen.keys("45⏎:engage aldric gar2 gar4⏎:pace brisk⏎:turn gar2⏎");
        screen
    }

    fn topic(&self) -> About {
        self.game().question().key.about
    }
}

#[test]
fn a_choice_and_its_roll_are_explained_before_enter_and_entered_together() {
    let mut screen = Screen::defending();
    let before = screen.game().record();
    // Dodge 55, +5 against a mankar, −10 for two foes.
    screen
        .keys("d 37")
        .shows("Dodge · 37 against 50: a marginal success");
    assert_eq!(screen.game().record(), before);
    screen.keys("⏎L").shows("dodge 37 MS");
}

#[test]
fn a_line_that_is_partly_wrong_is_kept() {
    let mut screen = Screen::defending();
    let before = screen.game().record();
    screen
        .keys("b 370⏎")
        .shows("1d100 cannot give 370")
        .shows("› b 370");
    assert_eq!(screen.game().record(), before);
}

#[test]
fn esc_steps_back_into_an_npcs_turn_and_a_turn_opens_filled_in() {
    let mut screen = Screen::defending();
    screen
        .keys("⎋⎋")
        .shows("Gargun 2's turn")
        .shows("[Sir Aldric]");
    screen.keys("⎋").shows("u undoes it");
    screen.keys("↓");
    assert_eq!(screen.topic(), About::Choice(Topic::Declaration));
    screen
        .keys("z⏎")
        .shows("Gargun 2 attacks Sir Aldric · Mankar, edge, legs");
}

#[test]
fn other_asks_what() {
    let mut screen = Screen::open("ambush");
    screen.keys("45⏎:pace brisk⏎o⏎").shows("Doing what?");
    screen
        .keys("shuts the gate⏎L")
        .shows("Sir Aldric spends the turn: shuts the gate");
}

#[test]
fn a_round_of_the_ambush_takes_few_stops_and_keys() {
    let folder = tempfile::TempDir::new().unwrap();
    let bench = Bench::new(folder.path()).unwrap();
    let [main, every, spare] = [
        Throws::MainRolls,
        Throws::EveryDie,
        Throws::EveryDieAndASpare,
    ]
    .map(|throws| bench.effort_at_the_table(2, throws).unwrap());
    assert!(main.rounds >= 10, "{main:?}");
    assert!(main.stops <= 11 * main.rounds, "{main:?}");
    for effort in [main, every, spare] {
        assert!(effort.keys <= 45 * effort.rounds, "{effort:?}");
    }
}

#[test]
fn a_filled_in_attack_shows_the_sum_that_will_be_rolled_against() {
    let mut screen = Screen::open("ambush");
    screen.keys("45⏎:engage ysolde gar3⏎:drop gar3 buckler⏎:pace brisk⏎:turn ysolde⏎");
    // Combat 8: a staff has the better of a mankar's block by 15.
    screen
        .shows("attack against 77")
        .shows("EML 77 = Staves 62 +15 weapons");
}
