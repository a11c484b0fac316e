//! Each expected figure is worked from the book. Ann and Bob have 11 in all that the fixture does not name.

mod market;
mod religion;
mod road;
mod smithing;
mod tasks;
mod upkeep;

use crate::{
    encounter::{About, RollKind, RollKind::*},
    fixture::{CF, CS, Fight, Fixture, MF, MS, Thrown},
    rules::Skill,
    words::Name,
};

/// The aftermath on 1 Nuzyael 720, at 08:00. Each has 1,000d, and every die is asked for.
fn spring() -> Fight {
    let mut fight = Fight::aftermath();
    fight.rules("date 1 Nuzyael 720|earn all 1000");
    fight
}

impl<Folder> Fixture<Folder> {
    /// Answers for as long as that kind of roll is asked for, and says how often it was.
    fn roll_each(&mut self, kind: RollKind, thrown: impl Thrown + Copy) -> usize {
        let mut rolls = 0;
        while self.game().question().key.about == About::Roll(kind) {
            self.roll(kind, thrown);
            rolls += 1;
        }
        rolls
    }

    pub fn ml(&self, name: &str, skill: &str) -> i32 {
        self.now().ml(self.who(name).id, &Skill(Name::lossy(skill)))
    }

    pub fn purse(&self, name: &str) -> String {
        self.who(name).sheet.purse().to_string()
    }

    pub fn today(&self) -> String {
        self.now().today().unwrap().to_string()
    }
}
