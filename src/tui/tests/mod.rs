//! The screen, driven by keys.

mod aftermath;
mod brisk;
mod campaign;
mod characters;
mod files;
mod keys;
mod layouts;
mod manual;
mod map;

use std::sync::Arc;

use insta::assert_snapshot;
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, style::Color};
use tempfile::TempDir;

use super::{app::App, input::Input, theme::Theme};
use crate::{
    dice::Seed,
    fixture::data_folder_in,
    game::{Game, Pace},
    report::PlayerView,
    store::Palette,
    words::Keystroke,
};

struct Screen {
    app: App,
    size: (u16, u16),
    folder: TempDir,
}

impl Screen {
    fn home() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    /// At the full pace, so that each key answers one question.
    fn in_folder(folder: TempDir) -> Self {
        let mut data = data_folder_in(&folder);
        data.settings.pace = Some(Pace::Full);
        Self {
            app: App::new(data, Some(Seed(7)), Theme::default(), Arc::new(|| ())),
            size: (80, 24),
            folder,
        }
    }

    fn open(example: &str) -> Self {
        let mut screen = Self::home();
        screen
            .app
            .open(&screen.app.context.data.paths.find(example).unwrap())
            .unwrap();
        screen
    }

    /// The ambush, with Sir Aldric wounded and attacked by one of two gargun.
    fn in_the_thick() -> Self {
        let mut screen = Self::open("ambush");
        screen.keys("45⏎:engage aldric gar2 gar4⏎:wound aldric neck edge 11 bleeding 1⏎:fatigue aldric 6⏎:bloodloss aldric 3⏎");
        screen.keys(":kill chief⏎:set gar1 prone⏎:turn gar2⏎⏎⏎");
        screen
    }

    /// Characters are typed; ⏎ ⎋ ⇥ ⌦ and the arrows are those keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '⏎' => Keystroke::Enter,
                '⎋' => Keystroke::Esc,
                '⇥' => Keystroke::Tab,
                '⌦' => Keystroke::Del,
                '↑' => Keystroke::Up,
                '↓' => Keystroke::Down,
                '←' => Keystroke::Left,
                '→' => Keystroke::Right,
                letter => Keystroke::Char(letter),
            };
            self.app.handle(&Input::Key(code));
            self.buffer();
        }
        self
    }

    fn mouse(&mut self, input: Input) -> &mut Self {
        self.buffer();
        self.app.handle(&input);
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal
            .draw(|frame| self.app.draw(frame))
            .unwrap()
            .buffer
            .clone()
    }

    fn text(&mut self) -> String {
        for tracker in self.app.context.tracker.iter() {
            tracker.autosave.flush().unwrap();
        }
        text_of(&self.buffer())
    }

    fn game(&self) -> &Game {
        self.app.context.game().unwrap()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.text().contains(text),
            "expected {text:?} on:\n{}",
            self.text()
        );
        self
    }
}

fn text_of(buffer: &Buffer) -> String {
    let row = |y| {
        (0..buffer.area.width)
            .map(|x| buffer[(x, y)].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    (0..buffer.area.height)
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn home() {
    assert_snapshot!(Screen::open("duel").keys("H↓↑").text());
}

#[test]
fn defence() {
    // Shield 75 −17 for 11 IP and 6 fatigue, −10 for two foes, +20 for class 2 against a knight's shield.
    assert_snapshot!(
        Screen::in_the_thick()
            .shows("68 = 75 +20 weapons −17 penalty −10 outnumbered")
            .shows("out 11, dead 24")
            .text()
    );
}

#[test]
fn a_large_terminal() {
    let mut screen = Screen::in_the_thick();
    screen.size = (140, 40);
    assert_snapshot!(screen.text());
}

#[test]
fn attack_form() {
    assert_snapshot!(Screen::in_the_thick().keys("⎋az").text());
}

#[test]
fn typed_roll() {
    assert_snapshot!(Screen::in_the_thick().keys("b37").text());
}

#[test]
fn review() {
    assert_snapshot!(Screen::in_the_thick().keys("bcs⏎L/blocks⏎⏎↓↓↓").text());
}

#[test]
fn editor() {
    assert_snapshot!(Screen::in_the_thick().keys("E").text());
}

#[test]
fn the_players_view_tells_of_npcs_in_words() {
    let mut screen = Screen::in_the_thick();
    screen.keys(":note Secret⏎:wound gar4 hip edge 23⏎");
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    let text = text_of(
        terminal
            .draw(|frame| {
                super::watch::draw(frame, &PlayerView::of(screen.game()), Theme::default())
            })
            .unwrap()
            .buffer,
    );
    assert!(!text.contains("Secret") && !text.contains("23"));
    assert_snapshot!(text);
}

#[test]
fn without_colour_no_cell_has_any() {
    let mut screen = Screen::in_the_thick();
    assert!(
        screen
            .buffer()
            .content
            .iter()
            .any(|cell| cell.fg != Color::Reset)
    );
    screen.app.context.theme.palette = Palette::Plain;
    assert!(
        screen
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn names_in_any_script_line_up() {
    let mut screen = Screen::open("ambush");
    screen.keys("45⏎:fatigue gar1 37⏎:fatigue gar2 37⏎:fatigue gar3 37⏎:fatigue gar4 37⏎");
    screen.keys(":edit gar1 name 竜王の子の長い名前です⏎:edit gar2 name Ярослав⏎:edit gar3 name Z\u{335}\u{321}o\u{1b}e 🐺⏎");
    screen.size = (120, 36);
    let buffer = screen.buffer();
    let is_penalty =
        |&(x, y): &(u16, u16)| buffer[(x, y)].symbol() == "3" && buffer[(x + 1, y)].symbol() == "7";
    let columns: Vec<u16> = (2..15)
        .flat_map(|y| (8..34).map(move |x| (x, y)))
        .filter(is_penalty)
        .map(|(x, _)| x)
        .collect();
    assert_eq!(columns, [columns[0]; 4], "{}", screen.text());
}

#[test]
fn a_row_of_targets_that_does_not_fit_says_so() {
    let mut screen = Screen::open("ambush");
    let row = |screen: &mut Screen| {
        screen
            .text()
            .lines()
            .find(|line| line.contains("Target"))
            .unwrap()
            .to_owned()
    };
    let first = row(screen.keys("45⏎:engage aldric chief⏎a"));
    assert!(first.contains('→') && !first.contains('←'), "{first}");
    let last = row(screen.keys("←"));
    assert!(last.contains('←') && !last.contains('→'), "{last}");
}

#[test]
fn ward() {
    let mut screen = Screen::open("duel");
    screen.keys(":wound berrin left hip edge 12 H5⏎:wound berrin face blunt 3⏎:end⏎");
    assert_snapshot!(screen.keys(":wait 5 days⏎v").text());
}
