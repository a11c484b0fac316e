//! Armour by location.

use ratatui::{Frame, layout::Rect, text::Line, widgets::Paragraph};

use crate::{encounter::Id, report, sequence::Scene, tui::theme::Theme};

pub const WIDTH: u16 = 30;

pub fn draw(frame: &mut Frame, area: Rect, now: Scene, who: Id, theme: Theme) {
    if area.is_empty() {
        return;
    }
    let row = |(part, values): (String, [u16; 6])| {
        let values = values.map(|value| {
            if value == 0 {
                "  ·".into()
            } else {
                format!("{value:3}")
            }
        });
        Line::raw(format!("{part:10}{}", values.concat()))
    };
    let heading = Line::styled(format!("{:10}  B  E  P  F  S  T", ""), theme.faint());
    let lines: Vec<Line> = [heading]
        .into_iter()
        .chain(report::armour_by_location(now, who).into_iter().map(row))
        .collect();
    frame.render_widget(
        Paragraph::new(lines).block(theme.pane("Armour", false)),
        area,
    );
}
