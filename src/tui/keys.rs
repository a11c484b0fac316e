//! Keys. Each screen declares its own once; the footer, the help and the manual are made from that.

use crate::words::Keystroke;

pub struct Binding<Intent> {
    pub keys: &'static [Keystroke],
    pub intent: Intent,
    /// A word for the footer, if it belongs there.
    pub hint: &'static str,
    pub help: &'static str,
}

/// `'e'`, `Enter` or `Ctrl('u')`.
macro_rules! key {
    ($letter:literal) => {
        $crate::words::Keystroke::Char($letter)
    };
    ($name:ident $(($which:literal))?) => {
        $crate::words::Keystroke::$name$(($which))?
    };
}
pub(super) use key;

/// Rows of `Enter | 'e' => intent, "footer", "help";`.
macro_rules! bindings {
    ($($($key:tt $(($which:literal))?)|+ => $intent:expr, $hint:literal, $help:literal;)+) => {
        &[$($crate::tui::keys::Binding {
            keys: &[$($crate::tui::keys::key!($key $(($which))?)),+],
            intent: $intent,
            hint: $hint,
            help: $help,
        }),+]
    };
}
pub(super) use bindings;

#[derive(Clone, PartialEq)]
pub enum Keys {
    Listed(Vec<Keystroke>),
    /// Too many to list, such as "0-9".
    Range(&'static str),
}

impl Keys {
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Listed(keys) => keys.iter().map(ToString::to_string).collect(),
            Self::Range(name) => vec![(*name).to_owned()],
        }
    }

    /// The one to show where there is room for no more.
    pub fn first(&self) -> String {
        self.names().into_iter().next().unwrap_or_default()
    }
}

impl<const N: usize> From<[Keystroke; N]> for Keys {
    fn from(keys: [Keystroke; N]) -> Self {
        Self::Listed(keys.into())
    }
}

impl From<&'static str> for Keys {
    fn from(name: &'static str) -> Self {
        Self::Range(name)
    }
}

/// A key that works just now.
#[derive(Clone)]
pub struct Hint {
    pub keys: Keys,
    pub hint: String,
    pub help: String,
}

impl Hint {
    pub fn new(keys: impl Into<Keys>, hint: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            keys: keys.into(),
            hint: hint.into(),
            help: help.into(),
        }
    }

    /// For the help alone.
    pub fn off_the_footer(self) -> Self {
        Self {
            hint: String::new(),
            ..self
        }
    }
}

impl<Intent> Binding<Intent> {
    pub fn to_hint(&self) -> Hint {
        Hint::new(Keys::Listed(self.keys.into()), self.hint, self.help)
    }
}

pub fn hints<Intent>(bindings: &[Binding<Intent>]) -> Vec<Hint> {
    bindings.iter().map(Binding::to_hint).collect()
}

pub fn intent<Intent: Copy>(bindings: &[Binding<Intent>], key: Keystroke) -> Option<Intent> {
    bindings
        .iter()
        .find(|binding| binding.keys.contains(&key))
        .map(|binding| binding.intent)
}

/// How far a key moves the cursor of a list.
pub const MOVES: &[Binding<isize>] = bindings! {
    Up => -1, "", "Up";
    Down => 1, "", "Down";
    PgUp => -10, "", "Up a page";
    PgDn => 10, "", "Down a page";
    Home => isize::MIN / 2, "", "To the top";
    End => isize::MAX / 2, "", "To the bottom";
};

pub fn moving(what: &str) -> Hint {
    let keys = MOVES.iter().flat_map(|binding| binding.keys).copied();
    Hint::new(Keys::Listed(keys.collect()), "", what)
}
