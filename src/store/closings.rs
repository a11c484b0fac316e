//! Keeping the roster's files and their journals in step, as fights are closed and closings undone.

use std::{path::PathBuf, sync::Arc};

use super::{
    data_folder::DataFolder,
    file::{self, FileError, Source, indented, ron_files, unused},
    roster::{Candidate, Identity, Journal, Part, identify},
};
use crate::{
    character::{CharacterId, Sheet},
    dice::Seed,
    encounter::{Combatant, Shared},
    game::FightId,
    words::{Name, fold},
};

/// A change to one roster sheet.
pub struct Entry {
    pub before: Option<Arc<Sheet>>,
    /// Nothing, if the character leaves the roster.
    pub after: Option<Sheet>,
    /// The sheet that they joined the fight with, if they are in it.
    pub arrived: Option<Arc<Sheet>>,
    /// Whether this fight, or a copy of it, has written them before.
    pub is_repeat: bool,
    /// Whether the roster has changed their sheet, or never had the one that this fight has.
    pub is_merged: bool,
    page: Page,
}

impl Entry {
    pub fn name(&self) -> &Name {
        &self.page.journal.name
    }
}

/// A journal, and its file if it has one yet.
struct Page {
    path: Option<PathBuf>,
    journal: Journal,
    /// Since the file was written.
    is_renamed: bool,
}

/// Every journal that has not been taken out to be changed.
struct Ledger<'a> {
    data: &'a DataFolder,
    pages: Vec<Page>,
}

impl<'a> Ledger<'a> {
    fn read(data: &'a DataFolder) -> Result<Self, FileError> {
        let damaged = |error: FileError| {
            error.about("this record of closings is damaged; move it away to go on without it")
        };
        let page = |path: PathBuf| {
            Ok(Page {
                journal: Source::read(&path)?.parse().map_err(damaged)?,
                path: Some(path),
                is_renamed: false,
            })
        };
        let pages = ron_files(&data.paths.journals())
            .into_iter()
            .map(page)
            .collect::<Result<_, _>>()?;
        let mut ledger = Self { data, pages };
        ledger.follow_renames();
        Ok(ledger)
    }

    /// A name that was changed in the roster's file is found by its id, and outranks any older journal of that name.
    fn follow_renames(&mut self) {
        if self.pages.is_empty() {
            return;
        }
        let roster = self.data.roster();
        let is_theirs = |journal: &Journal| {
            journal.id.is_some() && roster.id_of(&journal.name) == journal.id.as_ref()
        };
        for page in self
            .pages
            .iter_mut()
            .filter(|page| !is_theirs(&page.journal))
        {
            let renamed = page
                .journal
                .id
                .as_ref()
                .and_then(|id| roster.bearers(id).next());
            if let Some(name) = renamed.cloned() {
                page.journal.rename(name);
                page.is_renamed = true;
            }
        }
        let claimed: Vec<String> = self
            .pages
            .iter()
            .map(|page| &page.journal)
            .filter(|journal| is_theirs(journal))
            .map(|journal| fold(&journal.name))
            .collect();
        self.pages.retain(|page| {
            is_theirs(&page.journal) || !claimed.contains(&fold(&page.journal.name))
        });
    }

    fn take(&mut self, is_wanted: impl Fn(&Journal) -> bool) -> Option<Page> {
        Some(
            self.pages.remove(
                self.pages
                    .iter()
                    .position(|page| is_wanted(&page.journal))?,
            ),
        )
    }

    fn take_or_start(&mut self, name: &Name) -> Page {
        let page = self.take(|journal| fold(&journal.name) == fold(name));
        page.unwrap_or_else(|| Page {
            path: None,
            journal: Journal::new(*name),
            is_renamed: false,
        })
    }

    /// The journal of a player's character, or of anyone whom the roster knows. Also the name to count changes from.
    fn take_for(
        &mut self,
        fight: FightId,
        one: &Combatant,
        all: &[Shared<Combatant>],
    ) -> Option<(Page, Name)> {
        let candidate = Candidate {
            fight,
            combatant: one,
            company: all,
            stock: self.data.stock(),
            tables: self.data.tables(),
        };
        let journals: Vec<&Journal> = self.pages.iter().map(|page| &page.journal).collect();
        Some(match identify(&candidate, self.data.roster(), &journals)? {
            Identity::Journal(at) => (self.pages.remove(at), *one.name()),
            Identity::Named(name) => (self.take_or_start(&name), name),
        })
    }

    /// Takes in whatever the GM has done to the roster's file since the journal was written.
    fn catch_up(&self, journal: &mut Journal) -> Result<(), FileError> {
        let data = self.data;
        let roster = self.data.roster();
        let kept = roster.get(&journal.name).map(|kept| Sheet::clone(kept));
        // It may be this very character's.
        if let (None, Some(fault)) = (&kept, roster.faults.first()) {
            return Err(fault.clone().about("mend this roster file first"));
        }
        let is_behind = journal
            .unwritten
            .take()
            .is_some_and(|text| text == roster.text(&journal.name));
        match (journal.sheet(data.tables()), kept) {
            _ if is_behind => {}
            (None, None) => {}
            (Some(known), Some(kept)) if data.is_written_alike(&known, &kept) => {}
            (Some(known), Some(kept)) => journal.amend(known, kept),
            // Deleted, or made anew: what went before is about someone else.
            (_, kept) => journal.restart(kept),
        }
        Ok(())
    }

    /// With no combatant, the fight's closing is taken back. Nothing, if the journal has it that way already.
    fn entry(
        &self,
        fight: FightId,
        mut page: Page,
        of: Option<(&Combatant, Name)>,
    ) -> Result<Option<Entry>, FileError> {
        let data = self.data;
        let journal = &mut page.journal;
        let was_cut_short = journal.unwritten.is_some();
        self.catch_up(journal)?;
        let before = data.roster().get(&journal.name).cloned();
        let given = journal.given_by(fight);
        let (arrived, departing) = of
            .as_ref()
            .map(|(one, _)| (Arc::clone(&one.arrived), one.departing()))
            .unzip();
        if journal.has(fight, departing.as_ref()) && !was_cut_short {
            return Ok(None);
        }
        let is_repeat = given.is_some();
        let last_seen = before.as_deref().zip(given.or(arrived.as_deref()));
        let is_merged = last_seen.is_some_and(|(kept, seen)| !data.is_written_alike(kept, seen));
        match of.zip(departing) {
            Some(((one, name), to)) => journal.close(Part::of(fight, one), name, to),
            None => journal.take_back(fight),
        }
        Ok(Some(Entry {
            before,
            after: journal.sheet(data.tables()),
            arrived,
            is_repeat,
            is_merged,
            page,
        }))
    }
}

impl DataFolder {
    /// What it would take for the roster to hold that fight as closed with these combatants, or with none.
    pub fn entries(
        &self,
        fight: FightId,
        all: &[Shared<Combatant>],
    ) -> Result<Vec<Entry>, FileError> {
        let mut ledger = Ledger::read(self)?;
        let mut entries = Vec::new();
        for one in all {
            if let Some((page, name)) = ledger.take_for(fight, one, all) {
                entries.extend(ledger.entry(fight, page, Some((one, name)))?);
            }
        }
        while let Some(page) = ledger.take(|journal| journal.part_in(fight).is_some()) {
            entries.extend(ledger.entry(fight, page, None)?);
        }
        Ok(entries)
    }

    /// The roster's sheet for each of these combatants, in their order, though it has been renamed since they came.
    pub fn sheets_of(&self, fight: FightId, all: &[Shared<Combatant>]) -> Vec<Option<&Arc<Sheet>>> {
        // A damaged journal is reported by whatever would write to it.
        let mut ledger = Ledger::read(self).unwrap_or(Ledger {
            data: self,
            pages: Vec::new(),
        });
        let sheet = |one: &Shared<Combatant>| {
            self.roster()
                .get(&ledger.take_for(fight, one, all)?.0.journal.name)
        };
        all.iter().map(sheet).collect()
    }

    /// Brings the roster into line, and says how many characters that changed.
    pub fn bequeath(
        &mut self,
        fight: FightId,
        all: &[Shared<Combatant>],
    ) -> Result<usize, FileError> {
        let mut count = 0;
        for Entry {
            before,
            after,
            mut page,
            ..
        } in self.entries(fight, all)?
        {
            let name = page.journal.name;
            count += usize::from(self.differs(before.as_deref(), after.as_ref()));
            let id = page
                .journal
                .id
                .get_or_insert_with(|| self.unshared_id(&name))
                .clone();
            page.journal.unwritten = Some(self.roster().text(&name));
            self.file(&mut page)?;
            match after {
                Some(sheet) => {
                    page.journal.rename(sheet.name);
                    self.put(sheet, before.and(Some(&name)), Some(id))?
                }
                None => drop(self.discard(&name)?),
            }
            page.journal.unwritten = None;
            self.file(&mut page)?;
        }
        Ok(count)
    }

    /// The one in their file, unless it came with a copy of someone else's.
    fn unshared_id(&self, name: &Name) -> CharacterId {
        let own = self
            .roster()
            .id_of(name)
            .filter(|id| self.roster().bearers(id).count() == 1);
        own.cloned()
            .unwrap_or_else(|| CharacterId(Name::lossy(&format!("{:016x}", Seed::random().0))))
    }

    /// Writes down the names that were changed in the files, so that a fight begun under one can be closed under the next.
    pub fn record_renames(&self) -> Result<(), FileError> {
        let mut renamed = Ledger::read(self)?
            .pages
            .into_iter()
            .filter(|page| page.is_renamed);
        renamed.try_for_each(|mut page| self.file(&mut page))
    }

    /// Each character of the roster, with each fight that has closed on them.
    pub fn histories(&self) -> Result<Vec<(Name, FightId)>, FileError> {
        let pages = Ledger::read(self)?.pages;
        let living = pages
            .iter()
            .filter_map(|page| Some((&self.roster().get(&page.journal.name)?.name, &page.journal)));
        Ok(living
            .flat_map(|(name, journal)| journal.closings().map(|fight| (*name, fight)))
            .collect())
    }

    /// Whether the roster's file would change.
    pub fn differs(&self, before: Option<&Sheet>, after: Option<&Sheet>) -> bool {
        before
            .zip(after)
            .map_or(before != after, |(before, after)| {
                !self.is_written_alike(before, after)
            })
    }

    /// Writes `sheet` to the roster: over the character called `replacing`, or as a new one.
    pub fn keep(&mut self, sheet: Sheet, replacing: Option<&Name>) -> Result<(), FileError> {
        let Some(old) = replacing.filter(|&old| *old != sheet.name) else {
            return self.put(sheet, replacing, None);
        };
        let mut page = Ledger::read(self)?.take_or_start(old);
        page.journal.rename(sheet.name);
        self.put(sheet, replacing, None)?;
        self.file(&mut page)
    }

    /// [`Self::keep`] from a fight, whose closing will then not add what the sheet has already.
    pub fn keep_from(
        &mut self,
        fight: FightId,
        sheet: Sheet,
        one: &Combatant,
    ) -> Result<(), FileError> {
        let mut ledger = Ledger::read(self)?;
        let mut page = ledger.take_or_start(&sheet.name);
        ledger.catch_up(&mut page.journal)?;
        page.journal.keep(Part::of(fight, one), sheet.clone());
        self.put(sheet.clone(), Some(&sheet.name), None)?;
        self.file(&mut page)
    }

    fn file(&self, page: &mut Page) -> Result<(), FileError> {
        let path = page
            .path
            .get_or_insert_with(|| unused(&self.paths.journals(), &page.journal.name, "ron"));
        file::write(
            path,
            &indented(&page.journal, 0, 3).map_err(|error| FileError::new(path, error))?,
        )
    }
}
