//! Letting go of a hold (Combat 23).

use crate::{
    encounter::{Advantage, Event, Id, Incident, RollKind},
    sequence::{
        referee::{Referee, Step},
        supplement,
    },
};

pub fn release(referee: &mut Referee, holder: Id, held: Id) -> Vec<Advantage> {
    if referee.now().hold(holder, held).is_some() {
        referee.record(Event::Released { holder, held });
    }
    Vec::new()
}

pub fn let_go_both(referee: &mut Referee, one: Id, other: Id) {
    release(referee, one, other);
    release(referee, other, one);
}

/// Combat 23: a holder who is hurt tests Condition to keep the hold.
pub fn keep_holds(referee: &mut Referee, holder: Id) -> Step<()> {
    let held: Vec<Id> = referee
        .now()
        .holds
        .iter()
        .filter(|hold| hold.holder == holder)
        .map(|hold| hold.held)
        .collect();
    for held in held {
        let is_kept = match supplement::keep_hold(referee, holder)? {
            Some(is_kept) => is_kept,
            None => referee
                .test(holder, RollKind::Hold, |now| now.condition(holder))?
                .succeeded(),
        };
        if is_kept {
            referee.tell_of(holder, Incident::KeepsHold, held);
        } else {
            release(referee, holder, held);
        }
    }
    Ok(())
}
