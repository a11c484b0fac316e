//! What follows once someone is down, stunned or gone.

use crate::{
    encounter::{Event, Id, State},
    sequence::{
        harm::unhorsing,
        mind::rites,
        referee::{Referee, Step},
    },
};

/// Whatever has come apart because someone is down, stunned or gone.
pub fn settle_consequences(referee: &mut Referee) -> Step<()> {
    unhorsing::keep_seats(referee)?;
    rites::spoil(referee)?;
    let now = referee.now();
    let fallen: Vec<Id> = now
        .all()
        .filter(|each| each.carrying.is_some() && (!each.is_able() || each.is(State::Prone)))
        .map(|each| each.id)
        .collect();
    for who in fallen {
        referee.record(Event::Carried { who, burden: None });
    }
    Ok(())
}
