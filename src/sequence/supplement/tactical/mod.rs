//! Tactical Options. Each function names the heading that it follows.

pub mod body;
pub mod counts;
pub mod gear;
pub mod schedule;
pub mod tricks;
pub mod underway;

#[cfg(test)]
mod tests;
