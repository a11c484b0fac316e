//! What the rolls for wounds and for ailments share.

use crate::{dice::Level, encounter::Progress, sequence::figures::Scene};

pub fn trend(level: Level) -> Progress {
    if level.succeeded() {
        Progress::Better
    } else {
        Progress::Worse
    }
}

/// Why a roll is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Due,
    Bonus,
}

/// Whether a failure does no harm, as with HarnMaster II's bonus rolls.
pub fn is_spared(now: Scene, level: Level, occasion: Occasion) -> bool {
    occasion == Occasion::Bonus && !level.succeeded() && now.cures_by_rolls()
}
