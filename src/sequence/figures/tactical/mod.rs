//! The figures of Tactical Options. Each names the heading that it follows.

pub mod body;
pub mod counts;
pub mod gear;
pub mod phases;
pub mod tricks;
