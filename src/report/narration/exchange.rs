//! Telling an attack and its defence as one sentence.

use super::Narrator;
use crate::{
    encounter::{Attack, Defence, Event, Id, RollKind, Test},
    report::phrases::spoken,
    rules::{Outcome, Party},
};

/// What is known so far of an exchange that the matrix has yet to settle.
pub(super) struct Exchange<'a> {
    attacker: Id,
    attack: Attack,
    weapon: &'a str,
    defence: Option<Defence>,
    tests: Vec<&'a Test>,
    told: bool,
}

impl<'a> Narrator<'a> {
    pub(super) fn tell_exchange(&mut self, event: &'a Event) {
        match (event, &mut self.exchange) {
            (Event::Attacked { who, attack, weapon }, _) => {
                self.exchange = Some(Exchange {
                    attacker: *who,
                    attack: *attack,
                    weapon,
                    defence: None,
                    tests: Vec::new(),
                    told: false,
                });
            }
            (Event::Defended { defence, .. }, Some(exchange)) => exchange.defence = Some(*defence),
            (Event::Tested(test), Some(exchange))
                if matches!(test.key.roll_kind(), Some(RollKind::Attack | RollKind::Defence)) =>
            {
                exchange.tests.push(test);
            }
            (Event::Resolved(outcome), _) => {
                if let Some(exchange) = self.exchange.take() {
                    self.resolved(&exchange, *outcome);
                }
            }
            (Event::Strayed { who, friend }, _) => {
                self.say(format!("{}'s swing strays at {}", self.name(*who), self.name(*friend)))
            }
            (Event::Parried(_), _) => self.add(", and turns it aside unhurt"),
            _ => {}
        }
    }

    /// An attack that is still in the air when its passage ends.
    pub(super) fn tell_unresolved(&mut self) {
        let Some(exchange) = self.exchange.as_mut().filter(|exchange| !exchange.told) else { return };
        exchange.told = true;
        let (attacker, target, weapon) = (exchange.attacker, exchange.attack.target, spoken(exchange.weapon));
        let defence =
            exchange.defence.map(|defence| format!(", who means to {}", defence.kind())).unwrap_or_default();
        let roll = exchange.tests.first().map(|test| format!(" ({})", result(test))).unwrap_or_default();
        self.say(format!(
            "{}'s {weapon}{} comes at {}{defence}",
            self.name(attacker),
            self.figures(roll),
            self.name(target)
        ));
    }

    fn resolved(&mut self, exchange: &Exchange, outcome: Outcome) {
        let (attacker, defender) = (self.name(exchange.attacker), self.name(exchange.attack.target));
        let blow = format!("{attacker}'s {}", spoken(exchange.weapon));
        let defence = exchange.defence.unwrap_or(Defence::Ignore);
        let guard = format!("{defender}'s {}", defence.kind());
        let defended = exchange.tests.get(1).is_some_and(|test| test.level.succeeded());
        let sentence = match outcome {
            Outcome::Strike(Party::Attacker, _) if defence == Defence::Ignore => {
                format!("{blow} finds {defender} undefended")
            }
            Outcome::Strike(Party::Attacker, _) => format!("{blow} gets past {guard}"),
            Outcome::Strike(Party::Defender, _) => format!("{guard} beats {blow}"),
            Outcome::Strike(Party::Both, _) => format!("{attacker} and {defender} strike each other"),
            Outcome::Block => format!("{defender} blocks {blow}"),
            Outcome::Fumble(Party::Both) | Outcome::Stumble(Party::Both) => {
                format!("{attacker} and {defender} clash clumsily")
            }
            Outcome::Fumble(Party::Defender) | Outcome::Stumble(Party::Defender) => {
                format!("{defender} barely escapes {blow}")
            }
            Outcome::Miss | Outcome::Advantage(_) if defended && defence == Defence::Dodge => {
                format!("{defender} dodges {blow}")
            }
            Outcome::Miss => format!("{blow} misses {defender}"),
            Outcome::Advantage(_) | Outcome::Fumble(Party::Attacker) | Outcome::Stumble(Party::Attacker) => {
                format!("{blow} goes wide of {defender}")
            }
        };
        // The rolls come in the order in which the sentence names their rollers.
        let mut rolls: Vec<String> = exchange.tests.iter().map(|test| result(test)).collect();
        if !sentence.starts_with(&**attacker) {
            rolls.reverse();
        }
        self.stop();
        self.add(sentence + &self.figures(format!(" ({})", rolls.join(" to "))));
    }
}

/// "45 CS", or the level alone where that is all that was given.
fn result(test: &Test) -> String {
    test.roll.map_or_else(|| test.level.to_string(), |roll| format!("{roll:02} {}", test.level))
}
