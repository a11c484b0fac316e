//! The Treatment Table, and the other figures of healing (Physician 2-4).

use std::{fmt, str::FromStr};

use serde::Deserialize;

use super::{Aspect, Attribute, Detail, Location, Part};
use crate::{
    collections::Lookup,
    dice::{Dice, Level},
    words::{Word, as_text, plain, vocabulary},
};

/// A healing rate, such as H4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rate(u8);

impl Rate {
    /// A wound never heals at this rate, and anything else kills.
    pub const NONE: Self = Self(0);
    pub const LEAST: Self = Self(1);
    /// Physician 3: where shock starts, and the mildest that an infection or a disease can be.
    pub const MILD: Self = Self(5);
    /// GlossDex 23.
    pub const STARVED: Self = Self(4);
    const MOST: u8 = 99;

    pub fn get(self) -> i32 {
        self.0.into()
    }

    pub fn shifted(self, by: i32) -> Self {
        Self((self.get() + by).clamp(0, Self::MOST.into()) as u8)
    }

    /// Shock, infection and cautery all move it by −2, −1, +1 or +2.
    pub fn after(self, level: Level) -> Self {
        self.shifted([-2, -1, 1, 2][level as usize])
    }

    /// Whether shock, an infection or a disease is beaten.
    pub fn is_recovery(self) -> bool {
        self > Self::MILD
    }
}

impl FromStr for Rate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text
            .trim()
            .strip_prefix(['H', 'h'])
            .and_then(|digits| digits.parse().ok());
        let unknown = || {
            format!(
                "expected a healing rate such as H4, not \"{}\"",
                plain(text)
            )
        };
        number
            .filter(|&rate| rate <= Self::MOST)
            .map(Self)
            .ok_or_else(unknown)
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("H{}", self.0))
    }
}

as_text!(Rate);

/// How a wound will heal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prognosis {
    /// The book's EE.
    Overnight,
    Daily(Rate),
}

impl FromStr for Prognosis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("EE") {
            Ok(Self::Overnight)
        } else {
            text.parse().map(Self::Daily)
        }
    }
}

impl fmt::Display for Prognosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Overnight => f.pad("EE"),
            Self::Daily(rate) => rate.fmt(f),
        }
    }
}

as_text!(Prognosis);

vocabulary! {
    pub enum Impairment as "impairment" {
        Minor = "MI",
        Grievous = "GI",
    }
}

vocabulary! {
    pub enum Remedy as "treatment" {
        Compress = "compress",
        Dressing = "dressing",
        Splint = "splint",
        Warming = "warming",
        Surgery = "surgery",
        Amputation = "amputation",
        Cautery = "cautery",
    }
}

/// A cell of the Treatment Table, such as "H5" or "GI/B1".
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Sequel {
    pub prognosis: Option<Prognosis>,
    pub impairment: Option<Impairment>,
    pub bleeding: u8,
}

impl TryFrom<String> for Sequel {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut cell = Self::default();
        for code in text.split('/') {
            match (code.as_bytes(), Impairment::spelt(code)) {
                ([b'B', digit @ b'1'..=b'9'], _) => cell.bleeding = digit - b'0',
                (_, Ok(impairment)) => cell.impairment = Some(impairment),
                _ => cell.prognosis = Some(code.parse()?),
            }
        }
        Ok(cell)
    }
}

/// A row of the Treatment Table.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treatment {
    pub remedy: Remedy,
    pub eml: i8,
    pub untreated: Sequel,
    pub results: [Sequel; 4],
}

/// What a remedy takes, and what it does to the patient besides.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Procedure {
    pub minutes: Dice,
    #[serde(default)]
    pub times: Option<u8>,
    /// Whether half of the injury points are added to the minutes.
    #[serde(default)]
    pub half_points: bool,
    #[serde(default)]
    pub shock: Option<u8>,
    /// The shock roll is only for an open wound of so many points.
    #[serde(default)]
    pub shock_from: Option<u16>,
    #[serde(default)]
    pub wounds: Lookup<Level, (Dice, u8)>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lasting {
    pub rate: Rate,
    #[serde(default)]
    pub loss: Option<Dice>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct CareTables {
    treatments: Lookup<Aspect, [Treatment; 3]>,
    pub bleeding: [(i8, u8, u8); 3],
    remedies: Lookup<Remedy, Procedure>,
    pub cautery: i8,
    impairments: Lookup<Impairment, Lasting>,
    faculties: Lookup<Part, Attribute>,
    open: Lookup<Aspect, u16>,
    pub spreading: Lookup<Level, u8>,
    pub malnutrition: Lookup<Level, Dice>,
    pub poison: Dice,
    pub delay: u8,
    pub rest: u8,
    pub refeeding: Rate,
}

impl<'de> Deserialize<'de> for CareTables {
    /// A GM's own table must have every row that is looked up below.
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        fn lacking<K: Word + Ord, V>(
            rows: &Lookup<K, V>,
            spared: Option<K>,
        ) -> Option<&'static str> {
            K::ALL
                .iter()
                .find(|&&key| Some(key) != spared && !rows.contains_key(&key))
                .map(|key| key.word())
        }
        let tables = Self::deserialize(deserializer)?;
        let lacking = lacking(&tables.treatments, Some(Aspect::Squeeze))
            .or(lacking(&tables.remedies, None))
            .or(lacking(&tables.impairments, None));
        lacking.map_or(Ok(tables), |row| {
            Err(serde::de::Error::custom(format!("\"{row}\" is missing")))
        })
    }
}

impl CareTables {
    /// For a minor, a serious and a grievous wound. A squeeze is treated as a blunt blow is.
    pub fn treatments(&self, aspect: Aspect) -> &[Treatment; 3] {
        self.treatments
            .get(&aspect)
            .unwrap_or(&self.treatments[&Aspect::Blunt])
    }

    pub fn procedure(&self, remedy: Remedy) -> &Procedure {
        &self.remedies[&remedy]
    }

    pub fn lasting(&self, impairment: Impairment) -> Lasting {
        self.impairments[&impairment]
    }

    /// How a wound heals with that result, if the result says.
    pub fn prognosis(&self, result: Sequel) -> Option<Prognosis> {
        result.prognosis.or(result
            .impairment
            .map(|impairment| Prognosis::Daily(self.lasting(impairment).rate)))
    }

    /// What a wound there impairs.
    pub fn faculty(&self, location: Location) -> Attribute {
        match location.detail {
            Some(Detail::Ear) => Attribute::Hearing,
            _ => self
                .faculties
                .get(&location.part)
                .copied()
                .unwrap_or(Attribute::Endurance),
        }
    }

    pub fn is_open(&self, aspect: Aspect, points: u16) -> bool {
        self.open.get(&aspect).is_some_and(|&least| points >= least)
    }
}

/// What gear takes to make (Weaponcraft 4).
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repairs {
    pub surcharge: u8,
    pub materials: Lookup<String, (u16, u16)>,
    pub pricing: Lookup<i8, u16>,
    pub coverage: Lookup<Part, u8>,
    pub weapons: Lookup<String, u16>,
}
