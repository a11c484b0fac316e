//! The rules, as straight-line procedures that go through a referee.
//!
//! A procedure that needs an answer which is not yet on the turn's tape unwinds with the question.
//! Once the answer is on the tape, the whole turn is simply run again.
//!
//! Each folder imports only from those above it, but for the exports of `supplement`.

mod question;

mod figures;

pub mod routes;

mod defaults;

mod referee;

mod harm;

mod mind;

mod missile;

mod movement;

mod melee;

mod mounted;

mod aftermath;

pub mod campaign;

mod turn;

mod supplement;

pub use aftermath::cures::CURE;
pub use defaults::{
    changes_of_weapon, course_of, exposed_spot, intended_route, route_menu, usual_shot,
    usual_swing, wound_odds,
};
pub use figures::{Contact, Scene, read_injury};
pub use question::{
    Ability, AftermathChoice, Aim, Answer, Attempt, Blow, Check, Choice, Context, Course,
    Destination, Entry, Exposure, Force, Form, Grope, Hurt, Intercept, Manoeuvre, Menu, Obstacle,
    Offer, Order, Prompt, Question, Refusal, Restriction, Ruling, ShotForm, Smith, Stakes,
    Struggle, Tape, Team, Throw, Undertaking,
};
pub use referee::TurnDice;
pub use turn::playing::{play, play_out};

pub use crate::tape::Delegation;
