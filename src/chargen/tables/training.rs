//! Occupations, languages and starting gear (Character Generation 13-17).

use std::{fmt, num::ParseFloatError, str::FromStr};

use serde::{Deserialize, Deserializer};

use super::birth::Class;
use crate::{
    collections::Lookup,
    dice::Dice,
    rules::Skill,
    words::{Name, parse_text, vocabulary},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    pub occupations: Vec<Occupation>,
    pub tribal: Vec<Lesson>,
    pub native_tongue: NativeTongue,
    /// By family.
    pub languages: Vec<Vec<Name>>,
    /// The ML in a kindred language, and the multiple that it gives.
    pub kindred_language: (i32, i32),
    pub scripts: Vec<Name>,
    pub instruments: Vec<Name>,
    pub animals: Vec<Name>,

    pub cheap_skills: Lookup<Skill, i32>,
    pub beginning_limits: BeginningLimits,
    pub apprenticed_at: i32,
    pub grown_at: i32,
    pub pence: Dice,
    /// Every weapon skill, with its usual weapon.
    pub weapons: Lookup<Skill, Name>,
    pub common_weapons: Vec<Skill>,
    pub knife: Name,
    pub clothes: Lookup<Class, Vec<Name>>,
}

/// Multiples of the skill base.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NativeTongue {
    pub common: i32,
    pub guildsman: i32,
    pub lettered: i32,
    pub scholar: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BeginningLimits {
    pub melee: i32,
    pub missile: i32,
}

vocabulary! {
    pub enum Access as "access" {
        Open = "open",
        Guild = "guild",
        Restricted = "restricted",
        Birth = "birth",
    }
}

/// What an occupation has besides its lessons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Calling {
    #[default]
    Lay,
    Clergy,
    Magic,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Occupation {
    pub name: Name,
    /// The highest d100. Without one it can only be chosen.
    #[serde(default)]
    pub to: Option<i32>,
    pub access: Access,
    pub years: i32,
    /// Whether it is settled enough for militia duty.
    #[serde(default)]
    pub militia: bool,
    #[serde(default)]
    pub calling: Calling,
    pub lessons: Vec<Lesson>,
    /// The sets of weapons that an NPC may have.
    #[serde(default)]
    pub kits: Vec<Vec<Name>>,
    #[serde(default)]
    pub armour: Vec<Name>,
}

#[derive(Debug, Deserialize)]
#[serde(from = "(usize, Subject, Level, Level)")]
pub struct Lesson {
    /// How many different skills.
    pub count: usize,
    pub subject: Subject,
    pub child: Level,
    pub apprentice: Level,
}

#[derive(Debug, PartialEq, Deserialize)]
pub enum Subject {
    Skill(Skill),
    /// With the weapon that it is taught on.
    Weapon(Skill, Name),
    OneOf(Vec<Skill>),
    Ritual,
    AnyCraft,
    AnyWeapon,
    AnyWeaponOrShield,
}

/// How high a skill opens, in halves of its skill base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Halves(i32),
    AboveOpening(i32),
}

impl Level {
    pub const OPENING: Self = Self::AboveOpening(0);

    pub fn times(multiple: i32) -> Self {
        Self::Halves(2 * multiple)
    }

    pub fn plus_halves(self, more: i32) -> Self {
        match self {
            Self::Halves(halves) => Self::Halves(halves + more),
            Self::AboveOpening(halves) => Self::AboveOpening(halves + more),
        }
    }
}

impl FromStr for Level {
    type Err = ParseFloatError;

    /// "4", "oml" or "oml+0.5".
    fn from_str(text: &str) -> Result<Self, ParseFloatError> {
        let halves = |multiple: &str| {
            multiple
                .parse()
                .map(|multiple: f32| (2.0 * multiple) as i32)
        };
        match text.strip_prefix("oml") {
            Some("") => Ok(Self::OPENING),
            Some(more) => halves(more).map(Self::AboveOpening),
            None => halves(text).map(Self::Halves),
        }
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_text(deserializer)
    }
}

impl From<(usize, Subject, Level, Level)> for Lesson {
    fn from((count, subject, child, apprentice): (usize, Subject, Level, Level)) -> Self {
        Self {
            count,
            subject,
            child,
            apprentice,
        }
    }
}

impl Training {
    pub fn occupation(&self, name: &str) -> Option<&Occupation> {
        self.occupations
            .iter()
            .find(|occupation| *occupation.name == *name)
    }
}

impl Occupation {
    pub fn teaches(&self, wanted: &Skill) -> bool {
        self.lessons
            .iter()
            .any(|lesson| matches!(&lesson.subject, Subject::Skill(skill) if skill == wanted))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Skill(skill) | Self::Weapon(skill, _) => skill.fmt(f),
            Self::Ritual => Skill::ritual().fmt(f),
            Self::AnyCraft => f.write_str("crafts"),
            Self::OneOf(_) | Self::AnyWeapon | Self::AnyWeaponOrShield => f.write_str("weapons"),
        }
    }
}

impl fmt::Display for Occupation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
