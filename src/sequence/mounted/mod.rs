//! Riding, jumping and jousting (Combat 14-17, 25-26).

pub mod course;
pub mod joust;
pub mod jump;
pub mod riding;

#[cfg(test)]
mod tests;
