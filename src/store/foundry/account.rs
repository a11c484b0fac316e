//! A sheet in the making, and what became of each thing on its actor.

use std::fmt::Display;

use serde_json::Value;

use super::actor::{Actor, number};
use crate::{
    character::Sheet,
    rules::Tables,
    words::{Name, plain},
};

pub struct Draft<'a> {
    pub actor: Actor<'a>,
    pub tables: &'a Tables,
    pub sheet: Sheet,
    pub account: Account,
}

impl<'a> Draft<'a> {
    pub fn new(actor: Actor<'a>, tables: &'a Tables) -> Self {
        Self {
            actor,
            tables,
            sheet: Sheet::new(Name::lossy(actor.name())),
            account: Account::default(),
        }
    }
}

#[derive(Default)]
pub struct Account {
    converted: Vec<String>,
    guessed: Vec<String>,
    skipped: Vec<String>,
}

impl Account {
    pub fn converted(&mut self, what: impl Into<String>) {
        self.converted.push(what.into());
    }

    pub fn guessed(&mut self, what: impl Into<String>) {
        self.guessed.push(what.into());
    }

    pub fn skipped(&mut self, what: impl Into<String>) {
        self.skipped.push(what.into());
    }

    /// A number above nought, which is Foundry's blank. Anything else is skipped by name.
    pub fn figure(&mut self, what: &str, value: &Value) -> Option<i32> {
        match number(value) {
            Some(figure @ 1..) => return Some(figure),
            Some(0) => {}
            None if value.is_null() || value == "" => {}
            _ => self.skipped(format!("{what} {value}")),
        }
        None
    }

    /// As [`Self::figure`], held to the range of its type.
    pub fn bounded<T: Copy + Display + Into<i64>>(
        &mut self,
        what: &str,
        value: &Value,
        clamped: fn(i32) -> T,
    ) -> Option<T> {
        let figure = self.figure(what, value)?;
        let held = clamped(figure);
        if held.into() != i64::from(figure) {
            self.guessed(format!("{what} {held} for {figure}"));
        }
        Some(held)
    }

    pub fn lines(&self) -> Vec<String> {
        let lists = [
            ("converted", &self.converted),
            ("guessed", &self.guessed),
            ("skipped", &self.skipped),
        ];
        lists
            .into_iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(heading, list)| format!("  {heading}: {}", plain(&list.join("; "))))
            .collect()
    }
}
