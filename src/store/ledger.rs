//! What each closed encounter has written to the roster, so that it is never written twice and can be
//! taken out again.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    FileError, Library,
    save::indented,
    text::{self, Source},
};
use crate::{
    character::Sheet,
    game::FightId,
    words::{Name, fold},
};

/// What a fight has made of one character.
pub struct Bequest {
    pub arrived: Arc<Sheet>,
    pub departing: Sheet,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Receipt {
    name: Name,
    /// The character as this fight would have them without any closing, and as it last gave them.
    floor: Sheet,
    given: Sheet,
    /// Whether the closing put them in the roster.
    created: bool,
    /// Set while the roster file is being written, in case the program gets no further.
    pending: Option<Box<Pending>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pending {
    given: Sheet,
    /// The text that the roster file had, if there was one.
    file: Option<String>,
}

/// A change to one roster sheet.
pub struct Entry {
    pub before: Option<Arc<Sheet>>,
    /// Nothing, if the character leaves the roster.
    pub after: Option<Sheet>,
    /// Whether the roster's sheet had changed since this fight last saw it.
    pub merged: bool,
    receipt: Receipt,
    given: Sheet,
}

impl Entry {
    pub fn name(&self) -> &Name {
        &self.receipt.name
    }

    /// Whether this fight, or a copy of it, has been closed before.
    pub fn is_repeat(&self) -> bool {
        self.receipt.given != self.receipt.floor
    }

    pub fn floor(&self) -> &Sheet {
        &self.receipt.floor
    }
}

impl Library {
    fn ledger(&self, fight: FightId) -> PathBuf {
        self.folder.ledgers().join(format!("{:016x}.ron", fight.0))
    }

    fn receipts(&self, fight: FightId) -> Result<Vec<Receipt>, FileError> {
        let path = self.ledger(fight);
        let mut receipts: Vec<Receipt> =
            if path.exists() { Source::read(&path)?.parse()? } else { Vec::new() };
        for receipt in &mut receipts {
            if let Some(pending) =
                receipt.pending.take().filter(|pending| self.roster().text(&receipt.name) != pending.file)
            {
                receipt.given = pending.given;
            }
        }
        Ok(receipts)
    }

    fn file_receipt(&self, fight: FightId, receipt: Receipt) -> Result<(), FileError> {
        let (path, mut receipts) = (self.ledger(fight), self.receipts(fight)?);
        receipts.retain(|old| fold(&old.name) != fold(&receipt.name));
        receipts.push(receipt);
        text::write(&path, &indented(&receipts, 0, 2).map_err(|error| FileError::new(&path, error))?)
    }

    /// What it would take for the roster to hold just these bequests from that fight.
    pub fn entries(&self, fight: FightId, bequests: Vec<Bequest>) -> Result<Vec<Entry>, FileError> {
        let mut receipts = self.receipts(fight)?;
        let mut wanted = Vec::new();
        for Bequest { arrived, departing } in bequests {
            let known = receipts.iter().position(|receipt| fold(&receipt.name) == fold(&departing.name));
            let floor = Sheet { name: departing.name.clone(), ..Sheet::clone(&arrived) };
            let receipt = known.map_or_else(|| Receipt::of(floor), |at| receipts.remove(at));
            wanted.push((receipt, Some(departing)));
        }
        wanted.extend(receipts.into_iter().map(|receipt| (receipt, None)));
        wanted
            .into_iter()
            .filter_map(|(receipt, departing)| self.entry(receipt, departing).transpose())
            .collect()
    }

    fn entry(&self, mut receipt: Receipt, departing: Option<Sheet>) -> Result<Option<Entry>, FileError> {
        let (before, is_wanted) = (self.roster().get(&receipt.name).cloned(), departing.is_some());
        let given = departing.unwrap_or_else(|| receipt.floor.clone());
        let merged = before.as_ref().is_some_and(|kept| !self.is_written_alike(kept, &receipt.given));
        let after = match (&before, self.roster().faults.first()) {
            (None, _) if !is_wanted => return Ok(None),
            // It may be this very character's.
            (None, Some(fault)) => return Err(fault.clone().about("mend this roster file first")),
            (None, None) => Some(given.clone()),
            (Some(_), _) if !is_wanted && receipt.created && !merged => None,
            (Some(_), _) if given == receipt.given => return Ok(None),
            (Some(kept), _) => Some(Sheet {
                name: kept.name.clone(),
                ..kept.with_changes(&receipt.given, &given, self.tables())
            }),
        };
        receipt.created = after.is_some() && (receipt.created || before.is_none());
        Ok(Some(Entry { before, after, merged, receipt, given }))
    }

    /// Brings the roster into line, and says how many characters that changed.
    pub fn bequeath(&mut self, fight: FightId, bequests: Vec<Bequest>) -> Result<usize, FileError> {
        let entries = self.entries(fight, bequests)?;
        let count = entries.len();
        for Entry { before, after, receipt, given, .. } in entries {
            let pending = Pending { given: given.clone(), file: self.roster().text(&receipt.name) };
            self.file_receipt(fight, Receipt { pending: Some(Box::new(pending)), ..receipt.clone() })?;
            match after {
                Some(sheet) => self.keep(sheet, before.as_ref().map(|kept| &kept.name))?,
                None => drop(self.discard(&receipt.name)?),
            }
            self.file_receipt(fight, Receipt { given, ..receipt })?;
        }
        Ok(count)
    }

    /// Notes that the roster has this much of the fight's character already.
    pub fn acknowledge(&self, fight: FightId, sheet: Sheet, arrived: &Sheet) -> Result<(), FileError> {
        let known =
            self.receipts(fight)?.into_iter().find(|receipt| fold(&receipt.name) == fold(&sheet.name));
        let (floor, given) = known.map_or((arrived.health.clone(), arrived.health.clone()), |old| {
            (old.floor.health, old.given.health)
        });
        let receipt = Receipt::of(Sheet { health: floor, ..sheet.clone() });
        self.file_receipt(fight, Receipt { given: Sheet { health: given, ..sheet }, ..receipt })
    }
}

impl Receipt {
    fn of(floor: Sheet) -> Self {
        Self { name: floor.name.clone(), given: floor.clone(), floor, created: false, pending: None }
    }
}
