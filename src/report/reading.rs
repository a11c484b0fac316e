//! The cell of a matrix that was last read, and the rolls that led to it.

use crate::{
    dice::Level,
    encounter::{Event, RollKind},
    game::Game,
    rules::{DefenceKind, Matrix},
};

/// No further back is looked, so that a long wait costs nothing.
const MOST_TURNS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub matrix: Matrix,
    pub defence: DefenceKind,
    pub attacker: Level,
    /// Nothing, for one who ignored the attack.
    pub defender: Option<Level>,
}

/// That of the latest attack or struggle.
pub fn latest_reading(game: &Game) -> Option<Reading> {
    let turns = (0..game.turn_count()).rev().take(MOST_TURNS);
    turns.map(|turn| game.events(turn)).find_map(last_in_turn)
}

fn last_in_turn(events: &[Event]) -> Option<Reading> {
    let exchanges = events.split(|event| {
        matches!(
            event.fact(),
            Event::Attacked { .. } | Event::Struggled { .. }
        )
    });
    exchanges.skip(1).filter_map(of_exchange).last()
}

fn of_exchange(events: &[Event]) -> Option<Reading> {
    let end = events
        .iter()
        .position(|event| matches!(event.fact(), Event::Resolved(_)))?;
    let (mut matrix, mut defence) = (Matrix::Melee, None);
    let (mut attacker, mut defender) = (None, None);
    for event in &events[..end] {
        match event.fact() {
            Event::MatrixUsed(used) => matrix = *used,
            Event::Defended { defence: made, .. } => defence = Some(made.kind()),
            Event::Tested(test) => match test.key.roll_kind() {
                Some(RollKind::Attack) => attacker = Some(test.level),
                Some(RollKind::Defence) => defender = Some(test.level),
                _ => {}
            },
            _ => {}
        }
    }
    // Combat 23: in a struggle no defence is declared, and whoever cannot resist has failed critically.
    let unresisting = defence.is_none().then_some(Level::CriticalFailure);
    Some(Reading {
        matrix,
        defence: defence.unwrap_or(DefenceKind::Opposed),
        attacker: attacker?,
        defender: defender.or(unresisting),
    })
}
