//! The Skills Table.

use std::{fmt, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Attribute, Ml, Score, Sunsign};
use crate::{
    collections::Lookup,
    dice::divide_rounding,
    words::{Name, capitalised, exactly, vocabulary},
};

/// It leaves room in a name for the skill's own.
const LONGEST_VARIETY: usize = 100;

/// A skill's name. The set is open, because a beast's bite or a GM's own weapon brings its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Skill(pub Name);

macro_rules! known_skills {
    ($($function:ident = $name:literal),+ $(,)?) => {
        /// The skills that the rules call for by name.
        impl Skill {
            $(pub fn $function() -> &'static Self {
                static SKILL: LazyLock<Skill> = LazyLock::new(|| Skill(Name::lossy($name)));
                &SKILL
            })+
        }
    };
}

known_skills! {
    acrobatics = "Acrobatics",
    animalcraft = "Animalcraft",
    cookery = "Cookery",
    foreign_tongue = "Foreign Tongue",
    intrigue = "Intrigue",
    invocation = "Invocation",
    rhetoric = "Rhetoric",
    weaponcraft = "Weaponcraft",
    musician = "Musician",
    native_tongue = "Native Tongue",
    oratory = "Oratory",
    scripts = "Scripts",
    catching = "Catching",
    condition = "Condition",
    dodge = "Dodge",
    initiative = "Initiative",
    mobility = "Mobility",
    physician = "Physician",
    net = "Net",
    riding = "Riding",
    ritual = "Ritual",
    shield = "Shield",
    spirit = "Spirit",
    squeeze = "Squeeze",
    swimming = "Swimming",
    throwing = "Throwing",
    unarmed = "Unarmed",
}

impl Skill {
    /// Those that are learnt anew for each tongue, script, instrument, animal or invocation.
    pub fn varied() -> [&'static Self; 6] {
        [
            Self::native_tongue(),
            Self::foreign_tongue(),
            Self::scripts(),
            Self::musician(),
            Self::animalcraft(),
            Self::invocation(),
        ]
    }

    /// "Musician (Harp)".
    pub fn of_variety(&self, variety: &str) -> Self {
        let kept: String = capitalised(variety).chars().take(LONGEST_VARIETY).collect();
        Self(Name::lossy(&format!("{self} ({})", kept.trim_end())))
    }

    /// The skill that this is a variety of, and which.
    pub fn variety(&self) -> Option<(&'static Self, &str)> {
        let (stem, variety) = self.0.strip_suffix(')')?.split_once(" (")?;
        let varied = Self::varied().into_iter().find(|skill| *skill.0 == *stem)?;
        Some((varied, variety))
    }

    /// Reads "musician (harp)".
    pub(super) fn named_variety(text: &str) -> Option<Self> {
        let (stem, variety) = text.trim().strip_suffix(')')?.split_once('(')?;
        let varied = exactly("skill", stem, Self::varied().map(|skill| (&skill.0, skill))).ok()?;
        let variety: Name = variety.parse().ok()?;
        Some(varied.of_variety(&variety))
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

vocabulary! {
    pub enum SkillGroup as "skill group" {
        Physical = "physical",
        Combat = "combat",
        Communication = "communication",
        Language = "language",
        Ritual = "ritual",
        Craft = "craft",
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillRow {
    pub name: Skill,
    pub group: SkillGroup,
    pub base: [Attribute; 3],
    pub opens: u8,
    #[serde(default)]
    pub bonus: u8,
    #[serde(default)]
    pub automatic: bool,
    #[serde(default)]
    pub sunsigns: Lookup<Sunsign, u8>,
}

impl SkillRow {
    /// Skills 1. Someone born on a cusp has two signs, and takes the better.
    pub fn skill_base(&self, score: impl Fn(Attribute) -> Score, signs: &[Sunsign]) -> i32 {
        let total: i32 = self
            .base
            .iter()
            .map(|&attribute| score(attribute).get())
            .sum();
        let stars = signs
            .iter()
            .filter_map(|sign| self.sunsigns.get(sign))
            .max()
            .copied()
            .unwrap_or(0);
        divide_rounding(total.unsigned_abs(), 3) as i32 + i32::from(stars)
    }

    /// Skills 1: the opening mastery level.
    pub fn opening(&self, skill_base: i32) -> Ml {
        Ml::clamped(skill_base * i32::from(self.opens) + i32::from(self.bonus))
    }

    /// Skills 6: whether the physical penalty applies.
    pub fn is_physical(&self) -> bool {
        matches!(self.group, SkillGroup::Physical | SkillGroup::Combat)
    }
}
