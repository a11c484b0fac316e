//! Labels on the pane's border, for those who are out of view.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::Viewport;
use crate::{encounter::Id, map::Hex, tui::panes::Look};

/// More would only make a fringe of the border.
const MOST: usize = 12;

/// Each goes on the side that they are beyond, as nearly in line with them as there is room.
pub fn draw(
    buffer: &mut Buffer,
    pane: Rect,
    viewport: &Viewport,
    look: Look,
    people: &[(Id, Hex)],
) {
    let unseen = people
        .iter()
        .map(|&(who, hex)| (who, viewport.scale.middle(hex)))
        .filter(|&(_, cell)| viewport.position_of(cell).is_none());
    for (who, cell) in unseen.take(MOST) {
        let (arrow, side, in_line) = side_towards(pane, viewport, cell);
        let letters: Vec<char> = [arrow]
            .into_iter()
            .chain(look.labels.get(who).chars())
            .collect();
        let cells: Vec<Position> = side.intersection(buffer.area).positions().collect();
        // Column numbers, the caption and earlier pointers are left whole.
        let is_bare = |&at: &Position| matches!(buffer[at].symbol(), "─" | "━" | "│" | "┃");
        let room = (0..)
            .zip(cells.windows(letters.len()))
            .filter(|(_, run)| run.iter().all(is_bare))
            .min_by_key(|&(start, _)| in_line.abs_diff(start + 1));
        let Some((_, run)) = room else { continue };
        // Reversed, so that "G3" does not run into the number of a column.
        for (&at, letter) in run.iter().zip(letters) {
            buffer[at]
                .set_char(letter)
                .set_style(look.side(who).not_dim().reversed());
        }
    }
}

/// The arrow and the side of the border for a cell of the drawing, and how far along that side the cell lies.
fn side_towards(pane: Rect, viewport: &Viewport, (x, y): (i32, i32)) -> (char, Rect, i32) {
    let (left, top) = viewport.cell_at(pane.as_position());
    let (across, down) = (x - left, y - top);
    let row = |y| Rect {
        y,
        height: 1,
        ..pane
    };
    let column = |x| Rect {
        x,
        width: 1,
        ..pane
    };
    if down < 1 {
        ('↑', row(pane.y), across)
    } else if down >= i32::from(pane.height) - 1 {
        ('↓', row(pane.bottom().saturating_sub(1)), across)
    } else if across < i32::from(pane.width) / 2 {
        ('←', column(pane.x), down)
    } else {
        ('→', column(pane.right().saturating_sub(1)), down)
    }
}
