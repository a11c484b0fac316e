//! A question, and which answers it takes.

use super::{
    answer::Answer,
    form::{Form, ShotForm},
    menu::{Menu, Restriction},
};
use crate::{
    character::WoundId,
    dice::Dice,
    encounter::{Attack, AttackKind, By, Id, Key, TargetNumber},
    rules::{Aspect, Location, Zone},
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

            (Self::Menu(menu), Answer::Chose(choice)) if menu.permits(choice) => Ok(()),
            (Self::Menu(menu), Answer::Chose(choice)) => unless_forced(
                menu.offers
                    .iter()
                    .find(|offer| offer.choice == choice.as_offered())
                    .ok_or(Refusal::NotAsked)?
                    .restriction,
            ),
            (Self::Form(form), Answer::Declared(attack)) if attack == form.default => Ok(()),
            (Self::Form(form), Answer::Declared(Attack { target, swing }))
                if swing.is_possible()
                    && form.aspects(swing.means).contains(&swing.aspect)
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
                // The default is out of range only where the GM has forced the shot.
                unless_forced(if shot == form.default {
                    None
                } else {
                    form.restriction(shot)
                })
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
