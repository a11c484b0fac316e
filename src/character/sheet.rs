use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Background, Belonging, Health, Pursuits};
use crate::{
    rules::{
        Armour, Aspect, Attribute, Body, Location, Ml, Part, Pence, Piece, Pounds, Protection,
        Score, Side, Skill, SkillRow, Style, Sunsign, Tables, Trait, Weapon, is_default,
    },
    words::{Name, fold, vocabulary},
};

vocabulary! {
    #[derive(Default)]
    pub enum Sex as "sex" {
        #[default]
        Male = "male" | "m",
        Female = "female" | "f",
        Neuter = "neuter" | "none",
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Handedness as "handedness" {
        #[default]
        Right = "right",
        Left = "left",
        Both = "both" | "ambidextrous",
    }
}

impl Handedness {
    /// The hand that a weapon goes to first.
    pub fn leading(self) -> Side {
        if self == Self::Left {
            Side::Left
        } else {
            Side::Right
        }
    }

    pub fn is_primary(self, hand: Side) -> bool {
        self == Self::Both || hand == self.leading()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Front,
    Back,
}

/// What one piece of armour, or a hide, takes off a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer(pub Name, pub u16);

/// A character as they come to a fight. Gear is written out in full; an attribute or a skill
/// that is missing is derived when asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sex: Sex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hand: Handedness,
    #[serde(default, skip_serializing_if = "is_default")]
    pub body: Body,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wings: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tail: bool,
    pub weight: Pounds,
    /// Whatever is carried besides weapons and armour.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pack: Pounds,
    /// Two for a birth on a cusp.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sunsigns: Vec<Sunsign>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attributes: BTreeMap<Attribute, Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skills: BTreeMap<Skill, Ml>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub specialities: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Vec<Weapon>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armour: Vec<Armour>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide: Protection,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<Name>,
    /// Arrows, quarrels or stones at the start of a fight.
    #[serde(default = "usual_quiver", skip_serializing_if = "is_usual_quiver")]
    pub ammunition: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Option<Style>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub steed: Option<Steed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deity: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub piety: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: Vec<Power>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<Trait>,
    /// In the roster, not one of the party.
    #[serde(default, skip_serializing_if = "is_default")]
    pub npc: bool,
    /// Whose steed or follower this is, in the roster.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub health: Health,
    #[serde(default, skip_serializing_if = "is_default")]
    pub background: Background,
    #[serde(default, skip_serializing_if = "is_default")]
    pub belongings: Vec<Belonging>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pursuits: Pursuits,
}

fn usual_quiver() -> u16 {
    20
}

fn is_usual_quiver(ammunition: &u16) -> bool {
    *ammunition == usual_quiver()
}

/// What makes a beast a mount (Combat 15). It takes no turns of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Steed {
    /// What it carries without penalty.
    pub load: Pounds,
    pub fatigue_rate: u8,
    /// It will only dodge, as a palfrey does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub timid: bool,
}

/// A spell or a talent. What it does is for the GM to apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub name: Name,
    pub ml: Ml,
    pub seconds: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fatigue: u8,
    /// A psionic talent, and not a spell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub talent: bool,
}

impl Power {
    /// The talent of Healing, which the rules know by its name.
    pub fn is_healing(&self) -> bool {
        self.name.eq_ignore_ascii_case("healing")
    }
}

impl Sheet {
    /// Either way from nought.
    pub const MOST_PIETY: i32 = 65_535;
    /// The most weapons, or pieces of armour, on one sheet.
    pub const MOST_GEAR: usize = 100;

    /// An average man, empty-handed.
    pub fn new(name: Name) -> Self {
        Self {
            name,
            sex: Sex::default(),
            hand: Handedness::default(),
            body: Body::default(),
            wings: false,
            tail: false,
            weight: Pounds::whole(153),
            pack: Pounds::default(),
            sunsigns: Vec::new(),
            attributes: BTreeMap::new(),
            skills: BTreeMap::new(),
            specialities: Vec::new(),
            weapons: Vec::new(),
            armour: Vec::new(),
            hide: Protection::default(),
            note: None,
            ammunition: usual_quiver(),
            style: None,
            steed: None,
            deity: None,
            piety: 0,
            powers: Vec::new(),
            traits: Vec::new(),
            npc: false,
            follows: None,
            health: Health::default(),
            background: Background::default(),
            belongings: Vec::new(),
            pursuits: Pursuits::default(),
        }
    }

    /// Under another name it is someone else, who has been through nothing.
    pub fn called(&self, name: Name) -> Self {
        if fold(&name) == fold(&self.name) {
            return Self {
                name,
                ..self.clone()
            };
        }
        Self {
            name,
            health: Health::default(),
            pursuits: Pursuits::default(),
            ..self.clone()
        }
    }

    /// Whether nothing has been written on it that a fight could use.
    pub fn is_blank(&self) -> bool {
        self.attributes.is_empty()
            && self.skills.is_empty()
            && self.weapons.is_empty()
            && self.armour.is_empty()
    }

    /// Changes the body type, with the wings and tail that usually go with it.
    pub fn reshape(&mut self, body: Body) {
        self.body = body;
        self.wings = body == Body::Avian;
        self.tail = body != Body::Humanoid;
    }

    pub fn score(&self, attribute: Attribute) -> Score {
        self.attributes
            .get(&attribute)
            .copied()
            .unwrap_or(Score::AVERAGE)
    }

    /// Skills 1: the ML written down, or else the one that the skill opens at.
    pub fn ml(&self, skill: &Skill, tables: &Tables) -> Ml {
        let opening =
            |row: &SkillRow| row.opening(row.skill_base(|of| self.score(of), &self.sunsigns));
        let written = self
            .skills
            .iter()
            .find(|&(known, _)| known == skill)
            .map(|(_, &ml)| ml);
        written.unwrap_or_else(|| tables.row_for(skill).map_or(Ml::clamped(0), opening))
    }

    /// The skills that can be named for this sheet. "Scripts" gives way to the scripts that it has.
    pub fn nameable_skills<'a>(&'a self, tables: &'a Tables) -> Vec<&'a Skill> {
        let varieties = || {
            self.skills
                .keys()
                .filter_map(|skill| Some((skill.variety()?.0, skill)))
        };
        let mut skills = tables.skills_with(&self.weapons);
        skills.retain(|&skill| {
            self.skills.contains_key(skill) || varieties().all(|(varied, _)| varied != skill)
        });
        skills.extend(varieties().map(|(_, skill)| skill));
        skills
    }

    pub fn skill_base(&self, skill: &Skill, tables: &Tables) -> i32 {
        tables
            .row_for(skill)
            .map_or(0, |row| row.skill_base(|of| self.score(of), &self.sunsigns))
    }

    /// Skills 2: how many times `weapon` has been chosen as a speciality. There is one, and another for
    /// each skill index from 6; where the sheet names none, it is the first such weapon on the sheet.
    pub fn times_specialised(&self, weapon: &Weapon, tables: &Tables) -> usize {
        let mut kindred = self
            .weapons
            .iter()
            .chain(&tables.weapons)
            .filter(|other| other.skill == weapon.skill);
        let allowed = 1 + (self.ml(&weapon.skill, tables).get() / 10 - 5).max(0) as usize;
        let of_skill = self
            .specialities
            .iter()
            .filter(|name| kindred.clone().any(|other| name.as_ref() == other.family()));
        match of_skill.take(allowed).collect::<Vec<_>>() {
            chosen if chosen.is_empty() => kindred
                .next()
                .is_none_or(|first| first.family() == weapon.family())
                .into(),
            chosen => chosen
                .iter()
                .filter(|name| name.as_ref() == weapon.family())
                .count(),
        }
    }

    pub fn has(&self, part: Part, tables: &Tables) -> bool {
        match part {
            Part::Wing => self.wings,
            Part::Tail => self.tail,
            Part::Steed | Part::Rider => false,
            _ => tables.locations.lists(self.body, part),
        }
    }

    /// Every piece that is worn, with its position: which armour, and which piece of it.
    pub fn pieces(&self) -> impl Iterator<Item = ([u8; 2], &Armour, &Piece)> {
        (0..=u8::MAX).zip(&self.armour).flat_map(|(a, armour)| {
            (0..=u8::MAX)
                .zip(&armour.pieces)
                .map(move |(p, piece)| ([a, p], armour, piece))
        })
    }

    pub fn piece_mut(&mut self, [armour, piece]: [u8; 2]) -> Option<&mut Piece> {
        self.armour
            .get_mut(usize::from(armour))?
            .pieces
            .get_mut(usize::from(piece))
    }

    /// Those that are still whole over that place.
    pub fn pieces_over(
        &self,
        location: Location,
        facing: Facing,
    ) -> impl Iterator<Item = ([u8; 2], &Armour, &Piece)> {
        self.pieces()
            .filter(move |(.., piece)| is_over(piece, location, facing))
    }

    /// Everything between a blow and that place, but for the pieces that it `slips` through. No hide covers the eyes.
    pub fn layers(
        &self,
        location: Location,
        aspect: Aspect,
        facing: Facing,
        slips: impl Fn(&Piece) -> bool,
        value: impl Fn(&Armour, &Piece) -> u16,
    ) -> Vec<Layer> {
        let mut layers = Vec::with_capacity(4);
        for armour in &self.armour {
            for piece in &armour.pieces {
                if is_over(piece, location, facing) && !slips(piece) {
                    layers.push(Layer(piece.name, value(armour, piece)));
                }
            }
        }
        if location.part != Part::Eye && self.hide != Protection::default() {
            layers.push(Layer(*HIDE, self.hide.against(aspect).into()));
        }
        layers
    }

    /// Whether it matters from which side a blow comes.
    pub fn is_lopsided(&self, part: Part) -> bool {
        self.armour
            .iter()
            .flat_map(|armour| &armour.pieces)
            .any(|piece| piece.front_only && piece.covers(part))
    }

    pub fn purse(&self) -> Pence {
        self.background.pence.unwrap_or_default()
    }

    pub fn armour_weight(&self) -> Pounds {
        self.armour.iter().map(|armour| armour.weight).sum()
    }
}

impl Layer {
    pub fn total(layers: &[Self]) -> u16 {
        layers
            .iter()
            .fold(0, |total, layer| total.saturating_add(layer.1))
    }

    /// Nothing, on bare skin.
    pub fn worn(layers: &[Self]) -> Option<u16> {
        (!layers.is_empty()).then(|| Self::total(layers))
    }
}

/// Whether the piece is still whole over that place.
#[inline]
fn is_over(piece: &Piece, location: Location, facing: Facing) -> bool {
    piece.covers(location.part)
        && (facing == Facing::Front || !piece.front_only)
        && !piece.wear_at(location).is_ruinous()
}

static HIDE: LazyLock<Name> = LazyLock::new(|| Name::lossy("hide"));
