//! What the churches teach and reward (Religion 5-10).

use serde::Deserialize;

use crate::{
    collections::Lookup,
    dice::Dice,
    rules::Circle,
    words::{Name, fold},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Churches {
    /// By invocation, then by church.
    circles: Lookup<Name, Lookup<Name, Circle>>,
    pub piety_a_circle: u8,
    pub naveh_stealth: (Circle, u8),
    pub darkness: i8,
    pub opening: [u8; 4],
    pub observances: Vec<Observance>,
    titles: Lookup<Name, Vec<(Circle, Name)>>,
}

/// A row of the Piety Table.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Observance {
    pub name: Name,
    pub chance: u8,
    #[serde(default)]
    pub points: u8,
    #[serde(default)]
    pub dice: Option<Dice>,
    /// How often it can be done as a standing order.
    #[serde(default)]
    pub days: Option<u16>,
    #[serde(default)]
    pub clerics_twice: bool,
    /// What each further day without food adds to the chance.
    #[serde(default)]
    pub fasting: Option<u8>,
    #[serde(default)]
    pub percent_of_purse: u8,
}

fn of_church<'a, T>(churches: &'a Lookup<Name, T>, deity: &str) -> Option<&'a T> {
    let key = fold(deity);
    churches
        .iter()
        .find(|(church, _)| fold(church) == key)
        .map(|(_, value)| value)
}

impl Churches {
    pub fn has_church(&self, deity: &str) -> bool {
        of_church(&self.titles, deity).is_some()
    }

    /// Nothing, for an invocation that is not listed. Both blessings go by one row.
    fn row(&self, invocation: &str) -> Option<&Lookup<Name, Circle>> {
        let stem = invocation.split(" of ").next().unwrap_or_default();
        let named = |wanted: &str| {
            self.circles
                .iter()
                .find(|(name, _)| ***name == *wanted)
                .map(|(_, row)| row)
        };
        named(invocation).or_else(|| named(stem))
    }

    pub fn circle(&self, invocation: &str, deity: &str) -> Option<Circle> {
        of_church(self.row(invocation)?, deity).copied()
    }

    /// In any church.
    pub fn highest_circle(&self, invocation: &str) -> Option<Circle> {
        self.row(invocation)?.values().max().copied()
    }

    pub fn title(&self, deity: &str, circle: Circle) -> Option<&Name> {
        let titles = of_church(&self.titles, deity)?;
        titles
            .iter()
            .rfind(|&&(from, _)| from <= circle)
            .map(|(_, title)| title)
    }

    pub fn observance(&self, name: &Name) -> Option<&Observance> {
        self.observances
            .iter()
            .find(|observance| observance.name == *name)
    }
}
