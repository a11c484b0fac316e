//! A line of input in a box, with a list to search when there is one.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Position, Rect},
    text::{Line, Span},
    widgets::{Clear, Paragraph},
};
use tui_input::{Input, InputRequest};

use super::{
    keys::{self, Hint, MOVES},
    text::{fit, row_at, step, window},
    theme::{Border, Theme},
};
use crate::words::{Keystroke, plain, search};

const LONGEST_INPUT: usize = 4_000;

/// One line being typed.
#[derive(Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: &str) -> Self {
        Self(Input::new(text.into()))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn key(&mut self, key: Keystroke) {
        use Keystroke::*;
        let request = match key {
            Char(letter) if self.text().len() < LONGEST_INPUT => InputRequest::InsertChar(letter),
            Backspace => InputRequest::DeletePrevChar,
            Del => InputRequest::DeleteNextChar,
            Left | Ctrl('b') => InputRequest::GoToPrevChar,
            Right | Ctrl('f') => InputRequest::GoToNextChar,
            CtrlLeft => InputRequest::GoToPrevWord,
            CtrlRight => InputRequest::GoToNextWord,
            Home | Ctrl('a') => InputRequest::GoToStart,
            End | Ctrl('e') => InputRequest::GoToEnd,
            AltBackspace | Ctrl('w') => InputRequest::DeletePrevWord,
            CtrlDel => InputRequest::DeleteNextWord,
            Ctrl('k') => InputRequest::DeleteTillEnd,
            Ctrl('u') => InputRequest::DeleteLine,
            Ctrl('y') => InputRequest::Yank,
            _ => return,
        };
        self.0.handle(request);
    }

    /// Pasted text is only ever text: its line breaks press nothing.
    pub fn paste(&mut self, text: &str) {
        for letter in plain(text)
            .chars()
            .take(LONGEST_INPUT.saturating_sub(self.text().len()))
        {
            self.0.handle(InputRequest::InsertChar(letter));
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let scroll = self
            .0
            .visual_scroll(usize::from(area.width.saturating_sub(1)));
        frame.render_widget(Paragraph::new(self.text()).scroll((0, scroll as u16)), area);
        frame.set_cursor_position((
            area.x + self.0.visual_cursor().saturating_sub(scroll) as u16,
            area.y,
        ));
    }
}

/// A question from a screen. The answer comes back to that screen as text.
pub struct Query {
    title: String,
    field: Field,
    /// Each with a note.
    choices: Vec<(String, String)>,
    found: Vec<usize>,
    cursor: usize,
    list: Rect,
}

impl Query {
    pub fn text(title: impl Into<String>, start: &str) -> Self {
        Self::list(title, start, Vec::new())
    }

    pub fn list(title: impl Into<String>, start: &str, choices: Vec<(String, String)>) -> Self {
        let mut query = Self {
            title: title.into(),
            field: Field::new(start),
            choices,
            found: Vec::new(),
            cursor: 0,
            list: Rect::ZERO,
        };
        query.search();
        query
    }

    pub fn of(title: impl Into<String>, choices: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::list(
            title,
            "",
            choices
                .into_iter()
                .map(|choice| (choice.to_string(), String::new()))
                .collect(),
        )
    }

    /// The choice under the cursor; or, when nothing fits, what was typed.
    pub fn answer(&self) -> String {
        self.found.get(self.cursor).map_or_else(
            || self.field.text().trim().to_owned(),
            |&at| self.choices[at].0.clone(),
        )
    }

    pub fn key(&mut self, key: Keystroke) {
        match keys::intent(MOVES, key) {
            Some(by) if !matches!(key, Keystroke::Home | Keystroke::End) => self.scroll(by),
            _ => {
                self.field.key(key);
                self.search();
            }
        }
    }

    pub fn scroll(&mut self, by: isize) {
        self.cursor = step(self.cursor, by, self.found.len());
    }

    pub fn click(&mut self, at: Position) {
        let rows = window(self.found.len(), self.cursor, self.list.height.into());
        self.cursor = row_at(at, self.list, rows).unwrap_or(self.cursor);
    }

    pub fn paste(&mut self, text: &str) {
        self.field.paste(text);
        self.search();
    }

    fn search(&mut self) {
        self.found = search(
            self.field.text(),
            self.choices
                .iter()
                .enumerate()
                .map(|(at, (choice, _))| (choice, at)),
        );
        self.cursor = 0;
    }

    pub fn hints(&self) -> Vec<Hint> {
        let choosing =
            (!self.choices.is_empty()).then(|| Hint::new("↑↓", "choose, or type to search", ""));
        [
            Hint::new([Keystroke::Enter], "accept", ""),
            Hint::new([Keystroke::Esc], "cancel", ""),
        ]
        .into_iter()
        .chain(choosing)
        .collect()
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, theme: Theme) {
        let rows = self.choices.len().min(12) as u16;
        let area = area.centered(Constraint::Length(76), Constraint::Length(3 + rows));
        let block = theme.pane(&self.title, Border::Focused);
        let [input, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(block.inner(area));
        frame.render_widget(Clear, area.outer(Margin::new(1, 0)));
        frame.render_widget(block, area);
        self.list = list;

        let line = |row: usize| {
            let (choice, note) = &self.choices[self.found[row]];
            let line = Line::from(vec![
                Span::raw(format!("  {} ", fit(choice, 30))),
                Span::styled(fit(note, 41), theme.faint()),
            ]);
            if row == self.cursor {
                line.style(theme.selected())
            } else {
                line
            }
        };
        let lines: Vec<Line> = window(self.found.len(), self.cursor, list.height.into())
            .map(line)
            .collect();
        let none = (lines.is_empty()).then(|| Line::styled("  Nothing matches", theme.faint()));
        frame.render_widget(
            Paragraph::new(lines.into_iter().chain(none).collect::<Vec<_>>()),
            list,
        );
        let [mark, input] =
            Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(input);
        frame.render_widget(Span::styled("›", theme.accent()), mark);
        self.field.draw(frame, input);
    }
}
