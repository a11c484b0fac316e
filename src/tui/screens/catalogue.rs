//! The one list of screens. A view is opened from it, and the help and the manual are made from it.

use super::{
    Context, Screen, campaign, command_line, editor, fight, forecast, home, new_character, options,
    pager, review, roster, ward,
};
use crate::{command::View, tui::keys::Hint};

/// Makes the screen, if it is the one that shows that view.
pub type Constructor = fn(View, &mut Context) -> Option<Box<dyn Screen>>;

pub struct Entry {
    pub title: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "the manual is made by a test"))]
    pub keys: fn() -> Vec<Hint>,
    /// Nothing for a screen that no command opens, or a part of one.
    pub open: Option<Constructor>,
}

/// In the manual's order. The pager comes last, since it takes any view.
pub const SCREENS: &[&Entry] = &[
    &crate::tui::app::EVERYWHERE,
    &home::ENTRY,
    &fight::ENTRY,
    &fight::MUSTER_ENTRY,
    &fight::ATTACK_ENTRY,
    &fight::SHOT_ENTRY,
    &fight::CURSOR_ENTRY,
    &command_line::ENTRY,
    &review::ENTRY,
    &fight::AFTERMATH_ENTRY,
    &forecast::ENTRY,
    &ward::ENTRY,
    &campaign::ENTRY,
    &roster::ENTRY,
    &new_character::ENTRY,
    &editor::ENTRY,
    &options::ENTRY,
    &pager::ENTRY,
];

pub fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let mut constructors = SCREENS.iter().filter_map(|entry| entry.open);
    constructors.find_map(|open| open(view, context))
}

/// Every screen's keys, for the manual.
#[cfg(test)]
pub fn all_keys() -> Vec<(&'static str, Vec<Hint>)> {
    let keys = SCREENS.iter().map(|entry| (entry.title, (entry.keys)()));
    keys.collect()
}
