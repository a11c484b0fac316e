//! One combatant's row.

use ratatui::{
    Frame,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::timeline::timeline;
use crate::{
    encounter::{Combatant, Id, State},
    report::{
        self, Weight,
        glance::{self, Faces},
    },
    tui::{
        Theme,
        panes::{Look, gauge},
        text::{cells, cells_of, clip, fit, fit_name, flow},
    },
};

/// No name of up to so many cells is ever cut.
const SURE_NAME: usize = 14;
/// "Ini" and "Pen".
const FIGURES: usize = 8;

const USUAL_SPANS: usize = 24;

pub struct Columns {
    label: usize,
    name: usize,
    figures: usize,
    bar: usize,
    rest: usize,
}

impl Columns {
    pub fn new(look: Look, shown: &[&Combatant], width: usize) -> Self {
        let longest = shown
            .iter()
            .map(|each| cells(each.name()))
            .max()
            .unwrap_or(0);
        let name = longest.clamp(8, SURE_NAME.max(width / 3));
        let label = look.labels.width();
        let (figures, bar) = match width {
            ..48 => (0, 5),
            48..60 => (FIGURES, 6),
            _ => (FIGURES, 10),
        };
        let rest = width.saturating_sub(1 + label + 1 + name + figures + 1 + bar + 1);
        Self {
            label,
            name,
            figures,
            bar,
            rest,
        }
    }

    /// They are set into the pane's top border.
    pub fn draw_headings(&self, frame: &mut Frame, pane: Rect, theme: Theme) {
        let figures = pane.x + (3 + self.label + self.name) as u16;
        let faces = figures + (self.figures + 1 + self.bar) as u16;
        let buffer = frame.buffer_mut();
        if self.figures > 0 {
            buffer.set_string(figures, pane.y, " Ini Pen ", theme.faint());
        }
        if faces + 8 < pane.right() {
            buffer.set_string(faces, pane.y, " Faces ", theme.faint());
        }
    }

    pub fn line(&self, look: Look, one: &Combatant, subject: Option<Id>) -> Line<'static> {
        let (now, theme, who) = (look.now, look.theme, one.id);
        let mark = match one {
            _ if one.is(State::Dead) => Span::styled("†", theme.harm()),
            _ if now.acting == Some(who) => Span::styled("▶", theme.accent()),
            _ if one.has_acted => Span::styled("✓", theme.faint()),
            _ => Span::raw(" "),
        };
        let name_style = match one {
            _ if subject == Some(who) => theme.selected(),
            _ if !one.is_able() => theme.faint(),
            _ if one.control.player => theme.strong(),
            _ => Style::new(),
        };
        let mut line = Line::from(Vec::with_capacity(USUAL_SPANS));
        line.push_span(mark);
        line.push_span(Span::styled(
            fit(look.labels.get(who), self.label + 1),
            look.side(who).bold(),
        ));
        line.push_span(Span::styled(fit_name(one.name(), self.name), name_style));
        if self.figures > 0 {
            let penalty = now.penalty(who);
            line.push_span(Span::styled(
                format!("{:4}", now.initiative(who)),
                theme.faint(),
            ));
            line.push_span(Span::styled(
                format!("{penalty:4}"),
                if penalty == 0 {
                    theme.faint()
                } else {
                    Style::new()
                },
            ));
        }
        line.push_span(" ");
        line.extend(gauge::bar(
            &gauge::parts(&glance::hurt(now, who), theme),
            self.bar,
            theme,
        ));
        line.push_span(" ");
        line.extend(self.situation(look, one));
        line
    }

    /// Whom they face, and their states. The gravest state keeps its place, and no word is cut short.
    fn situation(&self, look: Look, one: &Combatant) -> Vec<Span<'static>> {
        let tags = glance::tags(look.now, one);
        let reserved = tags
            .first()
            .filter(|(_, weight)| *weight > Weight::Slight)
            .map_or(0, |(tag, _)| cells(tag) + 1);
        let mut line = Line::from(faces(look, one.id, self.rest.saturating_sub(reserved)));
        let timeline = timeline(
            look.now,
            one,
            self.rest
                .saturating_sub(cells_of(&line.spans) + reserved)
                .max(3),
        );
        line.push_span(Span::styled(timeline, look.theme.accent()));
        for (at, (tag, weight)) in tags.iter().enumerate() {
            let room = self.rest.saturating_sub(cells_of(&line.spans));
            if cells(tag) <= room || at == 0 && *weight > Weight::Slight {
                let style = if *weight == Weight::Slight {
                    look.theme.faint()
                } else {
                    look.theme.weight(*weight)
                };
                line.push_span(Span::styled(clip(tag, room) + " ", style));
            } else {
                line.extend(
                    (*weight > Weight::Slight).then(|| Span::styled("…", look.theme.faint())),
                );
                break;
            }
        }
        line.spans
    }

    /// What they hold, then their orders or their wounds.
    pub fn second_line(&self, look: Look, one: &Combatant) -> Line<'static> {
        let indent = self.label + 2;
        let width = self.name + self.figures + self.bar + self.rest + 2;
        let mut notes = Vec::from_iter(
            glance::first_arm(look.now, one.id).map(|(arm, eml)| format!("{arm} {eml}")),
        );
        notes.extend(one.wounds.iter().map(|wound| {
            format!(
                "{} {} {}",
                report::short_place(wound),
                report::kind_of_wound(wound),
                wound.points
            )
        }));
        notes.extend(report::plans(look.now.fight, one));
        notes.push(glance::thorax_armour(look.now, one.id));
        let notes = notes
            .into_iter()
            .map(|note| vec![Span::raw(note)])
            .collect();
        let mut line = flow(notes, &Span::raw(" · "), width).remove(0);
        line.spans.insert(0, Span::raw(" ".repeat(indent)));
        line.style(look.theme.faint())
    }
}

/// Each piece ends with a space.
fn faces(look: Look, who: Id, room: usize) -> Vec<Span<'static>> {
    let faint = look.theme.faint();
    match glance::faces(look.now, who) {
        Faces::Nobody => Vec::new(),
        Faces::Mark(mark, hexes) => {
            let range = hexes
                .map(|hexes| format!(" {}", report::hexes_in_words(hexes)))
                .filter(|range| range.width() + 5 <= room);
            vec![
                Span::styled("→", faint),
                look.label(mark),
                Span::styled(range.unwrap_or_default() + " ", faint),
            ]
        }
        Faces::Foes(foes) => {
            let each = look.labels.width() + 1;
            let named = if foes.len() * each <= room {
                foes.len()
            } else {
                (room / each).saturating_sub(1).max(1)
            };
            let mut spans: Vec<Span> = foes
                .iter()
                .take(named)
                .flat_map(|&foe| [look.label(foe).bold(), Span::raw(" ")])
                .collect();
            let odds = look.now.odds_against(who);
            if foes.len() > named {
                spans.push(Span::raw(format!("+{} ", foes.len() - named)));
            } else if odds > 1 && named * each + 4 <= room {
                spans.push(Span::styled(format!("{odds}:1 "), faint));
            }
            spans
        }
    }
}
