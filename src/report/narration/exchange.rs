//! Telling an attack and its defence as one sentence.

use super::narrator::{Exchange, Narrator};
use crate::{
    encounter::{Attack, Defence, Id},
    report::phrases::{blow, roll_and_level, struggle},
    rules::{Matrix, Outcome, Party},
};

impl Narrator<'_> {
    pub(super) fn attacked(&mut self, who: Id, attack: Attack, weapon: &str) {
        self.begin_exchange(who, attack.target, blow(weapon, attack.swing));
    }

    pub(super) fn struggled(&mut self, who: Id, foe: Id, matrix: Matrix) {
        self.begin_exchange(who, foe, struggle(matrix).into());
    }

    fn begin_exchange(&mut self, attacker: Id, defender: Id, blow: String) {
        self.exchange = Some(Exchange {
            attacker,
            defender,
            blow,
            defence: None,
            tests: Vec::new(),
            is_told: false,
        });
    }

    pub(super) fn defended(&mut self, defence: Defence) {
        if let Some(exchange) = &mut self.exchange {
            exchange.defence = Some(defence);
        }
    }

    pub(super) fn strayed(&mut self, who: Id, friend: Id) {
        self.say_of(who, format!("'s swing strays at {}", self.name(friend)));
    }

    /// An attack that is still in the air when its passage ends.
    pub(super) fn tell_unresolved(&mut self) {
        let Some(mut exchange) = self.exchange.take() else {
            return;
        };
        if !exchange.is_told {
            self.say(self.approach(&exchange));
            exchange.is_told = true;
        }
        self.exchange = Some(exchange);
    }

    fn approach(&self, exchange: &Exchange) -> String {
        let attacker = self.name(exchange.attacker);
        let defender = self.name(exchange.defender);
        let roll = match exchange.tests.first() {
            Some(test) => self.figures(format!(" ({})", roll_and_level(test))),
            None => String::new(),
        };
        let mut sentence = format!("{attacker}'s {}{roll} comes at {defender}", exchange.blow);
        if let Some(defence) = exchange.defence {
            sentence += &format!(", who means to {}", defence.kind());
        }
        sentence
    }

    pub(super) fn resolved(&mut self, outcome: Outcome) {
        let Some(exchange) = self.exchange.take() else {
            return;
        };
        let sentence = self.result(&exchange, outcome);
        // The rolls come in the order in which the sentence names their rollers.
        let mut rolls: Vec<String> = exchange.tests.iter().copied().map(roll_and_level).collect();
        if !sentence.starts_with(&**self.name(exchange.attacker)) {
            rolls.reverse();
        }
        self.stop();
        self.add(sentence + &self.figures(format!(" ({})", rolls.join(" to "))));
    }

    fn result(&self, exchange: &Exchange, outcome: Outcome) -> String {
        let attacker = self.name(exchange.attacker);
        let defender = self.name(exchange.defender);
        let blow = format!("{attacker}'s {}", exchange.blow);
        let defence = exchange.defence;
        let guard = match defence {
            Some(defence) => format!("{defender}'s {}", defence.kind()),
            None => defender.to_string(),
        };
        let defended = exchange
            .tests
            .get(1)
            .is_some_and(|test| test.level.succeeded());
        match outcome {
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
        }
    }
}
