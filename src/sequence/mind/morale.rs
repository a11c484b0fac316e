//! Initiative testing and the morale states (Combat 19).

use crate::{
    dice::{Dice, Level},
    encounter::{Because, Cause, Event, Id, Incident, Reckoning, RollKind, State, Term},
    rules::{Charm, MoraleRule, Panic, Situation, Skill, Trait},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
    words::Word,
};

/// The book has no tests in "the first few rounds".
const FIRST_ROUND: u32 = 3;

/// Whether `who` acts this turn.
#[inline]
pub fn steady(referee: &mut Referee, who: Id) -> Step<bool> {
    if tests_morale(referee.now(), who) {
        test(referee, who).map(|level| level != Level::MarginalFailure)
    } else {
        Ok(true)
    }
}

/// The Initiative Testing Table.
#[inline(never)]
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
            let panic = if referee.now().has_trait(who, Trait::Berserker) {
                Panic::Berserk
            } else {
                let roll = referee.roll(who, RollKind::Morale, Dice::PERCENTILE)?;
                referee.now().tables.manoeuvres.panic.at(roll)
            };
            set(referee, who, Some(panic));
        }
        Level::MarginalFailure => referee.tell(who, Incident::Hesitates),
        // Desperation lasts only until a test is passed; the other states need a critical success.
        Level::MarginalSuccess => referee.leave(who, State::Desperate, Because::Choice),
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
        referee.leave(
            who,
            other.into(),
            if panic.is_some() {
                Because::Consequence
            } else {
                Because::Choice
            },
        );
    }
    if let Some(panic) = panic {
        referee.enter(who, panic.into(), Because::Choice);
    }
}

#[inline]
fn tests_morale(now: Scene, who: Id) -> bool {
    let combatant = &now[who];
    let is_subject = now.options.morale == MoraleRule::All
        || (now.options.morale == MoraleRule::Npcs && !combatant.control.player);
    let is_time = match combatant.situation {
        situation if now.options.morale_only_when_desperate.on() => {
            situation.is_some_and(|situation| situation < Situation::Normal)
        }
        situation => situation.is_some() || now.round >= FIRST_ROUND,
    };
    (is_subject && is_time || combatant.boon(Charm::Awe).is_some())
        && combatant.is_able()
        && !is_fearless(now, who)
        && !now.is_triage()
}

fn is_fearless(now: Scene, who: Id) -> bool {
    now[who].is(State::Berserk)
        || [Charm::Courage, Charm::Battlelust]
            .into_iter()
            .any(|charm| now[who].boon(charm).is_some())
}
