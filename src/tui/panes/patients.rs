//! The aftermath: who needs care, and the tally of the fight.

use ratatui::{Frame, layout::Rect, style::Style, text::Line, widgets::Padding};

use super::Look;
use crate::{
    report::{Bed, BedLine},
    tui::{
        Theme,
        text::{clip, draw_lines},
        theme::Border,
    },
};

pub fn draw(frame: &mut Frame, area: Rect, look: Look, beds: &[Bed]) {
    let theme = look.theme;
    let mut block = theme
        .pane("Patients", Border::Plain)
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    if beds.len() > inner.height.into() {
        block = block.title_bottom(
            theme
                .caption("v shows them all", theme.accent())
                .right_aligned(),
        );
    }
    let line = |bed: &Bed| Line::styled(clip(&bed.text, inner.width.into()), style(look, bed));
    let nobody = beds
        .is_empty()
        .then(|| Line::styled("Nobody needs care.", theme.faint()));
    frame.render_widget(block, area);
    draw_lines(frame, inner, beds.iter().map(line).chain(nobody));
}

fn style(look: Look, bed: &Bed) -> Style {
    match bed.kind {
        BedLine::Heading => look.side(bed.patient).bold(),
        BedLine::Wound => Style::new(),
        BedLine::Danger => look.theme.caution(),
    }
}

/// `table` is the summary's, whose first line is its heading.
pub fn draw_tally(frame: &mut Frame, area: Rect, theme: Theme, table: &[String]) {
    let block = theme
        .pane("The fight", Border::Plain)
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    frame.render_widget(block, area);
    let line = |(at, text): (usize, &String)| {
        Line::styled(
            text.clone(),
            if at == 0 { theme.faint() } else { Style::new() },
        )
    };
    draw_lines(frame, inner, table.iter().enumerate().map(line));
}
