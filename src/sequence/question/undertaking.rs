//! What can be undertaken between fights, where dice are needed.

use serde::{Deserialize, Serialize};

use crate::{
    character::{Goods, Leaning},
    encounter::{Gear, Id},
    rules::{Aspect, Attribute, Ml, Pence, Skill, is_default},
    words::Name,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Undertaking {
    Task(Attempt),
    /// For so many tenths off, against a seller of that Rhetoric SB.
    Haggle {
        who: Id,
        goods: Vec<Goods>,
        price: Pence,
        tenths: u8,
        seller: u8,
    },
    Make {
        who: Id,
        goods: Goods,
        price: Pence,
        hours: u32,
        team: Team,
        improving: Option<Aspect>,
    },
    Mend {
        who: Id,
        gear: Gear,
        price: Pence,
        smith: Smith,
    },
    /// `chance` is what the blow had on a d20 to damage the piece.
    Patch {
        who: Id,
        piece: [u8; 2],
        by: Id,
        chance: u8,
    },
    Worship {
        who: Id,
        observance: Name,
    },
    Advance(Id),
    Invoke {
        who: Id,
        invocation: Name,
        subject: Option<Id>,
    },
    /// As a skill of its own.
    LearnInvocation {
        who: Id,
        invocation: Name,
    },
    Trait {
        who: Id,
        leaning: Leaning,
    },
    CasualTrait {
        who: Id,
        leaning: Leaning,
    },
    Carouse {
        who: Id,
        potency: u8,
        drinks: u8,
    },
    /// A disease of the list.
    Meet {
        who: Id,
        disease: Name,
    },
}

/// One try at a task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub who: Id,
    pub task: Name,
    /// Its case, and any circumstances.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attribute: Option<Attribute>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub figure: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helping: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Smith {
    Companion(Id),
    OfMl(Ml),
    /// From 1 to 5.
    OfStars(u8),
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Team {
    pub master: Smith,
    pub assistants: Vec<Ml>,
    /// A percentage.
    pub rush: u8,
}

impl Smith {
    fn companion(self) -> Option<Id> {
        if let Self::Companion(smith) = self {
            Some(smith)
        } else {
            None
        }
    }
}

impl Undertaking {
    pub fn people(&self) -> Vec<Id> {
        use Undertaking::*;
        let (who, other) = match *self {
            Task(ref attempt) => (attempt.who, attempt.helping),
            Make { who, ref team, .. } => (who, team.master.companion()),
            Mend { who, smith, .. } => (who, smith.companion()),
            Patch { who, by, .. } => (who, Some(by)),
            Invoke { who, subject, .. } => (who, subject),
            Haggle { who, .. }
            | Worship { who, .. }
            | Advance(who)
            | LearnInvocation { who, .. }
            | Trait { who, .. }
            | CasualTrait { who, .. }
            | Carouse { who, .. }
            | Meet { who, .. } => (who, None),
        };
        [who].into_iter().chain(other).collect()
    }
}
