//! A question as the player sees it, and the answers that it admits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    roll::{Roll, Throw},
    step::Key,
};
use crate::{
    rules::Attribute,
    tape::By,
    words::{Name, fold, signed},
};

#[derive(Debug)]
pub struct Question {
    pub key: Key,
    pub form: Form,
    pub rows: Vec<Row>,
    /// What Enter gives.
    pub(super) usual: Settled,
}

#[derive(Debug)]
pub enum Form {
    /// For a number. Any rows say what the numbers mean.
    Roll(Roll),
    /// For a row, which can be chosen instead.
    LookUp(Roll),
    Choice,
    /// Any rows are suggestions.
    Text,
    Figure(RangeInclusive<i32>),
    /// A row ends it, and each of the others is an attribute.
    Pool {
        points: i32,
        prices: Vec<Price>,
    },
}

#[derive(Debug)]
pub struct Row {
    pub label: String,
    /// The rolls that give it.
    pub range: Option<RangeInclusive<i32>>,
    pub note: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The program picks among these.
    Usual,
    Open,
    /// For this reason, unless the GM forces it.
    Barred(&'static str),
}

/// An attribute in a design.
#[derive(Clone, Debug)]
pub struct Price {
    pub attribute: Attribute,
    pub score: i32,
    pub limits: RangeInclusive<i32>,
    /// Of one point.
    pub cost: i32,
}

/// What a tape holds. A row is known by its label, since its place may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Threw(Throw),
    Set(i32),
    Chose(String),
    Wrote(Option<Name>),
    Adjusted(Attribute, i32),
}

/// An answer that is known to fit its question.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Settled {
    Threw(Throw),
    Set(i32),
    Row(usize),
    Wrote(Option<Name>),
    Adjusted(Attribute, i32),
}

/// A question that has its answer.
#[derive(Debug)]
pub struct Answered {
    pub key: Key,
    /// "14 +2", if dice were thrown.
    pub dice: String,
    pub result: String,
}

impl Standing {
    pub fn usual_if(is_usual: bool) -> Self {
        if is_usual { Self::Usual } else { Self::Open }
    }
}

/// The row that a roll gives. One that is off the table takes the nearest.
pub(super) fn row_for(result: i32, highest: impl Iterator<Item = Option<i32>>) -> usize {
    let mut last = 0;
    for (row, highest) in highest.enumerate() {
        match highest {
            Some(highest) if result <= highest => return row,
            Some(_) => last = row,
            None => {}
        }
    }
    last
}

impl Question {
    /// The row that Enter chooses.
    pub fn usual_row(&self) -> Option<usize> {
        match &self.usual {
            Settled::Row(row) => Some(*row),
            Settled::Wrote(Some(text)) => self.row_labelled(text),
            _ => None,
        }
    }

    /// The text or the figure that Enter gives.
    pub fn suggestion(&self) -> Option<String> {
        match &self.usual {
            Settled::Wrote(text) => text.as_ref().map(ToString::to_string),
            Settled::Set(figure) => Some(figure.to_string()),
            Settled::Adjusted(attribute, score) => Some(format!("{attribute} {score}")),
            Settled::Threw(_) | Settled::Row(_) => None,
        }
    }

    pub(super) fn row_labelled(&self, label: &str) -> Option<usize> {
        let exact = self.rows.iter().position(|row| row.label == label);
        let key = fold(label);
        exact.or_else(|| self.rows.iter().position(|row| fold(&row.label) == key))
    }

    pub(super) fn usual_answer(&self) -> Answer {
        match self.usual.clone() {
            Settled::Threw(throw) => Answer::Threw(throw),
            Settled::Set(figure) => Answer::Set(figure),
            Settled::Row(row) => Answer::Chose(self.rows[row].label.clone()),
            Settled::Wrote(text) => Answer::Wrote(text),
            Settled::Adjusted(attribute, score) => Answer::Adjusted(attribute, score),
        }
    }

    /// Whether an answer still applies. What was only a default does so while it could still be one.
    pub(super) fn admit(&self, answer: Answer, by: By) -> Option<Settled> {
        let is_default = matches!(by, By::Program | By::Request);
        let is_allowed = |row: usize| match self.rows[row].standing {
            Standing::Usual => true,
            Standing::Open => !is_default || self.usual_row() == Some(row),
            Standing::Barred(_) => by == By::Gm,
        };
        match (answer, &self.form) {
            (Answer::Threw(throw), Form::Roll(roll) | Form::LookUp(roll))
                if roll.accepts(&throw) =>
            {
                Some(Settled::Threw(throw))
            }
            (Answer::Set(figure), Form::Roll(roll))
                if roll.limits.contains(&figure) && (roll.is_choosable || by == By::Gm) =>
            {
                Some(Settled::Set(figure))
            }
            (Answer::Set(figure), Form::Figure(limits)) if limits.contains(&figure) => {
                Some(Settled::Set(figure)).filter(|settled| !is_default || *settled == self.usual)
            }
            (Answer::Chose(label), Form::LookUp(_) | Form::Choice | Form::Pool { .. }) => self
                .row_labelled(&label)
                .filter(|&row| is_allowed(row))
                .map(Settled::Row),
            (Answer::Wrote(text), Form::Text) => {
                let row = text.as_ref().and_then(|text| self.row_labelled(text));
                row.is_none_or(is_allowed).then_some(Settled::Wrote(text))
            }
            (Answer::Wrote(None), Form::Figure(_)) => Some(Settled::Wrote(None)),
            (Answer::Adjusted(attribute, score), Form::Pool { prices, .. }) => {
                let price = prices.iter().find(|price| price.attribute == attribute)?;
                let is_forced = by == By::Gm && FORCED_SCORES.contains(&score);
                (is_forced || price.limits.contains(&score))
                    .then_some(Settled::Adjusted(attribute, score))
            }
            _ => None,
        }
    }

    pub(super) fn answered(&self, settled: &Settled) -> Answered {
        let dice = match (settled, &self.form) {
            (Settled::Threw(throw), Form::Roll(roll) | Form::LookUp(roll)) => match roll.bonus() {
                0 => throw.shown.to_string(),
                bonus => format!("{} {}", throw.shown, signed(bonus)),
            },
            _ => String::new(),
        };
        let result = match (settled, &self.form) {
            (Settled::Threw(throw), Form::LookUp(roll)) => {
                let highest = self.rows.iter().map(|row| Some(*row.range.as_ref()?.end()));
                self.rows[row_for(roll.result(throw.shown), highest)]
                    .label
                    .clone()
            }
            (Settled::Threw(throw), Form::Roll(roll)) => roll.result(throw.shown).to_string(),
            (Settled::Threw(Throw { shown: figure, .. }) | Settled::Set(figure), _) => {
                figure.to_string()
            }
            (Settled::Row(row), _) => self.rows[*row].label.clone(),
            (Settled::Wrote(text), _) => text.as_deref().unwrap_or("none").to_owned(),
            (Settled::Adjusted(attribute, score), _) => {
                format!("{} {score}", attribute.abbreviation())
            }
        };
        Answered {
            key: self.key.clone(),
            dice,
            result,
        }
    }
}

/// What the GM can make an attribute.
pub const FORCED_SCORES: RangeInclusive<i32> = 1..=200;
