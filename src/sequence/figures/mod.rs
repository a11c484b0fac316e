//! The figures that follow from a fight's state and the rules in force. Nothing here changes anything.
//!
//! This is the only place where [`Scene`] has methods.

mod aiming;
mod armour;
mod arms;
mod bleeding;
mod blows;
mod bout;
mod comparison;
mod exchange;
mod experience;
mod faith;
mod footing;
mod harnmaster2;
mod healing;
mod holds;
mod initiative;
mod injury;
mod limbs;
mod load;
mod map;
mod movement;
mod profile;
mod purpose;
mod repairs;
mod rites;
mod scene;
mod skills;
mod steeds;
mod tactical;
mod terms;
mod totals;
mod treatment;
mod verdict;
mod wear;
mod zones;

pub use arms::Grip;
pub use blows::{BARE_BLOCK_DICE, FLAME_DICE};
pub use bout::{Bout, Room};
pub use footing::Footing;
pub use harnmaster2::careful_aim::{SIDE_POINTS, TRUE_SIDE, pinpoint_odds};
pub use healing::{Curable, points_healed};
pub use injury::{Contact, Injury, read_injury};
pub use map::LinesOfFire;
pub use movement::{FEET_A_HEX, ROUNDS_A_MINUTE};
pub use repairs::Estimate;
pub use scene::Scene;
pub use tactical::{
    counts::LOADING,
    phases::{EARLY_INITIATIVE, FIRST_COUNT},
};
pub use totals::{DefenceTerms, Totals};
pub use treatment::Case;
