//! The values that rule options can take.

use crate::words::vocabulary;

vocabulary! {
    pub enum Toggle as "value" { Off = "off" | "false" | "no", On = "on" | "true" | "yes" }
}

impl Toggle {
    pub fn on(self) -> bool {
        self == Self::On
    }
}

vocabulary! {
    pub enum Specialities as "value" { Off = "off", On = "on", Double = "double" }
}

vocabulary! {
    pub enum Encumbrance as "value" {
        Off = "off" | "0",
        Double = "x2" | "2",
        Triple = "x3" | "3",
        Quadruple = "x4" | "4",
        Quintuple = "x5" | "5",
    }
}

impl Encumbrance {
    pub fn multiple(self) -> i32 {
        if self == Self::Off {
            0
        } else {
            self as i32 + 1
        }
    }
}

vocabulary! {
    pub enum PenaltyRule as "value" { Exact = "exact", Tens = "tens", Compare = "compare", CompareEach = "compare-each" }
}

vocabulary! {
    pub enum TurnOrder as "value" { Ml = "ml", Eml = "eml", Sides = "sides" }
}

vocabulary! {
    pub enum AdvantageRule as "value" { Off = "off", One = "one" | "on", Unlimited = "unlimited" }
}

vocabulary! {
    pub enum CloseMode as "value" { Both = "both", Attack = "attack" }
}

vocabulary! {
    pub enum ProneRule as "value" { FoeBonus = "foe-bonus", OwnPenalty = "own-penalty" }
}

vocabulary! {
    pub enum Shortfall as "value" { Off = "off", Penalty = "penalty" | "on", Forbidden = "forbidden" }
}

vocabulary! {
    pub enum BodyParries as "value" { Off = "off", Critical = "critical", Skilled = "skilled", Either = "either" }
}

vocabulary! {
    pub enum Penetration as "value" {
        UnderFive = "under-five",
        BareToo = "bare-too",
        Recalculate = "recalculate",
        EvenColumn = "even-column",
        EvenImpact = "even-impact",
    }
}

vocabulary! {
    pub enum InjuryPoints as "value" { Impact = "impact", Rolled = "rolled" }
}

vocabulary! {
    pub enum SeverityRule as "value" { Points = "points", Column = "column" }
}

vocabulary! {
    pub enum KillRule as "value" { Off = "off", Condition = "condition" | "on", Endurance = "endurance" }
}

vocabulary! {
    pub enum BleedingRule as "value" { Off = "off", OwnTurn = "own-turn" | "on", RoundEnd = "round-end" }
}

vocabulary! {
    pub enum StunRule as "value" { LoseTurn = "lose-turn", NextAction = "next-action", HalfDefence = "half-defence" }
}

vocabulary! {
    pub enum StunFatigue as "value" { Off = "off", Lasting = "lasting", Fading = "fading" }
}

vocabulary! {
    pub enum StumbleTest as "value" { Dodge = "dodge", Agility = "agility" }
}

vocabulary! {
    pub enum LimbRule as "value" { Off = "off", Single = "single" | "on", Cumulative = "cumulative" }
}

vocabulary! {
    pub enum WindRule as "value" { Penalty = "penalty", Shift = "shift" }
}

vocabulary! {
    pub enum Velocity as "value" { Range = "range", Weapon = "weapon" }
}

vocabulary! {
    pub enum DrawShortfall as "value" { Forbidden = "forbidden", Eml = "eml", EmlAndImpact = "eml-and-impact" }
}

vocabulary! {
    pub enum TeamRule as "value" { Least = "least", Average = "average" }
}

vocabulary! {
    pub enum MountedMl as "value" { Team = "team", Weapon = "weapon" }
}

vocabulary! {
    pub enum RiderPenalty as "value" { Full = "full", Half = "half", None = "none" }
}

vocabulary! {
    pub enum QuickCombat as "value" { Off = "off", Offered = "offered" | "on", Preferred = "preferred" }
}

vocabulary! {
    pub enum MoraleRule as "value" { Off = "off", Npcs = "npcs" | "on", All = "all" }
}

vocabulary! {
    pub enum Knockback as "value" { Off = "off", Blunt = "blunt" | "on", Any = "any", Tactical = "tactical", Harnmaster2 = "harnmaster-2" }
}

vocabulary! {
    pub enum ParryRule as "value" { Off = "off", On = "on", Compared = "compared" }
}

vocabulary! {
    pub enum ArmourDamage as "value" { Off = "off", On = "on", Gaps = "gaps", Guide = "existing-damage", Ratings = "ratings" | "tactical", Harnmaster2 = "harnmaster-2" }
}

vocabulary! {
    pub enum WeaponDamage as "value" { Off = "off", On = "on", AnyFailure = "any-failure", CriticalOnly = "critical-only", Blunting = "blunting", ByAspect = "by-aspect", Weakening = "weakening", Harnmaster2 = "harnmaster-2" }
}

vocabulary! {
    pub enum BreathRule as "value" { Endurance = "endurance", Condition = "condition" }
}

vocabulary! {
    pub enum HealingRule as "value" { Condition = "condition", Endurance = "endurance" }
}

vocabulary! {
    pub enum Stumps as "value" { Off = "off" | "false" | "no", Stick = "on" | "true" | "yes", Makeshift = "makeshift" }
}

vocabulary! {
    pub enum Sequencing as "value" { Turns = "turns" | "off", Phases = "phases", Counts = "counts" }
}

vocabulary! {
    pub enum TripRule as "value" { Off = "off", Tactical = "tactical", Harnmaster2 = "harnmaster-2" }
}

vocabulary! {
    pub enum GivingGround as "value" { Off = "off", Retreat = "retreat", FromGrapples = "from-grapples" }
}

vocabulary! {
    pub enum InjuryTable as "value" { Gold = "gold" | "off", Monstrous = "monstrous", Extended = "extended" }
}

vocabulary! {
    pub enum FatigueIndex as "value" { Off = "off", Whole = "on", Fractions = "fractions" }
}

vocabulary! {
    pub enum LightRule as "value" { Off = "off", Flat = "flat" | "on", Eyesight = "eyesight" }
}

vocabulary! {
    pub enum LooseSteeds as "value" { Thrown = "thrown", Always = "always" }
}

vocabulary! {
    pub enum Unlearning as "value" { Off = "off", Ten = "10", Twenty = "20", Thirty = "30" }
}

impl Unlearning {
    pub fn loss(self) -> i32 {
        match self {
            Self::Off => 0,
            Self::Ten => 10,
            Self::Twenty => 20,
            Self::Thirty => 30,
        }
    }
}

vocabulary! {
    pub enum Book as "value" { Gold = "gold", Harnmaster2 = "harnmaster-2" }
}

vocabulary! {
    pub enum BookRule as "value" { Off = "off", Gold = "gold" | "on", Harnmaster2 = "harnmaster-2" }
}

vocabulary! {
    pub enum MonthlyPoints as "value" { Thirty = "30", Will = "will" }
}

vocabulary! {
    pub enum VeteranOpening as "value" { Off = "off", On = "on", Capped = "capped" }
}

vocabulary! {
    pub enum SmithsTeam as "value" { Master = "master", Average = "average", AveragePlusIndex = "average-plus-si", Halves = "halves" }
}

vocabulary! {
    pub enum Assistants as "value" { Ranks = "ranks", Indexes = "indexes" }
}
