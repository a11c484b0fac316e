//! The one door between the rules and the world: it asks, rolls and records.

mod choices;
mod dice;
mod map;
mod movement;
mod need;
mod recording;
mod rolls;
mod settling;

use std::mem;

use crate::{
    dice::DiceStream,
    encounter::{Encounter, Event, Scope},
    rules::Tables,
    sequence::{
        figures::Scene,
        question::{Question, Replay, Ruling, Tape},
    },
};

pub use choices::Usually;
pub use dice::TurnDice;
pub use movement::Stride;
pub use need::Need;

pub type Step<T> = Result<T, Halt>;

/// Carries out a ruling, which can call for any rule. The referee is handed it, and so knows none of them.
pub type CarryOut = fn(&mut Referee, Ruling, Commitment) -> Step<()>;

/// Why a procedure stopped short.
pub enum Halt {
    Waiting(Box<Question>),
    /// A ruling took away the need at this depth.
    NeedLost(usize),
}

/// Whether whoever is up had done anything with the turn when a ruling came.
#[derive(Clone, Copy, PartialEq)]
pub enum Commitment {
    Uncommitted,
    Committed,
}

/// Where the program's own dice come from.
pub enum DiceSource<'a> {
    Keyed(TurnDice),
    /// For a forecast, in which the program answers everything and keeps none of it.
    Stream(&'a mut DiceStream),
}

impl DiceSource<'_> {
    fn is_stream(&self) -> bool {
        matches!(self, Self::Stream(_))
    }
}

pub struct Referee<'a> {
    fight: Encounter,
    tables: &'a Tables,
    replay: Replay<'a>,
    dice_source: DiceSource<'a>,
    carry_out: CarryOut,
    events: Vec<Event>,
    scope: Scope,
    needs: Vec<Need>,
    is_unattended: bool,
}

impl<'a> Referee<'a> {
    pub fn new(
        fight: Encounter,
        tables: &'a Tables,
        tape: &'a mut Tape,
        dice_source: DiceSource<'a>,
        carry_out: CarryOut,
    ) -> Self {
        let replay = Replay::new(tape);
        Self {
            is_unattended: dice_source.is_stream() && replay.is_blank(),
            fight,
            tables,
            replay,
            dice_source,
            carry_out,
            events: Vec::new(),
            scope: Scope::Turn,
            needs: Vec::new(),
        }
    }

    pub fn now(&self) -> Scene<'_> {
        Scene {
            fight: &self.fight,
            tables: self.tables,
        }
    }

    /// Runs a turn's procedure, and gives the question that it stops at, if it does.
    #[inline]
    pub fn run(&mut self, turn: fn(&mut Referee) -> Step<()>) -> Option<Question> {
        let mut result = turn(self);
        // A correction can leave a ruling with no question after it; it still counts.
        if result.is_ok() && !self.is_unattended {
            result = self.apply_rulings(usize::MAX);
        }
        match result {
            Err(Halt::Waiting(question)) => Some(*question),
            Ok(()) | Err(Halt::NeedLost(_)) => None,
        }
    }

    /// Forgets the turn just run, all but the state that it left.
    #[inline]
    pub fn forget_turn(&mut self) {
        self.events.clear();
        if !self.is_unattended {
            self.replay.clear();
            self.is_unattended = self.dice_source.is_stream();
        }
    }

    /// The fight as it stands, and this turn's events.
    pub fn finish(self) -> (Encounter, Vec<Event>) {
        (self.fight, self.events)
    }

    /// Whether this is a forecast, past the last thing that a person settled.
    pub fn is_unattended(&self) -> bool {
        self.is_unattended
    }

    /// Runs a procedure that depends on `needs`. If a ruling takes one away, the procedure is dropped
    /// where it stands, and this gives nothing.
    #[inline(always)]
    pub fn during<T>(
        &mut self,
        needs: &[Need],
        procedure: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<Option<T>> {
        let depth = self.needs.len();
        // No ruling can come in a forecast.
        if !self.is_unattended {
            self.needs.extend(needs);
        }
        let result = procedure(self);
        self.needs.truncate(depth);
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Halt::NeedLost(at)) if at >= depth => Ok(None),
            Err(halt) => Err(halt),
        }
    }

    /// Runs a procedure whose questions are keyed apart from the rest of the turn.
    pub fn within<T>(
        &mut self,
        scope: Scope,
        procedure: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<T> {
        let outer = mem::replace(&mut self.scope, scope);
        let result = procedure(self);
        self.scope = outer;
        result
    }
}
