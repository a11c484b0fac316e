//! The save format: one RON document, an event to a line.

use std::{
    borrow::Cow,
    fmt::Write,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    sync::Arc,
};

use serde::Deserialize;

use crate::{
    dice::Seed,
    encounter::{MOST_COMBATANTS, Setup},
    game::{FightId, Move, Record, Revision, Turn},
    ron_dialect::from_ron,
    store::file::{self, FileError, Source, heading::SAVE, indented},
    words::Name,
};

/// The bytes that are enough for a cover.
const HEAD: usize = 4096;
const VERSION: u32 = 1;
/// The first field after those that a listing needs.
const END_OF_COVER: &str = "\n    setup:";
const END: &str = ",\n)\n";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: u32,
    name: Name,
    round: u32,
    over: bool,
    #[serde(default)]
    closed: bool,
    seed: Seed,
    #[serde(default)]
    id: Option<FightId>,
    setup: Arc<Setup>,
    turns: imbl::Vector<Arc<Turn>>,
    open: Turn,
    redo: Vec<Move>,
    revisions: Vec<Revision>,
}

/// What a listing shows of a save.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Save")]
pub struct Cover {
    version: u32,
    pub name: Name,
    pub round: u32,
    pub over: bool,
    #[serde(default)]
    pub closed: bool,
    #[serde(default)]
    seed: Option<Seed>,
    #[serde(default)]
    id: Option<FightId>,
}

impl Cover {
    /// Reads only the first lines and the last, so that a long list of long fights is still quick.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        match Cover::of(&head(path)?).filter(|_| ends_as_written(path).unwrap_or(false)) {
            Some(cover) => Ok(cover),
            None => Source::read(path)?.parse(),
        }
    }

    pub fn fight(&self) -> Option<FightId> {
        self.id.or(self.seed.map(|Seed(seed)| FightId(seed)))
    }

    pub fn is_downtime(&self) -> bool {
        self.over && self.round == 0
    }

    /// How far it has got.
    pub fn stage(&self) -> String {
        match (self.round, self.over, self.closed) {
            (0, false, _) => "not yet begun".into(),
            (round, false, _) => format!("round {round}"),
            (_, true, true) => "closed".into(),
            (0, true, false) => "between fights, not closed".into(),
            (_, true, false) => "decided, not closed".into(),
        }
    }

    fn of(text: &str) -> Option<Self> {
        let (cover, _) = text.split_once(END_OF_COVER)?;
        from_ron(&format!("{cover})")).ok()
    }
}

/// By its first lines, unless they are not as this program writes them.
pub(super) fn is_save(path: &Path) -> Result<bool, FileError> {
    Ok(Cover::of(&head(path)?).is_some() || Source::read(path)?.heading() == SAVE)
}

fn head(path: &Path) -> Result<String, FileError> {
    let mut head = Vec::with_capacity(HEAD);
    File::open(path)
        .and_then(|file| file.take(HEAD as u64).read_to_end(&mut head))
        .map_err(|error| FileError::io(path, "read it", &error))?;
    Ok(String::from_utf8_lossy(&head).into_owned())
}

fn ends_as_written(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let mut end = [0; END.len()];
    file.seek(SeekFrom::End(-(END.len() as i64)))?;
    file.read_exact(&mut end).map(|()| end == END.as_bytes())
}

pub fn read(source: &Source) -> Result<Record, FileError> {
    let newer = |version| {
        FileError::new(
            &source.path,
            format!(
                "it was saved by a newer harn-tracker (format {version}; this one reads {VERSION})"
            ),
        )
    };
    let Save {
        version,
        name,
        round,
        over,
        closed,
        seed,
        id,
        setup,
        turns,
        open,
        redo,
        revisions,
    } = source.parse().map_err(|error: FileError| {
        match Cover::of(&source.text).or_else(|| source.parse().ok()) {
            Some(cover) if cover.version > VERSION => newer(cover.version),
            _ => error.about("the save is damaged"),
        }
    })?;
    if version > VERSION {
        return Err(newer(version));
    }
    if setup.combatants.len() > MOST_COMBATANTS {
        return Err(FileError::new(
            &source.path,
            format!("a fight can have at most {MOST_COMBATANTS} combatants"),
        ));
    }
    Ok(Record {
        name,
        round,
        over,
        closed,
        seed,
        id: id.unwrap_or(FightId(seed.0)),
        setup,
        turns,
        open,
        redo,
        revisions,
    })
}

pub(super) fn write(path: &Path, record: &Record) -> Result<(), FileError> {
    Scribe::default().save(record, path)
}

/// Writes saves of one fight, putting each closed turn into words only once.
#[derive(Default)]
pub struct Scribe {
    setup: Option<(Arc<Setup>, String)>,
    /// Each with the place where it ends in `history`.
    turns: Vec<(Arc<Turn>, usize)>,
    history: String,
}

impl Scribe {
    pub fn save(&mut self, record: &Record, path: &Path) -> Result<(), FileError> {
        let parts = self
            .parts(record)
            .map_err(|error| FileError::new(path, error))?;
        file::write_parts(path, &parts)
    }

    /// The file, in order. The long parts are not copied.
    fn parts(&mut self, record: &Record) -> Result<[Cow<'_, str>; 5], ron::Error> {
        self.follow_turns(record)?;
        self.setup
            .take_if(|(old, _)| !Arc::ptr_eq(old, &record.setup));
        let (_, setup) = match &mut self.setup {
            Some(known) => known,
            unknown => unknown.insert((Arc::clone(&record.setup), indented(&record.setup, 1, 5)?)),
        };
        Ok([
            cover(record)?.into(),
            setup.as_str().into(),
            ",\n    turns: [\n".into(),
            self.history.as_str().into(),
            ending(record)?.into(),
        ])
    }

    fn follow_turns(&mut self, record: &Record) -> Result<(), ron::Error> {
        let pairs = self.turns.iter().zip(&record.turns);
        let kept = pairs
            .take_while(|((old, _), new)| Arc::ptr_eq(old, new))
            .count();
        self.turns.truncate(kept);
        self.history
            .truncate(self.turns.last().map_or(0, |&(_, end)| end));
        for turn in record.turns.iter().skip(kept) {
            writeln!(self.history, "        {},", indented(turn, 2, 2)?)?;
            self.turns.push((Arc::clone(turn), self.history.len()));
        }
        Ok(())
    }
}

/// All that comes before the setup.
fn cover(record: &Record) -> Result<String, ron::Error> {
    let Record {
        round,
        over,
        closed,
        seed: Seed(seed),
        id: FightId(id),
        ..
    } = record;
    let name = ron::to_string(&record.name)?;
    let mut text = format!(
        "{SAVE}(\n    version: {VERSION},\n    name: {name},\n    round: {round},\n    over: {over},\n    closed: {closed},"
    );
    write!(text, "\n    seed: {seed},\n    id: {id},{END_OF_COVER} ")?;
    Ok(text)
}

/// All that comes after the closed turns.
fn ending(record: &Record) -> Result<String, ron::Error> {
    let open = indented(&record.open, 1, 2)?;
    let redo = indented(&record.redo, 1, 1)?;
    let revisions = indented(&record.revisions, 1, 1)?;
    Ok(format!(
        "    ],\n    open: {open},\n    redo: {redo},\n    revisions: {revisions}{END}"
    ))
}

/// For the benchmarks' baseline.
pub fn parse_save(path: std::path::PathBuf, text: String) -> Result<Record, FileError> {
    read(&Source { path, text })
}
