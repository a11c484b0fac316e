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
    event::{
        self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
        Event,
    },
    execute,
    terminal::{Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, enable_raw_mode},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

use super::keys::key_name;
use crate::signals;

pub enum Input {
    Event(Event),
    /// The state of the autosave has changed.
    Saved,
    Suspend,
    Stop,
}

/// Wakes the event loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Console {
    terminal: Option<Terminal<CrosstermBackend<Stdout>>>,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Console {
    /// Checks that there is a terminal, and leaves it as it is.
    pub fn connect() -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the screen needs a terminal; \"harn-tracker play ENCOUNTER\" runs a fight as plain lines"
        );
        let (sender, inputs) = mpsc::channel();
        Ok(Self {
            terminal: None,
            sender,
            inputs,
        })
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Input::Saved)))
    }

    pub fn take_over(&mut self) -> anyhow::Result<()> {
        let on_signal = self.sender.clone();
        signals::on_stop(move || drop(on_signal.send(Input::Stop)))?;
        let (report, on_panic) = (panic::take_hook(), self.sender.clone());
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
            while let Ok(event) = event::read() {
                let input = match &event {
                    Event::Key(key) if key_name(key).is_some_and(|name| name == "Ctrl-Z") => {
                        Input::Suspend
                    }
                    _ => Input::Event(event),
                };
                if sender.send(input).is_err() {
                    return;
                }
            }
            let _ = sender.send(Input::Stop);
        });
        Ok(())
    }

    fn enter(&mut self) -> io::Result<()> {
        // A new terminal remembers no last frame, so it draws everything.
        self.terminal = Some(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // Some consoles have neither, and the program works without them.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        let _ = execute!(io::stdout(), EnableMouseCapture);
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

    /// The next input. Without `wait`, only one that has already come.
    pub fn next(&self, wait: bool) -> Option<Input> {
        if wait {
            self.inputs.recv().ok()
        } else {
            self.inputs.try_recv().ok()
        }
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
