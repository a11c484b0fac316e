//! Reading a file of any kind, to say what is wrong with it.

use std::path::Path;

use super::{
    Closing,
    data_folder::DataFolder,
    drafts,
    file::{FileError, Source, heading, stem},
    roster,
    saves::{Document, Origin},
    settings::Settings,
};

/// Reads a file of any kind. Gives the fight, if it holds one.
pub fn check(path: &Path, data: &DataFolder) -> Result<Option<Document>, FileError> {
    let source = Source::read_handwritten(path)?;
    let is_list = source.heading().is_empty() && !source.text.contains("sides");
    if source.heading() == heading::SETTINGS || stem(path) == "settings" {
        Settings::read(&source, || data.tables()).map(|_| None)
    } else if source.heading() == heading::CLOSING {
        source.parse::<Closing>().map(|_| None)
    } else if source.heading() == heading::DRAFT {
        drafts::read(path).map(|_| None)
    } else if source.heading() == heading::CHARACTER || (is_list && !DataFolder::is_table(path)) {
        roster::read(&source, data.tables(), data.stock()).map(|_| None)
    } else if is_list {
        DataFolder::open(data.paths.clone())?
            .amend(&source)
            .map(|()| None)
    } else {
        Origin::File(path.to_owned()).read(data).map(Some)
    }
}
