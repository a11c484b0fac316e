//! The spells, talents and invocations that someone has, and their target numbers.

use super::scene::Scene;
use crate::{
    encounter::{Casting, Cause, Id, Rite, TargetNumber},
    rules::{Charm, Skill},
    words::Name,
};

/// Combat 7: only what is quicker than this can serve as a defence.
const DEFENCE_SECONDS: u16 = 6;

impl<'a> Scene<'a> {
    pub fn seconds_of(self, who: Id, rite: Rite) -> u16 {
        match rite {
            Rite::Power(at) => self[who]
                .sheet
                .powers
                .get(usize::from(at))
                .map_or(0, |power| power.seconds),
            Rite::Invocation(at) => self
                .tables
                .rites
                .invocations
                .get(usize::from(at))
                .map_or(0, |invocation| invocation.seconds),
        }
    }

    /// What is being cast, by its name: a sheet or a table may have been amended since it was begun.
    pub fn rite_being_cast(self, who: Id, casting: &Casting) -> Option<Rite> {
        let is_it = |at: u8, name: &Name| (*name == casting.name).then_some(at);
        match casting.rite {
            Rite::Power(begun) => {
                let powers = (0..=u8::MAX).zip(&self[who].sheet.powers);
                let named = powers.filter_map(|(at, power)| is_it(at, &power.name));
                named.min_by_key(|&at| at != begun).map(Rite::Power)
            }
            Rite::Invocation(begun) => {
                let invocations = (0..=u8::MAX).zip(&self.tables.rites.invocations);
                let named = invocations.filter_map(|(at, invocation)| is_it(at, &invocation.name));
                named.min_by_key(|&at| at != begun).map(Rite::Invocation)
            }
        }
    }

    /// Nothing, for a spell or a talent.
    pub fn invocation_name(self, rite: Rite) -> &'a str {
        match rite {
            Rite::Invocation(at) => self
                .tables
                .rites
                .invocations
                .get(usize::from(at))
                .map_or("", |invocation| &invocation.name),
            Rite::Power(_) => "",
        }
    }

    /// The best Ritual skill written on the sheet. Without one, there are no invocations.
    pub fn ritual(self, who: Id) -> Option<&'a Skill> {
        let rituals = self.fight[who]
            .sheet
            .skills
            .iter()
            .filter(|(skill, _)| skill.is_ritual());
        rituals.max_by_key(|(_, ml)| **ml).map(|(skill, _)| skill)
    }

    /// GlossDex 27: spells and talents bear the physical penalty. Ritual does not.
    pub fn rite_target(self, who: Id, rite: Rite) -> TargetNumber {
        let power = if let Rite::Power(at) = rite {
            self.power_target(who, at)
        } else {
            None
        };
        power.unwrap_or_else(|| self.invoking(who, self.invocation_name(rite)))
    }

    pub fn power_target(self, who: Id, at: u8) -> Option<TargetNumber> {
        let power = self[who].sheet.powers.get(usize::from(at))?;
        Some(self.with_gm_modifiers(
            who,
            self.with_penalty(
                who,
                TargetNumber::new(Cause::Power(power.name), power.ml.get()),
            ),
        ))
    }

    pub fn powers(self, who: Id) -> impl Iterator<Item = (u8, u16)> {
        let can_cast = self.options.esoterica.on() && self[who].boon(Charm::Mindblind).is_none();
        (0..=u8::MAX)
            .zip(&self.fight[who].sheet.powers)
            .filter(move |_| can_cast)
            .map(|(at, power)| (at, power.seconds))
    }

    pub fn quick_powers(self, who: Id) -> impl Iterator<Item = u8> {
        self.powers(who)
            .filter(|&(_, seconds)| seconds < DEFENCE_SECONDS)
            .map(|(at, _)| at)
    }
}
