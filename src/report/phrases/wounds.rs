//! Wounds in words.

use crate::{
    character::{Severity, Wound},
    encounter::Combatant,
    rules::{Aspect, Body, Location},
    words::capitalised,
};

/// As the treatment table calls it.
pub fn kind_of_wound(wound: &Wound) -> &'static str {
    match (wound.aspect, wound.severity) {
        (Aspect::Blunt | Aspect::Squeeze, Severity::Minor) => "bruise",
        (Aspect::Blunt | Aspect::Squeeze, Severity::Serious) => "fracture",
        (Aspect::Blunt | Aspect::Squeeze, Severity::Grievous) => "crush",
        (Aspect::Edge, _) => "cut",
        (Aspect::Point, _) => "stab",
        (Aspect::Tear, _) => "tear",
        (Aspect::Fire, _) => "burn",
        (Aspect::Frost, _) => "frostbite",
    }
}

/// "serious cut". A blunt wound's name tells its severity already.
pub fn injury(wound: &Wound) -> String {
    match wound.aspect {
        Aspect::Blunt | Aspect::Squeeze => kind_of_wound(wound).into(),
        _ => format!("{} {}", wound.severity, kind_of_wound(wound)),
    }
}

/// "Serious cut, left hip, 17 IP, bleeding 1".
pub fn wound(wound: &Wound) -> String {
    format!("{}, {}", wound_name(wound), wound_state(wound))
}

pub fn wound_name(wound: &Wound) -> String {
    let what = if wound.severed {
        format!("severed {}", wound.location)
    } else {
        format!("{}, {}", injury(wound), wound.location)
    };
    capitalised(&what)
}

pub fn wound_state(wound: &Wound) -> String {
    let mut text = format!("{} IP{}", wound.points, bleeding(wound));
    if let Some(prognosis) = wound.mending.prognosis {
        text += &format!(", {prognosis}");
    }
    if let Some(impairment) = wound.mending.impairment {
        text += &format!(", {impairment}");
    }
    if let Some(infection) = wound.mending.infection {
        text += &format!(", infected {}", infection.rate);
    }
    text
}

/// ", bleeding 1", or nothing.
pub fn bleeding(wound: &Wound) -> String {
    match wound.bleeding {
        0 => String::new(),
        points => format!(", bleeding {points}"),
    }
}

/// "left arm": the limb that a place is on.
pub fn limb(owner: &Combatant, location: Location) -> String {
    let limb = if location.part.is_arm() && owner.sheet.body == Body::Humanoid {
        "arm"
    } else {
        "leg"
    };
    location
        .side
        .map_or(limb.into(), |side| format!("{side} {limb}"))
}
