//! The figures of Tactical Options and HarnMaster II, and the words that only they use.

use serde::Deserialize;

use super::{
    Aspect, DefenceClass, Impairment, Piece, Pounds, Rate, Surface, Weapon,
    conditions::{Fog, Hunger, Light, Rain},
    locations::Spread,
};
use crate::{
    collections::Lookup,
    dice::Dice,
    words::{Name, vocabulary},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supplements {
    speeds: Lookup<String, u8>,
    pub catching: Kinds,
    pub poled: Kinds,
    pub swung: Kinds,
    pub feint_weight: Pounds,
    pub normal_pull: u16,
    pub shield_grades: [u8; 2],
    pub ratings: Lookup<Name, Lookup<Aspect, Vec<Rating>>>,
    pub metal: Kinds,
    pub rigid: Kinds,
    pub armour: Lookup<Name, [[u8; 6]; 3]>,
    pub layers: Lookup<Name, u8>,
    pub extension: Lookup<Aspect, u16>,
    pub cleaving: (u16, u8),
    pub large: u16,
    pub unarmed: Vec<(Weapon, [i8; 4])>,
    pub held: u8,
    pub slung: Lookup<DefenceClass, u8>,
    pub impairments: Lookup<Impairment, Dice>,
    pub burns: Lookup<Rate, Dice>,
    pub scatter: Vec<(u16, Option<Dice>, Option<Dice>)>,
    pub falls: Vec<u16>,
    pub surfaces: Lookup<Surface, i8>,
    pub misfires: Spread<Misfire>,
    pub light: Lookup<Light, (u8, u8, u8)>,
    pub one_eye: (u8, u8, u8),
    pub rain: Lookup<Rain, (u8, u8, u8)>,
    pub wind: [(u8, u8); 5],
    pub fog: Lookup<Fog, (u16, u16)>,
    pub disease: [u8; 6],
    pub hunger: Lookup<Hunger, u8>,
    pub breath: Vec<(u16, i16, u8)>,
    pub breath_ml: u8,
}

/// Some kinds of weapon, weapon skill or material.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Kinds(Vec<String>);

impl Kinds {
    pub fn has_weapon(&self, weapon: &Weapon) -> bool {
        self.0
            .iter()
            .any(|kind| kind == weapon.family() || **kind == *weapon.skill.0)
    }

    pub fn has_piece(&self, piece: &Piece) -> bool {
        piece
            .material
            .as_ref()
            .is_some_and(|material| self.0.iter().any(|kind| **kind == **material))
    }
}

impl Supplements {
    pub fn speed(&self, weapon: &Weapon) -> u8 {
        self.speeds
            .get(weapon.family())
            .or(self.speeds.get(&*weapon.skill.0))
            .copied()
            .unwrap_or(0)
    }
}

/// What an Armour Damage Rating does.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Rating {
    Exposure(u8),
    Hole,
    Weakening,
    Tangle,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Misfire {
    Fatigue(u8),
    AuraShock,
    TalentLost,
}

vocabulary! {
    /// Something in a creature's nature, which counts only under its option.
    pub enum Trait as "trait" {
        Amorvrin = "amorvrin",
        Gulmorvrin = "gulmorvrin",
        Demon = "demon",
        FireBreath = "fire breath",
        FrostBreath = "frost breath",
        /// A V'hir.
        Fiery = "fiery",
        Gargun = "gargun",
        Swarming = "swarming",
        Venomous = "venomous",
        EyeEater = "eye eater",
        Hairy = "hairy",
        /// With hair that is stiffened with lime.
        Limed = "limed",
        /// Combat 19: berserk by nature.
        Berserker = "berserker",
    }
}
