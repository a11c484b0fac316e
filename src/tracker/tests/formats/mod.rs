//! What was stored with any release opens whole.
//!
//! `tests/formats/VERSION/data` is a data folder as that release wrote it, and `expected` has the
//! state that each fight in it loads to. Neither is ever made again. Nothing here depends on the
//! program's wording, or on how today's rules would play a stored turn.

mod coverage;
mod digest;
mod outline;

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use tempfile::TempDir;

use self::outline::assert_survives;
use crate::{
    encounter::{Encounter, Shared},
    fixture::data_folder_in,
    game::{Game, Record, Turn},
    report::{self, Excerpt, Format},
    ron_dialect::ron_options,
    sequence::Entry,
    store::{DataFolder, Document, Origin, Paths},
};

struct Stored {
    version: PathBuf,
    path: PathBuf,
    record: Record,
}

/// Read once, since they are long.
static SAVES: LazyLock<Vec<Stored>> = LazyLock::new(|| {
    let mut saves = Vec::new();
    for version in versions() {
        let data = data_of(&version);
        for path in files(&version.join("data/saves")) {
            let Document::Saved(record) = Origin::File(path.clone()).read(&data).unwrap() else {
                panic!("{} is no save", path.display());
            };
            saves.push(Stored {
                version: version.clone(),
                path,
                record: *record,
            });
        }
    }
    saves
});

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{} is empty", folder.display());
    files
}

fn versions() -> Vec<PathBuf> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats"))
}

fn first_version() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1")
}

/// It is only to be read.
fn data_of(version: &Path) -> DataFolder {
    DataFolder::open(Paths::at(Some(version.join("data"))).unwrap()).unwrap()
}

fn turns(record: &Record) -> impl Iterator<Item = &Turn> {
    record.turns.iter().map(Arc::as_ref).chain([&record.open])
}

/// From the stored events alone, with no turn played again.
fn fold(record: &Record) -> Encounter {
    let mut fight = Encounter::new(&record.setup);
    for event in turns(record).flat_map(|turn| &turn.events) {
        fight.apply(event);
    }
    fight
}

/// `FREEZE_FORMATS=1` writes the state of a file that has just been added, and of no other.
#[track_caller]
fn assert_frozen(version: &Path, file: &Path, digest: &str) {
    let expected = version.join("expected").join(file.file_name().unwrap());
    if !expected.exists() && env::var_os("FREEZE_FORMATS").is_some() {
        fs::write(&expected, digest).unwrap();
    }
    assert_survives(&expected, digest);
}

#[test]
fn every_save_loads_to_its_frozen_state() {
    for save in SAVES.iter() {
        let digest = digest::of(&fold(&save.record), turns(&save.record));
        assert_frozen(&save.version, &save.path, &digest);
    }
}

#[test]
fn every_event_and_tape_entry_survives_loading_and_saving() {
    for save in SAVES.iter() {
        let folder = TempDir::new().unwrap();
        let paths = data_folder_in(&folder).paths;
        let (_, autosave) = paths.start(save.record.clone()).unwrap();
        assert_survives(&save.path, &fs::read_to_string(autosave.path()).unwrap());
    }
}

#[test]
fn every_save_resumes_with_all_that_had_happened_and_can_be_undone_and_redone() {
    let entered = |game: &Game| -> Vec<Entry> {
        let record = game.record();
        let entries = turns(&record).flat_map(|turn| &turn.tape.0);
        entries
            .filter(|entry| entry.is_personal())
            .cloned()
            .collect()
    };
    for save in SAVES.iter() {
        let name = save.path.display();
        let tables = Arc::clone(data_of(&save.version).tables());
        let (mut game, _) = Game::resume(save.record.clone(), tables).unwrap();
        for (index, turn) in turns(&save.record).enumerate() {
            let is_kept = game.events(index).starts_with(&turn.events);
            assert!(is_kept, "{name}, turn {index}");
        }
        let log = report::export(&game, Excerpt::default(), Format::Text);
        assert!(log.lines().count() > 1, "{name}");

        let before = entered(&game);
        assert!(game.undo().is_some(), "{name}");
        assert!(entered(&game).len() < before.len(), "{name}");
        assert!(game.redo(), "{name}");
        assert_eq!(entered(&game), before, "{name}");
    }
}

#[test]
fn a_prepared_file_loads_to_its_frozen_state() {
    let version = first_version();
    let path = version.join("data/prepared.ron");
    let document = Origin::File(path.clone()).read(&data_of(&version)).unwrap();
    let Document::Prepared(_, setup) = document else {
        panic!("it is no prepared file");
    };
    assert_frozen(&version, &path, &digest::of(&Encounter::new(&setup), []));
}

#[test]
fn every_roster_sheet_survives_loading_and_saving() {
    for version in versions() {
        let folder = TempDir::new().unwrap();
        let copy_of = |file: &Path| folder.path().join("roster").join(file.file_name().unwrap());
        let stored = files(&version.join("data/roster"));
        fs::create_dir(folder.path().join("roster")).unwrap();
        for file in &stored {
            fs::copy(file, copy_of(file)).unwrap();
        }
        let mut copy = data_folder_in(&folder);
        for sheet in data_of(&version).roster().sheets() {
            copy.keep(sheet.as_ref().clone(), Some(&sheet.name))
                .unwrap();
        }
        assert_eq!(copy.roster().sheets().count(), stored.len());
        for file in &stored {
            assert_survives(file, &fs::read_to_string(copy_of(file)).unwrap());
        }
    }
}

#[test]
fn the_journals_know_the_fight_that_was_closed() {
    let version = first_version();
    let path = version.join("data/saves/surgery.ron");
    let surgery = &SAVES.iter().find(|save| save.path == path).unwrap().record;
    let data = data_of(&version);
    let mut departed = fold(surgery).ward.departed;
    assert!(data.entries(surgery.id, &departed).unwrap().is_empty());

    // To close it again with Bob tired replaces what it wrote, and adds nothing twice.
    Shared::make_mut(&mut departed[1]).fatigue = 9;
    let entries = data.entries(surgery.id, &departed).unwrap();
    let [bob] = &entries[..] else {
        panic!("only Bob has changed");
    };
    let mut expected = bob.before.as_ref().unwrap().health.clone();
    expected.fatigue = 9;
    assert!(bob.is_repeat);
    assert_eq!(bob.after.as_ref().unwrap().health, expected);
}

#[test]
fn settings_and_presets_load_whole() {
    let version = first_version();
    let data = data_of(&version);
    let settings = &data.settings;
    assert_eq!(settings.theme.to_string(), "light");
    assert_eq!(settings.rolls.to_string(), "program");
    assert_eq!(settings.preset(), "House");
    let keys = settings.keys.iter();
    let mut keys: Vec<String> = keys.map(|(from, to)| format!("{from} {to}")).collect();
    keys.sort();
    assert_eq!(keys, ["Ctrl-U u", "F5 L", "Space Enter"]);

    let house = data.tables().preset("House").unwrap();
    let written = ron_options().to_string(&vec![house]).unwrap();
    assert_survives(&version.join("data/tables/presets.ron"), &written);
}

#[test]
fn a_campaign_keeps_its_date_its_ids_and_its_histories() {
    let data = data_of(&first_version().with_file_name("v1-campaign"));
    let overview = crate::tracker::overview(None, &data);
    assert_eq!(overview.date.unwrap().day(), "16 Ilvin 720");
    assert_eq!(overview.ids.len(), 4);
    assert_eq!(overview.chronicle[0].characters.len(), 4);
    assert_eq!(overview.warnings, [""; 0]);
}
