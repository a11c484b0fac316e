//! Mending weapons and armour (Weaponcraft 4).

use crate::{
    encounter::{Care, Gear, Id, State},
    sequence::{
        figures::{Estimate, Scene},
        question::Choice,
        referee::Referee,
    },
};

/// The smith's hours are reported, and the clock is left to the GM.
pub fn repair(referee: &mut Referee, who: Id, gear: Gear) {
    if let Some(Estimate { name, cost, .. }) = referee.now().estimate(who, gear) {
        referee.record_care(Care::Repaired {
            who,
            gear,
            name,
            cost,
        });
    }
}

/// Of all who are left alive.
pub fn damaged_gear(now: Scene) -> Vec<(Choice, (Id, Gear))> {
    now.everyone()
        .filter(|each| !each.is(State::Dead))
        .flat_map(|owner| now.damaged_gear_of(owner.id))
        .collect()
}
