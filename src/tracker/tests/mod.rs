//! Whole fights with scripted dice. Every expected figure is worked from the book in a comment or
//! in the line itself.

mod breakage;
mod closing;
mod commands;
mod formats;
mod fuzz;
mod harnmaster2;
mod hazards;
mod healing;
mod history;
mod holds;
mod melee;
mod missiles;
mod mounts;
mod options;
mod properties;
mod rites;
mod roster;
mod sequencing;
mod strikes;
mod tactical;
mod treatment;
mod turns;

use super::Tracker;
pub use crate::fixture::{SavedFight as Table, data_folder_in};
use crate::{encounter::RollKind, fixture::Fight};

impl Table {
    pub fn pair() -> Self {
        Fight::ann_against_bob().saved()
    }

    pub fn prepared(text: &str) -> Self {
        Fight::prepared(text).saved()
    }

    pub fn aftermath() -> Self {
        Fight::aftermath().saved()
    }

    #[track_caller]
    pub fn with(options: &str) -> Self {
        Fight::with(options).saved()
    }

    pub fn example(name: &str) -> Self {
        Fight::example(name).saved()
    }

    /// Enters each of the lines between the bars. All must be taken.
    #[track_caller]
    pub fn say(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('|') {
            self.enter(line);
        }
        self
    }

    #[track_caller]
    pub fn test(&self) -> (&str, RollKind, i32) {
        self.open_test()
    }
}
