//! HarnMaster II's personality traits: ten opposed pairs, each of which totals 20.

use std::{fmt, str::FromStr};

use super::background::Misread;
use crate::words::{Word, as_text, vocabulary};

const TOTAL: u8 = 20;
const PAIRS: usize = 10;

vocabulary! {
    /// Each is followed by its opposite.
    pub enum Leaning as "trait" {
        Chaste = "Chaste",
        Lustful = "Lustful",
        Forgiving = "Forgiving",
        Vengeful = "Vengeful",
        Generous = "Generous",
        Selfish = "Selfish",
        Honest = "Honest",
        Deceitful = "Deceitful",
        Modest = "Modest",
        Proud = "Proud",
        Just = "Just",
        Arbitrary = "Arbitrary",
        Trusting = "Trusting",
        Suspicious = "Suspicious",
        Merciful = "Merciful",
        Cruel = "Cruel",
        Prudent = "Prudent",
        Reckless = "Reckless",
        Temperate = "Temperate",
        Indulgent = "Indulgent",
    }
}

impl Leaning {
    /// The first of each pair.
    pub fn left_hand() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().step_by(2)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    fn is_left(self) -> bool {
        (self as usize).is_multiple_of(2)
    }
}

/// The score of the first of each pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leanings([u8; PAIRS]);

impl Default for Leanings {
    fn default() -> Self {
        Self([TOTAL / 2; PAIRS])
    }
}

impl Leanings {
    pub fn get(self, leaning: Leaning) -> i32 {
        let left = self.0[leaning as usize / 2];
        if leaning.is_left() {
            left
        } else {
            TOTAL - left
        }
        .into()
    }

    pub fn set(&mut self, leaning: Leaning, score: i32) {
        let score = score.clamp(0, TOTAL.into()) as u8;
        self.0[leaning as usize / 2] = if leaning.is_left() {
            score
        } else {
            TOTAL - score
        };
    }
}

impl FromStr for Leanings {
    type Err = Misread;

    /// A pair that is left out is even.
    fn from_str(text: &str) -> Result<Self, Misread> {
        let read = |part: &str| {
            let (leaning, score) = part.trim().rsplit_once(' ')?;
            let score = score.parse().ok().filter(|&score: &u8| score <= TOTAL)?;
            Some((Leaning::typed(leaning).ok()?, score))
        };
        let mut leanings = Self::default();
        for part in text.split(',') {
            let misread = || Misread::new("a trait and a score up to 20, such as Modest 14", part);
            let (leaning, score) = read(part).ok_or_else(misread)?;
            leanings.set(leaning, score.into());
        }
        Ok(leanings)
    }
}

/// The stronger of each pair.
impl fmt::Display for Leanings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stronger =
            |left: Leaning| std::cmp::max_by_key(left.opposite(), left, |&each| self.get(each));
        let told = Leaning::left_hand()
            .map(stronger)
            .map(|leaning| format!("{leaning} {}", self.get(leaning)));
        f.write_str(&told.collect::<Vec<_>>().join(", "))
    }
}

as_text!(Leanings);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modest_14_is_proud_6() {
        let leanings: Leanings = "Modest 14, cruel 12".parse().unwrap();
        assert_eq!(leanings.get(Leaning::Proud), 6);
        assert_eq!(leanings.get(Leaning::Merciful), 8);
        assert_eq!(leanings.to_string().parse::<Leanings>().unwrap(), leanings);
    }
}
