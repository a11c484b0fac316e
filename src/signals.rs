//! Being asked to stop by the system, so that the last save is made first.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::{io, thread};

    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::retry_on_intr,
        process::{Signal, kill_current_process_group},
    };
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };

    /// Calls `stop` on another thread at a hang-up, an interrupt or a request to end.
    pub fn on_stop(stop: impl Fn() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        thread::spawn(move || {
            for _ in signals.forever() {
                stop();
            }
        });
        Ok(())
    }

    /// Calls `stop` on another thread when the terminal closes. Only a controlling one sends SIGHUP.
    pub fn on_terminal_closed(stop: impl FnOnce() + Send + 'static) {
        thread::spawn(move || {
            let terminal = io::stdin();
            let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
            let polled = retry_on_intr(|| poll(&mut watched, None));
            if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
                stop();
            }
        });
    }

    /// Stops the whole job, as Ctrl-Z would outside raw mode, and returns once the shell resumes it.
    pub fn suspend() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;

    pub fn on_stop(_stop: impl Fn() + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn on_terminal_closed(_stop: impl FnOnce() + Send + 'static) {}

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }
}
