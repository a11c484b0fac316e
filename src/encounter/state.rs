use std::iter;

use crate::{
    rules::Panic,
    words::{Word, vocabulary},
};

vocabulary! {
    /// Something that is or is not so of a combatant. The gravest come first.
    pub enum State as "state" {
        Removed = "removed",
        Dead = "dead",
        Fled = "fled",
        Comatose = "comatose" | "coma",
        Unconscious = "unconscious" | "out",
        /// Out of it, under the quick combat rules, until mopping up.
        Down = "down",
        Surrendered = "surrendered",
        /// Beaten in a joust, and no prisoner.
        Yielded = "yielded",
        Shock = "shock" | "shocked",
        Stunned = "stunned",
        Surprised = "surprised",
        Prone = "prone",
        Broken = "broken",
        Berserk = "berserk",
        Desperate = "desperate",
        Cautious = "cautious",
        /// Under the invocation of Peace.
        Peaceful = "peaceful",
        Tangled = "tangled",
        /// From a stunning blow, under Tactical Options.
        Reeling = "reeling",
        Kneeling = "kneeling",
        Sitting = "sitting",
        /// At half EML after a reaction roll; or unable even to defend.
        Flustered = "flustered",
        Frozen = "frozen",
        /// Unable to breathe.
        Submerged = "submerged" | "underwater",
        Drowning = "drowning",
        /// In close mode (Combat 8).
        Close = "close" | "close mode",
        /// In close mode only because friends are in the way.
        Crowded = "crowded",
        /// A shot is ready in the bow or crossbow.
        Loaded = "loaded",
        Unstrung = "unstrung",
        /// Holding a shot for opportunity fire.
        Watching = "watching",
        Fending = "fending",
        Lunging = "lunging",
        /// Running through a foe's engagement zone.
        Passing = "passing",
        /// With the shield on the forearm, and that hand free.
        Slung = "slung",
    }
}

impl From<Panic> for State {
    fn from(panic: Panic) -> Self {
        match panic {
            Panic::Berserk => Self::Berserk,
            Panic::Desperate => Self::Desperate,
            Panic::Broken => Self::Broken,
            Panic::Cautious => Self::Cautious,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct States(u64);

impl States {
    pub fn contains(self, state: State) -> bool {
        self.0 & 1 << state as u64 != 0
    }

    pub fn insert(&mut self, state: State) {
        self.0 |= 1 << state as u64;
    }

    pub fn remove(&mut self, state: State) {
        self.0 &= !(1 << state as u64);
    }

    pub fn iter(self) -> impl Iterator<Item = State> {
        let mut left = self.0;
        iter::from_fn(move || {
            let state = State::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*state)
        })
    }
}

impl State {
    /// A state of mind, which limits what one will do.
    pub fn is_mood(self) -> bool {
        (Self::Broken..=Self::Peaceful).contains(&self)
    }

    /// Whether it breaks off whatever was under way.
    pub fn interrupts(self) -> bool {
        self <= Self::Stunned
    }

    /// Whether it is grave enough to keep someone from acting at all.
    pub fn may_cost_a_turn(self) -> bool {
        self <= Self::Surprised
    }
}
