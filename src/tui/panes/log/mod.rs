//! The end of the log. Only the turns in view are put into words, so a long fight costs no more.

mod columns;

pub use columns::{Columns, Dice};
use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use super::Look;
use crate::{
    game::{Game, Moment},
    report,
    tui::{text::draw_lines, theme::Border},
};

/// Which part of the log is in view.
pub struct Tail<'a> {
    pub game: &'a Game,
    /// What comes after it is marked as news.
    pub last_stop: Moment,
    /// Lines back from the end.
    pub scrolled: usize,
}

/// Gives how far it is really scrolled back, which is no further than its start.
pub fn draw(frame: &mut Frame, area: Rect, look: Look, tail: &Tail, border: Border) -> usize {
    let (game, theme) = (tail.game, look.theme);
    let mut block = theme.pane("Log", border);
    let inner = block.inner(area);
    let height = usize::from(inner.height);
    let columns = Columns::new(look, usize::from(inner.width).saturating_sub(1));

    let wanted = height.saturating_add(tail.scrolled);
    let mut lines: Vec<(Line, bool)> = Vec::new();
    let mut dice = Dice::Always;
    for passage in (0..game.turn_count())
        .rev()
        .flat_map(|turn| report::narrate(game, turn).into_iter().rev())
    {
        let is_news = passage.end() > tail.last_stop;
        let rows = report::rows(game, &passage);
        lines.extend(
            columns
                .lines(game, &passage, &rows, dice)
                .into_iter()
                .rev()
                .map(|line| (line, is_news)),
        );
        if rows.iter().any(|row| !row.tests.is_empty()) {
            dice = Dice::GivenRoom;
        }
        if lines.len() > wanted {
            break;
        }
    }
    if lines.get(wanted).is_some_and(|&(_, is_news)| is_news) {
        block = block.title(theme.caption("↑ more", theme.accent()).right_aligned());
    }
    lines.truncate(wanted);
    let scrolled = lines.len().saturating_sub(height);
    if scrolled > 0 {
        block = block.title_bottom(theme.caption("more ↓", theme.accent()).right_aligned());
    }
    frame.render_widget(block, area);
    let with_margin = |(mut line, is_news): (Line<'static>, bool)| {
        line.spans.insert(
            0,
            Span::styled(if is_news { "▎" } else { " " }, theme.accent()),
        );
        line
    };
    draw_lines(frame, inner, lines.into_iter().rev().map(with_margin));
    scrolled
}
