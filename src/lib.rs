//! A terminal combat tracker for HârnMaster Gold.
//!
//! This crate is a program, and offers no Rust API. `docs/architecture.md` is the way in to its code.

// Each module imports only from those above it, which is why they are not in alphabetical order.
mod collections;

mod words;

mod ron_dialect;

mod signals;

mod dice;

mod tape;

mod rules;

mod map;

mod character;

mod chargen;

mod encounter;

mod odds;

mod sequence;

mod forecast;

mod game;

mod report;

mod command;

mod store;

mod tracker;

#[cfg(test)]
mod fixture;

mod tui;

mod cli;

#[doc(hidden)]
pub mod bench;

#[doc(hidden)]
pub use cli::main;
