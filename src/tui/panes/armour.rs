//! Armour by location.

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    encounter::Id,
    report,
    sequence::Scene,
    tui::{
        text::draw_lines,
        theme::{Border, Theme},
    },
};

pub const WIDTH: u16 = 28;

/// With a border.
pub const PANE_WIDTH: u16 = WIDTH + 2;

pub fn draw(frame: &mut Frame, area: Rect, now: Scene, who: Id, theme: Theme) {
    let block = theme.frame(Border::Plain);
    draw_lines(frame, block.inner(area), lines(now, who, theme));
    frame.render_widget(block, area);
}

pub fn lines(now: Scene, who: Id, theme: Theme) -> Vec<Line<'static>> {
    let faint = theme.faint();
    let figure = |value: u16| match value {
        0 => Span::styled("  ·", faint),
        _ => Span::raw(format!("{value:3}")),
    };
    let row = |(part, values): (String, [u16; 6])| {
        [Span::styled(format!("{part:10}"), faint)]
            .into_iter()
            .chain(values.map(figure))
            .collect()
    };
    let heading = Line::styled("Armour      B  E  P  F  S  T", theme.strong());
    [heading]
        .into_iter()
        .chain(report::armour_by_location(now, who).into_iter().map(row))
        .collect()
}
