//! Telling an attack and its defence as one sentence.

use super::Narrator;
use crate::{
    encounter::{Defence, Event, Id, RollKind, Test},
    report::phrases::{manner, spoken},
    rules::{Matrix, Outcome, Party},
    words::Word,
};

/// What is known so far of an exchange that the matrix has yet to settle.
pub(super) struct Exchange<'a> {
    attacker: Id,
    defender: Id,
    /// What the attack is called: "broadsword", "grab".
    blow: String,
    /// Nothing where both sides simply test.
    defence: Option<Defence>,
    tests: Vec<&'a Test>,
    told: bool,
}

impl Exchange<'_> {
    fn new(attacker: Id, defender: Id, blow: String) -> Self {
        Self {
            attacker,
            defender,
            blow,
            defence: None,
            tests: Vec::new(),
            told: false,
        }
    }
}

impl<'a> Narrator<'a> {
    pub(super) fn tell_exchange(&mut self, event: &'a Event) {
        match (event, &mut self.exchange) {
            (
                Event::Attacked {
                    who,
                    attack,
                    weapon,
                    ..
                },
                _,
            ) => {
                let blow = manner(attack.swing.manner)
                    .map_or_else(|| singular(spoken(weapon)), Into::into);
                self.exchange = Some(Exchange::new(*who, attack.target, blow));
            }
            (Event::Struggled { who, foe, matrix }, _) => {
                let blow = match matrix {
                    Matrix::Joust => "lance",
                    Matrix::Quick => "attack",
                    other => other.word(),
                };
                self.exchange = Some(Exchange::new(*who, *foe, blow.into()));
            }
            (Event::Defended { defence, .. }, Some(exchange)) => exchange.defence = Some(*defence),
            (Event::Tested(test), Some(exchange))
                if matches!(
                    test.key.roll_kind(),
                    Some(RollKind::Attack | RollKind::Defence)
                ) =>
            {
                exchange.tests.push(test);
            }
            (Event::Resolved(outcome), _) => {
                if let Some(exchange) = self.exchange.take() {
                    self.resolved(&exchange, *outcome);
                }
            }
            (Event::Strayed { who, friend }, _) => self.say(format!(
                "{}'s swing strays at {}",
                self.name(*who),
                self.name(*friend)
            )),
            (Event::Parried(_), _) => self.add(", and turns it aside unhurt"),
            _ => {}
        }
    }

    /// An attack that is still in the air when its passage ends.
    pub(super) fn tell_unresolved(&mut self) {
        let Some(exchange) = self.exchange.as_mut().filter(|exchange| !exchange.told) else {
            return;
        };
        exchange.told = true;
        let (attacker, target, weapon) =
            (exchange.attacker, exchange.defender, exchange.blow.clone());
        let defence = exchange
            .defence
            .map(|defence| format!(", who means to {}", defence.kind()))
            .unwrap_or_default();
        let roll = exchange
            .tests
            .first()
            .map(|test| format!(" ({})", result(test)))
            .unwrap_or_default();
        self.say(format!(
            "{}'s {weapon}{} comes at {}{defence}",
            self.name(attacker),
            self.figures(roll),
            self.name(target)
        ));
    }

    fn resolved(&mut self, exchange: &Exchange, outcome: Outcome) {
        let (attacker, defender) = (self.name(exchange.attacker), self.name(exchange.defender));
        let blow = format!("{attacker}'s {}", exchange.blow);
        let defence = exchange.defence;
        let guard = defence.map_or_else(
            || defender.to_string(),
            |defence| format!("{defender}'s {}", defence.kind()),
        );
        let defended = exchange
            .tests
            .get(1)
            .is_some_and(|test| test.level.succeeded());
        let sentence = match outcome {
            Outcome::Strike(Party::Attacker, _) if defence == Some(Defence::Ignore) => {
                format!("{blow} finds {defender} undefended")
            }
            Outcome::Strike(Party::Attacker, _) => format!("{blow} gets past {guard}"),
            Outcome::Strike(Party::Defender, _) => format!("{guard} beats {blow}"),
            Outcome::Strike(Party::Both, _) => {
                format!("{attacker} and {defender} strike each other")
            }
            Outcome::Trample(Party::Defender, _) => {
                format!("{defender}'s steed tramples {attacker}")
            }
            Outcome::Trample(..) => format!("{attacker}'s steed tramples {defender}"),
            Outcome::Hold(Party::Both) => format!("{attacker} and {defender} seize each other"),
            Outcome::Hold(Party::Attacker)
            | Outcome::Unhorse(Party::Defender)
            | Outcome::Back(Party::Defender) => format!("{blow} gets the better of {guard}"),
            Outcome::Hold(Party::Defender)
            | Outcome::Unhorse(Party::Attacker)
            | Outcome::Back(Party::Attacker) => format!("{guard} gets the better of {blow}"),
            Outcome::Unhorse(Party::Both) | Outcome::Back(Party::Both) => {
                format!("{attacker} and {defender} crash together")
            }
            Outcome::Thrown(_) => format!("{attacker} throws {defender} down"),
            Outcome::Miss | Outcome::Advantage(_)
                if defence.is_none() && exchange.tests.len() == 2 =>
            {
                format!("{defender} withstands {blow}")
            }
            Outcome::Block => format!("{defender} blocks {blow}"),
            Outcome::Fumble(Party::Both) | Outcome::Stumble(Party::Both) => {
                format!("{attacker} and {defender} clash clumsily")
            }
            Outcome::Fumble(Party::Defender) | Outcome::Stumble(Party::Defender) => {
                format!("{defender} barely escapes {blow}")
            }
            Outcome::Miss | Outcome::Advantage(_)
                if defended && defence == Some(Defence::Dodge) =>
            {
                format!("{defender} dodges {blow}")
            }
            Outcome::Miss => format!("{blow} misses {defender}"),
            Outcome::Advantage(_)
            | Outcome::Fumble(Party::Attacker)
            | Outcome::Stumble(Party::Attacker) => {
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

/// One blow is struck with one claw.
fn singular(mut weapon: String) -> String {
    if ["claws", "talons", "tusks"]
        .iter()
        .any(|pair| weapon.ends_with(pair))
    {
        weapon.pop();
    }
    weapon
}

/// "45 CS", or the level alone where that is all that was given.
fn result(test: &Test) -> String {
    test.roll.map_or_else(
        || test.level.to_string(),
        |roll| format!("{roll:02} {}", test.level),
    )
}
