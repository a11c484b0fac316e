//! Target numbers that carry their own arithmetic.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Attribute, Charm, Rate, Skill},
    words::{Name, vocabulary},
};

/// Why a term is in a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term(pub Cause, pub i16);

/// What is shown, what is logged and what is rolled against: one value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TargetNumber(Vec<Term>);

impl TargetNumber {
    pub fn new(cause: Cause, base: i32) -> Self {
        // Room for the usual modifiers, since a forecast makes millions of these.
        let mut terms = Vec::with_capacity(6);
        terms.push(Term(cause, narrowed(base)));
        Self(terms)
    }

    /// A term of nothing is left out.
    pub fn plus(mut self, cause: Cause, amount: i32) -> Self {
        if amount != 0 {
            self.0.push(Term(cause, narrowed(amount)));
        }
        self
    }

    pub fn less(self, cause: Cause, amount: i32) -> Self {
        self.plus(cause, -amount)
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// The figure before any modifier.
    pub fn base(&self) -> i32 {
        self.0.first().map_or(0, |term| term.1.into())
    }

    pub fn sum(&self) -> i32 {
        self.0
            .iter()
            .fold(0, |sum, term| sum.saturating_add(term.1.into()))
    }

    /// Skills 1: there is always a chance of success, and of failure.
    pub fn eml(&self) -> i32 {
        self.sum().clamp(5, 95)
    }
}

fn narrowed(amount: i32) -> i16 {
    amount.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

impl TargetNumber {
    pub fn with(self, factor: Factor, amount: i32) -> Self {
        self.plus(Cause::Factor(factor), amount)
    }

    /// Half of the ML.
    pub fn halved(self, factor: Factor) -> Self {
        let half = self.base() / 2;
        self.with(factor, -half)
    }
}
