//! Somewhere to shoot from, and somewhere to shelter from a shot.

use std::cmp::Reverse;

use super::{
    course,
    field::{Field, Foes, Goal},
    gaits, reachable,
};
use crate::{
    encounter::{Id, Movement, Route},
    map::{Bounds, Doors, Hex, Sight},
    sequence::{
        figures::Scene,
        question::{Course, Destination},
    },
};

/// Take Cover Defence: the steps within which it must be.
const COVER_STEPS: usize = 2;

/// A free move to the nearest hex with a clear shot of no more than `range` at that foe; or, if there is
/// none within a walk, towards them.
pub fn vantage(now: Scene, who: Id, foe: Id, range: u16) -> Option<Course> {
    let field = Field::of(now, who)?;
    let there = now.hex_of(foe)?;
    let lines = now.lines_of_fire(who);
    let is_vantage = |hex: Hex| {
        hex != field.start
            && hex.distance(there) <= range
            && field.can_stop(hex)
            && !field.is_in_zone(hex)
            && lines.is_clear(hex, foe)
    };
    let goal = Goal {
        is_reached: is_vantage,
        near: (Bounds::of(there), range),
    };
    let walk = gaits::allowance(now, who, Movement::Free, gaits::slow(now, who));
    let path = field.path(
        field.start,
        &goal,
        field.doors(),
        Foes::Avoided,
        walk as u32,
    );
    let hex = path
        .and_then(|path| path.last().copied())
        .map(Destination::Hex);
    let to = hex.or(super::can_get_to(now, who, foe).then_some(Destination::Person(foe)))?;
    Some(Course::new(Movement::Free, to)).filter(|&course| course::plot(now, who, course).is_ok())
}

/// The way to the best cover from that shooter, and how it hides: nothing is out of sight altogether.
pub fn cover_nearby(now: Scene, who: Id, shooter: Id) -> Option<(Route, Option<Sight>)> {
    let field = &Field::of(now, who)?;
    let from = now.hex_of(shooter)?;
    let onward = |hex| {
        field
            .steps(hex, Doors::Open, Foes::Avoided)
            .map(|(next, _)| next)
            .filter(|&next| !field.is_in_zone(next))
    };
    let exposure = |hex| field.map.sight(from, hex).map(Reverse);
    let near = reachable::within(field, COVER_STEPS, onward).into_iter();
    let better =
        near.filter(|&(hex, _)| field.can_stop(hex) && exposure(hex) < exposure(field.start));
    let (hex, _) = better.min_by_key(|&(hex, steps)| (exposure(hex), steps, hex))?;
    let steps = field
        .path_to_hex(field.start, hex, Doors::Open)
        .filter(|steps| steps.len() <= COVER_STEPS)?;
    Some((
        Route::new(Movement::Step, gaits::slow(now, who), field.start, steps),
        field.map.sight(from, hex),
    ))
}
