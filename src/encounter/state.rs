use crate::words::{Word, vocabulary};

vocabulary! {
    /// Something that is or is not so of a combatant. The gravest come first.
    pub enum State as "state" {
        Removed = "removed",
        Dead = "dead",
        Fled = "fled",
        Comatose = "comatose" | "coma",
        Unconscious = "unconscious" | "out",
        Surrendered = "surrendered",
        Shock = "shock" | "shocked",
        Stunned = "stunned",
        Surprised = "surprised",
        Prone = "prone",
        /// In close mode (Combat 8).
        Close = "close" | "close mode",
        /// In close mode only because friends are in the way.
        Crowded = "crowded",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct States(u32);

impl States {
    pub fn contains(self, state: State) -> bool {
        self.0 & 1 << state as u32 != 0
    }

    pub fn set(&mut self, state: State, so: bool) {
        self.0 = self.0 & !(1 << state as u32) | u32::from(so) << state as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = State> {
        State::ALL.iter().copied().filter(move |&state| self.contains(state))
    }
}
