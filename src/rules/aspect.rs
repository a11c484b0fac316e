use serde::{Deserialize, Serialize};

use super::is_default;
use crate::words::vocabulary;

vocabulary! {
    /// The kind of harm that a strike does.
    pub enum Aspect as "aspect" {
        Blunt = "blunt",
        Edge = "edge",
        Point = "point",
        Fire = "fire",
        Frost = "frost",
        Squeeze = "squeeze",
        Tear = "tear" | "bite" | "claw",
    }
}

impl Aspect {
    /// Whether it must get through the armour to leave an open wound.
    pub fn penetrates(self) -> bool {
        matches!(self, Self::Edge | Self::Point | Self::Tear)
    }
}

/// What one layer takes off an impact of each aspect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Protection {
    #[serde(skip_serializing_if = "is_default")]
    pub blunt: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub edge: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub point: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub fire: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub squeeze: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub tear: u8,
}

impl Protection {
    /// The book's columns, BEPFST. Frost shares fire's.
    pub const COLUMNS: [Aspect; 6] = [
        Aspect::Blunt,
        Aspect::Edge,
        Aspect::Point,
        Aspect::Fire,
        Aspect::Squeeze,
        Aspect::Tear,
    ];

    pub fn against_mut(&mut self, aspect: Aspect) -> &mut u8 {
        match aspect {
            Aspect::Blunt => &mut self.blunt,
            Aspect::Edge => &mut self.edge,
            Aspect::Point => &mut self.point,
            Aspect::Fire | Aspect::Frost => &mut self.fire,
            Aspect::Squeeze => &mut self.squeeze,
            Aspect::Tear => &mut self.tear,
        }
    }

    pub fn against(mut self, aspect: Aspect) -> u8 {
        *self.against_mut(aspect)
    }
}
