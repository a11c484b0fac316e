//! An actor's injuries and fatigue, at the penalty that they had in Foundry.

use super::{
    account::Draft,
    actor::{Item, Kind},
    mapping::MAPPING,
    names::Parts,
};
use crate::{
    character::{Severity, Wound, WoundId},
    rules::{Aspect, Location, Prognosis, Rate},
};

pub fn carry_over(draft: &mut Draft) {
    let actor = draft.actor;
    for item in actor.items(Kind::Injury) {
        let name = item.name;
        if let Some(wound) = wound(draft, item) {
            let Wound {
                points,
                aspect,
                location,
                ..
            } = wound;
            let line = format!("{name} as {points} IP of {aspect} to the {location}");
            draft.account.guessed(line);
            draft.sheet.health.wounds.push(wound);
        } else {
            draft.account.skipped(format!("{name} (injury)"));
        }
    }
    if let Some(fatigue) = draft.account.figure("fatigue", &actor.figures["fatigue"]) {
        let points = actor.points(fatigue);
        draft.sheet.health.fatigue = points;
        let line = format!("fatigue {fatigue} as {points} points");
        draft.account.converted(line);
    }
}

/// Foundry names an injury for its place and kind: "Left Thigh Slash".
fn wound(draft: &Draft, item: Item) -> Option<Wound> {
    let level = item.number("injuryLevel").filter(|&level| level > 0)?;
    let points = draft.actor.points(level);
    let name = Parts::of(item.name);
    let location = name
        .runs()
        .filter_map(|run| run.parse::<Location>().ok())
        .find(|location| draft.sheet.has(location.part, draft.tables))?;
    let aspect = aspect(&Parts::of(item.text("notes")))
        .or_else(|| aspect(&name))
        .unwrap_or(Aspect::Blunt);
    let severity = match item.text("severity").chars().next() {
        Some('M') => Severity::Minor,
        Some('S') => Severity::Serious,
        Some('G') => Severity::Grievous,
        _ => Severity::of_points(points),
    };
    let id = u16::try_from(draft.sheet.health.wounds.len() + 1).ok()?;
    let mut wound = Wound::new(WoundId(id), location, aspect, severity, points);
    // It has a rate of 0 until it is treated.
    if let Some(rate @ 1..=9) = item.number("healRate") {
        wound.mending.prognosis = Some(Prognosis::Daily(Rate::NONE.shifted(rate)));
    }
    Some(wound)
}

fn aspect(text: &Parts) -> Option<Aspect> {
    let mut aspects = MAPPING.wounds.iter();
    let found = aspects.find(|(_, words)| text.mentions(words));
    found.map(|(&aspect, _)| aspect)
}
