//! Ordinary deeds, which take a turn and need no roll. Saves hold these.

use serde::{Deserialize, Serialize};

use super::{Encounter, Id, Place, Slot};
use crate::{rules::is_default, words::Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Deed {
    /// Pulls a friend out of the melee, and goes with them.
    Drag(Id),
    Give {
        to: Id,
        thing: Name,
        /// If it is one of the giver's weapons.
        #[serde(default, skip_serializing_if = "is_default")]
        slot: Option<Slot>,
    },
    Drink(Option<Name>),
    /// Over someone, if they are named.
    StandGuard(Option<Id>),
    /// Anything else, in the table's own words.
    Described(Name),
}

impl Deed {
    /// Whom it is done to, or for.
    pub fn other(self) -> Option<Id> {
        match self {
            Self::Drag(other) | Self::Give { to: other, .. } => Some(other),
            Self::StandGuard(other) => other,
            Self::Drink(_) | Self::Described(_) => None,
        }
    }
}

impl Encounter {
    pub(super) fn apply_deed(&mut self, who: Id, deed: Deed) {
        match deed {
            Deed::Drag(friend) => {
                self.leave(who);
                self.leave(friend);
                self.edit(who).exerted = true;
            }
            Deed::Give {
                to,
                slot: Some(slot),
                ..
            } => self.hand_over(who, slot, to, Place::Stowed),
            Deed::Give { .. } | Deed::Drink(_) | Deed::StandGuard(_) | Deed::Described(_) => {}
        }
    }
}
