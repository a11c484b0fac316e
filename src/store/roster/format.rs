//! A character's file.

use std::{path::Path, sync::Arc};

use crate::{
    character::{CharacterId, Profile, Sheet},
    rules::Tables,
    store::file::{self, FileError, Source, heading, indented},
    words::{Flaw, exactly},
};

pub fn read(source: &Source, tables: &Tables, stock: &[Arc<Sheet>]) -> Result<Sheet, FileError> {
    read_with_id(source, tables, stock).map(|(sheet, _)| sheet)
}

pub fn read_with_id(
    source: &Source,
    tables: &Tables,
    stock: &[Arc<Sheet>],
) -> Result<(Sheet, Option<CharacterId>), FileError> {
    let profile: Profile = source.parse()?;
    let sheet = standalone(&profile, tables, stock).map_err(|flaw| source.blame(&flaw))?;
    Ok((sheet, profile.id))
}

/// The sheet of a character that is not part of an encounter. It may be based on one of the stock.
pub fn standalone(profile: &Profile, tables: &Tables, stock: &[Arc<Sheet>]) -> Result<Sheet, Flaw> {
    if profile.is_placed() {
        return Err(profile.flaw(
            "count, player, engaged, states, rides and holds belong in an encounter, not on a character",
        ));
    }
    let stock = stock.iter().map(|sheet| (&sheet.name, &**sheet));
    let base = profile
        .from
        .as_ref()
        .map(|from| from.read(|name| exactly("stock combatant", name, stock)))
        .transpose()?;
    profile.sheet(base, tables)
}

pub fn write(
    path: &Path,
    sheet: &Sheet,
    id: Option<&CharacterId>,
    tables: &Tables,
) -> Result<(), FileError> {
    let mut profile = Profile::of(sheet, tables);
    profile.id = id.cloned();
    let body = indented(&profile, 0, 2).map_err(|error| FileError::new(path, error))?;
    let source = Source {
        path: path.to_owned(),
        text: format!("{}{body}\n", heading::CHARACTER),
    };
    let text = source.text.clone();
    read(&source.handwritten(), tables, &[])
        .map_err(|error| error.about("it would not read back, so it was not written"))?;
    file::write(path, &text)
}

/// Whether two sheets would make the same file. One that is read back may list its gear otherwise.
pub fn is_written_alike(one: &Sheet, other: &Sheet, tables: &Tables) -> bool {
    let written = |sheet| indented(&Profile::of(sheet, tables), 0, 0).ok();
    written(one) == written(other)
}
