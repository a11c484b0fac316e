//! Build, colouring and the modifiers of attributes (Character Generation 6-10).

use std::{collections::BTreeMap, fmt};

use serde::Deserialize;

use super::Table;
use crate::{character::Handedness, rules::Attribute, words::Name};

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
    pub complexions: BTreeMap<String, Table<Name>>,
    pub hair: BTreeMap<String, Table<Name>>,
    pub eyes: BTreeMap<String, Table<Name>>,
    pub hands: BTreeMap<Handedness, i32>,
    pub double_jointed: i32,
    pub tribal_smell: i32,
    pub labourer_touch: i32,
    pub speed_gap: i32,
    pub descriptions: BTreeMap<Attribute, Table<Name>>,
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
