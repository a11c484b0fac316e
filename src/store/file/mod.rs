//! Bytes and RON: reading, writing, naming and locking files, whatever they hold.

// Each module imports only from those above it.
mod error;

pub mod heading;

mod lenient;

mod source;

mod names;

mod write;

mod lock;

mod paths;

pub use error::FileError;
pub use lock::Lock;
pub use names::{Stamp, beside, candidates, expand_home, ron_files, stamp, stem, unused};
pub use paths::Paths;
pub use source::{Source, decode};
pub use write::{indented, move_into, write, write_new, write_parts};
