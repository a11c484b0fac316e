//! Fitting text to cells.

use std::{iter, ops::Range};

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Position, Rect},
    text::{Line, Span},
};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// At most `width` cells, ending in an ellipsis if anything is lost.
pub fn clip(text: &str, width: usize) -> String {
    if cells(text) <= width {
        text.to_owned()
    } else {
        text.unicode_truncate(width.saturating_sub(1)).0.to_owned()
            + if width > 0 { "…" } else { "" }
    }
}

/// Exactly `width` cells.
pub fn fit(text: &str, width: usize) -> String {
    let mut fitted = String::with_capacity(width);
    if cells(text) <= width {
        fitted += text;
    } else {
        fitted += &clip(text, width);
    }
    fitted.extend(iter::repeat_n(' ', width.saturating_sub(cells(&fitted))));
    fitted
}

/// Like [`fit`], but a name keeps its number: "Gargu-Hy… 12".
pub fn fit_name(name: &str, width: usize) -> String {
    match name.rsplit_once(' ') {
        Some((stem, number))
            if cells(name) > width
                && number.len() + 3 < width
                && number.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            fit(
                &format!("{} {number}", clip(stem, width - number.len() - 1)),
                width,
            )
        }
        _ => fit(name, width),
    }
}

/// Lines after the first are set in by `indent`.
pub fn wrap(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(width.max(indent.len() + 2)).subsequent_indent(indent);
    textwrap::wrap(text, options)
        .into_iter()
        .map(Into::into)
        .collect()
}

/// The rows of a list that fit, with the cursor near their middle.
pub fn window(length: usize, cursor: usize, height: usize) -> Range<usize> {
    let start = cursor
        .saturating_sub(height / 2)
        .min(length.saturating_sub(height));
    start..(start + height).min(length)
}

/// The row of a list that a click fell on. `rows` are those in view, and `area` is where they are.
pub fn row_at(at: Position, area: Rect, mut rows: Range<usize>) -> Option<usize> {
    if area.contains(at) {
        rows.nth((at.y - area.y).into())
    } else {
        None
    }
}

/// A cursor moved within a list, and stopped at its ends.
pub fn step(cursor: usize, by: isize, length: usize) -> usize {
    cursor
        .saturating_add_signed(by)
        .min(length.saturating_sub(1))
}

/// The item `by` places from `current`, going round the ends.
pub fn cycle<T: Copy + PartialEq>(items: &[T], current: T, by: isize) -> T {
    let at = items.iter().position(|&item| item == current).unwrap_or(0);
    items
        .get((at as isize + by).rem_euclid(items.len().max(1) as isize) as usize)
        .copied()
        .unwrap_or(current)
}

/// Pieces with a separator between, on as few lines as will hold them. None is broken.
pub fn flow(
    pieces: Vec<Vec<Span<'static>>>,
    separator: &Span<'static>,
    width: usize,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    let gap = separator.width();
    let mut used = 0;
    for piece in pieces {
        let needed = cells_of(&piece);
        match lines.last_mut() {
            Some(line) if used + gap + needed <= width => {
                line.push_span(separator.clone());
                line.extend(piece);
                used += gap + needed;
            }
            _ => {
                lines.push(Line::from(piece));
                used = needed;
            }
        }
    }
    lines
}

/// A label at the left and a value at the right, in exactly `width` cells.
pub fn spread(label: &str, value: Span<'static>, width: usize) -> Line<'static> {
    let label = fit(label, width.saturating_sub(value.width() + 1));
    Line::from(vec![Span::raw(label + " "), value])
}

/// One to a row, and cut off where the area ends.
pub fn draw_lines<'a>(frame: &mut Frame, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    let area = area.intersection(frame.area());
    for (line, row) in lines.into_iter().zip(area.rows()) {
        draw_line(frame.buffer_mut(), row, &line);
    }
}

fn draw_line(buffer: &mut Buffer, row: Rect, line: &Line) {
    let mut x = row.x;
    for span in line {
        let style = line.style.patch(span.style);
        let room = usize::from(row.right() - x);
        if room == 0 {
            return;
        }
        if !span.content.chars().all(is_one_cell) {
            (x, _) = buffer.set_stringn(x, row.y, &span.content, room, style);
            continue;
        }
        let start = buffer.index_of(x, row.y);
        for (cell, letter) in buffer.content[start..start + room]
            .iter_mut()
            .zip(span.content.chars())
        {
            cell.set_char(letter).set_style(style);
            x += 1;
        }
    }
}

/// Nearly all that is drawn is so, and finding its graphemes would take a sixth of a frame.
fn is_one_cell(letter: char) -> bool {
    matches!(letter, ' '..='~' | '·' | '→' | '─'..='▟')
}

/// How many it takes on screen.
pub fn cells(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.width()
    }
}

/// How many they take on screen, side by side.
pub fn cells_of(spans: &[Span]) -> usize {
    spans.iter().map(|span| cells(&span.content)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_scripts_are_fitted_by_cells() {
        assert_eq!(fit("竜王の子", 6), "竜王… ");
    }

    #[test]
    fn what_is_drawn_a_letter_to_a_cell_is_one_cell_wide() {
        for letter in (char::MIN..=char::MAX).filter(|&letter| is_one_cell(letter)) {
            assert_eq!(letter.to_string().width(), 1, "{letter:?}");
        }
    }

    #[test]
    fn a_clipped_name_keeps_its_number() {
        assert_eq!(fit_name("Gargu-Hyeka 12", 10), "Gargu-… 12");
    }
}
