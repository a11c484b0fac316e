//! Who may practise, train in or open a skill, and on what terms (Skills 4 and 6).

use super::bar::Bar;
use crate::{
    character::{Due, Pending, Teacher},
    chargen,
    encounter::Id,
    rules::{BookRule, Ml, Skill, SkillGroup, VeteranOpening, WeaponKind},
    sequence::figures::Scene,
};

/// What opening a skill comes to.
pub struct Opening {
    pub ml: Ml,
    pub months: u32,
    pub bar: Option<Bar>,
}

/// The kind of the weapons that have that skill.
fn weapon_kind(now: Scene, skill: &Skill) -> Option<WeaponKind> {
    let weapon = now
        .tables
        .weapons
        .iter()
        .find(|weapon| weapon.skill == *skill)?;
    let is_weapon_skill = now.tables.skill_row(skill)?.group == SkillGroup::Combat;
    is_weapon_skill.then_some(weapon.kind)
}

/// Skills 6 and HarnMaster II: beyond this only a fight improves a weapon, and only a teacher Unarmed.
fn practice_limit(now: Scene, skill: &Skill, teacher: Option<&Teacher>) -> Option<i32> {
    let upkeep = &now.tables.campaign().upkeep;
    let limits = match now.options.practice_limits {
        BookRule::Off => return None,
        BookRule::Gold => &upkeep.gold_limits,
        BookRule::Harnmaster2 => &upkeep.harnmaster2_limits,
    };
    match weapon_kind(now, skill)? {
        WeaponKind::Melee | WeaponKind::Shield => Some(limits.melee.into()),
        WeaponKind::Missile => Some(limits.missile.into()),
        WeaponKind::Natural => teacher.is_none().then_some(limits.unarmed.into()),
    }
}

/// The most that a skill can be developed to between fights.
pub(super) fn ceiling(now: Scene, who: Id, skill: &Skill, teacher: Option<&Teacher>) -> i32 {
    now.limit(who, skill)
        .min(practice_limit(now, skill, teacher).unwrap_or(i32::MAX))
}

/// Without a teacher, it is practice.
pub fn bar_to_developing(
    now: Scene,
    who: Id,
    skill: &Skill,
    teacher: Option<&Teacher>,
) -> Option<Bar> {
    let least = now.ml(who, skill) + i32::from(now.tables.campaign().upkeep.teacher_margin);
    match teacher {
        _ if skill == Skill::initiative() => Some(Bar::NeedsBattle(*skill)),
        _ if !now.has_open(who, skill) && opening(now, who, skill, &Teacher::HIRED).months > 0 => {
            Some(Bar::NotOpen(*skill))
        }
        None if skill.is_ritual() => Some(Bar::NeedsTeacher(*skill)),
        Some(teacher) if !is_at_least(teacher, least) => Some(Bar::PoorTeacher(least)),
        _ if now.ml(who, skill) >= ceiling(now, who, skill, teacher) => Some(Bar::AtLimit(*skill)),
        _ => None,
    }
}

pub(super) fn is_at_least(teacher: &Teacher, least: i32) -> bool {
    teacher.ml.is_none_or(|ml| ml.get() >= least)
}

/// Skills 6, GlossDex 21 and 32. A craft or a script needs a teacher, and anything else opens with use.
pub fn opening(now: Scene, who: Id, skill: &Skill, teacher: &Teacher) -> Opening {
    let upkeep = &now.tables.campaign().upkeep;
    let sheet = &now[who].sheet;
    let base = sheet.skill_base(skill, now.tables);
    let usual = now
        .tables
        .row_for(skill)
        .map_or(0, |row| row.opening(base).get());
    let stem = skill.variety().map_or(skill, |(varied, _)| varied);
    let with_margin = usual + i32::from(upkeep.teacher_margin);
    let (ml, months, least_teacher) = match now.tables.skill_row(skill).map(|row| row.group) {
        _ if stem == Skill::scripts() => (usual, 1, upkeep.script_teacher.into()),
        Some(SkillGroup::Language) => (
            usual.max(base * chargen::kindred_multiple(sheet, skill)),
            1,
            0,
        ),
        Some(SkillGroup::Craft) => match upkeep.months.get(stem).copied().unwrap_or(1) {
            0 => (usual, 0, 0),
            months => (usual, months.into(), with_margin),
        },
        _ => (as_a_veteran(now, who, skill, usual), 0, 0),
    };
    let is_awaited =
        |pending: &Pending| matches!(&pending.what, Due::Opening(awaited, _) if awaited == skill);
    let bar = if sheet.skills.contains_key(skill) || sheet.pursuits.pending.iter().any(is_awaited) {
        Some(Bar::AlreadyOpen(*skill))
    } else {
        (!is_at_least(teacher, least_teacher)).then_some(Bar::PoorTeacher(least_teacher))
    };
    Opening {
        ml: Ml::clamped(ml),
        months,
        bar,
    }
}

/// Skills 6: someone with 80 in one melee weapon opens another a skill base higher.
fn as_a_veteran(now: Scene, who: Id, skill: &Skill, usual: i32) -> i32 {
    let sheet = &now[who].sheet;
    let is_melee = |skill: &Skill| {
        matches!(
            weapon_kind(now, skill),
            Some(WeaponKind::Melee | WeaponKind::Shield)
        )
    };
    let veteran = i32::from(now.tables.campaign().upkeep.veteran);
    let is_veteran = sheet
        .skills
        .iter()
        .any(|(known, ml)| is_melee(known) && ml.get() >= veteran);
    let higher = usual + sheet.skill_base(skill, now.tables);
    match now.options.veteran_opening {
        _ if !is_veteran || !is_melee(skill) => usual,
        VeteranOpening::Off => usual,
        VeteranOpening::On => higher,
        VeteranOpening::Capped => higher.min(now.ml(who, Skill::initiative())),
    }
}
