//! A character in the making: a seed and a tape, from which all else is replayed.

use serde::{Deserialize, Serialize};

use super::{
    interview::{Answered, Interview, Key, Question, Refusal, Sitting, Stop, Tape},
    steps::{self, Given, Making},
    switches::Switches,
};
use crate::{
    character::Sheet,
    dice::Seed,
    rules::Tables,
    tape::{Delegation, Entry, Replay},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    seed: Seed,
    /// As they were at the start.
    switches: Switches,
    tape: Tape,
}

/// How far a draft has come.
#[derive(Debug)]
pub struct Progress {
    pub sheet: Sheet,
    /// In a design.
    pub pool: Option<i32>,
    pub answered: Vec<Answered>,
    /// None when the character is whole.
    pub question: Option<Question>,
}

impl Draft {
    pub fn new(seed: Seed, switches: Switches) -> Self {
        Self {
            seed,
            switches,
            tape: Tape::default(),
        }
    }

    pub fn switches(&self) -> Switches {
        let latest = self.tape.0.iter().rev().find_map(|entry| match entry {
            Entry::Ruled(switches) => Some(**switches),
            _ => None,
        });
        latest.unwrap_or(self.switches)
    }

    pub fn switch(&mut self, switches: Switches) {
        self.tape.0.push(Entry::Ruled(Box::new(switches)));
    }

    pub fn progress(&self, tables: &Tables) -> Progress {
        self.clone().run(Stop::AtUnanswered, tables)
    }

    /// As it stood when that was asked, so that it can be answered anew.
    pub fn progress_until(&self, key: &Key, tables: &Tables) -> Progress {
        self.clone().run(Stop::At(key), tables)
    }

    /// A new answer stands in for any earlier one. Later answers stay, for as long as they apply.
    pub fn answer(&mut self, question: &Question, line: &str) -> Result<(), Refusal> {
        let (answer, by) = question.read(line)?;
        let key = question.key.clone();
        self.tape.0.push(Entry::Answered { key, answer, by });
        Ok(())
    }

    pub fn take_defaults(&mut self, tables: &Tables) {
        self.tape.0.push(Entry::Delegated(Delegation::Turn));
        self.run(Stop::Never, tables);
    }

    /// Takes back the last thing that a person did.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let last = self.tape.0.iter().rposition(Entry::is_personal);
        let last = last.ok_or_else(|| Refusal("there is nothing to undo".into()))?;
        self.tape.0.truncate(last);
        Ok(())
    }

    fn run(&mut self, stop: Stop, tables: &Tables) -> Progress {
        let switches = self.switches();
        let sitting = Sitting {
            replay: Replay::new(&mut self.tape),
            seed: self.seed,
            stop,
            answered: Vec::new(),
        };
        let mut making = Making::new(Interview::Taped(sitting), switches, tables);
        let question = steps::run(&mut making, &Given::default()).err();
        let answered = match making.ask {
            Interview::Taped(sitting) => sitting.answered,
            Interview::Unattended(_) => Vec::new(),
        };
        Progress {
            sheet: making.sheet,
            pool: making.pool,
            answered,
            question: question.map(|question| *question),
        }
    }
}
