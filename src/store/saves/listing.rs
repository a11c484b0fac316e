//! The saves in a folder.

use std::{
    cell::OnceCell,
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use tiny_sort::stable::sort_by_key;

use super::format::Cover;
use crate::{
    store::file::{FileError, Paths, ron_files, stem},
    words::{Name, NoMatch, find},
};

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
        self.cover()
            .as_ref()
            .map_or_else(|_| Name::lossy(&stem(&self.path)), |cover| cover.name)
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
    sort_by_key(&mut listings, |listing| Reverse(listing.modified));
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
}
