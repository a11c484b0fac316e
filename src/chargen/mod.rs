//! Making a character by the book (Character Generation 1-18).
//!
//! [`steps`] is the procedure, as straight-line code. It puts its questions through an [`interview`], which answers
//! them from the tape of a [`Draft`], or by the dice for a [`Commission`].

// Each module imports only from those above it.
mod switches;

mod tables;

mod interview;

mod steps;

mod commission;

mod draft;

#[cfg(test)]
mod tests;

pub use commission::Commission;
pub use draft::{Draft, Progress};
pub use interview::{Answered, Form, Key, Question, Row, Standing};
pub use steps::{Experience, review};
pub use switches::{Switch, Switches};
pub use tables::{description, is_work_skill, kindred_multiple, virtues};
