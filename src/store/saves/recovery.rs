//! What is left to do when a save is damaged, or cannot be written where it belongs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    autosave::Autosave,
    format::{self, write},
};
use crate::{
    game::Record,
    store::file::{FileError, Lock, Paths, Source, beside, expand_home, move_into, stem, unused},
    words::find,
};

/// The copy that is kept beside a save, if it can be read.
pub fn last_good(save: &Path) -> Result<Record, FileError> {
    // A save that is reached by a link has its copy beside the file itself.
    let backup = beside(
        &save.canonicalize().unwrap_or_else(|_| save.to_owned()),
        "bak",
    );
    if backup.is_file() {
        format::read(&Source::read(&backup)?)
    } else {
        Err(FileError::new(save, "there is no earlier copy of it"))
    }
}

impl FileError {
    /// Adds the way back, if there is one.
    pub fn with_recovery(mut self, save: &Path) -> Self {
        if let Ok(Record { round, .. }) = last_good(save) {
            let is_shelved = save
                .parent()
                .is_some_and(|folder| folder.ends_with("saves"));
            let name = if is_shelved {
                stem(save)
            } else {
                save.display().to_string()
            };
            self.message += &format!(
                "; \"harn-tracker recover {name}\" brings back the last good copy, of round {round}"
            );
        }
        self
    }
}

impl Paths {
    /// A save of that name which has gone, and left its copy behind.
    pub fn vanished(&self, wanted: &str) -> Option<PathBuf> {
        let names = fs::read_dir(self.saves())
            .ok()?
            .flatten()
            .flat_map(|file| file.file_name().into_string());
        let saves = names.filter_map(|name| {
            Some(
                self.saves()
                    .join(name.strip_prefix('.')?.strip_suffix(".bak")?),
            )
        });
        find(
            "save",
            wanted,
            saves
                .filter(|save| !save.exists())
                .map(|save| (stem(&save), save)),
        )
        .ok()
    }
    /// Puts the last good copy in a save's place, and what was there in the bin. Gives the copy's round.
    pub fn recover(&self, save: &Path) -> Result<u32, FileError> {
        let lock = Lock::take(save)?;
        let record = last_good(save)?;
        if lock.path.exists() {
            move_into(&lock.path, &self.bin())?;
        }
        write(&lock.path, &record).map(|()| record.round)
    }
}

/// Starts saving a fight at `place`, which is a folder unless it ends like a file. No file is overwritten.
pub fn save_elsewhere(place: &Path, record: Record) -> Result<Autosave, FileError> {
    let place = expand_home(place);
    let place = std::path::absolute(&place)
        .map_err(|error| FileError::io(&place, "write there", &error))?;
    let is_file = place.extension().is_some() && !place.is_dir();
    let path = if is_file {
        place
    } else {
        unused(&place, &record.name, "ron")
    };
    if path.exists() {
        return Err(FileError::new(
            &path,
            "there is a file of that name already",
        ));
    }
    let lock = Lock::take(&path)?;
    write(&path, &record).map(|()| Autosave::start(lock, record))
}

/// A last resort, on leaving.
pub fn rescue(record: &Record) -> Result<PathBuf, FileError> {
    let path = unused(
        &std::env::temp_dir(),
        &format!("harn-tracker {}", record.name),
        "ron",
    );
    write(&path, record).map(|()| path)
}
