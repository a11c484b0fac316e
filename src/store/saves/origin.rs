//! Finding a fight by its path or its name, and reading it.

use std::path::{Path, PathBuf};

use super::{examples::Example, format, prepared};
use crate::{
    encounter::Setup,
    game::Record,
    store::{
        data_folder::DataFolder,
        file::{FileError, Paths, Source, Stamp, heading, stamp, stem},
    },
    words::{Name, NoMatch, fold},
};

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    Example(&'static Example),
}

pub enum Document {
    Prepared(Name, Box<Setup>),
    Saved(Box<Record>),
}

impl Origin {
    /// Reads it, and writes nothing.
    pub fn read(&self, data: &DataFolder) -> Result<Document, FileError> {
        let source = match self {
            Self::File(path) => Source::read(path)?,
            Self::Example(example) => Source {
                path: example.stem.into(),
                text: example.text.into(),
            },
        };
        if source.heading() == heading::SAVE {
            return Ok(Document::Saved(Box::new(
                format::read(&source).map_err(|error| error.with_recovery(self.path()))?,
            )));
        }
        let prepared = prepared::read(&source.handwritten(), data)
            .map_err(|error| error.with_recovery(self.path()));
        prepared.map(|(name, setup)| Document::Prepared(name, Box::new(setup)))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) => path,
            Self::Example(example) => Path::new(example.stem),
        }
    }

    /// Changes whenever the file is written.
    pub fn stamp(&self) -> Option<Stamp> {
        stamp(self.path())
    }
}

impl Paths {
    /// A path, or a name. An exact name beats a prefix, and a save beats an example.
    pub fn find(&self, wanted: &str) -> Result<Origin, NoMatch> {
        let path = Path::new(wanted);
        if path.exists() && !path.is_dir() {
            // The file that an example was built from is that example, and is never written to.
            return Ok(Example::in_file(path)
                .map_or_else(|| Origin::File(path.to_owned()), Origin::Example));
        }
        let saves = self.list().into_iter().map(|save| {
            (
                save.title().to_string(),
                stem(&save.path),
                Origin::File(save.path),
            )
        });
        let examples = Example::ALL.iter().map(|example| {
            (
                example.title.to_owned(),
                example.stem.to_owned(),
                Origin::Example(example),
            )
        });
        let shelves: [Vec<_>; 2] = [saves.collect(), examples.collect()];

        let key = fold(wanted);
        let tests: [&dyn Fn(&str) -> bool; 2] = [&|name| fold(name) == key, &|name| {
            !key.is_empty() && fold(name).starts_with(&key)
        }];
        for (passes, shelf) in tests
            .into_iter()
            .flat_map(|passes| shelves.iter().map(move |shelf| (passes, shelf)))
        {
            let mut found: Vec<_> = shelf.iter().filter(|(title, ..)| passes(title)).collect();
            if found.is_empty() {
                found.extend(shelf.iter().filter(|(_, stem, _)| passes(stem)));
            }
            match found[..] {
                [] => {}
                [(.., origin)] => return Ok(origin.clone()),
                _ => {
                    return Err(NoMatch::Ambiguous {
                        wanted: wanted.into(),
                        candidates: found.iter().map(|(title, ..)| title.clone()).collect(),
                    });
                }
            }
        }
        if path.extension().is_some() || path.components().count() > 1 {
            // It was meant for a path, and reading it will say what is wrong.
            return Ok(Origin::File(path.to_owned()));
        }
        Err(NoMatch::unknown(
            "encounter",
            wanted,
            shelves.iter().flatten().map(|(title, ..)| title),
        ))
    }
}
