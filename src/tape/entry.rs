//! What a tape holds, as it is saved.

use serde::{Deserialize, Serialize};

/// Where an answer came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum By {
    /// The program, unasked.
    #[default]
    Program,
    /// The program, taking an NPC's default because the pace is brisk.
    Pace,
    /// The program, when a person pressed Enter.
    Request,
    /// A person chose it, or threw real dice.
    Table,
    /// The GM overruled what was offered or rolled.
    Gm,
}

impl By {
    fn is_program(&self) -> bool {
        *self == Self::Program
    }
}

/// How much the program has been asked to play by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delegation {
    Turn,
    UntilPlayer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entry<K, A, R> {
    Answered {
        key: K,
        answer: A,
        #[serde(default, skip_serializing_if = "By::is_program")]
        by: By,
    },
    /// Replaces an earlier answer, which keeps its place among the rulings.
    Corrected {
        key: K,
        answer: A,
    },
    Ruled(Box<R>),
    /// The program's answers that follow were asked for, and are undone together.
    Delegated(Delegation),
}

impl<K, A, R> Entry<K, A, R> {
    /// Whether a person made it, so that undo stops here.
    pub fn is_personal(&self) -> bool {
        !matches!(
            self,
            Self::Answered {
                by: By::Program | By::Pace,
                ..
            }
        )
    }
}

/// Every answer is on the tape, the program's too, so that each ruling has a fixed place between two
/// questions. An entry whose question no longer comes up is simply never read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tape<K, A, R>(pub Vec<Entry<K, A, R>>);

impl<K, A, R> Default for Tape<K, A, R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// An answer, and its place on the tape.
#[derive(Debug, PartialEq)]
pub struct Taped<A> {
    pub at: usize,
    pub answer: A,
    pub by: By,
}

impl<K: PartialEq, A: Clone, R> Tape<K, A, R> {
    /// The answer that stands for a key.
    pub fn find(&self, wanted: K) -> Option<Taped<A>> {
        let mut correction = None;
        for (at, entry) in self.0.iter().enumerate().rev() {
            match entry {
                Entry::Corrected { key, answer } if *key == wanted => {
                    correction.get_or_insert((answer, By::Gm));
                }
                Entry::Answered { key, answer, by } if *key == wanted => {
                    let (answer, by) = correction.unwrap_or((answer, *by));
                    let answer = answer.clone();
                    return Some(Taped { at, answer, by });
                }
                _ => {}
            }
        }
        None
    }

    pub fn corrections(&self, wanted: K) -> usize {
        self.0
            .iter()
            .filter(|entry| matches!(entry, Entry::Corrected { key, .. } if *key == wanted))
            .count()
    }
}
