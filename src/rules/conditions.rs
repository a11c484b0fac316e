//! The state of the field, or of one combatant on it (HarnMaster II, Campaign).

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{LightRule, Options, Toggle, measures::bounded};
use crate::words::{Word, as_text, vocabulary};

vocabulary! {
    pub enum ConditionKind as "condition" {
        Light = "light",
        Wind = "wind",
        Rain = "rain",
        Fog = "fog",
        Air = "air" | "temperature",
        Drink = "drink",
        Sleep = "sleep",
        Hunger = "hunger",
        Arrows = "arrows",
    }
}

vocabulary! {
    pub enum Light as "light" {
        /// Enough to see by, but out of the sun.
        Lit = "lit" | "none",
        Sun = "sun" | "day",
        Moonlit = "moonlit",
        Night = "night",
        Moonless = "moonless",
        Dark = "dark",
    }
}

vocabulary! {
    pub enum Rain as "rain" { None = "none", Heavy = "heavy", Snow = "snow" }
}

vocabulary! {
    pub enum Fog as "fog" { None = "none", Mist = "mist", Thick = "thick" }
}

vocabulary! {
    pub enum Air as "air" { Mild = "mild" | "none", Hot = "hot", Freezing = "freezing" }
}

vocabulary! {
    pub enum Hunger as "hunger" { None = "none", Hungry = "hungry", Thirsty = "thirsty" }
}

vocabulary! {
    pub enum Fletching as "arrows" { Dry = "dry" | "none", Wet = "wet" }
}

bounded! { Windforce, "a windforce", 0..=4 }
bounded! { Potency, "the potency of what was drunk", 0..=200 }
bounded! { LostHours, "the hours of sleep lost", 0..=11 }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Light(Light),
    Wind(Windforce),
    Rain(Rain),
    Fog(Fog),
    Air(Air),
    Drink(Potency),
    Sleep(LostHours),
    Hunger(Hunger),
    Arrows(Fletching),
}

impl Condition {
    /// Whether it goes with someone from one field to the next.
    pub fn is_bodily(self) -> bool {
        matches!(self, Self::Drink(_) | Self::Sleep(_) | Self::Hunger(_))
    }

    pub fn kind(self) -> ConditionKind {
        match self {
            Self::Light(_) => ConditionKind::Light,
            Self::Wind(_) => ConditionKind::Wind,
            Self::Rain(_) => ConditionKind::Rain,
            Self::Fog(_) => ConditionKind::Fog,
            Self::Air(_) => ConditionKind::Air,
            Self::Drink(_) => ConditionKind::Drink,
            Self::Sleep(_) => ConditionKind::Sleep,
            Self::Hunger(_) => ConditionKind::Hunger,
            Self::Arrows(_) => ConditionKind::Arrows,
        }
    }
}

impl ConditionKind {
    /// The option that it counts under, and whether that is on.
    pub fn switch(self, options: &Options) -> (&'static str, Toggle) {
        match self {
            Self::Light if options.light == LightRule::Off => ("light", Toggle::Off),
            Self::Light => ("light", Toggle::On),
            Self::Wind | Self::Rain | Self::Fog | Self::Air | Self::Arrows => {
                ("weather", options.weather)
            }
            Self::Drink => ("alcohol", options.alcohol),
            Self::Sleep => ("lost-sleep", options.lost_sleep),
            Self::Hunger => ("hunger", options.hunger),
        }
    }

    pub fn with(self, value: &str) -> Result<Condition, String> {
        fn word<W: Word>(value: &str) -> Result<W, String> {
            W::typed(value)
                .map_err(|_| format!("expected {}", crate::words::list(W::words(), "or")))
        }
        fn number<N: FromStr<Err: ToString>>(value: &str) -> Result<N, String> {
            value.parse().map_err(|error: N::Err| error.to_string())
        }
        Ok(match self {
            Self::Light => Condition::Light(word(value)?),
            Self::Wind => Condition::Wind(number(value)?),
            Self::Rain => Condition::Rain(word(value)?),
            Self::Fog => Condition::Fog(word(value)?),
            Self::Air => Condition::Air(word(value)?),
            Self::Drink => Condition::Drink(number(value)?),
            Self::Sleep => Condition::Sleep(number(value)?),
            Self::Hunger => Condition::Hunger(word(value)?),
            Self::Arrows => Condition::Arrows(word(value)?),
        })
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (kind, value) = text.split_once(' ').unwrap_or((text, ""));
        ConditionKind::spelt(kind)
            .map_err(|unknown| unknown.to_string())?
            .with(value)
    }
}

/// "light moonless".
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value: &dyn fmt::Display = match self {
            Self::Light(value) => value,
            Self::Wind(value) => value,
            Self::Rain(value) => value,
            Self::Fog(value) => value,
            Self::Air(value) => value,
            Self::Drink(value) => value,
            Self::Sleep(value) => value,
            Self::Hunger(value) => value,
            Self::Arrows(value) => value,
        };
        write!(f, "{} {value}", self.kind())
    }
}

as_text!(Condition);

impl Light {
    pub fn is_night(self) -> bool {
        self > Self::Sun
    }
}
