//! Shock, stun, unconsciousness and death (GlossDex 33, 36).

use crate::{
    dice::{Dice, Level},
    encounter::{Because, Cause, Event, Id, Reckoning, RollKind, State, Toll},
    rules::StunFatigue,
    sequence::{
        figures::Scene,
        referee::{Need, Referee, Step},
    },
};

const STUN_FATIGUE_DICE: u8 = 4;

/// Whether the roll is failed. `level` is the number after the E.
pub fn shock_roll(referee: &mut Referee, victim: Id, level: u8) -> Step<bool> {
    if !referee.now()[victim].is_conscious() || referee.now().is_undead(victim) {
        return Ok(false);
    }
    let target = |now: Scene| {
        let penalty = if now.options.shock_penalties.on() {
            5 * i32::from(level)
        } else {
            0
        };
        now.condition(victim).less(Cause::Severity, penalty)
    };
    let tested = referee.during(&[Need::Conscious(victim)], |referee| {
        referee.test(victim, RollKind::Shock, target)
    })?;
    tested.map_or(Ok(false), |level| {
        take(referee, victim, level).map(|level| !level.succeeded())
    })
}

/// The Shock Roll Table. Gives the level as it counted.
pub fn take(referee: &mut Referee, victim: Id, mut result: Level) -> Step<Level> {
    if referee.now().is_exhausted(victim) && result != Level::CriticalFailure {
        referee.record(Event::Exhausted(victim));
        result = result.one_worse();
    }
    match result {
        Level::CriticalFailure => faint(referee, victim, Because::Roll),
        Level::MarginalFailure => stun(referee, victim)?,
        Level::MarginalSuccess | Level::CriticalSuccess => {}
    }
    Ok(result)
}

fn stun(referee: &mut Referee, who: Id) -> Step<()> {
    referee.record(Event::Became(who, State::Stunned, Because::Roll));
    let rule = referee.now().options.stun_fatigue;
    if rule != StunFatigue::Off {
        let change = referee.roll(who, RollKind::Fatigue, Dice::d6(STUN_FATIGUE_DICE))? as i16;
        let fades = rule == StunFatigue::Fading;
        referee.record(if fades {
            Event::Daze { who, change }
        } else {
            Event::Fatigue {
                who,
                change,
                toll: Toll::Stun,
            }
        });
    }
    Ok(())
}

/// GlossDex 36: a stun's passing fatigue fades by 1d6 a turn.
#[inline]
pub fn clear_head(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].daze > 0 {
        let roll = referee.roll(who, RollKind::Fatigue, Dice::d6(1))?;
        referee.record(Event::Daze {
            who,
            change: -(roll.min(referee.now()[who].daze.into()) as i16),
        });
    }
    Ok(())
}

/// GlossDex 33, Consciousness Recovery. The roll takes the turn, and the waker is still prone.
pub fn waking_roll(referee: &mut Referee, who: Id) -> Step<()> {
    let level = referee.test(who, RollKind::Waking, |now| now.condition(who))?;
    match level {
        Level::CriticalFailure => {
            referee.record(Event::Became(who, State::Comatose, Because::Roll))
        }
        Level::MarginalFailure => {}
        Level::MarginalSuccess | Level::CriticalSuccess => {
            referee.record(Event::Ceased(who, State::Unconscious, Because::Roll))
        }
    }
    match level {
        Level::CriticalFailure | Level::MarginalSuccess => {
            referee.enter(who, State::Shock, Because::Roll)
        }
        Level::CriticalSuccess => referee.leave(who, State::Shock, Because::Consequence),
        Level::MarginalFailure => {}
    }
    Ok(())
}

pub fn faint(referee: &mut Referee, who: Id, because: Because) {
    referee.enter(who, State::Unconscious, because);
    referee.leave(who, State::Stunned, Because::Consequence);
    fall(referee, who);
}

pub fn die(referee: &mut Referee, who: Id, because: Because) {
    referee.enter(who, State::Dead, because);
    fall(referee, who);
}

pub fn fall(referee: &mut Referee, who: Id) {
    referee.enter(who, State::Prone, Because::Consequence);
}
