//! Build, colouring and the modifiers of attributes (Character Generation 6-10).

use std::fmt;

use serde::Deserialize;

use super::Table;
use crate::{character::Handedness, collections::Lookup, rules::Attribute, words::Name};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub handedness: Table<Handedness>,
    pub female_handedness: i32,
    pub nobility: i32,
    pub ivinian: i32,
    pub urban_poor: i32,
    pub frames: Table<Frame>,
    /// Pounds by inches, for a medium frame.
    pub weights: Table<i32>,
    /// By pounds.
    pub strength: Table<i32>,

    /// By kind, or for humans by climate.
    pub complexions: Lookup<String, Table<Name>>,
    pub hair: Lookup<String, Table<Name>>,
    pub eyes: Lookup<String, Table<Name>>,
    pub hands: Lookup<Handedness, i32>,
    pub double_jointed: i32,
    pub tribal_smell: i32,
    pub labourer_touch: i32,
    pub speed_gap: i32,
    pub descriptions: Lookup<Attribute, Table<Name>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub name: Name,
    pub weight_percent: i32,
    pub agility: i32,
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
