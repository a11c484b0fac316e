//! The screen, driven by keys.

mod aftermath;
mod brisk;
mod campaign;
mod characters;
mod layouts;
mod manual;
mod map;

use std::{fs, sync::Arc};

use insta::assert_snapshot;
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, layout::Position, style::Color};
use tempfile::TempDir;

use super::{app::App, input::Input, theme::Theme};
use crate::{
    dice::{Dice, Seed},
    encounter,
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
fn a_fight_is_built_from_an_empty_folder() {
    let mut screen = Screen::home();
    screen
        .keys("rnAlys⏎f⏎140⏎13⏎12⏎14⏎⏎⏎⏎broads⏎round⏎↓mail haberg⏎quilt gam⏎")
        .shows("Thorax      7  8  7  7  1 11");
    screen.keys("↓72⏎⏎60⏎81⏎⎋nCorin⏎⎋⎋");
    screen.keys("nThe inn⏎⏎aalys⏎⏎acor⏎⏎g3 brigand⏎⏎sfoes⏎ealys brig2⏎b");
    while screen.game().now().round == 0 {
        screen.keys("⏎");
    }
    let now = screen.game().now();
    let cast: Vec<_> = now
        .all()
        .map(|each| {
            (
                &**each.name(),
                now.side_name(each.side),
                each.control.player,
            )
        })
        .collect();
    assert_eq!(
        cast[1..3],
        [("Corin", "Party", true), ("Brigand 1", "Foes", false)]
    );
    screen
        .shows("Alys's turn")
        .shows("Broadsword     81")
        .shows("····· B2");
    assert!(
        fs::read_to_string(screen.folder.path().join("roster/alys.ron"))
            .unwrap()
            .contains("\"Longswords\": 81")
    );
}

#[test]
fn the_editor_takes_gear_of_ones_own() {
    let mut screen = Screen::home();
    screen
        .keys("rnOgre⏎↓↓↓↓↓↓↓↓own⏎⏎")
        .shows("Name  blunt 4")
        .keys("↓own⏎⏎")
        .shows("Shoulder    1  2  1  3  ·  2");
    screen
        .keys("↑→+2⏎")
        .shows("Shoulder    3  4  3  5  ·  4")
        .keys("⌦")
        .shows("Shoulder    ·");
}

#[test]
fn saves_are_renamed_copied_binned_and_brought_back() {
    let mut screen = Screen::open("duel");
    screen
        .keys("Hm!⏎")
        .shows("Duel at dawn!")
        .keys("c")
        .shows("Duel at dawn! 2")
        .keys("d");
    assert_eq!(screen.app.context.data.paths.list().len(), 1);
    screen.keys("b⏎");
    assert_eq!(screen.app.context.data.paths.list().len(), 2);
}

#[test]
fn one_broken_roster_file_leaves_the_others() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("roster")).unwrap();
    fs::write(
        folder.path().join("roster/a.ron"),
        "Character(name: \"Alys\")",
    )
    .unwrap();
    fs::write(
        folder.path().join("roster/b.ron"),
        "Character(\n  nmae: \"Bors\")",
    )
    .unwrap();
    Screen::in_folder(folder)
        .keys("r")
        .shows("Alys")
        .shows("1 broken file")
        .keys("!")
        .shows("b.ron:2:3: unknown field");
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

#[test]
fn a_save_that_is_cut_short_is_listed_as_damaged() {
    let mut screen = Screen::open("duel");
    let save = screen
        .keys("H")
        .shows("round 1")
        .folder
        .path()
        .join("saves/duel-at-dawn.ron");
    let text = fs::read_to_string(&save).unwrap();
    fs::write(save, &text[..text.len() / 2]).unwrap();
    Screen::in_folder(screen.folder).shows("damaged");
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
