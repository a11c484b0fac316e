//! A map as a GM writes one, and as a save holds it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Barrier, Block, Edge, Ground, Hex, Map, Room};
use crate::{
    rules::is_default,
    words::{Flaw, Flaws, Name, Pairs, Word, Written, plain},
};

#[derive(Default, Deserialize)]
#[serde(rename = "Map", default, deny_unknown_fields)]
pub struct WrittenMap {
    rows: Option<Vec<Written>>,
    /// Columns and rows, of open ground.
    size: Option<(i64, i64)>,
    legend: Pairs<Written>,
    rooms: Vec<WrittenRoom>,
    edges: Pairs<Written>,
}

#[derive(Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
struct WrittenRoom {
    #[serde(default)]
    name: Option<Name>,
    from: Written,
    to: Written,
}

/// Every edge is listed, so a room here is only a name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMap {
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    edges: BTreeMap<Edge, Barrier>,
    #[serde(default, skip_serializing_if = "is_default")]
    rooms: Vec<Room>,
}

impl WrittenMap {
    /// `whole` is blamed for what has no text of its own.
    pub fn read(&self, whole: &Written) -> Result<Map, Flaw> {
        let legend = self.legend()?;
        let mut map = match (&self.rows, self.size) {
            (Some(rows), None) => ground(rows, &legend, whole)?,
            (None, Some((columns, rows))) => {
                Map::new(columns, rows).map_err(|fault| whole.flaw(fault))?
            }
            (Some(_), Some(_)) => return Err(whole.flaw("a map has rows or a size, not both")),
            (None, None) => return Err(whole.flaw("a map needs rows, or a size such as (20, 12)")),
        };
        if self.rooms.len() > map.area() {
            return Err(whole.flaw("a map cannot have more rooms than hexes"));
        }
        let mut flaws = Flaws::default();
        for WrittenRoom { name, from, to } in &self.rooms {
            if let [Some(from), Some(to)] =
                [from, to].map(|corner| flaws.note(map.read_hex(corner)))
            {
                map.wall_in(Room {
                    name: *name,
                    block: Block(from, to),
                });
            }
        }
        let mut given = BTreeSet::new();
        for (place, kind) in &self.edges.0 {
            let edge = flaws.note(read_edge(place, &map, &mut given));
            if let Some((edge, barrier)) = edge.zip(flaws.note(kind.read(Barrier::spelt))) {
                map.set_barrier(edge, barrier);
            }
        }
        flaws.finish().map(|()| map)
    }

    fn legend(&self) -> Result<BTreeMap<char, Ground>, Flaw> {
        let mut legend = BTreeMap::new();
        for (symbol, kind) in &self.legend.0 {
            let character = symbol
                .text
                .parse()
                .map_err(|_| symbol.flaw("a legend explains one character at a time"))?;
            if legend
                .insert(character, kind.read(Ground::spelt)?)
                .is_some()
            {
                return Err(symbol.flaw(format!("\"{}\" is given twice", plain(&symbol.text))));
            }
        }
        Ok(legend)
    }
}

fn read_edge(written: &Written, map: &Map, given: &mut BTreeSet<Edge>) -> Result<Edge, Flaw> {
    let edge = written.read(str::parse::<Edge>)?;
    for hex in edge.hexes() {
        map.check(hex).map_err(|fault| written.flaw(fault))?;
    }
    if given.insert(edge) {
        Ok(edge)
    } else {
        Err(written.flaw(format!("the edge {edge} is given twice")))
    }
}

fn ground(rows: &[Written], legend: &BTreeMap<char, Ground>, whole: &Written) -> Result<Map, Flaw> {
    // A word processor makes one character of three dots.
    let symbols = |row: &Written| row.text.replace('…', "...");
    let columns = rows.first().map_or(0, |row| symbols(row).chars().count());
    let mut map = Map::new(columns as i64, rows.len() as i64)
        .map_err(|fault| rows.first().unwrap_or(whole).flaw(fault))?;
    for (row, written) in (1..).zip(rows) {
        let symbols = symbols(written);
        let length = symbols.chars().count();
        if length != columns {
            return Err(written.flaw(format!(
                "this row has {length} hexes, and the first has {columns}"
            )));
        }
        for (column, symbol) in (1..).zip(symbols.chars()) {
            let unknown = || {
                written.flaw_at(
                    symbol,
                    format!("{symbol:?} is no ground; use . , = # or ~, or add it to the legend"),
                )
            };
            let ground = legend
                .get(&symbol)
                .copied()
                .or(Ground::of_symbol(symbol))
                .ok_or_else(unknown)?;
            map.set_ground(map.clamp(column, row), ground);
        }
    }
    Ok(map)
}

impl Map {
    pub fn read_hex(&self, written: &Written) -> Result<Hex, Flaw> {
        let hex = written.read(str::parse)?;
        self.check(hex).map_err(|fault| written.flaw(fault))
    }

    /// The ground, as a file has it.
    pub fn written_rows(&self) -> Vec<String> {
        let row = |row| {
            (1..=self.columns())
                .map(|column| self.ground(self.clamp(column, row)).symbol())
                .collect()
        };
        (1..=self.rows()).map(row).collect()
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredMap {
            rows: self.written_rows(),
            edges: self.barriers().into_iter().collect(),
            rooms: self.rooms.clone(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredMap::deserialize(deserializer)?;
        let rows: Vec<Written> = stored.rows.iter().map(Written::new).collect();
        let mut map =
            ground(&rows, &BTreeMap::new(), &Written::new("")).map_err(D::Error::custom)?;
        for (edge, barrier) in stored.edges {
            map.set_barrier(edge, barrier);
        }
        map.rooms = stored.rooms;
        Ok(map)
    }
}
