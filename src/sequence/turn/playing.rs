//! Setting a referee to work: on one turn of a game, or on a whole fight of a forecast.

use super::{round, rulings};
use crate::{
    dice::DiceStream,
    encounter::{Encounter, Event},
    rules::Tables,
    sequence::{
        question::{Question, Tape},
        referee::{DiceSource, Referee, TurnDice},
    },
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
    let dice = DiceSource::Keyed(dice);
    let mut referee = Referee::new(start.clone(), tables, tape, dice, rulings::carry_out);
    let question = referee.run(round::next_turn);
    let (fight, events) = referee.finish();
    Played {
        fight,
        events,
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
    let dice = DiceSource::Stream(stream);
    let mut referee = Referee::new(start, tables, &mut tape, dice, rulings::carry_out);
    while (referee.now().verdict.is_none() || !referee.is_unattended())
        && referee.now().round <= last_round
    {
        if referee.run(round::next_turn).is_some() {
            break;
        }
        referee.forget_turn();
    }
    referee.finish().0
}
