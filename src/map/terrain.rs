//! What fills a hex, and what stands on an edge.

use crate::words::{Word, vocabulary};

vocabulary! {
    #[derive(Default)]
    pub enum Ground as "ground" {
        #[default]
        Open = "open",
        /// Bushes, or low furniture.
        Light = "light",
        /// Tables, or rubble.
        Heavy = "heavy",
        /// It can be neither entered nor seen through.
        Solid = "solid",
        /// Water or a drop, which cannot be entered.
        Deep = "deep",
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Barrier as "edge" {
        #[default]
        None = "none",
        Wall = "wall",
        LowWall = "low wall",
        Window = "window",
        Curtain = "curtain",
        /// Shut.
        Door = "door" | "shut door",
        OpenDoor = "open door",
        LockedDoor = "locked door",
        SecretDoor = "secret door",
    }
}

/// Which doors a path may go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doors {
    Open,
    /// Those that a hand can open as well.
    Unlocked,
}

impl Ground {
    /// As a row of a file has it.
    pub fn symbol(self) -> char {
        ['.', ',', '=', '#', '~'][self as usize]
    }

    pub fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|ground| ground.symbol() == symbol)
    }

    #[inline]
    pub fn can_be_entered(self) -> bool {
        !matches!(self, Self::Solid | Self::Deep)
    }
}

impl Barrier {
    #[inline]
    pub fn lets_pass(self, doors: Doors) -> bool {
        match self {
            Self::None | Self::LowWall | Self::Curtain | Self::OpenDoor => true,
            Self::Door => doors == Doors::Unlocked,
            Self::Wall | Self::Window | Self::LockedDoor | Self::SecretDoor => false,
        }
    }

    pub fn lets_see(self) -> bool {
        matches!(
            self,
            Self::None | Self::LowWall | Self::Window | Self::OpenDoor
        )
    }

    pub fn is_door(self) -> bool {
        matches!(
            self,
            Self::Door | Self::OpenDoor | Self::LockedDoor | Self::SecretDoor
        )
    }

    /// What it looks like to someone who has not tried it.
    pub fn outwardly(self) -> Self {
        match self {
            Self::SecretDoor => Self::Wall,
            Self::LockedDoor => Self::Door,
            barrier => barrier,
        }
    }
}
