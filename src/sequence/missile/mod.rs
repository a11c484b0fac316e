//! A shot, from loosing to landing (Combat 11-13).

pub mod deviation;
pub mod fate;
pub mod interception;
pub mod shot;

#[cfg(test)]
mod tests;
