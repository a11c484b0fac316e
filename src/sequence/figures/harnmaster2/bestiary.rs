//! The Bestiary: which of a creature's traits are in force.

use crate::{
    dice::Level,
    encounter::{Id, TargetNumber},
    rules::{Aspect, Trait},
    sequence::figures::scene::Scene,
};

const DEMONIC_ML: i32 = 130;

impl Scene<'_> {
    /// Whether they have it, and its option is on.
    #[inline]
    pub fn has_trait(self, who: Id, nature: Trait) -> bool {
        let options = &self.options;
        let switch = match nature {
            Trait::Amorvrin | Trait::Gulmorvrin => options.undead,
            Trait::Demon => options.demons,
            Trait::FireBreath | Trait::FrostBreath => options.dragon_breath,
            Trait::Fiery => options.vhir_weapons,
            Trait::Gargun | Trait::Swarming => options.berserk_gargun,
            Trait::Venomous => options.adder,
            Trait::EyeEater => options.vlasta,
            Trait::Hairy | Trait::Limed => options.hair,
            Trait::Berserker => return self[who].sheet.traits.contains(&nature),
        };
        switch.on() && self[who].sheet.traits.contains(&nature)
    }

    #[inline]
    pub fn is_undead(self, who: Id) -> bool {
        self.has_trait(who, Trait::Amorvrin) || self.has_trait(who, Trait::Gulmorvrin)
    }

    pub fn breath(self, who: Id) -> Option<Aspect> {
        let breaths = [
            (Trait::FireBreath, Aspect::Fire),
            (Trait::FrostBreath, Aspect::Frost),
        ];
        breaths
            .into_iter()
            .find(|&(nature, _)| self.has_trait(who, nature))
            .map(|(_, aspect)| aspect)
    }

    /// Demons & Demigods: with an ML of 130, each roll is a level better.
    #[inline]
    pub fn exalted(self, who: Id, target: &TargetNumber, level: Level) -> Level {
        if self.has_trait(who, Trait::Demon) && target.base() >= DEMONIC_ML {
            level.one_better()
        } else {
            level
        }
    }
}
