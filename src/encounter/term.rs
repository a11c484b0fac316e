//! The terms of a target number.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Attribute, Charm, Rate, Skill},
    words::{Name, vocabulary},
};

/// Why a term is in a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Skill(Skill),
    /// Five times the attribute.
    Attribute(Attribute),
    /// What anyone can do without training.
    Untrained,
    Penalty,
    Fresher,
    LessHurt,
    Encumbrance,
    Speciality,
    OneHand,
    WrongHand,
    TwoHands,
    Tied,
    TooHeavy,
    Aim,
    Weapons,
    ProneFoe,
    Prone,
    Outnumbered,
    Stunned,
    Wounded,
    Severity,
    Range,
    Size,
    Wind,
    Moving,
    TargetMoving,
    Mounted,
    Missile,
    TooStrong,
    Hold,
    Leap,
    NoStyle,
    Team,
    Joust,
    Length,
    Shield,
    Overloaded,
    ArmourClass,
    WeaponClass,
    Situation,
    Berserk,
    Confidence,
    Quality,
    Enchanted,
    Burden,
    Eyes,
    Luck,
    Treatment,
    Supplies,
    Delay,
    Beast,
    /// Five times a healing rate.
    Rate(Rate),
    Physician,
    Rest,
    Medicine,
    Contagion,
    Hunger,
    Factor(Factor),
    /// So many times the attribute.
    Multiple(u8, Attribute),
    Power(Name),
    Charm(Charm),
    /// A modifier or special penalty that the GM named.
    Gm(Name),
}

vocabulary! {
    /// A cause that only the supplements have.
    pub enum Factor as "factor" {
        Overdrawn = "out of counts",
        Timing = "timing",
        Passing = "running past",
        Retreat = "retreat",
        Feint = "feint",
        Rapid = "rapid",
        Cover = "cover",
        Makeshift = "makeshift",
        DamagedArmour = "damaged armour",
        Reeling = "reeling",
        Manner = "manner",
        Pinpoint = "careful aim",
        Lunge = "lunge",
        Posture = "foe low",
        SlungShield = "slung shield",
        Held = "held",
        Hurled = "hurled",
        Reaction = "reaction",
        Amputation = "amputation",
        Darkness = "darkness",
        OneEye = "one eye",
        Wet = "wet arrows",
        Hook = "weight of the hook",
        Rain = "rain",
        Fog = "fog",
        Sunlight = "sunlight",
        Drink = "drink",
        Sleep = "lost sleep",
        Headgear = "headgear",
        Gauntlets = "gauntlets",
        GreatHelm = "great helm",
        Layers = "layers",
        RunUp = "run-up",
        Unaware = "unaware",
        Strength = "strength",
        Obstruction = "obstruction",
        NewSteed = "new steed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term(pub Cause, pub i16);
