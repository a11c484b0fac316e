//! Every expected figure is worked from the book, in a comment or in the line itself.

mod bestiary;
mod blows;
mod conditions;
mod damage;
mod healing;
