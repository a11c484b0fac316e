//! The hexes that someone could get to this turn.

use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::{
    field::{Field, Foes},
    gaits,
    limits::Zones,
};
use crate::{
    encounter::{Id, Movement},
    map::{Doors, Hex},
    sequence::figures::Scene,
};

/// What a hex is to whoever is about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Walk,
    Run,
    ReactionZone,
    EngagementZone,
}

/// Each with its steps from the start, which is one of them.
pub(super) fn within<Next: Iterator<Item = Hex>>(
    field: &Field,
    most: usize,
    onward: impl Fn(Hex) -> Next,
) -> FxHashMap<Hex, usize> {
    let reached = dijkstra_reach(&field.start, |&hex| onward(hex).map(|next| (next, 1)));
    reached
        .map(|reached| (reached.node, reached.total_cost))
        .take_while(|&(_, steps)| steps <= most)
        .collect()
}

/// For each hex that a free move, or else disengaging, could end in; and for each of a foe's zones nearby.
pub fn prospects(now: Scene, who: Id) -> FxHashMap<Hex, Prospect> {
    let Some(field) = &Field::of(now, who) else {
        return FxHashMap::default();
    };
    let (movement, doors) = if now.is_pinned(who) {
        (Movement::Disengage, Doors::Open)
    } else {
        (Movement::Free, field.doors())
    };
    let allowance = |gait| gaits::allowance(now, who, movement, gait);
    let walk = allowance(gaits::slow(now, who));
    // How far a steed can go at speed depends on how it turns.
    let most = gaits::fast(now, who)
        .filter(|_| !field.is_mounted())
        .map_or(walk, allowance);
    let zones = &Zones::around(field, most);
    let onward = |hex| {
        let is_halted = movement.is_free() && zones.reacts(hex);
        let steps = field.steps(hex, doors, Foes::Avoided).map(|(next, _)| next);
        steps.filter(move |&next| !is_halted && !field.is_in_zone(next))
    };
    let prospect = |(hex, steps)| match steps {
        _ if movement.is_free() && zones.reacts(hex) => (hex, Prospect::ReactionZone),
        _ if steps <= walk => (hex, Prospect::Walk),
        _ => (hex, Prospect::Run),
    };
    let ends = within(field, most, onward)
        .into_iter()
        .filter(|&(hex, _)| field.can_stop(hex));
    let engaging = field.map.hexes().filter(|&hex| field.is_in_zone(hex));
    ends.map(prospect)
        .chain(engaging.map(|hex| (hex, Prospect::EngagementZone)))
        .collect()
}
