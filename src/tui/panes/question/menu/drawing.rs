//! A menu as it is drawn: actions in a grid, and anything with arithmetic or notes as a list.

use ratatui::{
    Frame,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::Choosing;
use crate::{
    game::Game,
    report,
    report::Base,
    sequence::{Answer, Menu},
    tui::{
        keys::Hint,
        panes::question::form::Keys,
        text::{fit, flow, window},
        theme::Theme,
    },
};

const CELL: u16 = 15;

const WIDE: u16 = 110;

/// In a sum, on a terminal that is not wide.
const MOST_TERMS: usize = 5;

impl Choosing {
    /// The actions run together, to go over the particulars of the one that is `chosen`.
    pub fn strip(
        &mut self,
        game: &Game,
        menu: &Menu,
        chosen: Option<Answer>,
        width: usize,
        theme: Theme,
    ) -> Vec<Line<'static>> {
        self.spots.clear();
        let lines = self.lines_of(game, menu);
        let entry = |line: &report::Line| {
            let key = line.key.unwrap_or(' ');
            if chosen == Some(Answer::Chose(line.offer.choice)) {
                vec![Span::styled(
                    format!(" {key} {} ", line.label),
                    theme.accent().patch(theme.selected()),
                )]
            } else {
                vec![
                    Span::styled(format!(" {key} "), theme.accent()),
                    Span::raw(format!("{} ", line.label)),
                ]
            }
        };
        let open = lines
            .iter()
            .filter(|line| self.rows.contains(&line.offer.choice));
        flow(open.map(entry).collect(), &Span::raw(""), width)
    }

    /// Gives a caption for the marked row.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        game: &Game,
        menu: &Menu,
        extras: &[Hint],
        theme: Theme,
    ) -> String {
        if !self.is_grid() {
            return self.draw_list(frame, area, game, menu, Keys::Shown, theme);
        }
        let lines = self.lines_of(game, menu);
        let line = |row: usize| {
            lines
                .iter()
                .find(|line| line.offer.choice == self.rows[row])
        };
        let across = usize::from(area.width / CELL).max(1);
        let own = (0..self.rows.len()).filter_map(|row| {
            line(row).map(|line| {
                (
                    Some(row),
                    line.key.unwrap_or(' ').to_string(),
                    line.label.clone(),
                )
            })
        });
        let others = extras
            .iter()
            .map(|extra| (None, extra.keys.first(), extra.hint.clone()));
        let mut spots = Vec::new();
        for (at, (row, key, label)) in own.chain(others).enumerate() {
            let spot = Rect::new(
                area.x + (at % across) as u16 * CELL,
                area.y + (at / across) as u16,
                CELL,
                1,
            )
            .intersection(area);
            frame.render_widget(self.entry(row, &key, label, theme), spot);
            spots.extend(row.map(|row| (spot, row)));
        }
        self.spots = spots;
        self.caption(&lines, area.height.into())
    }

    /// Gives a caption for the marked row.
    pub fn draw_list(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        game: &Game,
        menu: &Menu,
        keys: Keys,
        theme: Theme,
    ) -> String {
        let lines = self.lines_of(game, menu);
        let line = |row: usize| {
            lines
                .iter()
                .find(|line| line.offer.choice == self.rows[row])
        };
        let shown = window(
            self.rows.len(),
            self.cursor.unwrap_or(0),
            area.height.into(),
        );
        let labels = shown
            .clone()
            .filter_map(line)
            .map(|line| label(line, area.width).width())
            .max()
            .unwrap_or(0);
        let labels = labels.min(usize::from(area.width) * 2 / 3);
        let mut spots = Vec::new();
        for (row, spot) in shown.zip(area.rows()) {
            let Some(line) = line(row) else { continue };
            let key = line
                .key
                .or(char::from_digit(row as u32 + 1, 10))
                .filter(|_| keys == Keys::Shown)
                .unwrap_or(' ');
            frame.render_widget(
                self.entry(
                    Some(row),
                    &key.to_string(),
                    describe(line, labels, area.width),
                    theme,
                ),
                spot,
            );
            spots.push((spot, row));
        }
        let caption = self
            .cursor
            .and_then(line)
            .filter(|_| area.width < WIDE)
            .and_then(|marked| long_sum(marked, area.width));
        let caption = caption.unwrap_or_else(|| self.caption(&lines, area.height.into()));
        self.spots = spots;
        caption
    }

    fn entry(&self, row: Option<usize>, key: &str, text: String, theme: Theme) -> Line<'static> {
        let is_marked = row.is_some() && row == self.cursor;
        let key = Span::styled(
            format!("{} {key} ", if is_marked { '▸' } else { ' ' }),
            theme.accent(),
        );
        Line::from(vec![
            key,
            Span::styled(
                text,
                if is_marked {
                    theme.strong()
                } else {
                    Style::new()
                },
            ),
        ])
    }

    fn caption(&self, lines: &[report::Line], height: usize) -> String {
        let Some((cursor, marked)) = self.cursor.and_then(|cursor| {
            Some((
                cursor,
                lines
                    .iter()
                    .find(|line| line.offer.choice == self.rows[cursor])?,
            ))
        }) else {
            // With nothing marked, the first choice is the most pressing.
            return lines.first().map(noted).unwrap_or_default();
        };
        let others = lines
            .iter()
            .filter(|line| line.key.is_some() && line.key == marked.key)
            .count()
            > 1;
        match &*marked.variant {
            "" if !self.is_grid() && self.rows.len() > height => {
                format!("{} of {}", cursor + 1, self.rows.len())
            }
            "" if self.is_grid() => noted(marked),
            "" => String::new(),
            variant => format!(
                "{}: {variant}{}",
                marked.label,
                if others { " · ←→ to change" } else { "" }
            ),
        }
    }
}

/// A caption for a sum whose row has no room for the names of its terms.
fn long_sum(line: &report::Line, width: u16) -> Option<String> {
    let target = line
        .offer
        .target
        .as_ref()
        .filter(|target| target.terms().count() > MOST_TERMS)?;
    let variant = if line.variant.is_empty() {
        String::new()
    } else {
        format!("{}: ", line.variant)
    };
    let room = usize::from(width).saturating_sub(variant.width() + 2);
    Some(variant + &report::abridge(&report::arithmetic(target, Base::Bare), room))
}

/// A grid has no room for notes, so one goes in the caption.
fn noted(line: &report::Line) -> String {
    if line.note.is_empty() {
        String::new()
    } else {
        format!("{}: {}", line.label, line.note)
    }
}

/// A wide terminal has room for the variant too.
fn label(line: &report::Line, width: u16) -> String {
    if width < WIDE || line.variant.is_empty() {
        line.label.clone()
    } else {
        format!("{}: {}", line.label, line.variant)
    }
}

fn describe(line: &report::Line, labels: usize, width: u16) -> String {
    let risk = line
        .offer
        .risk
        .map(|risk| {
            let strikes = if risk.strikes == Default::default() {
                String::new()
            } else {
                format!(" strikes {}", risk.strikes)
            };
            format!("{strikes}  struck {:>3}", risk.struck)
        })
        .unwrap_or_default();
    let room = usize::from(width)
        .min(130)
        .saturating_sub(labels + risk.len() + 5);
    let middle = match (&line.offer.target, &*line.note) {
        (Some(target), "") => report::abridge(&report::arithmetic(target, Base::Bare), room),
        (Some(target), note) => {
            match format!("{note}; {}", report::arithmetic(target, Base::Named)) {
                whole if whole.width() <= room => whole,
                _ => format!("EML {}; {note}", target.eml()),
            }
        }
        (None, note) => note.to_owned(),
    };
    format!(
        "{} {}{risk}",
        fit(&label(line, width), labels),
        fit(&middle, room)
    )
}
