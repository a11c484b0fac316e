//! The value that every figure is read from.

use std::ops::Deref;

use crate::{encounter::Encounter, rules::Tables};

/// A fight at one moment, with the tables to read it by.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub fight: &'a Encounter,
    pub tables: &'a Tables,
}

impl Deref for Scene<'_> {
    type Target = Encounter;

    fn deref(&self) -> &Encounter {
        self.fight
    }
}
