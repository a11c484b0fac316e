//! The GM's own characters, one hand-editable file each.

use std::{path::PathBuf, sync::Arc};

use tiny_sort::stable::sort_by_key;

use super::format::{read_with_id, write};
use crate::{
    character::{CharacterId, Sheet},
    rules::Tables,
    store::file::{FileError, Paths, Source, Stamp, move_into, ron_files, stamp, unused},
    words::{Name, fold},
};

#[derive(Default)]
pub struct Roster {
    /// In order of name.
    members: Vec<Member>,
    /// The files that could not be read. They are left as they are.
    pub faults: Vec<FileError>,
}

struct Member {
    key: String,
    path: PathBuf,
    /// Of the file, as it was read.
    stamp: Option<Stamp>,
    sheet: Arc<Sheet>,
    id: Option<CharacterId>,
}

impl Roster {
    pub(in crate::store) fn load(folder: &Paths, tables: &Tables, stock: &[Arc<Sheet>]) -> Self {
        let mut roster = Self::default();
        let mut paths = ron_files(&folder.roster());
        // Of two with one name, the copy that a sync tool made has the longer file name.
        sort_by_key(&mut paths, |path| path.as_os_str().len());
        for path in paths {
            let stamp = stamp(&path);
            match Source::read_handwritten(&path)
                .and_then(|source| read_with_id(&source, tables, stock))
            {
                Ok((sheet, _)) if roster.get(&sheet.name).is_some() => {
                    roster.faults.push(FileError::new(
                        &path,
                        format!("another file is also called \"{}\"", sheet.name),
                    ));
                }
                Ok((sheet, id)) => roster.insert(path, stamp, sheet, id),
                Err(fault) => roster.faults.push(fault),
            }
        }
        roster
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Arc<Sheet>> {
        self.members.iter().map(|member| &member.sheet)
    }

    /// A sentence to say that some are missing, if they are.
    pub fn warning(&self) -> Option<String> {
        self.faults
            .first()
            .map(|fault| format!("Someone is left out, because a roster file is broken: {fault}"))
    }

    pub fn get(&self, name: &str) -> Option<&Arc<Sheet>> {
        self.place(name).ok().map(|at| &self.members[at].sheet)
    }

    pub fn id_of(&self, name: &str) -> Option<&CharacterId> {
        self.members[self.place(name).ok()?].id.as_ref()
    }

    /// Those whose files have that id. There are several if one file was copied to make another.
    pub(in crate::store) fn bearers(&self, id: &CharacterId) -> impl Iterator<Item = &Name> {
        self.members
            .iter()
            .filter(move |member| member.id.as_ref() == Some(id))
            .map(|member| &member.sheet.name)
    }

    /// The character's file as it is on the disk now. Empty, if there is none.
    pub(in crate::store) fn text(&self, name: &str) -> String {
        let source = self
            .place(name)
            .ok()
            .and_then(|at| Source::read(&self.members[at].path).ok());
        source.map(|source| source.text).unwrap_or_default()
    }

    /// Writes `sheet` over the character called `replacing`, or as a new one. Without an `id`, it keeps theirs.
    pub(in crate::store) fn put(
        &mut self,
        folder: &Paths,
        sheet: Sheet,
        replacing: Option<&Name>,
        id: Option<CharacterId>,
        tables: &Tables,
    ) -> Result<(), FileError> {
        let old = replacing.and_then(|name| self.place(name).ok());
        if let Some(namesake) = self.place(&sheet.name).ok().filter(|&at| Some(at) != old) {
            return Err(FileError::new(
                &self.members[namesake].path,
                format!("{} is in the roster already", sheet.name),
            ));
        }
        let path = old.map_or_else(
            || unused(&folder.roster(), &sheet.name, "ron"),
            |at| self.members[at].path.clone(),
        );
        if old.is_some_and(|at| self.members[at].stamp != stamp(&path)) {
            return Err(FileError::new(
                &path,
                "it has changed since it was read, so nothing was written; try again",
            ));
        }
        let id = id.or_else(|| self.members[old?].id.clone());
        write(&path, &sheet, id.as_ref(), tables)?;
        old.map(|at| self.members.remove(at));
        self.insert(path.clone(), stamp(&path), sheet, id);
        Ok(())
    }

    pub(in crate::store) fn discard(
        &mut self,
        folder: &Paths,
        name: &str,
    ) -> Result<Option<PathBuf>, FileError> {
        let Ok(at) = self.place(name) else {
            return Ok(None);
        };
        let binned = move_into(&self.members[at].path, &folder.bin().join("roster"))?;
        self.members.remove(at);
        Ok(Some(binned))
    }

    fn insert(
        &mut self,
        path: PathBuf,
        stamp: Option<Stamp>,
        sheet: Sheet,
        id: Option<CharacterId>,
    ) {
        let at = self.place(&sheet.name).unwrap_or_else(|at| at);
        self.members.insert(
            at,
            Member {
                key: fold(&sheet.name),
                path,
                stamp,
                sheet: Arc::new(sheet),
                id,
            },
        );
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        let key = fold(name);
        self.members.binary_search_by(|member| member.key.cmp(&key))
    }
}
