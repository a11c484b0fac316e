//! The supplements' action options, which share one place on the menu.

use super::{
    harnmaster2::{bestiary, careful_aim},
    tactical::tricks,
};
use crate::{
    encounter::{Advantage, Because, Id, Stance, State, Tactic, Topic},
    sequence::{
        defaults,
        figures::Scene,
        question::{Choice, Manoeuvre, Menu, Offer},
        referee::{Referee, Step},
        turn::plan::Plan,
    },
};

/// Nothing, for one that takes no time, so that the action is chosen afresh.
pub fn choose_manoeuvre(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    let Some(Choice::Manoeuvre(manoeuvre)) = referee.choose(who, Topic::Manoeuvre, |now| {
        defaults::manoeuvre_menu(now, who)
    })?
    else {
        return Ok(None);
    };
    let stance = match manoeuvre {
        Manoeuvre::Desperate => Stance::Desperate,
        Manoeuvre::Delayed => Stance::Delayed,
        Manoeuvre::Steady => Stance::Steady,
        Manoeuvre::CarefulAim => return careful_aim::aim_carefully(referee, who),
        Manoeuvre::RapidFire => {
            referee.record_tactic(Tactic::Rapid(who));
            return Ok(referee
                .aim(who, |now| defaults::shot_form(now, who))?
                .map(Plan::Shoot));
        }
        Manoeuvre::Breathe | Manoeuvre::RunPast => {
            let foes = |now: Scene| {
                Menu::of(
                    defaults::marks_for(now, who, manoeuvre)
                        .map(|foe| Offer::new(Choice::Person(foe))),
                )
            };
            let Some(Choice::Person(foe)) = referee.choose(who, Topic::Subject, foes)? else {
                return Ok(None);
            };
            return Ok(Some(Plan::Manoeuvre(manoeuvre, Some(foe))));
        }
        _ => return Ok(Some(Plan::Manoeuvre(manoeuvre, None))),
    };
    referee.record_tactic(Tactic::Stance(who, stance));
    Ok(None)
}

pub fn manoeuvre(
    referee: &mut Referee,
    who: Id,
    manoeuvre: Manoeuvre,
    foe: Option<Id>,
) -> Step<Vec<Advantage>> {
    match (manoeuvre, foe) {
        (Manoeuvre::Breathe, Some(foe)) => return bestiary::breathe(referee, who, foe),
        (Manoeuvre::RunPast, Some(foe)) => tricks::run_past(referee, who, foe)?,
        (Manoeuvre::Watch, _) => referee.enter(who, State::Watching, Because::Choice),
        (Manoeuvre::SlingShield, _) => referee.enter(who, State::Slung, Because::Choice),
        (Manoeuvre::GripShield, _) => referee.leave(who, State::Slung, Because::Choice),
        (Manoeuvre::Stand, _) => leave_postures(referee, who, Because::Choice),
        (Manoeuvre::Kneel, _) => take_posture(referee, who, State::Kneeling),
        (Manoeuvre::Sit, _) => take_posture(referee, who, State::Sitting),
        _ => {}
    }
    Ok(Vec::new())
}

fn leave_postures(referee: &mut Referee, who: Id, because: Because) {
    for posture in [State::Prone, State::Kneeling, State::Sitting] {
        referee.leave(who, posture, because);
    }
}

fn take_posture(referee: &mut Referee, who: Id, posture: State) {
    leave_postures(referee, who, Because::Consequence);
    referee.enter(who, posture, Because::Choice);
}
