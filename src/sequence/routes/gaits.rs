//! Which gaits are open, and how far each goes (Combat 4-5, GlossDex 11-12).

use crate::{
    encounter::{Gait, Id, Movement, State},
    rules::Body,
    sequence::{
        figures::{FEET_A_HEX, Scene},
        question::Restriction,
    },
};

pub fn gait_restriction(now: Scene, who: Id, gait: Gait) -> Option<Restriction> {
    match gait {
        Gait::Crawl => (!now[who].is(State::Prone)).then_some(Restriction::Upright),
        _ if now[who].is(State::Prone) => Some(Restriction::Prone),
        Gait::Walk => None,
        _ if now[who].is(State::Shock) => Some(Restriction::InShock),
        _ => (now.ruined_legs(who) > 0).then_some(Restriction::Lame),
    }
}

/// The one that does not tire.
pub fn slow(now: Scene, who: Id) -> Gait {
    if now[who].is(State::Prone) {
        Gait::Crawl
    } else {
        Gait::Walk
    }
}

/// The next faster, if it is open.
pub fn fast(now: Scene, who: Id) -> Option<Gait> {
    let mover = now[who].mount.unwrap_or(who);
    let gait = if now[mover].sheet.body == Body::Quadruped {
        Gait::Canter
    } else {
        Gait::Run
    };
    gait_restriction(now, mover, gait).is_none().then_some(gait)
}

/// The most steps. To engage or disengage is to go half as far.
pub fn allowance(now: Scene, who: Id, movement: Movement, gait: Gait) -> usize {
    let half = || (now.reach(who, gait) / 2 / FEET_A_HEX as u16).max(1);
    usize::from(match movement {
        Movement::Free | Movement::Flight | Movement::Ride => now.hexes(who, gait),
        Movement::Engage => half(),
        Movement::Disengage => 1 + half(),
        Movement::Step | Movement::Driven | Movement::Grapple | Movement::Shift => 1,
    })
}

/// Combat 16: a canter or a gallop covers at least all that the slower gait would.
pub fn least(now: Scene, who: Id, movement: Movement, gait: Gait) -> usize {
    let slower = if gait == Gait::Gallop {
        Gait::Canter
    } else {
        Gait::Walk
    };
    allowance(now, who, movement, slower)
}
