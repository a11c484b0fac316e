//! Having something fall due later.

use crate::{
    character::{Due, Pending},
    encounter::{Happening, Id},
    rules::{Date, Minutes},
    sequence::{figures::Scene, referee::Referee},
};

/// Without a date, the months are counted from the start of the save.
pub(super) fn present(now: Scene) -> Date {
    now.today()
        .unwrap_or_else(|| Date::default().plus(now.ward.clock))
}

/// Has something fall due so long from now.
pub(super) fn expect(referee: &mut Referee, who: Id, after: Minutes, what: Due) {
    let due = present(referee.now()).plus(after);
    referee.record_happening(Happening::Expects(who, Pending { due, what }));
}
