//! The score of a joust.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Paragraph,
};

use super::{Look, big_digits};
use crate::{
    report::JoustScore,
    tui::{text::clip, theme::Border},
    words::count,
};

pub fn draw(frame: &mut Frame, area: Rect, look: Look, score: &JoustScore) {
    let block = look.theme.pane(
        &format!("The lists · {}", count(score.tilts, "tilt")),
        Border::Plain,
    );
    let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(block.inner(area));
    frame.render_widget(block, area);
    for ((half, who), points) in halves.into_iter().zip(score.riders).zip(score.points) {
        let name = Line::styled(
            clip(look.now[who].name(), half.width.into()),
            look.side(who).bold(),
        );
        let digits = big_digits::lines(points.into(), half.height.saturating_sub(2));
        let standing = match look.now[who].mount {
            _ if score.winner == Some(who) => Line::styled("wins", look.theme.strong()),
            Some(steed) => Line::styled(
                clip(&format!("on {}", look.now[steed].name()), half.width.into()),
                look.theme.faint(),
            ),
            None => Line::styled("unhorsed", look.theme.caution()),
        };
        let digits = digits
            .into_iter()
            .map(|line| Line::styled(line, look.side(who)));
        let lines: Vec<Line> = [name].into_iter().chain(digits).chain([standing]).collect();
        let place = half.centered_vertically(Constraint::Length(lines.len() as u16));
        frame.render_widget(Paragraph::new(lines).centered(), place);
    }
}
