//! What a skill is used for.

/// What a skill is being used for, where the weather tells them apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Close,
    Missile { hexes: u16 },
}
