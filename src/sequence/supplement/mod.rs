//! Tactical Options and HarnMaster II, and the points at which they join Gold's sequences.
//!
//! A Gold procedure calls only what is exported here, and never looks at a supplement's option
//! itself. With every such option off, each of these does nothing.

mod harnmaster2;
mod joins;
mod manoeuvres;
mod stumbles;
mod tactical;

pub use harnmaster2::{
    blows::{check_weapon, outrun},
    careful_aim::pinpointed,
    checks,
    fall::fall,
    healing::lay_hands,
    misfire::misfire,
    pressure::press_wound,
    unarmed::keep_hold,
};
pub use joins::{
    burnt, exchanged, injured, landed, loosed, misloosed, missed, ran, rested, struck, trick,
    turn_begins,
};
pub use manoeuvres::{choose_manoeuvre, manoeuvre};
pub use tactical::{
    body::knocks_back, schedule, tricks::fend, underway, underway::withdraws_in_parts,
};
