//! Whether the fight is over, and who has won.

use super::scene::Scene;
use crate::{
    encounter::{Combatant, Id, State, Survey, Verdict},
    rules::Minutes,
};

impl Scene<'_> {
    pub fn will_rejoin(self, who: Id) -> bool {
        self[who].control.player && self[who].states().next() == Some(State::Fled)
    }

    #[inline]
    pub fn victor(self) -> Option<Verdict> {
        self.survey().victor
    }

    #[inline]
    pub fn survey(self) -> Survey {
        *self.survey.or_work_out(|| self.work_out_survey())
    }

    fn work_out_survey(self) -> Survey {
        let is_occupied = |each: &Combatant| {
            each.mount.is_some() || each.casting.is_some() || each.carrying.is_some()
        };
        Survey {
            victor: self.work_out_victor(),
            has_seat_spell_or_burden: self.all().any(is_occupied),
            has_peace: self.all().any(|each| each.is(State::Peaceful)),
        }
    }

    fn work_out_victor(self) -> Option<Verdict> {
        let can_go_on =
            |each: &&Combatant| each.is_able() || (each.is_waiting() && !each.is_steed());
        let mut sides = self.all().filter(can_go_on).map(|combatant| combatant.side);
        match sides.next() {
            None => Some(Verdict::NobodyLeft),
            Some(first) => sides
                .all(|side| side == first)
                .then_some(Verdict::Won(first)),
        }
    }

    #[inline]
    pub fn decision(self) -> Option<Verdict> {
        let victor = self.victor()?;
        let is_due = self.round > self.prolonged_to
            || (self.round > 0 && self.round == self.prolonged_to && self.round_ended);
        (is_due && !self.is_triage()).then_some(victor)
    }

    /// Whether the rounds are going on only for the sake of the bleeding.
    #[inline]
    pub fn is_triage(self) -> bool {
        self.in_triage && self.is_won_with_bleeders()
    }

    #[cold]
    fn is_won_with_bleeders(self) -> bool {
        self.victor().is_some() && !self.bleeders().is_empty()
    }

    /// Once the aftermath is under way, a foe who gets up does not start the fight again.
    pub fn verdict_stands(self) -> bool {
        let is_settled = self.ward.is_busy() || self.ward.clock > Minutes::default();
        self.verdict.is_some_and(|verdict| {
            is_settled
                || matches!(verdict, Verdict::Halted | Verdict::Downtime)
                || self.victor() == Some(verdict)
        })
    }
}
