//! Starting, resuming, renaming, copying and binning saves.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    autosave::Autosave,
    format::{self, Cover, write},
};
use crate::{
    game::Record,
    store::file::{FileError, Lock, Paths, Source, beside, candidates, move_into, unused},
    words::{Name, fold},
};

/// Takes a save for writing, and only then reads it, so that nobody else can be ahead of us.
/// Nothing, if the file is no save.
pub fn reopen(path: &Path) -> Result<Option<(Record, Autosave)>, FileError> {
    if !format::is_save(path)? {
        return Ok(None);
    }
    let lock = Lock::take(path)?;
    let source = Source::read(path)?;
    let record = format::read(&source).map_err(|error| error.with_recovery(path))?;
    Ok(Some((record.clone(), Autosave::start(lock, record))))
}

impl Paths {
    /// `name`, numbered if a save other than `except` has it.
    pub fn free_title(&self, name: &Name, except: Option<&Path>) -> Name {
        let is_excepted = |path: &Path| {
            except.is_some_and(|except| fs::canonicalize(path).is_ok_and(|path| path == except))
        };
        let taken: Vec<String> = self
            .list()
            .iter()
            .filter(|save| !is_excepted(&save.path))
            .map(|save| fold(&save.title()))
            .collect();
        let numbered = (2..).map(|number| name.numbered(number));
        [*name]
            .into_iter()
            .chain(numbered)
            .find(|title| !taken.contains(&fold(title)))
            .unwrap_or(*name)
    }

    /// Starts a new save, which is on the disk by the time this returns. Its title may be numbered.
    pub fn start(&self, mut record: Record) -> Result<(Name, Autosave), FileError> {
        record.name = self.free_title(&record.name, None);
        // A copy with no save beside it may be all that is left of some fight.
        let is_free = |path: &PathBuf| !path.exists() && !beside(path, "bak").exists();
        for path in candidates(&self.saves(), &record.name.clone(), "ron").filter(is_free) {
            // Another program may be starting a save of the same name this instant.
            let Some(lock) = Lock::try_take(&path)?.filter(|_| !path.exists()) else {
                continue;
            };
            write(&path, &record)?;
            return Ok((record.name, Autosave::start(lock, record)));
        }
        unreachable!("there is no end of candidates")
    }

    pub fn rename(&self, path: &Path, name: &Name) -> Result<Name, FileError> {
        let lock = Lock::take(path)?;
        let record = Record {
            name: self.free_title(name, Some(&lock.path)),
            ..format::read(&Source::read(path)?)?
        };
        write(&lock.path, &record).map(|()| record.name)
    }

    pub fn copy(&self, path: &Path) -> Result<Name, FileError> {
        self.start(format::read(&Source::read(path)?)?.copied())
            .map(|(name, _)| name)
    }

    pub fn discard(&self, path: &Path) -> Result<(), FileError> {
        let _lock = Lock::take(path)?;
        move_with_backup(path, &self.bin()).map(drop)
    }

    /// Keeps a fight as it stood before a rewind.
    pub fn bin_copy(&self, record: Record) -> Result<(), FileError> {
        let name = Name::lossy(&format!("{} before a rewind", record.name));
        write(
            &unused(&self.bin(), &name, "ron"),
            &Record { name, ..record },
        )
    }

    /// Brings a save back from the bin, numbered if its title has been taken meanwhile.
    pub fn restore(&self, path: &Path) -> Result<(), FileError> {
        let title = Cover::read(path)
            .ok()
            .map(|cover| cover.name)
            .filter(|name| self.free_title(name, None) != *name);
        let restored = move_with_backup(path, &self.saves())?;
        title.map_or(Ok(()), |title| self.rename(&restored, &title).map(drop))
    }
}

fn move_with_backup(save: &Path, folder: &Path) -> Result<PathBuf, FileError> {
    let moved = move_into(save, folder)?;
    // Not every save has one.
    let _ = fs::rename(beside(save, "bak"), beside(&moved, "bak"));
    Ok(moved)
}
