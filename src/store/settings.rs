//! How one GM likes the program to look and behave. None of it changes a fight that is already saved.

use serde::Deserialize;

use super::file::{FileError, Source};
use crate::{
    encounter::Control,
    game::Pace,
    rules::{Preset, Tables},
    words::{Keystroke, Name, Pairs, Written, vocabulary},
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

/// Whether the screen takes clicks and the wheel, or leaves them to the terminal for selecting text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "bool")]
pub enum Mouse {
    #[default]
    Captured,
    LeftAlone,
}

impl From<bool> for Mouse {
    fn from(is_wanted: bool) -> Self {
        if is_wanted {
            Self::Captured
        } else {
            Self::LeftAlone
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub theme: Palette,
    pub ascii: bool,
    pub mouse: Mouse,
    pub rolls: Rolls,
    /// Of the screen. `play` keeps its own, so that no setting changes what a script is asked.
    pub pace: Option<Pace>,
    /// A key that is pressed, and the one that it stands for.
    pub keys: Vec<(Keystroke, Keystroke)>,
    preset: Option<Name>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Settings", default, deny_unknown_fields)]
struct AsWritten {
    theme: Palette,
    ascii: bool,
    mouse: Mouse,
    rolls: Rolls,
    pace: Option<Pace>,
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
            mouse,
            rolls,
            pace,
            keys,
            preset,
        } = source.parse()?;
        let settings = || {
            let keys = keys.read(rebindable)?.into_iter();
            let keys = keys.map(|(pressed, meant)| Ok((pressed, meant.read(rebindable)?)));
            let preset = preset
                .map(|name| name.read(|name| tables().preset(name)))
                .transpose()?;
            let preset = preset.map(|preset| preset.name);
            Ok(Self {
                theme,
                ascii,
                mouse,
                rolls,
                pace,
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
    pub fn for_player(self) -> Control {
        Control {
            asked: matches!(self, Self::Everyone | Self::Players),
            ..Control::PLAYER
        }
    }

    pub fn for_npc(self) -> Control {
        Control {
            asked: self == Self::Everyone,
            ..Control::NPC
        }
    }
}

/// There is always a way out, whatever the file says.
fn rebindable(text: &str) -> Result<Keystroke, String> {
    match text.parse()? {
        key @ Keystroke::Ctrl('c' | 'z') => Err(format!("{key} cannot be rebound")),
        key @ Keystroke::Ctrl('h' | 'i' | 'j' | 'm') => {
            Err(format!("a terminal sends {key} as Backspace, Tab or Enter"))
        }
        key => Ok(key),
    }
}
