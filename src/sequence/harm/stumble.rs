//! Stumbling, and being knocked back (GlossDex 36, Combat 18).

use super::unhorsing;
use crate::{
    dice::Level,
    encounter::{Because, Cause, Event, Id, Incident, Reckoning, RollKind, State, Term},
    rules::{Attribute, Body, StumbleTest},
    sequence::{
        figures::Scene,
        referee::{Need, Referee, Step},
    },
};

/// GlossDex 36: what a stumble roll loses at a run.
const RUNNING: i32 = 10;

/// GlossDex 36. Whether the roll is failed; there is none for someone already down.
pub fn stumble(referee: &mut Referee, who: Id) -> Step<bool> {
    stumble_at(referee, who, Term(Cause::Wounded, 0))
}

pub fn stumble_from_wound(referee: &mut Referee, who: Id) -> Step<bool> {
    stumble_at(referee, who, Term(Cause::Wounded, -10))
}

pub fn stumble_at(referee: &mut Referee, who: Id, Term(cause, modifier): Term) -> Step<bool> {
    let now = referee.now();
    if now[who].is(State::Prone) || !now[who].is_conscious() {
        return Ok(false);
    }
    // A rider has no feet to lose, only a seat.
    if now[who].mount.is_some() {
        return Ok(unhorsing::unhorsing_roll(referee, who)?.is_some_and(|level| !level.succeeded()));
    }
    let target = |now: Scene| {
        let footing = match now.options.stumble_test {
            StumbleTest::Dodge => now.dodge(who),
            StumbleTest::Agility => now.attribute_target(who, Attribute::Agility),
        };
        let runner = now[who].rider.unwrap_or(who);
        let haste = if now[runner].pace.speed() > 0 {
            RUNNING
        } else {
            0
        };
        footing
            .less(Cause::Moving, haste)
            .plus(cause, modifier.into())
    };
    let Some(level) = referee.during(&[Need::Conscious(who)], |referee| {
        referee.test(who, RollKind::Stumble, target)
    })?
    else {
        return Ok(false);
    };
    let four_legged = referee.now()[who].sheet.body == Body::Quadruped;
    if level == Level::CriticalFailure || (level == Level::MarginalFailure && !four_legged) {
        referee.record(Event::Became(who, State::Prone, Because::Roll));
    }
    if let Some(rider) = referee.now()[who].rider
        && !level.succeeded()
    {
        unhorsing::unhorsing_roll(referee, rider)?;
        unhorsing::ride_out_fall(referee, rider);
    }
    Ok(!level.succeeded())
}

/// Combat 18: driven back a hex, to stumble; or out of the saddle. Whether a stumble roll is failed.
pub fn knock_back(referee: &mut Referee, who: Id) -> Step<bool> {
    if referee.now()[who].mount.is_some() {
        referee.tell(who, Incident::KnockedBack);
        return unhorsing::unhorse(referee, who, Level::MarginalFailure).map(|()| false);
    }
    drive_back(referee, who);
    stumble(referee, who)
}

pub fn drive_back(referee: &mut Referee, who: Id) {
    referee.tell(who, Incident::KnockedBack);
    if referee.now().has_map() {
        let dealer = referee
            .hits_since(0)
            .filter(|hit| hit.victim == who)
            .last()
            .and_then(|hit| hit.by);
        let now = referee.now();
        let from = dealer
            .or(now.acting.filter(|&acting| acting != who))
            .or(now.neighbours(who).next());
        return from
            .into_iter()
            .for_each(|from| referee.push_back(who, from));
    }
    for other in referee.now().neighbours(who).collect::<Vec<_>>() {
        referee.push_back(who, other);
    }
}

/// A rider's stumble is the steed's, and a steed that fails it may unseat its rider. Whether it failed.
pub fn stumble_with_steed(referee: &mut Referee, who: Id) -> Step<bool> {
    let Some(steed) = referee.now().steed_of(who) else {
        return stumble(referee, who);
    };
    stumble(referee, steed)
}
