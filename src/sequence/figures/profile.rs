//! The combat profile (Combat 1), which is worked out once and kept until an event changes it.

use std::sync::Arc;

use super::{Scene, arms::Charge};
use crate::{
    encounter::{Armament, CombatProfile, Id, Limbs, Wielded},
    rules::Skill,
};

impl<'a> Scene<'a> {
    #[inline]
    pub fn limbs(self, who: Id) -> Limbs {
        *self.fight[who]
            .memo
            .limbs
            .get_or_init(|| self.work_out_limbs(who))
    }

    #[inline]
    pub fn profile(self, who: Id) -> &'a CombatProfile {
        self.fight[who]
            .memo
            .profile
            .get_or_init(|| Arc::new(self.work_out_profile(who)))
    }

    fn work_out_profile(self, who: Id) -> CombatProfile {
        let wielded = |means| self.work_out_wielded(who, means);
        CombatProfile {
            initiative: self.ml(who, Skill::initiative()),
            load: self.work_out_load(who),
            hardiness: self.work_out_hardiness(who),
            dodge: self.work_out_dodge(who),
            grappling: self.work_out_grappling(who),
            launcher: self.work_out_launcher(who),
            arms: self.work_out_arms(who).map(wielded).collect(),
            blocks: self.work_out_blocks(who).into_iter().map(wielded).collect(),
        }
    }

    fn work_out_wielded(self, who: Id, means: Armament) -> Wielded {
        let weapon = self.weapon(who, means);
        Wielded {
            means,
            skill: self.work_out_wielding(who, means, Charge::None),

            defence: weapon.defence,
        }
    }

    /// Nothing, for what the profile does not list: a kick, or a weapon that is stowed.
    #[inline]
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
