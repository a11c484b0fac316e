//! The one door between the rules and the world: it asks, rolls and records.

mod need;
mod playing;
mod settling;

use std::mem;

pub use need::Need;
pub use playing::{play, play_out};

use super::{
    Answer, Choice, Form, Menu, Offer, Prompt, Question, Scene, ShotForm, Stakes, Tape, Throw,
    TurnDice,
};
use crate::{
    dice::{Dice, DiceStream, Level},
    encounter::{
        About, Attack, By, Encounter, Event, Id, Incident, Key, Roll, RollKind, Scope, Shot,
        TargetNumber, Test, Topic,
    },
    rules::{DefenceKind, Matrix, Outcome, Tables},
};

pub type Step<T> = Result<T, Halt>;

/// Why a procedure stopped short.
pub enum Halt {
    Waiting(Box<Question>),
    /// A ruling took away the need at this depth.
    NeedLost(usize),
}

/// Where the program's own dice come from.
enum DiceSource<'a> {
    Keyed(TurnDice),
    /// For a forecast, in which the program answers everything and keeps none of it.
    Stream(&'a mut DiceStream),
}

pub struct Referee<'a> {
    fight: Encounter,
    tables: &'a Tables,
    tape: &'a mut Tape,
    dice_source: DiceSource<'a>,
    events: Vec<Event>,
    asked: Vec<Key>,
    scope: Scope,
    /// How much of the tape has been searched for rulings.
    rulings_applied: usize,
    needs: Vec<Need>,
}

impl Referee<'_> {
    pub fn now(&self) -> Scene<'_> {
        Scene {
            fight: &self.fight,
            tables: self.tables,
        }
    }

    pub fn record(&mut self, event: Event) {
        self.fight.apply(&event);
        self.events.push(if matches!(self.scope, Scope::Ruling(_)) {
            Event::Gm(Box::new(event))
        } else {
            event
        });
    }

    /// This turn's events so far.
    pub fn recorded(&self) -> &[Event] {
        &self.events
    }

    /// Asks for a choice. An empty menu gives nothing, and one with a single way on is not asked.
    pub fn choose(
        &mut self,
        who: impl Into<Option<Id>>,
        topic: Topic,
        menu: impl Fn(Scene) -> Menu,
    ) -> Step<Option<Choice>> {
        let (key, prompt, answer, by) = self.settle(who.into(), About::Choice(topic), |now| {
            Prompt::Menu(menu(now))
        })?;
        let (Prompt::Menu(menu), Answer::Chose(choice)) = (prompt, answer) else {
            return Ok(None);
        };
        if let Some(who) = key.who {
            if by == By::Gm && !menu.allows(choice) {
                self.record(Event::Gm(Box::new(Event::Allowed(who))));
            } else if let Some(habit) = choice.habit().filter(|_| menu.default != Some(choice)) {
                self.record(Event::Preferred(who, habit));
            }
        }
        Ok(Some(choice))
    }

    /// The same, where the default can be found with less work than the whole menu takes.
    pub fn choose_usually(
        &mut self,
        who: Id,
        topic: Topic,
        usual: impl Fn(Scene) -> Option<Choice>,
        menu: impl Fn(Scene) -> Menu,
    ) -> Step<Option<Choice>> {
        match self.is_unattended().then(|| usual(self.now())).flatten() {
            Some(choice) => Ok(Some(choice)),
            None => self.choose(who, topic, menu),
        }
    }

    /// Whether this is a forecast, past the last thing that a person settled.
    fn is_unattended(&self) -> bool {
        matches!(self.dice_source, DiceSource::Stream(_)) && self.tape.0.is_empty()
    }

    /// Asks for an attack declaration, if there is anyone to attack.
    pub fn declare(
        &mut self,
        who: Id,
        form: impl Fn(Scene) -> Option<Form>,
    ) -> Step<Option<Attack>> {
        let prompt =
            |now: Scene| form(now).map_or_else(|| Prompt::Menu(Menu::default()), Prompt::Form);
        let (_, prompt, answer, _) =
            self.settle(Some(who), About::Choice(Topic::Declaration), prompt)?;
        let Answer::Declared(attack) = answer else {
            return Ok(None);
        };
        if prompt.admits(answer, By::Table).is_err() {
            self.record(Event::Gm(Box::new(Event::Allowed(who))));
        }
        Ok(Some(attack))
    }

    /// The same, where the default can be found with less work than the whole form takes.
    pub fn declare_usually(
        &mut self,
        who: Id,
        usual: impl Fn(Scene) -> Option<Attack>,
        form: impl Fn(Scene) -> Option<Form>,
    ) -> Step<Option<Attack>> {
        if self.is_unattended() {
            Ok(usual(self.now()))
        } else {
            self.declare(who, form)
        }
    }

    /// Asks for a missile attack declaration, if there is anything to shoot and anyone to shoot at.
    pub fn aim(&mut self, who: Id, form: impl Fn(Scene) -> Option<ShotForm>) -> Step<Option<Shot>> {
        let prompt =
            |now: Scene| form(now).map_or_else(|| Prompt::Menu(Menu::default()), Prompt::Shot);
        let (.., answer, _) = self.settle(Some(who), About::Choice(Topic::Shot), prompt)?;
        Ok(if let Answer::Aimed(shot) = answer {
            Some(shot)
        } else {
            None
        })
    }

    /// Asks for a yes or a no.
    pub fn agrees(&mut self, who: Id, topic: Topic, usually: bool) -> Step<bool> {
        let menu = |_: Scene| Menu::of([usually, !usually].map(|so| Offer::new(Choice::Agree(so))));
        Ok(self.choose(who, topic, menu)? == Some(Choice::Agree(true)))
    }

    /// Reads a cell of a matrix, and records it.
    pub fn read(
        &mut self,
        matrix: Matrix,
        defence: DefenceKind,
        attacker: Level,
        defender: Option<Level>,
    ) -> Outcome {
        let outcome = self
            .tables
            .matrices
            .outcome(matrix, defence, attacker, defender);
        if matrix != Matrix::Melee {
            self.record(Event::MatrixUsed(matrix));
        }
        self.record(Event::Resolved(outcome));
        outcome
    }

    pub fn tell(&mut self, who: Id, tale: Incident) {
        self.record(Event::Befell {
            who,
            tale,
            other: None,
        });
    }

    pub fn tell_of(&mut self, who: Id, tale: Incident, other: Id) {
        self.record(Event::Befell {
            who,
            tale,
            other: Some(other),
        });
    }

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

    /// Runs a procedure that depends on `needs`. If a ruling takes one away, the procedure is dropped
    /// where it stands, and this gives nothing.
    pub fn during<T>(
        &mut self,
        needs: &[Need],
        procedure: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<Option<T>> {
        let depth = self.needs.len();
        self.needs.extend(needs);
        let result = procedure(self);
        self.needs.truncate(depth);
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Halt::NeedLost(at)) if at >= depth => Ok(None),
            Err(halt) => Err(halt),
        }
    }

    /// Runs a procedure whose questions are keyed apart from the rest of the turn.
    pub fn within<T>(
        &mut self,
        scope: Scope,
        procedure: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<T> {
        let outer = mem::replace(&mut self.scope, scope);
        let result = procedure(self);
        self.scope = outer;
        result
    }
}

impl Answer {
    /// What the dice showed. Anything else counts as their least.
    pub(super) fn total(self, dice: Dice) -> i32 {
        if let Self::Rolled(_, total) = self {
            total
        } else {
            *dice.range().start()
        }
    }
}
