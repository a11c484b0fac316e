//! A roll that is called for, and what the dice showed.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use crate::{
    dice::{Dice, DiceStream},
    words::signed,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modifier {
    pub cause: &'static str,
    pub amount: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub(super) dice: Dice,
    /// How many of the highest dice count.
    pub(super) kept: usize,
    pub modifiers: Vec<Modifier>,
    /// Within which the result stays, and can be set.
    pub(super) limits: RangeInclusive<i32>,
    /// A throw that no modifier changes.
    unmodified: Option<i32>,
    /// What rolling, and not choosing, adds to a design's pool.
    pub reward: Option<i32>,
    /// Whether a player may set its result. The GM always can.
    pub(super) is_choosable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throw {
    /// Without any constant.
    pub(super) dice: Dice,
    /// The sum of those that count.
    pub shown: i32,
    /// None, if only the sum was typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u16>,
}

impl Roll {
    pub fn of(dice: Dice) -> Self {
        Self {
            dice,
            kept: dice.count(),
            modifiers: Vec::new(),
            limits: 0..=1_000,
            unmodified: None,
            reward: None,
            is_choosable: true,
        }
    }

    pub fn percentile() -> Self {
        Self::of(Dice::PERCENTILE)
    }

    pub fn keeping(self, kept: usize) -> Self {
        Self { kept, ..self }
    }

    pub fn within(self, limits: RangeInclusive<i32>) -> Self {
        Self { limits, ..self }
    }

    pub fn unmodified_at(self, shown: i32) -> Self {
        Self {
            unmodified: Some(shown),
            ..self
        }
    }

    pub fn rewarded(self, reward: Option<i32>) -> Self {
        Self { reward, ..self }
    }

    pub fn unchoosable(self) -> Self {
        Self {
            is_choosable: false,
            ..self
        }
    }

    pub fn plus(mut self, cause: &'static str, amount: i32) -> Self {
        self.modifiers
            .extend((amount != 0).then_some(Modifier { cause, amount }));
        self
    }

    /// All that is added to the dice.
    pub fn bonus(&self) -> i32 {
        self.dice.constant()
            + self
                .modifiers
                .iter()
                .map(|modifier| modifier.amount)
                .sum::<i32>()
    }

    pub fn result(&self, shown: i32) -> i32 {
        let bonus = if self.unmodified == Some(shown) {
            0
        } else {
            self.bonus()
        };
        (shown + bonus).clamp(*self.limits.start(), *self.limits.end())
    }

    pub(super) fn bare_dice(&self) -> Dice {
        self.dice.plus(0)
    }

    /// What the dice that count can show.
    pub(super) fn range(&self) -> RangeInclusive<i32> {
        let kept = self.kept as i32;
        kept..=kept * i32::from(self.dice.sides())
    }

    pub(super) fn throw(&self, stream: &mut DiceStream) -> Throw {
        self.showing(stream.faces(self.dice))
    }

    pub(super) fn showing(&self, faces: Vec<u16>) -> Throw {
        let mut highest = faces.clone();
        sort_by(&mut highest, |one, other| other.cmp(one));
        let shown = highest.into_iter().take(self.kept).map(i32::from).sum();
        Throw {
            dice: self.bare_dice(),
            shown,
            faces,
        }
    }

    pub(super) fn totalling(&self, shown: i32) -> Throw {
        Throw {
            dice: self.bare_dice(),
            shown,
            faces: Vec::new(),
        }
    }

    /// Whether these dice could have made it.
    pub(super) fn accepts(&self, throw: &Throw) -> bool {
        let are_faces_right = || {
            self.dice.total_of(&throw.faces).is_some()
                && self.showing(throw.faces.clone()) == *throw
        };
        throw.dice == self.bare_dice()
            && self.range().contains(&throw.shown)
            && (throw.faces.is_empty() || are_faces_right())
    }
}

/// "best 3 of 4d6, +2 female".
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.kept < self.dice.count() {
            write!(f, "best {} of ", self.kept)?;
        }
        write!(f, "{}", self.dice)?;
        self.modifiers
            .iter()
            .try_for_each(|modifier| write!(f, ", {} {}", signed(modifier.amount), modifier.cause))
    }
}
