//! Damage to armour (Combat 21).

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Location, Part, Side, is_default};
use crate::{dice::Dice, words::plain};

/// More than this of any one kind, and the armour there is gone.
const MOST_DAMAGE: u8 = 10;

/// A cell of the Armour Damage Table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Mauling {
    pub dents: u8,
    pub tears: u8,
    pub rolled_tears: Option<Dice>,
    pub punctures: u8,
    /// The chance in 100 of being destroyed.
    pub destruction: u8,
}

impl TryFrom<String> for Mauling {
    type Error = String;

    fn try_from(cell: String) -> Result<Self, String> {
        let mut mauling = Self::default();
        for code in cell.split_whitespace() {
            let read = match code.split_at_checked(1) {
                Some(("D", dents)) => dents.parse().ok().map(|dents| mauling.dents = dents),
                Some(("P", holes)) => holes.parse().ok().map(|holes| mauling.punctures = holes),
                Some(("T", tears)) if tears.contains('d') => Dice::from_str(tears)
                    .ok()
                    .map(|dice| mauling.rolled_tears = Some(dice)),
                Some(("T", tears)) => tears.parse().ok().map(|tears| mauling.tears = tears),
                _ => code
                    .strip_suffix('%')
                    .and_then(|chance| chance.parse().ok())
                    .map(|chance| mauling.destruction = chance),
            };
            read.ok_or_else(|| {
                format!(
                    "unknown damage \"{}\"; expected one like D1, T1d3, P1 or 20%",
                    plain(code)
                )
            })?;
        }
        Ok(mauling)
    }
}

/// The damage to one piece at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wear {
    pub part: Part,
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dents: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tears: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub punctures: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub destroyed: bool,
    /// From the supplements: the chance in 100 that a blow gets past, the penalty for what hangs loose,
    /// and the grades of quality lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exposure: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tangle: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grades: u8,
}

impl Wear {
    pub fn none(location: Location) -> Self {
        // One piece lies over the whole face.
        let (part, side) = if matches!(location.part, Part::Eye | Part::Face) {
            (Part::Face, None)
        } else {
            (location.part, location.side)
        };
        Self::sound(part, side)
    }

    fn sound(part: Part, side: Option<Side>) -> Self {
        Self {
            part,
            side,
            dents: 0,
            tears: 0,
            punctures: 0,
            destroyed: false,
            exposure: 0,
            tangle: 0,
            grades: 0,
        }
    }

    pub fn mended(self) -> Self {
        Self::sound(self.part, self.side)
    }

    /// Gold counts no grades, so there it is a third of the most that a place can take.
    pub fn one_grade_better(self) -> Self {
        let less = |damage: u8| damage.saturating_sub(MOST_DAMAGE / 3);
        Self {
            grades: self.grades.saturating_sub(1),
            dents: less(self.dents),
            tears: less(self.tears),
            punctures: less(self.punctures),
            ..self
        }
    }

    /// How much of the armour at this place is lost, as a percentage.
    pub fn percent(&self) -> u32 {
        let worst = self.dents.max(self.tears).max(self.punctures);
        let rated = u32::from(self.exposure.max(self.tangle)).max(33 * u32::from(self.grades));
        if self.is_ruinous() {
            100
        } else {
            (100 * u32::from(worst) / u32::from(MOST_DAMAGE))
                .max(rated)
                .min(100)
        }
    }

    pub fn is_beside(&self, other: &Self) -> bool {
        (self.part, self.side) == (other.part, other.side)
    }

    pub fn is_ruinous(&self) -> bool {
        self.destroyed || self.dents.max(self.tears).max(self.punctures) > MOST_DAMAGE
    }
}

/// In the book's notation: "D1 P2".
impl fmt::Display for Wear {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let codes = [
            ("D", self.dents),
            ("T", self.tears),
            ("P", self.punctures),
            ("exposed ", self.exposure),
            ("tangle ", self.tangle),
            ("AQ−", self.grades),
        ]
        .into_iter()
        .filter(|(_, amount)| *amount > 0);
        let codes: Vec<String> = codes
            .map(|(kind, amount)| format!("{kind}{amount}"))
            .collect();
        f.write_str(&if self.is_ruinous() {
            "destroyed".into()
        } else {
            codes.join(" ")
        })
    }
}
