//! Closing with a foe (Combat 5).

use std::cmp::Ordering;

use super::walking;
use crate::{
    encounter::{Advantage, Id, Position, RollKind, Route, State},
    rules::Skill,
    sequence::{
        defaults,
        mind::miracles,
        missile::shot,
        referee::{Need, Referee, Step},
        supplement,
    },
};

/// Someone with a long weapon stops at its reach.
pub fn engage(referee: &mut Referee, who: Id, foe: Id) -> Step<Vec<Advantage>> {
    if miracles::ward_stops(referee, who, foe)? {
        return Ok(Vec::new());
    }
    shot::meet(referee, foe, who)?;
    if !referee.now()[who].is_able() || referee.now()[who].is(State::Stunned) {
        return Ok(Vec::new());
    }
    // Whoever lay beside them is left behind, unless the GM has forced a move out of a melee.
    let now = referee.now();
    let left_behind: Vec<Id> = now
        .neighbours(who)
        .filter(|&other| other != foe && !now.is_engaged(who))
        .collect();
    for foe in left_behind {
        referee.part(who, foe);
    }
    let now = referee.now();
    let keeps_off = now.strikes_from_afar(who, defaults::usual_swing(now, who, foe).means);
    if keeps_off {
        referee.stand_off(who, foe, Position::REACH);
    } else {
        referee.engage(who, foe);
    }

    face(referee, who, foe)
}

/// The same on a map. A missile meets them in the last hex before the zone.
pub fn engage_along(referee: &mut Referee, who: Id, route: &Route) -> Step<Vec<Advantage>> {
    let now = referee.now();
    let is_met = |foe: Id| now.is_touched_from(foe, route.end());
    let first_met = now
        .foes_of(who)
        .filter(|foe| foe.is_able())
        .map(|foe| foe.id)
        .find(|&foe| is_met(foe));
    let is_in_long_reach = |foe: Id| {
        now.hexes_of(foe)
            .any(|hex| hex.distance(route.end()) <= Position::REACH)
    };
    let foe = route
        .foe
        .filter(|&foe| is_met(foe))
        .or(first_met)
        .or(route.foe.filter(|&foe| is_in_long_reach(foe)));
    let Some(foe) = foe.filter(|&foe| now[foe].is_present()) else {
        return walking::walk(referee, who, route).map(|_| Vec::new());
    };
    if miracles::ward_stops(referee, who, foe)? {
        return Ok(Vec::new());
    }
    let mut rest = route.clone();
    if shot::could_meet(referee.now(), foe) {
        let run_up;
        (run_up, rest) = route.split_at(route.steps.len().saturating_sub(1));
        if !run_up.is_idle() && !walking::walk(referee, who, &run_up)? {
            return Ok(Vec::new());
        }
        shot::meet(referee, foe, who)?;
    }
    if !referee.now()[who].is_able() || !walking::walk(referee, who, &rest)? {
        return Ok(Vec::new());
    }
    if referee.now().adjacent(who, foe) {
        referee.engage(who, foe);
    }
    face(referee, who, foe)
}

/// Once the two have met: a fend, and a contest for the first blow.
fn face(referee: &mut Referee, who: Id, foe: Id) -> Step<Vec<Advantage>> {
    let is_fended = supplement::fend(referee, who, foe)?;
    let now = referee.now();
    if !((now.options.engage_and_fight.on() || is_fended) && now[foe].is_able()) {
        return Ok(Vec::new());
    }
    let contest = referee.during(&[Need::Conscious(who), Need::Conscious(foe)], |referee| {
        let mut test = |id| {
            referee.test(id, RollKind::Initiative, |now| {
                now.skill_target(id, Skill::initiative())
            })
        };
        Ok(test(who)?.cmp(&test(foe)?))
    })?;
    let failed = Some(RollKind::Initiative);
    Ok(match contest {
        Some(Ordering::Greater) => vec![Advantage {
            who,
            over: foe,
            failed,
        }],
        Some(Ordering::Less) => vec![Advantage {
            who: foe,
            over: who,
            failed,
        }],
        Some(Ordering::Equal) | None => Vec::new(),
    })
}
