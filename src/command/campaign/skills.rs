//! `practise`, `train` and `learn`.

use super::{Parsed, expecting, happenings, unless_barred};
use crate::{
    character::{Due, Practice, Teacher, Training},
    command::{
        Command, Mistake,
        args::{Args, Clauses},
    },
    encounter::{Happening, Id, Learning},
    rules::{Date, Minutes, Ml, Skill},
    sequence::campaign::learning,
    words::find,
};

/// No month has more.
const MOST_HOURS: i32 = 720;

/// A weapon's name stands for its skill.
pub(super) fn skill(args: &mut Args, who: Id) -> Result<Skill, Mistake> {
    let now = args.now();
    let sheet = &now.fight[who].sheet;
    let skills = sheet.nameable_skills(now.tables);
    let weapons = || sheet.weapons.iter().chain(&now.tables.weapons);
    args.phrase("a skill", |name| {
        let listed = || {
            find(
                "skill",
                name,
                skills.iter().map(|&skill| (&skill.0, *skill)),
            )
        };
        let of_weapon = || {
            weapons()
                .find(|weapon| weapon.family().eq_ignore_ascii_case(name))
                .map(|weapon| weapon.skill)
        };
        now.tables
            .skill(name, &sheet.weapons)
            .or_else(|_| listed())
            .or_else(|unknown| of_weapon().ok_or(unknown))
    })
}

pub(super) fn is_nothing(args: &mut Args) -> bool {
    args.keyword("nothing") || args.keyword("none")
}

pub fn practise(args: &mut Args, who: Id) -> Parsed {
    let mut practice = Practice::default();
    if !is_nothing(args) {
        practice.hard = args.option("hard", |_| Ok(()))?.is_some();
        while practice.skills.is_empty() || !args.is_empty() {
            args.keyword("and");
            let skill = skill(args, who)?;
            practice.skills.retain(|other| *other != skill);
            practice.skills.push(skill);
        }
    }
    let bar = practice
        .skills
        .iter()
        .find_map(|skill| learning::bar_to_developing(args.now(), who, skill, None));
    unless_barred(
        args,
        who,
        bar,
        happenings([Happening::Practises(who, practice)]),
    )
}

/// One who is hired, and whose ML is not given, is good enough.
fn teacher(args: &Args, clauses: &Clauses, skill: &Skill) -> Result<Teacher, Mistake> {
    let now = args.now();
    let ml = clauses.read("ml", |args| Ok(args.rest().parse()?))?;
    Ok(match clauses.read("with", Args::person)? {
        Some(teacher) => Teacher {
            name: Some(*now[teacher].name()),
            ml: Some(Ml::clamped(now.ml(teacher, skill))),
        },
        None => Teacher { name: None, ml },
    })
}

pub fn train(args: &mut Args, who: Id) -> Parsed {
    if is_nothing(args) {
        return Ok(Command::Rule(happenings([Happening::Trains(who, None)])));
    }
    let clauses = args.clauses(&["with", "ml", "hours", "work"]);
    let hours = |keyword| clauses.read(keyword, |args| args.number("hours a month", 0, MOST_HOURS));
    let skill = skill(args, who)?;
    let one_roll = args.now().tables.campaign().upkeep.points_a_roll.get();
    let work = hours("work")?;
    let usual_hours = if work.is_some() { 0 } else { one_roll };
    let training = Training {
        teacher: teacher(args, &clauses, &skill)?,
        hours: hours("hours")?.unwrap_or(usual_hours),
        work: work.unwrap_or(0),
        skill,
    };
    let bar =
        learning::bar_to_developing(args.now(), who, &training.skill, Some(&training.teacher));
    unless_barred(
        args,
        who,
        bar,
        happenings([Happening::Trains(who, Some(training))]),
    )
}

pub fn learn(args: &mut Args, who: Id) -> Parsed {
    let now = args.now();
    let mut words = args.clone();
    if now.options.invocation_skills.on()
        && let Ok(invocation) = super::religion::invocation(&mut words)
    {
        *args = words;
        return super::religion::learn(args, who, invocation);
    }
    let clauses = args.clauses(&["with", "ml"]);
    let skill = skill(args, who)?;
    let opening = learning::opening(now, who, &skill, &teacher(args, &clauses, &skill)?);
    let happening = match opening.months {
        0 => Happening::Learnt {
            who,
            skill,
            from: opening.ml,
            to: opening.ml,
            how: Learning::Opened,
        },
        months => expecting(
            args,
            who,
            Minutes(Date::MONTH.0 * months),
            Due::Opening(skill, opening.ml),
        )?,
    };
    unless_barred(args, who, opening.bar, happenings([happening]))
}
