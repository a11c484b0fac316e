//! What a character is about between fights: standing orders, hardships, and what is to come.

use serde::{Deserialize, Serialize};

use super::Belonging;
use crate::{
    rules::{Armour, Aspect, Date, Ml, Skill, Weapon, is_default},
    words::Name,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pursuits {
    #[serde(skip_serializing_if = "is_default")]
    pub practice: Practice,
    #[serde(skip_serializing_if = "is_default")]
    pub training: Option<Training>,
    /// Rows of the Piety Table.
    #[serde(skip_serializing_if = "is_default")]
    pub observances: Vec<Name>,
    /// When they last applied for a higher circle.
    #[serde(skip_serializing_if = "is_default")]
    pub applied: Option<Date>,
    #[serde(skip_serializing_if = "is_default")]
    pub camp: Camp,
    #[serde(skip_serializing_if = "is_default")]
    pub hardship: Hardship,
    #[serde(skip_serializing_if = "is_default")]
    pub maintenance: Maintenance,
    /// The soonest first.
    #[serde(skip_serializing_if = "is_default")]
    pub pending: Vec<Pending>,
    /// The days that have passed for them since there has been a date. It tells when two saves lived the same ones.
    #[serde(skip_serializing_if = "is_default")]
    pub days: u32,
}

/// Where the monthly points go.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Practice {
    pub skills: Vec<Skill>,
    /// The rolls come first, and only what is left protects other skills.
    #[serde(skip_serializing_if = "is_default")]
    pub hard: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    pub skill: Skill,
    pub teacher: Teacher,
    /// Taught in a month.
    pub hours: u16,
    /// Worked in a month under the teacher.
    #[serde(default, skip_serializing_if = "is_default")]
    pub work: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Teacher {
    /// Nothing, for one who is hired.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// Nothing, for one who is always good enough.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ml: Option<Ml>,
}

/// How they live on the road. The default is under a roof, and provided for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Camp {
    /// They eat what is carried.
    #[serde(skip_serializing_if = "is_default")]
    pub rations: bool,
    /// They drink only what is carried.
    #[serde(skip_serializing_if = "is_default")]
    pub dry: bool,
    /// They are out in the weather, and sleep on the ground.
    #[serde(skip_serializing_if = "is_default")]
    pub rough: bool,
    /// They are on the move, and sleep in their armour.
    #[serde(skip_serializing_if = "is_default")]
    pub marching: bool,
    /// The hours that they have for it, if that is not all they need.
    #[serde(skip_serializing_if = "is_default")]
    pub sleep: Option<u8>,
}

/// The tallies of the road.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hardship {
    /// Rolled once, when it first matters.
    #[serde(skip_serializing_if = "is_default")]
    pub sleep_needed: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub days_dry: u16,
    /// The percentage of their weight that thirst has taken.
    #[serde(skip_serializing_if = "is_default")]
    pub dehydration: u16,
    /// Until the frost or the sun tells.
    #[serde(skip_serializing_if = "is_default")]
    pub hours_to_onset: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub hours_senseless: u8,
    /// The heatstroke tally.
    #[serde(skip_serializing_if = "is_default")]
    pub heat: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub sunburnt: bool,
    /// They have failed a roll against this bout of drinking.
    #[serde(skip_serializing_if = "is_default")]
    pub queasy: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Maintenance {
    #[serde(skip_serializing_if = "is_default")]
    pub neglected: bool,
    /// In months.
    #[serde(skip_serializing_if = "is_default")]
    pub rust: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub due: Date,
    pub what: Due,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Due {
    Delivery(Work),
    /// A skill opens at this ML.
    Opening(Skill, Ml),
    /// A disease's incubation ends.
    Onset(Name),
    /// A disease at H0 has run its course.
    Death(Name),
    /// Until then, Riding is this much less.
    KnowsSteed(u8),
    ComesTo,
    BurnsOut(Name),
}

/// What a smith is making.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub goods: Goods,
    /// The team's.
    pub ml: Ml,
    /// The percentage of the time that is saved, and of the EML that is lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rush: u8,
    /// What is improved first, in place of a weapon's quality.
    #[serde(default, skip_serializing_if = "is_default")]
    pub improving: Option<Aspect>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goods {
    Weapon(Box<Weapon>),
    Armour(Box<Armour>),
    Gear(Belonging),
}

impl Teacher {
    /// Who is always good enough.
    pub const HIRED: Self = Self {
        name: None,
        ml: None,
    };
}

impl Goods {
    pub fn name(&self) -> &Name {
        match self {
            Self::Weapon(weapon) => &weapon.name,
            Self::Armour(armour) => &armour.name,
            Self::Gear(belonging) => &belonging.name,
        }
    }
}

impl Pursuits {
    /// The skills that have monthly points spent on them.
    pub fn skills(&self) -> impl Iterator<Item = &Skill> {
        self.training
            .iter()
            .map(|training| &training.skill)
            .chain(&self.practice.skills)
    }

    pub fn expect(&mut self, pending: Pending) {
        let place = self
            .pending
            .partition_point(|other| other.due <= pending.due);
        self.pending.insert(place, pending);
    }

    /// GlossDex 31: what Riding loses on a new steed.
    pub fn new_steed_penalty(&self) -> i32 {
        let penalty = |pending: &Pending| {
            if let Due::KnowsSteed(penalty) = pending.what {
                penalty
            } else {
                0
            }
        };
        self.pending.iter().map(penalty).max().unwrap_or(0).into()
    }
}
