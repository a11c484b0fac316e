//! A blow on its way. Rulings hold these, and so saves do.

use serde::{Deserialize, Serialize};

use crate::{
    dice::Dice,
    encounter::Id,
    rules::{Aspect, Location, Zone, is_default},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Zone(Zone),
    At(Location),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Force {
    Dice(Dice),
    Exactly(u16),
}

/// A strike that is going to land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    /// Nobody, for a trap or a fall.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<Id>,
    pub victim: Id,
    pub aspect: Aspect,
    pub aim: Aim,
    pub force: Force,
    /// What the weapon adds in this aspect, and what it would add as a blunt one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flat: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub halved: bool,
    /// No armour stops it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ethereal: bool,
}

impl Blow {
    /// From nobody, and with no weapon.
    pub fn new(victim: Id, aspect: Aspect, aim: Aim, force: Force) -> Self {
        Self {
            by: None,
            victim,
            aspect,
            aim,
            force,
            weapon: 0,
            flat: 0,
            halved: false,
            ethereal: false,
        }
    }
}
