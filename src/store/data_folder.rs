//! What fights are made from: the tables with a GM's amendments, the stock and the roster.

use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
    sync::Arc,
};

use tiny_sort::stable::sort_by_key;

use super::{
    file::{self, FileError, Paths, Source, indented, ron_files, stem},
    roster,
    roster::{Roster, standalone},
    settings::Settings,
};
use crate::{
    character::{CharacterId, Profile, Sheet},
    ron_dialect::from_ron,
    rules::{Options, Preset, TableFile, Tables},
    words::{Name, NoMatch, Word, exactly, find, fold},
};

const STOCK: &str = "stock";

pub struct DataFolder {
    pub paths: Paths,
    pub settings: Settings,
    /// With a GM's amendments. The built-in ones are parsed when first wanted: the home screen needs none.
    amended: Option<Arc<Tables>>,
    /// A GM's own additions to the stock.
    own_stock: Vec<Arc<Sheet>>,
    // These two are read when first wanted: resuming a fight needs neither.
    stock: OnceCell<Vec<Arc<Sheet>>>,
    roster: OnceCell<Roster>,
}

impl DataFolder {
    /// Refuses a faulty table: to play on by other rules than the GM wrote would be worse.
    pub fn open(paths: Paths) -> Result<Self, FileError> {
        let mut data = Self {
            amended: None,
            settings: Settings::default(),
            paths,
            own_stock: Vec::new(),
            stock: OnceCell::new(),
            roster: OnceCell::new(),
        };
        let mut paths = ron_files(&data.paths.tables());
        paths.retain(|path| !is_copy_of_table(path));
        // Each may rest on those before it.
        sort_by_key(&mut paths, |path| match &*stem(path).to_lowercase() {
            "skills" | "materials" => 0,
            STOCK => 2,
            _ => 1,
        });
        for path in paths {
            data.amend(&Source::read_handwritten(&path)?)?;
        }
        if data.paths.settings().is_file() {
            let source = Source::read_handwritten(&data.paths.settings())?;
            data.settings = Settings::read(&source, || data.tables())?;
        }
        Ok(data)
    }

    /// The options of that preset, or else of the GM's usual one.
    pub fn rules(&self, preset: Option<&str>) -> Result<Options, NoMatch> {
        Ok(self
            .tables()
            .preset(preset.unwrap_or(self.settings.preset()))?
            .options)
    }

    /// Whether a file of that name in `tables/` would be read.
    pub(super) fn is_table(path: &Path) -> bool {
        stem(path).eq_ignore_ascii_case(STOCK) || TableFile::spelt(&stem(path)).is_ok()
    }

    pub(super) fn amend(&mut self, source: &Source) -> Result<(), FileError> {
        let name = stem(&source.path);
        if name.eq_ignore_ascii_case(STOCK) {
            let (profiles, built_in): (Vec<Profile>, _) =
                (source.parse()?, built_in_stock(self.tables()));
            let sheets = profiles
                .iter()
                .map(|profile| standalone(profile, self.tables(), &built_in).map(Arc::new));
            self.own_stock = sheets
                .collect::<Result<_, _>>()
                .map_err(|flaw| source.blame(&flaw))?;
            return Ok(());
        }
        let unknown = |_| {
            FileError::new(
                &source.path,
                NoMatch::unknown(
                    "table",
                    &name,
                    TableFile::words().into_iter().chain([STOCK]),
                ),
            )
        };
        let file = TableFile::spelt(&name).map_err(unknown)?;
        let tables = Arc::make_mut(
            self.amended
                .get_or_insert_with(|| Arc::clone(Tables::built_in())),
        );
        tables
            .amend(file, &source.text)
            .map_err(|error| source.misread(&error))?;
        tables.cross_check().map_err(|(row, fault)| {
            let position = source
                .text
                .lines()
                .enumerate()
                .find_map(|(line, text)| Some((line + 1, text.find(row)?)));
            FileError::new(&source.path, format!("{row}: {fault}")).at(position)
        })
    }

    pub fn tables(&self) -> &Arc<Tables> {
        self.amended.as_ref().unwrap_or_else(|| Tables::built_in())
    }

    /// Has the tables parsed on another core, while this one reads a save.
    pub fn warm_up(&self) {
        std::thread::spawn(Tables::built_in);
    }

    pub fn stock(&self) -> &[Arc<Sheet>] {
        self.stock.get_or_init(|| {
            let mut stock = built_in_stock(self.tables());
            stock.retain(|ours| {
                !self
                    .own_stock
                    .iter()
                    .any(|theirs| fold(&theirs.name) == fold(&ours.name))
            });
            stock.extend(self.own_stock.iter().cloned());
            stock
        })
    }

    pub fn roster(&self) -> &Roster {
        self.roster
            .get_or_init(|| Roster::load(&self.paths, self.tables(), self.stock()))
    }

    /// Has it read afresh, in case another program has written to it.
    pub fn forget_roster(&mut self) {
        self.roster.take();
    }

    /// Whether two sheets would make the same roster file.
    pub fn is_written_alike(&self, one: &Sheet, other: &Sheet) -> bool {
        roster::is_written_alike(one, other, self.tables())
    }

    /// The roster, then whatever of the stock it has no namesake for.
    pub fn characters(&self) -> impl Iterator<Item = &Arc<Sheet>> {
        self.roster().sheets().chain(
            self.stock()
                .iter()
                .filter(|sheet| self.roster().get(&sheet.name).is_none()),
        )
    }

    /// By its full name, as in a file.
    pub(super) fn exactly(&self, name: &str) -> Result<Arc<Sheet>, String> {
        exactly(
            "character",
            name,
            self.characters().map(|sheet| (&sheet.name, sheet)),
        )
        .cloned()
        .map_err(|unknown| self.or_unreadable(&unknown))
    }

    /// By any abbreviation, as at the keyboard.
    pub fn find(&self, name: &str) -> Result<Arc<Sheet>, String> {
        let among = || self.characters().map(|sheet| (&sheet.name, sheet));
        exactly("character", name, among())
            .or_else(|_| find("character", name, among()))
            .cloned()
            .map_err(|unknown| self.or_unreadable(&unknown))
    }

    /// The character may be in a file that failed to load.
    fn or_unreadable(&self, unknown: &NoMatch) -> String {
        match self.roster().faults.first() {
            Some(fault) if !unknown.is_ambiguous() => {
                format!("{unknown} (and a roster file is broken: {fault})")
            }
            _ => unknown.to_string(),
        }
    }

    pub(super) fn put(
        &mut self,
        sheet: Sheet,
        replacing: Option<&Name>,
        id: Option<CharacterId>,
    ) -> Result<(), FileError> {
        self.with_roster(|roster, data| {
            roster.put(&data.paths, sheet, replacing, id, data.tables())
        })
        .inspect_err(|_| self.forget_roster())
    }

    /// Moves a character's file to the bin, and says where.
    pub fn discard(&mut self, name: &str) -> Result<Option<PathBuf>, FileError> {
        self.with_roster(|roster, data| roster.discard(&data.paths, name))
    }

    fn with_roster<T>(&mut self, change: impl FnOnce(&mut Roster, &Self) -> T) -> T {
        self.roster();
        let mut roster = self.roster.take().unwrap_or_default();
        let result = change(&mut roster, self);
        self.roster = roster.into();
        result
    }

    pub fn keep_preset(&mut self, preset: Preset) -> Result<(), FileError> {
        let path = self
            .paths
            .tables()
            .join(format!("{}.ron", TableFile::Presets));
        if Tables::built_in().preset(&preset.name).is_ok() {
            return Err(FileError::new(
                &path,
                format!(
                    "\"{}\" is one of the built-in presets; choose another name",
                    preset.name
                ),
            ));
        }
        let mut presets: Vec<Preset> = if path.exists() {
            Source::read_handwritten(&path)?.parse()?
        } else {
            Vec::new()
        };
        presets.retain(|old| fold(&old.name) != fold(&preset.name));
        presets.push(preset);
        let text = indented(&presets, 0, 3).map_err(|error| FileError::new(&path, error))? + "\n";
        file::write(&path, &text)?;
        self.amend(&Source { path, text })
    }
}

/// A GM's tables add and replace rows but never take one away, so all of it can always be made.
fn built_in_stock(tables: &Tables) -> Vec<Arc<Sheet>> {
    let profiles: Vec<Profile> =
        from_ron(include_str!("../../assets/stock.ron")).expect("the built-in stock is tested");
    profiles
        .iter()
        .filter_map(|profile| profile.sheet(None, tables).ok())
        .map(Arc::new)
        .collect()
}

/// What a sync tool leaves beside a table: "weapons (conflicted copy).ron", "weapons.sync-conflict-1.ron".
fn is_copy_of_table(path: &Path) -> bool {
    let name = stem(path).to_lowercase();
    let (table, rest) = name.split_at(
        name.find(|c: char| !c.is_alphabetic())
            .unwrap_or(name.len()),
    );
    !rest.is_empty()
        && (table == STOCK || TableFile::spelt(table).is_ok())
        && (rest.contains("conflict") || path.with_file_name(format!("{table}.ron")).exists())
}
