//! The door through which `benches/` reach the program's insides. It is no API, and may change at any time.

use std::{
    collections::BTreeMap,
    fs,
    num::NonZeroU32,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, anyhow, ensure};
use ratatui::Frame;

use crate::{
    chargen::{Commission, Switches},
    command::{self, Command, Entered},
    dice::{Dice, DiceStream, Seed},
    encounter::{About, By, Encounter, Setup, TargetNumber, Topic},
    forecast::Start,
    game::{Game, Pace, Record},
    sequence::{Prompt, Question},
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
        let names: Vec<Name> = game.now().all().map(|each| *each.name()).collect();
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

    /// So many pass those years, each with practice, a teacher, a daily prayer, and skills that decline.
    pub fn live(&self, characters: usize, years: u32) -> Campaign {
        let mut game = self.game(characters, SEED);
        for line in [
            "player all yes",
            "end",
            "date 1 Nuzyael 720",
            "option skill-decline gold",
            "force practise all dodge, climbing",
            "force train all unarmed",
            "force worship all prayer",
            &format!("wait {years} years"),
        ] {
            rule(&mut game, line);
        }
        Campaign(game)
    }

    /// In bytes.
    pub fn size_of(&self, campaign: &Campaign) -> anyhow::Result<u64> {
        Ok(self
            .data
            .paths
            .start(campaign.0.record())?
            .1
            .path()
            .metadata()?
            .len())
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

    /// The screen at the full pace, with that save open and autosaving.
    pub fn open(&self, save: &Path) -> anyhow::Result<Screen> {
        self.open_at(Pace::Full, save)
    }

    /// The ambush with 300 combatants, in two bodies among the buildings of a map of 99 by 99, in that round.
    pub fn open_on_a_great_map(&self, round: u32) -> anyhow::Result<Screen> {
        let mut game = self.game(300, SEED);
        rule(&mut game, "dice all auto");
        rule(&mut game, "map new 99 99");
        for (column, row) in
            (1..9).flat_map(|column| (1..9).map(move |row| (11 * column, 11 * row)))
        {
            rule(
                &mut game,
                &format!("room {column}{row} {}{}", column + 4, row + 4),
            );
            rule(
                &mut game,
                &format!("terrain {column}{row}-{column}{} door", row - 1),
            );
        }
        for line in ["place party 0850", "place gargun 9650"] {
            rule(&mut game, line);
        }
        // The turn in which all that was drawn is run again at each key, so it is played out first.
        let sketched = game.turn_count();
        while (game.turn_count() == sketched || game.now().round < round) && take_default(&mut game)
        {
        }
        // The autosave holds the lock, so it must be dropped before the screen opens the save.
        let save = self.data.paths.start(game.record())?.1.path().to_owned();
        self.open(&save)
    }

    /// A brisk fight in which one player waits out of the way, so that thirty NPCs have their turns between two stops.
    pub fn open_among_npcs(&self) -> anyhow::Result<Screen> {
        let mut game = self.game(31, SEED);
        for line in [
            "player all no",
            "player Sir Aldric yes",
            "hide Sir Aldric",
            "orders Sir Aldric hold",
        ] {
            rule(&mut game, line);
        }
        let save = self.data.paths.start(game.record())?.1.path().to_owned();
        let mut screen = self.open_at(Pace::Brisk, &save)?;
        while screen.game()?.now().round < 2 {
            screen.press(Keystroke::Enter);
        }
        Ok(screen)
    }

    /// Runs so many ambushes on screen at the brisk pace. The players take the defaults and throw their own dice,
    /// and the GM types them.
    pub fn effort_at_the_table(&self, fights: u64, throws: Throws) -> anyhow::Result<Effort> {
        let mut effort = Effort::default();
        for seed in (0..fights).map(Seed) {
            let save = self
                .data
                .paths
                .start(self.game(11, seed).record())?
                .1
                .path()
                .to_owned();
            let mut screen = self.open_at(Pace::Brisk, &save)?;
            let mut dice = seed.stream([u32::MAX; 6]);
            let mut rounds: BTreeMap<u32, (u32, u32)> = BTreeMap::new();
            while screen.game()?.now().verdict.is_none() {
                let game = screen.game()?;
                let moves = game.moves();
                let (stops, keys) = rounds.entry(game.now().round.max(1)).or_default();
                let line = called_out(game, &mut dice, throws);
                *stops += 1;
                *keys += line.len() as u32 + 1;
                line.chars()
                    .for_each(|key| screen.press(Keystroke::Char(key)));
                screen.press(Keystroke::Enter);
                // The next roll was not the one expected, so the first is entered by itself.
                if screen.game()?.moves() == moves {
                    let first = line.split(' ').next().unwrap_or_default();
                    screen.press(Keystroke::Esc);
                    *keys += first.len() as u32 + 2;
                    first
                        .chars()
                        .for_each(|key| screen.press(Keystroke::Char(key)));
                    screen.press(Keystroke::Enter);
                    ensure!(screen.game()?.moves() > moves, "\"{line}\" was refused");
                }
            }
            for (stops, keys) in rounds.into_values() {
                effort.rounds += 1;
                effort.stops += stops;
                effort.keys += keys;

                effort.most_stops = effort.most_stops.max(stops);
            }
        }
        Ok(effort)
    }

    fn open_at(&self, pace: Pace, save: &Path) -> anyhow::Result<Screen> {
        let mut data = DataFolder::open(self.data.paths.clone())?;
        data.settings.pace = Some(pace);
        let mut app = App::new(data, None, Theme::default(), Arc::new(|| {}));
        app.open(&Origin::File(save.into()))?;
        Ok(Screen(app))
    }

    /// Rolls so many whole characters. Gives how many skills they have in all.
    pub fn generate(&self, count: u32) -> usize {
        let anyone = Commission::default();
        let crowd = anyone.crowd(count, Switches::gold(), SEED, self.data.tables());
        crowd.map(|sheet| sheet.skills.len()).sum()
    }

    /// The screen, at the first question of a new character.
    pub fn begin_a_character(&self) -> anyhow::Result<Screen> {
        let data = DataFolder::open(self.data.paths.clone())?;
        let mut screen = Screen(App::new(
            data,
            Some(SEED),
            Theme::default(),
            Arc::new(|| {}),
        ));
        screen.press(Keystroke::Char('p'));
        Ok(screen)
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

/// Some years of downtime.
pub struct Campaign(Game);

impl Campaign {
    pub fn days(&self) -> u32 {
        self.0.now().ward.clock.whole_days()
    }
}

/// Which dice the players throw themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Throws {
    /// The one that goes with each decision. A star has the program roll what follows from it.
    MainRolls,
    /// Every one, and none before it is asked for.
    EveryDie,
    /// Every one. When a defence fails they throw another d100 at once, for the shock or fumble roll that may follow.
    EveryDieAndASpare,
}

/// What running fights has cost the GM, in all.
#[derive(Debug, Default)]
pub struct Effort {
    pub rounds: u32,
    pub stops: u32,
    pub keys: u32,
    pub most_stops: u32,
}

/// The dice that the screen asks for at this stop, as a player would throw them.
fn called_out(game: &Game, dice: &mut DiceStream, throws: Throws) -> String {
    let is_numbered = matches!(game.question().key.about, About::Choice(topic) if topic != Topic::Action && topic != Topic::Guard);
    let first = command::rehearse(game, Entered::Words(""))
        .roll
        .filter(|_| !is_numbered)
        .map(|roll| roll.question);
    let rolls = first.into_iter().chain(command::rolls_owed(game));
    let asked = rolls.filter_map(|question| {
        if let Prompt::Throw(throw) = question.prompt {
            Some(throw.dice)
        } else {
            None
        }
    });
    let totals: Vec<String> = asked.map(|thrown| dice.roll(thrown).to_string()).collect();

    match (throws, totals.first()) {
        (Throws::EveryDieAndASpare, Some(first)) if is_failed_defence(game, first) => {
            format!("{first} {}", dice.roll(Dice::PERCENTILE))
        }
        (Throws::MainRolls, Some(first)) => format!("{first}*"),
        _ => totals.join(" "),
    }
}

fn is_failed_defence(game: &Game, roll: &str) -> bool {
    let Question {
        key,
        prompt: Prompt::Menu(menu),
        ..
    } = game.question()
    else {
        return false;
    };
    let usual = menu
        .offers
        .iter()
        .find(|offer| Some(offer.choice) == menu.default);
    let eml = usual
        .and_then(|offer| offer.target.as_ref())
        .map(TargetNumber::eml);
    key.about == About::Choice(Topic::Guard)
        && eml.is_some_and(|eml| roll.parse().is_ok_and(|roll: i32| roll > eml))
}

fn restore(game: &mut Game) {
    let names: Vec<Name> = game.now().all().map(|each| *each.name()).collect();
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

    fn game(&self) -> anyhow::Result<&Game> {
        Ok(self.0.tracker().context("no fight is open")?.game())
    }

    pub fn wait_for_save(&self) {
        self.0.tracker().map(|tracker| tracker.autosave.flush());
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

/// A Foundry scene as large as may be, with so many segments of wall in short runs.
pub fn write_scene(path: &Path, segments: u32) -> anyhow::Result<()> {
    let wall = |nth: u32| {
        let (x, y) = (nth * 37 % 8_200, nth * 91 % 9_500);
        serde_json::json!({"c": [x, y, x + 150, y + nth % 200], "door": u8::from(nth.is_multiple_of(30))})
    };
    let walls: Vec<_> = (0..segments).map(wall).collect();
    let scene =
        serde_json::json!({"width": 8_400, "height": 9_700, "grid": {"size": 100}, "walls": walls});
    Ok(fs::write(path, scene.to_string())?)
}

/// Gives the lines that it writes.
pub fn import_map(path: &Path) -> anyhow::Result<usize> {
    Ok(store::import_map(path, None)?.written().lines().count())
}
