//! What a character takes from one fight into the next.

use serde::{Deserialize, Serialize};

use super::Wound;
use crate::{
    rules::{Condition, Minutes, Rate, is_default},
    words::{Name, vocabulary},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Health {
    #[serde(skip_serializing_if = "is_default")]
    pub wounds: Vec<Wound>,
    #[serde(skip_serializing_if = "is_default")]
    pub ailments: Vec<Ailment>,
    #[serde(skip_serializing_if = "is_default")]
    pub fatigue: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub bloodloss: u16,
    /// The healing rate of the shock that they are in.
    #[serde(skip_serializing_if = "is_default")]
    pub shock: Option<Rate>,
    #[serde(skip_serializing_if = "is_default")]
    pub unconscious: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub comatose: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub dead: bool,
    /// Days without enough food.
    #[serde(skip_serializing_if = "is_default")]
    pub fasting: u16,
    /// Whether the Cure lies on their shock and bloodloss.
    #[serde(skip_serializing_if = "is_default")]
    pub cured: bool,
    /// The special penalties that have no end in rounds.
    #[serde(skip_serializing_if = "is_default")]
    pub specials: Vec<Handicap>,
    /// Drink, lost sleep and hunger.
    #[serde(skip_serializing_if = "is_default")]
    pub conditions: Vec<Condition>,
}

/// A special penalty or bonus, by its name (Skills 3).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap(pub Name, pub i16);

vocabulary! {
    pub enum AilmentKind as "kind of ailment" {
        Disease = "disease",
        Poison = "poison",
        Malnutrition = "malnutrition",
    }
}

/// Something wrong that is at no one place. No two of a character's share a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ailment {
    pub name: Name,
    pub kind: AilmentKind,
    pub rate: Rate,
    /// Malnutrition is an injury, and has points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: u16,
    /// The minutes between its rolls, if that is not a day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub every: Option<Minutes>,
    /// Under the invocation of Cure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cured: bool,
    /// The chance in 100 that H0 kills, where it may not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fatality: Option<u8>,
}

impl Ailment {
    pub fn new(name: Name, kind: AilmentKind, rate: Rate) -> Self {
        Self {
            name,
            kind,
            rate,
            points: 0,
            every: None,
            cured: false,
            fatality: None,
        }
    }

    pub fn period(&self) -> Minutes {
        self.every.unwrap_or(Minutes::DAY)
    }
}
