//! Reading files as people really save them, and saying where they are wrong.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use ron::error::{Position, SpannedError};
use serde::Deserialize;

use super::{error::FileError, lenient::straightened};
use crate::{
    ron_dialect::from_ron,
    words::{Flaw, NoMatch},
};

const LARGEST_FILE: u64 = 64 << 20;
const MOST_FAULTS: usize = 100;
/// How the program begins a save. It opens those however long the fight has made them.
const OWN_SAVE: &str = "Save(\n    version: ";
const UNCLOSED_QUOTE: &str = "this text has no closing quote";
const HASH_COMMENT: &str = "a comment starts with //, not with #";

/// A file's text, with its path for the sake of errors.
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let too_large = || FileError::new(path, "a file can be at most 64 MB");
        let unreadable = |error| FileError::io(path, "read it", &error);
        let mut file = File::open(path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        file.by_ref()
            .take(OWN_SAVE.len() as u64)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        // A pipe or a device has no length to go by.
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        let most = if bytes == OWN_SAVE.as_bytes() {
            length.max(LARGEST_FILE)
        } else {
            LARGEST_FILE
        };
        if length > most {
            return Err(too_large());
        }
        bytes.reserve(length as usize);
        file.take(most)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        if bytes.len() as u64 > most {
            return Err(too_large());
        }
        Ok(Self {
            path: path.to_owned(),
            text: decode(&bytes),
        })
    }

    /// For a file that a word processor may have been at.
    pub fn read_handwritten(path: &Path) -> Result<Self, FileError> {
        Self::read(path).map(Self::handwritten)
    }

    pub fn handwritten(self) -> Self {
        Self {
            text: straightened(&self.text),
            ..self
        }
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, FileError> {
        from_ron(&self.text).map_err(|error| self.misread(&error))
    }

    pub fn misread(&self, error: &SpannedError) -> FileError {
        if let Some(opening) = self.unclosed_quote(error) {
            return FileError::new(&self.path, UNCLOSED_QUOTE).at(Some(opening));
        }
        let message = match &error.code {
            _ if self.is_blank() => "the file is empty".into(),
            ron::Error::NoSuchStructField {
                expected, found, ..
            } => NoMatch::unknown("field", found, *expected).to_string(),
            ron::Error::MissingStructField { field, .. } => {
                format!("the field \"{field}\" is missing")
            }
            ron::Error::ExpectedString => {
                "expected text in double quotes, such as \"female\"".into()
            }
            _ if self.after(error.span.start).starts_with('#')
                && !self.after(error.span.start).starts_with("#!") =>
            {
                HASH_COMMENT.into()
            }
            ron::Error::ExpectedAttribute => HASH_COMMENT.into(),
            ron::Error::ExpectedBoolean => "expected true or false".into(),
            ron::Error::Eof => {
                "the file ends too soon; is a closing bracket or quote missing?".into()
            }
            ron::Error::IntegerOutOfBounds => {
                "this number is too large, or is negative and cannot be".into()
            }
            code => code.to_string(),
        };
        FileError::new(&self.path, message).at(Some((error.span.start.line, error.span.start.col)))
    }

    /// The text from the first mark at or after that place.
    fn after(&self, place: Position) -> &str {
        self.split_at(place).1.trim_start()
    }

    fn split_at(&self, Position { line, col }: Position) -> (&str, &str) {
        let lines: usize = self
            .text
            .split_inclusive('\n')
            .take(line.saturating_sub(1))
            .map(str::len)
            .sum();
        let columns: usize = self.text[lines..]
            .chars()
            .take(col.saturating_sub(1))
            .map(char::len_utf8)
            .sum();
        self.text.split_at(lines + columns)
    }

    /// The line and column of a quote that was closed only by the next text's opening one, on a later line.
    fn unclosed_quote(&self, error: &SpannedError) -> Option<(usize, usize)> {
        let (read, rest) = self.split_at(error.span.end);
        let (before, quoted) = read.strip_suffix('"')?.rsplit_once('"')?;
        let runs_into_a_word = rest.starts_with(char::is_alphanumeric);
        (quoted.contains('\n') && runs_into_a_word).then(|| {
            let own_line = before.rsplit('\n').next().unwrap_or_default();
            (
                before.matches('\n').count() + 1,
                own_line.chars().count() + 1,
            )
        })
    }

    pub fn blame(&self, flaw: &Flaw) -> FileError {
        let mut error = FileError::new(&self.path, flaw).at(flaw.position(&self.text));
        error.further = flaw
            .further
            .iter()
            .take(MOST_FAULTS)
            .map(|flaw| self.blame(flaw))
            .collect();
        error
    }

    /// The name before the opening bracket, which says what kind of file it is.
    pub fn heading(&self) -> &str {
        let rest = self.after_comments();
        &rest[..rest
            .find(|c: char| !c.is_ascii_alphabetic())
            .unwrap_or(rest.len())]
    }

    pub fn is_blank(&self) -> bool {
        self.after_comments().is_empty()
    }

    fn after_comments(&self) -> &str {
        let mut rest = self.text.trim_start();
        while let Some((_, close)) = [("//", "\n"), ("/*", "*/"), ("#![", "]")]
            .into_iter()
            .find(|(open, _)| rest.starts_with(open))
        {
            rest = rest
                .split_once(close)
                .map_or("", |(_, after)| after)
                .trim_start();
        }
        rest
    }
}

/// A byte-order mark decides the encoding. Without one, a file starts with ASCII, so a zero there is UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn fault(text: &str) -> String {
        let source = Source {
            path: "alys.ron".into(),
            text: text.into(),
        };
        source
            .parse::<BTreeMap<String, Vec<String>>>()
            .unwrap_err()
            .to_string()
    }

    #[test]
    fn a_missing_quote_is_blamed_where_its_text_begins() {
        let in_a_value = "{\n  \"Máelis\": [\"Buckler],\n\n  \"Alys\": [],\n}";
        assert_eq!(
            fault(in_a_value),
            "alys.ron:2:14: this text has no closing quote"
        );
        let in_a_key = "{\n  \"Máelis: [],\n  \"Alys\": [],\n}";
        assert_eq!(
            fault(in_a_key),
            "alys.ron:2:3: this text has no closing quote"
        );
    }

    #[test]
    fn a_text_of_two_lines_is_not_blamed_for_a_missing_comma() {
        assert!(fault("{\"Alys\": [\"two\nlines\" \"more\"]}").ends_with("Expected comma"));
    }
}
