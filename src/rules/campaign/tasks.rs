//! The table of small skills. One row says what is tested, and what each level of success comes to.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::{
    dice::Dice,
    rules::{Attribute, Book, Skill},
    words::{Name, Word, parse_text, vocabulary},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub name: Name,
    /// Where the two books differ.
    #[serde(default)]
    pub book: Option<Book>,
    #[serde(default)]
    pub about: Option<Name>,
    pub test: Basis,
    /// The first is the usual one.
    pub cases: Vec<Case>,
    /// The case is that of the skill index, and is not chosen.
    #[serde(default)]
    pub by_index: bool,
    /// Two of one name both count.
    #[serde(default)]
    pub circumstances: Vec<(Name, Effect)>,
    #[serde(default)]
    pub figure: Figure,
    /// What an amount is multiplied by.
    #[serde(default)]
    pub times: Scale,
    /// It is then multiplied by so many hundredths.
    #[serde(default)]
    pub percent: Option<u16>,
    /// The sentence for an amount, which stands at `{}`.
    #[serde(default)]
    pub says: Option<Name>,
    /// The amount that feeds one for a day.
    #[serde(default)]
    pub a_day_of_food: Option<f64>,
    /// A find is no food if its row begins with one of these.
    #[serde(default)]
    pub inedible: Vec<Name>,
    /// What is added to the average with someone who is helped.
    #[serde(default)]
    pub helping: Option<i8>,
    /// The amount of a demon's critical success.
    #[serde(default)]
    pub godly: Option<u16>,
    /// Its amounts are added up, as the height of a fall.
    #[serde(default)]
    pub climbs: bool,
    /// It costs the fatigue rate.
    #[serde(default)]
    pub tires: bool,
    /// The players are not told.
    #[serde(default)]
    pub secret: bool,
}

/// What is tested.
#[derive(Clone, Debug, Deserialize)]
pub enum Basis {
    Skill(Skill),
    Half(Skill),
    Times(u8, Attribute),
    Power(Name),
    Average(Vec<Basis>),
    Best(Vec<Basis>),
    Least(Vec<Basis>),
    /// The skill or attribute that the command names, or else this one.
    Named(Option<Skill>),
    /// Five skill bases of the named skill, or its ML and one.
    Appraisal,
    Lifting,
    Carrying,
    /// The named skill counts, but nothing is rolled.
    Unrolled,
    Nothing,
}

/// What a number in the command is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Figure {
    #[default]
    Unused,
    /// It multiplies the amount.
    Value,
    Subtracted,
    /// Of something thrown.
    Ounces,
    /// Of something lifted or carried.
    Pounds,
    /// Each point adds this to the target.
    PerPoint(i8),
    /// Of an attribute.
    Multiple,
    /// The d6 that must not exceed an attribute.
    Dice,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Scale {
    #[default]
    One,
    Ml,
    Index,
    /// In feet.
    Height,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Effect {
    /// To the target.
    Add(i8),
    /// A percentage of the target.
    Target(u16),
    /// A percentage of the amount.
    Result(u16),
    /// A percentage of what can be lifted.
    Capacity(u16),
    /// A multiple of the things that are caught.
    Count(u8),
    /// A multiple of the fatigue.
    Fatigue(u8),
    /// The climb starts from the ground.
    Afresh,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub name: Option<Name>,
    pub modifier: i8,
    /// From CF to CS.
    pub results: Option<[TaskResult; 4]>,
    /// The amount is a number of things, each of this much.
    pub each: Option<Dice>,
    /// Rolled on a success: one table, or one for each season. Its die is its last roll. A row may name another task.
    pub tables: Vec<Vec<(u16, Name)>>,
}

vocabulary! {
    /// What a result does besides.
    pub enum Mishap as "mishap" {
        Fall = "fall",
        Stumble = "stumble",
        Strain = "strain",
        Sink = "sink",
        Revive = "revive",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Summand {
    Fixed(f64),
    Plus(Dice),
    Minus(Dice),
}

/// An amount, a mishap and a sentence, or any of them, with semicolons between: "100 - 1d30; stumble".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TaskResult {
    pub amount: Vec<Summand>,
    pub mishap: Option<Mishap>,
    pub says: Option<Name>,
}

fn amount(text: &str) -> Option<Vec<Summand>> {
    let signed = text.replace("+ ", "").replace("- ", "-");
    let summand = |word: &str| match (word.parse::<f64>(), word.strip_prefix('-')) {
        (Ok(number), _) => number.is_finite().then_some(Summand::Fixed(number)),
        (_, Some(dice)) => dice.parse().ok().map(Summand::Minus),
        (_, None) => word.parse().ok().map(Summand::Plus),
    };
    signed.split_whitespace().map(summand).collect()
}

impl FromStr for TaskResult {
    type Err = <Name as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut result = Self::default();
        for part in text.split(';').map(str::trim) {
            if let Some(amount) = amount(part) {
                result.amount.extend(amount);
            } else if let Some(&mishap) = Mishap::ALL.iter().find(|mishap| mishap.word() == part) {
                result.mishap = Some(mishap);
            } else {
                result.says = Some(part.parse()?);
            }
        }
        Ok(result)
    }
}

impl<'de> Deserialize<'de> for TaskResult {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_text(deserializer)
    }
}

impl Basis {
    /// Whether the command can name a skill or an attribute for it.
    pub fn takes_a_name(&self) -> bool {
        match self {
            Self::Named(_) | Self::Appraisal | Self::Unrolled => true,
            Self::Average(parts) | Self::Best(parts) | Self::Least(parts) => {
                parts.iter().any(Self::takes_a_name)
            }
            _ => false,
        }
    }

    pub fn needs_a_name(&self) -> bool {
        matches!(self, Self::Named(None) | Self::Appraisal | Self::Unrolled)
    }
}

impl Task {
    /// Its cases and its circumstances, each once.
    pub fn words(&self) -> impl Iterator<Item = &Name> {
        let cases = self.cases.iter().filter_map(|case| case.name.as_ref());
        let mut words: Vec<&Name> = cases
            .chain(self.circumstances.iter().map(|(name, _)| name))
            .collect();
        words.dedup();
        words.into_iter()
    }
}
