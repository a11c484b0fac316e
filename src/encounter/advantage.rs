//! Tactical advantages, won and lost. Saves hold these too.

use serde::{Deserialize, Serialize};

use super::{Id, RollKind};
use crate::rules::is_default;

/// A right to a tactical advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advantage {
    pub who: Id,
    pub over: Id,
    /// The roll that the foe failed or lost; nothing when the matrix gave it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub failed: Option<RollKind>,
}

/// Why a tactical advantage went unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forfeit {
    Declined,
    Second,
    CancelledBy(Id),
    Unable,
}
