//! The action that follows standing orders, or why there is none.

use super::{
    movement::open_to_engage,
    on_map,
    orders::{hindrance, is_in_reach, is_to_flee, ordered_foe, task},
    restrictions::action_restriction,
};
use crate::{
    encounter::{Action, Hindrance, Id, State, Task, Unfollowed},
    sequence::{figures::Scene, question::Restriction},
};

/// The action that follows their orders, where that is not simply to wait.
#[inline]
pub fn ordered_action(now: Scene, who: Id) -> Option<Action> {
    action_for(now, who, task(now, who)?)
}

#[inline(never)]
fn action_for(now: Scene, who: Id, task: Task) -> Option<Action> {
    if let Task::Shoot(_) = task {
        let is_ready = action_restriction(now, who, Action::Shoot).is_none();
        return Some(if is_ready {
            Action::Shoot
        } else {
            Action::Load
        });
    }
    let foe = ordered_foe(now, who)?;
    Some(if is_in_reach(now, who, foe) {
        Action::Attack
    } else if now.has_map() {
        if now[who].mount.is_some() && on_map::charge(now, who).is_some() {
            Action::Ride
        } else {
            Action::Attack
        }
    } else if now[who].mount.is_some() {
        Action::Ride
    } else if open_to_engage(now, who).any(|open| open.id == foe) {
        Action::Engage
    } else {
        Action::Move
    })
}

/// The order that they should be following and cannot, and why.
pub fn unfollowed_order(now: Scene, who: Id) -> Option<(Unfollowed, Hindrance)> {
    if is_to_flee(now, who) {
        let why = match action_restriction(now, who, Action::Flee)? {
            Restriction::InHold => Hindrance::InHold,
            Restriction::Mood(state) => Hindrance::Is(state),
            Restriction::Prone if !now.can_stand(who) => Hindrance::Is(State::Prone),
            _ => return None,
        };
        return Some((Unfollowed::Flight, why));
    }
    let task = now[who].orders.task?;
    Some((Unfollowed::Task(task), hindrance(now, who, task)?))
}
