//! The matrix in use, with the cell that the last exchange came to.

use ratatui::{
    Frame,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Padding,
};

use super::Look;
use crate::{
    dice::Level,
    report::{self, Reading},
    rules::{DefenceKind, Matrix, Outcome, Party},
    tui::{
        text::{clip, draw_lines},
        theme::Border,
    },
    words::{Word, capitalised},
};

/// One defence's part of the matrix: its name, the defender's levels, and a row for each of the attacker's.
const SECTION_WIDTH: u16 = 25;
const SECTION_HEIGHT: u16 = 6;
/// With one row of sections, and the border.
pub const LEAST_HEIGHT: u16 = SECTION_HEIGHT + 2;

/// As many defences as fit. The one that was last made is always among them.
pub fn draw(frame: &mut Frame, area: Rect, look: Look, latest: Option<Reading>) {
    let (matrices, theme) = (&look.now.tables.matrices, look.theme);
    let matrix = latest.map_or(Matrix::Melee, |read| read.matrix);
    let title = format!("{} matrix", capitalised(matrix.word()));
    let caption = match latest {
        Some(read) => {
            let outcome = matrices.outcome(matrix, read.defence, read.attacker, read.defender);
            format!("{outcome}: {}", report::meaning(outcome))
        }
        None => "attacker by row, defender by column".to_owned(),
    };
    let caption = clip(&caption, area.width.saturating_sub(4).into());
    let block = theme
        .pane(&title, Border::Plain)
        .title_bottom(theme.caption(&caption, theme.faint()))
        .padding(Padding::horizontal(1));
    let places = places(block.inner(area));
    frame.render_widget(block, area);

    let mut kinds: Vec<DefenceKind> = DefenceKind::ALL
        .iter()
        .copied()
        .filter(|&kind| matrices.has(matrix, kind))
        .collect();
    let made = latest.and_then(|read| kinds.iter().position(|&kind| kind == read.defence));
    if let Some(at) = made.filter(|&at| at >= places.len()) {
        kinds.swap(at, places.len().saturating_sub(1));
    }
    for (kind, place) in kinds.into_iter().zip(places) {
        let read = latest.filter(|read| read.defence == kind);
        draw_lines(frame, place, section(look, matrix, kind, read));
    }
}

/// Row by row, with any spare height between the rows.
fn places(area: Rect) -> Vec<Rect> {
    let across = (area.width / SECTION_WIDTH).max(1);
    let down = area.height / SECTION_HEIGHT;
    let width = area.width / across;
    let step = SECTION_HEIGHT + u16::from(area.height + 1 >= down * (SECTION_HEIGHT + 1));
    let place = |row, column| {
        Rect::new(
            area.x + column * width,
            area.y + row * step,
            width,
            SECTION_HEIGHT,
        )
    };
    (0..down)
        .flat_map(|row| (0..across).map(move |column| place(row, column)))
        .collect()
}

fn section(
    look: Look,
    matrix: Matrix,
    kind: DefenceKind,
    read: Option<Reading>,
) -> Vec<Line<'static>> {
    let theme = look.theme;
    let columns: Vec<Option<Level>> = match kind {
        DefenceKind::Ignore => vec![None],
        _ => Level::ALL.iter().copied().map(Some).collect(),
    };
    let cell = |attacker: Level, defender: Option<Level>| {
        let outcome = look
            .now
            .tables
            .matrices
            .outcome(matrix, kind, attacker, defender);
        let is_read =
            read.is_some_and(|read| (read.attacker, read.defender) == (attacker, defender));
        let style = match outcome {
            _ if is_read => theme.selected(),
            _ if outcome.favours(Party::Attacker) || outcome.favours(Party::Defender) => {
                Style::new()
            }
            _ => theme.faint(),
        };
        // The word would run into its neighbours.
        let code = if outcome == Outcome::Block {
            "blk".to_owned()
        } else {
            outcome.to_string()
        };
        Span::styled(format!("{code:^5}"), style)
    };
    let row = |&attacker: &Level| {
        let level = Span::styled(format!("{attacker} "), theme.faint());
        let cells = columns.iter().map(|&defender| cell(attacker, defender));
        [level].into_iter().chain(cells).collect()
    };
    let name = Line::styled(capitalised(kind.word()), theme.strong());
    let levels: String = columns
        .iter()
        .flatten()
        .map(|level| format!("{:^5}", level.to_string()))
        .collect();
    let levels = Line::styled(format!("   {levels}"), theme.faint());
    [name, levels]
        .into_iter()
        .chain(Level::ALL.iter().map(row))
        .collect()
}
