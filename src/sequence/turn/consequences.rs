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

#[inline]
pub fn settle_consequences(referee: &mut Referee) -> Step<()> {
    if !referee.now().holds.is_empty() {
        holds::end_lapsed(referee);
    }
    if referee.now().survey().has_seat_spell_or_burden {
        end_seats_spells_and_burdens(referee)?;
    }
    standing::settle(referee)
}

#[inline(never)]
fn end_seats_spells_and_burdens(referee: &mut Referee) -> Step<()> {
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
