//! A fault on its way from the reader to the parser.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

use super::source::Names;

/// It is one word long, since every field of every type passes it on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Its own error is waiting on its side, to be taken up again.
    #[error("the parser has failed")]
    Parser,
    #[error(transparent)]
    Reader(Box<ron::Error>),
}

impl Error {
    /// One side has not kept to serde's order of calls.
    #[cold]
    pub fn out_of_step() -> Self {
        de::Error::custom("this is not what was being read")
    }

    /// As the parser would have made it. It adds the name of the type to these four kinds.
    pub fn into_parsers<E: de::Error>(self) -> E {
        let Self::Reader(error) = self else {
            return E::custom(self);
        };
        match *error {
            ron::Error::NoSuchEnumVariant {
                found, expected, ..
            } => E::unknown_variant(&found, expected),
            ron::Error::NoSuchStructField {
                found, expected, ..
            } => E::unknown_field(&found, expected),
            ron::Error::MissingStructField { field, .. } => E::missing_field(field),
            ron::Error::DuplicateStructField { field, .. } => E::duplicate_field(field),
            other => E::custom(other),
        }
    }
}

macro_rules! as_ron_words_it {
    ($($method:ident($($argument:ident: $kind:ty),+);)+) => {
        $(#[cold]
        fn $method($($argument: $kind),+) -> Self {
            Self::Reader(Box::new(ron::Error::$method($($argument),+)))
        })+
    };
}

impl de::Error for Error {
    #[cold]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Reader(Box::new(ron::Error::custom(&message as &dyn fmt::Display)))
    }

    as_ron_words_it! {
        invalid_type(found: Unexpected, expected: &dyn Expected);
        invalid_value(found: Unexpected, expected: &dyn Expected);
        invalid_length(length: usize, expected: &dyn Expected);
        unknown_variant(variant: &str, expected: Names);
        unknown_field(field: &str, expected: Names);
        missing_field(field: &'static str);
        duplicate_field(field: &'static str);
    }
}
