//! HarnMaster II. Each function names the heading that it follows.

pub mod armour;
pub mod bestiary;
pub mod bleeding;
pub mod blows;
pub mod care;
pub mod checks;
mod conditions;
pub mod missiles;
pub mod unarmed;
