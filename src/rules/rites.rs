//! Invocations and divine intervention.

use serde::Deserialize;

use super::Skill;
use crate::{
    collections::Lookup,
    dice::{Dice, Level},
    words::{Name, fold, vocabulary},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rites {
    pub invocations: Vec<Invocation>,
    pub deities: Vec<Deity>,
    pub degrees: Lookup<Degree, u16>,
    pub aptness: Vec<(Name, i8)>,
    pub ritual: [i8; 4],
    pub most: i32,
}

/// The least rolls to intervene, to avoid conditions and to avoid retribution.
#[derive(Clone, Debug, Deserialize)]
pub struct Deity(pub Name, pub i32, pub i32, pub i32);

vocabulary! {
    pub enum Degree as "degree" {
        Minor = "minor",
        Intermediate = "intermediate",
        Major = "major",
    }
}

vocabulary! {
    /// Something that lies on a combatant for a time. Its amount means what each says.
    pub enum Charm as "charm" {
        /// Adds to Will, and spares all morale tests.
        Courage = "courage",
        /// A morale test before each action, with this penalty.
        Awe = "awe",
        /// Halves Will.
        FaintHeart = "faint heart",
        /// Spares all morale tests.
        Battlelust = "battlelust",
        /// Adds to Condition.
        Endurance = "endurance",
        /// A foe must test this multiple of Will to come near.
        Ward = "ward",
        /// At 1, the fire can be thrown.
        SearingHand = "searing hand",
        /// Weapons take no damage, and add this many d6.
        Weapon = "weapon charm",
        /// No spells or talents.
        Mindblind = "psychic blindness",
        /// Doubles Rhetoric, Oratory and Intrigue.
        Voice = "Halea's Voice",
        /// Adds this percentage to Stealth.
        Stealth = "stealth",
        /// Adds this percentage to the skills of the wild.
        Woodscraft = "woodscraft",
        /// At 1, only a critical success sees through it.
        Invisible = "invisibility",
        Tongues = "tongues",
        /// At 1, omissions are sensed too.
        Truthsense = "truthsense",
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Invocation {
    pub name: Name,
    pub seconds: u16,
    /// How far it reaches with a marginal and with a critical success. A touch is 2.
    #[serde(default)]
    yards: Option<(u16, u16)>,
    /// The Ritual MLs from which it may reach as many yards as the index, and as far as sight.
    #[serde(default)]
    distant: Option<(u8, u8)>,
    /// Among whom its one subject is chosen, if it has one.
    #[serde(default)]
    pub subject: Option<Whom>,
    #[serde(default)]
    cf: Vec<(Whom, Miracle)>,
    #[serde(default)]
    mf: Vec<(Whom, Miracle)>,
    #[serde(default)]
    ms: Vec<(Whom, Miracle)>,
    #[serde(default)]
    cs: Vec<(Whom, Miracle)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Whom {
    Invoker,
    Subject,
    Friends,
    Foes,
    Others,
    /// Only as a subject.
    Dead,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Miracle {
    /// A morale test before each action, with this penalty.
    Awe(u8, Span),
    /// A test of this multiple of Will.
    Battlelust(u8, Span),
    Peace(u8),
    Luck(i16),
    Piety(Dice),
    Fatigue(Dice),
    Shock(u8),
    Boon(Charm, u8, Span),
    Special(Name, i16, Span),
    /// Whether it works only on a denizen of the invoker's own deity.
    Banish(bool),
    /// The dead one tests this percentage of Condition.
    Revive(u8),
    /// For the GM to apply.
    Told(Name),
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Span {
    Rounds(u16),
    Minutes(u16),
    RolledMinutes(Dice),
    RolledHours(Dice),
}

impl Charm {
    /// GlossDex: whether its amount is a percentage that is added to that skill.
    pub fn aids(self, skill: &Skill) -> bool {
        let aided: &[&str] = match self {
            Self::Voice => &["Rhetoric", "Oratory", "Intrigue"],
            Self::Stealth => &["Stealth"],
            Self::Woodscraft => &["Awareness", "Foraging", "Herblore", "Survival", "Tracking"],
            _ => &[],
        };
        aided.contains(&&*skill.0)
    }
}

impl Invocation {
    /// In hexes of five feet. `mastery` is the invoker's ML, where that counts.
    pub fn reach(&self, level: Level, mastery: Option<i32>) -> u16 {
        let yards = match self.distant.zip(mastery) {
            Some(((_, sight), ml)) if ml >= sight.into() => None,
            Some(((least, _), ml)) if ml >= least.into() => Some((ml / 10) as u16),
            _ => self.yards.map(|(marginal, critical)| {
                if level == Level::CriticalSuccess {
                    critical
                } else {
                    marginal
                }
            }),
        };
        yards.map_or(u16::MAX, |yards| yards.saturating_mul(3) / 5)
    }

    pub fn at(&self, level: Level) -> &[(Whom, Miracle)] {
        [&self.cf, &self.mf, &self.ms, &self.cs][level as usize]
    }
}

impl Rites {
    pub fn deity(&self, name: Option<&Name>) -> Option<&Deity> {
        self.deities
            .iter()
            .find(|deity| name.is_some_and(|name| fold(name) == fold(&deity.0)))
            .or(self.deities.first())
    }
}
