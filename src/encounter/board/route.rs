//! A move as it is planned. Saves hold one that is spread over phases or counts.

use serde::{Deserialize, Serialize};

use crate::{
    encounter::{Gait, Id},
    map::{Edge, Hex},
    rules::is_default,
    words::vocabulary,
};

vocabulary! {
    /// How someone comes to be in another hex.
    pub enum Movement as "movement" {
        Free = "free move",
        Engage = "engage",
        Disengage = "disengage",
        /// The one hex that goes with an attack or a defence.
        Step = "step",
        /// A mounted move.
        Ride = "ride",
        Flight = "flight",
        /// Knocked or forced back.
        Driven = "driven",
        /// Into the hex of someone who is held.
        Grapple = "grapple",
        /// Any other change of place, which takes no time.
        Shift = "shift",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub movement: Movement,
    pub gait: Gait,
    pub start: Hex,
    /// The hexes entered.
    pub steps: Vec<Hex>,
    /// Those opened on the way, each with the steps taken by then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doors: Vec<(usize, Edge)>,
    /// Whom it makes for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub foe: Option<Id>,
    /// A foe's zone ends it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_halted: bool,
    /// It is a later part of a move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_resumed: bool,
}

impl Movement {
    /// Combat 5: it opens doors, keeps out of engagement zones and halts in reaction zones.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Free | Self::Flight)
    }

    /// Whether it is made of one's own will, and takes the turn.
    pub fn is_action(self) -> bool {
        self.is_free() || matches!(self, Self::Engage | Self::Disengage | Self::Ride)
    }
}

impl Route {
    pub fn new(movement: Movement, gait: Gait, start: Hex, steps: Vec<Hex>) -> Self {
        Self {
            movement,
            gait,
            start,
            steps,
            doors: Vec::new(),
            foe: None,
            is_halted: false,
            is_resumed: false,
        }
    }

    /// Where it has got to after so many steps.
    pub fn after(&self, steps: usize) -> Hex {
        self.steps
            .iter()
            .take(steps)
            .next_back()
            .copied()
            .unwrap_or(self.start)
    }

    pub fn end(&self) -> Hex {
        self.after(self.steps.len())
    }

    /// Whether it changes nothing.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty() && self.doors.is_empty()
    }

    pub fn making_for(self, foe: Id) -> Self {
        Self {
            foe: Some(foe),
            ..self
        }
    }

    /// Its first steps, and the rest of it. A door belongs with the step that goes through it.
    pub fn split_at(&self, steps: usize) -> (Self, Self) {
        let steps = steps.min(self.steps.len());
        let (early, late): (Vec<_>, Vec<_>) = self
            .doors
            .iter()
            .partition(|&&(taken, _)| taken < steps || steps == self.steps.len());
        let first = Self {
            steps: self.steps[..steps].to_vec(),
            doors: early,
            ..self.clone()
        };
        let rest = Self {
            start: first.end(),
            steps: self.steps[steps..].to_vec(),
            doors: late
                .into_iter()
                .map(|(taken, door)| (taken - steps, door))
                .collect(),
            is_resumed: self.is_resumed || steps > 0,
            ..self.clone()
        };
        (first, rest)
    }
}
