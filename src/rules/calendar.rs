//! The Tuzyn calendar: twelve months of thirty days (GlossDex 41).

use std::{fmt, str::FromStr};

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
    fn the_year_goes_round() {
        assert_eq!(
            DayOfYear::of(30, Month::Morgat).plus(1).to_string(),
            "1 Nuzyael"
        );
    }
}
