//! The geometry of a hex map: ground, edges, sight and paths. It knows nothing of fights.

mod grid;
mod hex;
mod layout;
mod paths;
mod sight;
mod terrain;
#[cfg(test)]
pub mod tests;
mod tracing;
mod written;

pub use grid::{Block, Map, Room};
pub use hex::{Direction, Edge, Hex};
pub use layout::{Cell, Scale};
pub use paths::{Bounds, Search};
pub use sight::Sight;
pub use terrain::{Barrier, Doors, Ground};
pub use tracing::{Picture, Point, Segment};
pub use written::WrittenMap;
