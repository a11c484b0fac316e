//! What the referee asks, and the answers and rulings that it takes. Data only: no rule, no words.

mod answer;
mod blow;
mod choice;
mod course;
mod form;
mod menu;
mod order;
mod prompt;
mod ruling;
mod tape;
mod undertaking;

pub use answer::Answer;
pub use blow::{Aim, Blow, Force};
pub use choice::{
    AftermathChoice, Choice, Exploit, Grope, Intercept, JoustStyle, Manoeuvre, Struggle,
};
pub use course::{Course, Destination};
pub use form::{Form, ShotForm};
pub use menu::{Context, Menu, Offer, Restriction, Risk};
pub use order::{Exposure, Hurt, Order};
pub use prompt::{Prompt, Question, Refusal, Stakes, Throw};
pub use ruling::{Ability, Check, Obstacle, Ruling};
pub use tape::{Entry, Replay, Tape};
pub use undertaking::{Attempt, Smith, Team, Undertaking};
