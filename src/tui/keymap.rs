//! The GM's own keys, each of which stands for one of ours.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::keys::{Hint, key_name, typed};
use crate::store::{Keystroke, NamedKey};

pub struct Keymap(Vec<Alias>);

struct Alias {
    pressed: String,
    meant: KeyEvent,
}

impl Keymap {
    pub fn new(keys: &[(Keystroke, Keystroke)]) -> Self {
        let alias = |&(pressed, meant)| {
            Some(Alias {
                pressed: key_name(&event(pressed))?,
                meant: event(meant),
            })
        };
        Self(keys.iter().filter_map(alias).collect())
    }

    /// Where text is being typed, a character is itself, and no other key becomes one.
    pub fn translate(&self, key: KeyEvent, is_typing: bool) -> KeyEvent {
        let name = key_name(&key);
        let meant = self
            .0
            .iter()
            .find(|alias| Some(&alias.pressed) == name.as_ref())
            .map(|alias| alias.meant);
        meant
            .filter(|meant| !is_typing || typed(&key).or(typed(meant)).is_none())
            .unwrap_or(key)
    }

    /// Lists the GM's keys before ours, and leaves out any of ours that now mean something else.
    pub fn relabel(&self, mut hints: Vec<Hint>) -> Vec<Hint> {
        if self.0.is_empty() {
            return hints;
        }
        for hint in &mut hints {
            let ours = || hint.keys.split(' ');
            let stands_in = |alias: &&Alias| {
                key_name(&alias.meant).is_some_and(|meant| ours().any(|key| key == meant))
            };
            let theirs = self.0.iter().filter(stands_in).map(|alias| &*alias.pressed);
            let kept = ours().filter(|key| self.0.iter().all(|alias| alias.pressed != *key));
            hint.keys = theirs.chain(kept).collect::<Vec<_>>().join(" ");
        }
        hints.retain(|hint| !hint.keys.is_empty());
        hints
    }
}

fn event(key: Keystroke) -> KeyEvent {
    let code = match key {
        Keystroke::Ctrl(letter) => {
            return KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
        }
        Keystroke::Letter(letter) => KeyCode::Char(letter),
        Keystroke::Function(number) => KeyCode::F(number),
        Keystroke::Named(key) => match key {
            NamedKey::Enter => KeyCode::Enter,
            NamedKey::Esc => KeyCode::Esc,
            NamedKey::Space => KeyCode::Char(' '),
            NamedKey::Tab => KeyCode::Tab,
            NamedKey::ShiftTab => KeyCode::BackTab,
            NamedKey::Backspace => KeyCode::Backspace,
            NamedKey::Del => KeyCode::Delete,
            NamedKey::Up => KeyCode::Up,
            NamedKey::Down => KeyCode::Down,
            NamedKey::Left => KeyCode::Left,
            NamedKey::Right => KeyCode::Right,
            NamedKey::PgUp => KeyCode::PageUp,
            NamedKey::PgDn => KeyCode::PageDown,
            NamedKey::Home => KeyCode::Home,
            NamedKey::End => KeyCode::End,
        },
    };
    code.into()
}
