use std::{
    collections::{HashMap, HashSet},
    fmt,
    ops::Deref,
    str::FromStr,
    sync::{LazyLock, Mutex, PoisonError},
};

use unicode_normalization::UnicodeNormalization;

use super::{as_text, fold};

const LONGEST: usize = 200;

/// A name that is safe to draw: one line, no control codes, and of bounded length.
///
/// Each distinct name is kept once and for good. Names are few and short, and every term of every target number
/// carries one, so the threads of a forecast would otherwise spend their time on reference counts.
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
pub struct Name(&'static &'static str);

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadName {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name can have at most {LONGEST} characters")]
    TooLong,
}

impl Name {
    fn interned(text: &str) -> Self {
        static NAMES: LazyLock<Mutex<HashMap<&'static str, Name>>> = LazyLock::new(Mutex::default);
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        names.get(text).copied().unwrap_or_else(|| {
            let kept: &'static str = Box::leak(text.into());
            let name = Self(Box::leak(Box::new(kept)));
            names.insert(kept, name);
            name
        })
    }

    pub fn as_str(&self) -> &'static str {
        self.0
    }

    /// For text that the program made itself: cut to length, never refused.
    pub fn lossy(text: &str) -> Self {
        let cut: String = plain(text).chars().take(LONGEST).collect();
        cut.parse().unwrap_or_else(|_| Self::interned("?"))
    }

    /// Names for `count` newcomers that none of `taken` has. One alone is numbered only if need be.
    pub fn for_newcomers<'a>(
        &self,
        count: usize,
        taken: impl IntoIterator<Item = &'a Self>,
    ) -> Vec<Self> {
        let taken: HashSet<String> = taken.into_iter().map(|name| fold(name)).collect();
        let is_free = |name: &Self| !taken.contains(&fold(name));
        if count == 1 && is_free(self) && is_free(&self.numbered(1)) {
            return vec![*self];
        }
        let first = if is_free(self) { 1 } else { 2 };
        (first..)
            .map(|number| self.numbered(number))
            .filter(is_free)
            .take(count)
            .collect()
    }

    /// This name or, if it is `taken`, the first numbered one that is free. `taken` holds folded names, and gains it.
    pub fn claim(&self, taken: &mut HashSet<String>) -> Self {
        let mut names = [*self]
            .into_iter()
            .chain((2..).map(|number| self.numbered(number)));
        names.find(|name| taken.insert(fold(name))).unwrap_or(*self)
    }

    /// "Gargun 3". The stem gives way if the two would be too long.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        let stem: String = self.chars().take(LONGEST - suffix.len()).collect();
        Self::lossy(&(stem + &suffix))
    }
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let text = plain(text);
        match text.chars().count() {
            0 => Err(BadName::Empty),
            1..=LONGEST => Ok(Self::interned(&text)),
            _ => Err(BadName::TooLong),
        }
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.0
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0)
    }
}

as_text!(Name);

/// One line of composed text, without the codes that could move a cursor or reverse a row.
pub fn plain(text: &str) -> String {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic());
    if text.split(' ').all(is_word) {
        return text.to_owned();
    }
    let turns_text = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let visible =
        |&c: &char| c.is_whitespace() || !(c.is_control() || turns_text(c) || c == '\u{feff}');
    let text: String = text.chars().filter(visible).nfc().collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_clean_composed_line() {
        assert_eq!(
            &*Name::lossy("  Ma\u{301}elis\n\tthe \u{202e}Red\u{1b} "),
            "Máelis the Red"
        );
    }

    #[test]
    fn empty_and_endless_names_are_refused() {
        assert_eq!(" \u{7} ".parse::<Name>(), Err(BadName::Empty));
        assert_eq!("x".repeat(201).parse::<Name>(), Err(BadName::TooLong));
    }

    #[test]
    fn numbering_a_long_name_keeps_the_number() {
        assert!(Name::lossy(&"x".repeat(200)).numbered(12).ends_with("x 12"));
    }
}
