//! The map in words and in characters.

mod plain;
mod words;

pub use plain::{glyph, map_lines, tokens};
pub use words::{
    barrier_noun, course_in_words, hex_in_words, obstruction_in_words, occupant_in_words,
    route_in_words,
};
