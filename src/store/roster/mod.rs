//! The GM's own characters: a file each, and a journal of what fights have done to them.

// Each module imports only from those above it.
mod format;

mod members;

mod journal;

mod identify;

pub use format::{is_written_alike, read, standalone};
pub use identify::{Candidate, Identity, identify};
pub use journal::{Journal, Part};
pub use members::Roster;
