//! Asking for dice: tests of skill, and other rolls.

use super::{Referee, Step};
use crate::{
    dice::{Dice, Level},
    encounter::{About, By, Event, Id, Key, Roll, RollKind, TargetNumber, Test, Total},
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
        self.record_test(who, kind, &target)
    }

    fn record_test(
        &mut self,
        who: Id,
        kind: RollKind,
        target: &dyn Fn(Scene) -> TargetNumber,
    ) -> Step<Level> {
        let test = self.settle_test(who, kind, target)?;
        let level = test.level;
        self.record(Event::Tested(test));
        Ok(level)
    }

    /// The same, where a forecast may know already what the target comes to.
    #[inline]
    pub fn test_foreseen(
        &mut self,
        who: Id,
        kind: RollKind,
        total: Option<Total>,
        target: impl Fn(Scene) -> TargetNumber,
    ) -> Step<Level> {
        if let Some(total) = total
            && let Some((key, Answer::Rolled(_, roll))) =
                self.roll_unattended(Some(who), About::Roll(kind), Dice::PERCENTILE)
        {
            debug_assert_eq!(total, target(self.now()).total());
            let target = TargetNumber::from(total);
            let level = self.level_of(who, &target, roll);
            self.record(Event::Tested(Test {
                key,
                target,
                roll: Some(roll),
                level,
                by: By::Program,
            }));
            return Ok(level);
        }
        self.test(who, kind, target)
    }

    #[inline]
    fn level_of(&self, who: Id, target: &TargetNumber, roll: i32) -> Level {
        self.now()
            .exalted(who, target, Level::of(roll, target.eml()))
    }

    pub fn test_in_full(
        &mut self,
        who: Id,
        kind: RollKind,
        target: impl Fn(Scene) -> TargetNumber,
    ) -> Step<Test> {
        let test = self.settle_test(who, kind, &target)?;
        self.record(Event::Tested(test.clone()));
        Ok(test)
    }

    #[inline]
    fn settle_test(
        &mut self,
        who: Id,
        kind: RollKind,
        target: &dyn Fn(Scene) -> TargetNumber,
    ) -> Step<Test> {
        let about = About::Roll(kind);
        let (key, target, answer, by) =
            match self.roll_unattended(Some(who), about, Dice::PERCENTILE) {
                Some((key, answer)) => (key, target(self.now()), answer, By::Program),
                None => self.ask_for_test(who, about, target)?,
            };
        let (roll, level) = match answer {
            Answer::Rolled(_, roll) => (Some(roll), self.level_of(who, &target, roll)),
            Answer::Level(level) => (None, level),
            _ => unreachable!("a test admits only a roll or a level"),
        };
        Ok(Test {
            key,
            target,
            roll,
            level,
            by,
        })
    }

    #[inline(never)]
    fn ask_for_test(
        &mut self,
        who: Id,
        about: About,
        target: &dyn Fn(Scene) -> TargetNumber,
    ) -> Step<(Key, TargetNumber, Answer, By)> {
        let throw = |now: Scene| {
            Prompt::Throw(Throw {
                dice: Dice::PERCENTILE,
                stakes: Stakes::Test(target(now)),
            })
        };
        match self.settle(Some(who), about, &throw)? {
            (
                key,
                Prompt::Throw(Throw {
                    stakes: Stakes::Test(target),
                    ..
                }),
                answer,
                by,
            ) => Ok((key, target, answer, by)),
            _ => unreachable!("posed as a test"),
        }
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
    #[inline]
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
        let who = who.into();
        // In a forecast its event would change nothing, and go unread.
        if let Some((_, answer)) = self.roll_unattended(who, About::Roll(kind), dice) {
            return Ok(answer);
        }
        let (key, _, answer, by) = self.settle(who, About::Roll(kind), &throw)?;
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
