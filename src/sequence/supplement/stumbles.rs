//! The first edition's stumbles, which both supplements call for.

use crate::{
    encounter::{Cause, Id, Term},
    sequence::{
        harm::stumble,
        referee::{Referee, Step},
    },
};

/// The first edition's stumble of so many dice: S3 is a plain one, and each die more is −5.
pub fn stumble(referee: &mut Referee, who: Id, dice: u8, modifier: i16) -> Step<bool> {
    stumble::stumble_at(
        referee,
        who,
        Term(Cause::Severity, modifier - 5 * (i16::from(dice) - 3)),
    )
}
