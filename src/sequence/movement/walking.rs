//! Following a route on the map, on foot (Combat 4-5, GlossDex 36).

use super::moving;
use crate::{
    encounter::{Cause, Factor, Gait, Id, Route, State, Term},
    map::Ground,
    sequence::{
        figures::Scene,
        harm::stumble,
        referee::{Referee, Step},
        routes::Field,
    },
};

/// GlossDex 36: what a stumble roll loses for a heavy obstruction.
const HEAVY_OBSTRUCTION: i16 = -10;

/// Whether they get to the end of it on their feet. A move tires once, as it begins.
pub fn walk(referee: &mut Referee, who: Id, route: &Route) -> Step<bool> {
    let mut taken = 0;
    let obstacles = obstacles(referee.now(), who, route);
    let stops = obstacles
        .iter()
        .map(|&(steps, modifier)| (steps, Some(modifier)));
    let end = obstacles
        .last()
        .is_none_or(|&(steps, _)| steps < route.steps.len())
        .then_some((route.steps.len(), None));
    for (steps, modifier) in stops.chain(end) {
        if !is_on_course(referee.now(), who, route, taken) {
            return Ok(false);
        }
        referee.take_steps(who, route, taken..steps);
        if taken == 0 && !route.is_resumed {
            moving::tire(referee, who, route.gait);
        }
        taken = steps;
        if let Some(modifier) = modifier
            && stumble::stumble_at(
                referee,
                who,
                Term(Cause::Factor(Factor::Obstruction), modifier),
            )?
        {
            return Ok(false);
        }
    }
    Ok(is_on_course(referee.now(), who, route, taken))
}

/// Whether they are where so many steps have brought them, and can go on. A blow or a ruling may have intervened.
pub fn is_on_course(now: Scene, who: Id, route: &Route, taken: usize) -> bool {
    let has_fallen = now[who].is(State::Prone) && route.gait != Gait::Crawl;
    now.hex_of(who) == Some(route.after(taken))
        && now[who].is_conscious()
        && !has_fallen
        && !now[who].is(State::Stunned)
}

/// What each step crosses, by how many have been taken once it is.
pub fn footings(now: Scene, who: Id, route: &Route) -> Vec<(usize, Ground)> {
    let Some(field) = Field::of(now, who) else {
        return Vec::new();
    };
    let footing = |(taken, &to)| {
        let from = route.after(taken);
        (taken + 1, field.footing(from, from.direction_to(to), to))
    };
    route.steps.iter().enumerate().map(footing).collect()
}

/// The steps that call for a stumble roll, each with its modifier.
fn obstacles(now: Scene, who: Id, route: &Route) -> Vec<(usize, i16)> {
    let obstacle = |(steps, ground)| match ground {
        Ground::Heavy if route.gait != Gait::Crawl => Some((steps, HEAVY_OBSTRUCTION)),
        Ground::Light if route.gait.speed() > 0 => Some((steps, 0)),
        _ => None,
    };
    footings(now, who, route)
        .into_iter()
        .filter_map(obstacle)
        .collect()
}
