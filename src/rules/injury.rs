//! The Injury Table.

use std::{fmt, str::FromStr};

use serde::Deserialize;

use super::{Aspect, Part};
use crate::{
    collections::Lookup,
    words::{as_text, plain},
};

/// One cell: what a wound may do beyond its injury points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub bleeding: u8,
    /// Dice for the amputation roll.
    pub amputation: Option<u8>,
    pub kill: Option<u8>,
    /// A plain E is 0.
    pub shock: Option<u8>,
    pub fumble: bool,
    pub stumble: bool,
    /// The printed cell could be read in more than one way.
    pub unsure: bool,
}

impl Effects {
    pub fn codes(&self) -> Vec<String> {
        let codes = [
            (self.bleeding > 0).then(|| format!("B{}", self.bleeding)),
            self.fumble.then(|| "F".into()),
            self.stumble.then(|| "S".into()),
            self.amputation.map(|dice| format!("A{dice}")),
            self.kill.map(|level| format!("K{level}")),
            self.shock.map(|level| {
                if level == 0 {
                    "E".into()
                } else {
                    format!("E{level}")
                }
            }),
        ];
        codes.into_iter().flatten().collect()
    }
}

impl FromStr for Effects {
    type Err = String;

    fn from_str(cell: &str) -> Result<Self, String> {
        let mut effects = Self {
            unsure: cell.ends_with('?'),
            ..Self::default()
        };
        for code in cell.trim_end_matches('?').split_whitespace() {
            match code.as_bytes() {
                b"E" => effects.shock = Some(0),
                b"F" => effects.fumble = true,
                b"S" => effects.stumble = true,
                [b'A', digit @ b'1'..=b'9'] => effects.amputation = Some(digit - b'0'),
                [b'B', digit @ b'1'..=b'9'] => effects.bleeding = digit - b'0',
                [b'E', digit @ b'1'..=b'9'] => effects.shock = Some(digit - b'0'),
                [b'K', digit @ b'1'..=b'9'] => effects.kill = Some(digit - b'0'),
                _ => {
                    return Err(format!(
                        "unknown effect \"{}\"; expected one like A5, B1, E, F, K3 or S",
                        plain(code)
                    ));
                }
            }
        }
        Ok(effects)
    }
}

impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&(self.codes().join(" ") + if self.unsure { "?" } else { "" }))
    }
}

as_text!(Effects);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row<T> {
    blunt: Vec<T>,
    edge: Vec<T>,
    point: Vec<T>,
    fire: Vec<T>,
}

impl<T> Row<T> {
    fn of(&self, aspect: Aspect) -> &[T] {
        match aspect {
            Aspect::Blunt | Aspect::Squeeze => &self.blunt,
            Aspect::Edge | Aspect::Tear => &self.edge,
            Aspect::Point => &self.point,
            Aspect::Fire | Aspect::Frost => &self.fire,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Injuries(Unchecked);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    columns: Row<u16>,
    parts: Lookup<Part, Row<Effects>>,
}

impl TryFrom<Unchecked> for Injuries {
    type Error = String;

    fn try_from(table: Unchecked) -> Result<Self, String> {
        for aspect in Self::ASPECTS {
            let columns = table.columns.of(aspect);
            if columns.is_empty() || !columns.is_sorted() {
                return Err(format!("the {aspect} columns must rise from left to right"));
            }
            let is_short = |part: &Part| {
                table
                    .parts
                    .get(part)
                    .is_none_or(|row| row.of(aspect).len() != columns.len())
            };
            if let Some(part) = Part::anatomy().find(is_short) {
                return Err(format!("\"{part}\" needs {} {aspect} cells", columns.len()));
            }
        }
        Ok(Self(table))
    }
}

impl Injuries {
    /// The aspects that head the table; the others share their columns.
    pub const ASPECTS: [Aspect; 4] = [Aspect::Blunt, Aspect::Edge, Aspect::Point, Aspect::Fire];

    /// The least effective impact of each column.
    pub fn columns(&self, aspect: Aspect) -> &[u16] {
        self.0.columns.of(aspect)
    }

    pub fn column(&self, aspect: Aspect, impact: u16) -> usize {
        self.columns(aspect)
            .partition_point(|&least| least <= impact)
            .saturating_sub(1)
    }

    pub fn cell(&self, part: Part, aspect: Aspect, column: usize) -> Effects {
        let cells = self
            .0
            .parts
            .get(&part)
            .map_or(&[][..], |row| row.of(aspect));
        cells
            .get(column)
            .or(cells.last())
            .copied()
            .unwrap_or_default()
    }
}
