//! What a turn means for the GM's plans: orders that fail, and the hidden who show themselves.

use super::plan::Plan;
use crate::{
    encounter::{Action, Deed, Event, Hindrance, Id, Orders, Staging, State, Task, Unfollowed},
    sequence::{defaults, referee::Referee},
};

/// Logs each order that cannot be followed this turn. One that never can be again is dropped.
#[inline]
pub fn review_orders(referee: &mut Referee, who: Id) {
    if !referee.now()[who].orders.is_empty() {
        note_unfollowed(referee, who);
    }
}

#[inline(never)]
fn note_unfollowed(referee: &mut Referee, who: Id) {
    let orders = referee.now()[who].orders;
    let Some((order, why)) = defaults::unfollowed_order(referee.now(), who) else {
        return;
    };
    referee.record(Event::Staging(Staging::Unfollowed { who, order, why }));
    let is_for_good = matches!(
        why,
        Hindrance::TargetIs(State::Dead | State::Fled | State::Removed)
    );
    if is_for_good && matches!(order, Unfollowed::Task(_)) {
        referee.record(Event::Staging(Staging::Ordered(
            who,
            Orders {
                task: None,
                ..orders
            },
        )));
    }
}

/// Whoever does more than wait is seen, and so is whoever they go for.
#[inline(always)]
pub fn reveal(referee: &mut Referee, who: Id, plan: &Plan) {
    let other = match *plan {
        Plan::Simply(
            Action::Rest | Action::Pass | Action::Other | Action::Load | Action::Decline,
        )
        | Plan::Deed(Deed::StandGuard(_))
        | Plan::Queue(_) => return,
        Plan::Attack(attack) => Some(attack.target),
        Plan::Shoot(shot) => Some(shot.target),
        Plan::Engage(foe) | Plan::Quick(foe) | Plan::Joust(foe) => Some(foe),
        Plan::Go(ref going) if !going.route.movement.is_free() => going.route.foe,
        _ => None,
    };
    reveal_with_steed(referee, who);
    if let Some(other) = other {
        reveal_with_steed(referee, other);
    }
}

#[inline(always)]
fn reveal_with_steed(referee: &mut Referee, who: Id) {
    reveal_one(referee, who);
    if let Some(steed) = referee.now()[who].mount {
        reveal_one(referee, steed);
    }
}

#[inline(always)]
fn reveal_one(referee: &mut Referee, who: Id) {
    if referee.now()[who].hidden {
        referee.record(Event::Staging(Staging::Revealed(who)));
    }
}

/// A turn that is spent on nothing that the rules name.
pub fn other_action(referee: &mut Referee, who: Id) {
    referee.record(match referee.now()[who].orders.task {
        Some(Task::Guard(friend)) => Event::Did(who, Deed::StandGuard(Some(friend))),
        Some(Task::Hold) => Event::Did(who, Deed::StandGuard(None)),
        _ => Event::Busied(who),
    });
}
