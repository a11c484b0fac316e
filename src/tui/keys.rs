//! Keys. Each screen declares its own once; the footer, the help and the manual are made from that.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub struct Binding<Intent> {
    /// Names as [`key_name`] gives them, with spaces between.
    pub keys: &'static str,
    pub intent: Intent,
    /// A word for the footer, if it belongs there.
    pub hint: &'static str,
    pub help: &'static str,
}

macro_rules! bindings {
    ($($keys:literal => $intent:expr, $hint:literal, $help:literal;)+) => {
        &[$($crate::tui::keys::Binding { keys: $keys, intent: $intent, hint: $hint, help: $help }),+]
    };
}
pub(super) use bindings;

/// A key that works just now.
#[derive(Clone)]
pub struct Hint {
    pub keys: String,
    pub hint: String,
    pub help: String,
}

impl Hint {
    pub fn new(keys: impl Into<String>, hint: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            keys: keys.into(),
            hint: hint.into(),
            help: help.into(),
        }
    }
}

pub fn hints<Intent>(bindings: &[Binding<Intent>]) -> Vec<Hint> {
    bindings
        .iter()
        .map(|binding| Hint::new(binding.keys, binding.hint, binding.help))
        .collect()
}

pub fn intent<Intent: Copy>(bindings: &[Binding<Intent>], key: &KeyEvent) -> Option<Intent> {
    let name = key_name(key)?;
    bindings
        .iter()
        .find(|binding| binding.keys.split(' ').any(|bound| bound == name))
        .map(|binding| binding.intent)
}

/// How far a key moves the cursor of a list.
pub const MOVES: &[Binding<isize>] = bindings! {
    "↑" => -1, "", "Up";
    "↓" => 1, "", "Down";
    "PgUp" => -10, "", "Up a page";
    "PgDn" => 10, "", "Down a page";
    "Home" => isize::MIN / 2, "", "To the top";
    "End" => isize::MAX / 2, "", "To the bottom";
};

pub fn moving(what: &str) -> Hint {
    Hint::new("↑ ↓ PgUp PgDn Home End", "", what)
}

/// Nothing for a key's release, which Windows reports too.
pub fn key_name(key: &KeyEvent) -> Option<String> {
    let name = match key.code {
        _ if key.kind == KeyEventKind::Release => return None,
        KeyCode::Char(letter)
            if key.modifiers.contains(KeyModifiers::CONTROL)
                && !key.modifiers.contains(KeyModifiers::ALT) =>
        {
            return Some(format!("Ctrl-{}", letter.to_ascii_uppercase()));
        }
        KeyCode::Char(' ') => "Space",
        KeyCode::Char(letter) => return Some(letter.to_string()),
        KeyCode::F(number) => return Some(format!("F{number}")),
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Esc",
        KeyCode::Tab => "Tab",
        KeyCode::BackTab => "Shift-Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Del",
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        _ => return None,
    };
    Some(name.into())
}

/// The character that a key types, if it types one. Ctrl with Alt is how Windows reports AltGr.
pub fn typed(key: &KeyEvent) -> Option<char> {
    let is_chord =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    if let KeyCode::Char(letter) = key.code {
        (!is_chord).then_some(letter)
    } else {
        None
    }
}
