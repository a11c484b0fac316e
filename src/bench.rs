//! The door through which `benches/` reach the program's insides. It is no API, and may change at any time.

use std::{
    fs,
    num::NonZeroU32,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, anyhow};
use ratatui::Frame;

use crate::{
    command::{self, Command},
    dice::Seed,
    encounter::{By, Encounter, Setup},
    forecast::Start,
    game::{Game, Record},
    store::{self, DataFolder, Document, Origin, Paths},
    tui::{App, Input, Theme},
    words::Name,
};

pub use crate::words::Keystroke;
/// The ambush lasts at least this long with the seed that is used.
const ROUND: u32 = 10;
const SEED: Seed = Seed(3);

/// A data folder, and the ambush example.
pub struct Bench {
    data: DataFolder,
    setup: Setup,
}

impl Bench {
    pub fn new(folder: &Path) -> anyhow::Result<Self> {
        let data = DataFolder::open(Paths::at(Some(folder.into())).context("no folder")?)?;
        let example = store::Example::ALL
            .iter()
            .find(|example| example.title.starts_with("Ambush"))
            .context("no ambush")?;
        match Origin::Example(example).read(&data)? {
            Document::Prepared(_, setup) => Ok(Self {
                data,
                setup: *setup,
            }),
            Document::Saved(_) => Err(anyhow!("the ambush has begun")),
        }
    }

    /// The ambush, with its combatants repeated to that number.
    fn game(&self, combatants: usize, seed: Seed) -> Game {
        let mut setup = self.setup.clone();
        let originals = &self.setup.combatants;
        for at in originals.len()..combatants {
            let mut recruit = originals[at % originals.len()].clone();
            Arc::make_mut(&mut recruit.sheet).name = recruit.sheet.name.numbered(at);
            setup.combatants.push(recruit);
        }
        Game::new(
            Name::lossy("Ambush"),
            setup,
            seed,
            Arc::clone(self.data.tables()),
        )
    }

    /// Wounds so many three times each, treats them, and waits for a year. Gives the days that passed.
    pub fn convalesce(&self, patients: usize) -> u32 {
        let mut game = self.game(patients, SEED);
        let wounds = [
            "left thigh edge 18",
            "thorax point 12",
            "right hand blunt 9",
        ];
        let names: Vec<Name> = game.now().all().map(|each| each.name().clone()).collect();
        rule(&mut game, "dice all auto");
        for name in names {
            for wound in wounds.iter() {
                rule(&mut game, &format!("wound {name} {wound}"));
            }
        }
        for line in ["end", "treat all", "wait 1 year"] {
            rule(&mut game, line);
        }
        while take_default(&mut game) {}
        game.now().ward.clock.whole_days()
    }

    /// Saves the ambush in its tenth round. With a `history` of more than one,
    /// those ten rounds have been fought so many times over, and everyone made whole between.
    pub fn save(&self, combatants: usize, history: u32) -> anyhow::Result<PathBuf> {
        let mut game = self.game(combatants, SEED);
        for bout in 1..=history {
            if bout > 1 {
                restore(&mut game);
            }
            while game.now().round < bout * ROUND {
                if !take_default(&mut game) {
                    restore(&mut game);
                }
            }
        }
        Ok(self.data.paths.start(game.record())?.1.path().to_owned())
    }

    /// The screen, with that save open and autosaving.
    pub fn open(&self, save: &Path) -> anyhow::Result<Screen> {
        let mut app = App::new(
            DataFolder::open(self.data.paths.clone())?,
            None,
            Theme::default(),
            Arc::new(|| {}),
        );
        app.open(&Origin::File(save.into()))?;
        Ok(Screen(app))
    }

    /// Gives the first side's wins.
    pub fn forecast(&self, runs: NonZeroU32) -> u32 {
        let start = Start::between_turns(Encounter::new(&self.setup), self.data.tables());
        start
            .forecast(runs, SEED, |_| ControlFlow::Continue(()))
            .wins
            .first()
            .copied()
            .unwrap_or(0)
    }

    /// The same fight as a run of the forecast, with each question answered through the tape. Gives its rounds.
    pub fn play_through_tape(&self, run: u64) -> u32 {
        let mut game = self.game(self.setup.combatants.len(), Seed(run));
        while game.now().round < crate::forecast::MOST_ROUNDS && take_default(&mut game) {}
        game.now().round
    }
}

fn take_default(game: &mut Game) -> bool {
    game.default_answer()
        .is_some_and(|answer| game.answer(answer, By::Table).is_ok())
}

fn restore(game: &mut Game) {
    let names: Vec<Name> = game.now().all().map(|each| each.name().clone()).collect();
    for name in names {
        for line in [
            format!("heal {name} all"),
            format!("bloodloss {name} 0"),
            format!("fatigue {name} 0"),
            format!("revive {name}"),
        ] {
            rule(game, &line);
        }
    }
}

/// A line that does not apply is passed over.
fn rule(game: &mut Game, line: &str) {
    if let Ok(Command::Rule(ruling)) = command::interpret(line, game) {
        game.rule(ruling);
    }
}

/// Reads a save and parses its RON, and nothing more. Gives its turns.
pub fn parse(save: &Path) -> anyhow::Result<usize> {
    let record: Record = store::parse_save(save.into(), fs::read_to_string(save)?)?;
    Ok(record.turns.len())
}

pub struct Screen(App);

impl Screen {
    pub fn press(&mut self, key: Keystroke) {
        self.0.handle(&Input::Key(key));
    }

    pub fn wait_for_save(&self) {
        self.0.tracker().map(|tracker| tracker.autosave.flush());
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}
