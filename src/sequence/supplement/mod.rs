//! Tactical Options and HarnMaster II, and the points at which they join Gold's sequences.
//!
//! A Gold procedure calls one function of `joins` or `terms`, or the scheduler, and never looks at a
//! supplement's option itself. With every such option off, each of them does nothing.

mod harnmaster2;
mod joins;
mod manoeuvres;
mod tactical;
mod terms;

pub(super) use harnmaster2::{care as healing, checks};
pub(super) use joins::*;
pub use manoeuvres::Manoeuvre;
pub(super) use manoeuvres::{choose_manoeuvre, manoeuvre};
pub(super) use tactical::schedule;
pub(super) use terms::Use;

use super::{Referee, Step, effects};
use crate::encounter::{Cause, Event, Factor, Id, Tactic, TargetNumber, Term};

impl Referee<'_> {
    fn record_tactic(&mut self, tactic: Tactic) {
        self.record(Event::Tactic(tactic));
    }
}

impl TargetNumber {
    fn with(self, factor: Factor, amount: i32) -> Self {
        self.plus(Cause::Factor(factor), amount)
    }

    /// Half of the ML.
    fn halved(self, factor: Factor, so: bool) -> Self {
        let half = self.base() / 2;
        self.with(factor, if so { -half } else { 0 })
    }
}

/// The first edition's stumble of so many dice: S3 is a plain one, and each die more is −5.
fn stumble(referee: &mut Referee, who: Id, dice: u8, modifier: i16) -> Step<bool> {
    effects::stumble_at(
        referee,
        who,
        Term(Cause::Severity, modifier - 5 * (i16::from(dice) - 3)),
    )
}
