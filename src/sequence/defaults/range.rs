//! How far a missile carries (Combat 11).

use crate::{
    encounter::{Armament, Id},
    sequence::figures::{FEET_A_HEX, Scene},
};

/// Combat 11: the greatest range.
pub fn furthest(now: Scene, who: Id, means: Armament) -> u16 {
    match (means, now.ritual(who)) {
        // GlossDex, Searing Hand: a foot for each point of Ritual.
        (Armament::Flame, Some(ritual)) => (now.ml(who, ritual) / FEET_A_HEX) as u16,
        _ => now
            .flight(who, means)
            .and_then(|flight| flight.bands.last())
            .map_or(0, |band| band.0),
    }
}
