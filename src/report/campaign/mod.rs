//! The campaign in words: the party, what falls due, the chronicle, and a digest of a wait.

mod digest;
mod json;
pub mod lists;
pub mod offers;
mod overview;
mod party;
pub mod words;

pub use digest::digest;
pub use json::DateJson;
pub use overview::{Chapter, Overview};
pub use party::{Appointment, Member, affairs};
