//! Option points (Character Generation 16).

use super::{birth::Birth, lessons, making::Making, training::Career};
use crate::{
    chargen::{
        interview::{Offer, Reply, Standing, Step},
        switches::Switch,
        tables::{Calling, Level, TRAINING},
    },
    rules::{Skill, SkillGroup},
};

const POINTS: [&str; 5] = ["1 of 5", "2 of 5", "3 of 5", "4 of 5", "5 of 5"];

/// Each point opens a skill, or adds its skill base to one that is open, once.
pub fn spend(making: &mut Making, birth: &Birth, career: &mut Career) -> Reply<()> {
    let mut improved: Vec<Skill> = Vec::new();
    for point in POINTS {
        let skill = choose(making, career, &improved, point)?;
        if making.is_open(&skill) {
            making.improve(&skill, 2);
            improved.push(skill);
            continue;
        }
        let known: Vec<Skill> = making.open_skills().cloned().collect();
        let variety = lessons::variety(making, birth, &skill, &known.iter().collect::<Vec<_>>())?;
        let level = opening(making, career, &skill);
        lessons::learn(making, &variety, level);
        career.trained.push((variety, None));
    }
    Ok(())
}

/// Religion 4: an acolyte opens skills a skill base higher.
fn opening(making: &Making, career: &Career, skill: &Skill) -> Level {
    let opens = making
        .tables
        .skill_row(skill)
        .map_or(0, |row| i32::from(row.opens));
    let usual = opens + i32::from(career.occupation.calling == Calling::Clergy);
    let cheap = TRAINING
        .cheap_skills
        .get(skill)
        .map_or(0, |&multiple| making.under(Switch::CheapSkills, multiple));
    Level::times(usual.max(cheap))
}

/// By default the points go to the trade, and never to fighting: an NPC's experience sees to that.
fn choose(
    making: &mut Making,
    career: &Career,
    improved: &[Skill],
    point: &'static str,
) -> Reply<Skill> {
    let tables = making.tables;
    let is_peaceful = |skill: &Skill| {
        let group = tables.skill_row(skill).map(|row| row.group);
        matches!(group, Some(SkillGroup::Craft | SkillGroup::Communication))
    };
    let unimproved = || {
        making
            .open_skills()
            .filter(|skill| !improved.contains(skill))
    };
    let of_trade = |skill: &&Skill| career.trained.iter().any(|(trained, _)| trained == *skill);
    let mut usual: Vec<&Skill> = unimproved()
        .filter(of_trade)
        .filter(|skill| skill.is_ritual())
        .collect();
    if usual.is_empty() {
        usual = unimproved()
            .filter(of_trade)
            .filter(|skill| is_peaceful(skill))
            .collect();
    }
    if usual.is_empty() {
        usual = unimproved().filter(|skill| is_peaceful(skill)).collect();
    }
    let standing = |skill: &Skill| match improved.contains(skill) {
        true => Standing::Barred("a skill is improved only once"),
        false => Standing::usual_if(usual.contains(&skill)),
    };
    let open = making
        .open_skills()
        .map(|skill| Offer::new(*skill, standing(skill)));
    let can_open = |skill: &&Skill| {
        !making.is_open(skill) && !skill.is_ritual() && *skill != Skill::native_tongue()
    };
    let others = tables.skills.iter().map(|row| &row.name).filter(can_open);
    let offers = open
        .chain(others.map(|skill| Offer::new(*skill, Standing::Open)))
        .collect();

    let notes = if making.ask.is_attended() {
        notes(making, career)
    } else {
        Vec::new()
    };
    let note = |skill: &Skill| {
        notes
            .iter()
            .find(|(noted, _)| noted == skill)
            .map(|(_, note)| note.clone())
            .unwrap_or_default()
    };
    making.ask.choose(Step::OptionPoint.of(point), offers, note)
}

/// What a point would make of each skill.
fn notes(making: &Making, career: &Career) -> Vec<(Skill, String)> {
    let listed = making.tables.skills.iter().map(|row| &row.name);
    let note = |skill: &Skill| match making.halves_of(skill) {
        Some(halves) => format!(
            "{} → {}",
            making.ml(skill),
            making.ml_at(skill, Level::Halves(halves + 2))
        ),
        None => format!(
            "opens at {}",
            making.ml_at(skill, opening(making, career, skill))
        ),
    };
    making
        .open_skills()
        .chain(listed)
        .map(|skill| (*skill, note(skill)))
        .collect()
}
