//! Text as people type it: names, loose matching, and the game's fixed vocabularies.

mod ascii;
mod keystroke;

mod matching;
mod name;
mod vocabulary;
mod written;

pub use ascii::ascii;
pub use keystroke::Keystroke;

pub use matching::{NoMatch, abbreviates, exactly, find, fold, search};
pub use name::{Name, plain};
pub use vocabulary::{Word, parse_text};
pub(crate) use vocabulary::{as_text, vocabulary};
pub use written::{Flaw, Flaws, Pairs, Written};

/// "a, b and c", with `conjunction` before the last.
pub fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>, conjunction: &str) -> String {
    let items: Vec<S> = items.into_iter().collect();
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// "1 round", "2 rounds".
pub fn count(number: impl TryInto<u8> + std::fmt::Display + Copy, noun: &str) -> String {
    let plural = if matches!(number.try_into(), Ok(1)) {
        ""
    } else {
        "s"
    };
    format!("{number} {noun}{plural}")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

/// "+5" or "−5", with a true minus sign.
pub fn signed(amount: impl Into<i32>) -> String {
    let amount = amount.into();
    format!(
        "{}{}",
        if amount < 0 { '−' } else { '+' },
        amount.unsigned_abs()
    )
}
