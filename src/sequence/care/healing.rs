//! The daily rolls for wounds, infections and blood (Physician 3-4).

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::ailments;
use crate::{
    character::{Ailment, Infection, Mending, Wound, WoundId},
    dice::{Dice, Level},
    encounter::{
        Attendant, Because, Care, Cause, Event, Id, Progress, Regimen, RollKind, State,
        TargetNumber,
    },
    odds,
    rules::{Attribute, HealingRule, Impairment, Ml, Prognosis, Rate, Score, Skill},
    sequence::{Need, Referee, Scene, Step, shock},
    words::Name,
};

/// Beyond this, the ward does not guess.
const LONGEST_FORECAST: u32 = 720;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hurt {
    Wound(WoundId),
    Ailment(Name),
    Shock,
    Blood,
}

/// Why a roll is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Due,
    Bonus,
}

/// GlossDex 9: the Cure makes each roll a level better.
pub(super) fn counted(level: Level, is_cured: bool) -> Level {
    if is_cured { level.one_better() } else { level }
}

/// One roll for each wound, and one for blood.
pub fn day(referee: &mut Referee, who: Id, penalty: i32) -> Step<()> {
    for wound in referee.now().unhealed(who) {
        heal(referee, who, wound, penalty, Occasion::Due)?;
    }
    regain_blood(referee, who)
}

fn regain_blood(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].is_present() && referee.now()[who].bloodloss > 0 {
        let level = referee.test(who, RollKind::Blood, |now| now.blood_target(who))?;
        let regained = points_healed(counted(level, referee.now()[who].cured))
            .min(referee.now()[who].bloodloss);
        referee.record_care(Care::Blood { who, regained });
        ailments::come_round(referee, who);
    }
    Ok(())
}

/// Physician 3: a roll that magic or a miracle awards. It takes no time.
pub fn bonus_roll(referee: &mut Referee, who: Id, hurt: Option<&Hurt>) -> Step<()> {
    let (penalty, hurts) = (referee.now()[who].penalty(), referee.now().hurts(who, hurt));
    hurts.into_iter().try_for_each(|hurt| match hurt {
        Hurt::Wound(wound) => heal(referee, who, wound, penalty, Occasion::Bonus),
        Hurt::Shock => ailments::shock_recovery(referee, who, penalty),
        Hurt::Blood => regain_blood(referee, who),
        Hurt::Ailment(name) => ailments::roll(referee, who, &name, penalty, Occasion::Bonus),
    })
}

/// GlossDex 9, Cure: an MS betters every later roll for one hurt, and a CS for all of them.
pub fn cure(referee: &mut Referee, who: Id, hurt: Option<Hurt>, by: Option<Id>) -> Step<()> {
    let mut hurts = referee.now().hurts(who, hurt.as_ref());
    if let Some(by) = by {
        let level = referee.test(by, RollKind::Casting, |now| now.invoking(by))?;
        referee.record(Event::Cast {
            who: by,
            name: Name::lossy("Cure"),
            level,
        });
        match level {
            Level::CriticalSuccess => hurts = referee.now().hurts(who, None),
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

/// The Healing Table: an MS takes off a point, and a CS two.
pub(super) fn points_healed(level: Level) -> u16 {
    [0, 0, 1, 2][level as usize]
}

/// One wound's roll, on whichever table applies to it.
fn heal(referee: &mut Referee, who: Id, id: WoundId, penalty: i32, occasion: Occasion) -> Step<()> {
    let now = referee.now();
    let Some(&wound) = now[who].wound(id).filter(|_| now[who].is_present()) else {
        return Ok(());
    };
    let (kind, rate) = match (wound.mending.infection, now.prognosis(&wound)) {
        (Some(infection), _) => (RollKind::Infection, infection.rate),
        (None, Prognosis::Overnight) => return close(referee, who, wound),
        (None, Prognosis::Daily(Rate::NONE)) => return Ok(()),
        (None, Prognosis::Daily(rate)) => (RollKind::Healing, rate),
    };
    let target = |now: Scene| now.recovery_target(who, kind, rate, penalty);
    let level = referee.during(&[Need::Wound(who, id)], |referee| {
        referee.test(who, kind, target)
    })?;
    let now = referee.now();
    let (Some(level), Some(&(mut wound))) = (level, now[who].wound(id)) else {
        return Ok(());
    };
    let mut level = counted(level, wound.mending.cured);
    if now.is_spared(level, occasion) {
        referee.record_care(Care::Wound(who, wound, Progress::Unchanged));
        return Ok(());
    }
    if level == Level::MarginalFailure
        && kind == RollKind::Healing
        && (wound.mending.days, occasion) == (0, Occasion::Due)
        && now.options.first_roll_infects.on()
    {
        level = Level::CriticalFailure;
    }
    wound.mending.days = wound
        .mending
        .days
        .saturating_add((occasion == Occasion::Due).into());
    if let Some(infection) = wound.mending.infection {
        return fester(referee, who, wound, infection, level);
    }
    let healed = Wound {
        points: wound.points.saturating_sub(points_healed(level)),
        ..wound
    };
    match level {
        _ if healed.points == 0 => return close(referee, who, wound),
        Level::CriticalFailure if now.tables.care.is_open(wound.aspect, wound.points) => {
            infect(referee, who, wound)
        }
        Level::CriticalFailure | Level::MarginalFailure => {
            referee.record_care(Care::Wound(who, wound, Progress::Unchanged))
        }
        Level::MarginalSuccess | Level::CriticalSuccess => {
            mend(referee, who, healed, Progress::Better)
        }
    }
    Ok(())
}

/// An infection starts at the wound's own healing rate, which returns when it is beaten.
fn infect(referee: &mut Referee, who: Id, mut wound: Wound) {
    let rate = match referee.now().prognosis(&wound) {
        Prognosis::Daily(rate) => rate.clamp(Rate::LEAST, Rate::MILD),
        Prognosis::Overnight => Rate::MILD,
    };
    wound.mending.infection = Some(Infection { rate, spread: 0 });
    referee.record_care(Care::Wound(who, wound, Progress::Caught));
}

/// The Infection Healing Table.
fn fester(
    referee: &mut Referee,
    who: Id,
    mut wound: Wound,
    infection: Infection,
    level: Level,
) -> Step<()> {
    let rate = infection.rate.after(level);
    wound.mending.infection = (!rate.is_recovery()).then_some(Infection { rate, ..infection });
    let progress = if rate.is_recovery() {
        Progress::Cleansed
    } else {
        ailments::trend(level)
    };
    referee.record_care(Care::Wound(who, wound, progress));
    if rate == Rate::NONE {
        shock::die(referee, who, Because::Roll);
    } else if let Some(&chance) = referee.now().tables.care.spreading.get(&level)
        && referee.roll(who, RollKind::Spreading, Dice::PERCENTILE)? <= chance.into()
    {
        spread(referee, who, wound.id);
    }
    Ok(())
}

/// To all adjacent parts, and into any open wound there.
fn spread(referee: &mut Referee, who: Id, id: WoundId) {
    let now = referee.now();
    let Some(&(mut source)) = now[who].wound(id) else {
        return;
    };
    let Some(infection) = &mut source.mending.infection else {
        return;
    };
    infection.spread = infection.spread.saturating_add(1);
    let reach = usize::from(infection.spread);
    let is_reached = |wound: &Wound| {
        wound.mending.infection.is_none()
            && now.tables.care.is_open(wound.aspect, wound.points)
            && source.location.steps_to(wound.location) <= reach
    };
    let reached: Vec<Wound> = now[who].wounds.iter().copied().filter(is_reached).collect();
    referee.record_care(Care::Wound(who, source, Progress::Spread));
    reached
        .into_iter()
        .for_each(|wound| infect(referee, who, wound));
}

/// Records a wound's gain, and the limb that it gives back.
fn mend(referee: &mut Referee, who: Id, wound: Wound, progress: Progress) {
    let limb = wound.location.limb(referee.now()[who].sheet.body);
    let useless = limb.filter(|&limb| !referee.now().can_use(who, limb));
    referee.record_care(Care::Wound(who, wound, progress));
    if useless.is_some_and(|limb| referee.now().can_use(who, limb)) {
        referee.record_care(Care::Regained(who, wound.location));
    }
}

fn close(referee: &mut Referee, who: Id, wound: Wound) -> Step<()> {
    let now = referee.now();
    let lasting = now
        .impairment(&wound)
        .map(|impairment| now.tables.care.lasting(impairment));
    let dice = now
        .harsher_loss(&wound)
        .or(lasting.and_then(|lasting| lasting.loss));
    mend(
        referee,
        who,
        Wound {
            points: 0,
            mending: Mending::default(),
            ..wound
        },
        Progress::Gone,
    );
    if lasting.is_some() || dice.is_some() {
        impair(referee, who, &wound, dice)?;
    }
    if referee.now().unhealed(who).is_empty() {
        referee.record_care(Care::Whole(who));
    }
    Ok(())
}

/// Physician 2: the attribute falls for good, and each skill by five times the fall in its base.
fn impair(referee: &mut Referee, who: Id, wound: &Wound, dice: Option<Dice>) -> Step<()> {
    let loss = dice.map_or(Ok(1), |dice| referee.roll(who, RollKind::Impairment, dice))?;
    let now = referee.now();
    let attribute = now.tables.care.faculty(wound.location);
    let (before, mut after) = (&*now[who].sheet, (*now[who].sheet).clone());
    let to = Score::clamped(before.score(attribute).get() - loss);
    after.attributes.insert(attribute, to);
    let lowered = before.skills.iter().filter_map(|(skill, ml)| {
        let fall = before.skill_base(skill, now.tables) - after.skill_base(skill, now.tables);
        (fall > 0).then(|| (skill.clone(), Ml::clamped(ml.get() - 5 * fall)))
    });
    let skills = lowered.collect();
    referee.record_care(Care::Impaired {
        who,
        attribute,
        to,
        skills,
    });
    Ok(())
}

/// How a wound will heal, before any penalty.
#[derive(Clone, Copy)]
enum Outlook {
    Overnight,
    Never,
    Against(i32),
}

impl Scene<'_> {
    /// Whether a failure does no harm, as with HarnMaster II's bonus rolls.
    pub(super) fn is_spared(self, level: Level, occasion: Occasion) -> bool {
        occasion == Occasion::Bonus && !level.succeeded() && self.cures_by_rolls()
    }

    fn unhealed(self, who: Id) -> Vec<WoundId> {
        self[who]
            .wounds
            .iter()
            .filter(|wound| wound.points > 0)
            .map(|wound| wound.id)
            .collect()
    }

    /// The one named, or else all of them with the worst wound first.
    fn hurts(self, who: Id, named: Option<&Hurt>) -> Vec<Hurt> {
        let mut wounds = self.unhealed(who);
        wounds.sort_by_key(|&id| Reverse(self[who].wound(id).map(|wound| wound.points)));
        let ailments = self[who]
            .ailments
            .iter()
            .map(|ailment| Hurt::Ailment(ailment.name.clone()));
        let all = wounds
            .into_iter()
            .map(Hurt::Wound)
            .chain(ailments)
            .chain(self[who].is(State::Shock).then_some(Hurt::Shock))
            .chain((self[who].bloodloss > 0).then_some(Hurt::Blood));
        all.filter(|hurt| named.is_none_or(|named| named == hurt))
            .collect()
    }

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
    pub(super) fn recovery_target(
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
        let (target, regimen) = (base.less(Cause::Penalty, penalty), self[who].regimen);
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
    fn blood_target(self, who: Id) -> TargetNumber {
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
                let points = |level| points_healed(counted(level, wound.mending.cured)).into();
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
