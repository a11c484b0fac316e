//! The figures of HarnMaster II. Each names the heading that it follows.

pub mod bestiary;
pub mod blows;
pub mod careful_aim;
pub mod conditions;
pub mod healing;
pub mod unarmed;
