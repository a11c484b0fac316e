//! A forecast that fills in while the GM goes on working.

use std::{
    num::NonZeroU32,
    ops::ControlFlow,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Start, Tally};
use crate::dice::Seed;

/// How often the screen hears of progress.
const GLANCE: Duration = Duration::from_millis(100);

/// Dropping it cancels what is left.
pub struct Background {
    pub runs: NonZeroU32,
    shared: Arc<Shared>,
}

struct Shared {
    /// With the time that it was last told of.
    tally: Mutex<(Tally, Instant)>,
    cancelled: AtomicBool,
}

impl Background {
    /// `tell` is called, on another thread, when there is more to show.
    pub fn start(
        start: Start,
        runs: NonZeroU32,
        seed: Seed,
        tell: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let shared = Arc::new(Shared {
            tally: Mutex::new((Tally::default(), Instant::now())),
            cancelled: false.into(),
        });
        let theirs = Arc::clone(&shared);
        thread::spawn(move || {
            start.forecast(runs, seed, |tally| {
                if theirs.cancelled.load(Ordering::Relaxed) {
                    return ControlFlow::Break(());
                }
                let mut shown = theirs.tally.lock().unwrap_or_else(PoisonError::into_inner);
                if tally.runs == runs.get() || shown.1.elapsed() >= GLANCE {
                    *shown = (tally.clone(), Instant::now());
                    tell();
                }
                ControlFlow::Continue(())
            })
        });
        Self { runs, shared }
    }

    pub fn tally(&self) -> Tally {
        self.shared
            .tally
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .0
            .clone()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }
}
