//! Where the latest numbers came from: each die, modifier and table cell.

use ratatui::{Frame, layout::Rect, text::Line, widgets::Padding};

use super::{Look, log::Columns};
use crate::{
    game::Game,
    report::{self, Detail, Passage},
    tui::{
        text::{draw_lines, wrap},
        theme::Border,
    },
};

/// No further back is looked for dice, so that a long wait costs nothing.
const MOST_TURNS: usize = 60;

/// The latest turn first.
pub fn draw_latest(frame: &mut Frame, area: Rect, look: Look, game: &Game) {
    let turns = (0..game.turn_count()).rev().take(MOST_TURNS);
    draw(
        frame,
        area,
        look,
        turns.flat_map(|turn| report::workings(game, turn)),
    );
}

pub fn draw(
    frame: &mut Frame,
    area: Rect,
    look: Look,
    opened: impl Iterator<Item = (Passage, Vec<Detail>)>,
) {
    let block = look
        .theme
        .pane("Workings", Border::Plain)
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    let width = usize::from(inner.width);
    let columns = Columns::new(look, width);
    let lines_of = |(passage, details): (Passage, Vec<Detail>)| {
        let mut lines = columns.sentence(&passage, Default::default());
        for detail in details {
            let mark = if detail.die.is_some() { '◆' } else { ' ' };
            let wrapped = wrap(&format!("{mark} {}", detail.text), width, "    ");
            lines.extend(
                wrapped
                    .into_iter()
                    .map(|line| Line::styled(line, look.theme.faint())),
            );
        }
        lines
    };
    frame.render_widget(block, area);
    draw_lines(
        frame,
        inner,
        opened.flat_map(lines_of).take(inner.height.into()),
    );
}
