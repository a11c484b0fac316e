//! A key of the keyboard, and its name in the settings, the footer and the manual.

use std::{fmt, str::FromStr};

use super::{fold, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Char(char),
    /// With a small letter.
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    ShiftTab,
    Backspace,
    Del,
    Up,
    Down,
    Left,
    Right,
    PgUp,
    PgDn,
    Home,
    End,
    CtrlLeft,
    CtrlRight,
    CtrlDel,
    AltBackspace,
}

/// The name that is shown, then any others that are accepted.
const NAMES: &[(Keystroke, &[&str])] = &[
    (Keystroke::Char(' '), &["Space"]),
    (Keystroke::Enter, &["Enter", "Return"]),
    (Keystroke::Esc, &["Esc", "Escape"]),
    (Keystroke::Tab, &["Tab"]),
    (Keystroke::ShiftTab, &["Shift-Tab"]),
    (Keystroke::Backspace, &["Backspace"]),
    (Keystroke::Del, &["Del", "Delete"]),
    (Keystroke::Up, &["↑", "Up"]),
    (Keystroke::Down, &["↓", "Down"]),
    (Keystroke::Left, &["←", "Left"]),
    (Keystroke::Right, &["→", "Right"]),
    (Keystroke::PgUp, &["PgUp", "PageUp"]),
    (Keystroke::PgDn, &["PgDn", "PageDown"]),
    (Keystroke::Home, &["Home"]),
    (Keystroke::End, &["End"]),
    (Keystroke::CtrlLeft, &["Ctrl-Left"]),
    (Keystroke::CtrlRight, &["Ctrl-Right"]),
    (Keystroke::CtrlDel, &["Ctrl-Del"]),
    (Keystroke::AltBackspace, &["Alt-Backspace"]),
];

impl Keystroke {
    /// The character that it types, if it types one.
    pub fn typed(self) -> Option<char> {
        match self {
            Self::Char(letter) => Some(letter),
            _ => None,
        }
    }

    fn named(text: &str) -> Option<Self> {
        let is_meant = |name: &&str| *name == text || name.is_ascii() && fold(name) == fold(text);
        let (key, _) = NAMES.iter().find(|(_, names)| names.iter().any(is_meant))?;
        Some(*key)
    }

    fn chord(text: &str) -> Option<Self> {
        let letter = text.strip_prefix("ctrl")?.strip_prefix(['-', '+'])?;
        let letter = letter.parse().ok().filter(char::is_ascii_lowercase)?;
        Some(Self::Ctrl(letter))
    }

    fn function(text: &str) -> Option<Self> {
        let number = text.strip_prefix('f')?.parse().ok()?;
        (1..=24).contains(&number).then_some(Self::Function(number))
    }
}

impl FromStr for Keystroke {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = plain(text);
        let lower = text.to_lowercase();
        Self::named(&text)
            .or_else(|| text.parse().ok().map(Self::Char))
            .or_else(|| Self::chord(&lower))
            .or_else(|| Self::function(&lower))
            .ok_or_else(|| {
                format!(
                    "\"{text}\" is no key; write one character, or a name like Ctrl-U, F5, Enter or Up"
                )
            })
    }
}

impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self, NAMES.iter().find(|(key, _)| key == self)) {
            (_, Some((_, names))) => f.write_str(names[0]),
            (Self::Char(letter), _) => write!(f, "{letter}"),
            (Self::Ctrl(letter), _) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (Self::Function(number), _) => write!(f, "F{number}"),
            (key, None) => write!(f, "{key:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_read_back_from_its_name() {
        let others = [
            Keystroke::Char('f'),
            Keystroke::Ctrl('u'),
            Keystroke::Function(24),
        ];
        for key in NAMES.iter().map(|(key, _)| *key).chain(others) {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
    }

    #[test]
    fn a_name_is_read_however_it_is_spelt() {
        assert_eq!("page up".parse(), Ok(Keystroke::PgUp));
        assert_eq!("CTRL+U".parse(), Ok(Keystroke::Ctrl('u')));
        assert!("F25".parse::<Keystroke>().is_err());
    }
}
