//! Asking for dice: tests of skill, and other rolls.

use super::{Referee, Step};
use crate::{
    dice::{Dice, Level},
    encounter::{About, Event, Id, Roll, RollKind, TargetNumber, Test},
    sequence::{
        figures::Scene,
        question::{Answer, Prompt, Stakes, Throw},
    },
};

impl Referee<'_> {
    /// Rolls percentile dice against a target (Skills 2).
    pub fn test(
        &mut self,
        who: Id,
        kind: RollKind,
        target: impl Fn(Scene) -> TargetNumber,
    ) -> Step<Level> {
        self.test_in_full(who, kind, target).map(|test| test.level)
    }

    pub fn test_in_full(
        &mut self,
        who: Id,
        kind: RollKind,
        target: impl Fn(Scene) -> TargetNumber,
    ) -> Step<Test> {
        let throw = |now: Scene| {
            Prompt::Throw(Throw {
                dice: Dice::PERCENTILE,
                stakes: Stakes::Test(target(now)),
            })
        };
        let (key, prompt, answer, by) = self.settle(Some(who), About::Roll(kind), throw)?;
        let Prompt::Throw(Throw {
            stakes: Stakes::Test(target),
            ..
        }) = prompt
        else {
            unreachable!("posed as a test")
        };
        let (roll, level) = match answer {
            Answer::Rolled(_, roll) => (
                Some(roll),
                self.now()
                    .exalted(who, &target, Level::of(roll, target.eml())),
            ),
            Answer::Level(level) => (None, level),
            _ => unreachable!("a test admits only a roll or a level"),
        };
        let test = Test {
            key,
            target,
            roll,
            level,
            by,
        };
        self.record(Event::Tested(test.clone()));
        Ok(test)
    }

    pub fn roll(&mut self, who: impl Into<Option<Id>>, kind: RollKind, dice: Dice) -> Step<i32> {
        self.roll_for(who, kind, dice, |_| Stakes::Plain)
            .map(|answer| answer.total(dice))
    }

    /// Whether the dice come to more than a limit.
    pub fn roll_over(
        &mut self,
        who: Id,
        kind: RollKind,
        dice: Dice,
        limit: impl Fn(Scene) -> i32,
    ) -> Step<bool> {
        self.roll_against(who, kind, dice, limit)
            .map(|excess| excess > 0)
    }

    /// By how much.
    pub fn roll_against(
        &mut self,
        who: Id,
        kind: RollKind,
        dice: Dice,
        limit: impl Fn(Scene) -> i32,
    ) -> Step<i32> {
        let total = self
            .roll_for(who, kind, dice, |now| Stakes::Over(limit(now)))?
            .total(dice);
        self.record(Event::Compared {
            total,
            limit: limit(self.now()),
        });
        Ok(total - limit(self.now()))
    }

    /// A roll whose result the GM may name outright, as the stakes allow.
    pub fn roll_for(
        &mut self,
        who: impl Into<Option<Id>>,
        kind: RollKind,
        dice: Dice,
        stakes: impl Fn(Scene) -> Stakes,
    ) -> Step<Answer> {
        let throw = |now: Scene| {
            Prompt::Throw(Throw {
                dice,
                stakes: stakes(now),
            })
        };
        let (key, _, answer, by) = self.settle(who.into(), About::Roll(kind), throw)?;
        let total = matches!(answer, Answer::Rolled(..)).then(|| answer.total(dice));
        self.record(Event::Rolled(Roll {
            key,
            dice,
            total,
            by,
        }));
        Ok(answer)
    }
}
