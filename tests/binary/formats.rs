//! What was stored with any release opens whole. Nothing in `tests/formats/` is ever made again.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::home::Home;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .expect("a folder")
        .flatten()
        .map(|entry| entry.path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// `expected/NAME.txt` is what its first line printed, with the data folder beside it.
#[test]
fn every_stored_file_opens_to_the_same_state_and_log() {
    for version in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats"))
        .unwrap()
        .flatten()
    {
        let expectations = files(&version.path().join("expected"));
        assert!(!expectations.is_empty());
        for expected in expectations {
            let home = Home::new();
            for file in files(&version.path().join("data")) {
                home.write(
                    file.strip_prefix(version.path()).unwrap().to_str().unwrap(),
                    fs::read(&file).unwrap(),
                );
            }
            let text = fs::read_to_string(&expected).unwrap();
            let (line, printed) = text.split_once('\n').unwrap();
            let (arguments, input) = line.split_once(" < ").unwrap();
            let said = home.fed(
                &arguments.split(' ').collect::<Vec<_>>(),
                &input.replace(" | ", "\n"),
            );
            let difference = said
                .lines()
                .zip(printed.lines())
                .find(|(now, then)| now != then);
            assert_eq!(
                (difference, said.lines().count()),
                (None, printed.lines().count()),
                "{}",
                expected.display()
            );
        }
    }
}
