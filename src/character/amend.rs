//! One change to a sheet, as it is typed: "str 14", "Longswords 82", "weapon Mace".

use std::{collections::BTreeMap, fmt::Display, str::FromStr};

use tiny_sort::stable::sort;

use super::{Belonging, Particular, Power, Sheet, Steed, profile::sunsigns};
use crate::{
    rules::{
        Armour, Aspect, AttackClass, Attribute, Cut, DefenceClass, Ml, Part, Protection, Skill,
        Tables, Toggle, Weapon,
    },
    words::{Name, NoMatch, Word, find, fold, vocabulary},
};

vocabulary! {
    /// The words that start an amendment, other than attributes and skills.
    pub enum Field as "field" {
        Name = "name",
        Sex = "sex",
        Sunsign = "sunsign",
        Hand = "hand",
        Body = "body",
        Wings = "wings",
        Tail = "tail",
        Weight = "weight",
        Pack = "pack",
        Hide = "hide",
        Note = "note",
        Speciality = "speciality" | "specialty",
        Weapon = "weapon",
        Armour = "armour" | "armor",
        Remove = "remove",
        Ammunition = "ammunition" | "ammo",
        Style = "style",
        Steed = "steed",
        Deity = "deity",
        Piety = "piety",
        Power = "power",
        Traits = "traits" | "trait",
        Damage = "damage",
        Npc = "npc", Follows = "follows",
        Gear = "gear",
    }
}

/// Why an amendment was refused. The sheet is as it was.
#[derive(Debug, PartialEq)]
pub struct BadAmendment(pub String);

impl<E: std::error::Error> From<E> for BadAmendment {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

type Result<T> = std::result::Result<T, BadAmendment>;

fn refuse<T>(why: impl Display) -> Result<T> {
    Err(BadAmendment(why.to_string()))
}

/// "-" takes a value off the sheet, so that it is derived again.
fn unless_cleared<T: FromStr<Err: std::error::Error>>(text: &str) -> Result<Option<T>> {
    Ok(if matches!(text, "" | "-") {
        None
    } else {
        Some(text.parse()?)
    })
}

impl Sheet {
    pub fn amend(&mut self, line: &str, tables: &Tables) -> Result<()> {
        let mut amended = self.clone();
        amended.change(line, tables)?;
        // A sheet from an older save may be at fault already, and must still be open to mending.
        if let Err(flaw) = amended.validate(tables)
            && self.validate(tables).is_ok()
        {
            return Err(BadAmendment(flaw.to_string()));
        }
        *self = amended;
        Ok(())
    }

    fn change(&mut self, line: &str, tables: &Tables) -> Result<()> {
        let line = line.trim();
        let (first, value) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(first, value)| (first, value.trim()));
        if let Ok(field) = Field::spelt(first) {
            return self.set(field, value, tables);
        }
        if let Ok(particular) = Particular::spelt(first) {
            let value = Some(value).filter(|value| !matches!(*value, "" | "-"));
            return self.background.set(particular, value);
        }
        let Some((what, value)) = line.rsplit_once(char::is_whitespace) else {
            return refuse(
                "expected a field and its value, such as \"str 14\", \"Longswords 70\" or \"weapon Mace\"",
            );
        };
        if let Ok(attribute) = Attribute::spelt(what) {
            put(&mut self.attributes, attribute, unless_cleared(value)?);
        } else {
            let skills = self
                .nameable_skills(tables)
                .into_iter()
                .map(|skill| (&skill.0, *skill));
            let skill = tables
                .skill(what, &self.weapons)
                .or_else(|_| find("field, attribute or skill", what, skills))?;
            put(&mut self.skills, skill, unless_cleared(value)?);
        }
        Ok(())
    }

    fn set(&mut self, field: Field, value: &str, tables: &Tables) -> Result<()> {
        let is_full = match field {
            Field::Weapon => self.weapons.len() >= Self::MOST_GEAR,
            Field::Armour => self.armour.len() >= Self::MOST_GEAR,
            _ => false,
        };
        if is_full {
            return refuse(format!(
                "a sheet holds at most {} of those",
                Self::MOST_GEAR
            ));
        }
        match field {
            Field::Name => self.name = value.parse()?,
            Field::Sex => self.sex = Word::typed(value)?,
            Field::Sunsign => {
                self.sunsigns =
                    sunsigns(value).or_else(|_| Word::typed(value).map(|sign| vec![sign]))?
            }
            Field::Hand => self.hand = Word::typed(value)?,
            Field::Body => self.reshape(Word::typed(value)?),
            Field::Wings => self.wings = Toggle::typed(value)?.on(),
            Field::Npc => self.npc = Toggle::typed(value)?.on(),
            Field::Tail => self.tail = Toggle::typed(value)?.on(),
            Field::Weight => self.weight = value.parse()?,
            Field::Pack => self.pack = unless_cleared(value)?.unwrap_or_default(),
            Field::Hide => self.hide = protection(value, tables)?,
            Field::Follows => self.follows = unless_cleared(value)?,
            Field::Note => self.note = unless_cleared(value)?,
            Field::Speciality => {
                let names = value
                    .split(',')
                    .map(str::trim)
                    .filter(|name| !matches!(*name, "" | "-"));
                self.specialities = names
                    .map(|name| self.family_named(name, tables))
                    .collect::<std::result::Result<_, _>>()?;
            }
            Field::Weapon => self.weapons.push(match value.split_once(':') {
                Some((name, figures)) => own_weapon(name.parse()?, figures, tables)?,
                None => self.listed_weapon(value, tables)?,
            }),
            Field::Armour => self.armour.push(match value.split_once(':') {
                Some((name, figures)) => own_armour(name.parse()?, figures, tables)?,
                None => tables.armour(value)?,
            }),
            Field::Traits => {
                let names = value
                    .split(',')
                    .map(str::trim)
                    .filter(|name| !matches!(*name, "" | "-"));
                self.traits = names
                    .map(Word::typed)
                    .collect::<std::result::Result<_, _>>()?;
            }
            Field::Remove => self.remove(value)?,
            Field::Ammunition => self.ammunition = small(value)?,
            Field::Style => self.style = (value != "-").then(|| Word::typed(value)).transpose()?,
            Field::Steed => {
                self.steed = unless_cleared(value)?.map(|load| Steed {
                    load,
                    ..self.steed.unwrap_or(Steed {
                        load,
                        fatigue_rate: 1,
                        timid: false,
                    })
                })
            }
            Field::Deity => {
                self.deity = (value != "-")
                    .then(|| {
                        find(
                            "deity",
                            value,
                            tables.rites.deities.iter().map(|deity| (&deity.0, deity.0)),
                        )
                    })
                    .transpose()?
            }
            Field::Piety => self.piety = if value == "-" { 0 } else { small(value)? },
            Field::Power => {
                let power = power(value)?;
                self.powers.retain(|old| old.name != power.name);
                self.powers.push(power);
            }
            Field::Damage => self.damage(value)?,
            Field::Gear => self.acquire(Belonging::read(value, tables)?),
        }
        Ok(())
    }

    pub fn listed_weapon(&self, wanted: &str, tables: &Tables) -> Result<Weapon> {
        let strength = self.score(Attribute::Strength);
        let weapon = tables.weapon(wanted, strength).or_else(|unknown| {
            let mut families: Vec<&str> = tables.weapons.iter().map(Weapon::family).collect();
            families.dedup();
            match find(
                "weapon",
                wanted,
                families.into_iter().map(|family| (family, family)),
            ) {
                Ok(family) => tables.weapon(family, strength),
                Err(error) => Err(if error.is_ambiguous() { error } else { unknown }),
            }
        });
        Ok(weapon?.clone())
    }

    /// "Broadsword 30" sets a weapon's damage; "Light H 0" mends armour.
    fn damage(&mut self, text: &str) -> Result<()> {
        let Some((name, percent)) = text.rsplit_once(' ') else {
            return refuse("expected a weapon and its damage, such as \"Broadsword 30\"");
        };
        let percent: u8 = small(percent.trim_end_matches('%'))?;
        if let Ok(armour) = find(
            "armour",
            name,
            self.armour.iter_mut().map(|armour| (armour.name, armour)),
        ) {
            if percent > 0 {
                return refuse("armour is damaged place by place, in a fight; 0 mends it");
            }
            for piece in armour.pieces.iter_mut() {
                piece.wear.clear();
            }
        } else {
            let weapon = find(
                "weapon",
                name,
                self.weapons.iter_mut().map(|weapon| (weapon.name, weapon)),
            )?;
            weapon.damage = (percent > 0)
                .then(|| (weapon.best_aspect(), percent.min(100)))
                .into_iter()
                .collect();
        }
        Ok(())
    }

    fn remove(&mut self, wanted: &str) -> Result<()> {
        if let Some(at) = self
            .powers
            .iter()
            .position(|power| fold(&power.name) == fold(wanted))
        {
            self.powers.remove(at);
            return Ok(());
        }
        if let Some(at) = self
            .belongings
            .iter()
            .position(|each| fold(&each.name) == fold(wanted))
        {
            self.belongings.remove(at);
            return Ok(());
        }
        let mut names: Vec<&Name> = self
            .weapons
            .iter()
            .map(|weapon| &weapon.name)
            .chain(self.armour.iter().map(|armour| &armour.name))
            .collect();
        sort(&mut names);
        names.dedup();
        let name = find(
            "weapon or armour",
            wanted,
            names.into_iter().map(|name| (name, *name)),
        )?;
        if let Some(at) = self.weapons.iter().rposition(|weapon| weapon.name == name) {
            self.remove_weapon(at);
        } else if let Some(at) = self.armour.iter().rposition(|armour| armour.name == name) {
            self.armour.remove(at);
        }
        Ok(())
    }

    pub fn remove_weapon(&mut self, at: usize) {
        let gone = self.weapons.remove(at);
        if !self
            .weapons
            .iter()
            .any(|weapon| weapon.family() == gone.family())
        {
            self.specialities
                .retain(|name| fold(name) != fold(gone.family()));
        }
    }
}

fn put<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    };
}

/// A material's name, or up to six figures in the order BEPFST: "4/3/1/3/1/3".
fn protection(text: &str, tables: &Tables) -> Result<Protection> {
    if text.starts_with(char::is_alphabetic) {
        return Ok(tables.material(text)?.protection);
    }
    let figures: Vec<&str> = text
        .split(['/', ' '])
        .filter(|figure| !matches!(*figure, "" | "-"))
        .collect();
    let mut protection = Protection::default();
    if figures.len() > Protection::COLUMNS.len() {
        return refuse("protection has six figures: blunt/edge/point/fire/squeeze/tear");
    }
    for (aspect, figure) in Protection::COLUMNS.into_iter().zip(figures) {
        *protection.against_mut(aspect) = small(figure)?;
    }
    Ok(protection)
}

fn small<T: FromStr>(text: &str) -> Result<T> {
    text.replace('−', "-")
        .parse()
        .or_else(|_| refuse(format!("expected a small whole number, not \"{text}\"")))
}

/// "edge 5, attack 3" as keys and values.
fn figures(text: &str) -> impl Iterator<Item = (String, &str)> {
    let parts = text
        .split(',')
        .map(str::trim)
        .filter(|part| !part.is_empty());
    parts.map(|part| {
        part.split_once(' ')
            .map_or((fold(part), ""), |(key, value)| (fold(key), value.trim()))
    })
}

/// "Orb of Zatara: ml 60, seconds 15, fatigue 5".
fn power(text: &str) -> Result<Power> {
    let (name, text) = text.split_once(':').unwrap_or((text, ""));
    let mut power = Power {
        name: name.parse()?,
        ml: Ml::clamped(50),
        seconds: 10,
        fatigue: 0,
        talent: false,
    };
    for (key, value) in figures(text) {
        match &*key {
            "ml" => power.ml = value.parse()?,
            "seconds" => power.seconds = small(value)?,
            "fatigue" => power.fatigue = small(value)?,
            "talent" => power.talent = true,
            _ => {
                return Err(NoMatch::unknown(
                    "figure",
                    &key,
                    ["ml", "seconds", "fatigue", "talent"],
                )
                .into());
            }
        }
    }
    Ok(power)
}

fn own_weapon(name: Name, text: &str, tables: &Tables) -> Result<Weapon> {
    const KEYS: [&str; 15] = [
        "kind",
        "skill",
        "part",
        "weight",
        "strength",
        "quality",
        "attack",
        "defence",
        "primary",
        "secondary",
        "tied",
        "long",
        "tangles",
        "enchanted",
        "flight",
    ];
    let mut weapon = Weapon {
        attack: AttackClass::clamped(1),
        defence: DefenceClass::One,
        ..Weapon::named(name, Skill(name))
    };
    for (key, value) in figures(text) {
        match &*key {
            "kind" => weapon.kind = Word::typed(value)?,
            "natural" | "shield" => weapon.kind = key.parse()?,
            "skill" => weapon.skill = Skill(value.parse()?),
            "part" => weapon.part = Some(Word::typed(value)?),
            "weight" => weapon.weight = value.parse()?,
            "strength" => weapon.strength = small(value)?,
            "quality" => weapon.quality = small(value)?,
            "attack" => weapon.attack = value.parse()?,
            "defence" | "defense" => weapon.defence = Word::typed(value)?,
            "primary" => weapon.primary = small(value)?,
            "secondary" => weapon.secondary = small(value)?,
            "tied" => weapon.tied = true,
            "long" => weapon.long = true,
            "tangles" => weapon.tangles = true,
            "enchanted" => weapon.enchanted = true,
            "flight" => weapon.flight = Some(value.parse()?),
            _ => {
                let aspect = Aspect::spelt(&key).map_err(|_| {
                    NoMatch::unknown(
                        "weapon figure",
                        &key,
                        [&KEYS[..], &Aspect::words()].concat(),
                    )
                })?;
                weapon.impact.insert(aspect, small(value)?);
            }
        }
    }
    if weapon.impact.is_empty() {
        return refuse("a weapon needs an impact, such as \"edge 5\"");
    }
    weapon.skill = tables.skill(&weapon.skill.0, &[]).unwrap_or(weapon.skill);
    Ok(weapon)
}

fn own_armour(name: Name, text: &str, tables: &Tables) -> Result<Armour> {
    const KEYS: [&str; 8] = [
        "material",
        "protection",
        "covers",
        "layers",
        "weight",
        "quality",
        "enchantment",
        "front",
    ];
    let mut cut = Cut::named(name);
    for (key, value) in figures(text) {
        match &*key {
            "material" => cut.material = Some(value.parse()?),
            "protection" => cut.protection = Some(protection(value, tables)?),
            "covers" if value == "all" => {
                cut.covers = Part::anatomy().filter(|&part| part != Part::Eye).collect()
            }
            "covers" => {
                let value = value.to_lowercase().replace("upper arm", "ua");
                cut.covers = value
                    .split_whitespace()
                    .map(Part::typed)
                    .collect::<std::result::Result<_, _>>()?;
            }
            "layers" => cut.layers = Some(small(value)?),
            "weight" => cut.weight = value.parse()?,
            "quality" => cut.quality = small(value)?,
            "enchantment" => cut.enchantment = small(value)?,
            "front" => cut.front_only = value.is_empty() || Toggle::typed(value)?.on(),
            _ => return Err(NoMatch::unknown("armour figure", &key, KEYS).into()),
        }
    }
    if cut.covers.is_empty() {
        return refuse("a piece must cover something, such as \"covers skull neck\"");
    }
    Ok(tables.tailor(&cut)?)
}
