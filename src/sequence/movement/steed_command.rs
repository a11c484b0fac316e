//! Whether a steed does as it is told (Combat 16).

use crate::{
    encounter::{Cause, Id, Incident, Reckoning, RollKind},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
};

/// What a steed makes of a command, from CF to CS.
const OBEDIENCE: [Incident; 4] = [
    Incident::SteedRebels,
    Incident::SteedRefuses,
    Incident::SteedObeys,
    Incident::SteedObeys,
];

/// Combat 16: a steed command check, where one is called for. Whether the steed obeys.
#[inline]
pub fn command(referee: &mut Referee, rider: Id) -> Step<bool> {
    let now = referee.now();
    if !now.options.steed_commands.on() || now.steed_of(rider).is_none() {
        return Ok(true);
    }
    check(referee, rider)
}

/// The check itself.
#[cold]
pub fn check(referee: &mut Referee, rider: Id) -> Step<bool> {
    let level = referee.test(rider, RollKind::Command, |now| {
        now.with_gm_modifiers(rider, now.team(rider))
    })?;
    referee.tell(rider, OBEDIENCE[level as usize]);
    Ok(level.succeeded())
}

/// Combat 16, Remote Command: at half Team Initiative.
pub fn command_from_afoot(referee: &mut Referee, who: Id, steed: Id) -> Step<()> {
    let target = |now: Scene| {
        let team = now.team_with(who, steed);
        let half = team.base() / 2;
        now.with_gm_modifiers(who, team.less(Cause::Range, half))
    };
    let level = referee.test(who, RollKind::Command, target)?;
    referee.tell(who, OBEDIENCE[level as usize]);
    Ok(())
}
