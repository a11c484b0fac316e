//! Skill without weapons, and who holds whom (Combat 22-24).

use std::ptr;

use super::scene::Scene;
use crate::{
    encounter::{Armament, Cause, Hold, Id, Reckoning, Slot, State, TargetNumber},
    rules::{Attribute, Body, Handhold, Skill, Technique, Weapon, WeaponKind},
};

impl Scene<'_> {
    pub fn hold(self, holder: Id, held: Id) -> Option<Hold> {
        self.holds
            .iter()
            .copied()
            .find(|hold| (hold.holder, hold.held) == (holder, held))
    }

    pub fn unarmed(self, who: Id) -> TargetNumber {
        self.abilities(who).unarmed.clone()
    }

    /// Combat 24: without a style, where styles are in play, it is ten less.
    pub(super) fn work_out_unarmed(self, who: Id) -> TargetNumber {
        let lacks_style = self.options.unarmed_styles.on() && self[who].sheet.style.is_none();
        self.skill(who, Skill::unarmed())
            .less(Cause::NoStyle, if lacks_style { 10 } else { 0 })
    }

    pub fn grappling(self, who: Id) -> TargetNumber {
        self.abilities(who).grappling.clone()
    }

    /// Combat 22: a creature with a Squeeze ML grapples with that.
    pub(super) fn squeezing(self, who: Id) -> Option<TargetNumber> {
        let has_it = self[who].sheet.skills.contains_key(Skill::squeeze());
        has_it.then(|| self.skill(who, Skill::squeeze()))
    }

    pub fn knows_technique(self, who: Id, technique: Technique) -> bool {
        self.options.unarmed_styles.on()
            && self[who]
                .sheet
                .style
                .is_some_and(|style| style.teaches(technique))
    }

    /// Combat 23: the better of Unarmed and five times Strength, less 20 for either side with one hand.
    pub fn wrestling(self, who: Id, foe: Id) -> TargetNumber {
        let skill = self.grappling(who);
        let strength = self.attribute(who, Attribute::Strength);
        let has_one_arm = self[who].sheet.body == Body::Humanoid && self.hands(who).count() < 2;
        let one_handed = has_one_arm
            || self
                .hold(who, foe)
                .is_some_and(|hold| !hold.grab.both_hands);
        self.physical(
            who,
            self.with_being_held(
                who,
                if skill.sum() >= strength.sum() {
                    skill
                } else {
                    strength
                },
            )
            .less(Cause::OneHand, if one_handed { 20 } else { 0 }),
        )
    }

    /// The weapon that a hold on a weapon has hold of.
    pub fn held_gear(self, held: Id, on: Handhold) -> Option<Slot> {
        let mut in_hand = self.hands(held).filter_map(|hand| self[held].in_hand(hand));
        in_hand
            .find(|(_, weapon)| (weapon.kind == WeaponKind::Shield) == (on == Handhold::Shield))
            .map(|(slot, _)| slot)
    }

    /// Combat 23: whether a foe has hold of it.
    pub fn is_seized(self, who: Id, weapon: &Weapon) -> bool {
        let on_gear = self
            .holds
            .iter()
            .filter(|hold| hold.held == who && hold.grab.on.is_on_gear());
        let mut seized = on_gear.filter_map(|hold| self.held_gear(who, hold.grab.on));
        seized.any(|slot| ptr::eq(self.weapon(who, Armament::Weapon(slot)), weapon))
    }

    /// Whether the holder can no longer keep it, or there is no longer anything to keep it on.
    pub fn has_lapsed(self, hold: Hold) -> bool {
        let holder = &self[hold.holder];
        let has_given_up = !holder.can_defend() || holder.is(State::Surrendered);
        has_given_up
            || (hold.grab.on.is_on_gear() && self.held_gear(hold.held, hold.grab.on).is_none())
    }
}
