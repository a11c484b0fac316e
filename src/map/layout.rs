//! Where hexes fall on a grid of characters.
//!
//! ```text
//!  __         ____
//! /Co\__     /    \
//! \__/  \   /  Co  \____
//!    \__/   \      /
//!            \____/
//! ```

use super::{Direction, Hex, Map};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    /// Four cells by two.
    #[default]
    Small = 1,
    /// Eight by four.
    Large = 2,
}

/// What a character cell is part of. A hex may be beyond the map, or beyond any map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Inside(Option<Hex>),
    /// A side of the first hex, with the second beyond it.
    Side(Option<Hex>, Direction, Option<Hex>),
}

impl Scale {
    /// The rows that a slanting side takes.
    fn slant(self) -> i32 {
        self as i32
    }

    /// The cells from one column to the next, and from one row to the next.
    pub fn pitch(self) -> (i32, i32) {
        (3 * self.slant(), 2 * self.slant())
    }

    /// The cells that a whole map takes, across and down.
    pub fn extent(self, map: &Map) -> (i32, i32) {
        let (across, down) = self.pitch();
        (
            across * map.columns() + self.slant(),
            down * map.rows() + self.slant() + 1,
        )
    }

    /// The first of the two cells in the middle of a hex.
    pub fn middle(self, hex: Hex) -> (i32, i32) {
        let (across, _) = self.pitch();
        let x = across * (hex.column() - 1) + 2 * self.slant() - 1;
        (x, self.slant() * (hex.depth() - 1))
    }

    pub fn cell(self, x: i32, y: i32) -> Cell {
        let slant = self.slant();
        let (across, down) = self.pitch();
        let column = x.div_euclid(across) + 1;
        let is_low = column % 2 == 0;
        let from_top = y - 1 - if is_low { slant } else { 0 };
        let row = from_top.div_euclid(down) + 1;
        let (x, y) = (x.rem_euclid(across), from_top.rem_euclid(down));

        let (side, indent, row_beyond) = if y < slant {
            (
                Direction::NorthWest,
                slant - 1 - y,
                row - i32::from(!is_low),
            )
        } else {
            (Direction::SouthWest, y - slant, row + i32::from(is_low))
        };
        let hex = Hex::new(column, row);
        let beyond = Hex::new(column - 1, row_beyond);
        match x {
            _ if x < indent => Cell::Inside(beyond),
            _ if x == indent => Cell::Side(hex, side, beyond),
            _ if y == down - 1 => Cell::Side(hex, Direction::South, Hex::new(column, row + 1)),
            _ => Cell::Inside(hex),
        }
    }
}

impl Cell {
    /// The hex that a click on it means.
    pub fn hex(self) -> Option<Hex> {
        match self {
            Self::Inside(hex) => hex,
            Self::Side(hex, _, beyond) => hex.or(beyond),
        }
    }
}
