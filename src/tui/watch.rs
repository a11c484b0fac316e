//! The players' view, for a second terminal. It only reads, and tells of NPCs in words alone.

use std::time::Duration;

use anyhow::bail;
use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    text::{Line, Span},
    widgets::Paragraph,
};

use super::{
    app::is_too_small,
    input::Input,
    panes,
    terminal::Console,
    text::{clip, fit, fit_name, window},
    theme::Theme,
};
use crate::{
    encounter::Combatant,
    game::Game,
    report::{self, Voice},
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
    while !stale || console.draw(|frame| draw(frame, &game, theme)).is_ok() {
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

pub(super) fn draw(frame: &mut Frame, game: &Game, theme: Theme) {
    if is_too_small(frame) {
        return;
    }
    let now = game.now();
    let everyone: Vec<&Combatant> = now.fight.in_order().collect();
    let most = frame.area().height * 3 / 5;
    let rows = [
        Constraint::Length(1),
        Constraint::Length((everyone.len() as u16 + 2).min(most)),
        Constraint::Fill(1),
    ];
    let [header, list, log] = Layout::vertical(rows).areas(frame.area());
    let title = format!(
        " {} · Round {} · {}",
        clip(&game.name, 40),
        now.round,
        report::clock(now.fight)
    );
    frame.render_widget(Line::styled(title, theme.accent()), header);
    frame.render_widget(
        Line::styled("watching · q quit ", theme.faint()).right_aligned(),
        header,
    );

    let line = |combatant: &&Combatant| {
        let mark = if now.acting == Some(combatant.id) {
            "▶ "
        } else {
            "  "
        };
        let mut condition = report::condition_in_words(combatant);
        if combatant.control.player && combatant.is_present() {
            condition += &format!(
                " · fatigue {}, injury {}, blood {}",
                combatant.fatigue,
                combatant.injury(),
                combatant.bloodloss
            );
        }
        let name = Span::styled(fit_name(combatant.name(), 16), theme.side(combatant.side));
        let side = Span::styled(
            format!(" {}", fit(now.side_name(combatant.side), 9)),
            theme.faint(),
        );
        Line::from(vec![
            Span::styled(mark, theme.accent()),
            name,
            side,
            Span::raw(condition),
        ])
    };
    let up = everyone
        .iter()
        .position(|combatant| now.acting == Some(combatant.id))
        .unwrap_or(0);
    let shown = window(everyone.len(), up, list.height.saturating_sub(2).into());
    frame.render_widget(
        Paragraph::new(everyone[shown].iter().map(line).collect::<Vec<_>>())
            .block(theme.pane("Order of turns", false)),
        list,
    );

    let block = theme.pane("What happens", false);
    let (lines, _) = panes::log::tail(game, Voice::Players, block.inner(log), 0, theme);
    frame.render_widget(Paragraph::new(lines).block(block), log);
    theme.finish(frame.buffer_mut());
}
