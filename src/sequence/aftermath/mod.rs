//! After the fight: triage, treatment, time, experience and upkeep (Physician 1-4).
//!
//! Whatever is ordered becomes state, and is then carried out a short turn at a time: a round of
//! triage, one treatment, or at most a day.

pub mod ailments;
pub mod cures;
pub mod experience;
pub mod healing;
pub mod hunger;
pub mod menu;
pub mod orders;
pub mod repairs;
pub mod rolls;
pub mod time;
pub mod treatment;
pub mod triage;

use crate::sequence::referee::{Referee, Step};

/// One turn of the aftermath.
pub fn next_turn(referee: &mut Referee, calendar: &time::Calendar) -> Step<()> {
    let now = referee.now();
    match (now.ward.rounds.clone(), now.ward.vigil) {
        _ if !now.ward.is_busy() => menu::ask(referee),
        _ if triage::needs_triage(now) => triage::round(referee),
        (Some(rounds), _) => treatment::next(referee, &rounds),
        (None, vigil) => vigil.map_or(Ok(()), |vigil| time::pass(referee, vigil, calendar)),
    }
}

#[cfg(test)]
mod tests;
