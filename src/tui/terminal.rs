//! Taking the terminal, and giving it back whatever happens.

use std::{
    io::{self, IsTerminal, Stdout},
    panic,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, ensure};
use crossterm::{
    SynchronizedUpdate,
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste},
    execute,
    style::Print,
    terminal::{Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, enable_raw_mode},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

use super::input::{self, Input};
use crate::{signals, store::Mouse};

/// Has the keypad send plain digits and Enter, whatever mode the last program left it in.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Buttons and the wheel, in SGR encoding. crossterm's own command reports every motion as well.
#[cfg(unix)]
const CAPTURE_MOUSE: Print<&str> = Print("\x1b[?1000h\x1b[?1006h");
#[cfg(not(unix))]
const CAPTURE_MOUSE: crossterm::event::EnableMouseCapture = crossterm::event::EnableMouseCapture;

/// Wakes the event loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Console {
    terminal: Option<Terminal<CrosstermBackend<Stdout>>>,
    mouse: Mouse,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Console {
    /// Checks that there is a terminal, and leaves it as it is.
    pub fn connect(mouse: Mouse) -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the screen needs a terminal; \"harn-tracker play ENCOUNTER\" runs a fight as plain lines"
        );
        let (sender, inputs) = mpsc::channel();
        Ok(Self {
            terminal: None,
            mouse,
            sender,
            inputs,
        })
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Input::Redraw)))
    }

    pub fn take_over(&mut self) -> anyhow::Result<()> {
        let on_signal = self.sender.clone();
        signals::on_stop(move || drop(on_signal.send(Input::Stop)))?;
        let on_closing = self.sender.clone();
        signals::on_terminal_closed(move || drop(on_closing.send(Input::Stop)));
        let report = panic::take_hook();
        let on_panic = self.sender.clone();
        panic::set_hook(Box::new(move |panic| {
            let _ = leave();
            report(panic);
            // On another thread, it would leave this one drawing on a terminal that it no longer has.
            let _ = on_panic.send(Input::Stop);
        }));
        self.enter().context("cannot set up the terminal")?;

        // On a thread of its own, because after a hang-up crossterm's reader spins and never returns.
        let sender = self.sender.clone();
        thread::spawn(move || {
            let _ = input::relay(|input| drop(sender.send(input)));
            let _ = sender.send(Input::Stop);
        });
        Ok(())
    }

    fn enter(&mut self) -> io::Result<()> {
        // A new terminal remembers no last frame, so it draws everything.
        self.terminal = Some(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            Print(NUMERIC_KEYPAD)
        )?;
        // Some consoles have neither, and the program works without them.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse == Mouse::Captured {
            let _ = execute!(io::stdout(), CAPTURE_MOUSE);
        }
        Ok(())
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        self.terminal = None;
        leave()?;
        signals::suspend()?;
        self.enter()
    }

    /// Each frame is marked off, so that the terminal can show it whole or not at all.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else {
            return Ok(());
        };
        io::stdout().sync_update(|_| terminal.draw(paint).map(drop))?
    }

    /// Sleeps until there is an input, then gives it and all that have come since.
    pub fn next_batch(&self) -> Vec<Input> {
        let first = self.inputs.recv().unwrap_or(Input::Stop);
        [first].into_iter().chain(self.inputs.try_iter()).collect()
    }

    pub fn next_within(&self, patience: Duration) -> Option<Input> {
        self.inputs.recv_timeout(patience).ok()
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if let Some(terminal) = self.terminal.take() {
            let _ = leave();
            // Its own drop reports a dead terminal with `eprintln!`, which would abort.
            std::mem::forget(terminal);
        }
    }
}

fn leave() -> io::Result<()> {
    // A panic may have cut a frame short.
    let _ = execute!(io::stdout(), EndSynchronizedUpdate);
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), DisableBracketedPaste, Show);
    ratatui::try_restore()
}
