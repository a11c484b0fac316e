//! Exact chances, enumerated from the tables.

use std::{collections::BTreeSet, fmt};

use crate::{
    dice::{Dice, Level},
    rules::{Cells, DefenceKind, Matrix, Outcome, Section, Tables},
    words::Word,
};

/// A probability, in ten-thousandths: the grain of two percentile rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u32);

impl Chance {
    pub fn share(self) -> f64 {
        f64::from(self.0) / 10_000.0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}%", (self.0 + 50) / 100))
    }
}

/// How many of the hundred rolls give each level against `eml`, from CF to CS.
#[inline]
fn spread(eml: i32) -> [u8; 4] {
    static SPREADS: [[u8; 4]; 101] = {
        let mut spreads = [[0; 4]; 101];
        let mut successes = 0;
        while successes <= 100 {
            let critical = successes / 5;
            let marginal = successes - critical;
            spreads[successes as usize] = [20 - critical, 80 - marginal, marginal, critical];
            successes += 1;
        }
        spreads
    };
    SPREADS[eml.clamp(0, 100) as usize]
}

/// A hundred times the average of `value` over one test.
pub fn hundredfold(eml: i32, value: impl Fn(Level) -> u32) -> u32 {
    Level::ALL
        .iter()
        .map(|&level| u32::from(spread(eml)[level as usize]) * value(level))
        .sum()
}

/// The chance of each total from nought up, when each of several rolls is made with some chance.
pub fn mixed(rolls: impl IntoIterator<Item = (Dice, f64)>) -> Vec<f64> {
    let mut totals = Vec::new();
    for (dice, chance) in rolls {
        for (total, share) in dice.range().zip(dice.spread()) {
            let at = total.max(0) as usize;
            totals.resize(totals.len().max(at + 1), 0.0);
            totals[at] += chance * share;
        }
    }
    totals
}

/// The cells of a matrix, with how many of the hundred rolls give each row and each column.
pub struct Outcomes<'a> {
    pub section: &'a Section,
    rows: [u8; 4],
    columns: [u8; 4],
}

impl<'a> Outcomes<'a> {
    /// A defender who ignores the attack has no EML.
    #[inline]
    pub fn of(
        tables: &'a Tables,
        matrix: Matrix,
        attack: i32,
        kind: DefenceKind,
        defence: Option<i32>,
    ) -> Self {
        Self {
            section: tables.matrices.section(matrix, defence.map(|_| kind)),
            rows: spread(attack),
            // With no roll to make, the four columns are alike, and share the weight.
            columns: defence.map_or([25; 4], spread),
        }
    }

    /// Each cell, with the defender's level.
    pub fn cells(&self) -> impl Iterator<Item = (Outcome, Level, Chance)> {
        self.section
            .grid
            .iter()
            .zip(self.rows)
            .flat_map(move |(cells, row)| {
                (0..4).map(move |at| {
                    (
                        cells[at],
                        Level::ALL[at],
                        Chance(u32::from(row) * u32::from(self.columns[at])),
                    )
                })
            })
    }

    pub fn chance(&self, wanted: impl Fn(Outcome) -> bool) -> Chance {
        self.chance_of(Cells::of(&self.section.grid, wanted))
    }

    #[inline]
    pub fn chance_of(&self, cells: Cells) -> Chance {
        let in_row = |row: usize| u32::from(self.rows[row]) * cells.weight_in(row, self.columns);
        Chance((0..4).map(in_row).sum())
    }

    /// Each result that can come up, once.
    pub fn iter(&self) -> impl Iterator<Item = (Outcome, Chance)> {
        let outcomes: BTreeSet<Outcome> = self
            .cells()
            .filter(|(.., chance)| chance.0 > 0)
            .map(|(outcome, ..)| outcome)
            .collect();
        outcomes
            .into_iter()
            .map(|outcome| (outcome, self.chance(|other| other == outcome)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Party;

    #[test]
    fn the_counts_agree_with_reading_every_roll() {
        for eml in 5..=95 {
            for &level in Level::ALL {
                let counted = (1..=100)
                    .filter(|&roll| Level::of(roll, eml) == level)
                    .count();
                assert_eq!(
                    spread(eml)[level as usize] as usize,
                    counted,
                    "{level} at {eml}"
                );
            }
        }
    }

    #[test]
    fn the_chance_of_getting_past_a_block() {
        // Attack 60 has 12 CS and 48 MS. Block 68 has 7 CF, 25 MF and 55 MS.
        // 48 × (7 + 25) + 12 × (7 + 25 + 55) = 2,580.
        let outcomes = Outcomes::of(
            Tables::built_in(),
            Matrix::Melee,
            60,
            DefenceKind::Block,
            Some(68),
        );
        assert_eq!(
            outcomes.chance(|outcome| matches!(outcome, Outcome::Strike(Party::Attacker, _))),
            Chance(2_580)
        );
    }
}
