//! The closed fights and downtimes in their order, from which the campaign's date is worked out.
//!
//! Each has a file of its own, so that to repeat or undo a closing touches no other, and two programs cannot race.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::file::{self, FileError, Paths, Source, heading, indented, ron_files};
use crate::{
    encounter::{Period, Verdict},
    game::{FightId, Game},
    rules::{Date, is_default},
    words::Name,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Closing {
    /// Its place in the order of closing.
    number: u32,
    pub fight: FightId,
    pub title: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_downtime: bool,
    pub period: Period,
}

#[derive(Default)]
pub struct Chronicle {
    /// The oldest first.
    pub closings: Vec<Closing>,
    /// The files that could not be read. They are left as they are.
    pub faults: Vec<FileError>,
}

impl Closing {
    pub fn of(game: &Game, period: Period) -> Self {
        let is_downtime = game.now().verdict == Some(Verdict::Downtime);
        Self {
            number: 0,
            fight: game.id,
            title: game.name,
            is_downtime,
            period,
        }
    }
}

impl Chronicle {
    /// Two saves that lived the same days count them once. One that had no date adds its length.
    pub fn date(&self) -> Option<Date> {
        let after = |date: Option<Date>, period: Period| match period.ends {
            Some(ends) if period.is_set_back => Some(ends),
            Some(ends) => date.max(Some(ends)),
            None => date.map(|date| date.plus(period.length)),
        };
        self.closings
            .iter()
            .map(|closing| closing.period)
            .fold(None, after)
    }

    pub fn closing_of(&self, fight: FightId) -> Option<&Closing> {
        self.closings.iter().find(|closing| closing.fight == fight)
    }

    /// A sentence to say that the date may be wrong, if it may.
    pub fn warning(&self) -> Option<String> {
        self.faults.first().map(|fault| {
            format!("The date may be behind, because a file of the chronicle is broken: {fault}")
        })
    }
}

impl Paths {
    pub fn read_chronicle(&self) -> Chronicle {
        let mut chronicle = Chronicle::default();
        for path in ron_files(&self.chronicle()) {
            match Source::read(&path).and_then(|source| source.parse::<Closing>()) {
                // A sync tool's copy of a file is not a second closing.
                Ok(closing) if path != self.file_of(closing.fight) => {}
                Ok(closing) => chronicle.closings.push(closing),
                Err(fault) => chronicle.faults.push(fault),
            }
        }
        sort_by_key(&mut chronicle.closings, |closing| {
            (closing.number, closing.fight.0)
        });
        chronicle
    }

    fn file_of(&self, FightId(fight): FightId) -> PathBuf {
        self.chronicle().join(format!("{fight:016x}.ron"))
    }

    /// A fight that is closed again keeps its place.
    pub fn enter_closing(&self, closing: Closing) -> Result<(), FileError> {
        let chronicle = self.read_chronicle();
        let next = chronicle
            .closings
            .last()
            .map_or(1, |last| last.number.saturating_add(1));
        let number = chronicle
            .closing_of(closing.fight)
            .map_or(next, |earlier| earlier.number);
        let path = self.file_of(closing.fight);
        let body = indented(&Closing { number, ..closing }, 0, 1)
            .map_err(|error| FileError::new(&path, error))?;
        file::write(&path, &format!("{}{body}\n", heading::CLOSING))
    }

    pub fn strike_closing(&self, fight: FightId) -> Result<(), FileError> {
        let path = self.file_of(fight);
        if path.exists() {
            fs::remove_file(&path).map_err(|error| FileError::io(&path, "remove it", &error))?;
        }
        Ok(())
    }
}
