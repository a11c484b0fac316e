//! The Circles of Command (Religion 3).

use serde::{Deserialize, Serialize};

use super::{Ml, Tables, measures::bounded};
use crate::words::Name;

bounded! {
    /// A cleric's rank. The laity have 0.
    Circle, "a circle", 0..=7
}

impl Circle {
    pub const LAY: Self = Self(0);
    /// The highest that an acolyte reaches without joining the priesthood.
    pub const DEACON: Self = Self(2);
    pub const PRIEST: Self = Self(3);
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CircleRow {
    /// The least ML.
    pub ritual: Ml,
    pub offices: Name,
}

impl Tables {
    pub fn circle_row(&self, circle: Circle) -> Option<&CircleRow> {
        self.circles.get(usize::from(circle.0).checked_sub(1)?)
    }

    /// The highest that a Ritual ML qualifies for.
    pub fn circle_for(&self, ritual: Ml) -> Circle {
        let reached = self.circles.iter().take_while(|row| row.ritual <= ritual);
        Circle::clamped(reached.count() as i32)
    }
}
