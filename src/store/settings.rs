//! How one GM likes the program to look and behave. None of it changes a fight that is already saved.

use std::{fmt, str::FromStr};

use serde::Deserialize;

use super::file::{FileError, Source};
use crate::{
    encounter::Control,
    rules::{Preset, Tables},
    words::{Name, Pairs, Word, Written, plain, vocabulary},
};

vocabulary! {
    #[derive(Default)]
    pub enum Palette as "theme" {
        /// Light if the terminal says that it is.
        #[default]
        Auto = "auto",
        Dark = "dark",
        Light = "light",
        Plain = "plain" | "none",
    }
}

vocabulary! {
    /// Whose dice are asked for, when they join a fight.
    #[derive(Default)]
    pub enum Rolls as "way to roll" {
        #[default]
        Players = "players",
        Everyone = "everyone" | "all",
        Program = "program" | "nobody",
    }
}

vocabulary! {
    pub enum NamedKey as "key" {
        Enter = "Enter" | "Return",
        Esc = "Esc" | "Escape",
        Space = "Space",
        Tab = "Tab",
        ShiftTab = "Shift-Tab",
        Backspace = "Backspace",
        Del = "Del" | "Delete",
        Up = "Up",
        Down = "Down",
        Left = "Left",
        Right = "Right",
        PgUp = "PgUp" | "PageUp",
        PgDn = "PgDn" | "PageDown",
        Home = "Home",
        End = "End",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keystroke {
    Letter(char),
    Ctrl(char),
    Function(u8),
    Named(NamedKey),
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub theme: Palette,
    pub ascii: bool,
    pub rolls: Rolls,
    /// A key that is pressed, and the one that it stands for.
    pub keys: Vec<(Keystroke, Keystroke)>,
    preset: Option<Name>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Settings", default, deny_unknown_fields)]
struct AsWritten {
    theme: Palette,
    ascii: bool,
    rolls: Rolls,
    keys: Pairs<Written>,
    preset: Option<Written>,
}

impl Settings {
    /// The tables are wanted only if a preset is named.
    pub(super) fn read<'a>(
        source: &Source,
        tables: impl Fn() -> &'a Tables,
    ) -> Result<Self, FileError> {
        if source.is_blank() {
            return Ok(Self::default());
        }
        let AsWritten {
            theme,
            ascii,
            rolls,
            keys,
            preset,
        } = source.parse()?;
        let settings = || {
            let keys = keys.read(Keystroke::rebindable)?.into_iter();
            let keys =
                keys.map(|(pressed, meant)| Ok((pressed, meant.read(Keystroke::rebindable)?)));
            let preset = preset
                .map(|name| name.read(|name| tables().preset(name)))
                .transpose()?;
            let preset = preset.map(|preset| preset.name.clone());
            Ok(Self {
                theme,
                ascii,
                rolls,
                keys: keys.collect::<Result<_, _>>()?,
                preset,
            })
        };
        settings().map_err(|flaw| source.blame(&flaw))
    }

    /// The rules of a fight that names none.
    pub fn preset(&self) -> &str {
        self.preset.as_deref().unwrap_or(Preset::USUAL)
    }
}

impl Rolls {
    pub fn control(self, player: bool) -> Control {
        Control {
            player,
            asked: self == Self::Everyone || (player && self == Self::Players),
        }
    }
}

impl Keystroke {
    /// There is always a way out, whatever the file says.
    fn rebindable(text: &str) -> Result<Self, String> {
        match text.parse()? {
            key @ Self::Ctrl('c' | 'z') => Err(format!("{key} cannot be rebound")),
            key @ Self::Ctrl('h' | 'i' | 'j' | 'm') => {
                Err(format!("a terminal sends {key} as Backspace, Tab or Enter"))
            }
            key => Ok(key),
        }
    }
}

impl FromStr for Keystroke {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, lower) = (plain(text), plain(text).to_lowercase());
        let chord = ["ctrl-", "ctrl+"]
            .into_iter()
            .find_map(|prefix| lower.strip_prefix(prefix)?.parse().ok());
        let function = lower
            .strip_prefix('f')
            .and_then(|number| number.parse().ok());
        Ok(match (text.parse(), chord, function) {
            (Ok('↑'), ..) => Self::Named(NamedKey::Up),
            (Ok('↓'), ..) => Self::Named(NamedKey::Down),
            (Ok('←'), ..) => Self::Named(NamedKey::Left),
            (Ok('→'), ..) => Self::Named(NamedKey::Right),
            (Ok(letter), ..) => Self::Letter(letter),
            (_, Some(letter @ 'a'..='z'), _) => Self::Ctrl(letter),
            (.., Some(number @ 1..=24)) => Self::Function(number),
            _ => Self::Named(NamedKey::spelt(&text).map_err(|_| {
                format!("\"{text}\" is no key; write one character, or a name like Ctrl-U, F5, Enter or Up")
            })?),
        })
    }
}

impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Named(key) => write!(f, "{key}"),
        }
    }
}
