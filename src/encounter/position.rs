//! Who is how far from whom: as the GM and the rules have said, or else as the map has it.

use std::collections::BTreeMap;

use super::{Combatant, Encounter, Event, Id, State, unshared};

/// Distances in hexes. The fallen stay where they fell. On a map it has only the steps between those who are near.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    /// By combatant, those that are known exactly, in order of the other's id. Each is held both ways round.
    ranges: Vec<Vec<(Id, u16)>>,
    /// Between the sides at the start. Other distances are reckoned from it, as if along a line.
    pub(super) opening: Option<u16>,
    advanced: BTreeMap<Id, i32>,
}

impl Position {
    /// Combat 4: a hex has six sides.
    pub const MOST_NEIGHBOURS: usize = 6;
    /// Where a long weapon strikes, and from where anyone else can step in.
    pub const REACH: u16 = 2;
    /// Combat 4.
    pub const REACTION_ZONE: u16 = 3;

    pub(super) fn of_every_pair(
        ids: impl Iterator<Item = Id> + Clone,
        hexes: impl Fn(Id, Id) -> Option<u16>,
    ) -> Self {
        let row = |one| {
            let others = ids.clone().filter(|&other| other != one);
            others
                .filter_map(|other| Some((other, hexes(one, other)?)))
                .collect()
        };
        Self {
            ranges: ids.clone().map(row).collect(),
            ..Self::default()
        }
    }

    pub fn within(&self, id: Id, hexes: u16) -> impl Iterator<Item = Id> {
        self.known(id)
            .iter()
            .filter(move |&&(_, range)| range <= hexes)
            .map(|&(other, _)| other)
    }

    fn known(&self, id: Id) -> &[(Id, u16)] {
        self.ranges
            .get(usize::from(id.0))
            .map_or(&[], Vec::as_slice)
    }

    #[inline]
    fn exactly(&self, one: Id, other: Id) -> Option<u16> {
        let known = self.known(one).iter().find(|&&(id, _)| id == other);
        known.map(|&(_, hexes)| hexes)
    }

    fn note(&mut self, one: Id, other: Id, hexes: Option<u16>) {
        for (row, id) in [(usize::from(one.0), other), (usize::from(other.0), one)] {
            if self.ranges.len() <= row {
                self.ranges.resize(row + 1, Vec::new());
            }
            let known = &mut self.ranges[row];
            match (known.binary_search_by_key(&id, |&(each, _)| each), hexes) {
                (Ok(at), Some(hexes)) => known[at].1 = hexes,
                (Ok(at), None) => _ = known.remove(at),
                (Err(at), Some(hexes)) => known.insert(at, (id, hexes)),
                (Err(_), None) => {}
            }
        }
    }

    pub fn neighbours(&self, id: Id) -> impl Iterator<Item = Id> {
        self.within(id, 1)
    }

    #[inline]
    pub fn adjacent(&self, one: Id, other: Id) -> bool {
        self.exactly(one, other) == Some(1)
    }

    #[inline]
    pub fn range(&self, one: Id, other: Id) -> Option<u16> {
        self.exactly(one, other).or_else(|| {
            self.opening
                .map(|opening| self.reckoned(opening, one, other))
        })
    }

    /// A reckoned distance is never so short as to have an effect by itself.
    #[inline(never)]
    fn reckoned(&self, opening: u16, one: Id, other: Id) -> u16 {
        let hexes = i32::from(opening) - self.advance(one) - self.advance(other);
        hexes.clamp(i32::from(Self::REACTION_ZONE) + 1, 9_999) as u16
    }

    fn advance(&self, id: Id) -> i32 {
        self.advanced.get(&id).copied().unwrap_or(0)
    }

    pub(super) fn set(&mut self, one: Id, other: Id, hexes: u16) {
        if one != other {
            self.note(one, other, Some(hexes.max(1)));
        }
    }

    pub(super) fn engage(&mut self, one: Id, other: Id) {
        if self.adjacent(one, other) {
            return;
        }
        if let Some(opening) = self.opening {
            self.advanced
                .insert(one, i32::from(opening) - self.advance(other));
        }
        self.set(one, other, 1);
    }

    pub(super) fn part(&mut self, one: Id, other: Id) {
        self.note(one, other, None);
    }

    /// Leaves everyone nearby. Ranges to those far off are still remembered.
    pub(super) fn withdraw(&mut self, id: Id) {
        for other in self.within(id, Self::REACTION_ZONE).collect::<Vec<_>>() {
            self.part(id, other);
        }
    }

    /// On a map: the steps to everyone who is near them now.
    pub(super) fn measure(&mut self, id: Id, near: Vec<(Id, u16)>) {
        self.withdraw(id);
        for (other, steps) in near {
            self.set(id, other, steps);
        }
    }

    /// Towards the foe, or away if negative.
    pub(super) fn close(&mut self, id: Id, hexes: i16) {
        *self.advanced.entry(id).or_default() += i32::from(hexes);
        for (other, range) in self.known(id).to_vec() {
            let range = range.saturating_add_signed(hexes.saturating_neg());
            self.set(id, other, range.max(Self::REACTION_ZONE + 1));
        }
    }
}

impl Encounter {
    /// In hexes, if it is known.
    #[inline]
    pub fn range(&self, one: Id, other: Id) -> Option<u16> {
        if self.has_map() {
            self.range_on_map(one, other)
        } else {
            self.position.range(one, other)
        }
    }

    #[inline(never)]
    fn range_on_map(&self, one: Id, other: Id) -> Option<u16> {
        let distances = self
            .pairs_of_hexes(one, other)
            .map(|(from, to)| from.distance(to).max(1));
        distances.min().filter(|_| one != other)
    }

    #[inline]
    pub fn adjacent(&self, one: Id, other: Id) -> bool {
        self.position.adjacent(one, other)
    }

    /// Those who are known to be so near, in whatever state.
    pub fn within(&self, id: Id, hexes: u16) -> impl Iterator<Item = Id> {
        self.position.within(id, hexes)
    }

    pub fn neighbours(&self, id: Id) -> impl Iterator<Item = Id> {
        self.position.neighbours(id)
    }

    /// Changes the distances, unless there is a map to measure them on.
    #[inline]
    pub(super) fn reckon(&mut self, change: impl FnOnce(&mut Position)) {
        if !self.has_map() {
            change(self.reposition());
        }
    }

    pub(super) fn reposition(&mut self) -> &mut Position {
        unshared(&mut self.position)
    }

    /// The moves that go with a shot, a hold or an attack, and have no event of their own.
    pub(super) fn make_implied_move(&mut self, event: &Event) {
        match *event {
            _ if self.has_map() => {}
            Event::Loosed { who, shot, .. }
                if !self.adjacent(who, shot.target)
                    && self.range(who, shot.target) != Some(shot.hexes) =>
            {
                self.reposition()
                    .set(who, shot.target, shot.hexes.max(Position::REACH));
            }
            Event::Seized(hold) => self.reposition().engage(hold.holder, hold.held),
            Event::Attacked {
                who,
                attack,
                afar: false,
                ..
            } => {
                let foe = self[attack.target].rider.unwrap_or(attack.target);
                if !self.adjacent(who, foe) {
                    self.reposition().engage(who, foe);
                }
            }
            _ => {}
        }
    }

    /// Living foes in the next hex, in whatever state.
    pub fn foes_beside(&self, id: Id) -> impl Iterator<Item = &Combatant> {
        let beside = self.position.neighbours(id).map(|other| &self[other]);
        beside.filter(move |other| other.is_present() && self.are_foes(id, other.id))
    }

    #[inline]
    pub fn engagers(&self, id: Id) -> impl Iterator<Item = &Combatant> {
        let side = self[id].side;
        let beside = self.position.neighbours(id).map(|other| &self[other]);
        beside.filter(move |other| other.engages(side))
    }

    /// Whether anyone but `other` engages `id`.
    #[inline]
    pub fn is_engaged_besides(&self, id: Id, other: Id) -> bool {
        let side = self[id].side;
        let mut known = self.position.known(id).iter();
        known.any(|&(foe, hexes)| hexes == 1 && foe != other && self[foe].engages(side))
    }

    pub fn is_engaged(&self, id: Id) -> bool {
        self.is_engaged_besides(id, id)
    }

    #[inline]
    pub fn foes_in_reach(&self, id: Id) -> impl Iterator<Item = &Combatant> {
        let side = self[id].side;
        self.position
            .known(id)
            .iter()
            .filter_map(move |&(other, hexes)| {
                let other = &self[other];
                (hexes <= Position::REACH && other.side != side && other.is_present())
                    .then_some(other)
            })
    }

    #[inline(always)]
    pub fn has_able_foe_in_reach(&self, id: Id) -> bool {
        let mut near = self.within(id, Position::REACH);
        near.any(|other| self[other].is_able() && self.are_foes(id, other))
    }

    /// Whether `id` can lay a hand on `other`: with no more than a step, or on a map with none. A distance
    /// that nobody has given is no bar, and once the fight is won there is time to walk.
    pub fn can_touch(&self, id: Id, other: Id) -> bool {
        let other = self[other]
            .rider
            .filter(|&rider| rider != id)
            .unwrap_or(other);
        let is_near = match (self.position.exactly(id, other), self.position.opening) {
            _ if self.has_map() => self.adjacent(id, other),
            (Some(hexes), _) => hexes <= Position::REACH,
            (None, None) => true,
            // Friends began together, and are as far apart as one has gone beyond the other.
            (None, Some(_)) => {
                !self.are_foes(id, other)
                    && self
                        .position
                        .advance(id)
                        .abs_diff(self.position.advance(other))
                        <= Position::REACTION_ZONE.into()
            }
        };
        id == other || is_near || self.in_triage || self.verdict.is_some()
    }

    /// Combat 4: whether `id` is within three hexes of a foe who is free to react.
    pub fn is_in_reaction_zone(&self, id: Id) -> bool {
        // Combat 16: on a map, a horse ignores the zones of anyone afoot.
        let ignores_footmen = self.has_map() && self[id].mount.is_some();
        self.position
            .within(id, Position::REACTION_ZONE)
            .filter(|&other| !ignores_footmen || self[other].mount.is_some())
            .any(|other| self.are_foes(id, other) && self.can_react(other) && self.sees(other, id))
    }

    pub fn can_react(&self, id: Id) -> bool {
        self[id].is_able() && !self[id].is(State::Prone) && !self.is_engaged(id)
    }

    /// Combat 8: the foes who count towards outnumbering, having nobody else to deal with.
    #[inline(never)]
    pub fn odds_against(&self, id: Id) -> usize {
        if let Some(counted) = self[id].foes_counted {
            return counted.into();
        }
        let bodies = |one: &Combatant| {
            1 + usize::from(one.mount.is_some() && self.options.steeds_outnumber.on())
        };
        let mut against = 0;
        for &(foe, hexes) in self.position.known(id) {
            if hexes == 1 && self[foe].engages(self[id].side) && !self.is_engaged_besides(foe, id) {
                against += bodies(&self[foe]);
            }
        }
        (against + 1).saturating_sub(bodies(&self[id]))
    }

    /// Combat 8: those of [`Self::odds_against`] who are more than a match.
    #[inline(always)]
    pub fn extra_foes(&self, id: Id) -> usize {
        let could_be_several = self.position.known(id).len() > 1
            || self[id].foes_counted.is_some()
            || self.options.steeds_outnumber.on();
        if could_be_several {
            self.odds_against(id).saturating_sub(1)
        } else {
            0
        }
    }
}
