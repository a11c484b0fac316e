use std::path::PathBuf;

use super::for_each_file;
use crate::{
    desk,
    store::{self, Document, Library, Origin},
    words::count,
};

pub fn run(files: &[PathBuf], library: &Library) -> anyhow::Result<()> {
    for_each_file(files, |path| {
        let about = match store::check(path, library)? {
            Some(Document::Prepared(name, setup)) => {
                let conflicts = setup
                    .options
                    .conflicts()
                    .into_iter()
                    .map(|(switch, fault)| format!("; note that {switch} {fault}"));
                format!(
                    ": \"{name}\", {}{}",
                    count(setup.combatants.len(), "combatant"),
                    conflicts.collect::<String>()
                )
            }
            Some(Document::Saved(record)) => {
                let (game, _) = desk::resume(&Origin::File(path.clone()), *record, library)?;
                format!(": a save of \"{}\" in round {}", game.name, game.now().round)
            }
            None => String::new(),
        };
        Ok(vec![format!("{}: ok{about}", path.display())])
    })
}
