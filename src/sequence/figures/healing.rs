//! What a patient rolls against, and how long a wound will take (Physician 3-4).

use std::cmp::Reverse;

use super::scene::Scene;
use crate::{
    character::{Ailment, Due, Wound},
    dice::Level,
    encounter::{Attendant, Cause, Combatant, Id, Reckoning, Regimen, RollKind, TargetNumber},
    odds,
    rules::{Attribute, HealingRule, Impairment, Prognosis, Rate, Skill},
};

/// Beyond this, the ward does not guess.
const LONGEST_FORECAST: u32 = 720;

/// Whatever the invocation of the Cure can lie on.
pub trait Curable {
    fn is_cured(&self) -> bool;

    /// GlossDex 9: the Cure makes each roll a level better.
    fn counted(&self, level: Level) -> Level {
        if self.is_cured() {
            level.one_better()
        } else {
            level
        }
    }
}

/// Their shock and bloodloss.
impl Curable for Combatant {
    fn is_cured(&self) -> bool {
        self.cured
    }
}

impl Curable for Wound {
    fn is_cured(&self) -> bool {
        self.mending.cured
    }
}

impl Curable for Ailment {
    fn is_cured(&self) -> bool {
        self.cured
    }
}

/// The Healing Table: an MS takes off a point, and a CS two.
pub fn points_healed(level: Level) -> u16 {
    [0, 0, 1, 2][level as usize]
}

/// How a wound will heal, before any penalty.
#[derive(Clone, Copy)]
enum Outlook {
    Overnight,
    Never,
    Against(i32),
}

impl Scene<'_> {
    /// As it was treated, or else as the table has it with no treatment.
    pub fn prognosis(self, wound: &Wound) -> Prognosis {
        let untreated = || self.tables.care.prognosis(self.treatment(wound).untreated);
        wound
            .mending
            .prognosis
            .or_else(untreated)
            .unwrap_or(Prognosis::Daily(Rate::NONE))
    }

    pub fn impairment(self, wound: &Wound) -> Option<Impairment> {
        if wound.is_untreated() {
            self.treatment(wound).untreated.impairment
        } else {
            wound.mending.impairment
        }
    }

    /// Physician 4: anyone awake with the skill open will do, but not the patient.
    pub fn attendant(self, patient: Id) -> Option<Id> {
        let is_fit = |&id: &Id| id != patient && self.is_physician(id) && self[id].can_defend();
        match self[patient].regimen.attendant {
            Attendant::Nobody => None,
            Attendant::Chosen(id) => Some(id).filter(is_fit),
            Attendant::Best => {
                let friends = self
                    .all()
                    .map(|each| each.id)
                    .filter(|&id| !self.are_foes(id, patient));
                friends
                    .filter(is_fit)
                    .max_by_key(|&id| (self.ml(id, Skill::physician()), Reverse(id)))
            }
        }
    }

    /// Physician 4: for healing, for shock, and on the infection table.
    pub fn recovery_target(
        self,
        who: Id,
        kind: RollKind,
        rate: Rate,
        penalty: i32,
    ) -> TargetNumber {
        let base = match self.options.healing {
            HealingRule::Condition => self.hardiness(who).plus(Cause::Rate(rate), 5 * rate.get()),
            HealingRule::Endurance => self.multiple(who, Attribute::Endurance, rate.get() as u8),
        };
        let target = base.less(Cause::Penalty, penalty);
        let regimen = self[who].regimen;
        let skill = self
            .attendant(who)
            .map_or(0, |attendant| self.ml(attendant, Skill::physician()));
        let extra_rest = i32::from(regimen.rest) - i32::from(Regimen::USUAL.rest);
        let target = match kind {
            RollKind::Healing => target
                .plus(Cause::Physician, (skill + 1) / 2)
                .plus(Cause::Rest, extra_rest * i32::from(self.tables.care.rest)),
            RollKind::Recovery => target.plus(Cause::Physician, (skill + 1) / 2),
            _ => target
                .plus(Cause::Physician, skill / 10)
                .plus(Cause::Medicine, regimen.medicine.into()),
        };
        self.with_gm_modifiers(who, target)
    }

    /// The Blood Regeneration Table.
    pub fn blood_target(self, who: Id) -> TargetNumber {
        self.with_gm_modifiers(
            who,
            self.multiple(who, Attribute::Endurance, 6)
                .plus(Cause::Medicine, self[who].regimen.medicine.into()),
        )
    }

    /// The days that each wound would take at its average gain, as the penalty falls, if none is
    /// infected. Nothing, for one that would take for ever.
    pub fn days_to_heal(self, who: Id) -> Vec<Option<u32>> {
        let patient = &self[who];
        let outlook = |wound: &Wound| match self.prognosis(wound) {
            Prognosis::Overnight => Outlook::Overnight,
            Prognosis::Daily(Rate::NONE) => Outlook::Never,
            Prognosis::Daily(rate) => {
                Outlook::Against(self.recovery_target(who, RollKind::Healing, rate, 0).sum())
            }
        };
        let outlooks: Vec<_> = patient.wounds.iter().map(outlook).collect();
        // In hundredths of a point.
        let mut left: Vec<u32> = patient
            .wounds
            .iter()
            .map(|wound| 100 * u32::from(wound.points))
            .collect();
        let mut days: Vec<Option<u32>> =
            left.iter().map(|&left| (left == 0).then_some(0)).collect();
        for day in 1..=LONGEST_FORECAST {
            let penalty = (left.iter().sum::<u32>() / 100) as i32;
            for (at, wound) in patient.wounds.iter().enumerate() {
                let points = |level| points_healed(wound.counted(level)).into();
                let gain = match outlooks[at] {
                    Outlook::Overnight => left[at],
                    Outlook::Never => 0,
                    Outlook::Against(target) => {
                        odds::hundredfold((target - penalty).clamp(5, 95), points)
                    }
                };
                left[at] = left[at].saturating_sub(gain);
                days[at] = days[at].or((left[at] == 0).then_some(day));
            }
            if days.iter().all(Option::is_some) {
                break;
            }
        }
        days
    }
}

impl Scene<'_> {
    /// HarnMaster II: drink holds someone until their hours are over, thirst until they have water, and heat until they cool.
    pub fn is_kept_senseless(self, who: Id) -> bool {
        const DEGREES_TO_A_COMA: i32 = 3;
        let pursuits = &self[who].sheet.pursuits;
        let endurance = self[who].score(Attribute::Endurance);
        pursuits
            .pending
            .iter()
            .any(|pending| pending.what == Due::ComesTo)
            || 2 * i32::from(pursuits.hardship.dehydration) >= endurance
            || i32::from(pursuits.hardship.heat) >= DEGREES_TO_A_COMA * endurance
    }
}
