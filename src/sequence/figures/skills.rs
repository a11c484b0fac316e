//! Skills and attributes as target numbers, with the penalties that each bears (Skills 1-3).

use super::{purpose::Use, scene::Scene};
use crate::{
    dice::percent_of,
    encounter::{Cause, Factor, Id, Reckoning, TargetNumber},
    rules::{Attribute, Charm, Ml, PenaltyRule, RiderPenalty, Skill},
};

impl Scene<'_> {
    pub fn ml(self, who: Id, skill: &Skill) -> i32 {
        self[who].sheet.ml(skill, self.tables).get()
    }

    pub fn skill(self, who: Id, skill: &Skill) -> TargetNumber {
        TargetNumber::new(Cause::Skill(*skill), self.ml(who, skill))
    }

    /// GlossDex 3: an attribute is tested at five times its score.
    pub fn attribute(self, who: Id, attribute: Attribute) -> TargetNumber {
        TargetNumber::new(Cause::Attribute(attribute), 5 * self[who].score(attribute))
    }

    pub fn multiple(self, who: Id, attribute: Attribute, times: u8) -> TargetNumber {
        TargetNumber::new(
            Cause::Multiple(times, attribute),
            i32::from(times) * self[who].score(attribute),
        )
    }

    /// Skills 3: less the physical penalty.
    #[inline(always)]
    pub fn with_penalty<T: Reckoning>(self, who: Id, target: T) -> T {
        let penalty = match self.steed_of(who).map(|_| self.options.rider_penalty) {
            Some(RiderPenalty::Half) => (self.penalty(who) + 1) / 2,
            Some(RiderPenalty::None) => 0,
            Some(RiderPenalty::Full) | None => self.penalty(who),
        };
        self.with_reeling(who, target).less(
            Cause::Penalty,
            if self.options.physical_penalty == PenaltyRule::Tens {
                penalty / 10 * 10
            } else {
                penalty
            },
        )
    }

    /// Skills 3: with the special penalties, and whatever the GM has added to the next roll.
    #[inline]
    pub fn with_special_penalties(self, who: Id, target: TargetNumber) -> TargetNumber {
        self.with_special_penalties_for(who, Use::Close, target)
    }

    #[inline(always)]
    fn with_special_penalties_for(
        self,
        who: Id,
        purpose: Use,
        target: TargetNumber,
    ) -> TargetNumber {
        if self.has_special_penalties(who) {
            self.add_special_penalties(who, purpose, target)
        } else {
            target
        }
    }

    #[inline(never)]
    fn add_special_penalties(self, who: Id, purpose: Use, target: TargetNumber) -> TargetNumber {
        let target = self.with_surroundings(who, purpose, target);
        let specials = self[who].specials.iter();
        let target = specials.fold(target, |target, special| {
            target.plus(Cause::Gm(special.name), special.amount.into())
        });
        let target = target
            .less(Cause::Stunned, self[who].daze.into())
            .less(Cause::Overloaded, self.overload(who));
        self.with_gm_modifiers(
            who,
            target.less(Cause::Eyes, [0, 10, 40][self.ruined_eyes(who)]),
        )
    }

    /// Most have none, and that is much quicker to see than what they come to.
    #[inline]
    pub(super) fn has_special_penalties(self, who: Id) -> bool {
        let one = &self[who];
        let is_ruled = !one.specials.is_empty() || !one.modifiers.is_empty();
        is_ruled
            || one.daze > 0
            || one.rider.is_some()
            || self.options.ruined_eyes.on()
            || self.may_be_hampered(who)
    }

    /// With whatever the GM has added to the next roll. Every target ends here.
    pub fn with_gm_modifiers(self, who: Id, target: TargetNumber) -> TargetNumber {
        if self[who].modifiers.is_empty() && !self.may_be_hampered(who) {
            return target;
        }
        self[who]
            .modifiers
            .iter()
            .fold(self.with_privation(who, target), |target, term| {
                target.plus(term.0, term.1.into())
            })
    }

    /// Skills 6: a physical or combat skill bears every penalty.
    pub fn physical(self, who: Id, target: TargetNumber) -> TargetNumber {
        self.physical_in(who, Use::Close, target)
    }

    pub fn physical_in(self, who: Id, purpose: Use, target: TargetNumber) -> TargetNumber {
        self.with_special_penalties_for(
            who,
            purpose,
            self.with_penalty(who, target)
                .less(Cause::Encumbrance, self.encumbrance(who)),
        )
    }

    /// GlossDex 33: Condition bears the physical penalty. Load and footing have no say in it.
    pub fn condition(self, who: Id) -> TargetNumber {
        self.with_gm_modifiers(who, self.with_penalty(who, self.hardiness(who)))
    }

    /// Condition ML, with what the invocation of Endurance adds.
    pub fn hardiness(self, who: Id) -> TargetNumber {
        self.abilities(who).hardiness.clone()
    }

    pub(super) fn work_out_hardiness(self, who: Id) -> TargetNumber {
        let blessed = self[who].boon(Charm::Endurance).unwrap_or(0);
        self.skill(who, Skill::condition())
            .plus(Cause::Charm(Charm::Endurance), blessed)
    }

    /// Combat 7: Acrobatics stands in for Dodge when it is open and higher.
    pub fn dodge_skill(self, who: Id) -> TargetNumber {
        self.abilities(who).dodge.clone()
    }

    pub(super) fn work_out_dodge(self, who: Id) -> TargetNumber {
        let is_better = |ml: &Ml| ml.get() > self.ml(who, Skill::dodge());
        let acrobat = self[who]
            .sheet
            .skills
            .get(Skill::acrobatics())
            .is_some_and(is_better);
        self.skill(
            who,
            if acrobat {
                Skill::acrobatics()
            } else {
                Skill::dodge()
            },
        )
    }

    pub fn dodge(self, who: Id) -> TargetNumber {
        self.physical(who, self.dodge_skill(who))
    }

    /// Any skill, with the penalties that its group bears.
    pub fn skill_target(self, who: Id, skill: &Skill) -> TargetNumber {
        if skill == Skill::condition() {
            return self.condition(who);
        }
        let mut target = self.skill(who, skill);
        if skill == Skill::riding() {
            target = target.with(
                Factor::NewSteed,
                -self[who].sheet.pursuits.new_steed_penalty(),
            );
        }
        let target = if self
            .tables
            .skill_row(skill)
            .is_none_or(|row| row.is_physical())
        {
            self.physical(who, target)
        } else {
            self.with_gm_modifiers(who, target)
        };
        let aids = self[who].boons.iter().filter(|boon| boon.charm.aids(skill));
        aids.fold(target, |target, boon| {
            let gain = percent_of(target.sum().max(0), boon.amount.into());
            target.plus(Cause::Charm(boon.charm), gain)
        })
    }

    /// GlossDex 3: the attributes of the body bear the physical penalty.
    pub fn attribute_target(self, who: Id, attribute: Attribute) -> TargetNumber {
        let target = self.attribute(who, attribute);
        if attribute.is_physical() {
            self.with_special_penalties(who, self.with_penalty(who, target))
        } else {
            self.with_gm_modifiers(who, target)
        }
    }

    /// GlossDex 13.
    pub fn is_exhausted(self, who: Id) -> bool {
        self.options.exhaustion.on() && self.penalty(who) > self.abilities(who).hardiness.sum()
    }
}
