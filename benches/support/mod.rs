//! What the two benchmarks share: a terminal that writes to nothing, and a round of keys.

pub mod bare;

use std::{
    io::{self, Sink},
    time::{Duration, Instant},
};

use harn_tracker::bench::{Keystroke, Screen};
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

/// So many Enters go through several whole exchanges.
pub const KEYS: u32 = 30;

pub type Display = Terminal<CrosstermBackend<Sink>>;

pub fn display(width: u16, height: u16) -> io::Result<Display> {
    let viewport = Viewport::Fixed(Rect::new(0, 0, width, height));
    Terminal::with_options(
        CrosstermBackend::new(io::sink()),
        TerminalOptions { viewport },
    )
}

/// The mean time from a key to its finished frame, for Enter and then for the undos that take it all back.
pub fn enter_and_undo(screen: &mut Screen, display: &mut Display) -> io::Result<[Duration; 2]> {
    let mut time = |key| {
        let start = Instant::now();
        for _ in 0..KEYS {
            screen.press(key);
            display.draw(|frame| screen.draw(frame))?;
        }
        io::Result::Ok(start.elapsed() / KEYS)
    };
    Ok([time(Keystroke::Enter)?, time(Keystroke::Char('u'))?])
}

/// The mean time of a bare frame.
pub fn bare_redraw(display: &mut Display) -> io::Result<Duration> {
    let start = Instant::now();
    for nth in 0..KEYS {
        display.draw(|frame| bare::draw(frame, nth as usize))?;
    }
    Ok(start.elapsed() / KEYS)
}
