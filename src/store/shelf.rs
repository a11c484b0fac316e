//! Saves and examples: listing them, finding one by name, and starting, copying and binning them.

use std::{
    cell::OnceCell,
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    Autosave, DataFolder, FileError, Paths,
    folder::{Stamp, beside, candidates, move_into, ron_files, stamp, stem, unused},
    lock::Lock,
    prepared, roster,
    save::{self, Cover, write},
    settings::{self, Settings},
    text::Source,
};
use crate::{
    encounter::Setup,
    game::Record,
    words::{Name, NoMatch, find, fold},
};

/// An encounter that is built into the program.
#[derive(Debug)]
pub struct Example {
    pub title: &'static str,
    pub blurb: &'static str,
    stem: &'static str,
    text: &'static str,
}

macro_rules! example {
    ($stem:literal, $title:literal, $blurb:literal) => {
        Example {
            stem: $stem,
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../saves/", $stem, ".ron")),
        }
    };
}

impl Example {
    pub const ALL: &[Example] = &[
        example!(
            "duel-at-dawn",
            "Duel at dawn",
            "One against one: the place to start"
        ),
        example!(
            "ambush-at-the-ford",
            "Ambush at the ford",
            "Four player characters against seven gargun"
        ),
        example!(
            "wolves-at-the-fold",
            "Wolves at the fold",
            "Beasts, hides and a surprised side"
        ),
        example!(
            "arrows-on-the-road",
            "Arrows on the road",
            "Archers waylay a party"
        ),
        example!(
            "knight-and-spears",
            "Knight and spears",
            "One rider against three spearmen"
        ),
        example!(
            "brawl-at-the-inn",
            "Brawl at the inn",
            "Fists, tankards, holds and throws"
        ),
        example!(
            "joust-at-olokand",
            "Joust at Olokand",
            "Two knights in the lists"
        ),
        example!(
            "skirmish-on-the-heath",
            "Skirmish on the heath",
            "Thirty, with quick combat and morale"
        ),
        example!(
            "toll-bridge",
            "Toll bridge",
            "A fight already under way, in mid-blow"
        ),
    ];
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub modified: SystemTime,
    cover: OnceCell<Result<Cover, FileError>>,
}

impl Listing {
    /// Read when it is first wanted, since a screen shows few of many saves.
    pub fn cover(&self) -> &Result<Cover, FileError> {
        self.cover.get_or_init(|| Cover::read(&self.path))
    }

    pub fn stem(&self) -> String {
        stem(&self.path)
    }

    /// A save too damaged to have a title goes by its file's name.
    pub fn title(&self) -> Name {
        self.cover().as_ref().map_or_else(
            |_| Name::lossy(&stem(&self.path)),
            |cover| cover.name.clone(),
        )
    }
}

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
        if source.heading() == save::HEADING {
            return Ok(Document::Saved(Box::new(
                save::read(&source).map_err(|error| error.with_recovery(self.path()))?,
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

/// Takes a save for writing, and only then reads it, so that nobody else can be ahead of us.
/// Nothing, if the file is no save.
pub fn reopen(path: &Path) -> Result<Option<(Record, Autosave)>, FileError> {
    if !save::is_save(path)? {
        return Ok(None);
    }
    let lock = Lock::take(path)?;
    let source = Source::read(path)?;
    let record = save::read(&source).map_err(|error| error.with_recovery(path))?;
    Ok(Some((record.clone(), Autosave::start(lock, record))))
}

/// Reads a file of any kind. Gives the fight, if it holds one.
pub fn check(path: &Path, data: &DataFolder) -> Result<Option<Document>, FileError> {
    let source = Source::read_handwritten(path)?;
    let is_list = source.heading().is_empty() && !source.text.contains("sides");
    if source.heading() == settings::HEADING || stem(path) == "settings" {
        Settings::read(&source, || data.tables()).map(|_| None)
    } else if source.heading() == roster::HEADING || (is_list && !DataFolder::is_table(path)) {
        roster::read(&source, data.tables(), data.stock()).map(|_| None)
    } else if is_list {
        DataFolder::open(data.paths.clone())?
            .amend(&source)
            .map(|()| None)
    } else {
        Origin::File(path.to_owned()).read(data).map(Some)
    }
}

fn list(folder: &Path) -> Vec<Listing> {
    let listing = |path: PathBuf| {
        let modified = fs::metadata(&path)
            .and_then(|metadata| metadata.modified())
            .unwrap_or(SystemTime::UNIX_EPOCH);
        Listing {
            cover: OnceCell::new(),
            modified,
            path,
        }
    };
    let mut listings: Vec<Listing> = ron_files(folder).into_iter().map(listing).collect();
    listings.sort_by_key(|listing| Reverse(listing.modified));
    listings
}

/// One of `listings`, by its title or its file's stem.
pub fn pick(listings: &[Listing], wanted: &str) -> Result<PathBuf, NoMatch> {
    // Titles can repeat in the bin, and stems cannot.
    let by_stem = listings.iter().find(|listing| listing.stem() == wanted);
    let listing = by_stem.map_or_else(
        || {
            find(
                "save",
                wanted,
                listings.iter().map(|listing| (listing.title(), listing)),
            )
        },
        Ok,
    )?;
    Ok(listing.path.clone())
}

impl Paths {
    /// Newest first.
    pub fn list(&self) -> Vec<Listing> {
        list(&self.saves())
    }

    pub fn list_bin(&self) -> Vec<Listing> {
        list(&self.bin())
    }

    /// A path, or a name. An exact name beats a prefix, and a save beats an example.
    pub fn find(&self, wanted: &str) -> Result<Origin, NoMatch> {
        let path = Path::new(wanted);
        if path.exists() && !path.is_dir() {
            return Ok(Origin::File(path.to_owned()));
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

    /// `name`, numbered if a save other than `except` has it.
    pub fn free_title(&self, name: &Name, except: Option<&Path>) -> Name {
        let is_excepted = |path: &Path| {
            except.is_some_and(|except| fs::canonicalize(path).is_ok_and(|path| path == except))
        };
        let taken: Vec<String> = self
            .list()
            .iter()
            .filter(|save| !is_excepted(&save.path))
            .map(|save| fold(&save.title()))
            .collect();
        let numbered = (2..).map(|number| name.numbered(number));
        [name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|title| !taken.contains(&fold(title)))
            .unwrap_or_else(|| name.clone())
    }

    /// Starts a new save, which is on the disk by the time this returns. Its title may be numbered.
    pub fn start(&self, mut record: Record) -> Result<(Name, Autosave), FileError> {
        record.name = self.free_title(&record.name, None);
        // A copy with no save beside it may be all that is left of some fight.
        let is_free = |path: &PathBuf| !path.exists() && !beside(path, "bak").exists();
        for path in candidates(&self.saves(), &record.name.clone(), "ron").filter(is_free) {
            // Another program may be starting a save of the same name this instant.
            let Some(lock) = Lock::try_take(&path)?.filter(|_| !path.exists()) else {
                continue;
            };
            write(&path, &record)?;
            return Ok((record.name.clone(), Autosave::start(lock, record)));
        }
        unreachable!("there is no end of candidates")
    }

    pub fn rename(&self, path: &Path, name: &Name) -> Result<Name, FileError> {
        let lock = Lock::take(path)?;
        let record = Record {
            name: self.free_title(name, Some(&lock.path)),
            ..save::read(&Source::read(path)?)?
        };
        write(&lock.path, &record).map(|()| record.name)
    }

    pub fn copy(&self, path: &Path) -> Result<Name, FileError> {
        self.start(save::read(&Source::read(path)?)?.copied())
            .map(|(name, _)| name)
    }

    pub fn discard(&self, path: &Path) -> Result<(), FileError> {
        let _lock = Lock::take(path)?;
        move_with_backup(path, &self.bin()).map(drop)
    }

    /// Keeps a fight as it stood before a rewind.
    pub fn bin_copy(&self, record: Record) -> Result<(), FileError> {
        let name = Name::lossy(&format!("{} before a rewind", record.name));
        write(
            &unused(&self.bin(), &name, "ron"),
            &Record { name, ..record },
        )
    }

    /// Brings a save back from the bin, numbered if its title has been taken meanwhile.
    pub fn restore(&self, path: &Path) -> Result<(), FileError> {
        let title = Cover::read(path)
            .ok()
            .map(|cover| cover.name)
            .filter(|name| self.free_title(name, None) != *name);
        let restored = move_with_backup(path, &self.saves())?;
        title.map_or(Ok(()), |title| self.rename(&restored, &title).map(drop))
    }
}

fn move_with_backup(save: &Path, folder: &Path) -> Result<PathBuf, FileError> {
    let moved = move_into(save, folder)?;
    // Not every save has one.
    let _ = fs::rename(beside(save, "bak"), beside(&moved, "bak"));
    Ok(moved)
}
