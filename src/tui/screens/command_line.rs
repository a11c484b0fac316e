//! The `:` line, with its palette, completion and history.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::{Line, Span},
    widgets::{Clear, Paragraph},
};

use super::{Context, Entry, Flow, Outcome, Screen};
use crate::{
    command,
    command::{Command, Completion, Newcomers, Spec, complete},
    tui::{
        keys::{self, Binding, Hint, bindings},
        query::{Field, Query},
        text::{fit, step, window},
        theme::Border,
    },
    words::{Keystroke, Name},
};

const MOST_SHOWN: usize = 8;

#[derive(Clone, Copy)]
enum Intent {
    Run,
    Cancel,
    Complete,
    Down,
    Up,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Enter => Intent::Run, "run", "Run the line, or take the marked suggestion";
    Tab => Intent::Complete, "complete", "Take the first or the marked suggestion";
    Down => Intent::Down, "choose", "Mark a suggestion";
    Up => Intent::Up, "history", "Recall an earlier line";
    Esc => Intent::Cancel, "cancel", "Close the line";
};

pub const ENTRY: Entry = Entry {
    title: "Command line",
    keys: || keys::hints(KEYS),
    open: None,
};

#[derive(Default)]
pub struct CommandLine {
    field: Field,
    suggestions: Vec<Completion>,
    /// What the suggestions were worked out for.
    suggested_for: Option<String>,
    marked: Option<usize>,
    /// How many lines back in the history.
    recalled: usize,
    /// Those whose side is being asked for.
    newcomers: Option<Newcomers>,
}

impl CommandLine {
    pub fn starting(text: &str) -> Self {
        Self {
            field: Field::new(text),
            ..Self::default()
        }
    }

    fn spec(&self) -> Option<&'static Spec> {
        self.field
            .text()
            .trim_start()
            .split_once(' ')
            .and_then(|(name, _)| Spec::named(name))
    }

    fn take(&mut self, suggestion: usize) {
        if let Some(suggestion) = self.suggestions.get(suggestion) {
            self.field = Field::new(&suggestion.line);
        }
    }

    fn recall(&mut self, back: usize, history: &[String]) {
        self.recalled = back.min(history.len());
        self.field = Field::new(
            history
                .get(history.len() - self.recalled)
                .map_or("", |line| line),
        );
    }

    /// A line that is refused stays as it was typed.
    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let flow = context.run(command)?;
        let line = self.field.text().trim().to_owned();
        context.history.retain(|earlier| *earlier != line);
        context.history.push(line);
        Ok(Flow::CloseThen(Box::new(flow)))
    }

    fn ask_side(&mut self, newcomers: Newcomers, context: &mut Context) -> Outcome {
        context.data.forget_roster();
        let tracker = context.tracker.as_ref().ok_or_else(super::no_fight)?;
        let sides = tracker.sides_for(&newcomers, &context.data)?;
        self.newcomers = Some(newcomers);
        Ok(Flow::ask(Query::of(
            "On which side? Type a new name to form one",
            sides,
        )))
    }
}

impl Screen for CommandLine {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        let Some(game) = context
            .game()
            .filter(|_| self.suggested_for.as_deref() != Some(self.field.text()))
        else {
            return;
        };
        let wants_characters = self.spec().is_some_and(Spec::takes_characters);
        let characters: Vec<Name> = if wants_characters {
            context.data.characters().map(|sheet| sheet.name).collect()
        } else {
            Vec::new()
        };
        self.suggestions = complete(self.field.text(), game.now(), &characters);
        self.suggested_for = Some(self.field.text().into());
        self.marked = None;
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        match (keys::intent(KEYS, key), self.marked) {
            (Some(Intent::Cancel), _) => return Ok(Flow::Close),
            (Some(Intent::Complete), marked) => self.take(marked.unwrap_or(0)),
            (Some(Intent::Run), Some(marked)) => self.take(marked),
            (Some(Intent::Run), None) if self.field.text().trim().is_empty() => {
                return Ok(Flow::Close);
            }
            (Some(Intent::Run), None) => {
                let line = self.field.text().trim().to_owned();
                return match command::interpret(&format!(":{line}"), context.tracker()?.game())? {
                    Command::Add(newcomers) if newcomers.side.is_none() => {
                        self.ask_side(newcomers, context)
                    }
                    command => self.run(command, context),
                };
            }
            (Some(Intent::Up), Some(marked)) => self.marked = marked.checked_sub(1),
            (Some(Intent::Up), None) if !context.history.is_empty() => {
                self.recall(self.recalled + 1, &context.history)
            }
            (Some(Intent::Down), None) if self.recalled > 0 => {
                self.recall(self.recalled - 1, &context.history)
            }
            (Some(Intent::Down), _) => self.scroll(Position::ORIGIN, 1, context),
            (Some(Intent::Up), None) => {}
            (None, _) => {
                self.field.key(key);
                self.recalled = 0;
            }
        }
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        if !self.suggestions.is_empty() {
            self.marked = Some(
                self.marked
                    .map_or(0, |marked| step(marked, by, self.suggestions.len())),
            );
        }
    }

    fn reply(&mut self, side: &str, context: &mut Context) -> Outcome {
        let Some(newcomers) = self.newcomers.clone() else {
            return Ok(Flow::Stay);
        };
        self.run(
            Command::Add(Newcomers {
                side: Some(side.parse()?),
                ..newcomers
            }),
            context,
        )
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Outcome {
        self.field.paste(text);
        Ok(Flow::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let width = usize::from(area.width - 2);
        let line = |row: usize| {
            let Completion { word, command, .. } = &self.suggestions[row];
            let (name, help) = command.map_or((&**word, ""), |spec| (spec.usage, spec.help));
            let names = if width < 100 { 28 } else { 48 };
            let line = Line::from(vec![
                Span::raw(format!(
                    " {} ",
                    fit(name, if help.is_empty() { width } else { names })
                )),
                Span::styled(fit(help, width - names - 2), theme.faint()),
            ]);
            if self.marked == Some(row) {
                line.style(theme.selected())
            } else {
                line
            }
        };
        let mut lines: Vec<Line> =
            window(self.suggestions.len(), self.marked.unwrap_or(0), MOST_SHOWN)
                .map(line)
                .collect();
        let spec = self.spec();
        lines.extend(spec.map(|spec| {
            Line::styled(
                fit(&format!(" Such as: {}", spec.example), width),
                theme.faint(),
            )
        }));

        let [_, area] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(lines.len() as u16 + 3),
        ])
        .areas(area);
        let block = theme.pane(
            spec.map_or("Command: type to search", |spec| spec.usage),
            Border::Focused,
        );
        let [list, input] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(block.inner(area));
        let [mark, input] =
            Layout::horizontal([Constraint::Length(1), Constraint::Fill(1)]).areas(input);
        frame.render_widget(Clear, area);
        frame.render_widget(block, area);
        frame.render_widget(Paragraph::new(lines), list);
        frame.render_widget(Span::styled(":", theme.accent()), mark);
        self.field.draw(frame, input);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        keys::hints(KEYS)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
