//! The players' view, for a second terminal. It only reads, and tells of NPCs in words alone.

mod drawing;

pub(super) use drawing::draw;

use std::time::Duration;

use anyhow::bail;

use super::{input::Input, terminal::Console, theme::Theme};
use crate::{
    report::PlayerView,
    store::{DataFolder, Document, Origin},
    tracker,
    words::Keystroke,
};

/// How often the save is looked at. It is read only when it has changed.
const GLANCE: Duration = Duration::from_millis(200);

pub fn watch(origin: &Origin, data: &DataFolder) -> anyhow::Result<()> {
    let read = || match origin.read(data)? {
        Document::Saved(record) => Ok(tracker::resume(origin, *record, data)?.0),
        Document::Prepared(name, _) => {
            bail!("\"{name}\" has not begun; open it first, then watch its save")
        }
    };
    let mut seen = origin.stamp();
    let mut game = read()?;
    let mut console = Console::connect(data.settings.mouse)?;
    let theme = Theme::of(&data.settings);
    console.take_over()?;
    let mut stale = true;
    while !stale
        || console
            .draw(|frame| draw(frame, &PlayerView::of(&game), theme))
            .is_ok()
    {
        stale = match console.next_within(GLANCE) {
            Some(Input::Stop) => break,
            Some(Input::Key(Keystroke::Char('q') | Keystroke::Esc | Keystroke::Ctrl('c'))) => {
                break;
            }
            Some(Input::Suspend) => console.suspend().map(|()| true)?,
            input => input.is_some(),
        };
        // A save that cannot be read just now leaves the last picture up.
        let stamp = origin.stamp();
        if stamp != seen {
            seen = stamp;
            game = read().unwrap_or(game);
            stale = true;
        }
    }
    Ok(())
}
