use std::{mem, path::PathBuf};

use super::{for_each_file, warn};
use crate::{
    store::{self, DataFolder, Document, FileError, Origin},
    tracker,
    words::count,
};

pub fn run(files: &[PathBuf], data: &DataFolder) -> anyhow::Result<()> {
    for_each_file(files, |path| {
        let about = match store::check(path, data).map_err(all_but_last)? {
            Some(Document::Prepared(name, setup)) => {
                let conflicts = setup
                    .options
                    .conflicts()
                    .into_iter()
                    .map(|(switch, fault)| format!("{switch} {fault}"));
                let notes = conflicts
                    .chain(store::blank_sheet(&setup, data))
                    .map(|note| format!("; note that {note}"));
                format!(
                    ": \"{name}\", {}{}",
                    count(setup.combatants.len(), "combatant"),
                    notes.collect::<String>()
                )
            }
            Some(Document::Saved(record)) => {
                let (game, _) = tracker::resume(&Origin::File(path.clone()), *record, data)?;
                format!(
                    ": a save of \"{}\" in round {}",
                    game.name,
                    game.now().round
                )
            }
            None => String::new(),
        };
        Ok(vec![format!("{}: ok{about}", path.display())])
    })
}

/// Tells each of a file's faults but the last, which is left for the caller.
fn all_but_last(mut error: FileError) -> FileError {
    for next in mem::take(&mut error.further) {
        warn(&mem::replace(&mut error, next).to_string());
    }
    error
}
