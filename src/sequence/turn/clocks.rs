//! What the GM has set going for some rounds: reserves, states that run out, and reminders.

use crate::{
    encounter::{Because, Ends, Event, Id, Staging, State},
    sequence::{
        harm::{limbs, tangle},
        referee::Referee,
    },
};

/// Brings in the reserves that are due, and gives the reminders.
pub fn round_begins(referee: &mut Referee) {
    let now = referee.now();
    let is_due = |round: u32| round <= now.round;
    let waiting = now
        .all()
        .filter(|each| each.is_waiting() && each.arrives.is_some_and(is_due));
    let arrivals: Vec<Id> = waiting.map(|each| each.id).collect();
    let reminders: Vec<_> = now
        .reminders
        .iter()
        .take_while(|it| is_due(it.round))
        .cloned()
        .collect();
    for who in arrivals {
        referee.record(Event::Staging(Staging::Arrived(who)));
        limbs::come_crippled(referee, who);
    }
    for reminder in reminders {
        referee.record(Event::Staging(Staging::Reminded(reminder)));
    }
}

/// Ends the states of theirs whose time is up at that point of this round.
#[inline(always)]
pub fn run_out(referee: &mut Referee, who: Id, point: Ends) {
    loop {
        let now = referee.now();
        let mut timed = now[who].timed_states.iter();
        let Some(over) = timed.find(|timed| timed.expiry.is_reached(now.round, point)) else {
            return;
        };
        lift(referee, who, over.state);
    }
}

/// Those who have had no turn, being off the field, are not passed over.
pub fn round_ends(referee: &mut Referee) {
    let timed = referee
        .now()
        .fight
        .all()
        .filter(|each| !each.timed_states.is_empty());
    for who in timed.map(|each| each.id).collect::<Vec<_>>() {
        run_out(referee, who, Ends::WithRound);
    }
}

/// Ends a state by the GM's word, with whatever goes with it.
#[cold]
pub fn lift(referee: &mut Referee, who: Id, state: State) {
    if referee.now()[who].is_timed(state) {
        referee.record(Event::Staging(Staging::RanOut(who, state)));
    }
    match state {
        State::Tangled => tangle::clear_all(referee, who),
        // A coma lasts as long as the shock does.
        State::Unconscious | State::Shock => {
            referee.leave(who, state, Because::Ruling);
            referee.leave(who, State::Comatose, Because::Consequence);
        }
        _ => referee.leave(who, state, Because::Ruling),
    }
}
