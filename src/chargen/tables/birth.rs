//! Species, sunsigns and families (Character Generation 2-5).

use std::fmt;

use serde::Deserialize;

use super::Table;
use crate::{
    character::Sex,
    collections::Lookup,
    dice::Dice,
    rules::{Attribute, DayOfYear, Sunsign},
    words::{Name, vocabulary},
};

vocabulary! {
    /// The species that share most tables.
    pub enum Kind as "kind" {
        Human = "human",
        Elf = "elf",
        Dwarf = "dwarf",
        Gargun = "gargun",
    }
}

vocabulary! {
    pub enum Culture as "culture" {
        Tribal = "tribal",
        Viking = "viking",
        Feudal = "feudal",
        FeudalImperial = "feudal-imperial",
        Imperial = "imperial",
        Sindarin = "sindarin",
        Khuzan = "khuzan",
    }
}

vocabulary! {
    pub enum Class as "class" {
        Unfree = "unfree",
        Freeman = "freeman",
        Guildsman = "guildsman",
        Military = "military",
        Priestly = "priestly",
        Nobility = "nobility",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Birth {
    /// The first is Human.
    pub species: Vec<Species>,
    /// The first day of each, in the order of the year.
    sunsigns: Vec<(DayOfYear, Sunsign)>,
    cusp_days: i32,
    pub families: Lookup<Kind, Dice>,
    pub estrangement: Table<Name>,
    pub eldest_child: i32,
    pub small_clan: i32,
    pub clanhead: Table<Name>,
    pub parents: Vec<Parent>,
    pub parent_rolls: Lookup<Culture, Table<Name>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: Name,
    /// A longer name that a command takes too.
    #[serde(default)]
    called: Option<Name>,
    pub kind: Kind,
    /// The highest d100. Without one it can only be chosen.
    #[serde(default)]
    pub to: Option<i32>,
    pub pool: i32,
    /// The highest d100 that is male.
    pub male_to: i32,
    #[serde(default)]
    pub handedness: i32,
    male: Build,
    female: Build,
    #[serde(default)]
    pub harnmaster2: Adjustments,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub height: Dice,
    #[serde(default)]
    pub frame: i32,
    #[serde(default)]
    pub attributes: Lookup<Attribute, i32>,
}

/// Figures that replace those of a [`Build`].
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Adjustments {
    pub frame: Option<i32>,
    pub attributes: Lookup<Attribute, i32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parent {
    pub name: Name,
    pub class: Class,
    /// The chance in 100 of living in town.
    #[serde(default)]
    pub urban: i32,
    /// The occupations whose family skills a child may have.
    #[serde(default)]
    pub teaches: Vec<Name>,
    #[serde(default)]
    pub among_vikings: Option<Name>,
    #[serde(default)]
    pub is_scholar: bool,
    /// Its other names.
    #[serde(default)]
    pub also: Option<Name>,
}

impl Birth {
    pub fn human(&self) -> &Species {
        &self.species[0]
    }

    /// Character Generation 3: the sign, and on a cusp its neighbour too.
    pub fn sunsigns(&self, born: DayOfYear) -> Vec<Sunsign> {
        let days = [0, -self.cusp_days, self.cusp_days];
        let [own, before, after] = days.map(|days| self.sunsign(born.plus(days)));
        let neighbour = [before, after].into_iter().find(|&sign| sign != own);
        [own].into_iter().chain(neighbour).collect()
    }

    /// The last sign runs on into the new year.
    pub fn sunsign(&self, day: DayOfYear) -> Sunsign {
        let begun = self.sunsigns.partition_point(|&(first, _)| first <= day);
        let count = self.sunsigns.len();
        self.sunsigns[(begun + count - 1) % count].1
    }
}

impl Species {
    pub fn called(&self) -> &Name {
        self.called.as_ref().unwrap_or(&self.name)
    }

    pub fn build(&self, sex: Sex) -> &Build {
        if sex == Sex::Female {
            &self.female
        } else {
            &self.male
        }
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl fmt::Display for Parent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
