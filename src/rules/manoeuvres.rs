//! The small tables of the advanced rules.

use std::array;

use serde::Deserialize;

use super::{Aspect, Pounds, Zone, locations::Spread};
use crate::{
    collections::Lookup,
    words::{Name, Word, vocabulary},
};

vocabulary! {
    /// What a grappler goes for.
    pub enum Handhold as "hold" {
        Arm = "arm",
        Weapon = "weapon",
        Shield = "shield",
        Head = "head" | "neck",
        Body = "body",
        Leg = "leg",
    }
}

vocabulary! {
    /// The morale states other than normal (Combat 19).
    pub enum Panic as "morale state" {
        Berserk = "berserk",
        Desperate = "desperate",
        Broken = "broken",
        Cautious = "cautious",
    }
}

vocabulary! {
    pub enum Situation as "situation" {
        Dire = "dire" | "extremely desperate",
        Desperate = "desperate",
        Normal = "normal",
        Good = "good",
        VeryGood = "very good",
        Perfect = "perfect",
    }
}

vocabulary! {
    pub enum Surface as "surface" {
        Water = "water",
        Mud = "mud",
        Soft = "soft",
        Normal = "normal",
        Hard = "hard",
        Rocky = "rocky",
    }
}

vocabulary! {
    /// A style of unarmed combat (Combat 24).
    pub enum Style as "style" {
        Wrestling = "wrestling",
        Kamtola = "kamtola",
        Sashata = "sashata",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Technique {
    PassingMove,
    PressurePoint,
    Sweep,
    FocusedPunch,
    HighKick,
    DropKick,
}

impl Style {
    pub fn teaches(self, technique: Technique) -> bool {
        use Technique::*;
        match self {
            Self::Wrestling => matches!(technique, PassingMove | PressurePoint),
            Self::Kamtola => matches!(technique, PassingMove | PressurePoint | Sweep),
            Self::Sashata => matches!(technique, FocusedPunch | HighKick | DropKick),
        }
    }
}

/// `assets/manoeuvres.ron` says what each table is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manoeuvres {
    pub grapple: GrabAims,
    pub tangle: Lookup<Zone, u8>,
    pub panic: Spread<Panic>,
    pub situations: Lookup<Situation, i8>,
    pub unhorsing: [(u8, u8); 3],
    pub joust_shields: Lookup<Name, i8>,
    pub joust_zones: Spread<Option<Zone>>,
    pub armour_classes: [i8; 5],
    pub armour_weights: [u16; 4],
    pub weapon_classes: [i8; 4],
    pub mopping_up: [[u8; 3]; 5],
    pub surfaces: Lookup<Surface, i8>,
    pub acrobatic_fall: [i8; 4],
    pub dodged_fall: [i8; 4],
    pub burdens: [u8; 5],
    // A table that was amended before these were in it goes without them.
    #[serde(default)]
    pub hard_limbs: Lookup<Name, u8>,
    #[serde(default)]
    pub existing_damage: Lookup<Aspect, (u8, u8)>,
    #[serde(default)]
    pub jumps: Vec<Jumps>,
}

/// The modifier for each hold, with one hand and with two.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(from = "Lookup<Handhold, (i8, i8)>")]
pub struct GrabAims([(i8, i8); Handhold::ALL.len()]);

impl From<Lookup<Handhold, (i8, i8)>> for GrabAims {
    fn from(listed: Lookup<Handhold, (i8, i8)>) -> Self {
        Self(array::from_fn(|at| {
            listed.get(&Handhold::ALL[at]).copied().unwrap_or_default()
        }))
    }
}

impl GrabAims {
    pub fn on(self, hold: Handhold) -> (i8, i8) {
        self.0[hold as usize]
    }
}

/// In feet: the most that needs no test, and the most that can be tried.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jumps {
    /// The least that such a steed carries.
    pub load: Pounds,
    pub height: (u16, u16),
    pub width: (u16, u16),
}

impl Handhold {
    pub fn is_on_gear(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield)
    }
}
