//! Lines to read, over whatever was on the screen.

use ratatui::{
    Frame,
    layout::{Constraint, Margin, Position, Rect},
    text::Line,
    widgets::{Clear, Padding, Paragraph},
};
use unicode_width::UnicodeWidthStr;

use super::{Context, Entry, Flow, Outcome, Screen};
use crate::{
    command::View,
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        text::wrap,
        theme::Border,
    },
    words::{Keystroke, Word, capitalised},
};

#[derive(Clone, Copy)]
enum Intent {
    Close,
    Sideways(i16),
}

const KEYS: &[Binding<Intent>] = bindings! {
    Esc | Enter => Intent::Close, "back", "Close the page";
    Left => Intent::Sideways(-8), "", "Scroll a wide table to the left";
    Right => Intent::Sideways(8), "", "Scroll it to the right";
};

pub const ENTRY: Entry = Entry {
    title: "A page of text",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let tracker = context.tracker.as_ref()?;
    let lines = tracker.show(view, &context.data);
    Some(Box::new(match view {
        View::Why => Pager::wrapped("The last exchange", lines),
        View::Commands => Pager::wrapped("Commands", lines),
        View::Closing => Pager::asking("Closing would write this to the roster", lines),
        View::CampaignAsJson => Pager::new("Campaign", lines),
        View::Odds => Pager::new("Odds", lines),
        View::Conditions => Pager::new("Conditions", lines),
        View::Summary => Pager::new("Summary", lines),
        View::Sheet(who) => Pager::new(tracker.game().now()[who].name(), lines),
        View::Chart(chart) => Pager::new(&capitalised(chart.word()), lines),
        _ => Pager::new("Status", lines),
    }))
}

/// Each with the word that it answers.
const ANSWERS: &[Binding<&str>] = bindings! {
    Enter | 'y' => "yes", "yes", "Yes";
    Esc | 'n' => "no", "no", "No";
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
        self.title = title;
        self.lines = lines;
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
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let room = usize::from(area.width - 6);
        let lines: Vec<String> = if self.wraps {
            self.lines
                .iter()
                .flat_map(|line| wrap(line, room, "      "))
                .collect()
        } else {
            self.lines.clone()
        };
        let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        let width = widest.max(self.title.width()).clamp(30, room);
        let height = lines.len().min(usize::from(area.height - 4));
        self.top = self.top.min(lines.len() - height);
        self.left = self.left.min(widest.saturating_sub(width) as u16);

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
            .pane(&self.title, Border::Focused)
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
        frame.render_widget(Clear, area.outer(Margin::new(1, 0)));
        frame.render_widget(
            Paragraph::new(shown).scroll((0, self.left)).block(block),
            area,
        );
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        if self.is_asking
            && let Some(word) = keys::intent(ANSWERS, key)
        {
            return Ok(Flow::CloseThen(Box::new(context.enter(word)?)));
        }
        match keys::intent(KEYS, key) {
            Some(Intent::Close) => return Ok(Flow::Close),
            Some(Intent::Sideways(by)) => self.left = self.left.saturating_add_signed(by),
            None => {
                self.top = self
                    .top
                    .saturating_add_signed(keys::intent(MOVES, key).unwrap_or(0))
            }
        }
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.top = self.top.saturating_add_signed(3 * by);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = if self.is_asking {
            keys::hints(ANSWERS)
        } else {
            keys::hints(KEYS)
        };
        hints.push(Hint::new(
            "↑↓",
            "scroll",
            "Scroll; PgUp, PgDn, Home and End go further",
        ));
        hints
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
