//! What follows once someone is down, stunned or gone.

use crate::{
    encounter::{Combatant, Event, Id, State},
    sequence::{
        harm::{holds, unhorsing},
        mind::rites,
        movement::standing,
        referee::{Referee, Step},
    },
};

/// Whatever has come apart because someone is down, stunned or gone.
pub fn settle_consequences(referee: &mut Referee) -> Step<()> {
    holds::end_lapsed(referee);
    part_ties(referee)?;
    standing::settle(referee)
}

/// Seats, spells and burdens.
fn part_ties(referee: &mut Referee) -> Step<()> {
    let has_ties = |each: &Combatant| {
        each.mount.is_some() || each.casting.is_some() || each.carrying.is_some()
    };
    if !referee.now().all().any(has_ties) {
        return Ok(());
    }
    unhorsing::keep_seats(referee)?;
    rites::spoil(referee)?;
    let has_fallen =
        |each: &&Combatant| each.carrying.is_some() && (!each.is_able() || each.is(State::Prone));
    let fallen: Vec<Id> = referee
        .now()
        .all()
        .filter(has_fallen)
        .map(|each| each.id)
        .collect();
    for who in fallen {
        referee.record(Event::Carried { who, burden: None });
    }
    Ok(())
}
