//! Whole fights with their files: closing, commands, history and what always holds.

mod campaign;
mod closing;
mod commands;
mod experience;
mod formats;
mod fuzz;
mod history;
mod map;
mod properties;
mod roster;
mod sharing;
mod staging;
