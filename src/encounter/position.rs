//! Who is next to whom. Nothing else knows how that is kept, so a hex map could supply it.

use std::collections::BTreeSet;

use super::{Combatant, Encounter, Id, State};

/// Pairs in adjacent hexes, each held both ways round. The fallen stay where they fell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position(BTreeSet<(Id, Id)>);

impl Position {
    /// Combat 4: a hex has six sides.
    pub const MOST_NEIGHBOURS: usize = 6;

    pub fn neighbours(&self, id: Id) -> impl Iterator<Item = Id> {
        self.0.range((id, Id(0))..=(id, Id(u16::MAX))).map(|&(_, other)| other)
    }

    pub fn adjacent(&self, one: Id, other: Id) -> bool {
        self.0.contains(&(one, other))
    }

    pub(super) fn engage(&mut self, one: Id, other: Id) {
        if one != other {
            self.0.extend([(one, other), (other, one)]);
        }
    }

    pub(super) fn part(&mut self, one: Id, other: Id) {
        self.0.remove(&(one, other));
        self.0.remove(&(other, one));
    }

    pub(super) fn withdraw(&mut self, id: Id) {
        for other in self.neighbours(id).collect::<Vec<_>>() {
            self.part(id, other);
        }
    }
}

impl Encounter {
    /// Living foes in the next hex, in whatever state.
    pub fn foes_beside(&self, id: Id) -> impl Iterator<Item = &Combatant> {
        let beside = self.position.neighbours(id).map(|other| &self[other]);
        beside.filter(move |other| other.is_present() && self.are_foes(id, other.id))
    }

    /// Combat 4: the foes who engage `id`. The prone and the helpless engage nobody.
    pub fn engagers(&self, id: Id) -> impl Iterator<Item = &Combatant> {
        self.foes_beside(id).filter(|foe| foe.is_able() && !foe.is(State::Prone))
    }

    pub fn is_engaged(&self, id: Id) -> bool {
        self.engagers(id).next().is_some()
    }

    /// Combat 8: the foes who count towards outnumbering, having nobody else to deal with.
    pub fn odds_against(&self, id: Id) -> usize {
        let is_free = |foe: &&Combatant| self.engagers(foe.id).all(|other| other.id == id);
        self[id].foes_counted.map_or_else(|| self.engagers(id).filter(is_free).count(), usize::from)
    }
}
