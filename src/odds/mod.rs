//! Exact chances, enumerated from the tables.

use std::{collections::BTreeMap, fmt};

use crate::{
    dice::Level,
    rules::{DefenceKind, Matrix, Outcome, Tables},
    words::Word,
};

/// A probability, in ten-thousandths: the grain of two percentile rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u32);

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}%", (self.0 + 50) / 100))
    }
}

/// How many of the hundred rolls give `level` against `eml`.
fn rolls_giving(level: Level, eml: i32) -> u32 {
    let successes = eml.clamp(0, 100).unsigned_abs();
    match level {
        Level::CriticalSuccess => successes / 5,
        Level::MarginalSuccess => successes - successes / 5,
        Level::CriticalFailure => 20 - successes / 5,
        Level::MarginalFailure => 80 - (successes - successes / 5),
    }
}

/// A hundred times the average of `value` over one test.
pub fn hundredfold(eml: i32, value: impl Fn(Level) -> u32) -> u32 {
    Level::ALL.iter().map(|&level| rolls_giving(level, eml) * value(level)).sum()
}

/// The chance of each result of one exchange.
pub struct Outcomes(BTreeMap<Outcome, Chance>);

impl Outcomes {
    /// A defender who ignores the attack has no EML.
    pub fn of(tables: &Tables, matrix: Matrix, attack: i32, kind: DefenceKind, defence: Option<i32>) -> Self {
        let mut outcomes = BTreeMap::<Outcome, Chance>::new();
        for &attacker in Level::ALL {
            for &defender in Level::ALL {
                // With no roll to make, the four columns are alike, and share the weight.
                let column = defence.map_or(25, |eml| rolls_giving(defender, eml));
                let outcome = tables.matrices.outcome(matrix, kind, attacker, defence.map(|_| defender));
                outcomes.entry(outcome).or_default().0 += rolls_giving(attacker, attack) * column;
            }
        }
        Self(outcomes)
    }

    pub fn chance(&self, wanted: impl Fn(Outcome) -> bool) -> Chance {
        Chance(self.0.iter().filter(|(outcome, _)| wanted(**outcome)).map(|(_, chance)| chance.0).sum())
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
                let counted = (1..=100).filter(|&roll| Level::of(roll, eml) == level).count();
                assert_eq!(rolls_giving(level, eml) as usize, counted, "{level} at {eml}");
            }
        }
    }

    #[test]
    fn the_chance_of_getting_past_a_block() {
        // Attack 60 has 12 CS and 48 MS. Block 68 has 7 CF, 25 MF and 55 MS.
        // 48 × (7 + 25) + 12 × (7 + 25 + 55) = 2,580.
        let outcomes = Outcomes::of(&Tables::built_in(), Matrix::Melee, 60, DefenceKind::Block, Some(68));
        assert_eq!(
            outcomes.chance(|outcome| matches!(outcome, Outcome::Strike(Party::Attacker, _))),
            Chance(2_580)
        );
    }
}
