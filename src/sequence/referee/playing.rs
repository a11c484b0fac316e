//! Setting a referee to work: on one turn of a game, or on a whole fight of a forecast.

use super::{DiceSource, Halt, Referee};
use crate::{
    dice::DiceStream,
    encounter::{Encounter, Event, Scope},
    rules::Tables,
    sequence::{Question, Tape, TurnDice, round},
};

/// A turn, run as far as its tape allows.
pub struct Played {
    pub fight: Encounter,
    pub events: Vec<Event>,
    /// Nothing, once the turn is complete.
    pub question: Option<Question>,
}

/// Runs one turn from its start. Whatever the program answers for itself is added to the tape.
pub fn play(start: &Encounter, tables: &Tables, tape: &mut Tape, dice: TurnDice) -> Played {
    let mut referee = Referee::new(start.clone(), tables, tape, DiceSource::Keyed(dice));
    let question = referee.take_turn();
    Played {
        fight: referee.fight,
        events: referee.events,
        question,
    }
}

/// Plays on from a turn's tape to the verdict or to that round, taking every default and asking nothing.
pub fn play_out(
    start: Encounter,
    tables: &Tables,
    mut tape: Tape,
    stream: &mut DiceStream,
    last_round: u32,
) -> Encounter {
    let mut referee = Referee::new(start, tables, &mut tape, DiceSource::Stream(stream));
    while (referee.fight.verdict.is_none() || !referee.tape.0.is_empty())
        && referee.fight.round <= last_round
    {
        if referee.take_turn().is_some() {
            break;
        }
        referee.tape.0.clear();
        referee.events.clear();
        referee.asked.clear();
        referee.rulings_applied = 0;
    }
    referee.fight
}

impl<'a> Referee<'a> {
    fn new(
        fight: Encounter,
        tables: &'a Tables,
        tape: &'a mut Tape,
        dice_source: DiceSource<'a>,
    ) -> Self {
        Self {
            fight,
            tables,
            tape,
            dice_source,
            events: Vec::new(),
            asked: Vec::new(),
            scope: Scope::Turn,
            rulings_applied: 0,
            needs: Vec::new(),
        }
    }

    /// Gives the question that the turn stops at, if it does.
    fn take_turn(&mut self) -> Option<Question> {
        // A correction can leave a ruling with no question after it; it still counts.
        match round::next_turn(self).and_then(|()| self.apply_rulings(usize::MAX)) {
            Err(Halt::Waiting(question)) => Some(*question),
            Ok(()) | Err(Halt::NeedLost(_)) => None,
        }
    }
}
