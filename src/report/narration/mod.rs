//! A turn's events as short sentences that a GM can say aloud.
//!
//! `dispatch` has a line for every event, and is the place to start.

mod actions;
mod campaign;
mod care;
mod dispatch;
mod exchange;
mod gear;
mod harm;
mod incidents;
mod map;
mod missiles;
mod narrator;
mod order;
mod passage;
mod rites;
mod rolls;
mod rulings;
mod staging;
mod states;
mod tactics;

use narrator::{Narrator, Voice};

use super::disclosure;
use crate::{
    encounter::Encounter,
    game::{Game, Moment},
};

pub use order::advantage;
pub use passage::{Passage, Tone};

/// Each turn is told by itself, so a view need tell only the turns that it shows.
pub fn narrate(game: &Game, turn: usize) -> Vec<Passage> {
    narrate_from(game, Moment { turn, events: 0 })
}

/// The rest of a turn, for someone who has heard it up to `from`.
pub fn narrate_from(game: &Game, from: Moment) -> Vec<Passage> {
    let mut passages =
        Narrator::new(game, game.now().fight, from.turn, Voice::Gm).tell_turn(from.events);
    passages.retain(|passage| passage.events.end > from.events);
    passages
}

/// A turn for the players. `known` is the fight under the names that they know.
pub(super) fn narrate_publicly(game: &Game, known: &Encounter, turn: usize) -> Vec<Passage> {
    let voice = Voice::Players(disclosure::public_events(game, turn));
    Narrator::new(game, known, turn, voice).tell_turn(0)
}
