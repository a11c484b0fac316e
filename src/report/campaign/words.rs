//! Standing orders, goods and what is awaited, each as a phrase.

use crate::{
    character::{Camp, Due, Goods, Practice, Pursuits, Training},
    report::phrases::impacts,
    words::{Name, count, list},
};

pub fn practice(practice: &Practice) -> String {
    let skills = list(practice.skills.iter().map(|skill| &skill.0), "and");
    match (skills.is_empty(), practice.hard) {
        (true, _) => "practises nothing".into(),
        (_, true) => format!("practises {skills} hard"),
        (_, false) => format!("practises {skills}"),
    }
}

pub fn training(training: &Training) -> String {
    let teacher = training.teacher.name.as_deref().unwrap_or("a teacher");
    let work = (training.work > 0).then(|| format!(" and {} of work", training.work));
    format!(
        "trains in {} with {teacher}, {}{} a month",
        training.skill,
        count(training.hours, "hour"),
        work.unwrap_or_default()
    )
}

pub fn observances(observances: &[Name]) -> String {
    match observances {
        [] => "keeps no observance".into(),
        _ => format!("worships by {}", list(observances, "and")),
    }
}

pub fn camp(camp: Camp) -> String {
    let ways = [
        (camp.marching, "marches"),
        (camp.rough, "sleeps rough"),
        (camp.rations, "eats from the pack"),
        (camp.dry, "drinks from the pack"),
    ];
    let ways = ways
        .into_iter()
        .filter(|&(is_so, _)| is_so)
        .map(|(_, way)| way.to_owned());
    let sleep = camp
        .sleep
        .map(|hours| format!("has {} for sleep", count(hours, "hour")));
    match list(ways.chain(sleep), "and") {
        ways if ways.is_empty() => "lives under a roof".into(),
        ways => ways,
    }
}

/// Those that have been given.
pub fn standing_orders(pursuits: &Pursuits) -> Vec<String> {
    let orders = [
        pursuits.training.as_ref().map(training),
        (!pursuits.practice.skills.is_empty()).then(|| practice(&pursuits.practice)),
        (!pursuits.observances.is_empty()).then(|| observances(&pursuits.observances)),
        (pursuits.camp != Camp::default()).then(|| camp(pursuits.camp)),
        pursuits
            .maintenance
            .neglected
            .then(|| "neglects their gear".into()),
    ];
    orders.into_iter().flatten().collect()
}

pub fn goods(goods: &Goods) -> String {
    match goods {
        Goods::Weapon(weapon) => weapon.name.to_string(),
        Goods::Armour(armour) => armour.to_string(),
        Goods::Gear(belonging) => belonging.to_string(),
    }
}

/// With the figures that a smith can change.
pub fn goods_in_full(goods: &Goods) -> String {
    match goods {
        Goods::Weapon(weapon) if weapon.impact.is_empty() => {
            format!("{}, quality {}", weapon.name, weapon.quality)
        }
        Goods::Weapon(weapon) => format!(
            "{}, quality {}, {}",
            weapon.name,
            weapon.quality,
            impacts(weapon)
        ),
        Goods::Armour(armour) => format!("{armour}, {} lb", armour.weight),
        Goods::Gear(belonging) => belonging.to_string(),
    }
}

pub fn due(due: &Due) -> String {
    match due {
        Due::Delivery(work) => format!("{} from the smith", goods(&work.goods)),
        Due::Opening(skill, ml) => format!("{skill} opens at {ml}"),
        Due::Onset(disease) => format!("{disease} shows"),
        Due::Death(disease) => format!("death by {disease}"),
        Due::KnowsSteed(penalty) => format!("the end of −{penalty} for a new steed"),
        Due::ComesTo => "coming round".into(),
        Due::BurnsOut(light) => format!("the {light} burns out"),
    }
}
