//! The combat profile (Combat 1), which is worked out once and kept until an event changes it.

use super::{Scene, arms::Charge};
use crate::{
    encounter::{Abilities, Armament, CombatProfile, Id, Limbs, Shared, Wielded},
    rules::{Charm, Skill, WeaponKind},
};

impl<'a> Scene<'a> {
    #[inline]
    pub fn limbs(self, who: Id) -> Limbs {
        *self.fight[who]
            .memo
            .limbs
            .or_work_out(|| self.work_out_limbs(who))
    }

    #[inline]
    pub fn abilities(self, who: Id) -> &'a Abilities {
        self.fight[who]
            .memo
            .abilities
            .or_work_out(|| Shared::new(self.work_out_abilities(who)))
    }

    #[inline]
    pub fn profile(self, who: Id) -> &'a CombatProfile {
        self.fight[who]
            .memo
            .profile
            .or_work_out(|| Shared::new(self.work_out_profile(who)))
    }

    fn work_out_abilities(self, who: Id) -> Abilities {
        let unarmed = self.work_out_unarmed(who);
        Abilities {
            initiative: self.ml(who, Skill::initiative()),
            hardiness: self.work_out_hardiness(who),
            dodge: self.work_out_dodge(who),
            grappling: self.squeezing(who).unwrap_or_else(|| unarmed.clone()),
            unarmed,
        }
    }

    /// Combat 7: what there is to strike, block and shoot with.
    fn work_out_profile(self, who: Id) -> CombatProfile {
        let fighter = &self[who];
        let wielded = |means| self.work_out_wielded(who, means);
        let mut launcher = None;
        let mut arms = Vec::new();
        let mut blocks: Vec<Wielded> = Vec::with_capacity(2);
        if fighter.boon(Charm::SearingHand).is_some() {
            arms.push(wielded(Armament::Flame));
        }
        for (slot, weapon) in self.in_unbound_hands(who) {
            let means = Armament::Weapon(slot);
            if weapon.kind == WeaponKind::Missile {
                launcher.get_or_insert(means);
            }
            match weapon.kind {
                _ if !self.can_wield(who, weapon) => {}
                WeaponKind::Natural => {}
                WeaponKind::Melee => {
                    let arm = wielded(means);
                    arms.push(arm.clone());
                    blocks.push(arm);
                }
                WeaponKind::Missile => blocks.push(wielded(Armament::Stave(slot))),
                WeaponKind::Shield => blocks.push(wielded(means)),
            }
        }
        if let [first, second] = &mut blocks[..]
            && second.kind == WeaponKind::Shield
            && first.kind != WeaponKind::Shield
        {
            std::mem::swap(first, second);
        }
        for (slot, weapon, _) in fighter.weapons() {
            if weapon.kind == WeaponKind::Natural {
                arms.push(wielded(Armament::Weapon(slot)));
            }
        }
        for hand in self.free_hands(who) {
            blocks.push(wielded(Armament::Fist(hand)));
        }
        CombatProfile {
            launcher,
            arms,
            blocks,
        }
    }

    fn work_out_wielded(self, who: Id, means: Armament) -> Wielded {
        let weapon = self.weapon(who, means);
        Wielded {
            means,
            skill: self.work_out_wielding(who, means, Charge::None),
            kind: weapon.kind,
            defence: weapon.defence,
            needs_room: weapon.long && weapon.kind != WeaponKind::Natural,
        }
    }

    /// Nothing, for what the profile does not list: a kick, or a weapon that is stowed.
    #[inline(always)]
    pub fn wielded(self, who: Id, means: Armament) -> Option<&'a Wielded> {
        let profile = self.profile(who);
        let is_it = |wielded: &&Wielded| wielded.means == means;
        profile
            .arms
            .iter()
            .find(is_it)
            .or_else(|| profile.blocks.iter().find(is_it))
    }
}
