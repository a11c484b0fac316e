//! How the procedure gets its answers: from a tape, stopping at the first that is missing, or all from the dice.

mod question;
mod roll;
mod step;
mod typed;

use std::{fmt::Display, ops::RangeInclusive};

use self::question::{Settled, row_for};
use super::{switches::Switches, tables::Table};
use crate::{
    dice::{DiceStream, Seed},
    rules::Attribute,
    tape::{self, Replay},
    words::{Name, capitalised},
};

pub use self::{
    question::{Answer, Answered, FORCED_SCORES, Form, Price, Question, Row, Standing},
    roll::{Roll, Throw},
    step::{Key, Step, Topic},
    typed::Refusal,
};
/// The rulings on it are changes of the switches.
pub type Tape = tape::Tape<Key, Answer, Switches>;

/// The answer, or the question at which the procedure stops.
pub type Reply<T> = Result<T, Box<Question>>;

pub enum Interview<'a> {
    /// Every default is taken, and nothing is recorded.
    Unattended(&'a mut DiceStream),
    Taped(Sitting<'a>),
}

/// One run over a tape.
pub struct Sitting<'a> {
    pub replay: Replay<'a, Key, Answer, Switches>,
    pub seed: Seed,
    pub stop: Stop<'a>,
    pub answered: Vec<Answered>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stop<'a> {
    AtUnanswered,
    /// There too, though it has an answer.
    At(&'a Key),
    /// The defaults are put on the tape.
    Never,
}

/// One thing that can be chosen, or rolled.
pub struct Offer<T> {
    pub value: T,
    /// The highest roll that gives it.
    pub to: Option<i32>,
    pub standing: Standing,
}

impl<T> Offer<T> {
    pub fn new(value: T, standing: Standing) -> Self {
        Self {
            value,
            to: None,
            standing,
        }
    }

    pub fn up_to(to: impl Into<Option<i32>>, value: T) -> Self {
        Self {
            to: to.into(),
            ..Self::new(value, Standing::Open)
        }
    }
}

impl<T> Table<T> {
    pub fn offers(&self) -> Vec<Offer<&T>> {
        self.0
            .iter()
            .map(|(to, value)| Offer::up_to(*to, value))
            .collect()
    }
}

/// A result, with the dice unless it was chosen.
pub struct Found<T> {
    pub value: T,
    pub throw: Option<Throw>,
}

/// Something, or the word for having none.
#[derive(Clone, Copy)]
pub enum Perhaps<T> {
    Some(T),
    None(&'static str),
}

impl<T> Perhaps<T> {
    pub fn get(self) -> Option<T> {
        match self {
            Self::Some(value) => Some(value),
            Self::None(_) => None,
        }
    }
}

impl<T: Display> Display for Perhaps<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Some(value) => value.fmt(f),
            Self::None(word) => word.fmt(f),
        }
    }
}

/// For rows that need no note.
pub fn unnoted<T>(_: &T) -> String {
    String::new()
}

impl Interview<'_> {
    /// Whether anyone will read the questions.
    pub fn is_attended(&self) -> bool {
        matches!(self, Self::Taped(_))
    }

    /// `meanings` are shown beside it.
    pub fn roll(
        &mut self,
        topic: impl Into<Topic>,
        roll: &Roll,
        meanings: Option<&Table<Name>>,
    ) -> Reply<Found<i32>> {
        let form = || {
            let offers = meanings.map(Table::offers).unwrap_or_default();
            (Form::Roll(roll.clone()), rows(&offers, unnoted))
        };
        Ok(
            match self.settle(
                topic.into(),
                &|stream| Settled::Threw(roll.throw(stream)),
                &form,
            )? {
                Settled::Threw(throw) => Found {
                    value: roll.result(throw.shown),
                    throw: Some(throw),
                },
                Settled::Set(value) => Found { value, throw: None },
                _ => unreachable!("a roll admits no other answer"),
            },
        )
    }

    pub fn total(&mut self, topic: impl Into<Topic>, roll: &Roll) -> Reply<i32> {
        Ok(self.roll(topic, roll, None)?.value)
    }

    pub fn look_up<T: Display>(
        &mut self,
        topic: impl Into<Topic>,
        roll: Roll,
        mut offers: Vec<Offer<T>>,
        note: impl Fn(&T) -> String,
    ) -> Reply<Found<T>> {
        let form = || (Form::LookUp(roll.clone()), rows(&offers, &note));
        let (row, throw) = match self.settle(
            topic.into(),
            &|stream| Settled::Threw(roll.throw(stream)),
            &form,
        )? {
            Settled::Threw(throw) => (
                row_for(
                    roll.result(throw.shown),
                    offers.iter().map(|offer| offer.to),
                ),
                Some(throw),
            ),
            Settled::Row(row) => (row, None),
            _ => unreachable!("a table admits no other answer"),
        };
        let value = offers.swap_remove(row).value;
        Ok(Found { value, throw })
    }

    /// There must be an offer that is not barred.
    pub fn choose<T: Display>(
        &mut self,
        topic: impl Into<Topic>,
        mut offers: Vec<Offer<T>>,
        note: impl Fn(&T) -> String,
    ) -> Reply<T> {
        let usual = |stream: &mut DiceStream| Settled::Row(usual_row(&offers, stream).unwrap_or(0));
        match self.settle(topic.into(), &usual, &|| {
            (Form::Choice, rows(&offers, &note))
        })? {
            Settled::Row(row) => Ok(offers.swap_remove(row).value),
            _ => unreachable!("a choice admits no other answer"),
        }
    }

    /// No, unless `yes` is usual too.
    pub fn agrees(&mut self, step: Step, yes: Standing) -> Reply<bool> {
        let offers = vec![Offer::new("no", Standing::Usual), Offer::new("yes", yes)];
        Ok(self.choose(step, offers, unnoted)? == "yes")
    }

    /// Free text, where the book prints no table.
    pub fn write(&mut self, step: Step) -> Reply<Option<Name>> {
        self.write_or(step, |_| None)
    }

    pub fn write_or(
        &mut self,
        step: Step,
        usual: impl Fn(&mut DiceStream) -> Option<Name>,
    ) -> Reply<Option<Name>> {
        let settled = self.settle(
            step.into(),
            &|stream| Settled::Wrote(usual(stream)),
            &|| (Form::Text, Vec::new()),
        )?;
        Ok(settled.into_text())
    }

    /// One of the suggestions, or any other text.
    pub fn suggest(
        &mut self,
        topic: impl Into<Topic>,
        offers: Vec<Offer<&Name>>,
    ) -> Reply<Option<Name>> {
        let is_usual = |row: &usize| offers[*row].standing == Standing::Usual;
        let usual = |stream: &mut DiceStream| {
            let row = usual_row(&offers, stream).filter(is_usual);
            Settled::Wrote(row.map(|row| *offers[row].value))
        };
        Ok(self
            .settle(topic.into(), &usual, &|| {
                (Form::Text, rows(&offers, unnoted))
            })?
            .into_text())
    }

    pub fn figure(
        &mut self,
        step: Step,
        limits: RangeInclusive<i32>,
        usual: Option<i32>,
    ) -> Reply<Option<i32>> {
        let usual = |_: &mut DiceStream| usual.map_or(Settled::Wrote(None), Settled::Set);
        Ok(
            match self.settle(step.into(), &usual, &|| {
                (Form::Figure(limits.clone()), Vec::new())
            })? {
                Settled::Set(figure) => Some(figure),
                _ => None,
            },
        )
    }

    /// One change to a design's attributes, or none when it is done. By default a debt is paid from the highest score.
    pub fn adjust(&mut self, points: i32, prices: &[Price]) -> Reply<Option<(Attribute, i32)>> {
        let usual = |_: &mut DiceStream| {
            let lowerable = prices
                .iter()
                .filter(|price| points < 0 && price.score > *price.limits.start());
            match lowerable.max_by_key(|price| price.score) {
                Some(price) => {
                    Settled::Adjusted(price.attribute, (price.score - 1).min(*price.limits.end()))
                }
                None => Settled::Row(0),
            }
        };
        let form = || {
            let row = |label: String, note: String, standing| Row {
                label,
                range: None,
                note,
                standing,
            };
            let standing = if points < 0 {
                Standing::Barred("the pool is overspent, so lower an attribute")
            } else {
                Standing::Usual
            };
            let attributes = prices.iter().map(|price| {
                let note = format!("{:>2}, at {} a point", price.score, price.cost);
                row(capitalised(price.attribute.in_full()), note, Standing::Open)
            });
            let left = if points > 0 {
                format!("{points} points go unspent")
            } else {
                String::new()
            };
            let rows = [row("Done".into(), left, standing)]
                .into_iter()
                .chain(attributes)
                .collect();
            (
                Form::Pool {
                    points,
                    prices: prices.to_vec(),
                },
                rows,
            )
        };
        Ok(match self.settle(Step::Pool.into(), &usual, &form)? {
            Settled::Adjusted(attribute, score) => Some((attribute, score)),
            _ => None,
        })
    }

    /// A pick that only decides what later defaults are, and so is neither asked nor recorded.
    pub fn pick<'t, T>(&mut self, topic: Topic, among: &'t [T]) -> Option<&'t T> {
        match self {
            Self::Unattended(stream) => stream.pick(among),
            Self::Taped(sitting) => {
                let address = sitting.key(topic).address();
                sitting.seed.stream(address).pick(among)
            }
        }
    }

    fn settle(
        &mut self,
        topic: Topic,
        usual: &dyn Fn(&mut DiceStream) -> Settled,
        form: &dyn Fn() -> (Form, Vec<Row>),
    ) -> Reply<Settled> {
        match self {
            Self::Unattended(stream) => Ok(usual(stream)),
            Self::Taped(sitting) => {
                let key = sitting.key(topic);
                let usual = usual(&mut sitting.seed.stream(key.address()));
                let (form, rows) = form();
                sitting.settle(Question {
                    key,
                    form,
                    rows,
                    usual,
                })
            }
        }
    }
}

impl Sitting<'_> {
    fn key(&mut self, Topic { step, of }: Topic) -> Key {
        let first = Key {
            step,
            of: of.to_owned(),
            nth: 0,
        };
        let nth = self.replay.ask(first.clone());
        Key { nth, ..first }
    }

    fn settle(&mut self, question: Question) -> Reply<Settled> {
        let taped = self
            .replay
            .find(question.key.clone())
            .filter(|_| self.stop != Stop::At(&question.key));
        let settled = match taped.and_then(|taped| question.admit(taped.answer, taped.by)) {
            Some(settled) => settled,
            None if self.stop == Stop::Never => {
                self.replay
                    .keep(question.key.clone(), question.usual_answer());
                question.usual.clone()
            }
            None => return Err(Box::new(question)),
        };
        self.answered.push(question.answered(&settled));
        Ok(settled)
    }
}

impl Settled {
    fn into_text(self) -> Option<Name> {
        match self {
            Self::Wrote(text) => text,
            _ => None,
        }
    }
}

/// Any of the usual ones, or else the first that is open.
fn usual_row<T>(offers: &[Offer<T>], stream: &mut DiceStream) -> Option<usize> {
    let of_standing =
        |standing| (0..offers.len()).filter(move |&row| offers[row].standing == standing);
    let usual: Vec<usize> = of_standing(Standing::Usual).collect();
    stream
        .pick(&usual)
        .copied()
        .or_else(|| of_standing(Standing::Open).next())
}

fn rows<T: Display>(offers: &[Offer<T>], note: impl Fn(&T) -> String) -> Vec<Row> {
    let mut from = 1;
    let row = |offer: &Offer<T>| Row {
        label: offer.value.to_string(),
        range: offer.to.map(|to| std::mem::replace(&mut from, to + 1)..=to),
        note: note(&offer.value),
        standing: offer.standing,
    };
    offers.iter().map(row).collect()
}
