//! Writing a fight after every entry, on a thread of its own.

use std::{
    mem,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{format, format::Scribe};
use crate::{
    game::Record,
    store::file::{FileError, Lock, Source, Stamp, beside, move_into, stamp},
};

const RETRY: Duration = Duration::from_secs(1);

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
    /// The newest state, in case the file goes missing or is replaced.
    latest: Option<Arc<Record>>,
    /// Of the file, as we last left it.
    stamp: Option<Stamp>,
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
        while !tray.closed
            && tray.pending.is_some()
            && (tray.failure.is_none() || tray.attempts < enough)
        {
            self.changed.notify_all();
            tray = self
                .changed
                .wait_timeout(tray, RETRY / 20)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        tray.failure.clone().map_or(Ok(()), Err)
    }

    fn keep_writing(&self, mut pen: Pen) {
        let mut tray = self.lock();
        while !tray.closed {
            let Some(record) = tray.pending.clone() else {
                tray = self
                    .changed
                    .wait(tray)
                    .unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            let mut left = tray.stamp;
            drop(tray);
            // Whoever is waiting for this write must hear of it, however it ends.
            let written = panic::catch_unwind(AssertUnwindSafe(|| pen.write(&record, &mut left)))
                .unwrap_or_else(|_| Err(FileError::new(&pen.lock.path, "the writer has failed")));

            tray = self.lock();
            tray.stamp = left;
            tray.attempts += 1;
            tray.pending
                .take_if(|newest| written.is_ok() && Arc::ptr_eq(newest, &record));
            let was = mem::replace(&mut tray.failure, written.err());
            if tray.failure.is_none() || was.is_none() {
                for tell in tray.on_change.iter() {
                    tell();
                }
            }
            self.changed.notify_all();
            if tray.failure.is_some() {
                tray = self
                    .changed
                    .wait_timeout(tray, RETRY)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0;
            }
        }
        drop(tray);
        pen.back_up();
    }
}

/// Writes the save, and a copy of it at each new round and at the end.
struct Pen {
    lock: Lock,
    scribe: Scribe,
    /// What the file should hold.
    on_disk: Record,
    copy: Backup,
}

/// How the copy stands to the save.
#[derive(Clone, Copy, PartialEq)]
enum Backup {
    /// Nothing has been written since the save was opened.
    Untouched,
    Behind,
    Level,
}

impl Pen {
    fn write(&mut self, record: &Record, left: &mut Option<Stamp>) -> Result<(), FileError> {
        self.lock.renew()?;
        // Someone else has put a file here, and it may be another fight.
        if let Some(folder) = self.lock.path.parent()
            && stamp(&self.lock.path).is_some_and(|found| Some(found) != *left)
            && !self.finds_own_save()
        {
            move_into(&self.lock.path, folder)?;
        }
        self.scribe.save(record, &self.lock.path)?;
        *left = stamp(&self.lock.path);
        let earlier = mem::replace(&mut self.on_disk, record.clone());
        let is_first = mem::replace(&mut self.copy, Backup::Behind) == Backup::Untouched;
        if is_first {
            self.lock.sweep();
        }
        if is_first || earlier.round != record.round {
            self.back_up();
        }
        Ok(())
    }

    /// A sync tool may touch the file, or write it again as it was.
    fn finds_own_save(&self) -> bool {
        let found = Source::read(&self.lock.path).and_then(|source| format::read(&source));
        found.is_ok_and(|found| found == self.on_disk)
    }

    /// A folder with room for the save but not for its copy is no reason to stop.
    fn back_up(&mut self) {
        let path = beside(&self.lock.path, "bak");
        if self.copy == Backup::Behind && self.scribe.save(&self.on_disk, &path).is_ok() {
            self.copy = Backup::Level;
        }
    }
}

/// Dropping it waits for the last write, so a panic that unwinds loses nothing.
pub struct Autosave {
    shared: Arc<Shared>,
    writer: Option<thread::JoinHandle<()>>,
    path: PathBuf,
}

impl Autosave {
    /// `saved` is what the file holds.
    pub(super) fn start(lock: Lock, saved: Record) -> Self {
        let path = lock.path.clone();
        let tray = Tray {
            latest: Some(Arc::new(saved.clone())),
            stamp: stamp(&path),
            ..Tray::default()
        };
        let shared = Arc::new(Shared {
            tray: tray.into(),
            changed: Condvar::new(),
        });
        let theirs = Arc::clone(&shared);
        let writer = thread::spawn(move || {
            theirs.keep_writing(Pen {
                lock,
                scribe: Scribe::default(),
                on_disk: saved,
                copy: Backup::Untouched,
            })
        });
        Self {
            shared,
            writer: Some(writer),
            path,
        }
    }

    /// One that writes nothing, for a test that runs in memory.
    #[cfg(test)]
    pub fn disabled() -> Self {
        let shared = Arc::new(Shared::default());
        shared.lock().closed = true;
        Self {
            shared,
            writer: None,
            path: PathBuf::new(),
        }
    }

    /// Leaves this file as it stands, and goes on with the other.
    pub fn hand_over(&mut self, other: Self) {
        let mut tray = self.shared.lock();
        tray.pending = None;
        tray.latest = None;
        other.shared.lock().on_change = tray.on_change.take();
        drop(tray);
        *self = other;
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns at once. A state that is overtaken before its turn comes is never written.
    pub fn save(&self, record: Record) {
        let record = Arc::new(record);
        let mut tray = self.shared.lock();
        tray.pending = Some(Arc::clone(&record));
        tray.latest = Some(record);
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
        let mut tray = self.shared.lock();
        if tray.pending.is_none() && tray.stamp != stamp(&self.path) {
            tray.pending = tray.latest.clone();
        }
        drop(tray);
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
