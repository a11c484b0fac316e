//! The real binary, as its users meet it.

mod characters;
mod command_line;
#[cfg(unix)]
mod durability;
mod everyday;
mod files;
mod foundry;
mod home;
#[cfg(unix)]
mod manual;
mod maps;
mod odds;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod pty;
mod settings;
#[cfg(unix)]
mod terminal;
mod text;
