//! Enums that are spelt the same way in files, commands and the log.

use std::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserializer, de};

use super::{NoMatch, exactly, find};

/// A closed set of words. Implement it with [`vocabulary!`].
pub trait Word: Copy + PartialEq + 'static {
    /// What one of them is called in a message.
    const NOUN: &'static str;
    const ALL: &'static [Self];

    /// The proper spelling, then any others that are accepted.
    fn spellings(self) -> &'static [&'static str];

    fn word(self) -> &'static str {
        self.spellings()[0]
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|each| each.word()).collect()
    }

    /// Any spelling, in full.
    fn spelt(text: &str) -> Result<Self, NoMatch> {
        if let Some(&found) = Self::ALL.iter().find(|each| each.word() == text) {
            return Ok(found);
        }
        let mut spellings = Vec::new();
        for (at, each) in Self::ALL.iter().enumerate() {
            spellings.push((at, each.spellings()));
        }
        place_spelt(Self::NOUN, text, &spellings).map(|at| Self::ALL[at])
    }

    /// As [`Word::spelt`], or the start of just one word.
    fn typed(text: &str) -> Result<Self, NoMatch> {
        Self::spelt(text)
            .or_else(|_| place_typed(Self::NOUN, text, Self::words()).map(|at| Self::ALL[at]))
    }
}

// These two are not generic, so that they are compiled once and not for every vocabulary.
fn place_spelt(
    noun: &'static str,
    text: &str,
    words: &[(usize, &[&str])],
) -> Result<usize, NoMatch> {
    let spellings = words
        .iter()
        .flat_map(|&(at, spellings)| spellings.iter().map(move |word| (word, at)));
    let proper = || words.iter().map(|(_, spellings)| spellings[0]);
    exactly(noun, text, spellings).map_err(|_| NoMatch::unknown(noun, text, proper()))
}

fn place_typed(noun: &'static str, text: &str, words: Vec<&str>) -> Result<usize, NoMatch> {
    find(noun, text, words.into_iter().zip(0..))
}

/// Declares an enum with its spellings. The first spelling is what saves hold: never change it.
macro_rules! vocabulary {
    ($(#[$meta:meta])* pub enum $name:ident as $noun:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $($word:literal)|+),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$variant_meta])* $variant),+
        }

        impl $crate::words::Word for $name {
            const NOUN: &'static str = $noun;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($word),+]),+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::words::Word::word(*self))
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::words::NoMatch;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                <Self as $crate::words::Word>::spelt(text)
            }
        }

        $crate::words::as_text!($name);
    };
}
pub(crate) use vocabulary;

/// Stores a type as its `Display` text, and reads it back with `FromStr`.
macro_rules! as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                serializer: S,
            ) -> std::result::Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(
                deserializer: D,
            ) -> std::result::Result<Self, D::Error> {
                $crate::words::parse_text(deserializer)
            }
        }
    };
}
pub(crate) use as_text;

pub fn parse_text<'de, D: Deserializer<'de>, T: FromStr<Err: fmt::Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    struct Text<T>(PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("text in quotes")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(PhantomData))
}
