//! The only module that touches files: saves, the roster, a GM's tables, and imports.

// Each module imports only from those above it.
mod file;

mod roster;

mod settings;

mod data_folder;

mod closings;

mod chronicle;
mod saves;

mod drafts;

mod check;

mod foundry;

mod maps;

pub use check::check;
pub use chronicle::{Chronicle, Closing};
pub use closings::Entry;
pub use data_folder::DataFolder;
pub use drafts::{DraftFile, DraftListing};
pub use file::{FileError, Paths, decode};
pub use foundry::{Namesake, import};
pub use maps::{import_map, map_in};
pub use saves::{
    Autosave, Document, Example, Listing, Origin, SaveState, blank_sheet, last_good, parse_save,
    pick, reopen, rescue, save_elsewhere,
};
pub use settings::{Mouse, Palette, Settings};
