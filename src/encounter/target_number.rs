//! Target numbers that carry their own arithmetic.

use std::iter;

use serde::{Deserialize, Serialize, Serializer};

use super::{Cause, Factor, Term};

/// What is shown, what is logged and what is rolled against: one value. A save has it as a list of terms.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Term>")]
pub struct TargetNumber {
    base: Term,
    sum: i32,
    /// Nothing, where nobody will see them.
    modifiers: Option<Vec<Term>>,
}

/// Whether a target number is to keep its modifiers, or only what they come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Itemising {
    Terms,
    Sum,
}

impl TargetNumber {
    pub fn new(cause: Cause, base: i32) -> Self {
        let base = narrowed(base);
        Self {
            base: Term(cause, base),
            sum: base.into(),
            modifiers: Some(Vec::new()),
        }
    }

    /// A copy, to be added to.
    #[inline]
    pub fn copy(&self, itemising: Itemising) -> Self {
        match itemising {
            Itemising::Terms => self.clone(),
            Itemising::Sum => Self {
                base: self.base,
                sum: self.sum,
                modifiers: None,
            },
        }
    }

    /// A term of nothing is left out.
    #[inline(always)]
    pub fn plus(mut self, cause: Cause, amount: i32) -> Self {
        if amount != 0 {
            self.add(Term(cause, narrowed(amount)));
        }
        self
    }

    #[inline(always)]
    pub fn less(self, cause: Cause, amount: i32) -> Self {
        self.plus(cause, -amount)
    }

    #[inline(always)]
    pub fn with(self, factor: Factor, amount: i32) -> Self {
        self.plus(Cause::Factor(factor), amount)
    }

    /// Less half of the ML.
    pub fn halved(self, factor: Factor) -> Self {
        let half = self.base() / 2;
        self.with(factor, -half)
    }

    fn add(&mut self, term: Term) {
        self.sum = self.sum.saturating_add(term.1.into());
        if let Some(modifiers) = &mut self.modifiers {
            modifiers.push(term);
        }
    }

    /// The skill or attribute that is tested.
    pub fn ability(&self) -> &Cause {
        &self.base.0
    }

    /// The figure before any modifier.
    pub fn base(&self) -> i32 {
        self.base.1.into()
    }

    pub fn modifiers(&self) -> &[Term] {
        self.modifiers.as_deref().unwrap_or_default()
    }

    /// The base, and then the modifiers.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        iter::once(&self.base).chain(self.modifiers())
    }

    pub fn sum(&self) -> i32 {
        self.sum
    }

    pub fn eml(&self) -> i32 {
        Self::eml_of(self.sum)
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
        Ok(Self {
            sum: amounts.fold(0, i32::saturating_add),
            base: terms.remove(0),
            modifiers: Some(terms),
        })
    }
}
