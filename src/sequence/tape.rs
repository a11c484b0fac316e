//! The choices, dice and rulings of one turn.

use serde::{Deserialize, Serialize};

use super::{Choice, Ruling};
use crate::{
    dice::{Dice, Level, Seed},
    encounter::{About, Attack, By, Key, Scope, Shot},
    rules::{Location, is_default},
    words::Word,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Chose(Choice),
    Declared(Attack),
    Aimed(Shot),
    Rolled(Dice, i32),
    /// A test's level, given without its roll.
    Level(Level),
    /// The GM's choice, in place of a location roll.
    Location(Location),
    /// The GM's choice of a strike's whole impact.
    Impact(u16),
    /// There was nothing to choose from.
    Moot,
}

/// How much the program has been asked to play by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delegation {
    Turn,
    UntilPlayer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entry {
    Answered {
        key: Key,
        answer: Answer,
        #[serde(default, skip_serializing_if = "is_default")]
        by: By,
    },
    /// Replaces an earlier answer, which keeps its place among the rulings.
    Corrected {
        key: Key,
        answer: Answer,
    },
    Ruled(Box<Ruling>),
    /// The program's answers that follow were asked for, and are undone together.
    Delegated(Delegation),
}

impl Entry {
    /// Whether a person made it, so that undo stops here.
    pub fn is_personal(&self) -> bool {
        !matches!(
            self,
            Self::Answered {
                by: By::Program,
                ..
            }
        )
    }
}

/// Every answer is on the tape, the program's too, so that each ruling has a fixed place between two
/// questions. An entry whose question no longer comes up is simply never read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tape(pub Vec<Entry>);

pub(super) struct Taped {
    pub at: usize,
    pub answer: Answer,
    pub by: By,
}

impl Tape {
    /// The answer that stands for `key`.
    pub(super) fn find(&self, wanted: Key) -> Option<Taped> {
        let mut correction = None;
        for (at, entry) in self.0.iter().enumerate().rev() {
            match *entry {
                Entry::Corrected { key, answer } if key == wanted => {
                    correction = correction.or(Some((answer, By::Gm)))
                }
                Entry::Answered { key, answer, by } if key == wanted => {
                    let (answer, by) = correction.unwrap_or((answer, by));
                    return Some(Taped { at, answer, by });
                }
                _ => {}
            }
        }
        None
    }

    pub fn corrections(&self, wanted: Key) -> usize {
        self.0
            .iter()
            .filter(|entry| matches!(entry, Entry::Corrected { key, .. } if *key == wanted))
            .count()
    }
}

/// The program's dice for one turn. Each is a function of its key, so changing a defence changes no
/// other die, and a resumed fight needs no stream position.
#[derive(Clone, Copy, Debug)]
pub struct TurnDice {
    pub seed: Seed,
    pub turn: usize,
}

impl TurnDice {
    pub fn roll(self, key: Key, dice: Dice, rerolls: usize) -> Answer {
        let scope = match key.scope {
            Scope::Turn => 0,
            Scope::Advantage(nth) => 1 << 16 | u32::from(nth),
            Scope::Ruling(nth) => 2 << 16 | u32::from(nth),
        };
        // By its word, not its discriminant, so that adding a kind of roll moves no other die.
        let word = match key.about {
            About::Roll(kind) => kind.word(),
            About::Choice(topic) => topic.word(),
        };
        let kind = word.bytes().fold(0_u32, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        });
        let who = key.who.map_or(u32::MAX, |id| id.0.into());
        let address = [
            self.turn as u32,
            scope,
            who,
            kind,
            key.nth.into(),
            rerolls as u32,
        ];
        Answer::Rolled(dice, self.seed.stream(address).roll(dice))
    }
}
