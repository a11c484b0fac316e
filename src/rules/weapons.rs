//! The Weapon Data Table.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::{Aspect, AttackClass, DefenceClass, Part, Pounds, Score, Skill, Tables, is_default};
use crate::words::{Name, NoMatch, fold, vocabulary};

vocabulary! {
    #[derive(Default)]
    pub enum WeaponKind as "kind of weapon" {
        #[default]
        Melee = "melee",
        Shield = "shield",
        Missile = "missile",
        /// Part of the body: always ready, and never dropped.
        Natural = "natural",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: WeaponKind,
    /// What is hurt when a natural weapon meets a block.
    #[serde(default, skip_serializing_if = "is_default")]
    pub part: Option<Part>,
    pub skill: Skill,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: Pounds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub strength: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quality: u8,
    #[serde(default)]
    pub attack: AttackClass,
    #[serde(default)]
    pub defence: DefenceClass,
    /// The penalty for using the primary hand alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub primary: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secondary: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub impact: BTreeMap<Aspect, u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub long: bool,
    /// Strapped on, and so harder to fumble.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tied: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: u16,
    /// No penalty for one hand in a mounted charge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub charge: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tangles: bool,
    /// Made to break in a joust.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pole: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub enchanted: bool,
    /// Its row of the range table, if that is not its own name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flight: Option<Name>,
    /// Pounds of draw weight lost to strain.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slack: u16,
    /// Percentages, by the aspect that it was being used with (Combat 20).
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: BTreeMap<Aspect, u8>,
    /// Broken in an earlier fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub broken: bool,
    /// Broken, and still in use as what is left of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub makeshift: bool,
}

impl Weapon {
    /// A hand weapon with no figures yet.
    pub fn named(name: Name, skill: Skill) -> Self {
        Self {
            name,
            kind: WeaponKind::Melee,
            part: None,
            skill,
            weight: Pounds::default(),
            strength: 0,
            quality: 0,
            attack: AttackClass::default(),
            defence: DefenceClass::default(),
            primary: 0,
            secondary: 0,
            impact: BTreeMap::new(),
            long: false,
            tied: false,
            price: 0,
            charge: false,
            tangles: false,
            pole: false,
            enchanted: false,
            flight: None,
            slack: 0,
            damage: BTreeMap::new(),
            broken: false,
            makeshift: false,
        }
    }

    /// The name without its weight: "Broadsword".
    pub fn family(&self) -> &str {
        Self::family_of(&self.name)
    }

    pub fn family_of(name: &str) -> &str {
        split_numeral(name).0
    }

    /// The heaviest that someone of that Strength can use.
    pub fn best_for<'a>(
        strength: Score,
        among: impl DoubleEndedIterator<Item = &'a Self>,
    ) -> Option<&'a Self> {
        // Reversed, so that among bows, which weigh alike, the lightest pull wins.
        let usable = among
            .rev()
            .filter(|weapon| i32::from(weapon.strength) <= strength.get());
        usable.max_by_key(|weapon| (weapon.weight, weapon.strength))
    }

    /// The draw weight in its name, less what it has lost.
    pub fn pull(&self) -> u16 {
        let pull = split_numeral(&self.name)
            .1
            .filter(|_| self.kind == WeaponKind::Missile)
            .unwrap_or(0);
        u16::try_from(pull)
            .unwrap_or(u16::MAX)
            .saturating_sub(self.slack)
    }

    pub fn total_damage(&self) -> i32 {
        self.damage
            .values()
            .map(|&percent| i32::from(percent))
            .sum()
    }

    #[inline]
    pub fn has_aspect(&self, aspect: Aspect) -> bool {
        self.impact.contains_key(&aspect)
    }

    /// Its aspects, from the highest impact down. On a tie, the one that cuts or stabs leads.
    pub fn aspects(&self) -> Vec<Aspect> {
        let mut aspects: Vec<Aspect> = self.impact.keys().copied().collect();
        sort_by_key(&mut aspects, |aspect| {
            Reverse((self.impact[aspect], aspect.penetrates()))
        });
        aspects
    }

    /// Combat 7: the default aspect.
    pub fn best_aspect(&self) -> Aspect {
        let best = self
            .impact
            .iter()
            .min_by_key(|&(aspect, impact)| Reverse((impact, aspect.penetrates())));
        best.map_or(Aspect::Blunt, |(&aspect, _)| aspect)
    }
}

const NUMERALS: [&str; 20] = [
    "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV",
    "XVI", "XVII", "XVIII", "XIX", "XX",
];

/// "Broadsword IV" and "broadsword 4" are both a broadsword of weight 4.
fn split_numeral(name: &str) -> (&str, Option<usize>) {
    let name = name.trim();
    let numbered = name
        .rsplit_once(char::is_whitespace)
        .and_then(|(family, last)| {
            let roman = NUMERALS
                .iter()
                .position(|numeral| numeral.eq_ignore_ascii_case(last))
                .map(|at| at + 1);
            Some((
                family.trim_end(),
                Some(roman.or_else(|| last.parse().ok())?),
            ))
        });
    numbered.unwrap_or((name, None))
}

impl Tables {
    /// The weapon of that name. Without a numeral, it is the heaviest that `strength` allows.
    pub fn weapon(&self, wanted: &str, strength: Score) -> Result<&Weapon, NoMatch> {
        if let Some(weapon) = self.weapons.iter().find(|weapon| *weapon.name == *wanted) {
            return Ok(weapon);
        }
        let (family, number) = split_numeral(wanted);
        let key = fold(family);
        let of_that_weight = || {
            self.weapons
                .iter()
                .filter(|weapon| number.is_none() || split_numeral(&weapon.name).1 == number)
        };
        let mut found: Vec<&Weapon> = of_that_weight()
            .filter(|weapon| fold(weapon.family()) == key)
            .collect();
        if found.is_empty() {
            // "Maul" for "Club/Maul", and "Knight Shield" for "Knight's Shield".
            let also_called = |weapon: &&Weapon| {
                weapon
                    .family()
                    .split('/')
                    .any(|name| fold(&name.replace("'s", "")) == key)
            };
            found = of_that_weight().filter(also_called).collect();
        }
        let chosen = Weapon::best_for(strength, found.iter().copied()).or(found.first().copied());
        chosen.ok_or_else(|| {
            let names = self.weapons.iter().map(|weapon| {
                if number.is_some() {
                    &*weapon.name
                } else {
                    weapon.family()
                }
            });
            NoMatch::unknown("weapon", wanted, names)
        })
    }

    /// The fist, kick or headbutt of someone with that strength.
    pub fn bare(&self, part: Part, strength: Score) -> Option<&Weapon> {
        let grades = self
            .bare_limbs
            .iter()
            .filter(|weapon| weapon.part == Some(part));
        let mut grades = grades.peekable();
        let weakest = grades.peek().copied();
        grades
            .take_while(|weapon| i32::from(weapon.strength) <= strength.get())
            .last()
            .or(weakest)
    }
}
