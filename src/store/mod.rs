//! The only module that touches files: saves, the roster, a GM's tables, and imports.

mod autosave;
mod folder;
mod foundry;
mod ledger;
mod library;
mod prepared;
mod roster;
mod save;
mod shelf;
mod text;

pub use autosave::{Autosave, SaveState};
pub use folder::Folder;
pub use foundry::import;
pub use ledger::Bequest;
pub use library::Library;
pub use save::parse_save;
pub use shelf::{Document, Example, Listing, Origin, check, pick, reopen, rescue};
pub use text::FileError;
