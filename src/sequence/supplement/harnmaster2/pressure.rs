//! Blood Loss: pressure in place of Gold's test. It holds the bleeding for as long as it is kept up.

use crate::{
    character::{Wound, WoundId},
    dice::Dice,
    encounter::{Action, Event, Id, Incident, Pressure, RollKind, Tactic},
    sequence::{
        figures::ROUNDS_A_MINUTE,
        referee::{Referee, Step},
        turn::plan::Plan,
    },
};

/// Whether it has dealt with the wound, as it does only under its option.
pub fn press_wound(referee: &mut Referee, who: Id, patient: Id, wound: WoundId) -> Step<bool> {
    if !referee.now().options.arterial_bleeding.on() {
        return Ok(false);
    }
    let minutes = referee
        .roll(who, RollKind::Duration, Dice::d6(1).plus(4))?
        .unsigned_abs();
    if let Some(&Wound {
        location, bleeding, ..
    }) = referee.now()[patient].wound(wound)
    {
        let until = referee
            .now()
            .round
            .saturating_add(minutes * ROUNDS_A_MINUTE);
        referee.record(Event::Stanched {
            who,
            patient,
            wound,
            location,
            bleeding: 0,
        });
        referee.record_tactic(Tactic::Pressed(
            who,
            Pressure {
                patient,
                wound,
                bleeding,
                until,
            },
        ));
    }
    Ok(true)
}

/// Looks at everyone, since the dead have no turn in which to let go.
#[inline]
pub fn keep_pressing(referee: &mut Referee) {
    let now = referee.now();
    if !now.options.arterial_bleeding.on() {
        return;
    }
    let fallen = now
        .all()
        .filter(|each| !each.tactics.pressures.is_empty() && !each.can_defend());
    for who in fallen.map(|each| each.id).collect::<Vec<_>>() {
        let_up(referee, who, referee.now().round);
    }
}

/// Anything but keeping still takes the hands away.
#[inline]
pub fn turn_to(referee: &mut Referee, who: Id, plan: &Plan) {
    let is_pressing = !referee.now()[who].tactics.pressures.is_empty();
    if is_pressing
        && !matches!(
            plan,
            Plan::Stanch(..) | Plan::Simply(Action::Rest | Action::Pass | Action::Decline)
        )
    {
        let_up(referee, who, referee.now().round);
    }
}

/// Whatever has not been held for long enough by that round bleeds again.
pub fn let_up(referee: &mut Referee, who: Id, round: u32) {
    let pressures = referee.now()[who].tactics.pressures.clone();
    if pressures.is_empty() {
        return;
    }
    referee.record_tactic(Tactic::Unpressed(who));
    for Pressure {
        patient,
        wound,
        bleeding,
        ..
    } in pressures
        .into_iter()
        .filter(|pressure| pressure.until > round)
    {
        if let Some(&wound) = referee.now()[patient].wound(wound) {
            referee.tell_of(who, Incident::LetsUp, patient);
            referee.record(Event::WoundChanged(patient, Wound { bleeding, ..wound }));
        }
    }
}
