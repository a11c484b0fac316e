//! A passage as lines: an exchange in columns, and anything else as its sentence.

use std::cmp::Reverse;

use ratatui::{
    style::Style,
    text::{Line, Span},
};
use tiny_sort::stable::sort_by_key;
use unicode_width::UnicodeWidthStr;

use crate::{
    encounter::{Event, Id},
    game::Game,
    report::{Effect, Passage, Row, Tone, Weight},
    tui::{
        panes::Look,
        text::{cells_of, clip, fit, fit_name, flow, wrap},
    },
};

/// The narrowest logs that have a column for the dice, and one for the weapon too.
const WITH_DICE: usize = 62;
const WITH_MEANS: usize = 104;
/// "31 MS · counter 77 MF".
const DICE: usize = 22;
const MEANS: usize = 12;
const LONGEST_NAME: usize = 14;

/// Whether a narrow log spends a line on the dice.
#[derive(Clone, Copy, PartialEq)]
pub enum Dice {
    Always,
    GivenRoom,
}

pub struct Columns<'a> {
    look: Look<'a>,
    width: usize,
    name: usize,
}

impl<'a> Columns<'a> {
    pub fn new(look: Look<'a>, width: usize) -> Self {
        // By bytes, which is quick in a crowd and never too narrow.
        let longest = look
            .now
            .all()
            .map(|each| each.name().len())
            .max()
            .unwrap_or(0);
        Self {
            look,
            width,
            name: longest.min(LONGEST_NAME),
        }
    }

    pub fn lines(
        &self,
        game: &Game,
        passage: &Passage,
        rows: &[Row],
        dice: Dice,
    ) -> Vec<Line<'static>> {
        let theme = self.look.theme;
        match passage.tone {
            Tone::Heading => {
                let rule = "─".repeat(self.width.saturating_sub(passage.text.width() + 2));
                vec![Line::from(vec![
                    Span::styled(format!("{} ", passage.text), theme.accent()),
                    Span::styled(rule, theme.faint()),
                ])]
            }
            Tone::Phase => vec![Line::styled(format!("· {} ·", passage.text), theme.faint())],
            // The open question says why.
            _ if matches!(passage.events_in(game), [Event::AdvantageTaken(_)]) => {
                let text = passage
                    .text
                    .split_inclusive("advantage")
                    .next()
                    .unwrap_or_default()
                    .to_owned();
                self.sentence(
                    &Passage {
                        text,
                        ..passage.clone()
                    },
                    Style::new(),
                )
            }
            Tone::Ruling => self.sentence(passage, theme.ruling()),
            _ if rows.is_empty() => {
                self.sentence(passage, theme.weight(Weight::of_passage(game, passage)))
            }
            _ => rows.iter().flat_map(|row| self.row(row, dice)).collect(),
        }
    }

    /// Names take their side's colour.
    pub fn sentence(&self, passage: &Passage, style: Style) -> Vec<Line<'static>> {
        let mut names: Vec<(&str, Style)> = passage
            .people
            .iter()
            .take(24)
            .map(|&who| (&**self.look.now.fight[who].name(), self.look.side(who)))
            .collect();
        sort_by_key(&mut names, |(name, _)| Reverse(name.len()));
        let line = |text: String| {
            let mut spans = Vec::new();
            let mut rest = text.as_str();
            while let Some((at, name, ink)) = first_name_in(rest, &names) {
                spans.extend([
                    Span::styled(rest[..at].to_owned(), style),
                    Span::styled(name.to_owned(), ink),
                ]);
                rest = &rest[at + name.len()..];
            }
            spans.push(Span::styled(rest.to_owned(), style));
            Line::from(spans)
        };
        wrap(&passage.text, self.width, "  ")
            .into_iter()
            .map(line)
            .collect()
    }

    fn row(&self, row: &Row, dice: Dice) -> Vec<Line<'static>> {
        let faint = self.look.theme.faint();
        let mut start = Line::from(self.parties(row));
        let indent = cells_of(&start.spans);
        let rolls = row.dice();
        if self.width >= WITH_MEANS {
            let padded = format!(
                "{} {rolls}",
                fit(
                    &row.means,
                    MEANS.max(row.means.width()).min(MEANS + DICE - 7)
                )
            );
            start.push_span(Span::styled(fit(&padded, MEANS + 1 + DICE), faint));
        } else if self.width >= WITH_DICE {
            start.push_span(Span::styled(fit(&rolls, DICE), faint));
        }
        let mut results: Vec<Vec<Span>> = row
            .results
            .iter()
            .map(|effect| self.effect(effect))
            .collect();
        if results.is_empty() && self.width < WITH_MEANS {
            results.push(vec![Span::styled(row.means.clone(), faint)]);
        }
        if let Some(approach) = &row.approach {
            results.insert(0, self.effect(approach));
        }
        let margin = cells_of(&start.spans);
        let mut lines = self
            .wrapped(results, self.width.saturating_sub(margin))
            .into_iter();
        start.extend(lines.next().unwrap_or_default());
        let indented = |mut line: Line<'static>| {
            line.spans.insert(0, Span::raw(" ".repeat(margin)));
            line
        };
        let mut all: Vec<Line> = [start].into_iter().chain(lines.map(indented)).collect();
        if self.width < WITH_DICE && dice == Dice::Always && !row.tests.is_empty() {
            all.push(Line::styled(format!("{:indent$}{rolls}", ""), faint));
        }
        all
    }

    /// "Sir Aldric → Gargun 4", with labels for names as room runs out. An advantage has a double arrow.
    fn parties(&self, row: &Row) -> Vec<Span<'static>> {
        let look = self.look;
        let name =
            |who: Id| Span::styled(fit_name(look.now[who].name(), self.name), look.side(who));
        let label = |who: Id| {
            Span::styled(
                fit(look.labels.get(who), look.labels.width()),
                look.side(who),
            )
        };
        let arrow = if row.is_advantage { "»" } else { "→" };
        let spaced = Span::styled(format!(" {arrow} "), look.theme.faint());
        match self.width {
            WITH_MEANS.. => vec![name(row.who), spaced, name(row.target), Span::raw("  ")],
            72.. => vec![name(row.who), spaced, label(row.target), Span::raw("  ")],
            _ => vec![
                label(row.who),
                Span::styled(arrow, look.theme.faint()),
                label(row.target),
                Span::raw(" "),
            ],
        }
    }

    fn effect(&self, effect: &Effect) -> Vec<Span<'static>> {
        let whom = |who: Id| match self.width {
            WITH_MEANS.. => Span::styled(
                clip(self.look.now[who].name(), LONGEST_NAME) + " ",
                self.look.side(who),
            ),
            _ => Span::styled(
                format!("{} ", self.look.labels.get(who)),
                self.look.side(who),
            ),
        };
        let text = Span::styled(effect.text.clone(), self.look.theme.weight(effect.weight));
        effect.whom.map(whom).into_iter().chain([text]).collect()
    }

    /// An effect that is too long for a line by itself is broken between its words.
    fn wrapped(&self, effects: Vec<Vec<Span<'static>>>, width: usize) -> Vec<Line<'static>> {
        let broken = |mut effect: Vec<Span<'static>>| {
            let Some(text) = effect.pop() else {
                return Vec::new();
            };
            let lead: usize = effect.iter().map(Span::width).sum();
            let parts = wrap(&text.content, width.saturating_sub(lead), "").into_iter();
            parts
                .map(|part| {
                    effect
                        .drain(..)
                        .chain([Span::styled(part, text.style)])
                        .collect()
                })
                .collect()
        };
        flow(
            effects.into_iter().flat_map(broken).collect(),
            &Span::styled(" · ", self.look.theme.faint()),
            width,
        )
    }
}

/// Where it starts, which it is, and its style. Of two that start together, the earlier in `names`.
fn first_name_in<'a>(text: &str, names: &[(&'a str, Style)]) -> Option<(usize, &'a str, Style)> {
    text.char_indices().find_map(|(at, _)| {
        let rest = &text[at..];
        // One byte rules out nearly all of them.
        let is_here =
            |name: &str| name.bytes().next() == rest.bytes().next() && rest.starts_with(name);
        let &(name, ink) = names.iter().find(|(name, _)| is_here(name))?;
        Some((at, name, ink))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_name_is_found_whole() {
        let names = ["Gargun 12", "Gargun 1", "Máelis"].map(|name| (name, Style::new()));
        let first = |text| first_name_in(text, &names).map(|(at, name, _)| (at, name));
        assert_eq!(first("→ Gargun 12 and Máelis"), Some((4, "Gargun 12")));
        assert_eq!(first("Máelis blocks Gargun 1"), Some((0, "Máelis")));
        assert_eq!(first("Gargun 2 rests"), None);
    }
}
