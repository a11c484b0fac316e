//! A turn's events as short sentences that a GM can say aloud.
//!
//! `dispatch` has a line for every event, and is the place to start.

mod actions;
mod care;
mod dispatch;
mod exchange;
mod gear;
mod harm;
mod incidents;
mod missiles;
mod narrator;
mod order;
mod passage;
mod rites;
mod rolls;
mod rulings;
mod states;
mod tactics;

use narrator::Narrator;
pub use narrator::Voice;
pub use order::advantage;
pub use passage::{Passage, Tone};

use crate::game::{Game, Moment};

/// Each turn is told by itself, so a view need tell only the turns that it shows.
pub fn narrate(game: &Game, turn: usize, voice: Voice) -> Vec<Passage> {
    narrate_from(game, Moment { turn, events: 0 }, voice)
}

/// The rest of a turn, for someone who has heard it up to `from`.
pub fn narrate_from(game: &Game, from: Moment, voice: Voice) -> Vec<Passage> {
    let mut passages = Narrator::new(game, from.turn, voice).tell_turn(from.events);
    passages.retain(|passage| passage.events.end > from.events);
    passages
}
