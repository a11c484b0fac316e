//! A blow or a shot as it landed. Saves hold these too.

use serde::{Deserialize, Serialize};

use super::Id;
use crate::{
    character::Layer,
    rules::{Aspect, Effects, Location, is_default},
};

/// A blow that landed, with all its arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hit {
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<Id>,
    pub victim: Id,
    pub location: Location,
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_behind: bool,
    pub aspect: Aspect,
    /// The dice, or the whole impact where the GM named it.
    pub rolled: u16,
    /// What the weapon adds, less any shortfall of strength.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub halved: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub layers: Vec<Layer>,
    /// What the injury table was read with: it may be blunted, or raised on bare skin.
    pub read_as: (Aspect, u16),
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Effects,
}

impl Hit {
    pub fn impact(&self) -> i32 {
        let whole = (i32::from(self.rolled) + i32::from(self.weapon)).max(0);
        if self.halved { (whole + 1) / 2 } else { whole }
    }
}

/// What a shot found where it came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    Wide,
    Cover,
    Shield,
    Body,
}
