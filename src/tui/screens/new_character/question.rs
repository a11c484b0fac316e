//! What is typed and marked at the open question.

use crate::{
    chargen::{Form, Question},
    tui::{query::Field, text::step},
    words::{Keystroke, search},
};

const FORCE: &str = "force ";

pub struct Asking {
    pub field: Field,
    /// The rows that fit what is typed.
    pub found: Vec<usize>,
    /// A place in `found`. With none, Enter rolls or takes the text.
    pub marked: Option<usize>,
    can_mark: bool,
}

impl Asking {
    pub fn at(question: Option<&Question>) -> Self {
        let mut asking = Self {
            field: Field::new(""),
            found: Vec::new(),
            marked: None,
            can_mark: false,
        };
        asking.search(question);
        asking
    }

    pub fn is_blank(&self) -> bool {
        self.field.text().is_empty()
    }

    pub fn key(&mut self, key: Keystroke, question: Option<&Question>) {
        if question.is_some() {
            self.field.key(key);
            self.search(question);
        }
    }

    pub fn paste(&mut self, text: &str, question: Option<&Question>) {
        if question.is_some() {
            self.field.paste(text);
            self.search(question);
        }
    }

    /// Up from the first row marks none.
    pub fn step(&mut self, by: isize) {
        self.marked = match self.marked {
            _ if !self.can_mark || self.found.is_empty() => None,
            Some(0) if by < 0 => None,
            Some(marked) => Some(step(marked, by, self.found.len())),
            None => (by > 0).then_some(0),
        };
    }

    /// "force ", if it is typed, and the rest.
    fn parts(&self) -> (&str, &str) {
        let text = self.field.text().trim_start();
        text.strip_prefix(FORCE)
            .map_or(("", text), |rest| (FORCE, rest))
    }

    fn search(&mut self, question: Option<&Question>) {
        let Some(question) = question else { return };
        let (_, text) = self.parts();
        let has_figure = text.contains(|c: char| c.is_ascii_digit());
        let is_dice = has_figure
            && matches!(question.form, Form::LookUp(_))
            && !text.contains(char::is_alphabetic);
        let is_score = has_figure && matches!(question.form, Form::Pool { .. });
        let can_mark = !matches!(question.form, Form::Roll(_));
        let is_searching = can_mark && !text.trim().is_empty() && !is_dice && !is_score;
        let rows = question
            .rows
            .iter()
            .enumerate()
            .map(|(at, row)| (&row.label, at));
        let (found, marked) = if is_searching {
            let found = search(text, rows);
            let first = (!found.is_empty()).then_some(0);
            (found, first)
        } else {
            (
                (0..question.rows.len()).collect(),
                question.usual_row().filter(|_| text.is_empty()),
            )
        };
        (self.found, self.marked, self.can_mark) = (found, marked, can_mark);
    }

    fn marked_row(&self) -> Option<usize> {
        self.found.get(self.marked?).copied()
    }

    /// What Enter answers.
    pub fn line(&self, question: Option<&Question>) -> String {
        match question.zip(self.marked_row()) {
            Some((question, row)) if self.is_blank() && question.usual_row() == Some(row) => {
                String::new()
            }
            Some((question, row)) => format!("{}{}", self.parts().0, question.rows[row].label),
            None => self.field.text().to_owned(),
        }
    }

    pub fn is_at_pool(&self, question: Option<&Question>) -> bool {
        self.is_blank()
            && question.is_some_and(|question| matches!(question.form, Form::Pool { .. }))
    }

    /// The line that moves the marked attribute of a design.
    pub fn adjustment(&self, question: Option<&Question>, by: i32) -> Option<String> {
        let row = self
            .marked_row()
            .filter(|&row| row > 0 && self.is_at_pool(question))?;
        Some(format!("{} {by:+}", question?.rows[row].label))
    }

    /// What Enter does, in a word.
    pub fn verb(&self, question: Option<&Question>) -> &'static str {
        match question.map(|question| &question.form) {
            None => "keep",
            Some(Form::Roll(_) | Form::LookUp(_)) if self.is_blank() && self.marked.is_none() => {
                "roll"
            }
            Some(_) => "take",
        }
    }
}
