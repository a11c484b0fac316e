use std::path::PathBuf;

use super::for_each_file;
use crate::{
    store::{self, DataFolder, Document, Origin},
    tracker,
    words::count,
};

pub fn run(files: &[PathBuf], data: &DataFolder) -> anyhow::Result<()> {
    for_each_file(files, |path| {
        let about = match store::check(path, data)? {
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
