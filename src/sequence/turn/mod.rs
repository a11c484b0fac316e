//! Who acts when, what they choose to do, and the GM's rulings (Combat 3, 5-6).

pub mod acting;
pub mod action;
pub mod advantage;
pub mod checks;
pub mod choosing;
mod clocks;
pub mod consequences;
pub mod going;
pub mod order;
pub mod plan;
pub mod playing;
pub mod round;
pub mod rulings;
pub mod skill_tests;
mod staging;

#[cfg(test)]
mod tests;
