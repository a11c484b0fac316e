//! A fight's tape.

use super::{answer::Answer, ruling::Ruling};
use crate::{encounter::Key, tape};

pub type Entry = tape::Entry<Key, Answer, Ruling>;
pub type Tape = tape::Tape<Key, Answer, Ruling>;
pub type Replay<'a> = tape::Replay<'a, Key, Answer, Ruling>;
