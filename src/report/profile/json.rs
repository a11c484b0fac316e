//! The JSON of `sheet` and `generate`. Its fields are promised: add to them, and change none.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    character::{Background, Belonging, Handedness, Sex, Sheet},
    rules::{Attribute, Ml, Month, Pounds, Score, Skill, Sunsign},
    words::Name,
};

/// What is not known is left out.
#[derive(Serialize)]
pub struct Json<'a> {
    name: &'a Name,
    sex: Sex,
    #[serde(skip_serializing_if = "Option::is_none")]
    birth: Option<Birth>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sunsign: Option<Sunsign>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cusp: Option<Sunsign>,
    #[serde(flatten)]
    background: &'a Background,
    weight: Pounds,
    hand: Handedness,
    #[serde(skip_serializing_if = "Option::is_none")]
    deity: Option<&'a Name>,
    piety: i32,
    attributes: &'a BTreeMap<Attribute, Score>,
    skills: &'a BTreeMap<Skill, Ml>,
    weapons: Vec<&'a Name>,
    armour: Vec<String>,
    belongings: &'a [Belonging],
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a Name>,
}

#[derive(Serialize)]
struct Birth {
    day: u16,
    month: Month,
}

impl<'a> From<&'a Sheet> for Json<'a> {
    fn from(sheet: &'a Sheet) -> Self {
        Self {
            name: &sheet.name,
            sex: sheet.sex,
            birth: sheet.background.born.map(|born| Birth {
                day: born.day(),
                month: born.month(),
            }),
            sunsign: sheet.sunsigns.first().copied(),
            cusp: sheet.sunsigns.get(1).copied(),
            background: &sheet.background,
            weight: sheet.weight,
            hand: sheet.hand,
            deity: sheet.deity.as_ref(),
            piety: sheet.piety,
            attributes: &sheet.attributes,
            skills: &sheet.skills,
            weapons: sheet.weapons.iter().map(|weapon| &weapon.name).collect(),
            armour: sheet.armour.iter().map(ToString::to_string).collect(),
            belongings: &sheet.belongings,
            note: sheet.note.as_ref(),
        }
    }
}
