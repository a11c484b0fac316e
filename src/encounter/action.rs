//! What combatants choose to do.

use serde::{Deserialize, Serialize};

use super::{Id, Slot};
use crate::{
    rules::{Aspect, DefenceKind, Handhold, Side, Spot, Zone, is_default},
    words::{Name, vocabulary},
};

vocabulary! {
    /// An action option (Combat 5-6).
    pub enum Action as "action" {
        Attack = "attack",
        Quick = "quick",
        Shoot = "shoot" | "throw",
        Load = "load",
        Grapple = "grapple",
        Press = "press",
        Ride = "ride",
        Joust = "joust",
        Cast = "cast",
        Engage = "engage",
        Disengage = "disengage",
        Rise = "rise",
        Grope = "grope",
        Stanch = "stanch",
        Mount = "mount",
        Dismount = "dismount",
        Carry = "carry",
        Move = "move",
        /// One of the supplements' own.
        Manoeuvre = "manoeuvre" | "maneuver",
        Rest = "rest",
        Pass = "pass",
        /// Anything else, which the GM resolves.
        Other = "other",
        Flee = "flee",
        Surrender = "surrender",
        /// Lets a tactical advantage go.
        Decline = "decline",
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Gait as "gait" {
        Crawl = "crawl",
        #[default]
        Walk = "walk",
        Run = "run",
        Canter = "canter",
        Gallop = "gallop",
    }
}

/// What one strikes or blocks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Armament {
    Weapon(Slot),
    Fist(Side),
    Kick,
    Headbutt,
    /// A bow or the like, used as a stick.
    Stave(Slot),
    /// The Searing Hand.
    Flame,
    Elbow,
    Knee,
    Bite,
}

/// What a grappler goes for, and with how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grab {
    pub on: Handhold,
    pub both_hands: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hold {
    pub holder: Id,
    pub held: Id,
    pub grab: Grab,
}

/// What an attack is meant to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackKind {
    #[default]
    Strike,
    Tangle,
    TangleWeapon,
    Sweep,
    DropKick,
    Press,
    Seize(Grab),
    /// The press attack of Tactical Options, which is no push.
    StepIn,
    Trip,
    Feint,
    Riposte,
    Disarm,
    /// At the foe's weapon, to damage it.
    Sunder,
    Lunge,
    Barge,
    /// A bare blow with so many points more of impact.
    Heavy(u8),
}

vocabulary! {
    /// How the target of a missile is moving (Combat 11).
    pub enum Activity as "movement" {
        Still = "still",
        Moving = "moving",
        Dodging = "dodging",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    None,
    Shield,
    /// Everything up to this row.
    Rows(i8),
}

/// With its force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wind {
    Calm,
    Cross(u8),
    Head,
    Tail,
}

/// A missile attack as it is declared (Combat 11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub target: Id,
    pub means: Armament,
    pub hexes: u16,
    /// Nothing for a type 2 shot, at some mark near the target.
    pub aim: Option<Spot>,
    pub activity: Activity,
    pub cover: Cover,
    pub wind: Wind,
    /// The shooter is.
    pub moving: bool,
}

/// A spell, talent or invocation, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rite {
    Power(u8),
    Invocation(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub rite: Rite,
    pub name: Name,
    pub subject: Option<Id>,
    pub turns_left: u16,
}

/// How a blow is delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    pub means: Armament,
    pub aspect: Aspect,
    pub zone: Zone,
    #[serde(default, skip_serializing_if = "is_default")]
    pub manner: AttackKind,
}

impl Swing {
    /// Combat 24: a drop kick goes high or mid.
    pub fn is_possible(self) -> bool {
        self.manner != AttackKind::DropKick || matches!(self.zone, Zone::High | Zone::Mid)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub target: Id,
    pub swing: Swing,
}

/// A defence as it is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    Block(Armament),
    /// With the defender's usual swing.
    Counterstrike,
    /// With a swing still to be declared.
    AimedCounterstrike,
    Dodge,
    Grapple(Grab),
    /// The passing move (Combat 24).
    Pass,
    Press,
    /// With this one of the sheet's powers.
    Esoteric(u8),
    /// Giving ground, with a block or else a dodge.
    Retreat(Option<Armament>),
    Ignore,
}

impl Guard {
    pub fn kind(self) -> DefenceKind {
        match self {
            Self::Block(_) | Self::Retreat(Some(_)) => DefenceKind::Block,
            Self::Counterstrike | Self::AimedCounterstrike => DefenceKind::Counterstrike,
            Self::Dodge | Self::Retreat(None) => DefenceKind::Dodge,
            Self::Grapple(_) | Self::Pass => DefenceKind::Grapple,
            Self::Press => DefenceKind::Press,
            Self::Esoteric(_) | Self::Ignore => DefenceKind::Ignore,
        }
    }
}

/// A defence as it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Block(Armament),
    Counterstrike(Swing),
    Dodge,
    Grapple(Grab),
    /// The passing move (Combat 24).
    Pass,
    Press,
    /// With this one of the sheet's powers.
    Esoteric(u8),
    Ignore,
}

impl Defence {
    pub fn kind(self) -> DefenceKind {
        match self {
            Self::Block(_) => DefenceKind::Block,
            Self::Counterstrike(_) => DefenceKind::Counterstrike,
            Self::Dodge => DefenceKind::Dodge,
            Self::Grapple(_) | Self::Pass => DefenceKind::Grapple,
            Self::Press => DefenceKind::Press,
            Self::Esoteric(_) | Self::Ignore => DefenceKind::Ignore,
        }
    }

    pub fn means(self) -> Option<Armament> {
        match self {
            Self::Block(means) | Self::Counterstrike(Swing { means, .. }) => Some(means),
            _ => None,
        }
    }
}

/// A choice against the default, which becomes that combatant's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    Action(Action),
    Guard(Guard),
}

impl Wind {
    pub const STRONGEST: u8 = 4;
}

impl Activity {
    /// Combat 11: how many times the target's Dodge index is taken off a shot.
    pub fn dodge_multiple(self) -> i32 {
        match self {
            Self::Still => 0,
            Self::Moving => 1,
            Self::Dodging => 2,
        }
    }
}
