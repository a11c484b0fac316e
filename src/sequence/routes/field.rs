//! The map as one mover finds it: who is in the way, where the foes' zones lie, and what each step costs.

use crate::{
    encounter::{Combatant, Id, Stand, Vacancies},
    map::{Barrier, Bounds, Direction, Doors, Ground, Hex, Map, Search},
    sequence::figures::Scene,
};

/// What a step costs besides its 1, in choosing between paths.
const LIGHT: u32 = 1;
const HEAVY: u32 = 3;

pub struct Field<'a> {
    pub now: Scene<'a>,
    pub map: &'a Map,
    pub who: Id,
    pub start: Hex,
    pub(super) vacancies: Vacancies<'a>,
    /// By the index of the hex.
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    has_body: bool,
    /// By someone who cannot be passed.
    is_barred: bool,
    is_in_zone: bool,
}

/// Whether a path keeps clear of foes and their zones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Foes {
    Avoided,
    Ignored,
}

/// Where a path is to end.
pub(super) struct Goal<Test> {
    pub is_reached: Test,
    /// It lies within so many hexes of these bounds.
    pub near: (Bounds, u16),
}

impl<'a> Field<'a> {
    /// Nothing, for someone who is on no map.
    pub fn of(now: Scene<'a>, who: Id) -> Option<Self> {
        Self::without_zone(now, who, None)
    }

    /// As if that foe had no engagement zone.
    pub(super) fn without_zone(now: Scene<'a>, who: Id, passed: Option<Id>) -> Option<Self> {
        let map = now.fight.map()?;
        let mut field = Self {
            now,
            map,
            who,
            start: now.hex_of(who)?,
            vacancies: now.fight.vacancies(who)?,
            spots: vec![Spot::default(); map.area()],
        };
        for other in now
            .fight
            .all()
            .filter(|other| now.team_of(who).all(|own| own != other.id))
        {
            let is_barring = field.is_barring(other);
            let has_zone = now.heeds(who, other) && passed != Some(other.id);
            for hex in now.hexes_of(other.id) {
                field.mark(hex, |spot| {
                    spot.has_body |= !other.is_conscious();
                    spot.is_barred |= is_barring;
                });
                if has_zone {
                    for next in map.exits(hex, Doors::Open) {
                        field.mark(next, |spot| spot.is_in_zone = true);
                    }
                }
            }
        }
        Some(field)
    }

    fn mark(&mut self, hex: Hex, mark: impl FnOnce(&mut Spot)) {
        if let Some(index) = self.map.index(hex) {
            mark(&mut self.spots[index]);
        }
    }

    /// Combat 16: a horse goes through those afoot, but not in among spears.
    fn is_barring(&self, other: &Combatant) -> bool {
        let is_opposing = other.is_able() && self.now.are_foes(self.who, other.id);
        if self.is_mounted() && other.mount.is_none() {
            self.now.daunts_horses(other.id)
        } else {
            is_opposing
        }
    }

    pub fn is_mounted(&self) -> bool {
        self.now[self.who].mount.is_some()
    }

    #[inline]
    fn spot(&self, hex: Hex) -> Spot {
        self.map
            .index(hex)
            .map_or_else(Spot::default, |index| self.spots[index])
    }

    pub fn is_barred(&self, hex: Hex) -> bool {
        self.spot(hex).is_barred
    }

    pub fn is_in_zone(&self, hex: Hex) -> bool {
        self.spot(hex).is_in_zone
    }

    /// How they would stand there, if there is room.
    pub fn stand(&self, hex: Hex) -> Option<Stand> {
        self.vacancies.at(hex)
    }

    pub fn can_stop(&self, hex: Hex) -> bool {
        hex == self.start || self.stand(hex).is_some()
    }

    /// The doors that they can go through in a free move.
    pub(super) fn doors(&self) -> Doors {
        if self.now.opens_doors(self.who) {
            Doors::Unlocked
        } else {
            Doors::Open
        }
    }

    /// GlossDex 36: the worst that a step crosses. A body is light ground, and a low wall is heavy.
    #[inline]
    pub fn footing(&self, from: Hex, direction: Direction, to: Hex) -> Ground {
        match self.map.ground(to) {
            _ if self.map.side(from, direction) == Barrier::LowWall => Ground::Heavy,
            Ground::Open if self.spot(to).has_body => Ground::Light,
            ground => ground,
        }
    }

    /// The next hex in that direction and what it costs, whoever is there.
    #[inline]
    pub(super) fn step(&self, from: Hex, direction: Direction, doors: Doors) -> Option<(Hex, u32)> {
        let to = self.map.pass(from, direction, doors)?;
        let extra = match self.footing(from, direction, to) {
            Ground::Light => LIGHT,
            Ground::Heavy => HEAVY,
            _ => 0,
        };
        Some((to, 1 + extra))
    }

    /// The same in every direction. A zone is entered only by the last step of a path.
    pub(super) fn steps(
        &self,
        from: Hex,
        doors: Doors,
        foes: Foes,
    ) -> impl Iterator<Item = (Hex, u32)> {
        let is_dead_end = foes == Foes::Avoided && from != self.start && self.is_in_zone(from);
        let directions = Direction::all().filter(move |_| !is_dead_end);
        let steps = directions.filter_map(move |direction| self.step(from, direction, doors));
        steps.filter(move |&(to, _)| foes == Foes::Ignored || !self.is_barred(to))
    }

    /// The hexes entered on the cheapest path.
    pub(super) fn path(
        &self,
        from: Hex,
        goal: &Goal<impl Fn(Hex) -> bool>,
        doors: Doors,
        foes: Foes,
        most: u32,
    ) -> Option<Vec<Hex>> {
        let (bounds, within) = goal.near;
        let search = Search {
            steps: |hex| self.steps(hex, doors, foes),
            estimate: |hex| bounds.distance(hex).saturating_sub(within.into()),
            most,
        };
        let mut path = search.cheapest(from, &goal.is_reached)?;
        path.remove(0);
        Some(path)
    }

    /// The cheapest of no more than so many steps, round the foes and through no shut door.
    pub(super) fn path_within(
        &self,
        goal: &Goal<impl Fn(Hex) -> bool>,
        most: usize,
    ) -> Option<Vec<Hex>> {
        let (bounds, within) = goal.near;
        let to_go = |hex| bounds.distance(hex).saturating_sub(within.into());
        let steps = |(hex, left): (Hex, u32)| {
            self.steps(hex, Doors::Open, Foes::Avoided)
                .filter(move |&(next, _)| to_go(next) < left)
                .map(move |(next, cost)| ((next, left - 1), cost))
        };
        let search = Search {
            steps,
            estimate: |(hex, _): (Hex, u32)| to_go(hex),
            most: u32::MAX,
        };
        let path = search.cheapest((self.start, most as u32), |(hex, _)| (goal.is_reached)(hex))?;
        Some(path.into_iter().skip(1).map(|(hex, _)| hex).collect())
    }

    /// Round the foes if there is a way, and otherwise as if they were not there.
    pub(super) fn any_path(
        &self,
        from: Hex,
        goal: &Goal<impl Fn(Hex) -> bool>,
        doors: Doors,
    ) -> Option<Vec<Hex>> {
        self.path(from, goal, doors, Foes::Avoided, u32::MAX)
            .or_else(|| self.path(from, goal, doors, Foes::Ignored, u32::MAX))
    }

    pub(super) fn path_to_hex(&self, from: Hex, to: Hex, doors: Doors) -> Option<Vec<Hex>> {
        let goal = Goal {
            is_reached: |hex| hex == to,
            near: (Bounds::of(to), 0),
        };
        if !self.map.connects(from, to, doors) {
            return None;
        }
        if self.is_barred(to) {
            self.path(from, &goal, doors, Foes::Ignored, u32::MAX)
        } else {
            self.any_path(from, &goal, doors)
        }
    }

    /// The hexes from which they could be touched, if those doors were open.
    pub(super) fn beside(&self, other: Id, doors: Doors) -> impl Iterator<Item = Hex> {
        self.now
            .hexes_of(other)
            .flat_map(move |hex| self.map.exits(hex, doors))
    }

    /// Whether a path that avoids foes could make its last step into that hex. Without this, a search for one
    /// that is hemmed in covers the whole map.
    pub(super) fn has_way_in(&self, hex: Hex, from: Hex, doors: Doors) -> bool {
        let is_open = |next: Hex| !self.is_in_zone(next) && !self.is_barred(next);
        hex.distance(from) <= 1
            || self
                .map
                .exits(hex, doors)
                .any(|next| next == self.start || is_open(next))
    }

    /// To a free hex beside them; or if there is none to be had, towards them.
    pub(super) fn path_to_person(&self, from: Hex, other: Id, doors: Doors) -> Option<Vec<Hex>> {
        let bounds = Bounds::around(self.now.hexes_of(other))?;
        if !self.map.connects(from, self.now.hex_of(other)?, doors) {
            return None;
        }
        let beside: Vec<Hex> = self.beside(other, doors).collect();
        let free: Vec<Hex> = beside
            .iter()
            .copied()
            .filter(|&hex| self.can_stop(hex) && self.has_way_in(hex, from, doors))
            .collect();
        let path = |hexes: &[Hex], foes| {
            let goal = Goal {
                is_reached: |hex| hexes.contains(&hex),
                near: (bounds, 1),
            };
            if hexes.is_empty() {
                None
            } else {
                self.path(from, &goal, doors, foes, u32::MAX)
            }
        };
        path(&free, Foes::Avoided).or_else(|| path(&beside, Foes::Ignored))
    }
}
