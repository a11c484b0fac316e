//! Maps that were drawn for other programs: Foundry VTT scenes and Universal VTT files.

mod foundry;
#[cfg(test)]
mod tests;
mod universal;

use std::{collections::BTreeMap, fmt::Write, path::Path, sync::Arc};

use serde::{Deserialize, de::IgnoredAny};

use super::{
    DataFolder, Document, FileError, Origin,
    file::{Source, expand_home, stem, write_new},
};
use crate::{
    encounter::Encounter,
    game::Game,
    map::{Barrier, Map, Picture, Point},
    words::Name,
};

const MOST_SEGMENTS: usize = 50_000;
/// A hex is this far across, and so is a square unless the file says otherwise.
const FEET_A_HEX: f64 = 5.0;

pub struct ImportedMap {
    pub name: Name,
    pub map: Map,
    pub segments: usize,
}

/// The fields that tell the two formats apart.
#[derive(Deserialize)]
struct Kind {
    walls: Option<IgnoredAny>,
    resolution: Option<IgnoredAny>,
}

/// `feet` is the size of a square, in place of the file's.
pub fn import_map(path: &Path, feet: Option<f64>) -> Result<ImportedMap, FileError> {
    convert(&Source::read(&expand_home(path))?, feet)
}

fn convert(source: &Source, feet: Option<f64>) -> Result<ImportedMap, FileError> {
    let fault = |message: String| FileError::new(&source.path, message);
    let (name, picture) = match parse(source) {
        Ok(Kind {
            resolution: Some(_),
            ..
        }) => (None, parse::<universal::File>(source)?.picture(feet)),
        Ok(Kind { walls: Some(_), .. }) => {
            let scene: foundry::Scene = parse(source)?;
            (scene.name(), scene.picture(feet).map_err(fault)?)
        }
        Ok(_) => {
            return Err(fault(
                "it has no map: it is neither a Foundry scene nor a Universal VTT file".into(),
            ));
        }
        Err(error) => {
            return Err(error.about("it is neither a Foundry scene nor a Universal VTT file"));
        }
    };
    check(&picture).map_err(fault)?;
    let map = picture
        .trace()
        .map_err(|size| fault(format!("{size}; --feet gives a square another size")))?;
    Ok(ImportedMap {
        name: name.unwrap_or_else(|| Name::lossy(&stem(&source.path))),
        map,
        segments: picture.segments.len(),
    })
}

fn parse<'a, T: Deserialize<'a>>(source: &'a Source) -> Result<T, FileError> {
    serde_json::from_str(&source.text).map_err(|error| FileError::new(&source.path, error))
}

fn check(picture: &Picture) -> Result<(), String> {
    let is_sound = |point: &Point| point.x.is_finite() && point.y.is_finite();
    if picture.segments.len() > MOST_SEGMENTS {
        Err(format!(
            "it has {} segments of wall, and the most is {MOST_SEGMENTS}",
            picture.segments.len()
        ))
    } else if !(picture.size.x > 0.0
        && picture.size.y > 0.0
        && picture
            .segments
            .iter()
            .flat_map(|segment| &segment.ends)
            .all(is_sound))
    {
        Err("its picture has no size".into())
    } else {
        Ok(())
    }
}

/// From a prepared encounter, a save, or anything that can be imported.
pub fn map_in(path: &Path, data: &DataFolder) -> Result<Map, FileError> {
    let source = Source::read(&expand_home(path))?;
    if source.text.trim_start().starts_with('{') {
        return convert(&source, None).map(|imported| imported.map);
    }
    let fight = match Origin::File(source.path.clone()).read(data)? {
        Document::Prepared(_, setup) => Encounter::new(&setup),
        Document::Saved(record) => {
            let resumed = Game::resume(*record, Arc::clone(data.tables()));
            resumed
                .map_err(|damage| FileError::new(path, damage))?
                .0
                .now()
                .fight
                .clone()
        }
    };
    fight
        .map()
        .cloned()
        .ok_or_else(|| FileError::new(path, "it has no map"))
}

impl ImportedMap {
    /// A prepared encounter with nobody in it.
    pub fn written(&self) -> String {
        let name = self.name.replace('\\', "\\\\").replace('"', "\\\"");
        let mut text = format!("Encounter(\n    name: \"{name}\",\n    map: (\n        rows: [\n");
        for row in self.map.written_rows() {
            let _ = writeln!(text, "            \"{row}\",");
        }
        text += "        ],\n        edges: {\n";
        for (edge, barrier) in self.map.barriers() {
            let _ = writeln!(text, "            \"{edge}\": \"{barrier}\",");
        }
        text + "        },\n    ),\n    sides: [],\n)\n"
    }

    /// It never replaces a file.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        write_new(&expand_home(path), &self.written())
    }

    /// How many edges there are of each kind.
    pub fn counts(&self) -> BTreeMap<Barrier, usize> {
        let mut counts = BTreeMap::new();
        for (_, barrier) in self.map.barriers() {
            *counts.entry(barrier).or_default() += 1;
        }
        counts
    }
}
