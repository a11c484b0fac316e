//! Rolling up an NPC (Character Generation 2-16).

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{Handedness, Sex, Sheet};
use crate::{
    dice::{Dice, DiceStream},
    rules::{Attribute, Ml, Pounds, Score, Skill, Sunsign, Tables, WeaponKind, ron_options},
    words::{Name, NoMatch, Word, find, vocabulary},
};

/// Skills 6: the weapon ML that makes a veteran.
const VETERAN: i32 = 80;

vocabulary! {
    #[derive(Default)]
    pub enum Experience as "level" {
        Green = "green",
        #[default]
        Seasoned = "seasoned",
        Veteran = "veteran",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: Name,
    /// The highest d100 that is male.
    male_to: i32,
    #[serde(default)]
    handedness: i32,
    male: Build,
    female: Build,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Build {
    height: Dice,
    #[serde(default)]
    frame: i32,
    #[serde(default)]
    attributes: BTreeMap<Attribute, i32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Occupation {
    pub name: Name,
    /// Halves of the skill base that its weapon skills open above their OML.
    training: i32,
    /// Multiples of the skill base.
    #[serde(default)]
    skills: BTreeMap<Skill, i32>,
    kits: Vec<Vec<String>>,
    armour: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Frame {
    /// The highest roll of this frame.
    to: i32,
    weight_percent: u32,
    agility: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folk {
    pub species: Vec<Species>,
    pub occupations: Vec<Occupation>,
    frames: Vec<Frame>,
    /// Inches and pounds, for a medium frame.
    weights: Vec<(i32, u16)>,
    /// The heaviest weight of each band, and what it adds to Strength.
    strength: Vec<(u32, i32)>,
}

/// Who is to be rolled up.
#[derive(Clone, Copy, Debug)]
pub struct Commission {
    pub occupation: &'static Occupation,
    pub species: &'static Species,
    pub experience: Experience,
    pub sex: Option<Sex>,
}

impl Folk {
    pub fn all() -> &'static Self {
        static FOLK: LazyLock<Folk> = LazyLock::new(|| {
            ron_options()
                .from_str(include_str!("../../assets/folk.ron"))
                .expect("the built-in tables are tested")
        });
        &FOLK
    }

    /// Reads "veteran khuzdul mercenary", in any order. Only the occupation is needed.
    pub fn commission(&'static self, text: &str) -> Result<Commission, NoMatch> {
        let mut species = &self.species[0];
        let mut experience = Experience::default();
        let mut sex = None;
        let mut rest = Vec::new();
        for word in text.split_whitespace() {
            let kinds = self.species.iter().map(|species| (&species.name, species));
            if let Ok(level) = Experience::spelt(word) {
                experience = level;
            } else if let Ok(named) = Sex::spelt(word) {
                sex = Some(named);
            } else if let Some(named) = find("species", word, kinds)
                .ok()
                .filter(|_| word.len() > 3 || word == "elf")
            {
                species = named;
            } else {
                rest.push(word);
            }
        }
        let occupations = || {
            self.occupations
                .iter()
                .map(|occupation| (&occupation.name, occupation))
        };
        let wanted = rest.join(" ");
        let occupation = find("occupation", &wanted, occupations()).or_else(|error| {
            find("occupation", wanted.trim_end_matches('s'), occupations()).or(Err(error))
        })?;
        Ok(Commission {
            occupation,
            species,
            experience,
            sex,
        })
    }
}

impl Commission {
    pub fn roll(self, name: Name, stream: &mut DiceStream, tables: &Tables) -> Sheet {
        let mut sheet = Sheet::new(name);
        self.roll_body(&mut sheet, stream);
        self.equip(&mut sheet, stream, tables);
        self.train(&mut sheet, tables);
        sheet
    }

    /// Character Generation 2-10.
    fn roll_body(self, sheet: &mut Sheet, stream: &mut DiceStream) {
        let (folk, species) = (Folk::all(), self.species);
        let rolled_sex = if stream.roll(Dice::PERCENTILE) <= species.male_to {
            Sex::Male
        } else {
            Sex::Female
        };
        sheet.sex = self.sex.unwrap_or(rolled_sex);
        let female = sheet.sex == Sex::Female;
        let build = if female {
            &species.female
        } else {
            &species.male
        };
        sheet.sunsigns = vec![*pick(Sunsign::ALL, stream)];
        let (hand, dexterity) =
            match stream.roll(Dice::PERCENTILE) + species.handedness + if female { 5 } else { 0 } {
                ..=85 => (Handedness::Right, 0),
                86..=95 => (Handedness::Left, 1),
                _ => (Handedness::Both, 2),
            };
        sheet.hand = hand;

        let height = stream.roll(build.height);
        let frame = stream.roll(Dice::d6(3)) + build.frame;
        let frame = band(&folk.frames, |band| frame <= band.to);
        let medium = band(&folk.weights, |&(inches, _)| height <= inches).1;
        let pounds = (u32::from(medium) * frame.weight_percent + 50) / 100;
        sheet.weight = Pounds::whole(pounds as u16);
        for &attribute in Attribute::ALL {
            let of_body = match attribute {
                Attribute::Strength => band(&folk.strength, |&(heaviest, _)| pounds <= heaviest).1,
                Attribute::Agility => frame.agility,
                Attribute::Dexterity => dexterity,
                _ => 0,
            };
            let of_species = build.attributes.get(&attribute).copied().unwrap_or(0);
            let score = stream.roll(Dice::d6(3)) + of_species + of_body;
            sheet.attributes.insert(
                attribute,
                Score::clamped(if attribute == Attribute::Morality {
                    score.clamp(3, 18)
                } else {
                    score
                }),
            );
        }
        let (feet, inches) = (height / 12, height % 12);
        sheet.note = Some(Name::lossy(&format!(
            "Rolled up: {} {} {}, {feet}'{inches}\"",
            self.experience, species.name, self.occupation.name
        )));
    }

    /// Only what they are strong enough to use; failing all else, a knife.
    fn equip(self, sheet: &mut Sheet, stream: &mut DiceStream, tables: &Tables) {
        let strength = sheet.score(Attribute::Strength);
        let usable = |name: &str| {
            tables
                .weapon(name, strength)
                .ok()
                .filter(|weapon| i32::from(weapon.strength) <= strength.get())
                .cloned()
        };
        sheet.weapons = pick(&self.occupation.kits, stream)
            .iter()
            .filter_map(|name| usable(name))
            .collect();
        if !sheet
            .weapons
            .iter()
            .any(|weapon| weapon.kind == WeaponKind::Melee)
        {
            sheet.weapons.extend(usable("Knife"));
        }
        sheet
            .armour
            .extend(tables.armour(pick(&self.occupation.armour, stream).as_str()));
    }

    /// Character Generation 14-16. The book stops at green; each level beyond adds a skill base to the
    /// weapons, as an option point would, and half of one to Initiative.
    fn train(self, sheet: &mut Sheet, tables: &Tables) {
        let levels = self.experience as i32;
        let mut halves: BTreeMap<Skill, i32> = self
            .occupation
            .skills
            .iter()
            .map(|(skill, multiple)| (skill.clone(), 2 * multiple))
            .collect();
        let opens = |skill: &Skill| {
            tables
                .skill_row(skill)
                .map_or(0, |row| 2 * i32::from(row.opens))
        };
        halves.insert(
            Skill::initiative().clone(),
            opens(Skill::initiative()) + levels,
        );
        for weapon in &sheet.weapons {
            halves.insert(
                weapon.skill.clone(),
                opens(&weapon.skill) + self.occupation.training + 2 * levels,
            );
        }
        for (skill, halves) in halves {
            let base = tables.skill_row(&skill).map_or(0, |row| {
                row.skill_base(|attribute| sheet.score(attribute), &sheet.sunsigns)
            });
            let main = sheet
                .weapons
                .iter()
                .find(|weapon| weapon.kind == WeaponKind::Melee);
            let is_main = main.is_some_and(|weapon| weapon.skill == skill);
            let least = if is_main && self.experience == Experience::Veteran {
                VETERAN
            } else {
                0
            };
            sheet
                .skills
                .insert(skill, Ml::clamped(((base * halves + 1) / 2).max(least)));
        }
    }
}

/// The first band that `fits`, or the last. The built-in tables have no empty list.
fn band<T>(bands: &[T], fits: impl Fn(&T) -> bool) -> &T {
    bands
        .iter()
        .find(|band| fits(band))
        .unwrap_or(&bands[bands.len() - 1])
}

fn pick<'a, T>(among: &'a [T], stream: &mut DiceStream) -> &'a T {
    &among[stream.roll(Dice::one(among.len() as u16)) as usize - 1]
}
