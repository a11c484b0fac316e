//! What the referee asks, and which answers it takes. No words live here.

use serde::{Deserialize, Serialize};

use super::{AftermathChoice, Answer, Intercept, JoustStyle, Manoeuvre, Struggle};
use crate::{
    character::WoundId,
    dice::Dice,
    encounter::{
        Action, Advantage, Armament, Attack, AttackKind, By, Gait, Gear, Grab, Guard, Habit, Id,
        Key, Rite, Shot, Slot, State, Swing, TargetNumber,
    },
    odds::Chance,
    rules::{Aspect, Degree, Location, Minutes, Panic, Part, Side, Zone},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub key: Key,
    pub prompt: Prompt,
    /// The wound that it hangs on, if any.
    pub wound: Option<(Id, WoundId)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Menu(Menu),
    Form(Form),
    Shot(ShotForm),
    Throw(Throw),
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
}

impl Choice {
    pub(super) fn habit(self) -> Option<Habit> {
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
    PickUp { from: Id, slot: Slot, hand: Side },
    Dispatch(Id),
    String,
    Untangle,
    Douse,
    Resuscitate(Id),
}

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
    pub(super) fn new(choice: Choice) -> Self {
        Self {
            choice,
            restriction: None,
            target: None,
            risk: None,
        }
    }

    pub(super) fn unless(self, restriction: Option<Restriction>) -> Self {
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
    pub(super) fn of(offers: impl IntoIterator<Item = Offer>) -> Self {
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
}

/// An attack declaration (Combat 7), filled in with its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub attacker: Id,
    /// The attack that this is a counterstrike to.
    pub answering: Option<Attack>,
    pub targets: Vec<(Id, Option<Restriction>)>,
    pub arms: Vec<(Armament, Vec<Aspect>)>,
    /// What some of the arms can do besides strike.
    pub manners: Vec<(Armament, AttackKind)>,
    /// Only the default's weapon and manner reach any foe.
    pub must_lunge: bool,
    pub default: Attack,
}

/// A missile attack declaration (Combat 11), filled in with its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct ShotForm {
    pub shooter: Id,
    pub targets: Vec<Id>,
    /// Each with its greatest range.
    pub missiles: Vec<(Armament, u16)>,
    pub default: Shot,
}

impl ShotForm {
    pub fn reaches(&self, shot: Shot) -> bool {
        self.missiles
            .iter()
            .any(|&(means, furthest)| means == shot.means && shot.hexes <= furthest)
    }
}

impl Form {
    pub fn aspects(&self, means: Armament) -> &[Aspect] {
        self.arms
            .iter()
            .find(|(offered, _)| *offered == means)
            .map_or(&[], |(_, aspects)| aspects)
    }

    fn falls_short(&self, swing: Swing) -> bool {
        let lunge = self.default.swing;
        self.must_lunge && (swing.means, swing.manner) != (lunge.means, lunge.manner)
    }

    /// A change of weapon brings that weapon's best aspect with it.
    pub fn with_means(&self, mut draft: Attack, means: Armament) -> Attack {
        if let Some(&best) = self
            .aspects(means)
            .first()
            .filter(|_| means != draft.swing.means)
        {
            (draft.swing.means, draft.swing.aspect, draft.swing.manner) =
                (means, best, AttackKind::Strike);
        }
        draft
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub dice: Dice,
    pub stakes: Stakes,
}

/// What hangs on a roll.
#[derive(Clone, Debug, PartialEq)]
pub enum Stakes {
    Plain,
    Test(TargetNumber),
    Location {
        victim: Id,
        zone: Zone,
    },
    Impact {
        victim: Id,
        location: Location,
        aspect: Aspect,
        weapon: i32,
        armour: u16,
    },
    /// How many boxes a shot strays.
    Deviation {
        victim: Id,
    },
    /// Which way it strays: the last digit of a roll that was given only as a level, or else a d8.
    Digit {
        of_roll: bool,
    },
    /// The worst happens on a roll above this.
    Over(i32),
}

/// Why an answer was not taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Barred(Restriction),
    Impossible(Dice),
    NotAsked,
}

impl Prompt {
    /// The one judge of answers, both as they are given and as they are read back from the tape.
    pub fn admits(&self, answer: Answer, by: By) -> Result<(), Refusal> {
        let unless_forced = |restriction: Option<Restriction>| {
            restriction
                .filter(|_| by != By::Gm)
                .map_or(Ok(()), |restriction| Err(Refusal::Barred(restriction)))
        };
        match (self, answer) {
            (Self::Menu(menu), Answer::Moot) if menu.offers.is_empty() => Ok(()),
            (Self::Menu(menu), Answer::Chose(choice)) if menu.allows(choice) => Ok(()),
            (Self::Menu(menu), Answer::Chose(choice)) => unless_forced(
                menu.offers
                    .iter()
                    .find(|offer| offer.choice == choice)
                    .ok_or(Refusal::NotAsked)?
                    .restriction,
            ),
            (Self::Form(form), Answer::Declared(attack)) if attack == form.default => Ok(()),
            (Self::Form(form), Answer::Declared(Attack { target, swing }))
                if form.aspects(swing.means).contains(&swing.aspect)
                    && (swing.manner == AttackKind::Strike
                        || form.manners.contains(&(swing.means, swing.manner))) =>
            {
                let (_, restriction) = form
                    .targets
                    .iter()
                    .find(|(id, _)| *id == target)
                    .ok_or(Refusal::NotAsked)?;
                unless_forced(
                    restriction.or(form.falls_short(swing).then_some(Restriction::TooFar)),
                )
            }
            (Self::Shot(form), Answer::Aimed(shot))
                if form.targets.contains(&shot.target)
                    && form.missiles.iter().any(|(means, _)| *means == shot.means) =>
            {
                unless_forced(
                    (shot != form.default && !form.reaches(shot)).then_some(Restriction::TooFar),
                )
            }
            (Self::Throw(throw), Answer::Rolled(dice, total)) if dice == throw.dice => {
                if dice.range().contains(&total) {
                    Ok(())
                } else {
                    Err(Refusal::Impossible(dice))
                }
            }
            (
                Self::Throw(Throw {
                    stakes: Stakes::Test(_),
                    ..
                }),
                Answer::Level(_),
            )
            | (
                Self::Throw(Throw {
                    stakes: Stakes::Location { .. } | Stakes::Deviation { .. },
                    ..
                }),
                Answer::Location(_),
            )
            | (
                Self::Throw(Throw {
                    stakes: Stakes::Impact { .. },
                    ..
                }),
                Answer::Impact(_),
            ) => Ok(()),
            _ => Err(Refusal::NotAsked),
        }
    }
}
