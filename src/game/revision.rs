//! Going back: undo, redo, rewinding, and correcting a die.

use std::{mem, sync::Arc};

use super::{Game, Moment, Move, Revision, Turn};
use crate::{
    dice::Dice,
    encounter::{Event, Key},
    sequence::{self, Answer, Entry, Tape},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undone {
    Entry,
    /// The rules have changed since that turn was played, so it went back whole.
    WholeTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error(
    "that turn was played under other rules or tables, so its dice cannot be corrected; undo it instead"
)]
pub struct Frozen;

impl Game {
    /// Takes back the last thing that a person did, if there is one.
    pub fn undo(&mut self) -> Option<Undone> {
        if let Some(group) = self.last_group() {
            let undone: Vec<Move> = group.map_while(|_| self.step_back()).collect();
            self.redo.push(Move::Many(undone));
            return Some(Undone::Entry);
        }
        self.undo_one_answer()
    }

    /// The same, but never more than one answer of a line that gave several.
    pub fn undo_one_answer(&mut self) -> Option<Undone> {
        let undone = self.step_back()?;
        let kind = if matches!(undone, Move::Facts { .. }) {
            Undone::WholeTurn
        } else {
            Undone::Entry
        };
        self.redo.push(undone);
        Some(kind)
    }

    /// The first thing that redo would put back.
    pub fn undone(&self) -> Option<&Move> {
        let mut first = self.redo.last()?;
        while let Move::Many(moves) = first {
            first = moves.last()?;
        }
        Some(first)
    }

    /// Whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let moves = self.moves;
        let redone = self.redo.pop().is_some_and(|undone| self.make(undone));
        if !redone {
            self.redo.clear();
        }
        self.group_moves_since(moves);
        redone
    }

    /// The turn whose die was corrected, if that was the last move.
    pub fn corrected_turn(&self) -> Option<usize> {
        self.revisions
            .last()
            .filter(|revision| revision.moves == self.moves)
            .map(|revision| revision.turn)
    }

    /// Whether the last move was made in the turn that is still open.
    pub fn is_mid_turn(&self) -> bool {
        self.open.turn.last_move().is_some()
    }

    /// Whether undo would take back a ruling, a note or a correction, and not an answer.
    pub fn last_move_is_ruling(&self) -> bool {
        let closed = self.history.turns().iter().rev().map(Arc::as_ref);
        let mut turns = [&self.open.turn].into_iter().chain(closed);
        let last = turns.find_map(|turn| turn.tape.0.get(turn.last_move()?));
        self.corrected_turn().is_some()
            || matches!(last, Some(Entry::Ruled(_) | Entry::Corrected { .. }))
    }

    /// Goes back to the first question after `moment`. One redo returns. Gives the moves taken back.
    pub fn rewind(&mut self, moment: Moment) -> usize {
        let mut undone = Vec::new();
        while self.moment() > moment
            && let Some(last) = self.step_back()
        {
            if self.moment() < moment {
                self.make(last);
                break;
            }
            undone.push(last);
        }
        let count = undone.len();
        if count > 0 {
            self.redo.push(Move::Many(undone));
        }
        count
    }

    /// A fresh throw of a die that has been rolled before.
    pub fn reroll(&self, turn: usize, key: Key, dice: Dice) -> Answer {
        let tape = self
            .history
            .get(turn)
            .map_or(&self.open.turn.tape, |turn| &turn.tape);
        self.dice(turn).roll(key, dice, tape.corrections(key) + 1)
    }

    /// Changes one die and keeps the rest. Later turns are played again from their tapes while the same
    /// people are up; this gives the number of entries beyond that. Undo brings those back too.
    pub fn correct(&mut self, turn: usize, key: Key, answer: Answer) -> Result<usize, Frozen> {
        let lost = self.revise(turn, key, answer)?;
        self.redo.clear();
        Ok(lost)
    }

    fn revise(&mut self, turn: usize, key: Key, answer: Answer) -> Result<usize, Frozen> {
        if !(turn..self.history.len()).all(|turn| self.replays(turn)) {
            return Err(Frozen);
        }
        let mut displaced = self.history.cut(turn);
        displaced.push(Arc::new(mem::take(&mut self.open.turn)));
        let mut tape = displaced[0].tape.clone();
        tape.0.push(Entry::Corrected { key, answer });
        self.replay(tape);

        let mut later = displaced
            .iter()
            .enumerate()
            .skip(1)
            .map(|(offset, old)| (turn + offset, old))
            .peekable();
        while let Some((index, old)) = later.next_if(|(index, old)| {
            *index < self.turn_count() && is_same_turn(self.events(*index), &old.events)
        }) {
            self.history.cut(index);
            self.replay(old.tape.clone());
        }
        let lost = later.map(|(_, old)| old.moves()).sum();
        self.recount();
        self.revisions.push(Revision {
            moves: self.moves,
            turn,
            key,
            answer,
            displaced,
        });
        Ok(lost)
    }

    /// One step of undo. A correction goes back together with the turns that it played again.
    fn step_back(&mut self) -> Option<Move> {
        let Some(revision) = self
            .revisions
            .pop_if(|revision| revision.moves == self.moves)
        else {
            return self.take_back();
        };
        let Revision {
            turn,
            key,
            answer,
            displaced,
            ..
        } = revision;
        self.restore(turn, displaced);
        Some(Move::Correction { turn, key, answer })
    }

    /// Drops the last entry that a person made, passing back through turns that have none.
    pub(super) fn take_back(&mut self) -> Option<Move> {
        let defaults = self.defaults_since_last_move();
        self.groups.retain(|group| group.end < self.moves);
        let mut tape = if self.is_mid_turn() {
            mem::take(&mut self.open.turn.tape)
        } else {
            let turn = self
                .history
                .turns()
                .iter()
                .rposition(|turn| turn.last_move().is_some())?;
            let replays = self.replays(turn);
            let mut turns = self.history.cut(turn);
            if !replays {
                self.moves -= turns[0].moves();
                turns.push(Arc::new(mem::take(&mut self.open.turn)));
                self.replay(Tape::default());
                return Some(Move::Facts { from: turn, turns });
            }
            turns[0].tape.clone()
        };
        let at = tape.0.iter().rposition(Entry::is_personal)?;
        let entry = tape.0.drain(at..).next()?;
        self.moves -= 1;
        self.replay(tape);
        Some(match defaults {
            0 => Move::Entry(entry),
            _ => Move::Many(vec![Move::Defaults(defaults), Move::Entry(entry)]),
        })
    }

    /// Whether a closed turn would still be played as it was.
    pub(super) fn replays(&self, index: usize) -> bool {
        self.history.get(index).is_some_and(|turn| {
            let played = sequence::play(
                &self.history.before(index),
                &self.tables,
                &mut turn.tape.clone(),
                self.dice(index),
            );
            played.question.is_none() && played.events == turn.events
        })
    }

    /// Makes a move again, if it still fits.
    fn make(&mut self, undone: Move) -> bool {
        match undone {
            Move::Entry(Entry::Answered { key, answer, by })
                if key != self.question().key
                    || self.question().prompt.admits(answer, by).is_err() =>
            {
                return false;
            }
            Move::Entry(entry) => self.enter(entry),
            Move::Correction { turn, key, answer } => {
                return turn < self.turn_count() && self.revise(turn, key, answer).is_ok();
            }
            Move::Many(moves) => return moves.into_iter().rev().all(|undone| self.make(undone)),
            Move::Defaults(count) => return (0..count).all(|_| self.take_default()),
            Move::Facts { from, turns } => return self.restore(from, turns),
        }
        true
    }

    /// Puts turns back as they were, from that index on. The last of them is the open one.
    fn restore(&mut self, from: usize, mut turns: Vec<Arc<Turn>>) -> bool {
        if from > self.history.len() {
            return false;
        }
        let open = turns.pop().unwrap_or_default();
        self.history.cut(from);
        let whole = turns
            .into_iter()
            .all(|turn| self.history.accept(turn).is_ok());
        self.replay(if whole {
            open.tape.clone()
        } else {
            Tape::default()
        });
        self.recount();
        whole
    }

    fn recount(&mut self) {
        self.groups.clear();
        self.moves = self
            .history
            .turns()
            .iter()
            .map(|turn| turn.moves())
            .sum::<usize>()
            + self.open.turn.moves();
    }
}

/// Whether two runs of events are of the same combatant's turn, or both of a pause between turns.
fn is_same_turn(one: &[Event], other: &[Event]) -> bool {
    let actor = |events: &[Event]| {
        events
            .first()
            .filter(|event| matches!(event, Event::TurnBegan(_)))
            .cloned()
    };
    let ends_round = |events: &[Event]| matches!(events.first(), Some(Event::RoundEnded { .. }));
    actor(one) == actor(other) && ends_round(one) == ends_round(other)
}
