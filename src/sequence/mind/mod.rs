//! Nerve and magic.

pub mod expiry;
pub mod miracles;
pub mod morale;
pub mod prayer;
pub mod rites;

#[cfg(test)]
mod tests;
