//! The month's practice, training and decline (Skills 4; HarnMaster II, ML Decline).

use std::cmp::Reverse;

use super::learning::{bar_to_developing, ceiling, is_at_least};
use crate::{
    character::{Due, Pending, Teacher, Training},
    chargen,
    collections::sorted_by_key,
    dice::{Dice, Level},
    encounter::{Cause, Happening, Id, Learning, Remark, RollKind, TargetNumber},
    rules::{Attribute, BookRule, Ml, MonthlyPoints, Skill, SkillGroup, Specialities},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
    words::Name,
};

/// How the month's points are spent.
#[derive(Default)]
struct Plan {
    /// Each skill, its development rolls, and its teacher.
    rolls: Vec<(Skill, u16, Option<Teacher>)>,
    unprotected: Vec<Skill>,
}

pub fn month(referee: &mut Referee, who: Id) -> Step<()> {
    let training = review_training(referee, who);
    let plan = plan(referee.now(), who, training);
    for (skill, rolls, teacher) in &plan.rolls {
        develop(referee, who, skill, *rolls, teacher.as_ref())?;
    }
    match referee.now().options.skill_decline {
        BookRule::Off => Ok(()),
        BookRule::Gold => plan
            .unprotected
            .iter()
            .try_for_each(|skill| decline(referee, who, skill)),
        BookRule::Harnmaster2 => at_risk(referee.now(), who)
            .iter()
            .try_for_each(|skill| test_diligence(referee, who, skill)),
    }
}

/// A teacher must stay 20 ahead. One who is of the company has their own ML of the day.
fn review_training(referee: &mut Referee, who: Id) -> Option<Training> {
    let now = referee.now();
    let mut training = now[who].sheet.pursuits.training.clone()?;
    if let Some(teacher) = now
        .all()
        .find(|each| Some(each.name()) == training.teacher.name.as_ref())
    {
        training.teacher.ml = Some(Ml::clamped(if teacher.is_present() {
            now.ml(teacher.id, &training.skill)
        } else {
            0
        }));
    }
    let least =
        now.ml(who, &training.skill) + i32::from(now.tables.campaign().upkeep.teacher_margin);
    if is_at_least(&training.teacher, least) {
        return Some(training);
    }
    referee.remark(who, Remark::OutgrewTeacher(training.skill));
    referee.record_happening(Happening::Trains(who, None));
    None
}

/// The senseless learn nothing, and a new tongue or script takes all of someone's time (GlossDex 21).
fn is_free(now: Scene, who: Id) -> bool {
    let is_language = |skill: &Skill| {
        now.tables
            .skill_row(skill)
            .is_some_and(|row| row.group == SkillGroup::Language)
    };
    let is_study =
        |pending: &Pending| matches!(&pending.what, Due::Opening(skill, _) if is_language(skill));
    now[who].is_conscious() && !now[who].sheet.pursuits.pending.iter().any(is_study)
}

/// Skills 4.
fn points(now: Scene, who: Id) -> u16 {
    let upkeep = &now.tables.campaign().upkeep;
    match now.options.monthly_points {
        _ if !is_free(now, who) => 0,
        MonthlyPoints::Thirty => upkeep.points,
        MonthlyPoints::Will => {
            u16::from(upkeep.points_a_will) * now[who].score(Attribute::Will) as u16
        }
    }
}

/// GlossDex 8: Condition cannot be improved while hurt.
fn can_improve(now: Scene, who: Id, skill: &Skill, teacher: Option<&Teacher>) -> bool {
    let is_too_hurt = skill == Skill::condition() && now[who].injury() > 0;
    !is_too_hurt && now.ml(who, skill) < ceiling(now, who, skill, teacher)
}

/// Training's points go to its skill, topped up to a whole roll. Protection comes next, unless the practice is hard,
/// and the rolls that are left go round the practised skills.
fn plan(now: Scene, who: Id, training: Option<Training>) -> Plan {
    let upkeep = &now.tables.campaign().upkeep;
    let a_roll = upkeep.points_a_roll.get();
    let practice = &now[who].sheet.pursuits.practice;
    let mut points = points(now, who);
    let mut plan = Plan::default();

    let training = training.filter(|training| {
        is_free(now, who) && can_improve(now, who, &training.skill, Some(&training.teacher))
    });
    if let Some(Training {
        skill,
        teacher,
        hours,
        work,
    }) = training
    {
        let taught = hours.saturating_add(work / upkeep.hours_worked_a_point);
        let short = (a_roll - taught % a_roll) % a_roll;
        let top_up = if short <= points { short } else { 0 };
        points -= top_up;
        plan.rolls
            .push((skill, taught.saturating_add(top_up) / a_roll, Some(teacher)));
    }

    let practised: Vec<&Skill> = practice
        .skills
        .iter()
        .filter(|skill| can_improve(now, who, skill, None))
        .collect();
    if now.options.skill_decline == BookRule::Gold {
        plan.unprotected = at_risk(now, who);
        plan.unprotected.retain(|skill| {
            plan.rolls
                .iter()
                .all(|(trained, rolls, _)| trained != skill || *rolls == 0)
        });
    }
    let needing_points = plan
        .unprotected
        .iter()
        .filter(|skill| !practised.contains(skill))
        .count() as u16;
    let set_aside = if practice.hard {
        0
    } else {
        needing_points.min(points)
    };
    let rolls = if practised.is_empty() {
        0
    } else {
        (points - set_aside) / a_roll
    };
    points -= rolls * a_roll;
    for (nth, &skill) in (0..).zip(&practised) {
        let share = (rolls + practised.len() as u16 - 1 - nth) / practised.len() as u16;
        if share > 0 {
            plan.unprotected.retain(|other| other != skill);
            plan.rolls.push((*skill, share, None));
        }
    }
    plan.unprotected
        .drain(..plan.unprotected.len().min(points.into()));
    plan
}

fn opening(now: Scene, who: Id, skill: &Skill) -> i32 {
    let base = now[who].sheet.skill_base(skill, now.tables);
    now.tables
        .row_for(skill)
        .map_or(0, |row| row.opening(base).get())
}

/// The skills that are above their OML, in the order of protecting them: those of their work, then the highest.
fn at_risk(now: Scene, who: Id) -> Vec<Skill> {
    let sheet = &now[who].sheet;
    let is_native = |skill: &Skill| {
        skill.variety().map_or(skill, |(varied, _)| varied) == Skill::native_tongue()
    };
    let is_work = |skill: &Skill| {
        sheet
            .background
            .occupation
            .as_ref()
            .is_some_and(|occupation| chargen::is_work_skill(occupation, skill))
    };
    let above = sheet
        .skills
        .iter()
        .filter(|&(skill, ml)| ml.get() > opening(now, who, skill) && !is_native(skill));
    let skills: Vec<_> = above.collect();
    let skills = sorted_by_key(skills, |&(skill, &ml)| Reverse((is_work(skill), ml)));
    skills.into_iter().map(|(skill, _)| *skill).collect()
}

/// Skills 4: the rolls are made singly, each against the ML as the last has left it.
fn develop(
    referee: &mut Referee,
    who: Id,
    skill: &Skill,
    rolls: u16,
    teacher: Option<&Teacher>,
) -> Step<()> {
    if rolls == 0 {
        return Ok(());
    }
    let from = referee.now().ml(who, skill);
    let base = referee.now()[who]
        .sheet
        .skill_base(skill, referee.now().tables);
    let most = ceiling(referee.now(), who, skill, teacher);
    let mut ml = from;
    for _ in 0..rolls {
        let roll = referee.roll(who, RollKind::Development, Dice::PERCENTILE)?;
        ml += i32::from(roll + base > ml && ml < most);
    }
    learnt(referee, who, skill, ml, Learning::Practised(rolls));

    let now = referee.now();
    let has_specialities = now.options.specialities != Specialities::Off
        && now
            .tables
            .weapons
            .iter()
            .any(|weapon| weapon.skill == *skill);
    if has_specialities
        && ml / 10 > from / 10
        && ml >= now.tables.campaign().upkeep.first_speciality.into()
    {
        referee.remark(who, Remark::MaySpecialise(*skill));
    }
    Ok(())
}

fn learnt(referee: &mut Referee, who: Id, skill: &Skill, to: i32, how: Learning) {
    let from = Ml::clamped(referee.now().ml(who, skill));
    referee.record_happening(Happening::Learnt {
        who,
        skill: *skill,
        from,
        to: Ml::clamped(to),
        how,
    });
}

fn lose(referee: &mut Referee, who: Id, skill: &Skill, loss: i32) {
    let now = referee.now();
    if loss > 0 {
        let to = (now.ml(who, skill) - loss).max(opening(now, who, skill));
        learnt(referee, who, skill, to, Learning::Neglected);
    }
}

/// The Skill Decline Table.
fn decline(referee: &mut Referee, who: Id, skill: &Skill) -> Step<()> {
    let face = referee.roll(who, RollKind::Decline, Dice::d6(1))?;
    let loss = referee.now().tables.campaign().upkeep.decline[face as usize - 1];
    lose(referee, who, skill, loss.into());
    Ok(())
}

/// HarnMaster II. A skill that has all the month's attention is practised very often, one of several often,
/// and one that is automatic, of their work or of their weapons seldom.
fn test_diligence(referee: &mut Referee, who: Id, skill: &Skill) -> Step<()> {
    let now = referee.now();
    let sheet = &now[who].sheet;
    let is_in_use = now.tables.skill_row(skill).is_some_and(|row| row.automatic)
        || sheet.weapons.iter().any(|weapon| weapon.skill == *skill)
        || sheet
            .background
            .occupation
            .as_ref()
            .is_some_and(|occupation| chargen::is_work_skill(occupation, skill));
    let diligence = match sheet
        .pursuits
        .skills()
        .filter(|&practised| practised == skill)
        .count()
    {
        0 => usize::from(is_in_use),
        times if times == sheet.pursuits.skills().count() => 3,
        _ => 2,
    };
    let multiple = now.tables.campaign().upkeep.diligence[diligence];
    let level = sheet.skill_base(skill, now.tables) * i32::from(multiple);
    let cause = Cause::Gm(Name::lossy(&format!("{skill} SB{multiple}")));
    match referee.test(who, RollKind::Decline, |_| TargetNumber::new(cause, level))? {
        Level::CriticalSuccess
            if can_improve(referee.now(), who, skill, None)
                && bar_to_developing(referee.now(), who, skill, None).is_none() =>
        {
            learnt(
                referee,
                who,
                skill,
                referee.now().ml(who, skill) + 1,
                Learning::Practised(0),
            );
        }
        Level::CriticalSuccess | Level::MarginalSuccess => {}
        Level::MarginalFailure => lose(referee, who, skill, 1),
        Level::CriticalFailure => {
            let loss = referee.roll(who, RollKind::Yield, Dice::one(3))?;
            lose(referee, who, skill, loss);
        }
    }
    Ok(())
}
