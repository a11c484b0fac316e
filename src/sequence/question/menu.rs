//! A menu of choices, with what bars each.

use super::choice::Choice;
use crate::{
    encounter::{Advantage, Attack, Id, Movement, State, TargetNumber},
    odds::Chance,
};

/// Why the rules would not offer something. The GM can take it anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Restriction {
    Engaged,
    Unengaged,
    NoFoeBeside,
    NoFoe,
    Prone,
    Upright,
    Lame,
    InShock,
    NotTaught,
    HigherCircle,
    TooLittlePiety,
    Surrendered,
    Helpless,
    Stunned,
    NothingToHand,
    NobodyBleeding,
    Surrounded,
    StandingFoeFirst,
    SwitchedOff,
    InHold,
    HandsFull,
    TooFar,
    TooHeavy,
    ReactionZone,
    NothingToShoot,
    NotBetweenNpcs,
    Mounted,
    Afoot,
    NoSteed,
    Skittish,
    NoRite,
    NobodyToCarry,
    Mood(State),
    NotThisPhase,
    CannotDodge,
    SteedStunned,
    /// Walls, doors or the ground are in the way.
    NoWay,
    /// There is no free hex to do it from, or to step to.
    NoRoom,
    OutOfSight,
    /// A canter or a gallop cannot be made there.
    NoRun,
    /// On a map, half a move brings no foe within reach.
    NoFoeToEngage,
    /// A move is to the hex that it starts from.
    AlreadyThere,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub choice: Choice,
    pub restriction: Option<Restriction>,
    /// What it will be rolled against.
    pub target: Option<TargetNumber>,
    pub risk: Option<Risk>,
}

/// The chances that go with a defence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub struck: Chance,
    pub strikes: Chance,
}

impl Offer {
    pub fn new(choice: Choice) -> Self {
        Self {
            choice,
            restriction: None,
            target: None,
            risk: None,
        }
    }

    pub fn unless(self, restriction: Option<Restriction>) -> Self {
        Self {
            restriction,
            ..self
        }
    }
}

/// What a menu is an answer to.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Context {
    #[default]
    None,
    Advantage(Advantage),
    /// It asks where a move on the map is to go, and so takes any course.
    Route(Movement),
    Attacked {
        by: Id,
        attack: Attack,
        target: TargetNumber,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    pub context: Context,
    pub offers: Vec<Offer>,
    pub default: Option<Choice>,
}

impl Menu {
    /// The first that is not barred is the default.
    pub fn of(offers: impl IntoIterator<Item = Offer>) -> Self {
        let offers: Vec<Offer> = offers.into_iter().collect();
        let default = offers
            .iter()
            .find(|offer| offer.restriction.is_none())
            .or(offers.first())
            .map(|offer| offer.choice);
        Self {
            context: Context::None,
            offers,
            default,
        }
    }

    /// What the rules allow; or, where the GM has forced the matter and they allow nothing, all of it.
    pub fn open(&self) -> impl Iterator<Item = &Offer> {
        let all_barred = self.offers.iter().all(|offer| offer.restriction.is_some());
        self.offers
            .iter()
            .filter(move |offer| all_barred || offer.restriction.is_none())
    }

    pub fn allows(&self, choice: Choice) -> bool {
        self.open().any(|offer| offer.choice == choice)
    }

    /// Whether it may be chosen without the GM's leave, be it one of the offers or a form of one.
    pub fn permits(&self, choice: Choice) -> bool {
        match (choice, &self.context) {
            (Choice::Course(course), &Context::Route(movement)) => course.movement == movement,
            _ => self.allows(choice.as_offered()),
        }
    }
}
