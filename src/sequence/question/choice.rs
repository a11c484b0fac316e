//! Everything that a menu can offer. Saves hold these.

use serde::{Deserialize, Serialize};

use super::Course;
use crate::{
    character::WoundId,
    encounter::{Action, Armament, Deed, Gait, Gear, Grab, Guard, Habit, Id, Rite, Slot},
    map::Edge,
    rules::{Degree, Minutes, Panic, Part, Side},
    words::vocabulary,
};

vocabulary! {
    pub enum AftermathChoice as "choice" {
        GoOn = "go on",
        WaitItOut = "finish wait",
        StopWaiting = "stop here",
        TreatAll = "treat all",
        Wait = "wait",
        Develop = "develop",
        Repair = "repair",
        Close = "close",
        OwnDice = "own dice",
        QuickDice = "quick dice",
    }
}

vocabulary! {
    pub enum Exploit as "use of a hold" {
        Squeeze = "squeeze",
        Throw = "throw",
        Take = "take",
        PressurePoint = "pressure point",
        BreakFree = "break free",
        Strike = "strike",
        Maintain = "maintain",
        Release = "release",
    }
}

/// Something done with the hold between two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Struggle(pub Exploit, pub Id);

vocabulary! {
    pub enum JoustStyle as "style of joust" {
        Formal = "formal",
        Decisive = "decisive",
        Arena = "arena",
    }
}

/// Combat 13.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intercept {
    Block(Armament),
    /// By a friend alongside.
    Shield(Id, Armament),
    Catch,
}

impl Intercept {
    /// Who makes the attempt on behalf of `target`, and what it is to them.
    pub fn by(self, target: Id) -> (Id, Self) {
        if let Self::Shield(friend, means) = self {
            (friend, Self::Block(means))
        } else {
            (target, self)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    Begin,
    Action(Action),
    Person(Id),
    Gait(Gait),
    Grope(Grope),
    Wound(Id, WoundId),
    Guard(Guard),
    /// Whether to swing in open mode, friends or no.
    Open(bool),
    /// Yes or no, to whatever the topic asks.
    Agree(bool),
    Away,
    Grab(Grab),
    Struggle(Struggle),
    Intercept(Intercept),
    RidePast(Id),
    Joust(JoustStyle),
    Rite(Rite),
    Pray,
    Degree(Degree),
    /// By its place in the table.
    Aptness(u8),
    Amount(u16),
    Modifier(i8),
    Mood(Panic),
    MopUp,
    Triage,
    Nothing,
    CarryOn,
    Errand(AftermathChoice),
    Span(Minutes),
    /// A skill to develop, by its place among those that they have used.
    Lesson(Id, u8),
    Gear(Id, Gear),
    All,
    Manoeuvre(Manoeuvre),
    Cover {
        percent: u8,
        hexes: u8,
    },
    Part(Part),
    Side(Option<Side>),
    /// It answers for [`Action::Other`], and says what that is.
    Deed(Deed),
    /// On a map, it answers for an action that is a move, and says where to.
    Course(Course),
}

impl Choice {
    /// The choice of a menu that it stands under.
    pub fn as_offered(self) -> Self {
        match self {
            Self::Deed(_) => Self::Action(Action::Other),
            Self::Course(course) => Self::Action(course.action()),
            choice => choice,
        }
    }

    pub fn habit(self) -> Option<Habit> {
        match self {
            Self::Action(action) if action != Action::Decline => Some(Habit::Action(action)),
            Self::Guard(guard) => Some(Habit::Guard(guard)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grope {
    Draw(Slot, Side),
    Stow(Slot),
    PickUp {
        from: Id,
        slot: Slot,
        hand: Side,
    },
    Dispatch(Id),
    String,
    Untangle,
    Douse,
    Resuscitate(Id),
    /// Opens it, or shuts it.
    Door(Edge),
}

vocabulary! {
    pub enum Manoeuvre as "manoeuvre" {
        Breathe = "breathe",
        CarefulAim = "careful aim",
        RapidFire = "rapid fire",
        Watch = "opportunity fire",
        RunPast = "run past",
        Desperate = "desperate strikes",
        Delayed = "delayed strikes",
        Steady = "steady strikes",
        Bide = "bide a count",
        Stand = "stand",
        Kneel = "kneel",
        Sit = "sit",
        SlingShield = "sling shield",
        GripShield = "grip shield",
    }
}
