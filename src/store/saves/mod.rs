//! Fights on disk: saves, prepared encounters and the examples.

// Each module imports only from those above it.
mod format;

mod autosave;

mod recovery;

mod listing;

mod manage;

mod placements;

mod prepared;

mod examples;

mod origin;

pub use autosave::{Autosave, SaveState};
pub use examples::Example;
pub use format::parse_save;
pub use listing::{Listing, pick};
pub use manage::reopen;
pub use origin::{Document, Origin};
pub use prepared::blank_sheet;
pub use recovery::{last_good, rescue, save_elsewhere};
