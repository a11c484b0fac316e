//! Every expected figure is worked from the book, in a comment or in the line itself.

mod damage;
mod sequencing;
mod tricks;
