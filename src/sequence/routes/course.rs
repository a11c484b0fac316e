//! The route for a move that someone has asked for.

use super::{approach, charge, field::Field, gaits, limits, obstruction, reach::Reach, withdrawal};
use crate::{
    encounter::{Id, Movement, Route},
    map::{Barrier, Doors, Edge, Hex},
    sequence::{
        figures::Scene,
        question::{Course, Destination, Restriction},
    },
};

/// It goes as far as the rules allow. It is refused if that is nowhere.
pub fn plot(now: Scene, who: Id, course: Course) -> Result<Route, Restriction> {
    let field = Field::of(now, who).ok_or(Restriction::NoWay)?;
    if let Destination::Person(other) = course.to
        && (!now.knows(other) || now.hex_of(other).is_none())
    {
        return Err(Restriction::NoFoe);
    }
    let route = if course.is_forced {
        forced(&field, course)?
    } else {
        allowed(&field, course)?
    };
    let steps_into_zone = course.movement == Movement::Disengage
        && route
            .steps
            .first()
            .is_some_and(|&hex| field.is_in_zone(hex));
    if route.is_idle() && course.to == Destination::Hex(field.start) {
        return Err(Restriction::AlreadyThere);
    }
    if route.is_idle() || (steps_into_zone && !course.is_forced) {
        return Err(Restriction::NoRoom);
    }
    Ok(match course.to {
        Destination::Person(other) if now.are_foes(who, other) => route.making_for(other),
        _ => route,
    })
}

fn allowed(field: &Field, course: Course) -> Result<Route, Restriction> {
    let (now, who) = (field.now, field.who);
    let mover = now[who].mount.unwrap_or(who);
    if let Some(restriction) = course
        .gait
        .and_then(|gait| gaits::gait_restriction(now, mover, gait))
    {
        return Err(restriction);
    }
    let via: Vec<Hex> = course.via.into_iter().flatten().collect();
    let fast_ride = course
        .gait
        .filter(|gait| field.is_mounted() && gait.speed() > 0);
    match (course.movement, course.to, fast_ride) {
        (Movement::Engage | Movement::Ride, Destination::Person(foe), _)
            if via.is_empty() && now.are_foes(who, foe) =>
        {
            match approach::engaging(field, foe, Reach::usual(now, who), course.gait) {
                Some(route) => return Ok(route),
                None if course.movement == Movement::Ride => {}
                None if Reach::usual(now, who).can_be_gained(now, who, foe) => {
                    return Err(Restriction::TooFar);
                }
                None => return Err(Restriction::NoWay),
            }
        }
        (_, Destination::Hex(end), Some(gait)) if !via.is_empty() => {
            return charge::through(field, course.movement, gait, &[via, vec![end]].concat())
                .map(|route| limits::heeding_zones(field, route))
                .ok_or(Restriction::NoRun);
        }
        _ => {}
    }
    let path = path(field, course).ok_or(Restriction::NoWay)?;
    match course.gait {
        Some(gait) => {
            limits::at_gait(field, course.movement, gait, &path).ok_or(Restriction::NoRun)
        }
        // Nobody runs without being told to, where there is no goal to get nearer to.
        None if course.to == Destination::Away && course.movement == Movement::Disengage => {
            limits::at_gait(field, course.movement, gaits::slow(now, who), &path)
                .ok_or(Restriction::NoRun)
        }
        None => Ok(limits::at_best_gait(field, course.movement, &path)),
    }
}

fn path(field: &Field, course: Course) -> Option<Vec<Hex>> {
    let doors = if course.movement.is_free() {
        field.doors()
    } else {
        Doors::Open
    };
    let mut path: Vec<Hex> = Vec::new();
    let end = |path: &[Hex]| path.last().copied().unwrap_or(field.start);
    for mark in course.via.into_iter().flatten() {
        path.extend(field.path_to_hex(end(&path), mark, doors)?);
    }
    path.extend(match course.to {
        Destination::Hex(hex) => field.path_to_hex(end(&path), hex, doors)?,
        Destination::Person(other) if course.movement.is_free() => {
            approach::path_towards(field, end(&path), other)?
        }
        Destination::Person(other) => field.path_to_person(end(&path), other, doors)?,
        Destination::Away => withdrawal::path_away(field, course.movement, course.gait, doors),
    });
    Some(path)
}

/// The whole way, and through walls if there is no other. Only the last hex must be free.
fn forced(field: &Field, course: Course) -> Result<Route, Restriction> {
    let goal = match course.to {
        Destination::Hex(hex) => Some(hex),
        Destination::Person(other) => field.now.hex_of(other),
        Destination::Away => None,
    };
    let through_anything = || {
        let marks: Vec<Hex> = [field.start]
            .into_iter()
            .chain(course.via.into_iter().flatten())
            .chain([goal?])
            .collect();
        let legs = marks.windows(2).map(|leg| {
            Some(obstruction::forced_path(field.map, leg[0], leg[1], Doors::Unlocked)?.split_off(1))
        });
        Some(legs.collect::<Option<Vec<_>>>()?.concat())
    };
    let mut steps: Vec<Hex> = path(field, course)
        .or_else(through_anything)
        .ok_or(Restriction::NoWay)?;
    while steps.pop_if(|hex| !field.can_stop(*hex)).is_some() {}
    let gait = course.gait.unwrap_or(gaits::slow(field.now, field.who));
    let mut route = Route::new(course.movement, gait, field.start, steps);
    let edges = (0..route.steps.len()).filter_map(|taken| {
        Some((
            taken,
            Edge::between(route.after(taken), route.after(taken + 1))?,
        ))
    });
    route.doors = edges
        .filter(|&(_, edge)| field.map.barrier(edge) == Barrier::Door)
        .collect();
    Ok(route)
}
