//! Commands that overrule the state of the fight.

pub mod engagement;
pub mod gear;
pub mod modifiers;
pub mod options;
pub mod people;
pub mod states;
pub mod turns;

use super::{Command, Parsed};
use crate::{encounter::Event, sequence::Ruling};

pub fn facts(events: impl IntoIterator<Item = Event>) -> Parsed {
    Ok(Command::Rule(Ruling::Facts(events.into_iter().collect())))
}
