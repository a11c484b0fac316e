//! The Melee Strike Location table.

use std::array;

use serde::Deserialize;

use super::{Body, Detail, Part, Zone};
use crate::{collections::Lookup, words::Word};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Locations {
    /// In the order of [`Body`].
    bodies: Vec<Vec<Column>>,
    /// The column that each body has for each zone.
    by_zone: Vec<[Column; Zone::ALL.len()]>,
    /// Whether each body has each part in any column.
    listed: Vec<[bool; Part::ALL.len()]>,
    face: Spread<Detail>,
    hand: Spread<Detail>,
    front: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    bodies: Lookup<Body, Vec<Column>>,
    face: Spread<Detail>,
    hand: Spread<Detail>,
    front: u8,
}

impl TryFrom<Unchecked> for Locations {
    type Error = String;

    fn try_from(table: Unchecked) -> Result<Self, String> {
        for body in Body::ALL {
            let columns = table.bodies.get(body).map_or(&[][..], Vec::as_slice);
            if !columns.iter().any(|column| column.zone == Zone::Mid) {
                return Err(format!("the {body} body needs a \"mid\" zone"));
            }
            // Other parts are rolled again on some bodies, which must come to an end.
            let optional =
                |part| matches!(part, Part::Wing | Part::Tail | Part::Steed | Part::Rider);
            if let Some(column) = columns
                .iter()
                .find(|column| column.parts.entries().all(|(_, part)| optional(part)))
            {
                return Err(format!(
                    "the {body} body's \"{}\" zone needs a part that every such body has",
                    column.zone
                ));
            }
        }
        let bodies: Vec<Vec<Column>> = table.bodies.values().cloned().collect();
        let by_zone =
            |columns: &Vec<Column>| array::from_fn(|at| nearest(columns, Zone::ALL[at]).clone());
        let listed = |columns: &Vec<Column>| array::from_fn(|at| is_listed(columns, Part::ALL[at]));
        Ok(Self {
            listed: bodies.iter().map(listed).collect(),
            by_zone: bodies.iter().map(by_zone).collect(),
            bodies,
            face: table.face,
            hand: table.hand,
            front: table.front,
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Column {
    pub zone: Zone,
    pub aim: i8,
    pub parts: Spread<Part>,
}

impl Locations {
    pub fn columns(&self, body: Body) -> &[Column] {
        &self.bodies[body as usize]
    }

    #[inline]
    pub fn column(&self, body: Body, zone: Zone) -> &Column {
        &self.by_zone[body as usize][zone as usize]
    }

    pub fn lists(&self, body: Body, part: Part) -> bool {
        self.listed[body as usize][part as usize]
    }

    pub fn details(&self, part: Part) -> Option<&Spread<Detail>> {
        match part {
            Part::Face => Some(&self.face),
            Part::Hand => Some(&self.hand),
            _ => None,
        }
    }

    /// Combat 10: whether a percentile roll puts a blow on the front of the body.
    pub fn is_front(&self, roll: i32) -> bool {
        roll <= self.front.into()
    }
}

/// "Legs" and "low" stand for each other; any other zone that the body lacks is read as mid.
fn nearest(columns: &[Column], zone: Zone) -> &Column {
    let twin = match zone {
        Zone::Legs => Zone::Low,
        Zone::Low => Zone::Legs,
        _ => zone,
    };
    let listed = |zone| columns.iter().find(|column| column.zone == zone);
    [zone, twin, Zone::Mid]
        .into_iter()
        .find_map(listed)
        .unwrap_or(&columns[0])
}

fn is_listed(columns: &[Column], part: Part) -> bool {
    let part = if part == Part::Eye { Part::Face } else { part };
    columns
        .iter()
        .any(|column| column.parts.entries().any(|(_, listed)| listed == part))
}

/// Results spread over a d100, each with its highest roll. It covers every roll once.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<(u8, T)>")]
pub struct Spread<T>(Vec<(u8, T)>);

impl<T> TryFrom<Vec<(u8, T)>> for Spread<T> {
    type Error = &'static str;

    fn try_from(entries: Vec<(u8, T)>) -> Result<Self, Self::Error> {
        let rises = entries.is_sorted_by(|a, b| a.0 < b.0)
            && entries.first().is_some_and(|first| first.0 > 0);
        if rises && entries.last().is_some_and(|last| last.0 == 100) {
            Ok(Self(entries))
        } else {
            Err("the rolls must rise from entry to entry, and end at 100")
        }
    }
}

impl<T: Copy> Spread<T> {
    pub fn at(&self, roll: i32) -> T {
        let index = self
            .0
            .partition_point(|&(highest, _)| i32::from(highest) < roll);
        self.0[index.min(self.0.len() - 1)].1
    }

    /// Each result with its lowest and highest roll.
    pub fn entries(&self) -> impl Iterator<Item = ((u8, u8), T)> {
        self.0.iter().scan(0, |below, &(highest, result)| {
            Some(((std::mem::replace(below, highest) + 1, highest), result))
        })
    }
}
