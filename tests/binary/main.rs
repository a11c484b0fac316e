//! The real binary, as its users meet it.

mod command_line;
mod files;
mod foundry;
mod home;
#[cfg(unix)]
mod terminal;
