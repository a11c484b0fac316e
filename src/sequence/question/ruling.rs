//! What the GM can overrule. A ruling is an entry on the tape, so it is undone like any other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{blow::Blow, order::Order, undertaking::Undertaking};
use crate::{
    character::{Sheet, Wound},
    dice::Dice,
    encounter::{Control, Event, Gait, Id, State},
    rules::{Attribute, Skill, Surface},
    words::Name,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ruling {
    /// Plain facts, with no consequence in the rules.
    Facts(Vec<Event>),
    State {
        who: Vec<Id>,
        state: State,
        so: bool,
    },
    Revive(Id),
    /// A new wound, or a change to the one with this id.
    Wound(Id, Wound),
    Bloodloss(Id, u16),
    Blow(Blow),
    Test {
        who: Id,
        ability: Ability,
        modifier: i16,
    },
    Contest([(Id, Ability); 2]),
    Check(Id, Check),
    Roll(Dice),
    /// A side of that name is formed if there is none.
    Join {
        side: Name,
        control: Control,
        sheets: Vec<Arc<Sheet>>,
    },
    /// `who` goes just before `other`, and stays ahead if they are tied.
    Order {
        who: Id,
        other: Id,
    },
    /// Whoever is up waits until after this one, or to the end of the round.
    Delay(Option<Id>),
    HandOver(Id),
    Care(Order),
    Campaign(Box<Undertaking>),
    /// Several that are made, and undone, as one.
    Each(Vec<Ruling>),
}

/// One of the book's procedures, called for by the GM.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Check {
    Shock(u8),
    Stumble,
    Fumble,
    Unhorsing,
    Morale,
    Strain,
    Aural,
    Prayer,
    Reaction,
    Luck,
    Hook,
    Cold,
    /// For so many hours.
    Travel(u8),
    /// Of this steed, from the ground.
    Command(Id),
    Jump(Gait),
    Obstacle(Gait, Obstacle),
    /// For one item, against this rival.
    Snatch(Id),
    /// From so many feet, onto someone.
    FallOn(u16, Id),
    Swim(u8),
    Fall {
        feet: u16,
        surface: Surface,
        grabbing: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ability {
    Skill(Skill),
    Attribute(Attribute),
}

/// In feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    High(u16),
    Wide(u16),
}
