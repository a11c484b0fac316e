//! What someone has chosen to do with a turn.

use crate::{
    character::WoundId,
    encounter::{Action, Attack, Casting, Deed, Gait, Id, Route, Shot},
    sequence::question::{Choice, Grope, Manoeuvre, Struggle},
};

/// An action with all its particulars. Nothing has happened yet.
pub enum Plan {
    Attack(Attack),
    Quick(Id),
    Shoot(Shot),
    Struggle(Struggle),
    Ride(Gait),
    Joust(Id),
    Cast(Casting),
    Pray,
    Engage(Id),
    Mount(Id),
    Carry(Id),
    Move {
        gait: Gait,
        heading: Option<Choice>,
        change: Option<Grope>,
    },
    Grope(Grope),
    Stanch(Id, WoundId),
    Manoeuvre(Manoeuvre, Option<Id>),
    Deed(Deed),
    /// A move on the map.
    Go(Going),
    /// Waits for a way through to that foe.
    Queue(Id),
    /// One that has no particulars.
    Simply(Action),
}

/// A move with all that goes with it.
pub struct Going {
    pub route: Route,
    /// Of weapons, on the way.
    pub change: Option<Grope>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    None,
    /// The foe is remembered, so that the default next turn is to go on.
    Pursuit(Id),
    /// They have fled once they reach the border.
    Flight,
}

impl Going {
    pub fn along(route: Route) -> Self {
        Self {
            route,
            change: None,
            purpose: Purpose::None,
        }
    }
}
