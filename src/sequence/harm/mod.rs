//! What a blow does, and whatever else hurts.
//!
//! These call one another in circles, as the book does: a blow unhorses, and the fall is a blow.

pub mod armour_damage;
pub mod bleeding;
pub mod drowning;
pub mod effects;
pub mod falling;
pub mod fire;
pub mod fumble;
pub mod handling;
pub mod holds;
pub mod limbs;
pub mod location;
pub mod revival;
pub mod rust;
pub mod shock;
pub mod strike;
pub mod stumble;
pub mod tangle;
pub mod unhorsing;
pub mod weapon_damage;

#[cfg(test)]
mod tests;
