//! A menu: actions in a grid, and anything with arithmetic or notes as a list.

use ratatui::{
    Frame,
    layout::{Position, Rect},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::Response;
use crate::{
    command::Mistake,
    game::Game,
    report,
    report::Base,
    sequence::{Answer, Choice, Menu},
    tui::{
        keys::{self, Hint, MOVES},
        text::{abridge, cycle, fit, step, window},
        theme::Theme,
    },
    words::Keystroke,
};

const CELL: u16 = 15;
const WIDE: u16 = 110;
/// In a sum, on a terminal that is not wide.
const MOST_TERMS: usize = 5;

pub struct Choosing {
    /// One choice for each row: the variant that is showing.
    rows: Vec<Choice>,
    /// Nothing while a menu without a default has not been touched.
    cursor: Option<usize>,
    spots: Vec<(Rect, usize)>,
}

impl Choosing {
    pub fn new(game: &Game, menu: &Menu) -> Self {
        let lines = lines(game, menu);
        let is_shown = |line: &&report::Line| {
            line.key.is_none()
                || report::bare_variant(&lines, menu, line.key) == Some(line.offer.choice)
        };
        let rows: Vec<Choice> = lines
            .iter()
            .filter(is_shown)
            .map(|line| line.offer.choice)
            .filter(|&choice| menu.allows(choice))
            .collect();
        Self {
            cursor: rows.iter().position(|&choice| menu.default == Some(choice)),
            rows,
            spots: Vec::new(),
        }
    }

    fn is_grid(&self) -> bool {
        self.rows
            .iter()
            .any(|row| matches!(row, Choice::Action(_) | Choice::Begin | Choice::Errand(_)))
    }

    pub fn lines(&self) -> usize {
        if self.is_grid() { 0 } else { self.rows.len() }
    }

    pub fn step(&mut self, by: isize) {
        self.cursor = Some(
            self.cursor
                .map_or(0, |cursor| step(cursor, by, self.rows.len())),
        );
    }

    pub fn click(&mut self, at: Position) {
        self.cursor = self
            .spots
            .iter()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, row)| row)
            .or(self.cursor);
    }

    pub fn key(&mut self, key: Keystroke, game: &Game, menu: &Menu) -> Result<Response, Mistake> {
        let lines = lines(game, menu);
        let chose = |choice| Ok(Response::Answer(Answer::Chose(choice)));
        let key_of = |choice| {
            lines
                .iter()
                .find(|line| line.offer.choice == choice)
                .and_then(|line| line.key)
        };
        let sideways = if key == Keystroke::Left { -1 } else { 1 };
        match (key, key.typed(), keys::intent(MOVES, key), self.cursor) {
            (Keystroke::Enter, .., Some(cursor)) => return chose(self.rows[cursor]),
            (Keystroke::Enter, .., None) => {
                return Err(Mistake(
                    "there is no default here; press the key beside a choice".into(),
                ));
            }
            (Keystroke::Left | Keystroke::Right, ..) if self.is_grid() => self.step(sideways),
            (Keystroke::Left | Keystroke::Right, .., Some(cursor)) => {
                let row = self.rows[cursor];
                let variants = lines
                    .iter()
                    .filter(|line| line.key.is_some() && line.key == key_of(row))
                    .map(|line| line.offer.choice);
                self.rows[cursor] = cycle(&variants.collect::<Vec<_>>(), row, sideways);
            }
            (_, _, Some(by), _) => self.step(by),

            (_, Some(letter), ..) => {
                let numbered = letter
                    .to_digit(10)
                    .and_then(|number| self.rows.get(number.checked_sub(1)? as usize))
                    .filter(|&&row| key_of(row).is_none());
                let shown = self
                    .rows
                    .iter()
                    .find(|&&row| key_of(row) == Some(letter))
                    .or(numbered)
                    .copied();
                // A barred choice is tried too, so that the GM hears why not.
                let barred = || {
                    lines
                        .iter()
                        .find(|line| line.key == Some(letter))
                        .map(|line| line.offer.choice)
                };
                return shown.or_else(barred).map_or_else(
                    || {
                        Err(Mistake(format!(
                            "\"{letter}\" does nothing here; ? lists the keys"
                        )))
                    },
                    chose,
                );
            }
            _ => {}
        }
        Ok(Response::None)
    }

    pub fn hints(&self, game: &Game, menu: &Menu) -> Vec<Hint> {
        let lines = lines(game, menu);
        let line = |choice: &Choice| lines.iter().find(|line| line.offer.choice == *choice);
        let marked = self.cursor.and_then(|cursor| line(&self.rows[cursor]));
        let word = |line: &report::Line| {
            if line.key.is_some() {
                line.label.to_lowercase()
            } else {
                "choose".into()
            }
        };
        let mut hints: Vec<Hint> = marked
            .map(|line| Hint::new([Keystroke::Enter], word(line), &*line.label))
            .into_iter()
            .collect();
        hints.extend(
            self.rows
                .iter()
                .filter_map(line)
                .filter_map(|line| Some(Hint::new([Keystroke::Char(line.key?)], "", &*line.label))),
        );
        hints.extend(
            lines
                .iter()
                .any(|line| line.key.is_none())
                .then(|| Hint::new("1-9", "", "Take that choice")),
        );
        hints.push(Hint::new(
            [Keystroke::Up, Keystroke::Down],
            "",
            "Move the mark",
        ));
        hints.extend(
            lines
                .iter()
                .any(|line| line.key.is_some() && !line.variant.is_empty())
                .then(|| {
                    Hint::new(
                        [Keystroke::Left, Keystroke::Right],
                        "",
                        "Another weapon or aim for the marked defence",
                    )
                }),
        );
        hints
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
        let lines = lines(game, menu);
        let line = |row: usize| {
            lines
                .iter()
                .find(|line| line.offer.choice == self.rows[row])
        };
        let entry = |row: Option<usize>, key: &str, text: String| {
            let here = row.is_some() && row == self.cursor;
            let key = Span::styled(
                format!("{} {key} ", if here { '▸' } else { ' ' }),
                theme.accent(),
            );
            Line::from(vec![
                key,
                Span::styled(
                    text,
                    if here {
                        theme.strong()
                    } else {
                        Default::default()
                    },
                ),
            ])
        };

        let mut spots = Vec::new();
        if self.is_grid() {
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
            for (at, (row, key, label)) in own.chain(others).enumerate() {
                let spot = Rect::new(
                    area.x + (at % across) as u16 * CELL,
                    area.y + (at / across) as u16,
                    CELL,
                    1,
                )
                .intersection(area);
                frame.render_widget(entry(row, &key, label), spot);
                spots.extend(row.map(|row| (spot, row)));
            }
        } else {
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
                .unwrap_or(0)
                .min(usize::from(area.width) * 2 / 3);
            for (row, spot) in shown.zip(area.rows()) {
                let Some(line) = line(row) else { continue };
                let key = line
                    .key
                    .or(char::from_digit(row as u32 + 1, 10))
                    .unwrap_or(' ');
                frame.render_widget(
                    entry(
                        Some(row),
                        &key.to_string(),
                        describe(line, labels, area.width),
                    ),
                    spot,
                );
                spots.push((spot, row));
            }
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

fn lines<'a>(game: &Game, menu: &'a Menu) -> Vec<report::Line<'a>> {
    report::lines(game.now(), game.question().key.who, menu)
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
    Some(variant + &abridge(&report::arithmetic(target, Base::Bare), room))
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
        (Some(target), "") => abridge(&report::arithmetic(target, Base::Bare), room),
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
