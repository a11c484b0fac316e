//! The sole right to write one save.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::{error::FileError, names::beside};

/// The system lets go of it when the program ends, however it ends, so a lock is never stale.
pub struct Lock {
    file: Handle,
    pub path: PathBuf,
}

impl Lock {
    /// A rename would leave a lock on the save itself behind, so it is on a file beside it.
    pub fn take(save: &Path) -> Result<Self, FileError> {
        Self::try_take(save)?.ok_or_else(|| {
            FileError::new(
                save,
                "it is open in another harn-tracker; close that one, or use \"watch\"",
            )
        })
    }

    pub fn try_take(save: &Path) -> Result<Option<Self>, FileError> {
        let open = || {
            // Through any link, so that two names for one save share one lock.
            let path = fs::canonicalize(save).or_else(|_| {
                let folder = save.parent().unwrap_or(save);
                fs::create_dir_all(folder)
                    .and_then(|()| fs::canonicalize(folder))
                    .map(|folder| folder.join(save.file_name().unwrap_or_default()))
            })?;
            // Windows cannot lock a file that is open only to append.
            File::options()
                .create(true)
                .truncate(false)
                .read(true)
                .write(true)
                .open(beside(&path, "lock"))
                .map(|file| (file, path))
        };
        let (file, path) = open().map_err(|error| FileError::io(save, "write there", &error))?;
        match file.try_lock() {
            Ok(()) => Handle::from_file(file)
                .map(|file| Some(Self { file, path }))
                .map_err(|error| FileError::io(save, "lock it", &error)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(FileError::io(save, "lock it", &error)),
        }
    }

    /// Takes it afresh if its file has been deleted or replaced, as when the folder was.
    pub fn renew(&mut self) -> Result<(), FileError> {
        if !Handle::from_path(beside(&self.path, "lock")).is_ok_and(|file| file == self.file) {
            *self = Self::take(&self.path)?;
        }
        Ok(())
    }

    /// Clears away the half-written files of a program that was killed: ".duel.ron.x7Kq2p".
    pub fn sweep(&self) {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let starts = [format!(".{name}."), format!("..{name}.bak.")];
        let is_scrap = |file: &str| {
            let mut ends = starts.iter().filter_map(|start| file.strip_prefix(start));
            ends.any(|end| end.len() == 6 && end.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        };
        let files = self
            .path
            .parent()
            .and_then(|folder| fs::read_dir(folder).ok())
            .into_iter()
            .flatten();
        for scrap in files
            .flatten()
            .filter(|file| is_scrap(&file.file_name().to_string_lossy()))
        {
            let _ = fs::remove_file(scrap.path());
        }
    }
}
