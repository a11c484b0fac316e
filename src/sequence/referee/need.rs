//! What a ruling can take away from under a procedure.

use crate::{
    character::WoundId,
    encounter::Id,
    sequence::{Scene, turn::Footing},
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

impl Scene<'_> {
    pub(super) fn meets(self, need: Need) -> bool {
        match need {
            Need::Present(id) => self[id].is_present(),
            Need::Conscious(id) => self[id].is_conscious(),
            Need::Wound(id, wound) => self[id].wound(wound).is_some(),
            Need::Turn(id) => self.acting == Some(id),
            Need::Footing(id, footing) => self.footing(id) == footing,
            Need::Contest => self.decision().is_none(),
            Need::NoVerdict => self.verdict.is_none(),
            Need::Verdict => self.verdict_stands(),
            Need::Leisure => !self.ward.is_busy(),
        }
    }
}
