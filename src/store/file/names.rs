//! The names of files.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use deunicode::deunicode;
use tiny_sort::stable::sort;

const LONGEST_STEM: usize = 60;

/// The paths that a thing of that name might have, the plainest first. No name can leave `folder`.
pub fn candidates(folder: &Path, name: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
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

pub fn unused(folder: &Path, name: &str, extension: &str) -> PathBuf {
    candidates(folder, name, extension)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// The RON files of a folder, by name. A folder that is not there has none.
pub fn ron_files(folder: &Path) -> Vec<PathBuf> {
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
    sort(&mut paths);
    paths
}

/// Changes whenever a file is written.
pub type Stamp = (SystemTime, u64);

pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A hidden companion of a save: ".duel.ron.lock".
pub fn beside(save: &Path, ending: &str) -> PathBuf {
    save.with_file_name(format!(
        ".{}.{ending}",
        save.file_name().unwrap_or_default().to_string_lossy()
    ))
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// No shell has been at a path that is typed into the program.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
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
