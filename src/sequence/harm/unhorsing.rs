//! Falling from the saddle (GlossDex 40-41).

use super::{shock, strike};
use crate::{
    dice::{Dice, Level},
    encounter::{Because, Event, Id, Incident, RollKind, State},
    rules::{Aspect, LooseSteeds, Skill, Zone},
    sequence::{
        question::{Aim, Blow, Force},
        referee::{Need, Referee, Step},
    },
};

/// GlossDex 40. Gives the level, or nothing for someone afoot.
pub fn unhorsing_roll(referee: &mut Referee, who: Id) -> Step<Option<Level>> {
    if referee.now()[who].mount.is_none() {
        return Ok(None);
    }
    let level = referee.during(&[Need::Present(who)], |referee| {
        referee.test(who, RollKind::Unhorsing, |now| {
            now.skill_target(who, Skill::riding())
        })
    })?;
    match level {
        Some(level) if level.succeeded() => referee.tell(who, Incident::KeepsSeat),
        Some(level) => unhorse(referee, who, level)?,
        None => {}
    }
    Ok(level)
}

/// The Unhorsing Injury Table.
pub fn unhorse(referee: &mut Referee, who: Id, level: Level) -> Step<()> {
    let now = referee.now();
    let (marginal, critical) = now.tables.manoeuvres.unhorsing[usize::from(now[who].pace.speed())];
    throw(
        referee,
        who,
        if level == Level::CriticalFailure {
            critical
        } else {
            marginal
        },
    )
}

pub fn throw(referee: &mut Referee, who: Id, dice: u8) -> Step<()> {
    let steed = referee.now()[who].mount;
    referee.record(Event::Dismounted { who, thrown: true });
    shock::fall(referee, who);
    if dice > 0 && referee.now()[who].is_present() {
        strike::deliver(
            referee,
            &[Blow::new(
                who,
                Aspect::Blunt,
                Aim::Zone(Zone::Mid),
                Force::Dice(Dice::d6(dice)),
            )],
        )?;
    }
    steed.map_or(Ok(()), |steed| wander(referee, who, steed))
}

/// GlossDex 41: a horse without its rider may stay, wander off or bolt.
fn wander(referee: &mut Referee, rider: Id, steed: Id) -> Step<()> {
    if !referee.now()[steed].is_conscious() || referee.now()[steed].is(State::Prone) {
        return Ok(());
    }
    let level = referee.test(steed, RollKind::Wandering, |now| {
        let target = if now.options.loose_steeds_team.on() {
            now.team_with(rider, steed)
        } else {
            now.skill(steed, Skill::initiative())
        };
        now.with_gm_modifiers(steed, target)
    })?;
    referee.tell(
        steed,
        [
            Incident::Bolts,
            Incident::Wanders,
            Incident::SteedStays,
            Incident::SteedStays,
        ][level as usize],
    );
    if level.succeeded() {
        referee.leave(steed, State::Fled, Because::Consequence);
    } else {
        referee.enter(steed, State::Fled, Because::Consequence);
    }
    Ok(())
}

/// Parts every team that can no longer hold together. A steed goes where its fleeing rider does.
pub fn keep_seats(referee: &mut Referee) -> Step<()> {
    let teams: Vec<(Id, Id)> = referee
        .now()
        .all()
        .filter_map(|rider| Some((rider.id, rider.mount?)))
        .collect();
    for (rider, steed) in teams {
        let now = referee.now();
        if let Some(gone) = [State::Fled, State::Removed]
            .into_iter()
            .find(|&state| now[rider].is(state))
        {
            referee.enter(steed, gone, Because::Consequence);
        } else if [rider, steed]
            .iter()
            .any(|&one| !now[one].is_conscious() || now[one].is(State::Prone))
        {
            unhorse(referee, rider, Level::MarginalFailure)?;
        }
    }
    Ok(())
}

/// GlossDex 40: a rider who has made the roll is not thrown, even by a steed that has fallen.
pub fn ride_out_fall(referee: &mut Referee, rider: Id) {
    let now = referee.now();
    let Some(steed) = now[rider]
        .mount
        .filter(|&steed| now[steed].is(State::Prone))
    else {
        return;
    };
    if now[steed].is_conscious() && now.ruined_legs(steed) == 0 {
        referee.leave(steed, State::Prone, Because::Consequence);
        referee.tell(rider, Incident::SteedRises);
    } else {
        referee.tell(rider, Incident::StepsClear);
        referee.record(Event::Dismounted {
            who: rider,
            thrown: false,
        });
    }
}

/// Of the rider's own will.
pub fn dismount(referee: &mut Referee, who: Id) -> Step<()> {
    let steed = referee.now()[who].mount;
    referee.record(Event::Dismounted { who, thrown: false });
    match steed {
        Some(steed) if referee.now().options.loose_steeds == LooseSteeds::Always => {
            wander(referee, who, steed)
        }
        _ => Ok(()),
    }
}
