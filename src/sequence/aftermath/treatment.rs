//! Treating one wound (Physician 2, and the Treatment Table of Physician 4).

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::triage;
use crate::{
    character::{Mending, Severity, Wound},
    dice::Level,
    encounter::{Care, Cause, Event, Id, Reckoning, RollKind, Rounds, Vigil},
    rules::{Aspect, Minutes, Prognosis, Remedy},
    sequence::{
        figures::{Case, Scene},
        harm::{bleeding, limbs, shock},
        referee::{Need, Referee, Step},
    },
};

/// The next treatment of the rounds, or their end.
pub fn next(referee: &mut Referee, rounds: &Rounds) -> Step<()> {
    triage::rouse(referee)?;
    let Some(case) = next_case(referee.now(), rounds) else {
        return finish(referee, &rounds.patients);
    };
    referee.record_care(Care::Seen(case.patient));
    let needs = [Need::Present(case.patient), Need::Conscious(case.by)];
    referee.during(&needs, |referee| treat(referee, case))?;
    if rounds.wound.is_some() {
        finish(referee, &[])
    } else {
        Ok(())
    }
}

/// The healers have worked side by side, so the clock moves on by the longest of their stints.
fn finish(referee: &mut Referee, patients: &[Id]) -> Step<()> {
    let now = referee.now();
    let is_left =
        |&who: &Id| now[who].is_present() && now[who].wounds.iter().any(Wound::is_untreated);
    let untended: Vec<Id> = patients.iter().copied().filter(is_left).collect();
    let spent = now
        .ward
        .hours
        .values()
        .max()
        .filter(|_| now.ward.vigil.is_none());
    let vigil = spent.map(|&spent| Vigil {
        until: now.ward.clock.plus(spent),
        stops: false,
        paused: false,
    });
    for who in untended {
        referee.record_care(Care::Untended(who));
    }
    referee.record_care(Care::RoundsSet(None));
    if vigil.is_some() {
        referee.record_care(Care::VigilSet(vigil));
    }
    Ok(())
}

fn treat(referee: &mut Referee, case: Case) -> Step<()> {
    let Case {
        patient,
        remedy,
        by,
        ..
    } = case;
    let procedure = referee.now().tables.care.procedure(remedy).clone();
    let rolls = referee.during(&[Need::Wound(patient, case.wound)], |referee| {
        let minutes = referee.roll(None, RollKind::Duration, procedure.minutes)?;
        Ok((
            minutes,
            referee.test(by, RollKind::Treatment, |now| now.treatment_target(case))?,
        ))
    })?;
    let now = referee.now();
    let (Some((minutes, level)), Some(&before)) = (rolls, now[patient].wound(case.wound)) else {
        return Ok(());
    };
    let dressing = if procedure.half_points {
        before.points.div_ceil(2)
    } else {
        0
    };
    let took = Minutes(
        minutes.unsigned_abs() * u32::from(procedure.times.unwrap_or(1)) + u32::from(dressing),
    );
    let shock = now.treatment_shock(&before, remedy);
    let site = now
        .amputation_site(&before)
        .filter(|_| remedy == Remedy::Amputation);
    referee.record_care(Care::Treated {
        who: patient,
        by,
        remedy,
        wound: treated(now, before, remedy, level),
        took,
    });

    if let Some(at) = site {
        let is_lost = |wound: &&Wound| {
            wound.id == before.id
                || (at.detail.is_none() && wound.location.inwards().any(|place| place == at))
        };
        let wounds = referee.now()[patient]
            .wounds
            .iter()
            .filter(is_lost)
            .map(|wound| wound.id)
            .collect();
        referee.record_care(Care::Amputated {
            who: patient,
            at,
            wounds,
        });
    }
    if let Some(&(dice, bleeding)) = procedure.wounds.get(&level) {
        let points = referee.roll(by, RollKind::Points, dice)?.clamp(1, 999) as u16;
        let id = referee.now()[patient].next_wound();
        let cut = Wound::new(
            id,
            site.unwrap_or(before.location),
            Aspect::Edge,
            Severity::of_points(points),
            points,
        );
        referee.record(Event::Wounded(
            patient,
            Wound {
                bleeding,
                severed: site.is_some(),
                ..cut
            },
        ));
        limbs::cripple(referee, patient, id);
    }
    if let Some(level) = shock {
        shock::shock_roll(referee, patient, level)?;
    }
    stop_bleeding(referee, case)
}

/// The table's rows for bleeding: an attempt a round, until it stops or the patient is dead.
fn stop_bleeding(
    referee: &mut Referee,
    Case {
        patient,
        by,
        supplies,
        ..
    }: Case,
) -> Step<()> {
    loop {
        let now = referee.now();
        let worst = now[patient]
            .wounds
            .iter()
            .copied()
            .max_by_key(|wound| wound.bleeding);
        let is_possible = now[patient].is_present() && now[by].is_conscious();
        let Some(wound) = worst.filter(|wound| wound.bleeding > 0 && is_possible) else {
            return Ok(());
        };
        let (eml, marginal, critical) =
            now.tables.care.bleeding[usize::from(wound.bleeding.min(3)) - 1];
        let target = |now: Scene| {
            now.with_gm_modifiers(
                by,
                now.physic(by, patient, supplies)
                    .plus(Cause::Treatment, eml.into()),
            )
        };
        let left = match referee.test(by, RollKind::Stanch, target)? {
            Level::CriticalSuccess => critical,
            Level::MarginalSuccess => marginal,
            Level::MarginalFailure | Level::CriticalFailure => wound.bleeding,
        };
        referee.record(Event::Stanched {
            who: by,
            patient,
            wound: wound.id,
            location: wound.location,
            bleeding: left,
        });
        bleeding::bleed(referee, patient);
    }
}

fn treated(now: Scene, wound: Wound, remedy: Remedy, level: Level) -> Wound {
    let care = &now.tables.care;
    let row = now.treatment(&wound);
    match (remedy, wound.mending.prognosis) {
        (Remedy::Amputation, _) => wound,
        (Remedy::Cautery, prognosis) => {
            let seared = |prognosis| match prognosis {
                Prognosis::Daily(rate) => Prognosis::Daily(rate.after(level)),
                overnight => overnight,
            };
            Wound {
                mending: Mending {
                    prognosis: prognosis.map(seared),
                    cauterised: true,
                    ..wound.mending
                },
                ..wound
            }
        }
        _ => {
            let result = row.results[level as usize];
            // A result that is only bleeding heals as if nothing had been done.
            let healing = if care.prognosis(result).is_some() {
                result
            } else {
                row.untreated
            };
            let mending = Mending {
                prognosis: care.prognosis(healing),
                impairment: healing.impairment,
                ..wound.mending
            };
            Wound {
                bleeding: result.bleeding,
                mending,
                ..wound
            }
        }
    }
}

/// A patient at a time, and the worst of their wounds first.
fn next_case(now: Scene, rounds: &Rounds) -> Option<Case> {
    rounds
        .patients
        .iter()
        .filter(|&&patient| now[patient].is_present())
        .find_map(|&patient| {
            let is_due = |wound: &&Wound| {
                rounds
                    .wound
                    .map_or(wound.is_untreated(), |id| wound.id == id)
            };
            let mut wounds: Vec<&Wound> = now[patient].wounds.iter().filter(is_due).collect();
            sort_by_key(&mut wounds, |wound| Reverse(wound.points));
            wounds
                .into_iter()
                .find_map(|wound| now.case(rounds, patient, wound))
        })
}
