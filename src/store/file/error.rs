//! What is wrong with a file, and where.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use crate::words::plain;

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    path: PathBuf,
    position: Option<(usize, usize)>,
    pub message: String,
    /// The other faults of the same file.
    pub further: Vec<FileError>,
}

impl FileError {
    pub fn new(path: &Path, message: impl ToString) -> Self {
        Self {
            path: path.to_owned(),
            position: None,
            further: Vec::new(),
            message: plain(&message.to_string()),
        }
    }

    pub(in crate::store) fn io(path: &Path, doing: &str, error: &io::Error) -> Self {
        Self::new(path, format!("cannot {doing}: {error}"))
    }

    pub(in crate::store) fn about(self, what: &str) -> Self {
        Self {
            message: format!("{what}: {}", self.message),
            ..self
        }
    }

    pub(in crate::store) fn at(self, position: Option<(usize, usize)>) -> Self {
        Self { position, ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", plain(&self.path.display().to_string()))?;
        if let Some((line, column)) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for FileError {}
