//! What a sheet says besides what a fight needs: birth, family, looks, trade and purse. All of it is optional.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{BadAmendment, Leanings};
use crate::{
    rules::{Circle, DayOfYear, Inches, Pence},
    words::{Name, Word, as_text, capitalised, plain, vocabulary},
};

/// Declares each particular once, for the file, the editor, amendments and merging.
macro_rules! background {
    ($($variant:ident $field:ident: $kind:ty = $($word:literal)|+, $hint:literal;)+) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Background {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$kind>),+
        }

        vocabulary! {
            /// One field of a [`Background`].
            pub enum Particular as "field" { $($variant = $($word)|+),+ }
        }

        impl Particular {
            /// How it is written, where that is not plain.
            pub fn hint(self) -> &'static str {
                match self { $(Self::$variant => $hint),+ }
            }
        }

        impl Background {
            pub fn get(&self, particular: Particular) -> Option<String> {
                match particular {
                    $(Particular::$variant => self.$field.as_ref().map(ToString::to_string)),+
                }
            }

            /// Reads the text as that particular. None clears it.
            pub(super) fn set(&mut self, particular: Particular, text: Option<&str>) -> Result<(), BadAmendment> {
                match particular {
                    $(Particular::$variant => self.$field = text.map(str::parse).transpose()?),+
                }
                Ok(())
            }

            /// Takes from `after` whatever it has otherwise than `before`.
            pub(super) fn take_changes(&mut self, before: &Self, after: &Self) {
                $(if before.$field != after.$field {
                    self.$field.clone_from(&after.$field);
                })+
            }
        }
    };
}

background! {
    Species species: Name = "species", "";
    Born born: DayOfYear = "born" | "birthday", "a day and a month: 25 Nuzyael";
    Year year: Count = "birth-year", "";
    Age age: Count = "age", "years";
    Birthplace birthplace: Name = "birthplace", "";
    Culture culture: Name = "culture", "";
    Parent parent: Name = "parent", "their occupation";
    Class class: Name = "class", "";
    Home home: Name = "home", "town or country";
    Siblings siblings: Siblings = "siblings", "rank and number: 2 of 5";
    Estrangement estrangement: Name = "estrangement", "";
    Clanhead clanhead: Name = "clanhead", "";
    Height height: Inches = "height", "inches, or 5'7";
    Frame frame: Name = "frame", "";
    Size size: Count = "size", "of clothes and armour, 1 to 10";
    Complexion complexion: Name = "complexion", "";
    Hair hair: Name = "hair", "";
    EyeColour eye_colour: Name = "eye-colour" | "eye-color", "";
    Medical medical: Name = "medical", "";
    Psyche psyche: Name = "psyche", "";
    Personality personality: Leanings = "personality", "HarnMaster II's traits: Modest 14, Cruel 11";
    SecondDeity second_deity: Name = "second-deity", "";
        Standing divine_estrangement: Standing = "divine-estrangement", "what the deity adds to a call: -10";
Circle circle: Circle = "circle", "1 to 7, or 0 for the laity";
    Occupation occupation: Name = "occupation", "";
    Pregame pregame: Name = "pregame", "";
    Pence pence: Pence = "pence" | "purse", "30, or £2 10s";
}

impl Particular {
    /// "Eye colour".
    pub fn label(self) -> String {
        capitalised(&self.word().replace('-', " "))
    }
}

/// A whole number that is not negative, such as an age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Count(pub u16);

#[derive(Debug, thiserror::Error)]
#[error("expected {expected}, not \"{given}\"")]
pub struct Misread {
    expected: &'static str,
    given: String,
}

impl Misread {
    pub(super) fn new(expected: &'static str, given: &str) -> Self {
        let given = plain(given);
        Self { expected, given }
    }
}

impl Count {
    pub fn clamped(number: i32) -> Self {
        Self(number.clamp(0, u16::MAX.into()) as u16)
    }
}

impl FromStr for Count {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        let misread = |_| Misread::new("a whole number up to 65,535", text);
        text.trim().parse().map(Self).map_err(misread)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a deity feels about someone, as a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Standing(pub i8);

impl FromStr for Standing {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        let misread = |_| Misread::new("a modifier, such as -10", text);
        text.trim()
            .replace('−', "-")
            .parse()
            .map(Self)
            .map_err(misread)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:+}", self.0)
    }
}

/// "2 of 5": the second of five children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Siblings {
    pub rank: u16,
    pub family: u16,
}

impl FromStr for Siblings {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        let read = || {
            let (rank, family) = text.split_once("of").or_else(|| text.split_once('/'))?;
            let rank = rank.trim().parse().ok()?;
            let family = family.trim().parse().ok()?;
            (1..=family)
                .contains(&rank)
                .then_some(Self { rank, family })
        };
        read()
            .ok_or_else(|| Misread::new("a rank and the number of children, such as 2 of 5", text))
    }
}

impl fmt::Display for Siblings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", self.rank, self.family)
    }
}

as_text!(Siblings);
