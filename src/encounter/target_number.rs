//! Target numbers that carry their own arithmetic.

use std::iter;

use serde::{Deserialize, Serialize, Serializer};

use super::{Cause, Factor, Term};

/// What is shown, what is logged and what is rolled against: one value. A save has it as a list of terms.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Term>")]
pub struct TargetNumber {
    total: Total,
    modifiers: Vec<Term>,
}

/// What is tested, and what that comes to. Nobody reads a forecast's arithmetic, so it needs no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    base: Term,
    sum: i32,
}

/// Whatever terms can be added to: a target number, which lists them, or a bare sum.
pub trait Reckoning: Sized {
    #[must_use]
    fn plus(self, cause: Cause, amount: i32) -> Self;

    #[must_use]
    #[inline]
    fn less(self, cause: Cause, amount: i32) -> Self {
        self.plus(cause, -amount)
    }

    #[must_use]
    #[inline]
    fn with(self, factor: Factor, amount: i32) -> Self {
        self.plus(Cause::Factor(factor), amount)
    }
}

impl Reckoning for TargetNumber {
    /// A term of nothing is left out.
    #[inline]
    fn plus(mut self, cause: Cause, amount: i32) -> Self {
        if amount != 0 {
            self.add(Term(cause, narrowed(amount)));
        }
        self
    }
}

impl Reckoning for i32 {
    #[inline]
    fn plus(self, _: Cause, amount: i32) -> Self {
        self + i32::from(narrowed(amount))
    }
}

impl Total {
    /// The same test, come to another sum.
    pub fn at(self, sum: i32) -> Self {
        Self { sum, ..self }
    }

    pub fn sum(self) -> i32 {
        self.sum
    }
}

impl From<Total> for TargetNumber {
    fn from(total: Total) -> Self {
        Self {
            total,
            modifiers: Vec::new(),
        }
    }
}

impl TargetNumber {
    pub fn new(cause: Cause, base: i32) -> Self {
        let base = narrowed(base);
        Self::from(Total {
            base: Term(cause, base),
            sum: base.into(),
        })
    }

    /// Less half of the ML.
    pub fn halved(self, factor: Factor) -> Self {
        let half = self.base() / 2;
        self.with(factor, -half)
    }

    #[inline(never)]
    fn add(&mut self, term: Term) {
        self.total.sum = self.sum().saturating_add(term.1.into());
        self.modifiers.push(term);
    }

    /// The skill or attribute that is tested.
    pub fn ability(&self) -> &Cause {
        &self.total.base.0
    }

    /// The figure before any modifier.
    pub fn base(&self) -> i32 {
        self.total.base.1.into()
    }

    pub fn modifiers(&self) -> &[Term] {
        &self.modifiers
    }

    /// The base, and then the modifiers.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        iter::once(&self.total.base).chain(&self.modifiers)
    }

    pub fn total(&self) -> Total {
        self.total
    }

    pub fn sum(&self) -> i32 {
        self.total.sum
    }

    pub fn eml(&self) -> i32 {
        Self::eml_of(self.sum())
    }

    /// Skills 1: there is always a chance of success, and of failure.
    pub fn eml_of(sum: i32) -> i32 {
        sum.clamp(5, 95)
    }
}

fn narrowed(amount: i32) -> i16 {
    amount.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

impl Serialize for TargetNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.terms())
    }
}

impl TryFrom<Vec<Term>> for TargetNumber {
    type Error = &'static str;

    fn try_from(mut terms: Vec<Term>) -> Result<Self, Self::Error> {
        if terms.is_empty() {
            return Err("a target number needs at least one term");
        }
        let amounts = terms.iter().map(|term| i32::from(term.1));
        let total = Total {
            sum: amounts.fold(0, i32::saturating_add),
            base: terms.remove(0),
        };
        Ok(Self {
            total,
            modifiers: terms,
        })
    }
}
