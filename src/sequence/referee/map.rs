//! The ways in which a rule moves anyone on the map. Without a map, none of them does anything.

use std::ops::Range;

use super::Referee;
use crate::{
    encounter::{Event, Gait, Id, MapEvent, Mode, Movement, Route, Stand, State},
    map::{Barrier, Direction, Doors, Edge, Hex},
    sequence::figures::Scene,
};

impl Referee<'_> {
    pub fn record_on_map(&mut self, event: MapEvent) {
        self.record(Event::Map(event));
    }

    /// Those steps of a route, and the doors that are opened on them.
    pub fn take_steps(&mut self, who: Id, route: &Route, steps: Range<usize>) {
        let path: Vec<Hex> = (steps.start..=steps.end)
            .map(|taken| route.after(taken))
            .collect();
        let is_last = steps.end == route.steps.len();
        let facing = match path[..] {
            [.., from, to] if self.fight[who].mount.is_some() => {
                let onward = from.direction_to(to);
                let stand = is_last.then(|| self.halt(who, route, onward)).flatten();
                stand.and_then(|stand| stand.facing).or(Some(onward))
            }
            _ => None,
        };
        let resumed = route.is_resumed || steps.start > 0;
        self.record_on_map(MapEvent::Went {
            who,
            movement: route.movement,
            gait: route.gait,
            path,
            facing,
            resumed,
        });
        for &(taken, door) in &route.doors {
            if steps.contains(&taken) || (is_last && taken == steps.end) {
                self.swing(who, door, Barrier::OpenDoor);
            }
        }
    }

    /// How a steed stands at the end of a route. At a walk it pivots to where there is room.
    fn halt(&self, who: Id, route: &Route, onward: Direction) -> Option<Stand> {
        let vacancies = || self.fight.vacancies(who);
        let ahead = vacancies()?.facing(Some(onward)).at(route.end())?;
        if route.movement != Movement::Disengage || self.fight.is_clear_for(who, ahead) {
            return Some(ahead);
        }
        // Combat 17: it walks backwards, where to turn round would leave its tail in a zone.
        vacancies()?.disengaged_at(route.end()).or(Some(ahead))
    }

    /// With any other leaves of the same door.
    pub fn swing(&mut self, who: Id, door: Edge, to: Barrier) {
        if let Some(map) = self.fight.map().filter(|map| map.barrier(door) != to) {
            self.record_on_map(MapEvent::Swung {
                who,
                edges: map.doorway(door),
                to,
            });
        }
    }

    /// Straight there, whatever lies between.
    pub fn shift(&mut self, who: Id, movement: Movement, Stand { at, facing }: Stand) {
        let Some(from) = self.fight.hex_of(who) else {
            return self.record_on_map(MapEvent::Stood(who, Stand { at, facing }));
        };
        self.record_on_map(MapEvent::Went {
            who,
            movement,
            gait: Gait::Walk,
            path: vec![from, at],
            facing,
            resumed: false,
        });
    }

    /// Combat 18: straight away from the other; or if that is barred, to either side of it, clockwise first.
    pub(super) fn drive_from(&mut self, who: Id, other: Id) {
        let fight = &self.fight;
        let (Some(map), Some(here), Some(vacancies)) =
            (fight.map(), fight.hex_of(who), fight.vacancies(who))
        else {
            return;
        };
        // Two in one hex part the way that they came together.
        let came_from = |id| fight.token(id).grappled_from;
        let away = match fight.hexes_of(other).min_by_key(|hex| hex.distance(here)) {
            Some(there) if there != here => there.direction_to(here),
            _ => came_from(who)
                .map(|old| here.direction_to(old))
                .or(came_from(other).map(|old| old.direction_to(here)))
                .unwrap_or(Direction::North),
        };
        let stand = |sixths| vacancies.at(map.pass(here, away.turned(sixths), Doors::Open)?);
        if let Some(stand) = [0, 1, -1].into_iter().find_map(stand) {
            self.shift(who, Movement::Driven, stand);
        }
    }

    /// Into the nearest free hex beside the other, unless they are next to each other already.
    pub fn draw_alongside(&mut self, who: Id, other: Id) {
        let vacancies = self
            .fight
            .vacancies(who)
            .filter(|_| !self.fight.adjacent(who, other));
        if let Some(stand) = vacancies.and_then(|vacancies| vacancies.beside(&[other])) {
            self.shift(who, Movement::Shift, stand);
        }
    }

    /// Into the nearest free hex that no foe engages, and that `fits`.
    pub fn draw_clear(&mut self, who: Id, fits: impl Fn(Scene, Hex) -> bool) {
        let is_clear = |hex| !self.fight.is_zone_for(who, hex) && fits(self.now(), hex);
        let here = self.fight.hex_of(who);
        let stand = self
            .fight
            .vacancies(who)
            .zip(here)
            .and_then(|(vacancies, here)| vacancies.nearest(here, is_clear));
        if let Some(stand) = stand.filter(|stand| Some(stand.at) != here) {
            self.shift(who, Movement::Shift, stand);
        }
    }

    /// Combat 22: into the other's hex. Nobody is drawn into or out of a saddle.
    pub fn join(&mut self, who: Id, other: Id) {
        let fight = &self.fight;
        let are_afoot = [who, other]
            .iter()
            .all(|&id| fight[id].mount.is_none() && !fight[id].is_steed());
        if let Some(at) = fight
            .hex_of(other)
            .filter(|&at| are_afoot && fight.hex_of(who) != Some(at))
        {
            self.shift(who, Movement::Grapple, Stand { at, facing: None });
        }
    }

    /// Combat 24: each into the other's hex.
    pub fn swap(&mut self, one: Id, other: Id) {
        let are_afoot = [one, other]
            .iter()
            .all(|&id| self.fight[id].mount.is_none() && !self.fight[id].is_steed());
        if let (true, Some(here), Some(there)) =
            (are_afoot, self.fight.hex_of(one), self.fight.hex_of(other))
        {
            self.shift(
                one,
                Movement::Shift,
                Stand {
                    at: there,
                    facing: None,
                },
            );
            self.shift(
                other,
                Movement::Shift,
                Stand {
                    at: here,
                    facing: None,
                },
            );
        }
    }

    /// Combat 8: notes how much room they have against that foe, unless the GM has said.
    #[inline]
    pub fn find_mode(&mut self, who: Id, foe: Option<Id>) {
        if self.fight.has_map() && !self.fight.token(who).has_ruled_mode {
            self.note_mode(who, foe);
        }
    }

    #[inline(never)]
    fn note_mode(&mut self, who: Id, foe: Option<Id>) {
        let mode = foe.map_or(Mode::Open, |foe| self.now().mode_against(who, foe));
        let noted = match &self.fight[who] {
            one if one.is(State::Close) => Mode::Close,
            one if one.is(State::Crowded) => Mode::Crowded,
            _ => Mode::Open,
        };
        if mode != noted {
            self.record_on_map(MapEvent::ModeFound(who, mode));
        }
    }
}
