//! The Missile Range Table, and the silhouettes that shots are placed on.

use std::{fmt, str::FromStr};

use serde::Deserialize;

use super::{Aspect, Body, DefenceClass, End, Location, Part, Side, Weapon, WeaponKind};
use crate::{
    collections::Lookup,
    words::{Name, NoMatch, Word, as_text, plain},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missiles {
    pub flights: Vec<Flight>,
    blocks: Lookup<DefenceClass, (i8, i8)>,
    other_block: (i8, i8),
    silhouettes: Lookup<Body, Vec<Strip>>,
    shields: Lookup<DefenceClass, (i8, i8, i8, i8)>,
}

/// How one kind of missile carries.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    pub name: Name,
    #[serde(default)]
    pub pull: u16,
    pub mounted: i8,
    /// Of a launcher's shot. What is thrown has its own.
    #[serde(default)]
    pub aspect: Option<Aspect>,
    #[serde(default)]
    pub melee: Option<Name>,
    /// Loading takes a turn of its own.
    #[serde(default)]
    pub slow: bool,
    /// The aspect that lands on each face of a d6.
    #[serde(default)]
    pub tumble: Vec<Aspect>,
    pub bands: Vec<Band>,
}

/// The greatest range in hexes, the EML modifier and the impact.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Band(pub u16, pub i8, pub u8);

impl Flight {
    /// The band for that range, shifted by some columns. Nothing beyond the last.
    pub fn band(&self, hexes: u16, shift: i32) -> Option<Band> {
        let last = self.bands.len().checked_sub(1)?;
        let column = self
            .bands
            .iter()
            .position(|band| hexes <= band.0)
            .unwrap_or(last);
        let shifted = column.saturating_add_signed(shift as isize);
        let Band(most, eml, impact) = self.bands[shifted.min(last)];
        // Ours: past the last column, each shift costs what the last step did.
        let step = self.bands[last]
            .1
            .saturating_sub(self.bands[last.saturating_sub(1)].1);
        let beyond = shifted.saturating_sub(last).try_into().unwrap_or(0);
        Some(Band(
            most,
            eml.saturating_add(step.saturating_mul(beyond)),
            impact,
        ))
    }
}

impl Missiles {
    /// A launcher takes the strongest row of its kind that its pull reaches, or else the weakest.
    pub fn flight(&self, weapon: &Weapon) -> Option<&Flight> {
        let kind = weapon.flight.as_deref().unwrap_or(weapon.family());
        let mut rows = self
            .flights
            .iter()
            .filter(|flight| *flight.name == *kind)
            .peekable();
        let weakest = rows.peek().copied();
        let thrown = || {
            self.flights
                .iter()
                .find(|flight| flight.is_improvised())
                .filter(|_| weapon.kind != WeaponKind::Missile)
        };
        let pull = weapon.pull();
        rows.take_while(|flight| flight.pull <= pull)
            .last()
            .or(weakest)
            .or_else(thrown)
    }

    /// Combat 13. Anything but a shield, a bare hand included, has the worst of it.
    pub fn block_penalty(&self, with: Option<DefenceClass>, speed: MissileSpeed) -> i32 {
        let (low, high) = with
            .and_then(|class| self.blocks.get(&class))
            .copied()
            .unwrap_or(self.other_block);
        match speed {
            MissileSpeed::Low => low.into(),
            MissileSpeed::High => high.into(),
        }
    }

    pub fn part_at(&self, body: Body, spot: Spot) -> Option<Part> {
        let strips = self.silhouettes.get(&body)?;
        let strip = strips.get(strips.len().checked_sub(usize::try_from(spot.row).ok()?)?)?;
        *strip
            .0
            .get(usize::try_from(spot.column + Spot::WIDEST).ok()?)?
    }

    /// The archer's left is the target's right. On the centre line, it is the side that faces the archer.
    pub fn location_at(&self, body: Body, spot: Spot) -> Option<Location> {
        let side = if spot.column > 0 && body != Body::Quadruped {
            Side::Left
        } else {
            Side::Right
        };
        let mut location = Location::new(self.part_at(body, spot)?, side);
        if body == Body::Quadruped && location.part.is_below_hip() {
            location.end = Some(if spot.column < 0 {
                End::Fore
            } else {
                End::Hind
            });
        }
        Some(location)
    }

    pub fn shield_covers(&self, shield: DefenceClass, spot: Spot) -> bool {
        let covers = |&(low, high, left, right): &(i8, i8, i8, i8)| {
            (low..=high).contains(&spot.row) && (left..=right).contains(&spot.column)
        };
        self.shields.get(&shield).is_some_and(covers)
    }
}

/// One row of a silhouette.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Strip(Vec<Option<Part>>);

impl TryFrom<String> for Strip {
    type Error = NoMatch;

    fn try_from(codes: String) -> Result<Self, Self::Error> {
        codes
            .split_whitespace()
            .map(|code| (code != "..").then(|| Part::spelt(code)).transpose())
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// A box of a silhouette, such as 14C or 11R3. It may lie off the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: i8,
    /// Negative to the left.
    pub column: i8,
}

impl Spot {
    /// Combat 11: where a shot is aimed if nobody says.
    pub const USUAL: Self = Self { row: 11, column: 0 };
    pub const ROWS: std::ops::RangeInclusive<i8> = -3..=23;
    pub const WIDEST: i8 = 3;

    /// Combat 12: the last digit of the roll gives the direction, as steps up and to the right.
    pub fn direction(digit: i32) -> (i8, i8) {
        match digit {
            1 | 2 => (-1, 0),
            3 => (-1, -1),
            4 => (-1, 1),
            6 => (1, 1),
            7 => (1, -1),
            _ => (1, 0),
        }
    }

    pub fn deviated(self, digit: i32, distance: i32) -> Self {
        let (up, right) = Self::direction(digit);
        let distance = distance.clamp(0, 90) as i8;
        Self {
            row: self.row.saturating_add(up * distance),
            column: self.column.saturating_add(right * distance),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.column {
            0 => write!(f, "{}C", self.row),
            column => {
                write!(
                    f,
                    "{}{}{}",
                    self.row,
                    if column < 0 { 'L' } else { 'R' },
                    column.unsigned_abs()
                )
            }
        }
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        let spot = lower.find(['c', 'l', 'r']).and_then(|at| {
            let column = match lower.split_at(at).1.split_at(1) {
                ("c", "") => 0,
                ("l", steps) => -steps
                    .parse::<i8>()
                    .ok()
                    .filter(|steps| (1..=99).contains(steps))?,
                ("r", steps) => steps
                    .parse()
                    .ok()
                    .filter(|steps| (1..=99).contains(steps))?,
                _ => return None,
            };
            Some(Self {
                row: lower[..at].parse().ok()?,
                column,
            })
        });
        spot.ok_or_else(|| {
            format!(
                "\"{}\" is not an aiming point such as 14C or 11R2",
                plain(text)
            )
        })
    }
}

as_text!(Spot);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MissileSpeed {
    Low,
    High,
}
