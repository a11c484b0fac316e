//! Time beyond the round (GlossDex 41).

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::words::{Word, plain, vocabulary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Minutes(pub u32);

vocabulary! {
    pub enum Unit as "unit of time" {
        Minute = "minutes" | "minute" | "mins" | "min" | "m",
        Hour = "hours" | "hour" | "hrs" | "hr" | "h",
        Watch = "watches" | "watch",
        Day = "days" | "day" | "d",
        Week = "weeks" | "week",
        Tenday = "tendays" | "tenday",
        Month = "months" | "month",
        Year = "years" | "year",
    }
}

impl Unit {
    fn minutes(self) -> u32 {
        let day = Minutes::DAY.0;
        [
            1,
            Minutes::HOUR.0,
            Minutes::WATCH.0,
            day,
            7 * day,
            10 * day,
            30 * day,
            360 * day,
        ][self as usize]
    }
}

impl Minutes {
    pub const HOUR: Self = Self(60);
    pub const WATCH: Self = Self(4 * 60);
    pub const DAY: Self = Self(24 * 60);
    const LONGEST: Self = Self::days(3_600);

    pub const fn days(days: u32) -> Self {
        Self(days * Self::DAY.0)
    }

    pub fn whole_days(self) -> u32 {
        self.0 / Self::DAY.0
    }

    /// Itself, if one wait can be that long.
    pub fn within_limit(self) -> Result<Self, BadSpan> {
        Some(self)
            .filter(|span| (Self(1)..=Self::LONGEST).contains(span))
            .ok_or(BadSpan::Length)
    }

    /// Without the odd minutes, once there are days.
    pub fn roughly(self) -> Self {
        if self >= Self::DAY {
            Self(self.0 - self.0 % Self::HOUR.0)
        } else {
            self
        }
    }

    pub fn plus(self, span: Self) -> Self {
        Self(self.0.saturating_add(span.0))
    }

    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    /// Whether something that comes round every `period` falls due at this time.
    pub fn is_on(self, period: Self) -> bool {
        self.0.is_multiple_of(period.0.max(1))
    }

    /// When it next does.
    pub fn next(self, period: Self) -> Self {
        let period = period.0.max(1);
        Self((self.0 / period).saturating_add(1).saturating_mul(period))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSpan {
    #[error("\"{0}\" is no span of time; write one like 20 minutes, 2 hours, 1 watch or 30 days")]
    Unreadable(String),
    #[error("a span of time runs from 1 minute to 10 years")]
    Length,
}

impl FromStr for Minutes {
    type Err = BadSpan;

    /// "30 days", "2h", "a watch", or several of these together.
    fn from_str(text: &str) -> Result<Self, BadSpan> {
        let unreadable = || BadSpan::Unreadable(plain(text));
        let (mut rest, mut total) = (text.trim(), 0_u32);
        loop {
            let (digits, after) = rest.split_at(
                rest.find(|c: char| !c.is_ascii_digit())
                    .unwrap_or(rest.len()),
            );
            let after = after.trim_start();
            let article = ["a ", "an "]
                .into_iter()
                .find_map(|article| after.strip_prefix(article));
            let after = article.filter(|_| digits.is_empty()).unwrap_or(after);
            let (unit, after) = after.split_at(
                after
                    .find(|c: char| !c.is_alphabetic())
                    .unwrap_or(after.len()),
            );
            let unit = Unit::spelt(unit).map_err(|_| unreadable())?;
            let count: u32 = if digits.is_empty() {
                1
            } else {
                digits.parse().map_err(|_| BadSpan::Length)?
            };
            total = total.saturating_add(count.saturating_mul(unit.minutes()));
            rest = after.trim_start();
            if rest.is_empty() {
                return Self(total).within_limit();
            }
        }
    }
}

/// "3 days 4 hours".
impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            (self.whole_days(), "day"),
            (self.0 / 60 % 24, "hour"),
            (self.0 % 60, "minute"),
        ];
        let is_told =
            |&(amount, unit): &(u32, &str)| amount > 0 || (self.0 == 0 && unit == "minute");
        let told = parts
            .into_iter()
            .filter(is_told)
            .map(|(amount, unit)| crate::words::count(amount, unit));
        f.pad(&told.collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_are_read_in_the_books_units() {
        for (text, minutes) in [
            ("30 days", 43_200),
            ("a Watch", 240),
            ("1 hour 5 min", 65),
            ("2h", 120),
            ("tenday", 14_400),
            ("1 year", 518_400),
        ] {
            assert_eq!(text.parse(), Ok(Minutes(minutes)), "{text}");
        }
        for text in ["0 days", "11 years", "99999999999 days"] {
            assert_eq!(text.parse::<Minutes>(), Err(BadSpan::Length), "{text}");
        }
        for text in ["", "30", "-3 days", "1.5 days", "3 parsecs"] {
            assert!(
                matches!(text.parse::<Minutes>(), Err(BadSpan::Unreadable(_))),
                "{text}"
            );
        }
    }
}
