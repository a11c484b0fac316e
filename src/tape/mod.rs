//! Keyed answers, their corrections and the rulings between them, from which a procedure is replayed.
//!
//! It is generic over a question's key `K`, an answer `A` and a ruling `R`, and knows nothing of fights.

mod entry;
mod replay;
#[cfg(test)]
mod tests;

pub use entry::{By, Delegation, Entry, Tape};
pub use replay::Replay;
