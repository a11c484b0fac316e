//! A game as plain data, and the way back from it.

use std::sync::Arc;

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{FightId, Game, Pace, Revision, Turn, history::History, run};
use crate::{
    dice::Seed,
    encounter::{Encounter, Key, Setup},
    rules::Tables,
    sequence::{self, Answer, Entry, Tape, TurnDice},
    words::Name,
};

/// Something undone, as it can be done again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Move {
    Entry(Entry),
    Correction {
        turn: usize,
        key: Key,
        answer: Answer,
    },
    /// A rewind: many moves, the last first.
    Many(Vec<Move>),
    /// So many of the NPCs' defaults, which a brisk pace had taken.
    Defaults(usize),
    /// Turns played under other rules, which can only be put back as they were.
    Facts {
        from: usize,
        turns: Vec<Arc<Turn>>,
    },
}

/// Everything that a save holds. Cloning shares the turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: Name,
    pub round: u32,
    pub over: bool,
    /// Whether it has been closed, and nobody has changed since.
    pub closed: bool,
    pub seed: Seed,
    pub id: FightId,
    pub setup: Arc<Setup>,
    pub turns: Vector<Arc<Turn>>,
    pub open: Turn,
    pub redo: Vec<Move>,
    pub revisions: Vec<Revision>,
}

impl Record {
    /// A copy is the same fight to the roster, so that its wounds count once; unless nothing has happened yet.
    pub fn copied(self) -> Self {
        let is_untouched =
            || self.turns.iter().all(|turn| turn.moves() == 0) && self.open.moves() == 0;
        let is_new = !self.over && self.redo.is_empty() && (self.round == 0 || is_untouched());
        Self {
            id: if is_new {
                FightId(Seed::random().0)
            } else {
                self.id
            },
            ..self
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it starts with someone engaged who is not in the fight")]
    Setup,
    #[error("turn {0} names someone who is not in the fight")]
    Turn(usize),
}

impl Game {
    pub fn record(&self) -> Record {
        Record {
            name: self.name,
            round: self.open.fight.round,
            over: self.open.fight.verdict.is_some(),
            closed: self.open.fight.is_closed(),
            seed: self.seed,
            id: self.id,
            setup: Arc::clone(&self.setup),
            turns: self.history.turns().clone(),
            open: self.open.turn.clone(),
            redo: self.redo.clone(),
            revisions: self.revisions.clone(),
        }
    }

    /// Also says whether the rules have changed under the open turn. If they have, what was saved of it
    /// stands, and it is closed there.
    pub fn resume(record: Record, tables: Arc<Tables>) -> Result<(Self, bool), Damage> {
        let Record {
            name,
            id,
            seed,
            setup,
            turns,
            open,
            redo,
            revisions,
            ..
        } = record;
        let start = Encounter::new(&setup);
        if !setup
            .engaged
            .iter()
            .all(|&(one, other)| start.knows(one) && start.knows(other))
        {
            return Err(Damage::Setup);
        }
        let mut history = History::new(start);
        let moves = turns.iter().map(|turn| turn.moves()).sum::<usize>() + open.moves();
        for turn in turns {
            history
                .accept(turn)
                .map_err(|_| Damage::Turn(history.len() + 1))?;
        }

        let mut tape = open.tape.clone();
        let replayed = sequence::play(
            history.end(),
            &tables,
            &mut tape,
            TurnDice {
                seed,
                turn: history.len(),
            },
        );
        let changed = !replayed.events.starts_with(&open.events);
        if changed {
            history
                .accept(Arc::new(open))
                .map_err(|_| Damage::Turn(history.len() + 1))?;
            tape = Tape::default();
        }
        let open = run(&mut history, tape, seed, &tables);
        Ok((
            Self {
                name,
                id,
                seed,
                setup,
                tables,
                history,
                open,
                moves,
                redo,
                revisions,
                pace: Pace::default(),
                horizon: usize::MAX,
                groups: Vec::new(),
            },
            changed,
        ))
    }
}
