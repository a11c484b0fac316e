//! Treating one wound (Physician 2, and the Treatment Table of Physician 4).

use std::cmp::Reverse;

use super::triage;
use crate::{
    character::{Mending, Severity, Wound, WoundId},
    dice::Level,
    encounter::{Care, Cause, Event, Id, RollKind, Rounds, TargetNumber, Vigil},
    rules::{Aspect, Body, Location, Minutes, Prognosis, Remedy, Skill, Treatment},
    sequence::{Need, Referee, Scene, Step, bleeding, effects, shock},
};

/// GlossDex 28: what a physician loses in treating an animal.
const VETERINARY: i32 = 10;

/// One treatment, with everything settled but the dice.
#[derive(Clone, Copy)]
pub struct Case {
    pub patient: Id,
    pub wound: WoundId,
    pub remedy: Remedy,
    pub by: Id,
    supplies: i16,
}

/// The next treatment of the rounds, or their end.
pub fn next(referee: &mut Referee, rounds: &Rounds) -> Step<()> {
    triage::rouse(referee)?;
    let Some(case) = referee.now().next_case(rounds) else {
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
    untended
        .into_iter()
        .for_each(|who| referee.record_care(Care::Untended(who)));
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
        wound: now.treated(before, remedy, level),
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
        effects::cripple(referee, patient, id);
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

impl Scene<'_> {
    /// The wound's row of the table. Frostbite that cannot be cut away is warmed as a serious case.
    pub fn treatment(self, wound: &Wound) -> Treatment {
        let rows = self.tables.care.treatments(wound.aspect);
        let row = rows[wound.severity as usize];
        if row.remedy == Remedy::Amputation && self.amputation_site(wound).is_none() {
            rows[Severity::Serious as usize]
        } else {
            row
        }
    }

    /// The number after the E, if there is a shock roll. A dressing has one only if it takes a needle.
    pub fn treatment_shock(self, wound: &Wound, remedy: Remedy) -> Option<u8> {
        let (care, procedure) = (&self.tables.care, self.tables.care.procedure(remedy));
        let needs_needle =
            |least| wound.points >= least && care.is_open(wound.aspect, wound.points);
        procedure.shock.filter(|_| {
            procedure.shock_from.is_none_or(needs_needle) && self.options.shock_rolls.on()
        })
    }

    /// Just clear of the wound and its infection, if that is still on a limb.
    pub fn amputation_site(self, wound: &Wound) -> Option<Location> {
        let site = match wound
            .mending
            .infection
            .map_or(0, |infection| infection.spread)
        {
            0 => Some(wound.location),
            spread => wound.location.inwards().nth(spread.into()),
        };
        site.filter(|site| !site.part.is_vital())
    }

    fn treated(self, wound: Wound, remedy: Remedy, level: Level) -> Wound {
        let (care, row) = (&self.tables.care, self.treatment(&wound));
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

    fn physic(self, by: Id, patient: Id, supplies: i16) -> TargetNumber {
        let beast = if self[patient].sheet.body == Body::Humanoid {
            0
        } else {
            VETERINARY
        };
        self.skill(by, Skill::physician())
            .less(Cause::Beast, beast)
            .plus(Cause::Supplies, supplies.into())
    }

    pub fn treatment_target(self, case: Case) -> TargetNumber {
        let (care, wound) = (&self.tables.care, self[case.patient].wound(case.wound));
        let (modifier, days_late) = match (case.remedy, wound) {
            (Remedy::Cautery, _) => (care.cautery, 0),
            (Remedy::Amputation, _) | (_, None) => (0, 0),
            (_, Some(wound)) => (self.treatment(wound).eml, wound.mending.days),
        };
        let target = self
            .physic(case.by, case.patient, case.supplies)
            .plus(Cause::Treatment, modifier.into());
        let target = if case.remedy == Remedy::Amputation {
            self.amputating(target)
        } else {
            target
        };
        self.with_gm_modifiers(
            case.by,
            target.less(Cause::Delay, i32::from(care.delay) * i32::from(days_late)),
        )
    }

    /// Whether the skill has been opened, and is not just at the level that anyone would open it at.
    pub fn is_physician(self, who: Id) -> bool {
        self[who].sheet.skills.contains_key(Skill::physician())
    }

    /// Nobody operates on themselves, or treats their own grievous wound.
    pub fn may_treat(self, by: Id, patient: Id, wound: &Wound, remedy: Remedy) -> bool {
        self.can_tend(by)
            && (by != patient
                || (wound.severity != Severity::Grievous && remedy != Remedy::Amputation))
    }

    /// How `rounds` would deal with one wound. Unless named, the untrained do not take up the knife.
    pub fn case(self, rounds: &Rounds, patient: Id, wound: &Wound) -> Option<Case> {
        let remedy = rounds.remedy.unwrap_or(self.treatment(wound).remedy);
        let is_surgical = matches!(remedy, Remedy::Surgery | Remedy::Amputation);
        let is_wanted = |by: Id| match rounds.by {
            Some(named) => by == named,
            None => !self.are_foes(by, patient) && (self.is_physician(by) || !is_surgical),
        };
        let healers = self
            .all()
            .map(|each| each.id)
            .filter(|&by| is_wanted(by) && self.may_treat(by, patient, wound, remedy));
        let by = healers
            .max_by_key(|&by| (self.ml(by, Skill::physician()), by != patient, Reverse(by)))?;
        Some(Case {
            patient,
            wound: wound.id,
            remedy,
            by,
            supplies: rounds.supplies,
        })
    }

    /// A patient at a time, and the worst of their wounds first.
    fn next_case(self, rounds: &Rounds) -> Option<Case> {
        rounds
            .patients
            .iter()
            .filter(|&&patient| self[patient].is_present())
            .find_map(|&patient| {
                let is_due = |wound: &&Wound| {
                    rounds
                        .wound
                        .map_or(wound.is_untreated(), |id| wound.id == id)
                };
                let mut wounds: Vec<&Wound> = self[patient].wounds.iter().filter(is_due).collect();
                wounds.sort_by_key(|wound| Reverse(wound.points));
                wounds
                    .into_iter()
                    .find_map(|wound| self.case(rounds, patient, wound))
            })
    }
}
