//! Planning moves on the map (Combat 4-5, 16-17). Nothing here changes the fight.
//!
//! A path is what the ground allows, however long. A route is as much of one as the rules allow this turn.

mod approach;
mod charge;
mod course;
mod field;
mod gaits;
mod limits;
mod obstruction;
mod reach;
mod reachable;
#[cfg(test)]
mod tests;
mod vantage;
mod withdrawal;

pub use approach::{Approach, approach, engageable, nearest_foe, run_past, striking_step};
pub use course::plot;
pub use field::Field;
pub use gaits::{allowance, gait_restriction};
pub use limits::part_of;
pub use obstruction::{Obstruction, obstruction};
pub use reach::{can_get_to, can_get_within_reach};
pub use reachable::{Prospect, prospects};
pub use vantage::{cover_nearby, vantage};
pub use withdrawal::{flight, step_clear};
