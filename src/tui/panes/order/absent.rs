//! Those who have no row, a line for each kind; and the next reminder.

use ratatui::text::{Line, Span};

use crate::{
    encounter::{Combatant, State},
    tui::{
        panes::Look,
        text::{clip, flow},
    },
    words::plain,
};

const HEADING: usize = 8;
/// Of one kind, no more are named.
const MOST_NAMED: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Waiting,
    Down,
    Dead,
    Fled,
}

fn kind(one: &Combatant) -> Kind {
    match one {
        _ if one.is(State::Dead) => Kind::Dead,
        _ if one.is(State::Fled) => Kind::Fled,
        _ if one.is_waiting() => Kind::Waiting,
        _ => Kind::Down,
    }
}

/// In no more than `most` lines: by name if there is room, and otherwise by label.
pub fn lines(look: Look, folded: &[&Combatant], width: usize, most: usize) -> Vec<Line<'static>> {
    let faint = look.theme.faint();
    let kinds = [
        (Kind::Waiting, "Waiting"),
        (Kind::Down, "Down"),
        (Kind::Dead, "Dead"),
        (Kind::Fled, "Fled"),
    ];
    let mut by_name = Vec::new();
    let mut by_label = Vec::new();
    for (wanted, heading) in kinds {
        let members: Vec<&Combatant> = folded
            .iter()
            .copied()
            .filter(|each| kind(each) == wanted)
            .collect();
        let Some(first) = members.first() else {
            continue;
        };
        let when = first
            .arrives
            .filter(|_| wanted == Kind::Waiting)
            .and(members.iter().filter_map(|each| each.arrives).min());
        let from = if members.iter().all(|each| each.arrives == when) {
            ""
        } else {
            "from "
        };
        let when = when.map(|round| Span::styled(format!(" ({from}round {round})"), faint));
        let name =
            |each: &&Combatant| vec![Span::styled(clip(each.name(), 20), look.side(each.id))];
        let mut names = flow(
            members.iter().take(MOST_NAMED).map(name).collect(),
            &Span::styled(", ", faint),
            usize::MAX,
        )
        .remove(0);
        names.extend(when.clone());

        let mut labels = vec![Span::styled(heading, faint)];
        labels.extend(
            members
                .iter()
                .take(MOST_NAMED)
                .flat_map(|each| [Span::raw(" "), look.label(each.id)]),
        );
        labels.extend(when);
        if labels.iter().map(Span::width).sum::<usize>() > width {
            labels = vec![Span::styled(format!("{heading} {}", members.len()), faint)];
        }
        if names.width() + HEADING <= width {
            names
                .spans
                .insert(0, Span::styled(format!("{heading:HEADING$}"), faint));
            by_name.push(names);
        } else {
            by_name.push(Line::from(labels.clone()));
        }
        by_label.push(labels);
    }
    let mut lines = if by_name.len() <= most {
        by_name
    } else {
        flow(by_label, &Span::raw("  "), width)
    };
    if let Some(reminder) = look.now.reminders.first() {
        let text = clip(
            &format!("Round {}: {}", reminder.round, plain(&reminder.text)),
            width,
        );
        lines.push(Line::styled(text, look.theme.ruling()));
    }
    lines.truncate(most);
    lines
}
