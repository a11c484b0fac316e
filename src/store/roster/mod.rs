//! The GM's own characters: a file each, and a journal of what fights have done to them.

// Each module imports only from those above it.
mod format;

mod members;

mod journal;

pub use format::{read, standalone};
pub use journal::{Journal, Part};
pub use members::Roster;
