//! Whole fights with scripted dice. Every expected figure is worked from the book in a comment or
//! in the line itself.

mod breakage;
mod closing;
mod commands;
mod formats;
mod fuzz;
mod harnmaster2;
mod hazards;
mod healing;
mod history;
mod holds;
mod melee;
mod missiles;
mod mounts;
mod options;
mod properties;
mod rites;
mod roster;
mod sequencing;
mod strikes;
mod tactical;
mod treatment;
mod turns;

use std::fs;

use tempfile::TempDir;

use super::{Reply, Tracker};
use crate::{
    command::person,
    dice::Seed,
    encounter::{About, Combatant, RollKind},
    report::{self, Excerpt, Format},
    sequence::{Prompt, Stakes, Throw},
    store::{DataFolder, Origin, Paths},
};

/// Ann's broadsword is class 3/2 with edge 6. Bob's handaxe is class 2/1 with edge 6, and his gambeson
/// (blunt 5, edge 1, point 1) covers shoulders, upper arms, trunk and thighs. Attributes not given are 11.
const PAIR: &str = r#"Encounter(name: "Pair", sides: [
    (name: "Red", players: true, combatants: [
        (name: "Ann", sex: "female", attributes: {"str": 13, "dex": 12},
         skills: {"Initiative": 70, "Longswords": 70, "Shield": 55, "Dodge": 50, "Condition": 60},
         weapons: ["Broadsword IV", "Roundshield VI", "Dagger"], engaged: ["Bob"])]),
    (name: "Blue", players: true, combatants: [
        (name: "Bob", weight: 150, attributes: {"end": 12},
         skills: {"Initiative": 50, "Axes": 60, "Shield": 50, "Dodge": 40, "Condition": 60},
         weapons: ["Handaxe III", "Buckler II"], armour: ["Quilt Gambeson"])]),
])"#;

pub struct Table {
    pub tracker: Tracker,
    pub data: DataFolder,
    pub folder: TempDir,
}

pub fn data_folder_in(folder: &TempDir) -> DataFolder {
    DataFolder::open(Paths::at(Some(folder.path().into())).unwrap()).unwrap()
}

impl Table {
    /// Ann against Bob, engaged, with every die asked for. It is Ann's turn.
    pub fn pair() -> Self {
        Self::prepared(PAIR)
    }

    pub fn prepared(text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("prepared.ron");
        fs::write(&path, text).unwrap();
        Self::open(folder, &Origin::File(path))
    }

    /// The fight is over. Ann, a physician of ML 60, looks after Bob, and every die is asked for.
    pub fn aftermath() -> Self {
        let mut table = Self::pair();
        table.say("edit ann Physician 60|side bob Red|own dice");
        table
    }

    /// The pair with no weapon comparison to blur the sums, and these options: "fend on, trip tactical".
    #[track_caller]
    pub fn with(options: &str) -> Self {
        let mut table = Self::pair();
        for option in options.split(", ").chain(["weapon-comparison off"]) {
            table.say(&format!("option {option}"));
        }
        table
    }

    /// The number that the open test is rolled against.
    #[track_caller]
    pub fn eml(&self) -> i32 {
        self.test().2
    }

    pub fn example(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let origin = data_folder_in(&folder).paths.find(name).unwrap();
        Self::open(folder, &origin)
    }

    fn open(folder: TempDir, origin: &Origin) -> Self {
        let data = data_folder_in(&folder);
        Self {
            tracker: Tracker::open(origin, &data, Some(Seed(1))).unwrap().0,
            data,
            folder,
        }
    }

    /// Closes the fight and opens its save, with whatever tables are in the folder by now.
    pub fn reopened(self) -> (Self, String) {
        let origin = Origin::File(self.tracker.autosave.path().into());
        self.tracker.close().unwrap();
        let data = data_folder_in(&self.folder);
        let (tracker, notice) = Tracker::open(&origin, &data, None).unwrap();
        (
            Self {
                tracker,
                data,
                folder: self.folder,
            },
            notice,
        )
    }

    /// Enters each of the lines between the bars. All must be taken.
    #[track_caller]
    pub fn say(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('|') {
            if let Err(mistake) = self.tracker.enter(line, &mut self.data) {
                panic!("{line:?} at {:?}: {}", self.prompt(), mistake.0);
            }
        }
        self
    }

    /// The line must be refused, and change nothing.
    #[track_caller]
    pub fn refusal(&mut self, line: &str) -> String {
        let before = self.tracker.game().record();
        let mistake = self.tracker.enter(line, &mut self.data).expect_err(line);
        assert_eq!(
            self.tracker.game().record(),
            before,
            "{line:?} changed something"
        );
        mistake.0
    }

    pub fn shown(&mut self, line: &str) -> String {
        match self.tracker.enter(line, &mut self.data).unwrap() {
            Reply::Show(view) => self.tracker.show(view, &self.data).join("\n"),
            Reply::Text(lines) => lines.join("\n"),
            Reply::Notice(notice) => notice,
            reply => panic!("{line:?} gave {reply:?}"),
        }
    }

    pub fn prompt(&self) -> String {
        report::ask_plainly(self.tracker.game().now(), self.tracker.game().question())
    }

    /// The open test: who rolls, for what, and against what.
    #[track_caller]
    pub fn test(&self) -> (&str, RollKind, i32) {
        let (game, question) = (self.tracker.game(), self.tracker.game().question());
        match (&question.prompt, question.key.about, question.key.who) {
            (
                Prompt::Throw(Throw {
                    stakes: Stakes::Test(target),
                    ..
                }),
                About::Roll(kind),
                Some(who),
            ) => (game.now().fight[who].name(), kind, target.eml()),
            _ => panic!("no test is open: {}", self.prompt()),
        }
    }

    pub fn who(&self, name: &str) -> &Combatant {
        let now = self.tracker.game().now();
        &now.fight[person(now, name).unwrap()]
    }

    pub fn wounds(&self, name: &str) -> Vec<String> {
        self.who(name).wounds.iter().map(report::wound).collect()
    }

    pub fn states(&self, name: &str) -> String {
        self.who(name)
            .states()
            .map(|state| state.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn log(&self) -> String {
        report::export(self.tracker.game(), Excerpt::default(), Format::Text)
    }

    #[track_caller]
    pub fn asks(&mut self, start: &str) -> &mut Self {
        assert!(
            self.prompt().starts_with(start),
            "expected {start:?}, but it asks {:?}",
            self.prompt()
        );
        self
    }

    #[track_caller]
    pub fn logs(&mut self, text: &str) -> &mut Self {
        assert!(
            self.log().contains(text),
            "expected {text:?} in:\n{}",
            self.log()
        );
        self
    }
}
