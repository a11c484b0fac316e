//! Moving, resting, fetching and carrying (Combat 4-6).

pub mod carrying;
pub mod engaging;
pub mod grope;
pub mod moving;
pub mod resting;
pub mod standing;
pub mod steed_command;
pub mod walking;

#[cfg(test)]
mod tests;
