//! Letting go of a hold (Combat 23).

use crate::{
    encounter::{Advantage, Event, Grab, Hold, Id, Incident, RollKind},
    rules::{Limb, Side},
    sequence::{
        figures::Scene,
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

/// Combat 18: an arm that has just become useless lets go. The other may keep what it has.
pub fn let_go_with(referee: &mut Referee, holder: Id, arm: Side) {
    let now = referee.now();
    let leading = now[holder].sheet.hand.leading();
    let worked = |hand: Side| (hand == arm || now.can_use(holder, Limb::Arm(hand))).then_some(hand);
    let was_holding = now
        .holding_hands(holder, [leading, leading.other()].map(worked))
        .contains(&arm);
    let hold = now.holds.iter().copied().find(|hold| hold.holder == holder);
    match hold {
        Some(hold) if was_holding && hold.grab.both_hands => {
            let grab = Grab {
                both_hands: false,
                ..hold.grab
            };
            referee.record(Event::Seized(Hold { grab, ..hold }));
        }
        Some(hold) if was_holding => {
            release(referee, holder, hold.held);
        }
        _ => {}
    }
}

#[inline(never)]
pub fn end_lapsed(referee: &mut Referee) {
    let lapsed = |now: Scene| now.holds.iter().copied().find(|&hold| now.has_lapsed(hold));
    while let Some(hold) = lapsed(referee.now()) {
        release(referee, hold.holder, hold.held);
    }
}
