//! HarnMaster II. Each function names the heading that it follows.

pub mod armour;
pub mod bestiary;
pub mod blows;
pub mod careful_aim;
pub mod checks;
pub mod fall;
pub mod healing;
pub mod misfire;
pub mod missiles;
pub mod pressure;
pub mod unarmed;

#[cfg(test)]
mod tests;
