//! The rules, as straight-line procedures that go through a [`Referee`].
//!
//! A procedure that needs an answer which is not yet on the turn's tape unwinds with the question.
//! Once the answer is on the tape, the whole turn is simply run again.

mod action;
mod advantage;
mod arms;
mod bleeding;
mod declaration;
mod defence;
mod effects;
mod grope;
mod injury;
mod melee;
mod modifiers;
mod movement;
mod order;
mod question;
mod referee;
mod round;
mod ruling;
mod scene;
mod shock;
mod strike;
mod tape;
mod testing;
mod turn;

pub use arms::Grip;
pub use injury::{Contact, read_injury};
pub use question::{
    Bar, Choice, Context, Form, Grope, Menu, Offer, Prompt, Question, Refusal, Stakes, Throw,
};
pub use referee::play;
pub use ruling::Ruling;
pub use scene::Scene;
pub use strike::{Aim, Blow, Force};
pub use tape::{Answer, Delegation, Entry, Tape, TurnDice};
pub use testing::Ability;

use referee::{Need, Referee, Step};
