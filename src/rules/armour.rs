//! Armour materials, pieces and the generic suits.

use std::fmt;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort;

use super::{Aspect, Location, Mauling, Part, Pounds, Protection, Tables, Wear, is_default};
use crate::{
    collections::Lookup,
    words::{Name, NoMatch, exactly, fold},
};

/// The best and worst that the armourer's craft, or a charm, can do.
const GRADES: std::ops::RangeInclusive<i8> = -20..=20;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub name: Name,
    pub protection: Protection,
    /// The weight of enough to cover a whole body.
    pub full_weight: Pounds,
    /// The d6 a turn, and the turns, once it is alight.
    #[serde(default)]
    pub burns: Option<(u8, u8)>,
    /// For a minor, a serious and a grievous wound.
    #[serde(default)]
    pub wear: Lookup<Aspect, [Mauling; 3]>,
}

/// A piece as a table or a GM describes it: by its material, or by figures of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cut {
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub material: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub protection: Option<Protection>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: Pounds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub layers: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quality: i8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub enchantment: i8,
    pub covers: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub front_only: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wear: Vec<Wear>,
}

impl Cut {
    /// Of no material yet, and covering nothing.
    pub fn named(name: Name) -> Self {
        let weight = Pounds::default();
        let covers = Vec::new();
        Self {
            name,
            material: None,
            protection: None,
            weight,
            layers: None,
            quality: 0,
            enchantment: 0,
            covers,
            front_only: false,
            wear: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suit {
    pub name: Name,
    pub weight: Pounds,
    pub pieces: Vec<Cut>,
}

/// A piece with its figures written out, so that no later table can change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub material: Option<Name>,
    pub protection: Protection,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quality: i8,
    pub covers: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub front_only: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wear: Vec<Wear>,
}

impl Piece {
    pub fn wear_at(&self, location: Location) -> Wear {
        self.wear_beside(&Wear::none(location))
    }

    /// Its wear at the same place as `other`.
    pub fn wear_beside(&self, other: &Wear) -> Wear {
        self.wear
            .iter()
            .copied()
            .find(|wear| wear.is_beside(other))
            .unwrap_or(other.mended())
    }

    pub fn set_wear(&mut self, wear: Wear) {
        self.wear.retain(|old| !old.is_beside(&wear));
        self.wear.extend((wear != wear.mended()).then_some(wear));
    }

    /// The eyes are under whatever covers the face.
    pub fn covers(&self, part: Part) -> bool {
        self.covers.contains(&part) || (part == Part::Eye && self.covers.contains(&Part::Face))
    }
}

/// One thing worn: a single piece, or a whole generic suit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub name: Name,
    pub weight: Pounds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quality: i8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub enchantment: i8,
    pub pieces: Vec<Piece>,
}

impl Armour {
    /// Takes a new quality and enchantment, written as "+1 enchanted 2". What is left out is nought.
    pub fn regrade(&mut self, written: &str) -> Result<(), BadArmour> {
        let signed = if written.starts_with(|c: char| c.is_ascii_digit()) {
            " +"
        } else {
            " "
        };
        match split_grades(&format!("{signed}{written}"))? {
            (rest, quality, enchantment) if rest.is_empty() => {
                self.quality = quality.unwrap_or(0);
                self.enchantment = enchantment.unwrap_or(0);
            }
            _ => return Err(BadArmour::Grade),
        }
        Ok(())
    }

    /// A single piece has its armour's name.
    pub fn rename(&mut self, name: Name) {
        if let [piece] = &mut self.pieces[..] {
            piece.name = name;
        }
        self.name = name;
    }

    /// The quality of one of its pieces, without any enchantment.
    pub fn grade(&self, piece: &Piece) -> i32 {
        i32::from(piece.quality) + i32::from(self.quality)
    }

    /// Armour Protective Values: quality and enchantment count only where the material has a rating.
    pub fn protection(&self, piece: &Piece, aspect: Aspect) -> u16 {
        let rating = i32::from(piece.protection.against(aspect));
        let grade = self.grade(piece) + i32::from(self.enchantment);
        if rating == 0 {
            0
        } else {
            u16::try_from(rating + grade).unwrap_or(0)
        }
    }
}

/// As a GM writes it: "Mail Habergeon +1 enchanted 2".
impl fmt::Display for Armour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.name)?;
        if self.quality != 0 {
            write!(f, " {:+}", self.quality)?;
        }
        if self.enchantment != 0 {
            write!(f, " enchanted {}", self.enchantment)?;
        }
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadArmour {
    #[error(transparent)]
    Unknown(#[from] NoMatch),
    #[error("armour quality and enchantment run from {} to +{}", GRADES.start(), GRADES.end())]
    Grade,
    #[error("\"{0}\" needs a material or a protection")]
    Formless(Name),
}

impl Tables {
    pub fn material(&self, wanted: &str) -> Result<&Material, NoMatch> {
        exactly(
            "material",
            wanted,
            self.materials
                .iter()
                .map(|material| (&material.name, material)),
        )
    }

    /// A suit or piece by name, with any quality and enchantment after it.
    pub fn armour(&self, written: &str) -> Result<Armour, BadArmour> {
        if let Some(suit) = self.suits.iter().find(|suit| *suit.name == *written)
            && !self.pieces.iter().any(|cut| cut.name == suit.name)
        {
            return self.suit(suit);
        }
        let (name, quality, enchantment) = split_grades(written)?;
        let key = fold(&name);
        let words = sorted_words(&name);
        let is_named = |listed: &Name| {
            spellings(listed).any(|listed| fold(&listed) == key || sorted_words(&listed) == words)
        };
        let armour = if let Some(cut) = self.pieces.iter().find(|cut| *cut.name == *name) {
            self.tailor(cut)?
        } else if let Some(suit) = self.suits.iter().find(|suit| fold(&suit.name) == key) {
            self.suit(suit)?
        } else if let Some(cut) = self.pieces.iter().find(|cut| is_named(&cut.name)) {
            self.tailor(cut)?
        } else {
            return Err(NoMatch::unknown("armour", &name, self.armour_names()).into());
        };
        Ok(Armour {
            quality: quality.unwrap_or(armour.quality),
            enchantment: enchantment.unwrap_or(armour.enchantment),
            ..armour
        })
    }

    /// One layer of a material over the whole body, such as "mail +1".
    pub fn swatch(&self, written: &str) -> Result<Armour, BadArmour> {
        let (name, quality, enchantment) = split_grades(written)?;
        let material = self.material(&name)?;
        let cut = Cut {
            material: Some(material.name),
            covers: Part::anatomy().collect(),
            ..Cut::named(material.name)
        };
        self.tailor(&Cut {
            quality: quality.unwrap_or(0),
            enchantment: enchantment.unwrap_or(0),
            ..cut
        })
    }

    pub fn armour_names(&self) -> impl Iterator<Item = &Name> {
        self.pieces
            .iter()
            .map(|cut| &cut.name)
            .chain(self.suits.iter().map(|suit| &suit.name))
    }

    fn suit(&self, suit: &Suit) -> Result<Armour, BadArmour> {
        let pieces = suit.pieces.iter().map(|cut| self.piece(cut));
        Ok(Armour {
            name: suit.name,
            weight: suit.weight,
            quality: 0,
            enchantment: 0,
            pieces: pieces.collect::<Result<_, _>>()?,
        })
    }

    /// A single piece, ready to wear.
    pub fn tailor(&self, cut: &Cut) -> Result<Armour, BadArmour> {
        Ok(Armour {
            name: cut.name,
            weight: cut.weight,
            quality: cut.quality,
            enchantment: cut.enchantment,
            pieces: vec![Piece {
                quality: 0,
                ..self.piece(cut)?
            }],
        })
    }

    pub(super) fn piece(&self, cut: &Cut) -> Result<Piece, BadArmour> {
        if !GRADES.contains(&cut.quality) || !GRADES.contains(&cut.enchantment) {
            return Err(BadArmour::Grade);
        }
        let material = cut
            .material
            .as_ref()
            .map(|name| self.material(name))
            .transpose()?;
        let one_layer = cut
            .protection
            .or(material.map(|material| material.protection));
        let mut protection = one_layer.ok_or(BadArmour::Formless(cut.name))?;
        for aspect in Protection::COLUMNS {
            *protection.against_mut(aspect) = protection
                .against(aspect)
                .saturating_mul(cut.layers.unwrap_or(1));
        }
        Ok(Piece {
            name: cut.name,
            material: material.map(|material| material.name),
            protection,
            quality: cut.quality + cut.enchantment,
            covers: cut.covers.clone(),
            front_only: cut.front_only,
            wear: cut.wear.clone(),
        })
    }
}

/// Splits "Mail Habergeon +1 enchanted 2" into its name, quality and enchantment.
fn split_grades(written: &str) -> Result<(String, Option<i8>, Option<i8>), BadArmour> {
    let grade = |text: &str| {
        text.replace(' ', "")
            .parse()
            .ok()
            .filter(|grade| GRADES.contains(grade))
            .ok_or(BadArmour::Grade)
    };
    let written = written.replace(['−', '–'], "-");
    let (rest, enchantment) = match written.to_ascii_lowercase().rfind(" enchanted") {
        Some(at) => {
            let level = written[at + " enchanted".len()..].trim();
            (
                &written[..at],
                Some(if level.is_empty() { 1 } else { grade(level)? }),
            )
        }
        None => (&*written, None),
    };
    let is_number = |at: &usize| rest[at + 1..].trim().parse::<u64>().is_ok();
    match rest.rfind(['+', '-']).filter(is_number) {
        Some(at) => Ok((
            rest[..at].trim().to_owned(),
            Some(grade(&rest[at..])?),
            enchantment,
        )),
        None => Ok((rest.trim().to_owned(), None, enchantment)),
    }
}

/// "Leather Hat/Cap" is also "Leather Hat" and "Leather Cap".
fn spellings(name: &str) -> impl Iterator<Item = String> {
    let (stem, last) = name.rsplit_once(' ').unwrap_or(("", name));
    last.split('/')
        .chain([last])
        .map(move |last| format!("{stem} {last}"))
}

/// "Long Mail Cowl" and "Mail Long Cowl" are one piece.
fn sorted_words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = name.split_whitespace().map(fold).collect();
    sort(&mut words);
    words
}
