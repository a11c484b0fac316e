//! Bloodloss, and stanching it in a fight (Combat 10).

use super::shock;
use crate::{
    character::WoundId,
    dice::Level,
    encounter::{Because, Event, Id, RollKind, State},
    rules::Attribute,
    sequence::{
        referee::{Need, Referee, Step},
        supplement,
    },
};

/// One round's bleeding.
#[inline(always)]
pub fn bleed(referee: &mut Referee, who: Id) {
    let victim = &referee.now().fight[who];
    if victim.is_present() && victim.bleeding() > 0 {
        set_bloodloss(
            referee,
            who,
            i32::from(victim.bloodloss) + victim.bleeding(),
        );
    }
}

/// More than Endurance fells and shocks; more than double kills.
#[inline(never)]
pub fn set_bloodloss(referee: &mut Referee, who: Id, total: i32) {
    let victim = &referee.now().fight[who];
    let total = total.clamp(0, i16::MAX.into());
    let endurance = victim.score(Attribute::Endurance);
    let change =
        (total - i32::from(victim.bloodloss)).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    referee.record(Event::Bloodloss {
        who,
        change,
        total: total as u16,
    });
    if total > 2 * endurance {
        shock::die(referee, who, Because::Bloodloss);
    } else if total > endurance {
        shock::faint(referee, who, Because::Bloodloss);
        referee.enter(who, State::Shock, Because::Bloodloss);
    }
}

/// The Tourniquet/Pressure Table.
pub fn stanch(referee: &mut Referee, who: Id, patient: Id, wound: WoundId) -> Step<()> {
    if supplement::press_wound(referee, who, patient, wound)? {
        return Ok(());
    }
    let needs = [
        Need::Conscious(who),
        Need::Present(patient),
        Need::Wound(patient, wound),
    ];
    let level = referee.during(&needs, |referee| {
        referee.test(who, RollKind::Stanch, |now| now.first_aid(who))
    })?;
    let (Some(level), Some(&wound)) = (level, referee.now()[patient].wound(wound)) else {
        return Ok(());
    };
    let bleeding = match level {
        Level::CriticalSuccess => 0,
        Level::MarginalSuccess => wound.bleeding.saturating_sub(1),
        Level::MarginalFailure | Level::CriticalFailure => wound.bleeding,
    };
    referee.record(Event::Stanched {
        who,
        patient,
        wound: wound.id,
        location: wound.location,
        bleeding,
    });
    Ok(())
}
