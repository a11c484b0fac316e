//! Standing orders, and reading them as a GM writes them.

use serde::{Deserialize, Serialize};

use super::{Id, State};
use crate::{
    rules::is_default,
    words::{NoMatch, Word, plain, vocabulary},
};

const MOST_INJURY: u16 = 999;

/// What a combatant does unless someone chooses otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    #[serde(skip_serializing_if = "is_default")]
    pub task: Option<Task>,
    /// The injury at which they run.
    #[serde(skip_serializing_if = "is_default")]
    pub flee_at: Option<u16>,
    /// The program stops at each of their turns, whatever the pace.
    #[serde(skip_serializing_if = "is_default")]
    pub ask: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Attack(Id),
    /// Goes for whoever is on this one, and otherwise stays put.
    Guard(Id),
    Shoot(Option<Id>),
    /// Stays put, and fights only those who come within reach.
    Hold,
}

/// The part of someone's orders that could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unfollowed {
    Task(Task),
    Flight,
}

/// Why an order could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindrance {
    /// Whoever the order names is in this state.
    TargetIs(State),
    TargetInReserve,
    TargetIsFriend,
    OutOfReach,
    Engaged,
    InHold,
    NothingToShoot,
    /// Whoever has the order is in this state.
    Is(State),
}

vocabulary! {
    /// The word that an order begins with.
    pub enum OrderWord as "order" {
        Attack = "attack",
        Guard = "guard",
        Shoot = "shoot",
        Hold = "hold",
        Flee = "flee",
        Ask = "ask",
        None = "none",
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadOrder {
    #[error(
        "\"{0}\" is no order; expected attack NAME, guard NAME, shoot, hold, flee at N, ask or none"
    )]
    Unknown(String),
    #[error("{}", .0.with_nearest_names())]
    Nobody(NoMatch),
    #[error("expected \"flee at\" and an injury from 0 to {MOST_INJURY}, not \"flee {0}\"")]
    Injury(String),
    #[error("did not expect \"{1}\" after \"{0}\"")]
    Surplus(OrderWord, String),
}

impl OrderWord {
    pub fn opening(word: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|known| known.word().eq_ignore_ascii_case(word))
    }
}

impl Task {
    pub fn target(self) -> Option<Id> {
        match self {
            Self::Attack(target) | Self::Guard(target) => Some(target),
            Self::Shoot(target) => target,
            Self::Hold => None,
        }
    }
}

impl Orders {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// These orders with what `text` says, such as "guard Chieftain, flee at 20". A task replaces the
    /// last one, and leaves the rest standing.
    pub fn amended(
        mut self,
        text: &str,
        named: impl Fn(&str) -> Result<Id, NoMatch>,
    ) -> Result<Self, BadOrder> {
        let named = |name: &str| named(name).map_err(BadOrder::Nobody);
        for (word, rest) in clauses(&plain(text))? {
            match (word, rest.as_str()) {
                (OrderWord::Attack, name) => self.task = Some(Task::Attack(named(name)?)),
                (OrderWord::Guard, name) => self.task = Some(Task::Guard(named(name)?)),
                (OrderWord::Shoot, "") => self.task = Some(Task::Shoot(None)),
                (OrderWord::Shoot, name) => {
                    self.task = Some(Task::Shoot(Some(named(without_at(name))?)));
                }
                (OrderWord::Flee, injury) => self.flee_at = Some(injury_to_flee_at(injury)?),
                (OrderWord::Hold, "") => self.task = Some(Task::Hold),
                (OrderWord::Ask, "") => self.ask = true,
                (OrderWord::None, "") => self = Self::default(),
                (word, _) => return Err(BadOrder::Surplus(word, rest)),
            }
        }
        Ok(self)
    }
}

/// Each order's first word, and the rest of it. "attack Guard 2" is one order, since another begins
/// only after a comma or an "and", or with "flee".
fn clauses(text: &str) -> Result<Vec<(OrderWord, String)>, BadOrder> {
    let spaced = text.replace([',', ';'], " , ");
    let is_joint = |word: &str| word == "," || word.eq_ignore_ascii_case("and");
    let mut clauses: Vec<(OrderWord, Vec<&str>)> = Vec::new();
    for word in spaced.split_whitespace() {
        let opening = OrderWord::opening(word);
        match (opening, clauses.last_mut()) {
            (Some(opening), None) => clauses.push((opening, Vec::new())),
            (None, None) => break,
            (Some(opening), Some((_, rest)))
                if opening == OrderWord::Flee || rest.last().is_some_and(|last| is_joint(last)) =>
            {
                while rest.pop_if(|last| is_joint(last)).is_some() {}
                clauses.push((opening, Vec::new()));
            }
            (_, Some((_, rest))) => rest.push(word),
        }
    }
    if clauses.is_empty() {
        return Err(BadOrder::Unknown(text.chars().take(60).collect()));
    }
    let joined = |words: Vec<&str>| words.join(" ").trim_end_matches([' ', ',']).to_owned();
    Ok(clauses
        .into_iter()
        .map(|(word, rest)| (word, joined(rest)))
        .collect())
}

fn without_at(text: &str) -> &str {
    match text.split_once(' ') {
        Some((first, rest)) if first.eq_ignore_ascii_case("at") => rest,
        _ => text,
    }
}

/// A bare "flee" is at once.
fn injury_to_flee_at(text: &str) -> Result<u16, BadOrder> {
    if text.is_empty() {
        return Ok(0);
    }
    match without_at(text).parse() {
        Ok(injury @ ..=MOST_INJURY) => Ok(injury),
        _ => Err(BadOrder::Injury(text.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::find;

    fn read(text: &str) -> Result<Orders, String> {
        let people = [
            ("Guard 2", Id(0)),
            ("Hob, the Carter", Id(1)),
            ("Sir Aldric", Id(2)),
        ];
        let orders = Orders::default().amended(text, |name| find("combatant", name, people));
        orders.map_err(|error| error.to_string())
    }

    #[test]
    fn orders_combine_however_they_are_joined() {
        let expected = Orders {
            task: Some(Task::Attack(Id(0))),
            flee_at: Some(20),
            ask: true,
        };
        for text in [
            "attack Guard 2, flee at 20, ask",
            "ASK; Attack guard 2 flee 20",
            "flee at 20, and ask and attack guard2,",
        ] {
            assert_eq!(read(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn a_comma_in_a_name_begins_no_order() {
        assert_eq!(
            read("guard Hob, the Carter").unwrap().task,
            Some(Task::Guard(Id(1)))
        );
    }

    #[test]
    fn a_bad_order_says_which_part_is_wrong() {
        for (text, part) in [
            ("charge", "\"charge\" is no order"),
            ("", "is no order"),
            ("hold fast", "did not expect \"fast\""),
            ("flee at dawn", "not \"flee at dawn\""),
            ("flee at 1000", "from 0 to 999"),
            ("attack alric", "the nearest are Sir Aldric, "),
            ("attack", "expected a combatant, such as "),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.contains(part), "{text}: {error}");
        }
    }
}
