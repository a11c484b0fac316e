//! The dialect of RON in all our files, and reading it.
//!
//! ron's parser is generic, and left to itself is compiled again for each of some four hundred types: a third of the
//! whole program. So it is given one visitor (`parser.rs`), and the types one deserializer (`reader.rs`), which meet
//! at the traits in `source.rs`. erased-serde compiles thirty methods for each type, and loses the kinds of ron's errors.

mod error;
mod parser;
mod reader;
mod source;
#[cfg(test)]
mod tests;

use std::marker::PhantomData;

use ron::{error::SpannedResult, extensions::Extensions};
use serde::Deserialize;

use self::{reader::Slot, source::Take};

pub fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Gives what `ron_options().from_str` would, errors and their places included.
pub fn from_ron<'de, T: Deserialize<'de>>(text: &'de str) -> SpannedResult<T> {
    let mut slot = Slot::new(PhantomData::<T>);
    parse(text, &mut slot)?;
    Ok(slot
        .filled()
        .expect("a parse that succeeds has handed over its value"))
}

fn parse<'de>(text: &'de str, take: Take<'_, 'de>) -> SpannedResult<()> {
    ron_options().from_str_seed(text, parser::Seed(take))
}
