//! The Weapon Comparison Table.

use serde::{Deserialize, Serialize};

use super::measures::bounded;
use crate::words::vocabulary;

bounded! {
    /// A weapon's reach and heft in attack.
    #[derive(Default)]
    AttackClass, "an attack class", 0..=5
}

impl AttackClass {
    /// In close mode a long weapon hinders as much as it otherwise helps.
    pub fn inverted(self) -> Self {
        Self(5 - self.0)
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum DefenceClass as "defence class" {
        #[default]
        Zero = "0",
        One = "1",
        Two = "2",
        Three = "3",
        Buckler = "buckler",
        Round = "round" | "knight",
        Kite = "kite",
        Tower = "tower",
    }
}

impl DefenceClass {
    pub const DODGE: Self = Self::Three;

    /// Close mode, which leaves shields as they are.
    pub fn inverted(self) -> Self {
        match self {
            Self::Zero => Self::Three,
            Self::One => Self::Two,
            Self::Two => Self::One,
            Self::Three => Self::Zero,
            shield => shield,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Comparison([[i8; 8]; 6]);

impl Comparison {
    /// A bonus for the attacker if positive, and for the defender if negative.
    pub fn favour(&self, attack: AttackClass, defence: DefenceClass) -> i32 {
        self.0[usize::from(attack.0)][defence as usize].into()
    }
}
