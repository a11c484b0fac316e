//! Where the data folder is, and what is where in it.

use std::path::PathBuf;

use directories::ProjectDirs;

use super::{
    error::FileError,
    names::{expand_home, unused},
    write::write,
};

#[derive(Clone, Debug)]
pub struct Paths(PathBuf);

impl Paths {
    /// The folder given, or else this system's usual place.
    pub fn at(path: Option<PathBuf>) -> Option<Self> {
        let usual =
            || ProjectDirs::from("", "", "harn-tracker").map(|dirs| dirs.data_dir().to_owned());
        let given = path.filter(|path| !path.as_os_str().is_empty());
        given
            .map(|path| expand_home(&path))
            .or_else(usual)
            .map(|path| Self(std::path::absolute(&path).unwrap_or(path)))
    }

    pub(in crate::store) fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub(in crate::store) fn bin(&self) -> PathBuf {
        self.0.join("bin")
    }

    pub(in crate::store) fn roster(&self) -> PathBuf {
        self.0.join("roster")
    }

    pub(in crate::store) fn drafts(&self) -> PathBuf {
        self.0.join("drafts")
    }

    pub(in crate::store) fn journals(&self) -> PathBuf {
        self.0.join("closed")
    }

    pub(in crate::store) fn chronicle(&self) -> PathBuf {
        self.0.join("chronicle")
    }

    pub(in crate::store) fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub(in crate::store) fn tables(&self) -> PathBuf {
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
        let path = path.map_or_else(
            || unused(&self.0.join("exports"), name, extension),
            |path| expand_home(&path),
        );
        if path.exists() {
            return Err(FileError::new(
                &path,
                "there is a file of that name already",
            ));
        }
        write(&path, log).map(|()| path)
    }
}
