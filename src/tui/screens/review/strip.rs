//! The rounds in a row, with the turning points marked.

use ratatui::text::{Line, Span};

use crate::{
    character::Severity,
    encounter::{Event, Id, State},
    game::Game,
    report::Passage,
    tui::{panes::Look, text::window},
};

/// Of one round, no more are marked.
const MOST_MARKS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TurningPoint {
    Fall,
    GrievousWound,
    Death,
}

/// The gravest in the passage, and whom it befell.
pub fn turning_point(game: &Game, passage: &Passage) -> Option<(TurningPoint, Id)> {
    let point = |event: &Event| match *event.fact() {
        Event::Became(who, State::Dead, _) => Some((TurningPoint::Death, who)),
        Event::Wounded(who, wound) if wound.severity == Severity::Grievous => {
            Some((TurningPoint::GrievousWound, who))
        }
        Event::Became(
            who,
            State::Unconscious | State::Down | State::Fled | State::Surrendered,
            _,
        ) => Some((TurningPoint::Fall, who)),
        _ => None,
    };
    passage.events_in(game).iter().filter_map(point).max()
}

/// Each round, with its turning points.
pub struct Strip(Vec<(u32, Vec<(TurningPoint, Id)>)>);

impl Strip {
    pub fn of(game: &Game, passages: &[Passage]) -> Self {
        let rounds = passages
            .chunk_by(|one, next| one.round == next.round)
            .filter(|round| round[0].round > 0);
        let marked = |round: &[Passage]| {
            (
                round[0].round,
                round
                    .iter()
                    .filter_map(|passage| turning_point(game, passage))
                    .take(MOST_MARKS)
                    .collect(),
            )
        };
        Self(rounds.map(marked).collect())
    }

    /// As many rounds as fit around the marked one. Given the room, each mark says whom it is for.
    pub fn line(&self, look: Look, marked: u32, width: usize) -> Line<'static> {
        let at = self
            .0
            .iter()
            .position(|&(round, _)| round == marked)
            .unwrap_or(0);
        let draw = |rounds: usize, detail: Detail| -> Line<'static> {
            let spans =
                self.0[window(self.0.len(), at, rounds)]
                    .iter()
                    .flat_map(|(round, points)| {
                        let style = if *round == marked {
                            look.theme.accent().patch(look.theme.selected())
                        } else {
                            look.theme.faint()
                        };
                        let marks = points
                            .iter()
                            .flat_map(|&(point, who)| {
                                [
                                    Some(mark(look, point)),
                                    (detail == Detail::WithLabels).then(|| look.label(who)),
                                ]
                            })
                            .flatten();
                        [Span::styled(format!(" {round} "), style)]
                            .into_iter()
                            .chain(marks)
                            .chain([Span::raw(" ")])
                            .collect::<Vec<_>>()
                    });
            spans.collect()
        };
        let most = self.0.len().min(width / 4);
        let mut drafts = [draw(most, Detail::WithLabels)].into_iter().chain(
            (1..=most)
                .rev()
                .map(|rounds| draw(rounds, Detail::MarksOnly)),
        );
        drafts
            .find(|line| line.width() <= width)
            .unwrap_or_default()
    }
}

fn mark(look: Look, point: TurningPoint) -> Span<'static> {
    match point {
        TurningPoint::Fall => Span::styled("↓", look.theme.caution().bold()),
        TurningPoint::GrievousWound => Span::styled("!", look.theme.harm().bold()),
        TurningPoint::Death => Span::styled("†", look.theme.harm().bold()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    WithLabels,
    MarksOnly,
}
