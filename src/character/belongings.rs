//! The load list: what is carried besides weapons and armour (GlossDex 22).

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BadAmendment, Sheet};
use crate::{
    rules::{Article, Pounds, Tables},
    words::{Name, fold},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Belonging {
    pub name: Name,
    #[serde(default = "one")]
    pub count: u16,
    /// Of one.
    #[serde(default)]
    pub weight: Pounds,
}

fn one() -> u16 {
    1
}

impl Belonging {
    pub fn of(article: &Article, count: u16) -> Self {
        Self {
            name: article.name,
            count,
            weight: article.weight,
        }
    }

    /// "3 torches" from the gear list, or "2 Silver cup: 0.5" with the weight of one.
    pub fn read(text: &str, tables: &Tables) -> Result<Self, BadAmendment> {
        let counted = text
            .split_once(' ')
            .and_then(|(count, rest)| Some((count.parse().ok()?, rest)));
        let (count, text) = counted.unwrap_or((1, text));
        Ok(match text.split_once(':') {
            Some((name, weight)) => Self {
                name: name.parse()?,
                count,
                weight: weight.parse()?,
            },
            None => Self::of(tables.article(text.trim())?, count),
        })
    }

    pub fn total_weight(&self) -> Pounds {
        self.weight.times(self.count)
    }

    /// Arrows that are bought go to the quiver, and not on the load list.
    pub fn is_ammunition(&self) -> bool {
        &*self.name == "arrow"
    }
}

impl fmt::Display for Belonging {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => write!(f, "{}", self.name),
            count => write!(f, "{} ×{count}", self.name),
        }
    }
}

impl Sheet {
    /// The most kinds of thing on a load list.
    pub const MOST_BELONGINGS: usize = 500;

    /// Adds to any of the same name.
    pub fn acquire(&mut self, new: Belonging) {
        match self
            .belongings
            .iter_mut()
            .find(|old| fold(&old.name) == fold(&new.name))
        {
            Some(old) => old.count = old.count.saturating_add(new.count),
            None => self.belongings.extend((new.count > 0).then_some(new)),
        }
    }

    /// How many they have of that name.
    pub fn count_of(&self, name: &Name) -> u16 {
        let is_it = |each: &&Belonging| each.name.eq_ignore_ascii_case(name);
        self.belongings
            .iter()
            .find(is_it)
            .map_or(0, |belonging| belonging.count)
    }

    pub fn give_up(&mut self, gone: &Belonging) {
        for belonging in self
            .belongings
            .iter_mut()
            .filter(|each| each.name.eq_ignore_ascii_case(&gone.name))
        {
            belonging.count = belonging.count.saturating_sub(gone.count);
        }
        self.belongings.retain(|belonging| belonging.count > 0);
    }

    /// The pack, and all that is listed.
    pub fn baggage(&self) -> Pounds {
        self.pack + self.belongings.iter().map(Belonging::total_weight).sum()
    }
}
