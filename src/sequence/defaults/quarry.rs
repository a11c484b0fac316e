//! Whom one can strike or go for on a map, and whom one means to (Combat 4-6).

use super::{orders, swing::usual_swing};
use crate::{
    encounter::{Id, Position, State},
    sequence::{figures::Scene, question::Restriction, routes},
};

/// Whether they could strike that foe this turn, as they usually would.
pub fn can_strike(now: Scene, who: Id, foe: Id) -> bool {
    // A step, and a lunge with a long weapon.
    let is_near = now
        .range(who, foe)
        .is_some_and(|hexes| hexes <= Position::REACH + 2);
    is_near && routes::striking_step(now, who, foe, usual_swing(now, who, foe)).is_some()
}

/// Whether an attack may be a move towards the foe. Under counts, an advantage is too short for one.
pub fn may_approach(now: Scene, who: Id) -> bool {
    let is_hurried = now.is_counted() && now.advantage == Some(who);
    let has_stunned_steed = now
        .steed_of(who)
        .is_some_and(|steed| now[steed].is(State::Stunned));
    !(now.is_pinned(who) || now.is_in_hold(who) || is_hurried || has_stunned_steed)
}

/// Why they can neither strike that foe nor go to them.
pub fn approach_restriction(now: Scene, who: Id, foe: Id) -> Option<Restriction> {
    match () {
        () if can_strike(now, who, foe) => None,
        () if now.is_pinned(who) => Some(Restriction::Engaged),
        () if !may_approach(now, who) => Some(Restriction::TooFar),
        () => (!has_way_to(now, who, foe)).then_some(Restriction::NoWay),
    }
}

/// Whether the ground lets them come near enough to strike as they usually would.
pub fn has_way_to(now: Scene, who: Id, foe: Id) -> bool {
    // The first test spares working out a swing for each of a crowd.
    routes::can_get_to(now, who, foe)
        || routes::can_get_within_reach(now, who, foe, usual_swing(now, who, foe))
}

/// The able foe that their orders name, or that they have been told to make for.
pub fn intended_foe(now: Scene, who: Id) -> Option<Id> {
    let intended = [orders::ordered_foe(now, who), now.token(who).quarry]
        .into_iter()
        .flatten();
    intended
        .filter(|&foe| now[foe].is_able() && now.are_foes(who, foe))
        .find(|&foe| approach_restriction(now, who, foe).is_none())
}

/// That foe, or else the nearest able one by path.
pub fn quarry(now: Scene, who: Id) -> Option<Id> {
    intended_foe(now, who).or_else(|| routes::nearest_foe(now, who))
}
