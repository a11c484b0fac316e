//! Healing by magic or miracle (Physician 3, GlossDex 9).

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::{ailments, healing, rolls::Occasion};
use crate::{
    character::{Ailment, Mending, Wound},
    dice::Level,
    encounter::{Care, Event, Id, Progress, RollKind, State},
    sequence::{
        figures::Scene,
        mind::rites,
        question::Hurt,
        referee::{Referee, Step},
    },
    words::Name,
};

pub const CURE: &str = "Cure";

/// Physician 3: a roll that magic or a miracle awards. It takes no time.
pub fn bonus_roll(referee: &mut Referee, who: Id, hurt: Option<&Hurt>) -> Step<()> {
    let penalty = referee.now()[who].penalty();
    let hurts = hurts_of(referee.now(), who, hurt);
    hurts.into_iter().try_for_each(|hurt| match hurt {
        Hurt::Wound(wound) => healing::heal(referee, who, wound, penalty, Occasion::Bonus),
        Hurt::Shock => ailments::shock_recovery(referee, who, penalty),
        Hurt::Blood => healing::regain_blood(referee, who),
        Hurt::Ailment(name) => ailments::roll(referee, who, &name, penalty, Occasion::Bonus),
    })
}

/// GlossDex 9, Cure: an MS betters every later roll for one hurt, and a CS for all of them.
pub fn cure(referee: &mut Referee, who: Id, hurt: Option<Hurt>, by: Option<Id>) -> Step<()> {
    let mut hurts = hurts_of(referee.now(), who, hurt.as_ref());
    if let Some(by) = by {
        rites::pay_for(referee, by, CURE);
        let level = referee.test(by, RollKind::Casting, |now| now.invoking(by, CURE))?;
        referee.record(Event::Cast {
            who: by,
            name: Name::lossy(CURE),
            level,
        });
        match level {
            Level::CriticalSuccess => hurts = hurts_of(referee.now(), who, None),
            Level::MarginalSuccess => hurts.truncate(1),
            Level::MarginalFailure | Level::CriticalFailure => hurts.clear(),
        }
    }
    if referee.now().cures_by_rolls() {
        return hurts
            .iter()
            .try_for_each(|hurt| bonus_roll(referee, who, Some(hurt)));
    }
    for hurt in hurts {
        let patient = &referee.now().fight[who];
        let care = match hurt {
            Hurt::Shock | Hurt::Blood => Some(Care::Cured(who)),
            Hurt::Wound(id) => patient.wound(id).map(|&wound| {
                Care::Wound(
                    who,
                    Wound {
                        mending: Mending {
                            cured: true,
                            ..wound.mending
                        },
                        ..wound
                    },
                    Progress::Cured,
                )
            }),
            Hurt::Ailment(name) => patient.ailment(&name).map(|ailment| {
                Care::Ailment(
                    who,
                    Ailment {
                        cured: true,
                        ..ailment.clone()
                    },
                    Progress::Cured,
                )
            }),
        };
        if let Some(care) = care {
            referee.record_care(care);
        }
    }
    Ok(())
}

/// The one named, or else all of them with the worst wound first.
fn hurts_of(now: Scene, who: Id, named: Option<&Hurt>) -> Vec<Hurt> {
    let mut wounds = healing::unhealed(now, who);
    sort_by_key(&mut wounds, |&id| {
        Reverse(now[who].wound(id).map(|wound| wound.points))
    });
    let ailments = now[who]
        .ailments
        .iter()
        .map(|ailment| Hurt::Ailment(ailment.name));
    let all = wounds
        .into_iter()
        .map(Hurt::Wound)
        .chain(ailments)
        .chain(now[who].is(State::Shock).then_some(Hurt::Shock))
        .chain((now[who].bloodloss > 0).then_some(Hurt::Blood));
    all.filter(|hurt| named.is_none_or(|named| named == hurt))
        .collect()
}
