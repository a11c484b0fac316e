//! Reading Foundry VTT's HârnMaster 3 actors into the roster.

mod actor;
mod gear;

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use serde::Deserialize;
use serde_json::Value;

use super::{DataFolder, FileError, file::Source};
use crate::{
    rules::{Part, ron_options},
    words::{fold, plain},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mapping {
    skills: BTreeMap<String, String>,
    weapons: BTreeMap<String, String>,
    coverage: BTreeMap<Part, u32>,
}

static MAPPING: LazyLock<Mapping> = LazyLock::new(|| {
    ron_options()
        .from_str(include_str!("../../../assets/foundry.ron"))
        .expect("the built-in tables are tested")
});

fn renamed<'a>(names: &'a BTreeMap<String, String>, name: &'a str) -> &'a str {
    names
        .iter()
        .find(|(theirs, _)| fold(theirs) == fold(name))
        .map_or(name, |(_, ours)| ours)
}

/// What became of each thing on an actor.
#[derive(Default)]
struct Account {
    converted: Vec<String>,
    guessed: Vec<String>,
    skipped: Vec<String>,
}

/// Gives an account of what was converted, guessed and skipped. A character that is in the roster
/// already stays as it is, unless `replace`.
pub fn import(path: &Path, data: &mut DataFolder, replace: bool) -> Result<Vec<String>, FileError> {
    let source = Source::read(path)?;
    let actors = actors(&source)?;
    if actors.is_empty() {
        return Err(FileError::new(
            path,
            "there is no HârnMaster character or creature in it",
        ));
    }
    let mut lines = Vec::new();
    for actor in &actors {
        let mut account = Account::default();
        let sheet = actor::convert(actor, data.tables(), &mut account);
        let name = sheet.name.clone();
        let exists = data.roster().get(&sheet.name).is_some();
        if exists && !replace {
            lines.push(format!(
                "{name}: in the roster already, and left as it is (\"import --replace\" overwrites it)"
            ));
            continue;
        }
        data.keep(sheet, exists.then_some(&name))?;
        lines.push(format!(
            "{name}: {}",
            if exists {
                "replaced in the roster"
            } else {
                "added to the roster"
            }
        ));
        for (what, list) in [
            ("converted", account.converted),
            ("guessed", account.guessed),
            ("skipped", account.skipped),
        ] {
            lines.extend(
                (!list.is_empty()).then(|| format!("  {what}: {}", plain(&list.join("; ")))),
            );
        }
    }
    Ok(lines)
}

/// One actor, a list of them, or a pack: a document a line, where the last of an id stands.
fn actors(source: &Source) -> Result<Vec<Value>, FileError> {
    let mut actors: Vec<Value> = Vec::new();
    for document in serde_json::Deserializer::from_str(&source.text).into_iter::<Value>() {
        let document = document.map_err(|error| {
            let message = error.to_string();
            let what = message.split(" at line").next().unwrap_or_default();
            FileError::new(&source.path, format!("it is not Foundry's JSON: {what}"))
                .at(Some((error.line(), error.column())))
        })?;
        for document in if let Value::Array(list) = document {
            list
        } else {
            vec![document]
        } {
            actors.retain(|earlier| document["_id"].is_null() || earlier["_id"] != document["_id"]);
            let is_actor = matches!(document["type"].as_str(), Some("character" | "creature"))
                && payload(&document)["abilities"].is_object();
            actors.extend((is_actor && document["$$deleted"] != true).then_some(document));
        }
    }
    Ok(actors)
}

/// The figures are under `data` up to Foundry 9, and under `system` from 10.
fn payload(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

/// Foundry keeps numbers as numbers or as text.
fn number(value: &Value) -> Option<i32> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
        .map(|number| number.round() as i32)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// An actor's items of one type, as names and payloads.
fn items<'a>(actor: &'a Value, kind: &'a str) -> impl Iterator<Item = (&'a str, &'a Value)> {
    let all = actor["items"].as_array().into_iter().flatten();
    all.filter(move |item| item["type"] == kind)
        .map(|item| (text(&item["name"]), payload(item)))
}
