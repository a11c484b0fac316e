//! Numbers with a meaning and a range. Nothing outside the range can be made.

use std::{fmt, iter::Sum, ops::Add, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::words::plain;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{noun} must be a number from {least} to {most}, not \"{given}\"")]
pub struct OutOfRange {
    noun: &'static str,
    least: u32,
    most: u32,
    given: String,
}

macro_rules! bounded {
    ($(#[$meta:meta])* $name:ident, $noun:literal, $least:literal..=$most:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "i64", into = "i64")]
        pub struct $name(u8);

        impl $name {
            pub fn clamped(value: i32) -> Self {
                Self(value.clamp($least, $most) as u8)
            }

            pub fn get(self) -> i32 {
                self.0.into()
            }
        }

        impl TryFrom<i64> for $name {
            type Error = $crate::rules::measures::OutOfRange;

            fn try_from(value: i64) -> Result<Self, Self::Error> {
                let within = u8::try_from(value).ok().filter(|value| ($least..=$most).contains(value));
                within.map(Self).ok_or_else(|| Self::Error::new($noun, $least, $most, &value.to_string()))
            }
        }

        impl From<$name> for i64 {
            fn from(value: $name) -> i64 {
                value.0.into()
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::rules::measures::OutOfRange;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.trim().parse::<i64>().map_err(|_| Self::Err::new($noun, $least, $most, text))?.try_into()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }
    };
}
pub(super) use bounded;

impl OutOfRange {
    pub(super) fn new(noun: &'static str, least: u32, most: u32, given: &str) -> Self {
        Self {
            noun,
            least,
            most,
            given: plain(given),
        }
    }
}

bounded! {
    /// The value of an attribute.
    Score, "an attribute", 1..=200
}

bounded! {
    /// A mastery level.
    Ml, "a mastery level", 0..=250
}

impl Score {
    /// The mean of 3d6, which stands in for any attribute not given.
    pub const AVERAGE: Self = Self(11);
}

/// A height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u16")]
pub struct Inches(u16);

impl Inches {
    const MOST: u16 = 2_400;

    pub fn clamped(inches: i32) -> Self {
        Self(inches.clamp(1, Self::MOST.into()) as u16)
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }

    fn refused(given: &str) -> OutOfRange {
        OutOfRange::new("a height in inches", 1, Self::MOST.into(), given)
    }
}

impl TryFrom<i64> for Inches {
    type Error = OutOfRange;

    fn try_from(inches: i64) -> Result<Self, OutOfRange> {
        let within = u16::try_from(inches)
            .ok()
            .filter(|inches| (1..=Self::MOST).contains(inches));
        within
            .map(Self)
            .ok_or_else(|| Self::refused(&inches.to_string()))
    }
}

impl From<Inches> for u16 {
    fn from(height: Inches) -> u16 {
        height.0
    }
}

impl FromStr for Inches {
    type Err = OutOfRange;

    /// "67", or 5'7".
    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        let (feet, inches) = text.split_once(['\'', '’']).unwrap_or(("", text));
        let figure = |part: &str| match part.trim().trim_end_matches(['"', '”']) {
            "" => Ok(0),
            digits => digits
                .parse::<u16>()
                .map(i64::from)
                .map_err(|_| Self::refused(text)),
        };
        (12 * figure(feet)? + figure(inches)?).try_into()
    }
}

impl fmt::Display for Inches {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}'{}\"", self.0 / 12, self.0 % 12)
    }
}

/// A weight, kept in hundredths of a pound so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Pounds(u32);

impl Pounds {
    const MOST: u32 = 100_000;

    pub const fn whole(pounds: u16) -> Self {
        Self(pounds as u32 * 100)
    }

    pub fn hundredths(self) -> u32 {
        self.0
    }

    pub fn times(self, count: u16) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }

    pub fn percent(self, percent: u32) -> Self {
        Self(u32::try_from(u64::from(self.0) * u64::from(percent) / 100).unwrap_or(u32::MAX))
    }

    fn refused(given: &str) -> OutOfRange {
        OutOfRange::new("a weight in pounds", 0, Self::MOST, given)
    }
}

impl TryFrom<f64> for Pounds {
    type Error = OutOfRange;

    fn try_from(pounds: f64) -> Result<Self, OutOfRange> {
        if (0.0..=f64::from(Self::MOST)).contains(&pounds) {
            Ok(Self((pounds * 100.0).round() as u32))
        } else {
            Err(Self::refused(&pounds.to_string()))
        }
    }
}

impl From<Pounds> for f64 {
    fn from(weight: Pounds) -> f64 {
        f64::from(weight.0) / 100.0
    }
}

impl FromStr for Pounds {
    type Err = OutOfRange;

    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        let number = text
            .trim()
            .trim_end_matches("lbs")
            .trim_end_matches("lb")
            .trim();
        number
            .parse::<f64>()
            .map_err(|_| Self::refused(text))?
            .try_into()
    }
}

impl fmt::Display for Pounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Add for Pounds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Pounds {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), Add::add)
    }
}
