//! The Tuzyn calendar: twelve months of thirty days (GlossDex 41).

use std::{fmt, str::FromStr};

use super::Minutes;
use crate::words::{NoMatch, Word, as_text, plain, vocabulary};

vocabulary! {
    pub enum Month as "month" {
        Nuzyael = "Nuzyael",
        Peonu = "Peonu",
        Kelen = "Kelen",
        Nolus = "Nolus",
        Larane = "Larane",
        Agrazhar = "Agrazhar",
        Azura = "Azura",
        Halane = "Halane",
        Savor = "Savor",
        Ilvin = "Ilvin",
        Navek = "Navek",
        Morgat = "Morgat",
    }
}

impl Month {
    pub const DAYS: u16 = 30;

    /// From 0 for spring.
    pub fn season(self) -> usize {
        self as usize / 3
    }
}

/// A day that comes round every year, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayOfYear(u16);

#[derive(Debug, thiserror::Error)]
pub enum BadDate {
    #[error("expected a day and a month, such as 25 Nuzyael, not \"{0}\"")]
    Unreadable(String),
    #[error("there is no day {0}: every month has 30")]
    Day(String),
    #[error("expected a day, a month and a year, such as 25 Nuzyael 720, not \"{0}\"")]
    Year(String),
    #[error("there is no time {0}: a day runs from 00:00 to 23:59")]
    Time(String),
    #[error(transparent)]
    Month(#[from] NoMatch),
}

impl DayOfYear {
    pub const COUNT: u16 = 360;

    /// So many days after the first of Nuzyael, of whichever year.
    pub fn nth(days: i32) -> Self {
        Self(days.rem_euclid(Self::COUNT.into()) as u16)
    }

    pub fn of(day: i32, month: Month) -> Self {
        Self::nth(month as i32 * i32::from(Month::DAYS) + day - 1)
    }

    pub fn plus(self, days: i32) -> Self {
        Self::nth(i32::from(self.0) + days)
    }

    pub fn day(self) -> u16 {
        self.0 % Month::DAYS + 1
    }

    pub fn month(self) -> Month {
        Month::ALL[usize::from(self.0 / Month::DAYS)]
    }
}

impl FromStr for DayOfYear {
    type Err = BadDate;

    /// "25 Nuzyael", "25th of Nuz" or "Nuzyael 25".
    fn from_str(text: &str) -> Result<Self, BadDate> {
        let words = text
            .split([' ', ',', '\t'])
            .filter(|word| !matches!(*word, "" | "of"));
        let (days, months): (Vec<&str>, Vec<&str>) =
            words.partition(|word| word.contains(|c: char| c.is_ascii_digit()));
        let ([day], [month]) = (&days[..], &months[..]) else {
            return Err(BadDate::Unreadable(plain(text)));
        };
        let number = day.trim_end_matches(char::is_alphabetic).parse().ok();
        let number = number.filter(|day| (1..=Month::DAYS).contains(day));
        let number = number.ok_or_else(|| BadDate::Day(plain(day)))?;
        Ok(Self::of(number.into(), Month::typed(month)?))
    }
}

impl fmt::Display for DayOfYear {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.day(), self.month())
    }
}

as_text!(DayOfYear);

/// A minute of a day of a year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u64);

impl Date {
    pub const MONTH: Minutes = Minutes::days(Month::DAYS as u32);
    pub const YEAR: Minutes = Minutes::days(DayOfYear::COUNT as u32);
    /// The time of a date that is given without one. The sun is up by then all year.
    const MORNING: Minutes = Minutes(8 * Minutes::HOUR.0);

    pub fn plus(self, span: Minutes) -> Self {
        Self(self.0.saturating_add(span.0.into()))
    }

    pub fn minus(self, span: Minutes) -> Self {
        Self(self.0.saturating_sub(span.0.into()))
    }

    /// Nothing, if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Minutes {
        Minutes(
            self.0
                .saturating_sub(earlier.0)
                .try_into()
                .unwrap_or(u32::MAX),
        )
    }

    /// When something that comes round every `period` next does. A month does so at midnight on the 30th.
    pub fn next(self, period: Minutes) -> Self {
        let period = u64::from(period.0.max(1));
        Self((self.0 / period + 1) * period)
    }

    /// How often it has come round since `earlier`.
    pub fn times_since(self, earlier: Self, period: Minutes) -> u32 {
        let period = u64::from(period.0.max(1));
        (self.0 / period)
            .saturating_sub(earlier.0 / period)
            .try_into()
            .unwrap_or(u32::MAX)
    }

    /// The morning of the next such day.
    pub fn coming(self, day: DayOfYear) -> Self {
        let this_year = Self(self.year() * u64::from(Self::YEAR.0))
            .plus(Minutes::days(day.0.into()))
            .plus(Self::MORNING);
        if this_year > self {
            this_year
        } else {
            this_year.plus(Self::YEAR)
        }
    }

    pub fn year(self) -> u64 {
        self.0 / u64::from(Self::YEAR.0)
    }

    pub fn day_of_year(self) -> DayOfYear {
        DayOfYear((self.0 % u64::from(Self::YEAR.0) / u64::from(Minutes::DAY.0)) as u16)
    }

    pub fn hour(self) -> u32 {
        self.time().0 / Minutes::HOUR.0
    }

    fn time(self) -> Minutes {
        Minutes((self.0 % u64::from(Minutes::DAY.0)) as u32)
    }

    /// "25 Nuzyael 720".
    pub fn day(self) -> String {
        format!("{} {}", self.day_of_year(), self.year())
    }

    /// "08:00".
    pub fn clock(self) -> String {
        format!("{:02}:{:02}", self.hour(), self.time().0 % Minutes::HOUR.0)
    }

    /// GlossDex 41: the full moon and the new.
    pub fn moon(self) -> Option<&'static str> {
        match self.day_of_year().day() {
            15 => Some("Yaelah"),
            30 => Some("Yaelmor"),
            _ => None,
        }
    }
}

impl FromStr for Date {
    type Err = BadDate;

    /// "25 Nuzyael 720", perhaps with "TR" and "14:30" after it.
    fn from_str(text: &str) -> Result<Self, BadDate> {
        let is_filler = |word: &&str| {
            ["", "tr", "at"]
                .iter()
                .any(|filler| filler.eq_ignore_ascii_case(word))
        };
        let mut words: Vec<&str> = text
            .split([' ', ','])
            .filter(|word| !is_filler(word))
            .collect();
        let time = words
            .pop_if(|word| word.contains(':'))
            .map_or(Ok(Self::MORNING), time_of_day)?;
        let year = words
            .pop()
            .filter(|_| words.len() > 1)
            .and_then(|year| year.trim_end_matches("TR").parse::<u32>().ok());
        let year = year.ok_or_else(|| BadDate::Year(plain(text)))?;
        let day: DayOfYear = words.join(" ").parse()?;
        Ok(Self(u64::from(year) * u64::from(Self::YEAR.0))
            .plus(Minutes::days(day.0.into()))
            .plus(time))
    }
}

fn time_of_day(text: &str) -> Result<Minutes, BadDate> {
    let read = || {
        let (hours, minutes) = text.split_once(':')?;
        let hours = hours.parse::<u32>().ok().filter(|&hours| hours < 24)?;
        let minutes = minutes
            .parse::<u32>()
            .ok()
            .filter(|&minutes| minutes < 60)?;
        Some(Minutes(hours * Minutes::HOUR.0 + minutes))
    };
    read().ok_or_else(|| BadDate::Time(plain(text)))
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}", self.day(), self.clock())
    }
}

as_text!(Date);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_reads_as_people_write_it() {
        for text in ["25 Nuzyael", "25th of nuz", "Núzyael 25"] {
            assert_eq!(text.parse::<DayOfYear>().unwrap(), DayOfYear::nth(24));
        }
        for text in [
            "31 Nuzyael",
            "0 Kelen",
            "-1 Kelen",
            "3 March",
            "Kelen",
            "3 4 Kelen",
        ] {
            assert!(text.parse::<DayOfYear>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_date_moves_on_and_reads_back() {
        let date: Date = "25 Morgat 720 TR".parse().unwrap();
        assert_eq!(
            date.plus(Minutes::days(10)).to_string(),
            "5 Nuzyael 721, 08:00"
        );
        assert_eq!(date.next(Date::MONTH).to_string(), "1 Nuzyael 721, 00:00");
        assert_eq!(date.to_string().parse::<Date>().unwrap(), date);
        for text in [
            "25 Morgat",
            "31 Morgat 720",
            "1 Kelen -5",
            "1 Kelen 720 24:00",
            "720",
        ] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_year_goes_round() {
        assert_eq!(
            DayOfYear::of(30, Month::Morgat).plus(1).to_string(),
            "1 Nuzyael"
        );
    }
}
