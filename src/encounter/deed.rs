//! What combatants choose to do.

use serde::{Deserialize, Serialize};

use super::{Id, Slot};
use crate::{
    rules::{Aspect, DefenceKind, Side, Zone},
    words::vocabulary,
};

vocabulary! {
    /// An action option (Combat 5-6).
    pub enum Action as "action" {
        Attack = "attack",
        Engage = "engage",
        Disengage = "disengage",
        Rise = "rise",
        Grope = "grope",
        Stanch = "stanch",
        Move = "move",
        Rest = "rest",
        Pass = "pass",
        /// Anything else, which the GM resolves.
        Other = "other",
        Flee = "flee",
        Surrender = "surrender",
        /// Lets a tactical advantage go.
        Decline = "decline",
    }
}

vocabulary! {
    pub enum Gait as "gait" {
        Crawl = "crawl",
        Walk = "walk",
        Run = "run",
        Canter = "canter",
        Gallop = "gallop",
    }
}

/// What one strikes or blocks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Means {
    Weapon(Slot),
    Fist(Side),
    Kick,
    Headbutt,
}

/// How a blow is delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    pub means: Means,
    pub aspect: Aspect,
    pub zone: Zone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub target: Id,
    pub swing: Swing,
}

/// A defence as it is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    Block(Means),
    /// With the defender's usual swing.
    Counterstrike,
    /// With a swing still to be declared.
    AimedCounterstrike,
    Dodge,
    Ignore,
}

impl Guard {
    pub fn kind(self) -> DefenceKind {
        match self {
            Self::Block(_) => DefenceKind::Block,
            Self::Counterstrike | Self::AimedCounterstrike => DefenceKind::Counterstrike,
            Self::Dodge => DefenceKind::Dodge,
            Self::Ignore => DefenceKind::Ignore,
        }
    }
}

/// A defence as it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Block(Means),
    Counterstrike(Swing),
    Dodge,
    Ignore,
}

impl Defence {
    pub fn kind(self) -> DefenceKind {
        match self {
            Self::Block(_) => DefenceKind::Block,
            Self::Counterstrike(_) => DefenceKind::Counterstrike,
            Self::Dodge => DefenceKind::Dodge,
            Self::Ignore => DefenceKind::Ignore,
        }
    }

    pub fn means(self) -> Option<Means> {
        match self {
            Self::Block(means) | Self::Counterstrike(Swing { means, .. }) => Some(means),
            Self::Dodge | Self::Ignore => None,
        }
    }
}

/// A choice against the default, which becomes that combatant's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    Action(Action),
    Guard(Guard),
}
