//! Writing a fight after every entry, on a thread of its own.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{FileError, save::Scribe, text};
use crate::game::Record;

const RETRY: Duration = Duration::from_secs(1);

/// The sole right to write one save, for as long as this is held. The system lets go of it when the
/// program ends, however it ends, so a lock is never stale.
pub struct Lock {
    _file: File,
    pub path: PathBuf,
}

impl Lock {
    /// A rename would leave a lock on the save itself behind, so it is on a file beside it.
    pub(super) fn take(save: &Path) -> Result<Self, FileError> {
        Self::try_take(save)?.ok_or_else(|| {
            FileError::new(save, "it is open in another harn-tracker; close that one, or use \"watch\"")
        })
    }

    pub(super) fn try_take(save: &Path) -> Result<Option<Self>, FileError> {
        let open = || {
            // Through any link, so that two names for one save share one lock.
            let path = fs::canonicalize(save).or_else(|_| {
                let folder = save.parent().unwrap_or(save);
                fs::create_dir_all(folder)
                    .and_then(|()| fs::canonicalize(folder))
                    .map(|folder| folder.join(save.file_name().unwrap_or_default()))
            })?;
            File::options().create(true).append(true).open(beside(&path, "lock")).map(|file| (file, path))
        };
        let (file, path) = open().map_err(|error| FileError::io(save, "write there", &error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file, path })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(FileError::io(save, "lock it", &error)),
        }
    }
}

/// A hidden companion of a save: ".duel.ron.lock".
pub(super) fn beside(save: &Path, ending: &str) -> PathBuf {
    save.with_file_name(format!(".{}.{ending}", save.file_name().unwrap_or_default().to_string_lossy()))
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveState {
    /// Everything so far is on the disk.
    Saved,
    Saving,
    /// It is being tried again every second.
    Failed(FileError),
}

#[derive(Default)]
struct Tray {
    /// The newest state, if it is not on the disk yet.
    pending: Option<Arc<Record>>,
    failure: Option<FileError>,
    attempts: u64,
    closed: bool,
    on_change: Option<Box<dyn Fn() + Send>>,
}

#[derive(Default)]
struct Shared {
    tray: Mutex<Tray>,
    changed: Condvar,
}

impl Shared {
    /// A panic elsewhere must not stop the last save.
    fn lock(&self) -> MutexGuard<'_, Tray> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn flush(&self) -> Result<(), FileError> {
        let mut tray = self.lock();
        // The attempt in progress may have begun before the fault cleared, so a failure takes two.
        let enough = tray.attempts + 2;
        while tray.pending.is_some() && (tray.failure.is_none() || tray.attempts < enough) {
            self.changed.notify_all();
            tray = self.changed.wait_timeout(tray, RETRY / 20).unwrap_or_else(PoisonError::into_inner).0;
        }
        tray.failure.clone().map_or(Ok(()), Err)
    }

    fn keep_writing(&self, path: &Path) {
        let mut scribe = Scribe::default();
        let mut tray = self.lock();
        while !tray.closed {
            let Some(record) = tray.pending.clone() else {
                tray = self.changed.wait(tray).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(tray);
            let written = scribe
                .write(&record)
                .map_err(|error| FileError::new(path, error))
                .and_then(|save| text::write(path, &save));

            tray = self.lock();
            tray.attempts += 1;
            tray.pending.take_if(|newest| written.is_ok() && Arc::ptr_eq(newest, &record));
            let was = std::mem::replace(&mut tray.failure, written.err());
            if tray.failure.is_none() || was.is_none() {
                tray.on_change.iter().for_each(|tell| tell());
            }
            self.changed.notify_all();
            if tray.failure.is_some() {
                tray = self.changed.wait_timeout(tray, RETRY).unwrap_or_else(PoisonError::into_inner).0;
            }
        }
    }
}

/// Dropping it waits for the last write, so a panic that unwinds loses nothing.
pub struct Autosave {
    shared: Arc<Shared>,
    writer: Option<thread::JoinHandle<()>>,
    lock: Lock,
}

impl Autosave {
    /// `last_good` is the text that the save was opened with, which is kept beside it.
    pub(super) fn start(lock: Lock, last_good: Option<String>) -> Self {
        let shared = Arc::<Shared>::default();
        let (theirs, path) = (Arc::clone(&shared), lock.path.clone());
        let writer = thread::spawn(move || {
            // The copy is a courtesy; a folder that cannot take it will say so at the first save.
            let _ = last_good.map(|text| text::write(&beside(&path, "bak"), &text));
            theirs.keep_writing(&path)
        });
        Self { shared, writer: Some(writer), lock }
    }

    pub fn path(&self) -> &Path {
        &self.lock.path
    }

    /// Returns at once. A state that is overtaken before its turn comes is never written.
    pub fn save(&self, record: Record) {
        self.shared.lock().pending = Some(Arc::new(record));
        self.shared.changed.notify_all();
    }

    pub fn state(&self) -> SaveState {
        let tray = self.shared.lock();
        match (&tray.failure, &tray.pending) {
            (Some(failure), _) => SaveState::Failed(failure.clone()),
            (None, Some(_)) => SaveState::Saving,
            (None, None) => SaveState::Saved,
        }
    }

    /// `tell` is called, on another thread, when the state may have changed.
    pub fn on_change(&self, tell: impl Fn() + Send + 'static) {
        self.shared.lock().on_change = Some(Box::new(tell));
    }

    /// Waits until everything is written, or has failed to be.
    pub fn flush(&self) -> Result<(), FileError> {
        self.shared.flush()
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        // Whoever could report a failure has done so by now.
        let _ = self.flush();
        self.shared.lock().closed = true;
        self.shared.changed.notify_all();
        let _ = self.writer.take().map(thread::JoinHandle::join);
    }
}
