//! Initiative testing and the morale states (Combat 19).

use super::{Referee, Restriction, Scene, Step, shock};
use crate::{
    dice::{Dice, Level},
    encounter::{Action, Because, Cause, Event, Id, Incident, RollKind, State, Term},
    rules::{Charm, MoraleRule, Panic, Situation, Skill},
    words::Word,
};

/// The book has no tests in "the first few rounds".
const FIRST_ROUND: u32 = 3;

/// Whether `who` acts this turn.
pub fn steady(referee: &mut Referee, who: Id) -> Step<bool> {
    if referee.now().tests_morale(who) {
        test(referee, who).map(|level| level != Level::MarginalFailure)
    } else {
        Ok(true)
    }
}

/// The Initiative Testing Table.
pub fn test(referee: &mut Referee, who: Id) -> Step<Level> {
    let target = |now: Scene| {
        let situation = now[who]
            .situation
            .and_then(|situation| now.tables.manoeuvres.situations.get(&situation))
            .copied()
            .unwrap_or(0);
        now.physical(
            who,
            now.skill(who, Skill::initiative())
                .plus(Cause::Situation, situation.into())
                .less(
                    Cause::Charm(Charm::Awe),
                    now[who].boon(Charm::Awe).unwrap_or(0),
                ),
        )
    };
    let level = referee.test(who, RollKind::Morale, target)?;
    match level {
        Level::CriticalFailure => {
            referee.tell(who, Incident::Panics);
            let roll = referee.roll(who, RollKind::Morale, Dice::PERCENTILE)?;
            set(
                referee,
                who,
                Some(referee.now().tables.manoeuvres.panic.at(roll)),
            );
        }
        Level::MarginalFailure => referee.tell(who, Incident::Hesitates),
        // Desperation lasts only until a test is passed; the other states need a critical success.
        Level::MarginalSuccess => {
            shock::set(referee, who, State::Desperate, false, Because::Choice)
        }
        Level::CriticalSuccess => {
            set(referee, who, None);
            if referee.now().options.morale_bonus.on() {
                referee.record(Event::ModifierAdded(who, Term(Cause::Confidence, 10)));
            }
        }
    }
    Ok(level)
}

/// The states exclude each other. Nothing is normal morale.
pub fn set(referee: &mut Referee, who: Id, panic: Option<Panic>) {
    for &other in Panic::ALL.iter().filter(|&&other| Some(other) != panic) {
        shock::set(
            referee,
            who,
            other.into(),
            false,
            if panic.is_some() {
                Because::Consequence
            } else {
                Because::Choice
            },
        );
    }
    panic
        .into_iter()
        .for_each(|panic| shock::set(referee, who, panic.into(), true, Because::Choice));
}

impl Scene<'_> {
    fn tests_morale(self, who: Id) -> bool {
        let combatant = &self[who];
        let is_subject = self.options.morale == MoraleRule::All
            || (self.options.morale == MoraleRule::Npcs && !combatant.control.player);
        let is_time = match combatant.situation {
            situation if self.options.morale_only_when_desperate.on() => {
                situation.is_some_and(|situation| situation < Situation::Normal)
            }
            situation => situation.is_some() || self.round >= FIRST_ROUND,
        };
        (is_subject && is_time || combatant.boon(Charm::Awe).is_some())
            && combatant.is_able()
            && !self.is_fearless(who)
            && !self.is_triage()
    }

    pub(super) fn is_fearless(self, who: Id) -> bool {
        self[who].is(State::Berserk)
            || [Charm::Courage, Charm::Battlelust]
                .into_iter()
                .any(|charm| self[who].boon(charm).is_some())
    }

    /// What a state of mind rules out.
    pub(super) fn mood_restriction(self, who: Id, action: Action) -> Option<Restriction> {
        use Action::*;
        let is_violent = matches!(
            action,
            Attack | Quick | Shoot | Press | Ride | Joust | Engage
        ) || (action == Grapple && self.holds_of(who).next().is_none());
        let forbids = |state: &State| match state {
            State::Cautious | State::Peaceful => is_violent,
            State::Broken => {
                !matches!(
                    action,
                    Flee | Surrender | Pass | Rise | Disengage | Move | Decline
                ) && (is_violent || action != Grapple)
            }
            State::Berserk | State::Desperate => {
                matches!(action, Rest | Flee | Surrender | Disengage | Stanch | Carry)
            }
            _ => false,
        };
        self[who].states().find(forbids).map(Restriction::Mood)
    }
}
