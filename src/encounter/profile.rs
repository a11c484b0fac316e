//! The figures that every exchange reads.
//!
//! The rules work them out (`sequence/figures/profile.rs`), and `memo.rs` keeps them until they change.

use super::{Armament, TargetNumber, Verdict};
use crate::rules::{DefenceClass, Side, WeaponKind};

/// Which limbs work, and which are free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limbs {
    /// The leading one first.
    pub hands: [Option<Side>; 2],
    /// Those that are not keeping a hold on anyone.
    pub unbound_hands: [Option<Side>; 2],
    /// Those of them that are empty.
    pub free_hands: [Option<Side>; 2],
    pub ruined_legs: u8,
}

/// The skills that a fight calls for most, before any penalty. They come of the sheet, whatever is in hand.
#[derive(Debug, PartialEq)]
pub struct Abilities {
    pub initiative: i32,
    pub hardiness: TargetNumber,
    pub dodge: TargetNumber,
    pub unarmed: TargetNumber,
    pub grappling: TargetNumber,
}

/// Combat 1: what someone fights with, before any penalty and any foe.
#[derive(Debug, PartialEq)]
pub struct CombatProfile {
    pub launcher: Option<Armament>,
    /// Those that are better than a shield or bare hands, the default first.
    pub arms: Vec<Wielded>,
    /// A shield first, and a bare arm last.
    pub blocks: Vec<Wielded>,
}

/// A weapon or a limb, as it is held.
#[derive(Clone, Debug, PartialEq)]
pub struct Wielded {
    pub means: Armament,
    pub skill: TargetNumber,
    pub kind: WeaponKind,
    pub defence: DefenceClass,
    /// Weapon Data Table: a long weapon is of no use to the engaged.
    pub needs_room: bool,
}

/// What is so of the field as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Survey {
    /// Nothing while two sides can go on, or have reserves to come.
    pub victor: Option<Verdict>,
    /// Someone rides, casts or carries.
    pub has_seat_spell_or_burden: bool,
    pub has_peace: bool,
}
