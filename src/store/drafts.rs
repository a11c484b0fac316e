//! Half-made characters, a file each, written after every answer.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::{
    self, FileError, Lock, Paths, Source, candidates, heading, indented, move_into, ron_files, stem,
};
use crate::{chargen::Draft, words::Name};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Draft", deny_unknown_fields)]
pub(super) struct Stored {
    version: u32,
    /// For the list, which replays nothing.
    name: Name,
    draft: Draft,
}

#[derive(Clone)]
pub struct DraftListing {
    pub path: PathBuf,
    pub name: String,
}

/// A draft's file, which no other program may write while this lives.
pub struct DraftFile {
    path: PathBuf,
    _lock: Lock,
}

pub(super) fn read(path: &Path) -> Result<Stored, FileError> {
    let stored: Stored = Source::read(path)?.parse()?;
    if stored.version > VERSION {
        return Err(FileError::new(
            path,
            "a later version of harn-tracker wrote it",
        ));
    }
    Ok(stored)
}

impl Paths {
    pub fn list_drafts(&self) -> Vec<DraftListing> {
        let listing = |path: PathBuf| {
            let name = read(&path).map_or_else(
                |_| format!("{} (damaged)", stem(&path)),
                |stored| stored.name.to_string(),
            );
            DraftListing { path, name }
        };
        ron_files(&self.drafts()).into_iter().map(listing).collect()
    }
}

impl DraftFile {
    pub fn create(folder: &Paths) -> Result<Self, FileError> {
        let drafts = folder.drafts();
        for path in candidates(&drafts, "character", "ron").filter(|path| !path.exists()) {
            if let Some(lock) = Lock::try_take(&path)? {
                return Ok(Self { path, _lock: lock });
            }
        }
        Err(FileError::new(&drafts, "no name is free there"))
    }

    pub fn take(path: &Path) -> Result<Self, FileError> {
        let in_use = || FileError::new(path, "it is open in another harn-tracker");
        let lock = Lock::try_take(path)?.ok_or_else(in_use)?;
        Ok(Self {
            path: path.to_owned(),
            _lock: lock,
        })
    }

    pub fn read(&self) -> Result<Draft, FileError> {
        Ok(read(&self.path)?.draft)
    }

    pub fn write(&self, name: &Name, draft: &Draft) -> Result<(), FileError> {
        let stored = Stored {
            version: VERSION,
            name: *name,
            draft: draft.clone(),
        };
        let body = indented(&stored, 0, 3).map_err(|error| FileError::new(&self.path, error))?;
        file::write(&self.path, &format!("{}{body}\n", heading::DRAFT))
    }

    /// Moves it to the bin, and says where.
    pub fn discard(self, folder: &Paths) -> Result<PathBuf, FileError> {
        move_into(&self.path, &folder.bin().join("drafts"))
    }
}
