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
        if self == Self::Off { 0 } else { self as i32 + 1 }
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
