//! Taking a name apart: "Warflail (spiked) V" is a warflail, a remark and a weight class.

use super::mapping::MAPPING;
use crate::{
    rules::{Part, Score, Tables, Weapon, WeaponKind},
    words::{Word, fold},
};

/// No name of ours has more words than "Ball and Chain".
const LONGEST_RUN: usize = 3;
/// Words past these are a description, and are not searched.
const MOST_WORDS: usize = 20;

pub struct Parts<'a> {
    /// The words between brackets, commas and colons, without any figures.
    phrases: Vec<Vec<&'a str>>,
    /// The weight class, as in "Broadsword IV" or "Broadsword 4".
    pub class: Option<&'a str>,
    /// A bow's pull, as in "Longbow (60 lb)".
    pub pull: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Sure,
    Guessed,
}

impl<'a> Parts<'a> {
    pub fn of(name: &'a str) -> Self {
        const LEAST_PULL: u16 = 10;
        let is_roman = |word: &&str| word.chars().all(|c| matches!(c, 'I' | 'V' | 'X'));
        let is_figure = |word: &&str| is_roman(word) || !word.starts_with(char::is_alphabetic);
        let mut phrases: Vec<Vec<&str>> = name
            .split(['(', ')', '[', ']', ',', ':'])
            .take(MOST_WORDS)
            .map(|phrase| phrase.split_whitespace().take(MOST_WORDS).collect())
            .collect();
        let words = || phrases.iter().flatten().copied();
        let digits = name.split_whitespace().last();
        let digits = digits.filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let class = words().find(is_roman).or(digits);
        let pull = words()
            .filter_map(|word| word.split(|c: char| !c.is_ascii_digit()).next())
            .filter_map(|digits| digits.parse().ok())
            .find(|&pull| pull >= LEAST_PULL);
        for phrase in &mut phrases {
            phrase.retain(|word| !is_figure(word));
        }
        phrases.retain(|phrase| !phrase.is_empty());
        Self {
            phrases,
            class,
            pull,
        }
    }

    pub fn phrases(&self) -> impl DoubleEndedIterator<Item = String> {
        self.phrases.iter().map(|phrase| phrase.join(" "))
    }

    /// What comes before any bracket, comma or colon.
    pub fn head(&self) -> String {
        self.phrases().next().unwrap_or_default()
    }

    /// The ways to read it whole: "Round (Shield)", "Sword, Bastard", "Stick (2ft)", "Glaive/Bill".
    fn readings(&self) -> Vec<String> {
        let forwards: Vec<String> = self.phrases().collect();
        let backwards: Vec<String> = self.phrases().rev().collect();
        let head = self.head();
        let mut readings = vec![forwards.join(" "), backwards.join(" "), head.clone()];
        readings.extend(head.split('/').map(str::to_owned));
        readings
    }

    /// Its runs of words, the longest first, and of those the last: a noun follows what describes it.
    pub fn runs(&self) -> impl Iterator<Item = String> {
        (1..=LONGEST_RUN).rev().flat_map(|length| {
            let phrases = self.phrases.iter();
            phrases.flat_map(move |phrase| phrase.windows(length).rev().map(|run| run.join(" ")))
        })
    }

    /// Whether any word starts with one of `stems`.
    pub fn mentions(&self, stems: &[String]) -> bool {
        let words = self.phrases.iter().flatten();
        words
            .flat_map(|word| word.split('/'))
            .map(fold)
            .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }
}

/// A name without its case, accents, spacing, plurals, possessives or "and".
pub fn key(name: &str) -> String {
    let mut key = String::new();
    for word in name.split_whitespace().map(fold) {
        if word != "and" {
            key += word.strip_suffix('s').unwrap_or(&word);
        }
    }
    key
}

/// Whether two keys are one slip apart, as "Isagra" and "Isagara" are. Short words never are.
pub fn is_misspelling(one: &str, other: &str) -> bool {
    const SHORTEST: usize = 6;
    one.len().min(other.len()) >= SHORTEST
        && one.len().abs_diff(other.len()) <= 1
        && one.get(..1) == other.get(..1)
        && strsim::osa_distance(one, other) == 1
}

/// The kinds of weapon in the tables, each by the keys of its names.
pub struct Families<'a> {
    tables: &'a Tables,
    keys: Vec<(String, &'a Weapon)>,
}

impl<'a> Families<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        let mut weapons: Vec<&Weapon> = tables.weapons.iter().collect();
        weapons.dedup_by_key(|weapon| weapon.family());
        let mut keys: Vec<_> = weapons.iter().map(|&it| (key(it.family()), it)).collect();
        for weapon in weapons {
            keys.extend(weapon.family().split('/').map(|name| (key(name), weapon)));
        }
        for (theirs, ours) in MAPPING.weapons.iter() {
            if let Ok(weapon) = tables.weapon(ours, Score::AVERAGE) {
                keys.push((key(theirs), weapon));
            }
        }
        Self { tables, keys }
    }

    /// A weapon of the family that the whole name stands for.
    pub fn named(&self, parts: &Parts) -> Option<&'a Weapon> {
        let readings = parts.readings();
        let listed = readings.iter().find_map(|reading| self.get(reading));
        listed.or_else(|| readings.iter().find_map(|reading| self.limb(reading)))
    }

    /// A weapon of the family that it misspells or mentions: "Isagra", "Father's old broadsword".
    pub fn suggested(&self, parts: &Parts) -> Option<&'a Weapon> {
        let mentioned = parts.runs().filter_map(|run| self.get(&run));
        let misspelt = parts.runs().filter_map(|run| {
            let run = key(&run);
            let found = self.keys.iter().find(|(key, _)| is_misspelling(key, &run));
            found.map(|&(_, weapon)| weapon)
        });
        let mut found = mentioned.chain(misspelt);
        found.find(|weapon| weapon.kind != WeaponKind::Natural)
    }

    fn get(&self, name: &str) -> Option<&'a Weapon> {
        let wanted = key(name);
        let found = self.keys.iter().find(|(key, _)| *key == wanted);
        found.map(|&(_, weapon)| weapon)
    }

    /// Foundry calls a fist "Hand", a kick "Foot" and a headbutt "Head".
    fn limb(&self, name: &str) -> Option<&'a Weapon> {
        self.tables.bare(Part::spelt(name).ok()?, Score::AVERAGE)
    }
}
