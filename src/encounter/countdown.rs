//! What lies on a combatant for some rounds, and how many of them are left.

use serde::{Deserialize, Serialize};

use super::{Combatant, Encounter, Id, State};
use crate::{
    rules::{Charm, is_default},
    words::Name,
};

/// A special penalty or bonus (Skills 3).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Special {
    pub name: Name,
    pub amount: i16,
    /// The last round in which it applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub charm: Charm,
    pub amount: u8,
    /// The last round in which it holds.
    pub until: u32,
}

/// A state that the GM has given for some rounds. Until they are over, the rules do not end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedState {
    pub state: State,
    pub expiry: Expiry,
}

/// When something stops applying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expiry {
    pub round: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends: Ends,
}

/// How far into its last round something lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ends {
    /// With the turn of whoever it lies on.
    WithTurn,
    #[default]
    WithRound,
}

/// Something that is running out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown<'a> {
    pub of: Timed<'a>,
    /// The turns of theirs that it has yet to cover. With none, it ends with this round.
    pub rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timed<'a> {
    State(State),
    Special(&'a Special),
    Boon(Charm),
}

impl Expiry {
    /// The most rounds that anything can be given for, or put off by.
    pub const MOST_ROUNDS: u32 = 9_999;

    /// Whether it is over by that point of that round.
    pub fn is_reached(self, round: u32, point: Ends) -> bool {
        (self.round, self.ends) <= (round, point)
    }
}

impl Combatant {
    pub(super) fn stop_timing(&mut self, state: State) {
        self.timed_states.retain(|timed| timed.state != state);
    }

    #[inline]
    pub fn is_timed(&self, state: State) -> bool {
        self.timed_states.iter().any(|timed| timed.state == state)
    }
}

impl Encounter {
    /// The round of someone's next turn. One that is under way still counts.
    pub fn next_turn_of(&self, who: Id) -> u32 {
        let has_had_turn = self.round_ended || (self[who].has_acted && self.acting != Some(who));
        self.round.max(1).saturating_add(has_had_turn.into())
    }

    /// The round that is so many from this one. Before the fight, that is counted from the first.
    pub fn round_after(&self, rounds: u32) -> u32 {
        self.round.max(1).saturating_add(rounds)
    }

    pub fn countdowns(&self, who: Id) -> impl Iterator<Item = Countdown<'_>> {
        let one = &self[who];
        let next_turn = self.next_turn_of(who);
        let states = one
            .timed_states
            .iter()
            .map(|timed| (Timed::State(timed.state), timed.expiry.round));
        let specials = one
            .specials
            .iter()
            .filter_map(|special| Some((Timed::Special(special), special.until?)));
        let boons = one
            .boons
            .iter()
            .map(|boon| (Timed::Boon(boon.charm), boon.until));
        states
            .chain(specials)
            .chain(boons)
            .map(move |(of, last_round)| Countdown {
                of,
                rounds: last_round.saturating_add(1).saturating_sub(next_turn),
            })
    }
}
