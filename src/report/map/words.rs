//! Routes, hexes and what bars the way, in words.

use crate::{
    encounter::{Id, Movement, Route},
    map::{Barrier, Ground, Hex},
    report::phrases::spoken,
    sequence::{Course, Destination, Scene, routes::Obstruction},
    words::{Word, capitalised},
};

/// "a low wall".
pub fn barrier_noun(barrier: Barrier) -> String {
    match barrier {
        Barrier::None => "nothing".into(),
        Barrier::Door => "a shut door".into(),
        Barrier::OpenDoor => "an open door".into(),
        barrier => format!("a {barrier}"),
    }
}

pub fn obstruction_in_words(obstruction: Obstruction) -> String {
    match obstruction {
        Obstruction::Edge(edge, barrier) => {
            format!("{} at {edge} bars the way", barrier_noun(barrier))
        }
        Obstruction::Ground(hex, ground) => format!("{ground} ground at {hex} bars the way"),
    }
}

/// "Canter to Edric".
pub fn course_in_words(now: Scene, course: Course) -> String {
    let pace = course.gait.map_or("To".into(), |gait| {
        format!("{} to", capitalised(gait.word()))
    });
    match course.to {
        Destination::Hex(hex) => format!("{pace} {hex}"),
        Destination::Person(other) => format!("{pace} {}", now[other].name()),
        Destination::Away => "Away".into(),
    }
}

/// "Hesta is at 0808", where someone else fills the hex that a course is for.
pub fn occupant_in_words(now: Scene, who: Id, course: Course) -> Option<String> {
    let Destination::Hex(hex) = course.to else {
        return None;
    };
    let occupant = now
        .people_at(hex)
        .find(|each| each.is_conscious() && now.team_of(who).all(|own| own != each.id))?;
    Some(format!("{} is at {hex}", occupant.name()))
}

/// "walks 7, opens the door, halts at 0905". Nothing, for a blow that needs no step.
pub fn route_in_words(now: Scene, who: Id, route: &Route) -> Option<String> {
    if route.is_idle() {
        return None;
    }
    let end = route.end();
    if route.movement == Movement::Step {
        return Some(format!("steps to {end} and strikes"));
    }
    let met = route.foe.filter(|&foe| {
        !route.movement.is_free() && route.steps.iter().any(|&hex| now.is_touched_from(foe, hex))
    });
    let mut parts = Vec::new();
    parts.extend(
        (!route.steps.is_empty()).then(|| format!("{}s {}", route.gait, route.steps.len())),
    );
    parts.extend((!route.doors.is_empty()).then(|| "opens the door".to_owned()));
    parts.push(match met {
        Some(foe) if now[who].mount.is_some() => {
            format!("passes {} and ends at {end}", now[foe].name())
        }
        Some(foe) => format!("engages {} from {end}", now[foe].name()),
        None if route.is_halted => format!("halts at {end}"),
        None => format!("ends at {end}"),
    });
    Some(parts.join(", "))
}

/// "0303 Taproom · heavy · Corwen".
pub fn hex_in_words(now: Scene, hex: Hex) -> String {
    let Some(map) = now.map() else {
        return String::new();
    };
    let mut parts = vec![
        map.room_at(hex)
            .map_or(hex.to_string(), |room| format!("{hex} {room}")),
    ];
    parts.extend((map.ground(hex) != Ground::Open).then(|| map.ground(hex).to_string()));
    parts.extend(
        map.doors_of(hex)
            .into_iter()
            .map(|door| map.barrier(door).to_string()),
    );
    parts.extend(now.people_at(hex).map(|each| each.name().to_string()));
    for owner in now.all() {
        let lying = owner
            .weapons()
            .filter(|&(slot, ..)| owner.lying_at(slot) == Some(hex));
        parts.extend(
            lying.map(|(_, weapon, _)| format!("{}'s {}", owner.name(), spoken(weapon.family()))),
        );
    }
    parts.join(" · ")
}
