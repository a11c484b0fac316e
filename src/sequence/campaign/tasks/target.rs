//! What a task is rolled against.

use crate::{
    dice::{Dice, Level, divide_rounding, percent_of},
    encounter::{Cause, Id, Reckoning, RollKind, TargetNumber},
    rules::{
        Attribute, Skill,
        campaign::{Basis, Case, Effect, Figure, Task},
    },
    sequence::{
        figures::Scene,
        question::Attempt,
        referee::{Referee, Step},
    },
    words::Name,
};

/// What needs no roll.
const ASSURED: Level = Level::MarginalSuccess;
/// What no roll could do.
const HOPELESS: Level = Level::MarginalFailure;
const USUAL_MULTIPLE: i32 = 5;
const USUAL_DICE: i32 = 3;

/// An attempt, with its row of the table.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub task: &'a Task,
    pub attempt: &'a Attempt,
}

/// "Scripts" is the best of the scripts that they have.
fn best_variety(now: Scene, who: Id, skill: &Skill) -> Skill {
    let varieties = now[who]
        .sheet
        .skills
        .iter()
        .filter(|(own, _)| own.variety().is_some_and(|(varied, _)| varied == skill));
    *varieties
        .max_by_key(|&(_, ml)| ml)
        .map_or(skill, |(own, _)| own)
}

impl<'a> Trial<'a> {
    fn circumstances(self) -> impl Iterator<Item = &'a (Name, Effect)> {
        self.task
            .circumstances
            .iter()
            .filter(move |(name, _)| self.attempt.words.contains(name))
    }

    pub fn effects(self) -> impl Iterator<Item = Effect> + 'a {
        self.circumstances().map(|&(_, effect)| effect)
    }

    pub fn case(self, now: Scene) -> Option<&'a Case> {
        let cases = &self.task.cases;
        if self.task.by_index {
            return cases
                .get(self.ml(now).unsigned_abs() as usize / 10)
                .or(cases.last());
        }
        let is_chosen = |case: &&Case| {
            case.name
                .as_ref()
                .is_some_and(|name| self.attempt.words.contains(name))
        };
        cases.iter().find(is_chosen).or(cases.first())
    }

    /// Before any penalty. GlossDex 37: a helper has the average of the two, or their own with someone senseless.
    pub fn ml(self, now: Scene) -> i32 {
        let own = self.basis(now, self.attempt.who, &self.task.test).base();
        match self.attempt.helping.zip(self.task.helping) {
            Some((other, change)) if now[other].is_conscious() => {
                let theirs = self.basis(now, other, &self.task.test).base();
                divide_rounding((own + theirs).unsigned_abs(), 2) as i32 + i32::from(change)
            }
            Some((_, change)) => own + i32::from(change),
            None => own,
        }
        .max(0)
    }

    fn named(self, now: Scene, who: Id, otherwise: Option<&Skill>) -> TargetNumber {
        match (
            self.attempt.attribute,
            self.attempt.skill.as_ref().or(otherwise),
        ) {
            (Some(attribute), _) => {
                let multiple = self
                    .attempt
                    .figure
                    .filter(|_| self.task.figure == Figure::Multiple)
                    .unwrap_or(USUAL_MULTIPLE);
                bodily(now, who, attribute, multiple.clamp(1, 20) as u8)
            }
            (None, Some(skill)) => now.skill_target(who, &best_variety(now, who, skill)),
            (None, None) => TargetNumber::new(Cause::Untrained, 0),
        }
    }

    fn basis(self, now: Scene, who: Id, basis: &Basis) -> TargetNumber {
        let derived =
            |ml: i32| now.with_gm_modifiers(who, TargetNumber::new(Cause::Gm(self.task.name), ml));
        let each = |parts: &[Basis]| {
            parts
                .iter()
                .map(|part| self.basis(now, who, part))
                .collect::<Vec<_>>()
        };
        match basis {
            Basis::Skill(skill) => now.skill_target(who, &best_variety(now, who, skill)),
            Basis::Half(skill) => derived((now.ml(who, skill) + 1) / 2),
            Basis::Times(multiple, attribute) => {
                now.with_gm_modifiers(who, now.multiple(who, *attribute, *multiple))
            }
            Basis::Power(name) => {
                let power = now[who]
                    .sheet
                    .powers
                    .iter()
                    .find(|power| power.name.eq_ignore_ascii_case(name));
                derived(power.map_or(0, |power| power.ml.get()))
            }
            Basis::Average(parts) => {
                let total: i32 = each(parts).iter().map(TargetNumber::base).sum();
                derived(divide_rounding(total.unsigned_abs(), parts.len() as u32) as i32)
            }
            Basis::Best(parts) => each(parts)
                .into_iter()
                .max_by_key(TargetNumber::sum)
                .unwrap_or_else(|| derived(0)),
            Basis::Least(parts) => each(parts)
                .into_iter()
                .min_by_key(TargetNumber::sum)
                .unwrap_or_else(|| derived(0)),
            Basis::Named(otherwise) => self.named(now, who, otherwise.as_ref()),
            Basis::Unrolled => self.named(now, who, None),
            Basis::Appraisal => derived(self.attempt.skill.as_ref().map_or(0, |skill| {
                let base = now[who].sheet.skill_base(skill, now.tables);
                (5 * base).max(now.ml(who, skill) + base)
            })),
            Basis::Lifting => bodily(
                now,
                who,
                Attribute::Strength,
                5_u8.saturating_sub(self.burden(now).unwrap_or(0)),
            ),
            Basis::Carrying => now
                .condition(who)
                .less(Cause::Burden, 10 * i32::from(self.burden(now).unwrap_or(0))),
            Basis::Nothing => derived(0),
        }
    }

    /// GlossDex 6 and 21: the most pounds of each row of the table.
    fn capacities(self, now: Scene) -> Vec<i32> {
        let attribute = if matches!(self.task.test, Basis::Lifting) {
            Attribute::Strength
        } else {
            Attribute::Endurance
        };
        let scaled = |pounds: i32| {
            let percents = self.effects().filter_map(|effect| {
                if let Effect::Capacity(percent) = effect {
                    Some(percent)
                } else {
                    None
                }
            });
            percents.max().map_or(pounds, |percent| {
                percent_of(pounds.min(30_000), percent.into())
            })
        };
        let score = now[self.attempt.who].score(attribute);
        now.tables
            .manoeuvres
            .burdens
            .iter()
            .map(|&multiple| scaled(i32::from(multiple) * score))
            .collect()
    }

    /// The row of that table. Nothing, beyond the last.
    fn burden(self, now: Scene) -> Option<u8> {
        let pounds = self.attempt.figure?;
        self.capacities(now)
            .into_iter()
            .position(|most| pounds <= most)
            .map(|row| row as u8)
    }

    /// What to say when no weight is given.
    pub fn limits_of_lifting(self, now: Scene) -> Option<String> {
        let capacities = (self.task.figure == Figure::Pounds && self.attempt.figure.is_none())
            .then(|| self.capacities(now))?;
        Some(format!(
            "manages {} pounds with ease, and {} at most",
            capacities.first()?,
            capacities.last()?
        ))
    }

    fn target(self, now: Scene, case: &Case) -> TargetNumber {
        let who = self.attempt.who;
        let term = |name: &str| Cause::Gm(Name::lossy(name));
        let mut target = self.basis(now, who, &self.task.test);
        let helping = self.ml(now) - target.base();
        target = target.plus(term("helping"), helping).plus(
            term(case.name.as_deref().unwrap_or("case")),
            case.modifier.into(),
        );
        match (self.task.figure, self.attempt.figure) {
            (Figure::PerPoint(each), Some(points)) => {
                target = target.plus(term(&self.task.name), points.saturating_mul(each.into()))
            }
            // GlossDex 39: the ideal is a quarter of Strength in ounces, and each doubling halves the EML.
            (Figure::Ounces, Some(ounces)) => {
                let doublings = (4 * i64::from(ounces)
                    / i64::from(now[who].score(Attribute::Strength)))
                .max(1)
                .ilog2();
                let left =
                    divide_rounding(target.sum().max(0).unsigned_abs(), 1 << doublings.min(16))
                        as i32;
                let lost = target.sum().max(0) - left;
                target = target.less(Cause::Burden, lost);
            }
            _ => {}
        }
        for (name, effect) in self.circumstances() {
            let change = match *effect {
                Effect::Add(amount) => amount.into(),
                Effect::Target(percent) => {
                    percent_of(target.sum().clamp(0, 1_000), percent.into()) - target.sum()
                }
                _ => 0,
            };
            target = target.plus(Cause::Gm(*name), change);
        }
        target
    }

    /// The level, and whether it is a demon's Godly Success (HarnMaster II).
    pub fn roll(self, referee: &mut Referee, case: &Case) -> Step<(Level, bool)> {
        let now = referee.now();
        let who = self.attempt.who;
        let is_impossible = self
            .effects()
            .any(|effect| matches!(effect, Effect::Target(0)));
        let level = match (&self.task.test, self.task.figure) {
            (Basis::Nothing | Basis::Unrolled, _) => ASSURED,
            _ if is_impossible => HOPELESS,
            (_, Figure::Pounds) if self.burden(now).is_none() => HOPELESS,
            (Basis::Lifting, _) if self.burden(now) == Some(0) => ASSURED,
            (_, Figure::Dice) => {
                let score = self
                    .attempt
                    .attribute
                    .map_or(0, |attribute| now[who].score(attribute));
                let dice = Dice::d6(self.attempt.figure.unwrap_or(USUAL_DICE).clamp(1, 20) as u8);
                if referee.roll(who, RollKind::Task, dice)? > score {
                    HOPELESS
                } else {
                    ASSURED
                }
            }
            _ => {
                let test =
                    referee.test_in_full(who, RollKind::Task, |now| self.target(now, case))?;
                let is_exalted = referee.now().exalted(who, &test.target, ASSURED) != ASSURED;
                let was_critical = test.roll.is_some_and(|roll| {
                    Level::of(roll, test.target.eml()) == Level::CriticalSuccess
                });
                return Ok((test.level, is_exalted && was_critical));
            }
        };
        Ok((level, false))
    }
}

/// GlossDex 3: an attribute of the body bears the physical penalty.
fn bodily(now: Scene, who: Id, attribute: Attribute, multiple: u8) -> TargetNumber {
    let target = now.multiple(who, attribute, multiple);
    if attribute.is_physical() {
        now.with_special_penalties(who, now.with_penalty(who, target))
    } else {
        now.with_gm_modifiers(who, target)
    }
}
