//! Getting away: a step out of a melee, a move off from the foes, and flight (Combat 5, 19).

use std::cmp::Reverse;

use super::{
    field::{Field, Foes},
    gaits, limits, reachable,
};
use crate::{
    encounter::{Gait, Id, Movement, Route},
    map::{Doors, Hex, Search},
    sequence::{figures::Scene, question::Restriction},
};

/// From the nearest foe who can still fight.
fn clearance(field: &Field) -> impl Fn(Hex) -> u16 + use<> {
    let foes = field.now.foes_of(field.who).filter(|foe| foe.is_able());
    let hexes: Vec<Hex> = foes.flat_map(|foe| field.now.hexes_of(foe.id)).collect();
    move |hex| hexes.iter().map(|foe| foe.distance(hex)).min().unwrap_or(0)
}

/// Combat 5: one step to a hex outside all zones, and as straight away from the foes as may be.
pub fn step_clear(now: Scene, who: Id) -> Option<Route> {
    let field = Field::of(now, who)?;
    let steps = field.steps(field.start, Doors::Open, Foes::Avoided);
    let clear = steps.filter(|&(hex, _)| field.vacancies.disengaged_at(hex).is_some());
    let is_straight_away = |hex: Hex| {
        let behind = field.start.step(hex.direction_to(field.start));
        now.engagers(who).any(|foe| now.hex_of(foe.id) == behind)
    };
    let (hex, _) = clear.min_by_key(|&(hex, cost)| (cost, !is_straight_away(hex)))?;
    Some(Route::new(
        Movement::Disengage,
        gaits::slow(now, who),
        field.start,
        vec![hex],
    ))
}

/// To the hex within the move's allowance that is furthest from any foe.
pub(super) fn path_away(
    field: &Field,
    movement: Movement,
    gait: Option<Gait>,
    doors: Doors,
) -> Vec<Hex> {
    let gait = gait.unwrap_or(gaits::slow(field.now, field.who));
    let most = gaits::allowance(field.now, field.who, movement, gait);
    let onward = |hex| {
        field
            .steps(hex, doors, Foes::Avoided)
            .map(|(next, _)| next)
            .filter(|&next| !field.is_in_zone(next))
    };
    let clearance = clearance(field);
    let reached = reachable::within(field, most, onward)
        .into_iter()
        .filter(|&(hex, _)| field.can_stop(hex));
    let furthest = reached.min_by_key(|&(hex, steps)| (Reverse(clearance(hex)), steps, hex));
    furthest
        .and_then(|(hex, _)| field.path_to_hex(field.start, hex, doors))
        .unwrap_or_default()
}

/// Combat 19: a run for the border. The engaged must disengage first. On the border it is no move at all.
pub fn flight(now: Scene, who: Id) -> Result<Route, Restriction> {
    let field = &Field::of(now, who).ok_or(Restriction::NoWay)?;
    let path = |foes| {
        let search = Search {
            steps: move |hex| field.steps(hex, field.doors(), foes),
            estimate: |hex| field.map.to_border(hex).into(),
            most: u32::MAX,
        };
        let is_way_out = |hex| {
            field.map.to_border(hex) == 0
                && field.can_stop(hex)
                && (hex == field.start || !field.is_in_zone(hex))
        };
        Some(search.cheapest(field.start, is_way_out)?.split_off(1))
    };
    let path = path(Foes::Avoided)
        .or_else(|| path(Foes::Ignored))
        .ok_or(Restriction::NoWay)?;
    if path.is_empty() {
        return Ok(Route::new(
            Movement::Flight,
            gaits::slow(now, who),
            field.start,
            path,
        ));
    }
    let movement = if now.is_pinned(who) {
        Movement::Disengage
    } else {
        Movement::Flight
    };
    let route = limits::at_best_gait(field, movement, &path);
    let is_cut_off = route.is_idle()
        || route
            .steps
            .first()
            .is_some_and(|&hex| field.is_in_zone(hex));
    match movement {
        _ if !is_cut_off => Ok(route),
        Movement::Disengage => step_clear(now, who).ok_or(Restriction::NoRoom),
        _ => Err(Restriction::NoRoom),
    }
}
