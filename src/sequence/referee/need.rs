//! What a ruling can take away from under a procedure.

use crate::{
    character::WoundId,
    encounter::Id,
    sequence::figures::{Footing, Scene},
};

/// Something that a procedure depends on, and that a ruling could take away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Present(Id),
    Conscious(Id),
    Wound(Id, WoundId),
    /// It is this one's turn, and they have not yet committed to anything.
    Turn(Id),
    Footing(Id, Footing),
    /// No side has won.
    Contest,
    /// The GM has not ended the fight.
    NoVerdict,
    /// The verdict still fits the field.
    Verdict,
    /// No treatment or wait has been ordered.
    Leisure,
}

pub fn meets(now: Scene, need: Need) -> bool {
    match need {
        Need::Present(id) => now[id].is_present(),
        Need::Conscious(id) => now[id].is_conscious(),
        Need::Wound(id, wound) => now[id].wound(wound).is_some(),
        Need::Turn(id) => now.acting == Some(id),
        Need::Footing(id, footing) => now.footing(id) == footing,
        Need::Contest => now.decision().is_none(),
        Need::NoVerdict => now.verdict.is_none(),
        Need::Verdict => now.verdict_stands(),
        Need::Leisure => !now.ward.is_busy(),
    }
}
