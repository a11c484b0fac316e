//! Resting (Combat 5).

use crate::{
    encounter::{Event, Id, Toll},
    sequence::{figures::ROUNDS_A_MINUTE, referee::Referee},
};

/// Combat 5: a sixth of Endurance a minute, spread evenly over consecutive turns.
pub fn rest(referee: &mut Referee, who: Id) {
    recover(referee, who);
    // Combat 16: a team rests together.
    if let Some(steed) = referee.now().steed_of(who) {
        recover(referee, steed);
    }
}

fn recover(referee: &mut Referee, who: Id) {
    referee.record(Event::Rested(who));
    let rester = &referee.now().fight[who];
    let rate = referee.now().recovery_rate(who);
    let turn = (rester.turns_rested - 1) % ROUNDS_A_MINUTE;
    let recovered = ((turn + 1) * rate / ROUNDS_A_MINUTE - turn * rate / ROUNDS_A_MINUTE)
        .min(rester.fatigue.into());
    if recovered > 0 {
        referee.record(Event::Fatigue {
            who,
            change: -(recovered as i16),
            toll: Toll::Rest,
        });
    }
}
