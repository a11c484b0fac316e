//! Telling spells, invocations and prayers.

use super::narrator::Narrator;
use crate::{
    dice::Level,
    encounter::{Boon, Casting, Id},
    words::count,
};

impl Narrator<'_> {
    pub(super) fn casting_goes_on(&mut self, who: Id, casting: &Casting) {
        let left = count(casting.turns_left, "turn");
        self.say_of(who, format!("works at {}, {left} to go", casting.name));
    }

    pub(super) fn cast(&mut self, who: Id, rite: &str, level: Level) {
        let verb = if level.succeeded() {
            "succeeds"
        } else {
            "fails"
        };
        let mut figures = self.untold_roll();
        if !figures.contains(&level.to_string()) {
            figures += &self.figures(format!(": {level}"));
        }
        self.say_of(who, format!("{verb} with {rite}{figures}"));
    }

    pub(super) fn boon_given(&mut self, who: Id, boon: Boon) {
        let until = self.figures(format!(" until round {}", boon.until));
        self.say_of(who, format!("is under {}{until}", boon.charm));
    }

    pub(super) fn piety_changed(&mut self, who: Id, change: i16) {
        let verb = match change {
            0 => return,
            _ if self.follows_worship() => return,
            ..0 => "spends",
            _ => "gains",
        };
        self.say_of(who, format!("{verb} {} piety", change.unsigned_abs()));
    }
}
