//! The combat matrices and the results in their cells.

use std::{array, fmt, ops::BitOr, str::FromStr};

use serde::Deserialize;

use crate::{
    collections::Lookup,
    dice::Level,
    words::{Word, as_text, plain, vocabulary},
};

vocabulary! {
    pub enum DefenceKind as "defence" {
        Block = "block",
        Counterstrike = "counterstrike",
        Dodge = "dodge",
        Grapple = "grapple",
        Press = "press" | "counterpress",
        Ignore = "ignore",
        /// Both simply test, as in a joust.
        Opposed = "opposed",
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Matrix as "matrix" {
        #[default]
        Melee = "melee",
        Press = "press",
        Grapple = "grapple",
        MountedMounted = "mounted-mounted",
        MountedFoot = "mounted-foot",
        FootMounted = "foot-mounted",
        Squeeze = "squeeze",
        Throw = "throw",
        Joust = "joust",
        Quick = "quick",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Party {
    Attacker,
    Defender,
    Both,
}

impl Party {
    pub fn includes(self, other: Self) -> bool {
        self == Self::Both || self == other
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// Who strikes, and with how many dice.
    Strike(Party, u8),
    /// By that party's steed.
    Trample(Party, u8),
    Hold(Party),
    Unhorse(Party),
    Back(Party),
    /// The defender is thrown, and may be thrown hard with this many dice.
    Thrown(u8),
    Block,
    Fumble(Party),
    Stumble(Party),
    Advantage(Party),
    Miss,
}

impl FromStr for Outcome {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let unknown = || {
            format!(
                "unknown result \"{}\"; expected one like A*2, DF, BS, DTA, block or -",
                plain(code)
            )
        };
        let (party, rest) = match code.split_at_checked(1) {
            _ if code == "block" => return Ok(Self::Block),
            Some(("-", "")) => return Ok(Self::Miss),
            Some(("A", rest)) => (Party::Attacker, rest),
            Some(("D", rest)) => (Party::Defender, rest),
            Some(("B", rest)) => (Party::Both, rest),
            _ => return Err(unknown()),
        };
        match rest {
            "F" => Ok(Self::Fumble(party)),
            "S" => Ok(Self::Stumble(party)),
            "TA" => Ok(Self::Advantage(party)),
            "H" => Ok(Self::Hold(party)),
            "U" => Ok(Self::Unhorse(party)),
            "B" => Ok(Self::Back(party)),
            "P" => Ok(Self::Thrown(0)),
            _ => {
                let dice = |prefix| {
                    rest.strip_prefix(prefix)?
                        .parse()
                        .ok()
                        .filter(|&dice: &u8| dice <= 20)
                };
                let strike = dice("*").map(|dice| Self::Strike(party, dice));
                strike
                    .or(dice("T*").map(|dice| Self::Trample(party, dice)))
                    .or(dice("P").map(Self::Thrown))
                    .ok_or_else(unknown)
            }
        }
    }
}

impl Outcome {
    /// Whether `party` comes off with a blow, a hold or an unhorsing against the other.
    pub fn favours(self, party: Party) -> bool {
        match self {
            Self::Strike(who, _) | Self::Trample(who, _) | Self::Hold(who) => who.includes(party),
            Self::Unhorse(who) => who != party,
            Self::Thrown(_) => party == Party::Attacker,
            _ => false,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |party| match party {
            Party::Attacker => 'A',
            Party::Defender => 'D',
            Party::Both => 'B',
        };
        f.pad(&match *self {
            Self::Strike(party, dice) => format!("{}*{dice}", letter(party)),
            Self::Trample(party, dice) => format!("{}T*{dice}", letter(party)),
            Self::Hold(party) => format!("{}H", letter(party)),
            Self::Unhorse(party) => format!("{}U", letter(party)),
            Self::Back(party) => format!("{}B", letter(party)),
            Self::Thrown(0) => "DP".into(),
            Self::Thrown(dice) => format!("DP{dice}"),
            Self::Block => "block".into(),
            Self::Fumble(party) => format!("{}F", letter(party)),
            Self::Stumble(party) => format!("{}S", letter(party)),
            Self::Advantage(party) => format!("{}TA", letter(party)),
            Self::Miss => "-".into(),
        })
    }
}

as_text!(Outcome);

/// A row for each of the attacker's levels, and a column for each of the defender's.
pub type Grid = [[Outcome; 4]; 4];

/// Some of a grid's sixteen cells. Each row has a byte for each column, all ones or all noughts, so that
/// a row's share of the defender's rolls can be picked out and summed in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cells([u32; 4]);

impl Cells {
    const NONE: Self = Self([0; 4]);

    pub fn of(grid: &Grid, is_wanted: impl Fn(Outcome) -> bool) -> Self {
        let mask = |cell| if is_wanted(cell) { u8::MAX } else { 0 };
        Self(grid.map(|row| u32::from_le_bytes(row.map(mask))))
    }

    /// The sum of those columns' weights that have a cell in that row. All four come to no more than 255.
    #[inline]
    pub fn weight_in(self, row: usize, columns: [u8; 4]) -> u32 {
        let picked = self.0[row] & u32::from_le_bytes(columns);
        // The product's top byte is the sum of all four.
        picked.wrapping_mul(0x0101_0101) >> 24
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

/// One defence's part of a matrix, with the cells that a defender weighs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    pub grid: Grid,
    pub attackers: Cells,
    pub blocks: Cells,
    pub defender_stumbles: Cells,
    /// Whether a higher EML never does either party harm, as it might in a GM's own grid.
    pub rewards_skill: bool,
}

impl Section {
    const MISSES: Self = Self {
        grid: [[Outcome::Miss; 4]; 4],
        attackers: Cells::NONE,
        blocks: Cells::NONE,
        defender_stumbles: Cells::NONE,
        rewards_skill: true,
    };

    fn new(grid: Grid) -> Self {
        Self {
            grid,
            rewards_skill: rewards_skill(&grid),
            attackers: Cells::of(&grid, |cell| cell.favours(Party::Attacker)),
            blocks: Cells::of(&grid, |cell| cell == Outcome::Block),
            defender_stumbles: Cells::of(
                &grid,
                |cell| matches!(cell, Outcome::Stumble(party) if party.includes(Party::Defender)),
            ),
        }
    }
}

/// Each point of EML turns one roll from a failure into a success, critical or marginal as it was.
fn rewards_skill(grid: &Grid) -> bool {
    use Level::*;
    let lands = |attacker: Level, defender: Level| {
        grid[attacker as usize][defender as usize].favours(Party::Attacker)
    };
    [
        (CriticalFailure, CriticalSuccess),
        (MarginalFailure, MarginalSuccess),
    ]
    .into_iter()
    .all(|(failure, success)| {
        Level::ALL.iter().all(|&other| {
            lands(failure, other) <= lands(success, other)
                && lands(other, success) <= lands(other, failure)
        })
    })
}
/// A row has one cell where the defender makes no roll.
type WrittenGrid = [Vec<Outcome>; 4];

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Lookup<Matrix, Lookup<DefenceKind, WrittenGrid>>")]
pub struct Matrices(Vec<[Option<Section>; DefenceKind::ALL.len()]>);

impl TryFrom<Lookup<Matrix, Lookup<DefenceKind, WrittenGrid>>> for Matrices {
    type Error = String;

    fn try_from(
        matrices: Lookup<Matrix, Lookup<DefenceKind, WrittenGrid>>,
    ) -> Result<Self, String> {
        let mut grids = vec![[None; _]; Matrix::ALL.len()];
        for (matrix, defences) in matrices.into_rows() {
            for (defence, rows) in defences.into_rows() {
                let cells = if defence == DefenceKind::Ignore {
                    1
                } else {
                    Level::ALL.len()
                };
                if rows.iter().any(|row| row.len() != cells) {
                    return Err(format!(
                        "each row of {matrix} against {defence} needs {cells} cells"
                    ));
                }
                grids[matrix as usize][defence as usize] = Some(Section::new(
                    rows.map(|row| array::from_fn(|column| row[column % cells])),
                ));
            }
        }
        Ok(Self(grids))
    }
}

impl Matrices {
    /// A GM's grids replace ours one by one.
    pub(super) fn amend(&mut self, amendments: Self) {
        for (ours, theirs) in self
            .0
            .iter_mut()
            .flatten()
            .zip(amendments.0.into_iter().flatten())
        {
            *ours = theirs.or(*ours);
        }
    }

    pub fn has(&self, matrix: Matrix, defence: DefenceKind) -> bool {
        self.0[matrix as usize][defence as usize].is_some()
    }

    /// Combat 9.
    #[inline]
    pub fn outcome(
        &self,
        matrix: Matrix,
        defence: DefenceKind,
        attacker: Level,
        defender: Option<Level>,
    ) -> Outcome {
        let row = self.grid(matrix, defender.map(|_| defence))[attacker as usize];
        row[defender.map_or(0, |level| level as usize)]
    }

    /// No defence, or one that the matrix lacks, is read as ignoring the attack.
    #[inline]
    pub fn grid(&self, matrix: Matrix, defence: Option<DefenceKind>) -> &Grid {
        &self.section(matrix, defence).grid
    }

    #[inline(always)]
    pub fn section(&self, matrix: Matrix, defence: Option<DefenceKind>) -> &Section {
        let section = |defence| self.0[matrix as usize][defence as usize].as_ref();
        defence
            .and_then(section)
            .or_else(|| section(DefenceKind::Ignore))
            .unwrap_or(&Section::MISSES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Tables;

    #[test]
    fn a_grid_that_punishes_success_is_told_from_the_books() {
        let counterstrike = Some(DefenceKind::Counterstrike);
        let printed = Tables::built_in()
            .matrices
            .section(Matrix::Melee, counterstrike);
        assert!(printed.rewards_skill);
        let mut perverse = [[Outcome::Miss; 4]; 4];
        perverse[Level::CriticalSuccess as usize][Level::MarginalSuccess as usize] =
            Outcome::Strike(Party::Attacker, 1);
        assert!(!Section::new(perverse).rewards_skill);
    }
}
