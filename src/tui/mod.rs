//! The screen. It shows what `report` says and passes on what is typed, and holds no rule.

mod app;
mod input;
mod keymap;
mod keys;
mod panes;
mod query;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod watch;

pub use watch::watch;

use self::terminal::Console;
pub use self::{app::App, input::Input, theme::Theme};
use crate::{
    dice::Seed,
    store::{DataFolder, Origin},
    words::Keystroke,
};

/// Runs the home screen, or goes straight to a fight.
pub fn run(data: DataFolder, origin: Option<Origin>, seed: Option<Seed>) -> anyhow::Result<()> {
    let mut console = Console::connect(data.settings.mouse)?;
    let theme = Theme::of(&data.settings);
    let mut app = App::new(data, seed, theme, console.waker());
    if let Some(origin) = origin {
        app.open(&origin)?;
    }
    let ran = console
        .take_over()
        .and_then(|()| converse(&mut app, &mut console));
    // Save first: the terminal may be gone, and nothing after this can be counted on.
    let saved = app.close();
    drop(console);
    saved.and(ran)
}

/// Sleeps until something happens, so an idle fight costs nothing.
fn converse(app: &mut App, console: &mut Console) -> anyhow::Result<()> {
    loop {
        if console.draw(|frame| app.draw(frame)).is_err() {
            return Ok(());
        }
        // Whatever has been typed ahead is taken in before the next frame.
        for input in console.next_batch() {
            match input {
                Input::Stop => return Ok(()),
                Input::Suspend => console.suspend()?,
                input => {
                    app.handle(&input);
                    debug_assert!(!is_drill(&input), "a drill");
                }
            }
            if app.is_finished() {
                return Ok(());
            }
        }
    }
}

/// A debug build panics at F12 if asked to, so that a test can see what a panic leaves behind.
fn is_drill(input: &Input) -> bool {
    *input == Input::Key(Keystroke::Function(12))
        && std::env::var_os("HARN_TRACKER_DRILL").is_some()
}
