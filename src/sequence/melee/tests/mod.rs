//! Every expected figure is worked from the book, in a comment or in the line itself.

mod exchange;
mod holds;
mod options;
mod quick;
mod styles;
