//! What a question can be answered with. Saves hold these.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use crate::{
    dice::{Dice, Level},
    encounter::{Attack, Shot},
    rules::Location,
};

impl Answer {
    /// What the dice showed. Anything else counts as their least.
    pub fn total(self, dice: Dice) -> i32 {
        if let Self::Rolled(_, total) = self {
            total
        } else {
            *dice.range().start()
        }
    }
}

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
