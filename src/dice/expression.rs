use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::words::{as_text, plain};

const MOST_DICE: u16 = 1_000;
const MOST_SIDES: u16 = 1_000;

/// Some like dice and a constant, such as 3d6+2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    count: u16,
    sides: u16,
    plus: i16,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadDice {
    #[error("\"{0}\" is not a dice roll; write one like 3d6, d100 or 2d6+3")]
    Unreadable(String),
    #[error("a roll takes 1 to 1,000 dice")]
    Count,
    #[error("a die has 2 to 1,000 sides")]
    Sides,
}

impl Dice {
    pub const PERCENTILE: Self = Self::one(100);

    /// # Panics
    /// If the die has no sides. Input goes through `FromStr`, which checks.
    pub const fn one(sides: u16) -> Self {
        assert!(sides > 0);
        Self {
            count: 1,
            sides,
            plus: 0,
        }
    }

    pub fn d6(count: u8) -> Self {
        Self {
            count: count.into(),
            sides: 6,
            plus: 0,
        }
    }

    pub const fn plus(self, plus: i16) -> Self {
        Self { plus, ..self }
    }

    /// The same dice, and one more.
    pub fn with_another(self) -> Self {
        Self {
            count: self.count.saturating_add(1),
            ..self
        }
    }

    /// So many sets of these dice, without their constant.
    pub fn times(self, sets: u16) -> Self {
        Self {
            count: self.count.saturating_mul(sets).clamp(1, MOST_DICE),
            plus: 0,
            ..self
        }
    }

    pub fn sides(self) -> u16 {
        self.sides
    }

    /// What is added to the dice.
    pub fn constant(self) -> i32 {
        self.plus.into()
    }

    pub fn count(self) -> usize {
        self.count.into()
    }

    /// What the dice come to, if they could show those faces.
    pub fn total_of(self, faces: &[u16]) -> Option<i32> {
        let are_possible =
            faces.len() == self.count() && faces.iter().all(|face| (1..=self.sides).contains(face));
        are_possible
            .then(|| faces.iter().map(|&face| i32::from(face)).sum::<i32>() + i32::from(self.plus))
    }

    pub fn range(self) -> RangeInclusive<i32> {
        let count = i32::from(self.count);
        let plus = i32::from(self.plus);
        count + plus..=count * i32::from(self.sides) + plus
    }

    /// The chance of each total of its range.
    pub fn spread(self) -> Vec<f64> {
        let sides = usize::from(self.sides);
        (0..self.count).fold(vec![1.0], |before, _| {
            let share = |total: usize| {
                before[(total + 1).saturating_sub(sides)..before.len().min(total + 1)]
                    .iter()
                    .sum::<f64>()
            };
            (0..before.len() + sides - 1)
                .map(|total| share(total) / sides as f64)
                .collect()
        })
    }

    /// The total, given a way to throw one die.
    #[inline(always)]
    pub(super) fn total(self, mut throw: impl FnMut(u16) -> u16) -> i32 {
        (0..self.count)
            .map(|_| i32::from(throw(self.sides)))
            .sum::<i32>()
            + i32::from(self.plus)
    }
}

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let unreadable = || BadDice::Unreadable(plain(text));
        let compact = text
            .to_lowercase()
            .replace(char::is_whitespace, "")
            .replace('−', "-")
            .replace('%', "100");
        let (count, rest) = compact.split_once('d').ok_or_else(unreadable)?;
        let (sides, plus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let bounded = |digits: &str, range: RangeInclusive<u16>, error| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(unreadable());
            }
            digits
                .parse()
                .ok()
                .filter(|number| range.contains(number))
                .ok_or(error)
        };
        Ok(Self {
            count: if count.is_empty() {
                1
            } else {
                bounded(count, 1..=MOST_DICE, BadDice::Count)?
            },
            sides: bounded(sides, 2..=MOST_SIDES, BadDice::Sides)?,
            plus: if plus.is_empty() {
                0
            } else {
                plus.parse().map_err(|_| unreadable())?
            },
        })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.plus == 0 {
            Ok(())
        } else {
            write!(f, "{:+}", self.plus)
        }
    }
}

as_text!(Dice);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_dice_as_people_write_them() {
        for (text, range) in [
            ("3d6", 3..=18),
            ("D%", 1..=100),
            ("2d6 + 3", 5..=15),
            ("d4−1", 0..=3),
        ] {
            assert_eq!(text.parse::<Dice>().unwrap().range(), range, "{text}");
        }
    }

    #[test]
    fn refuses_what_cannot_be_rolled() {
        assert_eq!("1001d6".parse::<Dice>(), Err(BadDice::Count));
        assert_eq!(
            "99999999999999999999d6".parse::<Dice>(),
            Err(BadDice::Count)
        );
        assert_eq!("3d0".parse::<Dice>(), Err(BadDice::Sides));
        assert_eq!("3d".parse::<Dice>(), Err(BadDice::Unreadable("3d".into())));
    }
}
