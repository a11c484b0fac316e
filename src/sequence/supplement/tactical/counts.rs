//! What each action costs in counts.

use crate::{
    dice::Dice,
    encounter::{Action, Id, RollKind},
    sequence::{
        figures::{LOADING, Scene},
        question::Manoeuvre,
        referee::{Referee, Step},
        turn::plan::Plan,
    },
};

/// The counts that an action takes from the moment of its effect. Nothing, if it is all of the round.
pub fn cost(referee: &mut Referee, who: Id, plan: &Plan) -> Step<Option<u8>> {
    let now = referee.now();
    let is_counted = now.is_counted();
    Ok(Some(match *plan {
        Plan::Attack(attack) if is_counted => 1 + now.recovery_counts(who, attack.swing),
        Plan::Attack(attack) => now.strike_counts(who, attack.swing),
        Plan::Shoot(shot) => now.shot_counts(who, shot).max(1),
        Plan::Grope(_) if now.uses_counts() || now.options.unready_weapons.on() => {
            referee.roll(None, RollKind::Counts, Dice::one(4))? as u8
        }
        Plan::Simply(Action::Load) if !loads_slowly(now, who) => LOADING,
        Plan::Simply(Action::Load) if is_counted => 1,
        Plan::Manoeuvre(Manoeuvre::Breathe | Manoeuvre::RunPast, _) => return Ok(None),
        Plan::Go(ref going) if going.route.steps.len() <= 1 && now[who].mount.is_none() => 1,
        Plan::Struggle(_)
        | Plan::Queue(_)
        | Plan::Engage(_)
        | Plan::Manoeuvre(..)
        | Plan::Simply(Action::Rise | Action::Disengage) => 1,
        _ => return Ok(None),
    }))
}

/// A crossbow takes a round to wind.
pub fn loads_slowly(now: Scene, who: Id) -> bool {
    now.launcher(who)
        .and_then(|bow| now.flight(who, bow))
        .is_some_and(|flight| flight.slow)
}
