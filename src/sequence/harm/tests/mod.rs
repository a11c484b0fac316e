//! Every expected figure is worked from the book, in a comment or in the line itself.

mod bleeding;
mod effects;
mod hazards;
mod options;
mod strike;
mod tangle;
mod weapon_damage;
