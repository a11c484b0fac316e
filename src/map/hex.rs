//! Flat-topped hexes, named by column and then row. Even columns sit half a hex lower.

use std::{fmt, num::NonZeroU8, str::FromStr};

use crate::words::{Word, as_text, plain, vocabulary};

/// They sort by name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    column: NonZeroU8,
    row: u8,
}

vocabulary! {
    /// Clockwise.
    #[derive(Default)]
    pub enum Direction as "direction" {
        #[default]
        North = "n" | "north",
        NorthEast = "ne" | "northeast",
        SouthEast = "se" | "southeast",
        South = "s" | "south",
        SouthWest = "sw" | "southwest",
        NorthWest = "nw" | "northwest",
    }
}

/// The side that two neighbours share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(Hex, Hex);

#[derive(Debug, thiserror::Error)]
pub enum BadPlace {
    #[error("expected a hex such as 0305, its column and then its row, not \"{0}\"")]
    Hex(String),
    #[error("expected an edge such as 0705-0805, not \"{0}\"")]
    Edge(String),
    #[error("{0} and {1} are not neighbours")]
    Apart(Hex, Hex),
}

impl Direction {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// By so many sixths of a turn, clockwise.
    pub fn turned(self, sixths: i32) -> Self {
        Self::ALL[(self as i32 + sixths).rem_euclid(6) as usize]
    }

    pub fn opposite(self) -> Self {
        self.turned(3)
    }

    /// In columns and half rows.
    fn offset(self) -> (i32, i32) {
        [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)][self as usize]
    }
}

impl Hex {
    /// Two digits name a column or a row.
    pub const MOST: i32 = 99;
    pub const FIRST: Self = Self {
        column: NonZeroU8::MIN,
        row: 1,
    };

    #[inline]
    pub fn new(column: i32, row: i32) -> Option<Self> {
        if column > Self::MOST || !(1..=Self::MOST).contains(&row) {
            return None;
        }
        Some(Self {
            column: NonZeroU8::new(column.try_into().ok()?)?,
            row: row as u8,
        })
    }

    #[inline]
    pub fn column(self) -> i32 {
        self.column.get().into()
    }

    #[inline]
    pub fn row(self) -> i32 {
        self.row.into()
    }

    /// How far down its centre is, in half rows.
    #[inline]
    pub(super) fn depth(self) -> i32 {
        2 * self.row() + (self.column() + 1) % 2
    }

    /// Each step changes two of the three by one.
    #[inline]
    pub(super) fn axes(self) -> [i32; 3] {
        let falling = (self.depth() + self.column()) / 2;
        [self.column(), falling, falling - self.column()]
    }

    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (across, down) = direction.offset();
        Self::new(self.column() + across, (self.depth() + down) / 2)
    }

    /// In the order of the directions.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::all().filter_map(move |direction| self.step(direction))
    }

    /// In steps, over open ground.
    #[inline]
    pub fn distance(self, other: Self) -> u16 {
        let across = self.column().abs_diff(other.column());
        let down = self.depth().abs_diff(other.depth());
        (across + down.saturating_sub(across) / 2) as u16
    }

    /// The direction that points most nearly at `other`; of two, the first from north.
    pub fn direction_to(self, other: Self) -> Direction {
        let across = other.column() - self.column();
        let down = other.depth() - self.depth();
        // A column is √3 half rows wide.
        let agreement = |direction: &Direction| {
            let (x, y) = direction.offset();
            3 * x * across + y * down
        };
        Direction::all()
            .min_by_key(|direction| -agreement(direction))
            .unwrap_or_default()
    }

    /// The two hexes that touch both this one and its neighbour.
    pub fn flanks(self, neighbour: Self) -> [Option<Self>; 2] {
        let direction = self.direction_to(neighbour);
        [-1, 1].map(|sixths| self.step(direction.turned(sixths)))
    }
}

impl Edge {
    pub fn between(one: Hex, other: Hex) -> Option<Self> {
        (one.distance(other) == 1).then(|| Self(one.min(other), one.max(other)))
    }

    /// The lower name first.
    pub fn hexes(self) -> [Hex; 2] {
        [self.0, self.1]
    }

    /// The edges that share a corner with it.
    pub fn adjoining(self) -> impl Iterator<Item = Self> {
        let flanks = self.0.flanks(self.1).into_iter().flatten();
        flanks
            .flat_map(move |flank| self.hexes().map(|hex| Self::between(hex, flank)))
            .flatten()
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}{:02}", self.column, self.row)
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hex {
    type Err = BadPlace;

    fn from_str(text: &str) -> Result<Self, BadPlace> {
        let digits = Some(text.trim())
            .filter(|digits| digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_digit()));
        let number = digits.and_then(|digits| digits.parse::<i32>().ok());
        number
            .and_then(|number| Self::new(number / 100, number % 100))
            .ok_or_else(|| BadPlace::Hex(plain(text)))
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl FromStr for Edge {
    type Err = BadPlace;

    fn from_str(text: &str) -> Result<Self, BadPlace> {
        let (one, other) = text
            .split_once(['-', '–', '−'])
            .ok_or_else(|| BadPlace::Edge(plain(text)))?;
        let (one, other) = (one.parse()?, other.parse()?);
        Self::between(one, other).ok_or(BadPlace::Apart(one, other))
    }
}

as_text!(Hex);
as_text!(Edge);
