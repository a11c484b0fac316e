//! The end of the log. Only the turns in view are put into words, so a long fight costs no more.

use ratatui::{Frame, layout::Rect, text::Line, widgets::Paragraph};

use crate::{
    game::Game,
    report::{self, Passage, Tone, Voice},
    tui::{text::wrap, theme::Theme},
};

/// Gives how far it is really scrolled back, which is no further than its start.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    game: &Game,
    scrolled: usize,
    focused: bool,
    theme: Theme,
) -> usize {
    let block = theme.pane("Log", focused);
    let (lines, scrolled) = tail(game, Voice::Gm, block.inner(area), scrolled, theme);
    let more = theme.caption(if scrolled > 0 { "more ↓" } else { "" }, theme.accent());
    frame.render_widget(
        Paragraph::new(lines).block(block.title_bottom(more.right_aligned())),
        area,
    );
    scrolled
}

pub fn tail(
    game: &Game,
    voice: Voice,
    area: Rect,
    scrolled: usize,
    theme: Theme,
) -> (Vec<Line<'static>>, usize) {
    let height = usize::from(area.height);
    let passages = (0..game.turn_count())
        .rev()
        .flat_map(|turn| report::narrate(game, turn, voice).into_iter().rev());
    let lines =
        passages.flat_map(|passage| lines(&passage, area.width.into(), theme).into_iter().rev());
    let mut lines: Vec<Line> = lines.take(height.saturating_add(scrolled)).collect();
    let scrolled = lines.len().saturating_sub(height);
    lines.reverse();
    lines.truncate(height);
    (lines, scrolled)
}

pub fn lines(passage: &Passage, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let style = theme.tone(passage.tone);
    if passage.tone == Tone::Heading {
        return vec![Line::styled(format!("── {} ──", passage.text), style)];
    }
    if passage.tone == Tone::Phase {
        return vec![Line::styled(format!("· {} ·", passage.text), style)];
    }
    wrap(&passage.text, width, " ")
        .into_iter()
        .map(|line| Line::styled(line, style))
        .collect()
}
