//! How much of a path the rules allow in one move (Combat 4-5).

use std::borrow::Cow;

use super::{charge, field::Field, gaits};
use crate::{
    encounter::{Gait, Id, Movement, Position, Route},
    map::{Barrier, Doors, Edge, Hex, Map},
    sequence::figures::Scene,
};

/// The foes' zones, which change as the mover opens doors.
pub(super) struct Zones<'a> {
    map: Cow<'a, Map>,
    /// The hexes of those near enough to matter.
    engaging: Vec<Hex>,
    /// The same, of those who are free to react, and in whose zones the mover did not begin.
    reacting: Vec<Hex>,
}

impl<'a> Zones<'a> {
    /// For a move of no more than so many steps.
    pub fn around(field: &Field<'a>, steps: usize) -> Self {
        let now = field.now;
        let mut zones = Self {
            map: Cow::Borrowed(field.map),
            engaging: Vec::new(),
            reacting: Vec::new(),
        };
        let is_near = |hex: Hex| {
            usize::from(
                hex.distance(field.start)
                    .saturating_sub(Position::REACTION_ZONE),
            ) <= steps
        };
        for foe in now
            .all()
            .filter(|foe| now.heeds(field.who, foe) && now.hexes_of(foe.id).any(is_near))
        {
            zones.engaging.extend(now.hexes_of(foe.id));
            if now.can_react(foe.id)
                && !now
                    .hexes_of(foe.id)
                    .any(|hex| reacts(field.map, hex, field.start))
            {
                zones.reacting.extend(now.hexes_of(foe.id));
            }
        }
        zones
    }

    pub fn engages(&self, hex: Hex) -> bool {
        self.engaging.iter().any(|&foe| self.map.touches(foe, hex))
    }

    pub fn reacts(&self, hex: Hex) -> bool {
        self.reacting.iter().any(|&foe| reacts(&self.map, foe, hex))
    }

    fn halts(&self, movement: Movement, hex: Hex) -> bool {
        self.engages(hex) || (movement.is_free() && self.reacts(hex))
    }

    fn open(&mut self, door: Edge) {
        for edge in self.map.doorway(door) {
            self.map.to_mut().set_barrier(edge, Barrier::OpenDoor);
        }
    }
}

/// Combat 4: a reaction zone is what one sees and could reach in three steps.
fn reacts(map: &Map, foe: Hex, hex: Hex) -> bool {
    map.steps_within(foe, hex, Position::REACTION_ZONE)
        .is_some()
        && map.sight(foe, hex).is_some()
}

/// As far along `path` as `most` steps, the zones and those in the way allow. It ends on a free hex.
pub(super) fn cut(
    field: &Field,
    movement: Movement,
    gait: Gait,
    path: &[Hex],
    most: usize,
) -> Route {
    let mut zones = Zones::around(field, most);
    let mut route = Route::new(movement, gait, field.start, Vec::new());
    for &to in path.iter().take(most) {
        let from = route.end();
        let Some(edge) = Edge::between(from, to) else {
            break;
        };
        if zones.map.barrier(edge) == Barrier::Door
            && movement.is_free()
            && field.doors() == Doors::Unlocked
        {
            zones.open(edge);
            route.doors.push((route.steps.len(), edge));
            route.is_halted = zones.halts(movement, from);
        }
        route.is_halted |= movement.is_free() && zones.engages(to);
        let can_enter = zones.map.touches(from, to)
            && zones.map.ground(to).can_be_entered()
            && !field.is_barred(to);
        if route.is_halted || !can_enter {
            break;
        }
        route.steps.push(to);
        route.is_halted = zones.halts(movement, to);
        if route.is_halted {
            break;
        }
    }
    while !field.can_stop(route.end()) {
        route.steps.pop();
    }
    let taken = route.steps.len();
    route.doors.retain(|&(steps, _)| steps <= taken);
    route
}

/// A route at a canter or a gallop. Combat 16 lifts only the zones of those afoot: a rider's still halt a free move.
pub(super) fn heeding_zones(field: &Field, route: Route) -> Route {
    if !route.movement.is_free() {
        return route;
    }
    cut(
        field,
        route.movement,
        route.gait,
        &route.steps,
        route.steps.len(),
    )
}

/// At that gait, for a whole turn. Nothing, if a steed cannot take the path so fast.
pub(super) fn at_gait(
    field: &Field,
    movement: Movement,
    gait: Gait,
    path: &[Hex],
) -> Option<Route> {
    if field.is_mounted() && gait.speed() > 0 {
        return charge::along(field, movement, gait, path).map(|route| heeding_zones(field, route));
    }
    Some(cut(
        field,
        movement,
        gait,
        path,
        gaits::allowance(field.now, field.who, movement, gait),
    ))
}

/// At a walk, unless to hurry gets further.
pub(super) fn at_best_gait(field: &Field, movement: Movement, path: &[Hex]) -> Route {
    let slow = gaits::slow(field.now, field.who);
    let allowance = gaits::allowance(field.now, field.who, movement, slow);
    let walked = cut(field, movement, slow, path, allowance);
    let fast = gaits::fast(field.now, field.who).filter(|_| path.len() > allowance);
    let hurried = fast.and_then(|gait| at_gait(field, movement, gait, path));
    hurried
        .filter(|hurried| hurried.steps.len() > walked.steps.len())
        .unwrap_or(walked)
}

/// So many steps of a route that was planned earlier, as things stand now; and what is left of it.
pub fn part_of(now: Scene, who: Id, route: &Route, steps: usize) -> Option<(Route, Option<Route>)> {
    let field = Field::of(now, who).filter(|field| field.start == route.start)?;
    let allowed = cut(&field, route.movement, route.gait, &route.steps, steps);
    let (part, rest) = route.split_at(allowed.steps.len());
    let goes_on = !rest.steps.is_empty() && !allowed.is_halted;
    let doors = if rest.steps.is_empty() {
        part.doors.clone()
    } else {
        allowed.doors
    };
    Some((
        Route {
            doors,
            is_halted: allowed.is_halted,
            ..part
        },
        goes_on.then_some(rest),
    ))
}
