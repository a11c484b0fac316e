//! Swimming, drowning and reviving (GlossDex 37).

use super::shock;
use crate::{
    dice::Level,
    encounter::{
        Because, Cause, Event, Id, Incident, RollKind, SECONDS_A_ROUND, State, TargetNumber, Toll,
    },
    rules::{Attribute, BreathRule, Skill},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
};

/// GlossDex 37: anyone's chance of reviving the drowned.
const UNTRAINED_REVIVAL: i32 = 20;

/// GlossDex 37: once breath is spent, the drowning die in twice Endurance turns.
#[inline(always)]
pub fn hold_breath(referee: &mut Referee, who: Id) {
    let victim = &referee.now().fight[who];
    if victim.is(State::Submerged) || victim.is(State::Drowning) {
        go_without_air(referee, who);
    } else if victim.breathless > 0 {
        referee.record(Event::Breathless { who, turns: 0 });
    }
}

#[cold]
fn go_without_air(referee: &mut Referee, who: Id) {
    let victim = &referee.now().fight[who];
    let turns = victim.breathless.saturating_add(1);
    let endurance = victim.score(Attribute::Endurance);
    let breath = match referee.now().options.breath {
        BreathRule::Endurance => endurance,
        BreathRule::Condition => {
            2 * referee.now().ml(who, Skill::condition()) / SECONDS_A_ROUND as i32
        }
    };
    referee.record(Event::Breathless { who, turns });
    if i32::from(turns) > breath + 2 * endurance {
        shock::die(referee, who, Because::Breath);
    } else if i32::from(turns) > breath {
        shock::faint(referee, who, Because::Breath);
        referee.enter(who, State::Drowning, Because::Consequence);
    }
}

/// The Swimming Table, for a minute in water of difficulty 0 to 4.
pub fn swim(referee: &mut Referee, who: Id, difficulty: u8) -> Step<()> {
    let level = referee.test(who, RollKind::Swim, |now| {
        now.skill_target(who, Skill::swimming())
    })?;
    let sinks =
        level == Level::CriticalFailure || (level == Level::MarginalFailure && difficulty >= 2);
    referee.tell(
        who,
        if sinks {
            Incident::Sinks
        } else {
            Incident::Swims
        },
    );
    let change = referee.now().fatigue_rate(who) * if sinks { 3 } else { 1 };
    referee.record(Event::Fatigue {
        who,
        change,
        toll: Toll::Running,
    });
    if sinks {
        referee.enter(who, State::Submerged, Because::Consequence);
    } else {
        referee.leave(who, State::Submerged, Because::Consequence);
    }
    Ok(())
}

/// GlossDex 37.
pub fn resuscitate(referee: &mut Referee, who: Id, patient: Id) -> Step<()> {
    let target = |now: Scene| {
        let trained = now.ml(who, Skill::physician()) > UNTRAINED_REVIVAL;
        now.with_gm_modifiers(
            who,
            if trained {
                now.skill(who, Skill::physician())
            } else {
                TargetNumber::new(Cause::Untrained, UNTRAINED_REVIVAL)
            },
        )
    };
    let revived = referee.test(who, RollKind::Revival, target)?.succeeded();
    referee.tell_of(
        who,
        if revived {
            Incident::Revives
        } else {
            Incident::FailsToRevive
        },
        patient,
    );
    if revived {
        for state in [State::Drowning, State::Submerged, State::Unconscious] {
            referee.leave(patient, state, Because::Consequence);
        }
    }
    Ok(())
}
