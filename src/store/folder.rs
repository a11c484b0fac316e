//! The data folder, and the names of the files in it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use deunicode::deunicode;
use directories::ProjectDirs;

use super::{FileError, text};

const LONGEST_STEM: usize = 60;

#[derive(Clone, Debug)]
pub struct Paths(PathBuf);

impl Paths {
    /// The folder given, or else this system's usual place.
    pub fn at(path: Option<PathBuf>) -> Option<Self> {
        let usual =
            || ProjectDirs::from("", "", "harn-tracker").map(|dirs| dirs.data_dir().to_owned());
        path.or_else(usual)
            .map(|path| Self(std::path::absolute(&path).unwrap_or(path)))
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub(super) fn bin(&self) -> PathBuf {
        self.0.join("bin")
    }

    pub(super) fn roster(&self) -> PathBuf {
        self.0.join("roster")
    }

    pub(super) fn ledgers(&self) -> PathBuf {
        self.0.join("closed")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub(super) fn tables(&self) -> PathBuf {
        self.0.join("tables")
    }

    /// Writes a log. It goes to `exports/` unless a path is given, and never over another file.
    pub fn export(
        &self,
        name: &str,
        extension: &str,
        path: Option<PathBuf>,
        log: &str,
    ) -> Result<PathBuf, FileError> {
        let path = path.unwrap_or_else(|| unused(&self.0.join("exports"), name, extension));
        if path.exists() {
            return Err(FileError::new(
                &path,
                "there is a file of that name already",
            ));
        }
        text::write(&path, log).map(|()| path)
    }
}

/// The paths that a thing of that name might have, the plainest first. No name can leave `folder`.
pub(super) fn candidates(
    folder: &Path,
    name: &str,
    extension: &str,
) -> impl Iterator<Item = PathBuf> {
    let ascii = deunicode(name).to_ascii_lowercase().replace('\'', "");
    let words: Vec<&str> = ascii
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    // Windows keeps these for its devices.
    let is_device = matches!(
        stem.trim_end_matches(char::is_numeric),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt"
    );
    let stem = if stem.is_empty() || is_device {
        format!("{stem}-file").trim_start_matches('-').to_owned()
    } else {
        stem
    };
    (1_u32..).map(move |nth| {
        folder.join(if nth == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{nth}.{extension}")
        })
    })
}

pub(super) fn unused(folder: &Path, name: &str, extension: &str) -> PathBuf {
    candidates(folder, name, extension)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// The RON files of a folder, by name. A folder that is not there has none.
pub(super) fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end.eq_ignore_ascii_case("ron"))
                && !is_hidden(path)
        })
        .collect();
    paths.sort();
    paths
}

/// Changes whenever a file is written.
pub type Stamp = (SystemTime, u64);

pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A hidden companion of a save: ".duel.ron.lock".
pub(super) fn beside(save: &Path, ending: &str) -> PathBuf {
    save.with_file_name(format!(
        ".{}.{ending}",
        save.file_name().unwrap_or_default().to_string_lossy()
    ))
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Moves a file into `folder`, under a name that is free there.
pub(super) fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, FileError> {
    let to = unused(folder, &stem(path), "ron");
    fs::create_dir_all(folder)
        // A rename cannot cross from one disk to another.
        .and_then(|()| {
            fs::rename(path, &to)
                .or_else(|_| fs::copy(path, &to).and_then(|_| fs::remove_file(path)))
        })
        .map_err(|error| FileError::io(path, "move it", &error))?;
    Ok(to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leaves_its_folder() {
        let path = |name| candidates(Path::new("saves"), name, "ron").next().unwrap();
        assert_eq!(
            path("../../etc/Máelis's fight"),
            Path::new("saves/etc-maeliss-fight.ron")
        );
        assert_eq!(path(".."), Path::new("saves/file.ron"));
        assert_eq!(path("CON"), Path::new("saves/con-file.ron"));
    }
}
