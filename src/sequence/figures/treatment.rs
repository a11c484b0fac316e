//! Who treats a wound, how, and against what (Physician 2 and 4).

use std::cmp::Reverse;

use super::scene::Scene;
use crate::{
    character::{Severity, Wound, WoundId},
    encounter::{Cause, Id, Reckoning, Rounds, TargetNumber},
    rules::{Body, Location, Remedy, Skill, Treatment},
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
    pub supplies: i16,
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
        let care = &self.tables.care;
        let procedure = self.tables.care.procedure(remedy);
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

    pub fn physic(self, by: Id, patient: Id, supplies: i16) -> TargetNumber {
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
        let care = &self.tables.care;
        let wound = self[case.patient].wound(case.wound);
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
    fn may_treat(self, by: Id, patient: Id, wound: &Wound, remedy: Remedy) -> bool {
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

    /// Awake, out of shock, and with a hand to do it with.
    pub fn can_tend(self, who: Id) -> bool {
        self[who].can_defend() && self.hands(who).next().is_some()
    }
}
