//! Closing with a foe (Combat 5).

use std::cmp::Ordering;

use crate::{
    encounter::{Advantage, Id, Position, RollKind, State},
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
