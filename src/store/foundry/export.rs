//! The files that Foundry writes: one actor, a list, a `.db` pack, or a folder of those.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;
use tiny_sort::stable::sort;

use crate::store::{FileError, file::Source};

const LEVELDB: &str = "it is a LevelDB pack, and only JSON can be read; in Foundry, right-click \
    an actor and choose Export Data, or unpack them all with \"fvtt package unpack\"";
const YAML: &str = "it is a pack's YAML source, and only JSON can be read; in Foundry, right-click \
    an actor and choose Export Data, or run \"fvtt package unpack\" without --yaml";

/// Every document that has not been deleted.
pub fn read(path: &Path) -> Result<Vec<Value>, FileError> {
    if !path.is_dir() {
        return read_file(path);
    }
    if is_leveldb(path) {
        return Err(FileError::new(path, LEVELDB));
    }
    let files = files_in(path)?;
    let mut documents = Vec::new();
    for file in &files {
        if has_extension(file, &["json", "db"]) {
            documents.extend(read_file(file)?);
        }
    }
    if documents.is_empty()
        && let Some(hint) = files.iter().find_map(|file| other_format(file))
    {
        return Err(FileError::new(path, hint));
    }
    Ok(documents)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let listed = fs::read_dir(folder).and_then(|entries| {
        let paths = entries.map(|entry| Ok(entry?.path()));
        paths.collect::<Result<Vec<_>, _>>()
    });
    let mut files = listed.map_err(|error| FileError::io(folder, "read it", &error))?;
    sort(&mut files);
    Ok(files)
}

fn read_file(path: &Path) -> Result<Vec<Value>, FileError> {
    if is_leveldb(path) {
        return Err(FileError::new(path, LEVELDB));
    }
    let source = Source::read(path)?;
    let mut documents = Vec::new();
    for parsed in serde_json::Deserializer::from_str(&source.text).into_iter() {
        match parsed.map_err(|error| misread(path, &error))? {
            Value::Array(list) => documents.extend(list),
            document => documents.push(document),
        }
    }
    Ok(latest(documents))
}

/// A `.db` pack only grows: the last line with an id stands, and may say that it was deleted.
fn latest(documents: Vec<Value>) -> Vec<Value> {
    let id = |document: &Value| document["_id"].as_str().map(str::to_owned);
    let numbered = documents.iter().enumerate();
    let last: HashMap<String, usize> = numbered
        .filter_map(|(at, document)| Some((id(document)?, at)))
        .collect();
    documents
        .into_iter()
        .enumerate()
        .filter(|(at, document)| id(document).is_none_or(|id| last[&id] == *at))
        .map(|(_, document)| document)
        .filter(|document| document["$$deleted"] != true)
        .collect()
}

fn misread(path: &Path, error: &serde_json::Error) -> FileError {
    if let Some(hint) = other_format(path) {
        return FileError::new(path, hint);
    }
    let message = error.to_string();
    let what = message.split(" at line").next().unwrap_or_default();
    FileError::new(path, format!("it is not Foundry's JSON: {what}"))
        .at(Some((error.line(), error.column())))
}

fn other_format(path: &Path) -> Option<&'static str> {
    if has_extension(path, &["yml", "yaml"]) {
        Some(YAML)
    } else if is_leveldb(path) {
        Some(LEVELDB)
    } else {
        None
    }
}

/// Whether it is a pack's folder, or one of the files in that.
fn is_leveldb(path: &Path) -> bool {
    const MARK: &str = "CURRENT";
    let is_in_pack = path.with_file_name(MARK).is_file() && !has_extension(path, &["json", "db"]);
    has_extension(path, &["ldb"]) || path.join(MARK).is_file() || (is_in_pack && path.is_file())
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|one| found.eq_ignore_ascii_case(one))
}
