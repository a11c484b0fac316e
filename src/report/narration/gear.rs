//! Telling what becomes of weapons and armour.

use super::narrator::Narrator;
use crate::{
    encounter::{Armament, Care, Event, Id, Place, RollKind, Slot},
    report::phrases::{damage, spoken},
    rules::{Weapon, Wear},
};

impl Narrator<'_> {
    pub(super) fn placed(&mut self, who: Id, slot: Slot, weapon: &str, place: Place) {
        let weapon = spoken(weapon);
        match place {
            // What is thrown has been told of already.
            Place::Ground if self.has_thrown(who, slot) => {}
            Place::Ground if self.in_sentence && self.follows_harm() => {
                self.add(format!(" and drops the {weapon}"));
            }
            Place::Ground | Place::Gone => self.say_of(who, format!("drops the {weapon}")),
            Place::Broken => self.say_of(who, format!("'s {weapon} is broken")),
            Place::Stowed => self.say_of(who, format!("puts away the {weapon}")),
            Place::Hand(hand) => {
                self.say_of(who, format!("readies the {weapon} in the {hand} hand"));
            }
        }
    }

    fn has_thrown(&self, thrower: Id, slot: Slot) -> bool {
        self.earlier().any(|event| match *event {
            Event::Loosed {
                who, shot, spent, ..
            } => who == thrower && shot.means == Armament::Weapon(slot) && !spent,
            _ => false,
        })
    }

    /// Whether the event before was the harm that the present one follows from.
    fn follows_harm(&self) -> bool {
        match self.previous() {
            Some(Event::Tested(test)) => test.key.roll_kind() != Some(RollKind::Struggle),
            previous => matches!(previous, Some(Event::Crippled { .. })),
        }
    }

    pub(super) fn took(&mut self, who: Id, from: Id, weapon: &str) {
        let whose = self.whose(who, from);
        self.say_of(who, format!("picks up {whose} {}", spoken(weapon)));
    }

    pub(super) fn weapon_changed(&mut self, who: Id, weapon: &Weapon) {
        let breaks =
            matches!(self.next(), Some(Event::Placed { place, .. }) if *place == Place::Broken);
        let name = spoken(&weapon.name);
        let is_remade = matches!(self.previous(), Some(Event::Tested(test)) if test.key.roll_kind() == Some(RollKind::Craft));
        let has_aged = weapon.slack > 0
            && self
                .earlier()
                .any(|event| matches!(event, Event::Care(Care::Elapsed(_))));
        if is_remade {
            self.say_of(
                who,
                format!("'s {name} is now of quality {}", weapon.quality),
            );
        } else if has_aged {
            self.say_of(
                who,
                format!("'s {name} has aged, and draws {} pounds", weapon.pull()),
            );
        } else if !breaks && let Some(damage) = damage(weapon) {
            let damage = self.figures(format!(" ({damage})"));
            self.say_of(who, format!("'s {name} is damaged{damage}"));
        }
    }

    pub(super) fn armour_worn(&mut self, wearer: Id, piece: &str, wear: Wear) {
        let is_listing =
            matches!(self.cause(), Some(Event::ArmourWorn { who, .. }) if *who == wearer);
        let is_patched = matches!(self.previous(), Some(Event::Tested(test)) if test.key.roll_kind() == Some(RollKind::Task));
        if is_patched {
            self.say_of(wearer, format!("'s {piece} is patched{}", self.last_roll()));
        } else if is_listing && self.in_sentence {
            self.add(format!(", {piece} {wear}"));
        } else {
            let name = self.name(wearer);
            self.say(format!("damage to {name}'s armour: {piece} {wear}"));
        }
    }
}
