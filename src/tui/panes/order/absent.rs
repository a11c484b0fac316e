//! Those who have no row, a line for each kind; and the next reminder.

use ratatui::text::{Line, Span};

use crate::{
    encounter::{Combatant, State},
    tui::{
        panes::Look,
        text::{cells, cells_of, clip, flow},
    },
    words::plain,
};

const HEADING: usize = 8;
const LONGEST_NAME: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Waiting,
    Down,
    Dead,
    Fled,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Waiting, Self::Down, Self::Dead, Self::Fled];

    fn of(one: &Combatant) -> Self {
        match one {
            _ if one.is(State::Dead) => Self::Dead,
            _ if one.is(State::Fled) => Self::Fled,
            _ if one.is_waiting() => Self::Waiting,
            _ => Self::Down,
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Waiting => "Waiting",
            Self::Down => "Down",
            Self::Dead => "Dead",
            Self::Fled => "Fled",
        }
    }
}

/// All those of one kind.
struct Group<'a> {
    look: Look<'a>,
    kind: Kind,
    members: Vec<&'a Combatant>,
}

/// A line for each kind, and one for a reminder.
pub fn height(look: Look, folded: &[&Combatant]) -> usize {
    let kinds = Kind::ALL
        .into_iter()
        .filter(|&kind| folded.iter().any(|each| Kind::of(each) == kind));
    kinds.count() + usize::from(!look.now.reminders.is_empty())
}

/// In no more than `most` lines: by name if there is room, and otherwise by label.
pub fn lines<'a>(
    look: Look<'a>,
    folded: &[&'a Combatant],
    width: usize,
    most: usize,
) -> Vec<Line<'static>> {
    let group = |kind| Group {
        look,
        kind,
        members: folded
            .iter()
            .copied()
            .filter(|each| Kind::of(each) == kind)
            .collect(),
    };
    let groups: Vec<Group> = Kind::ALL
        .into_iter()
        .map(group)
        .filter(|group| !group.members.is_empty())
        .collect();
    let mut lines = if groups.len() <= most {
        let spans = |group: &Group| {
            group
                .by_name(width)
                .unwrap_or_else(|| group.by_label(width))
        };
        groups.iter().map(spans).map(Line::from).collect()
    } else {
        let pieces = groups.iter().map(|group| group.by_label(width));
        flow(pieces.collect(), &Span::raw("  "), width)
    };
    if let Some(reminder) = look.now.reminders.first() {
        let text = format!("Round {}: {}", reminder.round, plain(&reminder.text));
        lines.push(Line::styled(clip(&text, width), look.theme.ruling()));
    }
    lines.truncate(most);
    lines
}

impl Group<'_> {
    /// Nothing, if they do not fit.
    fn by_name(&self, width: usize) -> Option<Vec<Span<'static>>> {
        let faint = self.look.theme.faint();
        let mut spans = vec![Span::styled(
            format!("{:HEADING$}", self.kind.heading()),
            faint,
        )];
        let mut used = HEADING;
        for (nth, each) in self.members.iter().enumerate() {
            let comma = if nth > 0 { ", " } else { "" };
            let name = clip(each.name(), LONGEST_NAME);
            used += comma.len() + cells(&name);
            if used > width {
                return None;
            }
            spans.extend([
                Span::styled(comma, faint),
                Span::styled(name, self.look.side(each.id)),
            ]);
        }
        spans.extend(self.arrival());
        (cells_of(&spans) <= width).then_some(spans)
    }

    /// If even labels do not fit, they are counted.
    fn by_label(&self, width: usize) -> Vec<Span<'static>> {
        let faint = self.look.theme.faint();
        let heading = self.kind.heading();
        let arrival = self.arrival();
        let labels: usize = self
            .members
            .iter()
            .map(|each| 1 + self.look.labels.get(each.id).len())
            .sum();
        if heading.len() + labels + cells_of(arrival.as_slice()) > width {
            return vec![Span::styled(
                format!("{heading} {}", self.members.len()),
                faint,
            )];
        }
        let mut spans = vec![Span::styled(heading, faint)];
        spans.extend(
            self.members
                .iter()
                .flat_map(|each| [Span::raw(" "), self.look.label(each.id)]),
        );
        spans.extend(arrival);
        spans
    }

    /// When the first of the reserves is due.
    fn arrival(&self) -> Option<Span<'static>> {
        let rounds = || self.members.iter().filter_map(|each| each.arrives);
        let first = rounds().min().filter(|_| self.kind == Kind::Waiting)?;
        let from = if rounds().all(|round| round == first) {
            ""
        } else {
            "from "
        };
        Some(Span::styled(
            format!(" ({from}round {first})"),
            self.look.theme.faint(),
        ))
    }
}
