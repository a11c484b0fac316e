//! Stand-ins for those of the standard library that cost the most to compile for each type.

mod lookup;
mod sorting;

pub use lookup::Lookup;
pub use sorting::sorted_by_key;
