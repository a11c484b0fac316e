//! Telling the rolls that have a sentence of their own, and citing those that do not.

use std::fmt::Display;

use super::narrator::Narrator;
use crate::{
    dice::Level,
    encounter::{Event, Id, Roll, RollKind, Test},
    report::phrases::{cause, roll_and_level},
};

impl<'a> Narrator<'a> {
    pub(super) fn rolled(&mut self, roll: &Roll) {
        if roll.key.roll_kind() == Some(RollKind::Dice)
            && let Some(total) = roll.total
        {
            self.ruled(format!("rolls {}: {total}", roll.dice));
        }
    }

    pub(super) fn tested(&mut self, test: &'a Test) {
        let (Some(who), Some(kind)) = (test.key.who, test.key.roll_kind()) else {
            return;
        };
        if matches!(kind, RollKind::Attack | RollKind::Defence)
            && let Some(exchange) = &mut self.exchange
        {
            exchange.tests.push(test);
        }
        let roll = self.against(test);
        match kind {
            RollKind::Attack if matches!(self.previous(), Some(Event::Loosed { .. })) => {
                self.add(self.figures(format!("{roll}, {}", test.level)));
            }
            RollKind::Initiative | RollKind::Test => {
                let ability = cause(test.target.ability());
                self.say_of(who, format!("tests {ability}{roll}: {}", test.level));
            }
            RollKind::Shock if matches!(self.next(), Some(Event::Exhausted(_))) => {
                self.tell_result(who, "rolls for shock", test);
            }
            _ => {
                if let Some(result) = result(kind, test.level) {
                    self.tell_result(who, result, test);
                }
            }
        }
    }

    /// After a success, the same person's next roll goes in the same sentence.
    fn tell_result(&mut self, who: Id, result: &str, test: &Test) {
        let roll = self.against(test);
        let follows_success = matches!(
            self.previous(),
            Some(Event::Tested(last)) if last.key.who == Some(who) && last.level.succeeded()
        );
        if follows_success && self.in_sentence {
            let conjunction = if test.level.succeeded() { "and" } else { "but" };
            self.add(format!(", {conjunction} {result}{roll}"));
        } else {
            self.say_of(who, format!("{result}{roll}"));
        }
    }

    pub(super) fn compared(&mut self, total: i32, limit: i32) {
        let Some(Event::Rolled(roll)) = self.previous() else {
            return;
        };
        let figures = self.figures(format!(" ({total} on {} against {limit})", roll.dice));
        match (roll.key.roll_kind(), roll.key.who) {
            (Some(RollKind::Kill), Some(who)) => {
                let verb = if total > limit { "fails" } else { "survives" };
                self.say_of(who, format!("{verb} the kill roll{figures}"));
            }
            (Some(RollKind::Shadow), Some(who)) => {
                self.say(format!("the Shadow falls on {}{figures}", self.name(who)));
            }
            _ if total > limit => self.say(format!("it goes clean through{figures}")),
            _ => self.say(format!("nothing is severed{figures}")),
        }
    }

    /// " (88 against 45)".
    pub(super) fn against(&self, test: &Test) -> String {
        let roll = match test.roll {
            Some(roll) => format!("{roll:02}"),
            None => test.level.to_string(),
        };
        self.figures(format!(" ({roll} against {})", test.target.eml()))
    }

    /// The figures of the test just made, where it has no sentence of its own.
    pub(super) fn untold_roll(&self) -> String {
        match self.previous() {
            Some(Event::Tested(test)) if test.key.roll_kind().is_some_and(is_cited_after) => {
                self.against(test)
            }
            _ => String::new(),
        }
    }

    pub(super) fn say_with_roll(&mut self, who: Id, predicate: impl Display) {
        self.say_of(who, format!("{predicate}{}", self.untold_roll()));
    }

    /// " (37 MS against 60)": the test that this event follows from.
    pub(super) fn last_roll(&self) -> String {
        let Some(Event::Tested(test)) = self.cause() else {
            return String::new();
        };
        let roll = roll_and_level(test);
        self.figures(format!(" ({roll} against {})", test.target.eml()))
    }
}

/// What comes of a test, where that is told by the test itself and by no later event.
fn result(kind: RollKind, level: Level) -> Option<&'static str> {
    Some(match (kind, level.succeeded()) {
        (RollKind::Kill, true) => "survives the kill roll",
        (RollKind::Kill, false) => "fails the kill roll",
        (RollKind::Shock, true) => "stands the shock",
        (RollKind::Shock, false) => "fails the shock roll",
        (RollKind::Fumble, true) => "keeps a grip",
        (RollKind::Fumble, false) => "fumbles",
        (RollKind::Stumble, true) => "stays upright",
        (RollKind::Stumble, false) => "stumbles",
        (RollKind::Waking, true) => "stirs",
        (RollKind::Waking, false) if level == Level::CriticalFailure => "sinks deeper",
        (RollKind::Waking, false) => "stays unconscious",
        (RollKind::Strain, false) => "is strained",
        (RollKind::Aural, true) => "stands the aural shock",
        (RollKind::Aural, false) => "fails the aural shock roll",
        (RollKind::Grope, true) => "is quick-handed",
        (RollKind::Grope, false) => "gropes in vain",
        _ => return None,
    })
}

/// Whether a test's figures go in the sentence of the event that follows it.
fn is_cited_after(kind: RollKind) -> bool {
    use RollKind::*;
    !matches!(
        kind,
        Initiative | Attack | Defence | Kill | Shock | Fumble | Stumble | Waking | Stanch | Grope
    )
}
