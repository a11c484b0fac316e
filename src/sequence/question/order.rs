//! What the GM can order in the aftermath.

use serde::{Deserialize, Serialize};

use crate::{
    character::{AilmentKind, WoundId},
    encounter::{Gear, Id, Rounds},
    rules::{Minutes, Rate, Skill},
    words::Name,
};

/// Meeting a disease or a poison.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exposure {
    pub name: Name,
    pub kind: AilmentKind,
    /// A poison's is rolled, if the GM gives none.
    pub rate: Option<Rate>,
    /// Without a contagion index, there is no escaping it.
    pub contagion: Option<u8>,
    pub every: Option<Minutes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hurt {
    Wound(WoundId),
    Ailment(Name),
    Shock,
    Blood,
}

/// What the GM can order, from the closing menu or the command line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Order {
    Treat(Rounds),
    Wait(Minutes),
    Expose(Vec<Id>, Exposure),
    /// So many more healing rolls, for one hurt or for all.
    Bonus {
        who: Id,
        hurt: Option<Hurt>,
        rolls: u8,
    },
    /// With no invoker, it simply works.
    Cure {
        who: Id,
        hurt: Option<Hurt>,
        by: Option<Id>,
    },
    /// With the talent of Healing.
    Quicken {
        who: Id,
        hurt: Hurt,
        by: Id,
    },
    Develop(Vec<(Id, Skill)>),
    Repair(Vec<(Id, Gear)>),
}

impl Order {
    pub fn people(&self) -> Vec<Id> {
        match self {
            Self::Treat(rounds) => rounds.patients.iter().copied().chain(rounds.by).collect(),
            Self::Wait(_) => Vec::new(),
            Self::Expose(people, _) => people.clone(),
            Self::Quicken { who, by, .. } => vec![*who, *by],
            Self::Bonus { who, .. } => vec![*who],
            Self::Cure { who, by, .. } => by.iter().copied().chain([*who]).collect(),
            Self::Develop(skills) => skills.iter().map(|(who, _)| *who).collect(),
            Self::Repair(gear) => gear.iter().map(|(who, _)| *who).collect(),
        }
    }
}
