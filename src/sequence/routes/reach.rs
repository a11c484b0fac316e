//! How far off a blow is struck from, and whether the ground leaves a way to such a hex (Combat 6).

use crate::{
    encounter::{Armament, Id, Position, Swing},
    map::{Block, Doors, Hex},
    sequence::figures::Scene,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Adjacent,
    /// And in sight.
    Exactly(u16),
}

impl Reach {
    pub fn of(now: Scene, who: Id, swing: Swing) -> Self {
        if now.keeps_off(who, swing) {
            Self::Exactly(now.reach_of_swing(who, swing))
        } else {
            Self::Adjacent
        }
    }

    /// Whoever has a long weapon in hand engages only as far as it strikes.
    pub fn usual(now: Scene, who: Id) -> Self {
        let means = now.first_arm(who).unwrap_or(Armament::Headbutt);
        if now.strikes_from_afar(who, means) {
            Self::Exactly(Position::REACH)
        } else {
            Self::Adjacent
        }
    }

    pub fn hexes(self) -> u16 {
        match self {
            Self::Adjacent => 1,
            Self::Exactly(hexes) => hexes,
        }
    }

    pub fn holds(self, now: Scene, from: Hex, foe: Id) -> bool {
        let Self::Exactly(hexes) = self else {
            return now.is_touched_from(foe, from);
        };
        let is_seen = |hex| now.map().is_some_and(|map| map.sight(from, hex).is_some());
        let mut theirs = now.hexes_of(foe);
        theirs.clone().all(|hex| from.distance(hex) >= hexes)
            && theirs.any(|hex| from.distance(hex) == hexes && is_seen(hex))
    }

    /// The hexes from which it holds against that foe.
    pub fn places(self, now: Scene<'_>, foe: Id) -> impl Iterator<Item = Hex> {
        let span = i32::from(self.hexes());
        let around = move |hex: Hex| {
            let map = now.fight.map()?;
            let corner = |by| map.clamp(hex.column() + by, hex.row() + by);
            Some(Block(corner(-span), corner(span)).hexes())
        };
        let near = now.fight.hexes_of(foe).filter_map(around).flatten();
        near.filter(move |&hex| self.holds(now, hex, foe))
    }

    /// A long weapon strikes across ground that cannot be walked.
    pub fn can_be_gained(self, now: Scene, who: Id, foe: Id) -> bool {
        let is_long = self != Self::Adjacent;
        can_get_to(now, who, foe)
            || is_long && self.places(now, foe).any(|hex| can_walk_to(now, who, hex))
    }
}

/// Whether the ground leaves any way to them, whoever may be standing in it.
pub fn can_get_to(now: Scene, who: Id, other: Id) -> bool {
    now.hex_of(other)
        .is_some_and(|hex| can_walk_to(now, who, hex))
}

/// The same, or to any hex from which that swing would reach them.
pub fn can_get_within_reach(now: Scene, who: Id, foe: Id, swing: Swing) -> bool {
    Reach::of(now, who, swing).can_be_gained(now, who, foe)
}

fn can_walk_to(now: Scene, who: Id, there: Hex) -> bool {
    let doors = if now.opens_doors(who) {
        Doors::Unlocked
    } else {
        Doors::Open
    };
    now.map()
        .zip(now.hex_of(who))
        .is_some_and(|(map, here)| map.connects(here, there, doors))
}
