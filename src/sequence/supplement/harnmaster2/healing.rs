//! Psionic Healing.

use crate::{
    character::{Ailment, AilmentKind, Wound},
    dice::Level,
    encounter::{Care, Event, Id, Progress, Rite, RollKind},
    rules::Prognosis,
    sequence::{
        figures::Scene,
        mind::rites,
        question::Hurt,
        referee::{Referee, Step},
    },
};

/// Psionic Healing: a success raises a healing rate by one, and a critical success by two.
pub fn lay_hands(referee: &mut Referee, who: Id, hurt: &Hurt, by: Id) -> Step<()> {
    let Some(casting) = referee
        .now()
        .healing_talent(by)
        .map(|at| rites::prepare(referee, by, Rite::Power(at)))
        .transpose()?
        .flatten()
    else {
        return Ok(());
    };
    let level = referee.test(by, RollKind::Casting, |now| {
        now.rite_target(by, casting.rite)
    })?;
    rites::finish(referee, by, &casting, level)?;
    let now = referee.now();
    let care = match hurt {
        _ if !level.succeeded() => None,
        Hurt::Shock | Hurt::Blood => None,
        Hurt::Wound(id) => now[who]
            .wound(*id)
            .map(|wound| quickened(now, who, *wound, level)),
        Hurt::Ailment(name) => now[who].ailment(name).map(|ailment| {
            let rate = ailment.rate.after(level);
            let is_gone = rate.is_recovery() && ailment.kind == AilmentKind::Disease;
            Care::Ailment(
                who,
                Ailment {
                    rate,
                    ..ailment.clone()
                },
                if is_gone {
                    Progress::Gone
                } else {
                    Progress::Better
                },
            )
        }),
    };
    if let Some(care) = care {
        referee.record(Event::Care(care));
    }
    Ok(())
}

/// An infection comes first. The impairment stays whatever the rate.
fn quickened(now: Scene, who: Id, mut wound: Wound, level: Level) -> Care {
    if let Some(infection) = &mut wound.mending.infection {
        infection.rate = infection.rate.after(level);
        let is_beaten = wound
            .mending
            .infection
            .take_if(|infection| infection.rate.is_recovery())
            .is_some();
        return Care::Wound(
            who,
            wound,
            if is_beaten {
                Progress::Cleansed
            } else {
                Progress::Better
            },
        );
    }
    if let Prognosis::Daily(rate) = now.prognosis(&wound) {
        wound.mending.impairment = now.impairment(&wound);
        wound.mending.prognosis = Some(Prognosis::Daily(rate.after(level)));
    }
    Care::Wound(who, wound, Progress::Quickened)
}
