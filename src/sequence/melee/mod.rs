//! An exchange of blows, from the declarations to what comes of them (Combat 7-9, 22-27).

pub mod attack;
pub mod block;
pub mod defence;
pub mod exchange;
pub mod grapple;
pub mod parry;
pub mod quick;
pub mod results;
pub mod room;

#[cfg(test)]
mod tests;
