//! Skill without weapons, and who holds whom (Combat 22-24).

use super::scene::Scene;
use crate::{
    encounter::{Cause, Hold, Id, Slot, TargetNumber},
    rules::{Attribute, Handhold, Skill, Technique, WeaponKind},
};

impl Scene<'_> {
    pub fn hold(self, holder: Id, held: Id) -> Option<Hold> {
        self.holds
            .iter()
            .copied()
            .find(|hold| (hold.holder, hold.held) == (holder, held))
    }

    /// Combat 24: without a style, where styles are in play, it is ten less.
    pub fn unarmed(self, who: Id) -> TargetNumber {
        let lacks_style = self.options.unarmed_styles.on() && self[who].sheet.style.is_none();
        self.skill(who, Skill::unarmed())
            .less(Cause::NoStyle, if lacks_style { 10 } else { 0 })
    }

    /// Combat 22: a creature with a Squeeze ML grapples with that.
    pub fn grappling(self, who: Id) -> TargetNumber {
        self.profile(who).grappling.clone()
    }

    pub(super) fn work_out_grappling(self, who: Id) -> TargetNumber {
        if self[who].sheet.skills.contains_key(Skill::squeeze()) {
            self.skill(who, Skill::squeeze())
        } else {
            self.unarmed(who)
        }
    }

    pub fn knows_technique(self, who: Id, technique: Technique) -> bool {
        self.options.unarmed_styles.on()
            && self[who]
                .sheet
                .style
                .is_some_and(|style| style.teaches(technique))
    }

    /// Combat 23: the better of Unarmed and five times Strength, less 20 for a hold with one hand.
    pub fn wrestling(self, who: Id, foe: Id) -> TargetNumber {
        let skill = self.grappling(who);
        let strength = self.attribute(who, Attribute::Strength);
        let one_handed = self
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
}
