//! Writing and moving files.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use erased_serde::Serialize;
use ron::ser::PrettyConfig;

use super::{
    error::FileError,
    names::{stem, unused},
};
use crate::ron_dialect::ron_options;

/// Writes, syncs and renames, so that the file is always either the old one or the new.
/// A link stays a link, and the file that it leads to keeps its mode.
pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    write_parts(path, &[text])
}

/// The same, for a text that is too long to be worth joining first.
pub fn write_parts(path: &Path, parts: &[impl AsRef<str>]) -> Result<(), FileError> {
    let attempt = || {
        if let Some(folder) = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
        {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
        for part in parts {
            file.write_all(part.as_ref().as_bytes())?;
        }
        file.commit()
    };
    attempt().map_err(|error| FileError::io(path, "write it", &error))
}

/// The same, for a file that must not be there yet.
pub fn write_new(path: &Path, text: &str) -> Result<(), FileError> {
    if path.symlink_metadata().is_ok() {
        return Err(FileError::new(
            path,
            "it exists already, and is left as it is",
        ));
    }
    write(path, text)
}

/// Moves a file into `folder`, under a name that is free there.
pub fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, FileError> {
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

/// RON that breaks lines down to `depth`, for a place `level` deep in its file.
///
/// The type is erased, or the writer would be compiled anew for every field: a megabyte in all.
pub fn indented(value: &dyn Serialize, level: usize, depth: usize) -> Result<String, ron::Error> {
    let text = ron_options().to_string_pretty(
        value,
        PrettyConfig::new()
            .new_line("\n")
            .escape_strings(false)
            .depth_limit(depth),
    )?;
    Ok(text.replace('\n', &format!("\n{}", "    ".repeat(level))))
}
