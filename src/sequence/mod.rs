//! The rules, as straight-line procedures that go through a [`Referee`].
//!
//! A procedure that needs an answer which is not yet on the turn's tape unwinds with the question.
//! Once the answer is on the tape, the whole turn is simply run again.

mod action;
mod advantage;
mod aiming;
mod arms;
mod bleeding;
mod breakage;
mod care;
mod declaration;
mod defence;
mod effects;
mod grapple;
mod grope;
mod hazards;
mod injury;
mod joust;
mod melee;
mod missile;
mod modifiers;
mod morale;
mod mounted;
mod movement;
mod offers;
mod order;
mod prayer;
mod prospects;
mod question;
mod quick;
mod referee;
mod results;
mod rites;
mod round;
mod ruling;
mod scene;
mod shock;
mod skill_tests;
mod strike;
mod supplement;
mod tangle;
mod tape;
mod turn;

pub use arms::Grip;
pub use care::{AftermathChoice, Exposure, Hurt, Order};
pub use grapple::{Exploit, Struggle};
pub use injury::{Contact, read_injury};
pub use joust::JoustStyle;
pub use missile::Intercept;
pub use question::{
    Choice, Context, Form, Grope, Menu, Offer, Prompt, Question, Refusal, Restriction, ShotForm,
    Stakes, Throw,
};
pub use referee::{play, play_out};
pub use ruling::{Check, Ruling};
pub use scene::Scene;
pub use skill_tests::Ability;
pub use strike::{Aim, Blow, Force};
pub use supplement::Manoeuvre;
pub use tape::{Answer, Delegation, Entry, Tape, TurnDice};

use referee::{Need, Referee, Step};
