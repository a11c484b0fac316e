//! The tables in `assets/characters/`. Each is parsed when first wanted.

mod birth;
mod body;
mod faith;
mod training;

use std::sync::LazyLock;

use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    character::{Handedness, Leaning, Sheet},
    collections::Lookup,
    dice::Dice,
    ron_dialect::from_ron,
    rules::{Attribute, Score, Skill},
    words::Name,
};

pub use self::{
    birth::{Birth, Class, Culture, Kind, Parent, Species},
    body::{Body, Frame},
    faith::{Church, Faith},
    training::{Access, Calling, Lesson, Level, Occupation, Subject, Training},
};
pub static BIRTH: LazyLock<Birth> =
    LazyLock::new(|| parsed(include_str!("../../../assets/characters/birth.ron")));
pub static BODY: LazyLock<Body> =
    LazyLock::new(|| parsed(include_str!("../../../assets/characters/body.ron")));
pub static FAITH: LazyLock<Faith> =
    LazyLock::new(|| parsed(include_str!("../../../assets/characters/faith.ron")));
pub static TRAINING: LazyLock<Training> =
    LazyLock::new(|| parsed(include_str!("../../../assets/characters/training.ron")));
pub static DESIGN: LazyLock<Design> =
    LazyLock::new(|| parsed(include_str!("../../../assets/characters/design.ron")));
pub static NAMES: LazyLock<Lookup<Kind, Names>> =
    LazyLock::new(|| parsed(include_str!("../../../assets/characters/names.ron")));

fn parsed<T: DeserializeOwned>(text: &str) -> T {
    from_ron(text).expect("the built-in tables are tested")
}

/// Each result, with the highest figure that gives it. None is empty.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Table<T>(pub Vec<(i32, T)>);

impl<T> Table<T> {
    /// A figure off the table takes the nearest row.
    pub fn at(&self, figure: i32) -> &T {
        let row = self.0.partition_point(|&(highest, _)| highest < figure);
        &self.0[row.min(self.0.len() - 1)].1
    }
}

/// Character Generation 18: what each choice adds to the pool.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub random_species: i32,
    pub random_sunsign: i32,
    pub chosen_sunsign: i32,
    pub chosen_cusp: i32,
    pub chosen_birthplace: i32,
    pub random_parent: i32,
    pub parent: Lookup<Class, i32>,
    pub sibling_rank: Vec<i32>,
    pub estrangement: Lookup<Name, i32>,
    pub clanhead: Lookup<Name, i32>,
    pub handedness: Lookup<Handedness, i32>,
    pub piety: Vec<(Dice, i32)>,
    pub afflictions: Lookup<Name, i32>,
    pub most_afflictions: usize,
    pub talents: Lookup<Name, i32>,
    /// The price of one point.
    pub attributes: Lookup<Attribute, i32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Names {
    pub male: Vec<Name>,
    pub female: Vec<Name>,
    pub clans: Vec<Name>,
}

/// The book's word for a score, where it has one.
pub fn description(attribute: Attribute, score: Score) -> Option<&'static Name> {
    Some(BODY.descriptions.get(&attribute)?.at(score.get()))
}

/// HarnMaster II: the five traits that a church admires.
pub fn virtues(deity: &str) -> &'static [Leaning] {
    FAITH.church(deity).map_or(&[], |church| &church.virtues)
}

/// GlossDex 21: the multiple at which a foreign tongue opens for someone fluent in its family. For any other, none.
pub fn kindred_multiple(sheet: &Sheet, skill: &Skill) -> i32 {
    let Some((_, language)) = skill
        .variety()
        .filter(|&(varied, _)| varied == Skill::foreign_tongue())
    else {
        return 0;
    };
    let (fluent, multiple) = TRAINING.kindred_language;
    let is_in = |family: &[Name], language: &str| {
        family
            .iter()
            .any(|member| member.eq_ignore_ascii_case(language))
    };
    let family = TRAINING
        .languages
        .iter()
        .find(|family| is_in(family, language));
    let is_kindred = |known: &Skill| {
        known
            .variety()
            .zip(family)
            .is_some_and(|((_, other), family)| is_in(family, other))
    };
    let is_fluent = sheet
        .skills
        .iter()
        .any(|(known, ml)| is_kindred(known) && ml.get() >= fluent);
    if is_fluent { multiple } else { 0 }
}

/// Whether it is one of those that the occupation teaches by name.
pub fn is_work_skill(occupation: &str, skill: &Skill) -> bool {
    TRAINING
        .occupation(occupation)
        .is_some_and(|occupation| occupation.teaches(skill))
}
