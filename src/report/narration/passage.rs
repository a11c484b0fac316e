//! An entry of the log.

use std::ops::Range;

use crate::{
    encounter::{Event, Id},
    game::{Game, Moment},
};

pub(super) const BY_THE_GM: &str = "GM: ";

/// How much a passage matters, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Plain,
    Harm,
    Grave,
    Ruling,
    /// A phase or a count.
    Phase,
    Heading,
}

impl Tone {
    /// Whether it is a title over other passages, and no sentence.
    pub fn is_title(self) -> bool {
        matches!(self, Self::Phase | Self::Heading)
    }
}

/// An entry of the log: one exchange, action or ruling.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub turn: usize,
    pub events: Range<usize>,
    pub round: u32,
    pub tone: Tone,
    pub text: String,
    pub people: Vec<Id>,
}

impl Passage {
    pub fn events_in<'a>(&self, game: &'a Game) -> &'a [Event] {
        game.events(self.turn)
            .get(self.events.clone())
            .unwrap_or_default()
    }

    /// One that starts there, with nothing in it yet.
    pub(super) fn blank(start: Moment, round: u32) -> Self {
        Self {
            turn: start.turn,
            events: start.events..start.events,
            round,
            tone: Tone::Plain,
            text: String::new(),
            people: Vec::new(),
        }
    }

    /// The moment just after it.
    pub fn end(&self) -> Moment {
        Moment {
            turn: self.turn,
            events: self.events.end,
        }
    }

    /// Its first sentence, bare.
    pub fn opening(&self) -> &str {
        let text = self.text.trim_start_matches(BY_THE_GM);
        match text.split_once(". ") {
            Some((first, _)) => first,
            None => text.trim_end_matches('.'),
        }
    }
}
