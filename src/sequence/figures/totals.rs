//! What the target numbers of an exchange come to, where their terms are not wanted.

use super::{Bout, Scene};
use crate::encounter::{Id, State, TargetNumber, Total};

/// The two target numbers of an exchange.
#[derive(Clone, Copy)]
pub struct Totals {
    pub attack: Total,
    pub defence: Total,
}

/// What modifies a defence, whichever defence it is.
#[derive(Clone, Copy)]
pub struct DefenceTerms<'a> {
    now: Scene<'a>,
    defender: Id,
    sum: i32,
    has_special_penalties: bool,
}

impl DefenceTerms<'_> {
    /// `own` is what the defence adds to its skill: its aim, and the weapon comparison.
    #[inline(always)]
    pub fn sum_with(self, skill: &TargetNumber, own: i32) -> i32 {
        let sum = skill.sum() + own + self.sum;
        if self.has_special_penalties {
            self.now
                .total_with_special_penalties(self.defender, skill.total().at(sum))
                .sum()
        } else {
            sum
        }
    }
}

impl<'a> Scene<'a> {
    /// But for the weapon comparison, which waits on the defence.
    #[inline]
    pub fn attack_total(self, bout: &Bout) -> Total {
        let skill = self.attack_skill(bout).total();
        let total = skill.at(self.with_attack_terms(bout, 0, skill.sum()));
        if self.has_special_penalties(bout.attacker) {
            self.total_with_special_penalties(bout.attacker, total)
        } else {
            total
        }
    }

    /// Nothing, where the terms differ from one defence to the next.
    #[inline]
    pub fn defence_terms(self, bout: &Bout) -> Option<DefenceTerms<'a>> {
        let defender = bout.defender;
        let is_halved = self.is_half_stunned(defender) || self[defender].is(State::Passing);
        if is_halved || self.frenzy(defender) > 0 || self.steed_of(defender).is_some() {
            return None;
        }
        Some(DefenceTerms {
            now: self,
            defender,
            sum: self.facing(defender, bout.attacker, self.defending(bout, 0)),
            has_special_penalties: self.has_special_penalties(defender),
        })
    }

    #[cold]
    fn total_with_special_penalties(self, who: Id, total: Total) -> Total {
        self.with_special_penalties(who, total.into()).total()
    }
}
