//! Going for a foe: strike if that can be done, or else engage, or else draw nearer.

use rustc_hash::FxHashMap;

use super::{
    charge,
    field::{Field, Foes, Goal},
    gaits, limits,
    reach::{Reach, can_get_to},
};
use crate::{
    encounter::{Attack, Combatant, Gait, Id, Movement, Position, Route, Swing},
    map::{Barrier, Bounds, Doors, Hex},
    sequence::{figures::Scene, question::Restriction},
};

/// No step costs more.
const DEAREST_STEP: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Approach {
    /// After this step, which may be none.
    Strike(Route),
    Go(Route),
    /// Others are in the way.
    Queue,
}

/// The first of the three that is possible.
pub fn approach(
    now: Scene,
    who: Id,
    Attack { target, swing }: Attack,
) -> Result<Approach, Restriction> {
    if let Some(step) = striking_step(now, who, target, swing) {
        return Ok(Approach::Strike(step));
    }
    let field = Field::of(now, who).ok_or(Restriction::NoWay)?;
    if now.is_in_hold(who) || now.is_pinned(who) {
        return Err(if now.adjacent(who, target) {
            Restriction::NoRoom
        } else {
            Restriction::Engaged
        });
    }
    let reach = Reach::of(now, who, swing);
    let route = engaging(&field, target, reach, None)
        .map_or_else(|| drawing_near(&field, target, reach), Ok)?;
    Ok(if route.is_idle() {
        Approach::Queue
    } else {
        Approach::Go(route)
    })
}

/// Combat 6: the one step, or none, after which they can strike.
pub fn striking_step(now: Scene, who: Id, foe: Id, swing: Swing) -> Option<Route> {
    let start = now.hex_of(who)?;
    let reach = Reach::of(now, who, swing);
    let step = |steps| Route::new(Movement::Step, gaits::slow(now, who), start, steps);
    if reach == Reach::Adjacent && now.adjacent(who, foe) {
        return Some(step(Vec::new()));
    }
    if now.range(who, foe)? > reach.hexes() + 1 {
        return None;
    }
    let field = Field::of(now, who)?;
    if reach.holds(now, start, foe) {
        return Some(step(Vec::new()));
    }
    let steps = field
        .steps(start, Doors::Open, Foes::Avoided)
        .filter(|_| !now.is_in_hold(who));
    let fitting = steps.filter(|&(hex, _)| field.can_stop(hex) && reach.holds(now, hex, foe));
    fitting
        .min_by_key(|&(_, cost)| cost)
        .map(|(hex, _)| step(vec![hex]))
}

/// Combat 5: at that gait, or else at the slowest that gets there. A rider's is a mounted move.
pub(super) fn engaging(field: &Field, foe: Id, reach: Reach, gait: Option<Gait>) -> Option<Route> {
    let (now, who) = (field.now, field.who);
    let movement = if field.is_mounted() {
        Movement::Ride
    } else {
        Movement::Engage
    };
    let usual = [Some(gaits::slow(now, who)), gaits::fast(now, who)];
    let gaits = if gait.is_some() { [gait, None] } else { usual }
        .into_iter()
        .flatten();
    let furthest = gaits::allowance(now, who, movement, gaits.clone().last()?);
    if usize::from(now.range(who, foe)?.saturating_sub(reach.hexes())) > furthest {
        return None;
    }
    let reach = if field.is_mounted() {
        Reach::Adjacent
    } else {
        reach
    };
    let goal = Goal {
        is_reached: |hex| hex != field.start && reach.holds(now, hex, foe) && field.can_stop(hex),
        near: (Bounds::around(now.hexes_of(foe))?, reach.hexes()),
    };
    let path = field.path(
        field.start,
        &goal,
        Doors::Open,
        Foes::Avoided,
        furthest as u32 * DEAREST_STEP,
    );
    let route = |gait: Gait| match &path {
        _ if field.is_mounted() && gait.speed() > 0 => charge::past(field, gait, foe),
        Some(path) if path.len() <= gaits::allowance(now, who, movement, gait) => {
            Some(Route::new(movement, gait, field.start, path.clone()))
        }
        _ => None,
    };
    // The cheapest way may be too long, where one over rough ground is not.
    let short_cut = |gait: Gait| {
        let is_charge = field.is_mounted() && gait.speed() > 0;
        if is_charge || path.is_none() {
            return None;
        }
        let steps = field.path_within(&goal, gaits::allowance(now, who, movement, gait))?;
        Some(Route::new(movement, gait, field.start, steps))
    };
    let route = gaits
        .clone()
        .find_map(route)
        .or_else(|| gaits.clone().find_map(short_cut))?;
    Some(route.making_for(foe))
}

/// The path of a free move towards someone. If only a shut door parts the two, it goes through that.
pub(super) fn path_towards(field: &Field, from: Hex, other: Id) -> Option<Vec<Hex>> {
    let mut path = field.path_to_person(from, other, field.doors())?;
    let end = path.last().copied().unwrap_or(from);
    let is_behind_door =
        |&hex: &Hex| end.distance(hex) == 1 && field.map.between(end, hex) == Barrier::Door;
    path.extend(field.now.hexes_of(other).find(is_behind_door));
    Some(path)
}

/// To a hex from which a long weapon strikes a foe who cannot be walked up to.
fn path_to_reach(field: &Field, foe: Id, reach: Reach) -> Option<Vec<Hex>> {
    let is_open = |&hex: &Hex| field.map.connects(field.start, hex, field.doors());
    let places: Vec<Hex> = reach.places(field.now, foe).filter(is_open).collect();
    let has_room = places.iter().any(|&hex| field.can_stop(hex));
    let goal = Goal {
        is_reached: |hex| places.contains(&hex) && (field.can_stop(hex) || !has_room),
        near: (Bounds::around(places.iter().copied())?, 0),
    };
    field.any_path(field.start, &goal, field.doors())
}

fn drawing_near(field: &Field, foe: Id, reach: Reach) -> Result<Route, Restriction> {
    let path = path_towards(field, field.start, foe)
        .or_else(|| path_to_reach(field, foe, reach))
        .ok_or(Restriction::NoWay)?;
    // Another foe who bars the only way has to be fought first.
    let met = limits::at_best_gait(field, Movement::Engage, &path);
    let is_in_the_way = |other: &&Combatant| {
        other.id != foe
            && field.now.heeds(field.who, other)
            && field.now.is_touched_from(other.id, met.end())
    };
    Ok(match field.now.all().find(is_in_the_way) {
        Some(other) if met.is_halted && !met.is_idle() && !field.is_mounted() => {
            met.making_for(other.id)
        }
        _ => limits::at_best_gait(field, Movement::Free, &path).making_for(foe),
    })
}

/// The nearest able foe by path. One who can be got at comes before any who is walled in by others.
pub fn nearest_foe(now: Scene, who: Id) -> Option<Id> {
    let open = || {
        now.foes_of(who)
            .filter(|foe| foe.is_able() && can_get_to(now, who, foe.id))
    };
    // The hidden are gone for only when there is nobody else.
    let is_any_shown = open().any(|foe| !foe.hidden);
    let foes: Vec<Id> = open()
        .filter(|foe| !(foe.hidden && is_any_shown))
        .map(|foe| foe.id)
        .collect();
    if foes.len() < 2 {
        return foes.first().copied();
    }
    let field = Field::of(now, who)?;
    let mut beside = FxHashMap::default();
    for &foe in foes.iter().rev() {
        beside.extend(field.beside(foe, field.doors()).map(|hex| (hex, foe)));
    }
    let near = (Bounds::around(beside.keys().copied())?, 0);
    let free = Goal {
        is_reached: |hex| beside.contains_key(&hex) && field.can_stop(hex),
        near,
    };
    let any = Goal {
        is_reached: |hex| beside.contains_key(&hex),
        near,
    };
    let has_way_in =
        |&hex: &Hex| field.can_stop(hex) && field.has_way_in(hex, field.start, field.doors());
    let round_foes = || field.path(field.start, &free, field.doors(), Foes::Avoided, u32::MAX);
    let path = beside.keys().any(has_way_in).then(round_foes).flatten();
    let path =
        path.or_else(|| field.path(field.start, &any, field.doors(), Foes::Ignored, u32::MAX))?;
    beside.get(path.last().unwrap_or(&field.start)).copied()
}

/// The foes whom an engaging move could bring within reach.
pub fn engageable(now: Scene, who: Id) -> Vec<Id> {
    let gait = gaits::fast(now, who).unwrap_or(gaits::slow(now, who));
    let furthest = gaits::allowance(now, who, Movement::Engage, gait);
    let reach = Reach::usual(now, who);
    let is_near = |foe: &&Combatant| {
        now.range(who, foe.id)
            .is_some_and(|hexes| usize::from(hexes.saturating_sub(reach.hexes())) <= furthest)
    };
    let near: Vec<Id> = now.foes_of(who).filter(is_near).map(|foe| foe.id).collect();
    let Some(field) = Field::of(now, who).filter(|_| !near.is_empty()) else {
        return Vec::new();
    };
    let reached = super::reachable::within(&field, furthest, |hex| {
        field
            .steps(hex, Doors::Open, Foes::Avoided)
            .map(|(next, _)| next)
    });
    let can_engage = |&foe: &Id| {
        reach
            .places(now, foe)
            .any(|hex| hex != field.start && reached.contains_key(&hex) && field.can_stop(hex))
    };
    near.into_iter().filter(can_engage).collect()
}

/// Engagement Zones (Tactical Options): a run up to a foe, and on across their zone and out of it.
pub fn run_past(now: Scene, who: Id, foe: Id) -> Option<[Route; 2]> {
    let field = Field::without_zone(now, who, Some(foe))?;
    let there = now.hex_of(foe)?;
    let most = gaits::allowance(now, who, Movement::Free, Gait::Run);
    let onward = field.start.direction_to(there);
    let is_beyond = |hex: Hex, sixths| {
        there.direction_to(hex) == onward.turned(sixths)
            && there.distance(hex) == Position::REACH
            && field.can_stop(hex)
            && !field.is_in_zone(hex)
    };
    let beside = Goal {
        is_reached: |hex| now.is_touched_from(foe, hex) && field.can_stop(hex),
        near: (Bounds::of(there), 1),
    };
    let up = field.path(
        field.start,
        &beside,
        Doors::Open,
        Foes::Avoided,
        most as u32,
    )?;
    let up = Route::new(Movement::Engage, Gait::Run, field.start, up);
    let on = [0, 1, -1].into_iter().find_map(|sixths| {
        let beyond = Goal {
            is_reached: |hex| is_beyond(hex, sixths),
            near: (Bounds::of(there), Position::REACH),
        };
        field.path(
            up.end(),
            &beyond,
            Doors::Open,
            Foes::Avoided,
            (most - up.steps.len()) as u32,
        )
    })?;
    let on = Route {
        is_resumed: true,
        ..Route::new(Movement::Free, Gait::Run, up.end(), on)
    };
    Some([up, on])
}
