//! Where each of a combatant's weapons is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Combatant, Encounter, Id, combatant::Habits};
use crate::{
    character::Sheet,
    map::Hex,
    rules::{Side, Weapon, WeaponKind},
};

/// A weapon's position on its owner's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Slot(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Stowed,
    Hand(Side),
    Ground,
    Broken,
    /// Someone else has it now.
    Gone,
}

impl Place {
    pub(super) fn of_unheld(weapon: &Weapon) -> Self {
        if weapon.broken {
            Self::Broken
        } else {
            Self::Stowed
        }
    }

    /// The first weapon starts in hand; and, unless that is a bow, the first shield.
    pub(super) fn at_the_start(sheet: &Sheet) -> Vec<Self> {
        let mut places: Vec<Self> = sheet.weapons.iter().map(Self::of_unheld).collect();
        let leading = sheet.hand.leading();
        let held: &[(WeaponKind, Side)] = match sheet.weapons.first() {
            Some(first) if first.kind == WeaponKind::Missile => &[(WeaponKind::Missile, leading)],
            _ => &[
                (WeaponKind::Melee, leading),
                (WeaponKind::Shield, leading.other()),
            ],
        };
        for &(kind, hand) in held {
            let is_fit = |weapon: &Weapon| weapon.kind == kind && !weapon.broken;
            if let Some(first) = sheet.weapons.iter().position(is_fit) {
                places[first] = Self::Hand(hand);
            }
        }
        places
    }
}

impl Combatant {
    pub fn weapons(&self) -> impl Iterator<Item = (Slot, &Weapon, Place)> {
        (0..)
            .zip(&self.sheet.weapons)
            .zip(&self.places)
            .map(|((slot, weapon), &place)| (Slot(slot), weapon, place))
    }

    pub fn weapon(&self, slot: Slot) -> Option<(&Weapon, Place)> {
        let index = usize::from(slot.0);
        Some((self.sheet.weapons.get(index)?, *self.places.get(index)?))
    }

    pub fn in_hand(&self, hand: Side) -> Option<(Slot, &Weapon)> {
        self.weapons()
            .find(|&(_, _, place)| place == Place::Hand(hand))
            .map(|(slot, weapon, _)| (slot, weapon))
    }

    /// Whom a weapon that was thrown lies beside.
    pub fn thrown_at(&self, slot: Slot) -> Option<Id> {
        let thrown = self.thrown.iter().find(|&&(each, _)| each == slot);
        thrown.map(|&(_, target)| target)
    }

    /// Where on the map a weapon that is on the ground lies.
    pub fn lying_at(&self, slot: Slot) -> Option<Hex> {
        let lying = self.lying.iter().find(|&&(each, _)| each == slot);
        lying.map(|&(_, hex)| hex)
    }

    /// Whether one of theirs may lie somewhere other than at their feet.
    pub fn has_loose_weapon(&self) -> bool {
        !self.thrown.is_empty() || !self.lying.is_empty()
    }

    /// Takes a new sheet. Weapons that are on both stay where they were.
    pub(super) fn resheet(&mut self, sheet: &Arc<Sheet>) {
        let mut old: Vec<(&Weapon, Place)> = self
            .weapons()
            .map(|(_, weapon, place)| (weapon, place))
            .collect();
        let place_of = |weapon: &Weapon| {
            let kept = old.iter().position(|(old, _)| old.name == weapon.name);
            kept.map_or(Place::of_unheld(weapon), |index| old.remove(index).1)
        };
        self.places = sheet.weapons.iter().map(place_of).collect();
        if self.sheet.weapons != sheet.weapons {
            self.thrown.clear();
            self.lying.clear();
            self.habits = Habits {
                swing: None,
                guard: None,
                shot: None,
                ..self.habits
            };
        }
        if self.sheet.ammunition != sheet.ammunition {
            self.shots_fired = 0;
        }
        if self.sheet.piety != sheet.piety {
            self.piety_change = 0;
        }
        self.sheet = Arc::clone(sheet);
    }

    /// A hand holds one thing: whatever was in it is stowed.
    pub(super) fn put(&mut self, slot: Slot, place: Place) {
        self.tactics.stuck.take_if(|stuck| *stuck == slot);
        if place != Place::Ground {
            self.thrown.retain(|&(each, _)| each != slot);
            self.lying.retain(|&(each, _)| each != slot);
        }
        if matches!(place, Place::Hand(_)) {
            for old in self.places.iter_mut().filter(|old| **old == place) {
                *old = Place::Stowed;
            }
            self.habits.swing = None;
        }
        if let Some(old) = self.places.get_mut(usize::from(slot.0)) {
            *old = place;
        }
    }
}

impl Encounter {
    /// Moves a weapon to the end of someone else's sheet.
    pub(super) fn hand_over(&mut self, from: Id, slot: Slot, to: Id, place: Place) {
        let Some((weapon, _)) = self[from].weapon(slot) else {
            return;
        };
        let weapon = weapon.clone();
        self.edit(from).put(slot, Place::Gone);
        let taker = self.edit(to);
        let slot = Slot(u16::try_from(taker.places.len()).unwrap_or(u16::MAX));
        Arc::make_mut(&mut taker.sheet).weapons.push(weapon);
        taker.places.push(Place::Stowed);
        taker.put(slot, place);
    }
}
