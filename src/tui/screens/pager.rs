//! Lines to read, over whatever was on the screen.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::{
    Frame,
    layout::{Constraint, Position, Rect},
    text::Line,
    widgets::{Clear, Padding, Paragraph},
};
use unicode_width::UnicodeWidthStr;

use super::{Context, Flow, Outcome, Screen};
use crate::tui::{
    keys::{self, Hint, MOVES},
    text::wrap,
};

pub struct Pager {
    title: String,
    lines: Vec<String>,
    /// Prose is wrapped; a table scrolls sideways instead.
    wraps: bool,
    /// Whether it is what the open question, a yes or no, is about.
    is_asking: bool,
    top: usize,
    left: u16,
}

impl Pager {
    pub fn new(title: &str, lines: Vec<String>) -> Self {
        Self {
            title: title.into(),
            lines,
            wraps: false,
            is_asking: false,
            top: 0,
            left: 0,
        }
    }

    pub fn rewrite(&mut self, title: String, lines: Vec<String>) {
        (self.title, self.lines) = (title, lines);
    }

    pub fn asking(title: &str, lines: Vec<String>) -> Self {
        Self {
            is_asking: true,
            ..Self::wrapped(title, lines)
        }
    }

    pub fn wrapped(title: &str, lines: Vec<String>) -> Self {
        Self {
            wraps: true,
            ..Self::new(title, lines)
        }
    }
}

impl Screen for Pager {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let room = usize::from(area.width - 4);
        let lines: Vec<String> = if self.wraps {
            self.lines
                .iter()
                .flat_map(|line| wrap(line, room, "      "))
                .collect()
        } else {
            self.lines.clone()
        };
        let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        let (width, height) = (
            widest.max(self.title.width()).clamp(30, room),
            lines.len().min(usize::from(area.height - 2)),
        );
        (self.top, self.left) = (
            self.top.min(lines.len() - height),
            self.left.min(widest.saturating_sub(width) as u16),
        );

        let more = [
            (self.top > 0, "↑"),
            (self.top + height < lines.len(), "↓"),
            (usize::from(self.left) + width < widest, "→"),
        ];
        let more: String = more
            .into_iter()
            .filter_map(|(so, arrow)| so.then_some(arrow))
            .collect();
        let more = context.theme.caption(
            &if more.is_empty() {
                more
            } else {
                format!("more {more}")
            },
            context.theme.accent(),
        );
        let block = context
            .theme
            .pane(&self.title, true)
            .padding(Padding::horizontal(1))
            .title_bottom(more.right_aligned());
        let area = area.centered(
            Constraint::Length(width as u16 + 4),
            Constraint::Length(height as u16 + 2),
        );
        let shown: Vec<Line> = lines
            .into_iter()
            .skip(self.top)
            .take(height)
            .map(Line::from)
            .collect();
        frame.render_widget(Clear, area);
        frame.render_widget(
            Paragraph::new(shown).scroll((0, self.left)).block(block),
            area,
        );
    }

    fn key(&mut self, key: &KeyEvent, context: &mut Context) -> Outcome {
        let mut answer = |word| Ok(Flow::CloseThen(Box::new(context.enter(word)?)));
        match (key.code, keys::intent(MOVES, key)) {
            (KeyCode::Enter | KeyCode::Char('y'), _) if self.is_asking => return answer("yes"),
            (KeyCode::Esc | KeyCode::Char('n'), _) if self.is_asking => return answer("no"),
            (KeyCode::Esc | KeyCode::Enter, _) => return Ok(Flow::Close),
            (KeyCode::Left, _) => self.left = self.left.saturating_sub(8),
            (KeyCode::Right, _) => self.left = self.left.saturating_add(8),
            (_, Some(by)) => self.top = self.top.saturating_add_signed(by),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.top = self.top.saturating_add_signed(3 * by);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let leaving = if self.is_asking {
            vec![
                Hint::new("Enter y", "yes", "Yes"),
                Hint::new("Esc n", "no", "No"),
            ]
        } else {
            vec![Hint::new("Esc Enter", "close", "Close")]
        };
        leaving
            .into_iter()
            .chain([Hint::new("↑↓←→ PgUp PgDn", "scroll", "Scroll")])
            .collect()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
