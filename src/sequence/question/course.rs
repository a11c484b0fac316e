//! A move on the map, as it is asked for. Saves hold these.

use serde::{Deserialize, Serialize};

use super::Grope;
use crate::{
    encounter::{Action, Gait, Id, Movement},
    map::Hex,
    rules::is_default,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub movement: Movement,
    pub to: Destination,
    /// Without one, it is the slowest that gets as far as any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gait: Option<Gait>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub via: [Option<Hex>; Self::MOST_VIA],
    /// Of weapons, on the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub change: Option<Grope>,
    /// The GM has lifted the rules' limits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    Hex(Hex),
    /// Up to them.
    Person(Id),
    /// From the foes.
    Away,
}

impl Course {
    pub const MOST_VIA: usize = 6;

    pub fn new(movement: Movement, to: Destination) -> Self {
        Self {
            movement,
            to,
            gait: None,
            via: Default::default(),
            change: None,
            is_forced: false,
        }
    }

    /// The action option that it is.
    pub fn action(self) -> Action {
        match self.movement {
            Movement::Engage => Action::Engage,
            Movement::Disengage => Action::Disengage,
            Movement::Ride => Action::Ride,
            Movement::Flight => Action::Flee,
            _ => Action::Move,
        }
    }
}
