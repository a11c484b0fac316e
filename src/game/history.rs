//! Closed turns, with checkpoints so that going back costs the same in a long fight as in a short one.

use std::sync::Arc;

use imbl::Vector;
use serde::{Deserialize, Serialize};

use crate::{
    encounter::{Encounter, Event},
    sequence::Tape,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    #[serde(default)]
    pub tape: Tape,
    pub events: Vec<Event>,
}

impl Turn {
    /// The place on the tape of the last entry that a person made.
    pub(super) fn last_move(&self) -> Option<usize> {
        self.tape.0.iter().rposition(|entry| entry.is_personal())
    }

    pub(super) fn moves(&self) -> usize {
        self.tape
            .0
            .iter()
            .filter(|entry| entry.is_personal())
            .count()
    }
}

/// A point in a fight: so many events into a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub turn: usize,
    pub events: usize,
}

pub struct History {
    /// Shared with each save, whatever its length.
    turns: Vector<Arc<Turn>>,
    /// The fight after so many turns: at the start, and whenever a round has just begun.
    checkpoints: Vec<(usize, Encounter)>,
    end: Encounter,
}

impl History {
    pub fn new(start: Encounter) -> Self {
        Self {
            turns: Vector::new(),
            checkpoints: vec![(0, start.clone())],
            end: start,
        }
    }

    /// The same turns, with a checkpoint at their end and no other.
    pub fn without_past(&self) -> Self {
        Self {
            turns: self.turns.clone(),
            checkpoints: vec![(self.len(), self.end.clone())],
            end: self.end.clone(),
        }
    }

    pub fn len(&self) -> usize {
        self.turns.len()
    }

    pub fn turns(&self) -> &Vector<Arc<Turn>> {
        &self.turns
    }

    pub fn get(&self, turn: usize) -> Option<&Arc<Turn>> {
        self.turns.get(turn)
    }

    pub fn end(&self) -> &Encounter {
        &self.end
    }

    pub fn push(&mut self, turn: Arc<Turn>, after: Encounter) {
        self.turns.push_back(turn);
        if after.round != self.end.round {
            self.checkpoints.push((self.turns.len(), after.clone()));
        }
        self.end = after;
    }

    /// Takes a turn as fact, without running it. Gives it back if it names someone who is not there.
    pub fn accept(&mut self, turn: Arc<Turn>) -> Result<(), Arc<Turn>> {
        let mut after = self.end.clone();
        for event in &turn.events {
            if !after.admits(event) {
                return Err(turn);
            }
            after.apply(event);
        }
        self.push(turn, after);
        Ok(())
    }

    /// The fight at the start of a turn.
    pub fn before(&self, turn: usize) -> Encounter {
        if turn >= self.len() {
            return self.end.clone();
        }
        let (from, checkpoint) = self.checkpoint(turn);
        let mut fight = checkpoint.clone();
        for event in (*from..turn)
            .map(|turn| &self.turns[turn])
            .flat_map(|turn| &turn.events)
        {
            fight.apply(event);
        }
        fight
    }

    pub fn round_of(&self, turn: usize) -> u32 {
        self.checkpoint(turn + 1).1.round
    }

    /// Forgets that turn and all after it, and gives them back.
    pub fn cut(&mut self, turn: usize) -> Vec<Arc<Turn>> {
        self.end = self.before(turn);
        self.checkpoints.truncate(
            self.checkpoints
                .partition_point(|(turns, _)| *turns <= turn),
        );
        let mut cut: Vec<_> = (turn..self.len())
            .filter_map(|_| self.turns.pop_back())
            .collect();
        cut.reverse();
        cut
    }

    fn checkpoint(&self, turn: usize) -> &(usize, Encounter) {
        &self.checkpoints[self
            .checkpoints
            .partition_point(|(turns, _)| *turns <= turn)
            - 1]
    }
}
