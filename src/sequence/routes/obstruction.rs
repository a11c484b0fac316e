//! What bars the way, so that a refusal can name it and the GM can force it.

use crate::{
    encounter::Id,
    map::{Barrier, Doors, Edge, Ground, Hex, Map, Search},
    sequence::figures::Scene,
};

/// What forcing a way costs, in steps, so that a door is found sooner than a wall.
const THROUGH_DOOR: u32 = 200;
const THROUGH_ANYTHING: u32 = 5_000;
const OVER_HEAVY_GROUND: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstruction {
    Edge(Edge, Barrier),
    Ground(Hex, Ground),
}

fn of_step(map: &Map, from: Hex, to: Hex, doors: Doors) -> Option<Obstruction> {
    let edge = Edge::between(from, to)?;
    match (map.barrier(edge), map.ground(to)) {
        (barrier, _) if !barrier.lets_pass(doors) => Some(Obstruction::Edge(edge, barrier)),
        (_, ground) => (!ground.can_be_entered()).then_some(Obstruction::Ground(to, ground)),
    }
}

/// The path that goes through the least that it should not, with its start.
pub(super) fn forced_path(map: &Map, from: Hex, to: Hex, doors: Doors) -> Option<Vec<Hex>> {
    let steps = |from: Hex| {
        from.neighbours()
            .filter(|&next| map.contains(next))
            .map(move |next| match of_step(map, from, next, doors) {
                None if map.ground(next) == Ground::Heavy => (next, OVER_HEAVY_GROUND),
                None => (next, 1),
                Some(Obstruction::Edge(_, barrier)) if barrier.is_door() => (next, THROUGH_DOOR),
                Some(_) => (next, THROUGH_ANYTHING),
            })
    };
    Search {
        steps,
        estimate: |hex: Hex| hex.distance(to).into(),
        most: u32::MAX,
    }
    .cheapest(from, |hex| hex == to)
}

/// The first thing on the easiest way there that they cannot pass.
pub fn obstruction(now: Scene, who: Id, to: Hex, doors: Doors) -> Option<Obstruction> {
    let map = now.map()?;
    if !map.ground(to).can_be_entered() {
        return Some(Obstruction::Ground(to, map.ground(to)));
    }
    let doors = if now.opens_doors(who) {
        doors
    } else {
        Doors::Open
    };
    let path = forced_path(map, now.hex_of(who)?, to, doors)?;
    path.windows(2)
        .find_map(|step| of_step(map, step[0], step[1], doors))
}
