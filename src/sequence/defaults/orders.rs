//! How standing orders change what is chosen. They never make the rules offer more.

use super::range::furthest;
use crate::{
    encounter::{Hindrance, Id, Position, Task},
    sequence::figures::Scene,
};

/// Whether their injury has reached the point at which they are to run.
pub fn is_to_flee(now: Scene, who: Id) -> bool {
    let limit = now[who].orders.flee_at;
    limit.is_some_and(|limit| now[who].injury() >= limit.into())
}

/// Their task, if it can be followed now.
#[inline]
pub fn task(now: Scene, who: Id) -> Option<Task> {
    now[who]
        .orders
        .task
        .filter(|&task| hindrance(now, who, task).is_none())
}

/// The foe that their orders put before all others.
#[inline]
pub fn ordered_foe(now: Scene, who: Id) -> Option<Id> {
    foe_of(now, who, task(now, who)?)
}

#[inline(never)]
fn foe_of(now: Scene, who: Id, task: Task) -> Option<Id> {
    match task {
        Task::Attack(foe) | Task::Shoot(Some(foe)) => Some(foe),
        Task::Guard(friend) => {
            let assailants = now.engagers(friend).filter(|foe| now.are_foes(who, foe.id));
            let within_reach =
                assailants.filter(|foe| !now.is_engaged(who) || is_in_reach(now, who, foe.id));
            within_reach
                .map(|foe| foe.id)
                .min_by_key(|&foe| !now.adjacent(who, foe))
        }
        Task::Shoot(None) | Task::Hold => None,
    }
}

/// Whether they are to stay where they are.
pub fn stays_put(now: Scene, who: Id) -> bool {
    matches!(task(now, who), Some(Task::Hold | Task::Guard(_)))
}

pub fn is_in_reach(now: Scene, who: Id, foe: Id) -> bool {
    now.within(who, Position::REACH).any(|near| near == foe)
}

#[inline(never)]
pub fn hindrance(now: Scene, who: Id, task: Task) -> Option<Hindrance> {
    if let Some(target) = task.target() {
        let is_foe = !matches!(task, Task::Guard(_));
        let is_out = is_foe && !now[target].is_able() && !now[target].is_steed();
        if now[target].is_waiting() {
            return Some(Hindrance::TargetInReserve);
        } else if is_out || now[target].is_gone() {
            return now[target].states().next().map(Hindrance::TargetIs);
        } else if is_foe && !now.are_foes(who, target) {
            return Some(Hindrance::TargetIsFriend);
        }
    }
    match task {
        Task::Hold | Task::Guard(_) => None,
        _ if now.is_in_hold(who) => Some(Hindrance::InHold),
        Task::Attack(foe) if is_in_reach(now, who, foe) => None,
        _ if now.is_engaged(who) => Some(Hindrance::Engaged),
        Task::Attack(foe) if now.has_map() => {
            (!super::quarry::has_way_to(now, who, foe)).then_some(Hindrance::OutOfReach)
        }
        Task::Attack(foe) => {
            let is_surrounded = now.engagers(foe).count() >= Position::MOST_NEIGHBOURS;
            is_surrounded.then_some(Hindrance::OutOfReach)
        }
        Task::Shoot(_) if now.missiles(who).is_empty() && !now.can_load(who) => {
            Some(Hindrance::NothingToShoot)
        }
        Task::Shoot(target) => {
            let hexes = now.range(who, target?)?;
            let mut missiles = now.missiles(who).into_iter().chain(now.launcher(who));
            let reaches = missiles.any(|means| hexes <= furthest(now, who, means));
            // On a map they go to where it does.
            (!reaches && !now.has_map()).then_some(Hindrance::OutOfReach)
        }
    }
}
