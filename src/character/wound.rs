use serde::{Deserialize, Serialize};

use crate::{
    rules::{Aspect, Impairment, Location, Prognosis, Rate, is_default},
    words::vocabulary,
};

/// Numbers a combatant's wounds from 1, in the order they were dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WoundId(pub u16);

vocabulary! {
    pub enum Severity as "severity" {
        Minor = "minor",
        Serious = "serious",
        Grievous = "grievous",
    }
}

impl Severity {
    /// Injury Table legend: bands of ten points.
    pub fn of_points(points: u16) -> Self {
        match points {
            0..=10 => Self::Minor,
            11..=20 => Self::Serious,
            _ => Self::Grievous,
        }
    }

    /// The points below this band.
    pub fn floor(self) -> u16 {
        self as u16 * 10
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wound {
    pub id: WoundId,
    pub location: Location,
    pub aspect: Aspect,
    /// Fixed when the wound is dealt, however it then heals.
    pub severity: Severity,
    pub points: u16,
    /// Bloodloss points a round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bleeding: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub severed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mending: Mending,
}

/// How a wound has fared since the fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mending {
    /// Nothing until it is treated, which it can be only once.
    #[serde(skip_serializing_if = "is_default")]
    pub prognosis: Option<Prognosis>,
    /// What a treatment has left it with, for when it has healed.
    #[serde(skip_serializing_if = "is_default")]
    pub impairment: Option<Impairment>,
    #[serde(skip_serializing_if = "is_default")]
    pub infection: Option<Infection>,
    #[serde(skip_serializing_if = "is_default")]
    pub cauterised: bool,
    /// Under the invocation of Cure.
    #[serde(skip_serializing_if = "is_default")]
    pub cured: bool,
    /// The daily rolls that it has had.
    #[serde(skip_serializing_if = "is_default")]
    pub days: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Infection {
    pub rate: Rate,
    /// How many times it has spread to the adjacent parts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spread: u8,
}

impl Wound {
    /// One that neither bleeds nor severs.
    pub fn new(
        id: WoundId,
        location: Location,
        aspect: Aspect,
        severity: Severity,
        points: u16,
    ) -> Self {
        Self {
            id,
            location,
            aspect,
            severity,
            points,
            bleeding: 0,
            severed: false,
            mending: Mending::default(),
        }
    }

    pub fn is_untreated(&self) -> bool {
        self.points > 0 && self.mending.prognosis.is_none()
    }
}
