//! Every expected figure is worked from the book, in a comment or in the line itself.

mod miracles;
mod morale;
mod rites;
