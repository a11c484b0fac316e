//! An NPC: the same procedure, with its defaults taken.

use rayon::prelude::*;

use super::{
    interview::Interview,
    steps::{self, Experience, Given, Making},
    switches::Switches,
    tables::{BIRTH, Occupation, Species, TRAINING},
};
use crate::{
    character::{Sex, Sheet},
    dice::{DiceStream, Seed},
    rules::Tables,
    words::{Name, NoMatch, Word, find},
};

/// So many of a crowd are in memory at once.
const BATCH: u32 = 256;

/// Who is to be rolled up. What it leaves open is rolled.
#[derive(Clone, Debug, Default)]
pub struct Commission(Given);

impl Commission {
    pub fn occupations() -> impl Iterator<Item = &'static Name> {
        let (fighters, others): (Vec<_>, Vec<_>) = TRAINING
            .occupations
            .iter()
            .partition(|each| is_fighter(each));
        fighters
            .into_iter()
            .chain(others)
            .map(|occupation| &occupation.name)
    }

    pub fn species() -> impl Iterator<Item = &'static Name> {
        BIRTH.species.iter().map(Species::called)
    }

    pub fn of(species: Option<&str>, occupation: Option<&str>) -> Result<Self, NoMatch> {
        Ok(Self(Given {
            species: species.map(species_named).transpose()?,
            occupation: occupation.map(occupation_named).transpose()?,
            ..Given::default()
        }))
    }

    /// Reads "veteran khuzdul mercenary", in any order. Only the occupation is needed: the usual one is a seasoned human.
    pub fn read(text: &str) -> Result<Self, NoMatch> {
        let mut given = Given {
            species: Some(BIRTH.human()),
            experience: Experience::Seasoned,
            ..Given::default()
        };
        let mut rest = Vec::new();
        for word in text.split_whitespace() {
            let could_be_species = word.len() > 3 || word == "elf";
            if let Ok(level) = Experience::spelt(word) {
                given.experience = level;
            } else if let Ok(sex) = Sex::spelt(word) {
                given.sex = Some(sex);
            } else if let Some(species) = species_named(word).ok().filter(|_| could_be_species) {
                given.species = Some(species);
            } else {
                rest.push(word);
            }
        }
        given.occupation = Some(occupation_named(&rest.join(" "))?);
        Ok(Self(given))
    }

    /// What to call them in a fight.
    pub fn title(&self) -> Name {
        self.0
            .occupation
            .map_or_else(|| Name::lossy("Stranger"), |occupation| occupation.name)
    }

    /// Each has dice of their own, so the first of a crowd are the same however large it is.
    pub fn crowd(
        &self,
        count: u32,
        switches: Switches,
        seed: Seed,
        tables: &Tables,
    ) -> impl Iterator<Item = Sheet> {
        let roll = move |nth| Sheet {
            npc: true,
            ..self.roll(
                None,
                switches,
                &mut seed.stream([nth, 0, 0, 0, 0, 0]),
                tables,
            )
        };
        let batch = move |first: u32| {
            (first..count.min(first + BATCH))
                .into_par_iter()
                .map(roll)
                .collect::<Vec<_>>()
        };
        (0..count).step_by(BATCH as usize).flat_map(batch)
    }

    /// Without a name, they get one from the lists.
    pub fn roll(
        &self,
        name: Option<Name>,
        switches: Switches,
        stream: &mut DiceStream,
        tables: &Tables,
    ) -> Sheet {
        let mut making = Making::new(Interview::Unattended(stream), switches, tables);
        let given = Given {
            name,
            ..self.0.clone()
        };
        let stopped_at = steps::run(&mut making, &given).err();
        debug_assert!(stopped_at.is_none(), "nobody is there to ask");
        making.sheet
    }
}

fn is_fighter(occupation: &Occupation) -> bool {
    !occupation.kits.is_empty()
}

fn species_named(wanted: &str) -> Result<&'static Species, NoMatch> {
    find(
        "species",
        wanted,
        BIRTH
            .species
            .iter()
            .map(|species| (species.called(), species)),
    )
}

/// An abbreviation is a fighter's, if it can be: "merc" is no mercantyler.
fn occupation_named(wanted: &str) -> Result<&'static Occupation, NoMatch> {
    let among = |is_wanted: fn(&Occupation) -> bool| {
        let named = |wanted| {
            let occupations = TRAINING.occupations.iter().filter(|each| is_wanted(each));
            find(
                "occupation",
                wanted,
                occupations.map(|occupation| (&occupation.name, occupation)),
            )
        };
        named(wanted).or_else(|error| named(wanted.trim_end_matches('s')).or(Err(error)))
    };
    among(is_fighter).or_else(|_| among(|_| true))
}
