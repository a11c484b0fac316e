//! Fighting an encounter out many times, with the real sequences and the default choices.

mod background;
#[cfg(test)]
mod tests;

use std::{
    num::NonZeroU32,
    ops::ControlFlow,
    sync::{Arc, Mutex, PoisonError},
};

use rayon::prelude::*;

use crate::{
    character::Severity,
    dice::Seed,
    encounter::{Encounter, State, Verdict},
    rules::Tables,
    sequence::{self, Scene, Tape},
};

pub use background::Background;
pub const USUAL_RUNS: NonZeroU32 = NonZeroU32::new(10_000).unwrap();
pub const MOST_RUNS: u32 = 10_000_000;
/// A fight that has gone on for so many more rounds is counted as undecided.
pub const MOST_ROUNDS: u32 = 200;
/// The runs between two reports of progress.
const BATCH: u32 = 25;

/// Where every run starts: the beginning of the open turn, and what has been settled in it.
#[derive(Clone)]
pub struct Start {
    pub fight: Encounter,
    pub tape: Tape,
    /// As that leaves it, which is what the GM sees.
    pub seen: Encounter,
    pub tables: Arc<Tables>,
}

/// Counts only, so that the order in which runs finish makes no difference.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub runs: u32,
    /// By side.
    pub wins: Vec<u32>,
    /// Cut off, or ended with nobody left.
    pub undecided: u32,
    /// The runs that ended so many rounds after the outset's.
    pub rounds: Vec<u32>,
    /// By combatant.
    pub fates: Vec<Fates>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fates {
    pub dead: u32,
    /// Dead, unconscious or in shock at the end.
    pub down: u32,
    /// With a grievous wound that they did not have at the outset.
    pub grievous: u32,
}

impl Start {
    pub fn between_turns(fight: Encounter, tables: &Arc<Tables>) -> Self {
        Self {
            seen: fight.clone(),
            fight,
            tape: Tape::default(),
            tables: Arc::clone(tables),
        }
    }
    /// The fight as one run leaves it. Each has dice of its own.
    pub fn run(&self, seed: Seed, run: u32) -> Encounter {
        let mut stream = seed.stream([u32::MAX - 1, run, 0, 0, 0, 0]);
        let last_round = self.fight.round.saturating_add(MOST_ROUNDS);
        sequence::play_out(
            self.fight.clone(),
            &self.tables,
            self.tape.clone(),
            &mut stream,
            last_round,
        )
    }

    /// Makes the runs on every core. `progress` hears of the total so far, and can stop them.
    pub fn forecast(
        &self,
        runs: NonZeroU32,
        seed: Seed,
        progress: impl Fn(&Tally) -> ControlFlow<()> + Sync,
    ) -> Tally {
        // Worked out here, the profiles are shared by every run.
        let outset = Scene {
            fight: &self.fight,
            tables: &self.tables,
        };
        for who in outset.ids() {
            outset.abilities(who);
            outset.profile(who);
        }
        let total = Mutex::new(Tally::default());
        let _ = (0..runs.get().div_ceil(BATCH))
            .into_par_iter()
            .with_max_len(1)
            .try_for_each(|batch| {
                let mut tally = Tally::default();
                for run in batch * BATCH..runs.get().min((batch + 1).saturating_mul(BATCH)) {
                    tally.count(&self.seen, &self.run(seed, run));
                }
                let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
                total.add(&tally);
                progress(&total)
            });
        total.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

fn slot<T: Default>(list: &mut Vec<T>, at: usize) -> &mut T {
    if list.len() <= at {
        list.resize_with(at + 1, T::default);
    }
    &mut list[at]
}

impl Tally {
    fn count(&mut self, start: &Encounter, end: &Encounter) {
        self.runs += 1;
        match end.verdict {
            Some(Verdict::Won(side)) => *slot(&mut self.wins, side.0.into()) += 1,
            _ => self.undecided += 1,
        }
        if end.verdict.is_some() {
            *slot(
                &mut self.rounds,
                end.round.saturating_sub(start.round) as usize,
            ) += 1;
        }
        for each in end.all() {
            let is_new = |id| !start.knows(each.id) || start[each.id].wound(id).is_none();
            let fates = slot(&mut self.fates, each.id.0.into());
            let is_dead = each.is(State::Dead);
            fates.dead += u32::from(is_dead);
            fates.down += u32::from(is_dead || (each.is_present() && !each.can_defend()));
            fates.grievous += u32::from(
                each.wounds
                    .iter()
                    .any(|wound| wound.severity == Severity::Grievous && is_new(wound.id)),
            );
        }
    }

    fn add(&mut self, other: &Self) {
        self.runs += other.runs;
        self.undecided += other.undecided;
        for (mine, theirs) in [
            (&mut self.wins, &other.wins),
            (&mut self.rounds, &other.rounds),
        ] {
            for (at, count) in theirs.iter().enumerate() {
                *slot(mine, at) += count;
            }
        }
        for (at, theirs) in other.fates.iter().enumerate() {
            let mine = slot(&mut self.fates, at);
            *mine = Fates {
                dead: mine.dead + theirs.dead,
                down: mine.down + theirs.down,
                grievous: mine.grievous + theirs.grievous,
            };
        }
    }

    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.runs.max(1))
    }

    /// Half the width of the 95% Wilson interval, which stays honest near nought and one.
    pub fn margin(&self, count: u32) -> f64 {
        const Z: f64 = 1.96;
        let share = self.share(count);
        let runs = f64::from(self.runs.max(1));
        Z * (share * (1.0 - share) / runs + Z * Z / (4.0 * runs * runs)).sqrt()
            / (1.0 + Z * Z / runs)
    }
}
