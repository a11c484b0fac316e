//! The ten churches (Character Generation 11, Religion 4).

use std::fmt;

use serde::Deserialize;

use super::training::Lesson;
use crate::{character::Leaning, dice::Dice, words::Name};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faith {
    pub churches: Vec<Church>,
    pub piety: Dice,
    pub near_morality: i32,
    pub irreverent: i32,
    pub traits: Dice,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Church {
    pub name: Name,
    /// The least and the most that suit it.
    pub morality: (i32, i32),
    pub virtues: Vec<Leaning>,
    pub lessons: Vec<Lesson>,
}

impl Faith {
    pub fn church(&self, deity: &str) -> Option<&Church> {
        self.churches
            .iter()
            .find(|church| church.name.eq_ignore_ascii_case(deity))
    }
}

impl Church {
    /// How far a Morality is outside its range.
    pub fn distance(&self, morality: i32) -> i32 {
        let (least, most) = self.morality;
        (morality - morality.clamp(least, most)).abs()
    }
}

impl fmt::Display for Church {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
