//! The only module that touches files: saves, the roster, a GM's tables, and imports.

mod autosave;
mod folder;
mod foundry;
mod handwriting;
mod journal;
mod ledger;
mod library;
mod lock;
mod prepared;
mod recovery;
mod roster;
mod save;
mod settings;
mod shelf;
mod text;

pub use autosave::{Autosave, SaveState};
pub use folder::Paths;
pub use foundry::import;
pub use ledger::Entry;
pub use library::DataFolder;
pub use prepared::blank_sheet;
pub use recovery::{last_good, rescue, save_elsewhere};
pub use save::parse_save;
pub use settings::{Keystroke, NamedKey, Palette, Settings};
pub use shelf::{Document, Example, Listing, Origin, check, pick, reopen};
pub use text::{FileError, decode};
