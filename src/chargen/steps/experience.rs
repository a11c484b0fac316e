//! What weapon skills come to after training: HarnMaster II's limits, and an NPC's years of fighting.

use tiny_sort::stable::sort;

use super::making::Making;
use crate::{
    chargen::{
        interview::{Reply, Roll, Standing, Step},
        switches::Switch,
        tables::TRAINING,
    },
    rules::{Skill, WeaponKind},
    words::{Name, vocabulary},
};

/// Skills 6: the weapon ML that makes a veteran.
const VETERAN: i32 = 80;

vocabulary! {
    #[derive(Default)]
    pub enum Experience as "level" {
        #[default]
        Green = "green",
        Seasoned = "seasoned",
        Veteran = "veteran",
    }
}

/// HarnMaster II, Beginning Combat MLs. A regular fighter has a development roll for each point lost.
pub fn limit_weapon_skills(making: &mut Making) -> Reply<()> {
    if !making.has(Switch::BeginningLimits) {
        return Ok(());
    }
    let fighting = TRAINING
        .weapons
        .keys()
        .chain([Skill::unarmed()])
        .filter(|skill| making.is_open(skill));
    let limited = fighting.map(|skill| (skill, limit(making, skill), making.ml(skill)));
    let over: Vec<_> = limited.filter(|&(_, limit, ml)| ml > limit).collect();
    for &(skill, limit, _) in &over {
        making.write_ml(skill, limit);
    }
    if over.is_empty() || !making.ask.agrees(Step::RegularFighter, Standing::Open)? {
        return Ok(());
    }
    for (skill, limit, theoretical) in over {
        let roll = Roll::percentile().plus("SB", making.sheet.skill_base(skill, making.tables));
        for _ in limit..theoretical {
            let ml = making.ml(skill);
            if making
                .ask
                .total(Step::Development.of(skill.0.as_str()), &roll)?
                > ml
            {
                making.write_ml(skill, ml + 1);
            }
        }
    }
    Ok(())
}

fn limit(making: &Making, skill: &Skill) -> i32 {
    let mut weapons = making
        .tables
        .weapons
        .iter()
        .filter(|weapon| weapon.skill == *skill);
    let is_missile = weapons.all(|weapon| weapon.kind == WeaponKind::Missile);
    let limits = &TRAINING.beginning_limits;
    if is_missile || skill == Skill::unarmed() {
        limits.missile
    } else {
        limits.melee
    }
}

/// The book stops at green. Each level beyond adds a skill base to the weapons carried, as an option point would,
/// and half of one to Initiative.
pub fn season(making: &mut Making, experience: Experience) {
    if experience == Experience::Green {
        return;
    }
    let levels = experience as i32;
    let mut skills: Vec<Skill> = making
        .sheet
        .weapons
        .iter()
        .map(|weapon| weapon.skill)
        .collect();
    sort(&mut skills);
    skills.dedup();
    for skill in &skills {
        let gain = levels * making.sheet.skill_base(skill, making.tables);
        making.write_ml(skill, making.ml(skill) + gain);
    }
    making.improve(Skill::initiative(), levels);
    let main = making
        .sheet
        .weapons
        .iter()
        .find(|weapon| weapon.kind == WeaponKind::Melee);
    if let Some(skill) = main
        .map(|weapon| weapon.skill)
        .filter(|_| experience == Experience::Veteran)
    {
        making.write_ml(&skill, making.ml(&skill).max(VETERAN));
    }
    making.sheet.note = Some(Name::lossy(&format!("Rolled up as {experience}")));
}
