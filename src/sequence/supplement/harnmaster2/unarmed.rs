//! Clarifications of the grappling rules.

use crate::{
    dice::Dice,
    encounter::{Defence, Event, Id, RollKind},
    rules::Attribute,
    sequence::{
        figures::Bout,
        referee::{Referee, Step},
    },
};

/// Whether a holder who is hurt keeps the hold: 4d6 and the penalty's index, within Endurance. Nothing, under Gold's rule.
pub fn keep_hold(referee: &mut Referee, holder: Id) -> Step<Option<bool>> {
    if !referee.now().options.hold_clarifications.on() {
        return Ok(None);
    }
    let dice = Dice::d6(4).plus((referee.now().penalty(holder) / 10).min(99) as i16);
    Ok(Some(
        referee.roll(holder, RollKind::Hold, dice)?
            <= referee.now()[holder].score(Attribute::Endurance),
    ))
}

/// A holder who dodges lets go.
#[inline]
pub fn dodge_lets_go(referee: &mut Referee, bout: &Bout) {
    let now = referee.now();
    if now.options.hold_clarifications.on() && bout.defence == Defence::Dodge {
        let holds = now.holds.iter().filter(|hold| hold.holder == bout.defender);
        let releases: Vec<Event> = holds
            .map(|hold| Event::Released {
                holder: hold.holder,
                held: hold.held,
            })
            .collect();
        for event in releases {
            referee.record(event);
        }
    }
}
