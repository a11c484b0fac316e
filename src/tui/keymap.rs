//! The GM's own keys, each of which stands for one of ours.

use super::keys::{Hint, Keys};
use crate::words::Keystroke;

pub struct Keymap(Vec<Alias>);

struct Alias {
    pressed: Keystroke,
    meant: Keystroke,
}

impl Keymap {
    pub fn new(keys: &[(Keystroke, Keystroke)]) -> Self {
        let aliases = keys
            .iter()
            .map(|&(pressed, meant)| Alias { pressed, meant });
        Self(aliases.collect())
    }

    pub fn translate(&self, key: Keystroke) -> Keystroke {
        let alias = self.0.iter().find(|alias| alias.pressed == key);
        alias.map_or(key, |alias| alias.meant)
    }

    /// Where text is being typed, a character is itself, and no other key becomes one.
    pub fn translate_in_text(&self, key: Keystroke) -> Keystroke {
        let meant = self.translate(key);
        if key.typed().is_some() || meant.typed().is_some() {
            key
        } else {
            meant
        }
    }

    /// Lists the GM's keys before ours, and leaves out any of ours that now mean something else.
    pub fn relabel(&self, mut hints: Vec<Hint>) -> Vec<Hint> {
        if self.0.is_empty() {
            return hints;
        }
        hints.retain_mut(|hint| {
            let Keys::Listed(ours) = &mut hint.keys else {
                return true;
            };
            let theirs = self.0.iter().filter(|alias| ours.contains(&alias.meant));
            let is_kept = |key: &Keystroke| self.0.iter().all(|alias| alias.pressed != *key);
            let kept = ours.iter().copied().filter(is_kept);
            *ours = theirs.map(|alias| alias.pressed).chain(kept).collect();
            !ours.is_empty()
        });
        hints
    }
}
