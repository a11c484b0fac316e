//! Finding someone a free hex (Combat 4: one to a hex).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::MapEvent;
use crate::{
    encounter::{Encounter, Id, SideId},
    map::{Direction, Doors, Ground, Hex, Map},
    rules::is_default,
    words::Name,
};

/// Where someone is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stand {
    pub at: Hex,
    /// A steed's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Direction>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unplaceable {
    #[error("{1} is at {0} already")]
    Taken(Hex, Name),
    #[error("{0} is {1} ground")]
    Ground(Hex, Ground),
    #[error("a steed needs the hex behind it too, and at {0} that is not free")]
    NoTail(Hex),
    #[error("only a steed has a facing")]
    NoSteed,
    #[error("there are too few free hexes around {0}")]
    Full(Hex),
}

/// The hexes that are free for one combatant, or for a rider and steed.
pub struct Vacancies<'a> {
    fight: &'a Encounter,
    map: &'a Map,
    who: Id,
    /// By the index of the hex.
    taken: Vec<bool>,
    /// The way that a steed would rather face.
    facing: Option<Direction>,
}

impl Stand {
    /// A steed's second hex.
    fn tail(self) -> Option<Hex> {
        self.at.step(self.facing?.opposite())
    }
}

impl Encounter {
    pub fn vacancies(&self, who: Id) -> Option<Vacancies<'_>> {
        let map = self.map()?;
        let team = self.team_of(who);
        let others = self
            .all()
            .filter(|each| each.is_conscious() && !team.clone().any(|own| own == each.id));
        let mut taken = vec![false; map.area()];
        for index in others
            .flat_map(|each| self.hexes_of(each.id))
            .filter_map(|hex| map.index(hex))
        {
            taken[index] = true;
        }
        let steed = self[who].mount.unwrap_or(who);
        let facing = self[steed].is_steed().then(|| self.token(steed).facing);
        Some(Vacancies {
            fight: self,
            map,
            who,
            taken,
            facing,
        })
    }

    /// The events that put the fight on that map. Nothing, if it has too few free hexes.
    pub fn laying(&self, map: Map) -> Option<Vec<MapEvent>> {
        let mut fight = self.clone();
        let mut events = vec![MapEvent::Laid(Arc::new(map))];
        fight.apply_map_event(&events[0]);
        for one in self
            .all()
            .filter(|each| each.is_present() && each.mount.is_none())
        {
            let vacancies = fight.vacancies(one.id)?;
            let as_before = self.hex_of(one.id).and_then(|hex| vacancies.at(hex));
            let beside_foe = || {
                self.foes_beside(one.rider.unwrap_or(one.id))
                    .find_map(|foe| vacancies.beside(&[foe.id]))
            };
            let stood = MapEvent::Stood(
                one.id,
                as_before
                    .or_else(beside_foe)
                    .or_else(|| vacancies.by_default())?,
            );
            fight.apply_map_event(&stood);
            events.push(stood);
        }
        Some(events)
    }

    /// Whether they would stand wholly outside the foes' engagement zones.
    pub fn is_clear_for(&self, who: Id, stand: Stand) -> bool {
        let mut hexes = [stand.at].into_iter().chain(stand.tail());
        hexes.all(|hex| !self.is_zone_for(who, hex))
    }

    /// Whether a foe's engagement zone covers that hex.
    pub fn is_zone_for(&self, who: Id, hex: Hex) -> bool {
        self.all()
            .any(|other| other.engages(self[who].side) && self.is_touched_from(other.id, hex))
    }
}

impl Vacancies<'_> {
    /// It changes nothing for someone afoot.
    pub fn facing(self, facing: Option<Direction>) -> Self {
        Self {
            facing: self.facing.map(|usual| facing.unwrap_or(usual)),
            ..self
        }
    }

    pub fn is_free(&self, hex: Hex) -> bool {
        self.map.ground(hex).can_be_entered()
            && self.map.index(hex).is_some_and(|index| !self.taken[index])
    }

    /// Whether a steed there could face that way.
    pub fn has_room(&self, hex: Hex, facing: Direction) -> bool {
        let tail = self.map.pass(hex, facing.opposite(), Doors::Open);
        self.is_free(hex) && tail.is_some_and(|tail| self.is_free(tail))
    }

    /// In that very hex. A steed turns as little as it must.
    pub fn at(&self, hex: Hex) -> Option<Stand> {
        self.fitting(hex, |_| true)
    }

    /// The same, with neither head nor tail in a foe's engagement zone.
    pub fn disengaged_at(&self, hex: Hex) -> Option<Stand> {
        self.fitting(hex, |stand| self.fight.is_clear_for(self.who, stand))
    }

    fn fitting(&self, at: Hex, fits: impl Fn(Stand) -> bool) -> Option<Stand> {
        let Some(usual) = self.facing else {
            let stand = Stand { at, facing: None };
            return (self.is_free(at) && fits(stand)).then_some(stand);
        };
        [0, 1, -1, 2, -2, 3]
            .into_iter()
            .map(|sixths| usual.turned(sixths))
            .filter(|&facing| self.has_room(at, facing))
            .map(|facing| Stand {
                at,
                facing: Some(facing),
            })
            .find(|&stand| fits(stand))
    }

    /// In that very hex, and facing that very way if one is given.
    pub fn exactly(self, at: Hex, facing: Option<Direction>) -> Result<Stand, Unplaceable> {
        let (fight, who, ground) = (self.fight, self.who, self.map.ground(at));
        let occupant = fight
            .people_at(at)
            .find(|each| each.is_conscious() && fight.team_of(who).all(|own| own != each.id));
        match (self.facing(facing).at(at), occupant) {
            (Some(stand), _) if facing.is_none() || stand.facing == facing => Ok(stand),
            (Some(Stand { facing: None, .. }), _) => Err(Unplaceable::NoSteed),
            (_, Some(occupant)) => Err(Unplaceable::Taken(at, *occupant.name())),
            _ if !ground.can_be_entered() => Err(Unplaceable::Ground(at, ground)),
            _ => Err(Unplaceable::NoTail(at)),
        }
    }

    /// For one of several who fill the hexes around that one.
    pub fn around(self, at: Hex, facing: Option<Direction>) -> Result<Stand, Unplaceable> {
        self.facing(facing)
            .nearest(at, |_| true)
            .ok_or(Unplaceable::Full(at))
    }

    /// The nearest that can be walked to from `from`, and that `fits`.
    pub fn nearest(&self, from: Hex, fits: impl Fn(Hex) -> bool) -> Option<Stand> {
        self.at(self
            .map
            .nearest(from, |hex| self.at(hex).is_some() && fits(hex))?)
    }

    /// The same, but beyond a wall if it must be.
    pub fn anywhere_near(&self, from: Hex) -> Option<Stand> {
        let as_the_crow_flies = || {
            self.map
                .hexes()
                .filter_map(|hex| self.at(hex))
                .min_by_key(|stand| stand.at.distance(from))
        };
        self.nearest(from, |_| true).or_else(as_the_crow_flies)
    }

    /// Next to all of those, and as near as may be to where they are now.
    pub fn beside(&self, others: &[Id]) -> Option<Stand> {
        let is_beside = |&hex: &Hex| {
            others
                .iter()
                .all(|&other| self.fight.is_touched_from(other, hex))
        };
        let around = self
            .fight
            .hexes_of(*others.first()?)
            .flat_map(Hex::neighbours)
            .filter(is_beside);
        let here = self.fight.hex_of(self.who);
        around
            .filter_map(|hex| self.at(hex))
            .min_by_key(|stand| (here.map(|here| here.distance(stand.at)), stand.at))
    }

    /// The nearest that is next to none of those.
    pub fn clear_of(&self, others: &[Id]) -> Option<Stand> {
        let is_clear = |hex: Hex| {
            others
                .iter()
                .all(|&other| !self.fight.is_touched_from(other, hex))
        };
        self.nearest(self.fight.hex_of(self.who)?, |hex| {
            is_clear(hex) && self.at(hex).and_then(Stand::tail).is_none_or(is_clear)
        })
    }

    /// For someone whom nobody has placed: beside their side, or else on the west border for the
    /// first side and on the east for any other.
    pub fn by_default(&self) -> Option<Stand> {
        let side = self.fight[self.who].side;
        let mut friends = self
            .fight
            .all()
            .filter(|each| each.side == side && each.is_present());
        let column = if side == SideId(0) {
            1
        } else {
            self.map.columns()
        };
        let middle = (self.map.rows() + 1) / 2;
        let on_the_border = || {
            let border =
                (1..=self.map.rows()).filter_map(|row| self.at(self.map.clamp(column, row)));
            border.min_by_key(|stand| stand.at.row().abs_diff(middle))
        };
        match friends.find_map(|friend| self.fight.hex_of(friend.id)) {
            Some(hex) => self.anywhere_near(hex),
            None => on_the_border().or_else(|| self.anywhere_near(self.map.clamp(column, middle))),
        }
    }
}
