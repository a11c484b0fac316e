//! Money, and the gear that it buys (GlossDex 24).

use std::{
    fmt,
    iter::Sum,
    ops::{Add, Neg, Sub},
    str::FromStr,
};

use serde::{Deserialize, Serialize, Serializer};

use super::{Pounds, Tables};
use crate::words::{Name, NoMatch, find, plain};

const FARTHINGS_A_PENNY: i64 = 4;
const PENCE_A_SHILLING: f64 = 12.0;
const PENCE_A_POUND: f64 = 240.0;
const MOST_PENCE: i64 = 1_000_000_000;

/// A sum of money, kept in farthings so that it is exact. Below nought it is a debt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Pence(i64);

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is no sum of money; write one like 30, 1.25d, 4s or £2 10s, up to 1,000,000,000d")]
pub struct BadSum(String);

impl Pence {
    pub fn whole(pence: i32) -> Self {
        Self::of_farthings(i64::from(pence) * FARTHINGS_A_PENNY)
    }

    /// To the nearest penny.
    pub fn rounded(pence: f64) -> Self {
        Self::of_farthings((pence.round() as i64).saturating_mul(FARTHINGS_A_PENNY))
    }

    /// To the nearest farthing.
    pub fn times(self, factor: f64) -> Self {
        Self::of_farthings((self.0 as f64 * factor).round() as i64)
    }

    fn of_farthings(farthings: i64) -> Self {
        let most = MOST_PENCE * FARTHINGS_A_PENNY;
        Self(farthings.clamp(-most, most))
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / FARTHINGS_A_PENNY as f64
    }
}

impl TryFrom<f64> for Pence {
    type Error = BadSum;

    fn try_from(pence: f64) -> Result<Self, BadSum> {
        if pence.abs() <= MOST_PENCE as f64 {
            Ok(Self((pence * FARTHINGS_A_PENNY as f64).round() as i64))
        } else {
            Err(BadSum(pence.to_string()))
        }
    }
}

impl Serialize for Pence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % FARTHINGS_A_PENNY == 0 {
            serializer.serialize_i64(self.0 / FARTHINGS_A_PENNY)
        } else {
            serializer.serialize_f64(self.as_f64())
        }
    }
}

impl FromStr for Pence {
    type Err = BadSum;

    fn from_str(text: &str) -> Result<Self, BadSum> {
        let unreadable = || BadSum(plain(text));
        let compact = text
            .trim()
            .to_lowercase()
            .replace('−', "-")
            .replace(',', "")
            .replace(" pence", "d");
        let (sign, sum) = match compact.strip_prefix('-') {
            Some(debt) => (-1.0, debt),
            None => (1.0, compact.trim_start_matches('+')),
        };
        let pence = |part: &str| {
            let (figure, worth) = match (
                part.strip_prefix('£'),
                part.strip_suffix('s'),
                part.strip_suffix('f'),
            ) {
                (Some(pounds), ..) => (pounds, PENCE_A_POUND),
                (_, Some(shillings), _) => (shillings, PENCE_A_SHILLING),
                (.., Some(farthings)) => (farthings, 1.0 / FARTHINGS_A_PENNY as f64),
                _ => (part.strip_suffix('d').unwrap_or(part), 1.0),
            };
            let is_plain = figure.chars().all(|c| c.is_ascii_digit() || c == '.');
            Some(figure.parse::<f64>().ok().filter(|_| is_plain)? * worth)
        };
        let total: Option<f64> = sum.split_whitespace().map(pence).sum();
        let total = total
            .filter(|_| !sum.trim().is_empty())
            .ok_or_else(unreadable)?;
        (sign * total).try_into().map_err(|_| unreadable())
    }
}

impl fmt::Display for Pence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d", self.as_f64())
    }
}

impl Add for Pence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::of_farthings(self.0 + other.0)
    }
}

impl Neg for Pence {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sub for Pence {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Sum for Pence {
    fn sum<I: Iterator<Item = Self>>(sums: I) -> Self {
        sums.fold(Self::default(), Add::add)
    }
}

/// A row of the gear list.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Article {
    pub name: Name,
    pub weight: Pounds,
    /// What has none is not sold.
    #[serde(default)]
    pub price: Option<Pence>,
}

impl Tables {
    /// "rope" finds "rope (foot)", and "torches" finds "torch".
    pub fn article(&self, wanted: &str) -> Result<&Article, NoMatch> {
        let named = |wanted| {
            find(
                "gear",
                wanted,
                self.gear
                    .iter()
                    .map(|article| (article.bare_name(), article)),
            )
        };
        let in_full = || {
            find(
                "gear",
                wanted,
                self.gear.iter().map(|article| (&article.name, article)),
            )
        };
        let singular = |ending| {
            wanted
                .strip_suffix(ending)
                .and_then(|stem| named(stem).ok())
        };
        named(wanted).or_else(|error| {
            singular("s")
                .or_else(|| singular("es"))
                .or_else(|| in_full().ok())
                .ok_or(error)
        })
    }
}

impl Article {
    fn bare_name(&self) -> &str {
        self.name
            .split_once(" (")
            .map_or(&self.name, |(bare, _)| bare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_read_in_any_coin() {
        let read = |text: &str| text.parse::<Pence>().map(|sum| sum.to_string()).ok();
        assert_eq!(read("£2 10s 3d").unwrap(), "603d");
        assert_eq!(read("1d 1f").unwrap(), "1.25d");
        assert_eq!(read("-1,200").unwrap(), "-1200d");
        for text in ["", "much", "1e400", "NaN", "99999999999"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn gear_is_found_in_the_plural_and_without_its_unit() {
        let name = |wanted| Tables::built_in().article(wanted).unwrap().name.to_string();
        assert_eq!(name("torches"), "torch");
        assert_eq!(name("rope"), "rope (foot)");
        assert_eq!(name("rope (foot)"), "rope (foot)");
    }
}
