//! Who has a part in each phase or count of the round.

use crate::{
    encounter::{Id, Intent, Phase, State},
    sequence::figures::{footing::Footing, scene::Scene},
};

/// The countdown, and the count before it for an Initiative over 110.
pub const FIRST_COUNT: u8 = 10;
pub const EARLY_INITIATIVE: i32 = 110;
/// The index that has one more count after the last.
const LATE_INDEX: u8 = 12;

impl Scene<'_> {
    /// Whether a stun, a surprise or a spell has still to run its course.
    pub fn is_preoccupied(self, who: Id) -> bool {
        matches!(
            self[who].tactics.intent(),
            Some(Intent::Stunned | Intent::Surprised | Intent::Cast(_))
        )
    }

    pub fn is_further_turn(self, who: Id) -> bool {
        self.phase != Phase::Whole && self[who].tactics.tempo.turns > 0
    }

    /// Whether they have anything to do in that part of the round.
    #[inline(always)]
    pub fn is_due_in(self, who: Id, phase: Phase) -> bool {
        let tempo = &self[who].tactics.tempo;
        match phase {
            _ if !self[who].is_present() => false,
            Phase::Whole => true,
            Phase::Count(count) if count > FIRST_COUNT => self.initiative(who) > EARLY_INITIATIVE,
            _ => tempo.turns == 0 || (tempo.active && self.has_more_to_do(who, phase)),
        }
    }

    /// For someone who has had a turn, and has a part in the rest of the round.
    #[inline(never)]
    fn has_more_to_do(self, who: Id, phase: Phase) -> bool {
        let tactics = &self[who].tactics;
        let tempo = self[who].tactics.tempo;
        let intent = tactics.intent();
        let is_moving = || intent.is_some_and(Intent::is_movement);
        let has_shot = |nth| {
            tempo.rapid
                && tempo.shots == nth
                && self.rapid_shots(who) > nth
                && !self.is_engaged(who)
        };
        match phase {
            Phase::Count(1..) if self.footing(who) == Footing::Idle(State::Stunned) => {
                self.counts_left(who) > 0
            }
            _ if self.footing(who) != Footing::Ready => false,
            Phase::Whole | Phase::Action => false,
            Phase::Response => {
                let is_poised = tempo.shots == 0
                    && self.ready_missile(who).is_some_and(|means| {
                        Some(means) == self.launcher(who) || self[who].is(State::Watching)
                    });
                is_moving()
                    || (intent.is_none() && (tempo.startled || is_poised) && !self.is_engaged(who))
            }
            Phase::Late => is_moving() || has_shot(1),
            Phase::Spellfire => intent.is_some() || has_shot(2),
            Phase::Count(0) if self.initiative_index(who) < LATE_INDEX => false,
            // These go by the second, however few counts are left.
            Phase::Count(_) if matches!(intent, Some(Intent::Surprised | Intent::Cast(_))) => true,
            Phase::Count(_) => self.counts_left(who) > 0,
        }
    }

    /// Whether this is a response or a late action, which may be declined.
    pub fn is_responding(self, who: Id) -> bool {
        matches!(self.phase, Phase::Response | Phase::Late | Phase::Spellfire)
            && self[who].tactics.tempo.turns > 1
            && self.advantage != Some(who)
    }
}
