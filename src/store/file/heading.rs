//! The name before a file's opening bracket, which says what kind of file it is.

pub const CHARACTER: &str = "Character";
pub const CLOSING: &str = "Closing";
pub const DRAFT: &str = "Draft";
pub const ENCOUNTER: &str = "Encounter";
pub const SAVE: &str = "Save";
pub const SETTINGS: &str = "Settings";

/// Those of the files that people write, which may be in any case.
pub const HANDWRITTEN: [&str; 3] = [CHARACTER, ENCOUNTER, SETTINGS];
