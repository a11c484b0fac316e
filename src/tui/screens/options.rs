//! Every rule option. The changes are made together, as one ruling, on leaving.

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};

use super::{Context, Entry, Flow, Outcome, Screen};
use crate::{
    command::{Command, Mistake, View, change_options},
    rules::{Options, Switch},
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        query::Query,
        text::{cycle, fit, row_at, step, window, wrap},
        theme::Border,
    },
    words::Keystroke,
};

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Change(isize),
    Preset,
    Keep,
    Close,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Right | Enter | ' ' => Intent::Change(1), "change", "The next value";
    Left => Intent::Change(-1), "", "The value before";
    'p' => Intent::Preset, "preset", "Set every switch from a preset";
    's' => Intent::Keep, "save as preset", "Keep these options as a preset of your own";
    Esc => Intent::Close, "apply", "Put the changes in force, as one ruling";
};

pub const ENTRY: Entry = Entry {
    title: "Rule options",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Options = view else { return None };
    Some(Box::new(OptionsScreen::new(context.game()?.now().options)))
}

pub struct OptionsScreen {
    options: Options,
    cursor: usize,
    asking: Intent,
    view: (Rect, Range<usize>),
}

impl OptionsScreen {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            cursor: 0,
            asking: Intent::Close,
            view: Default::default(),
        }
    }
}

impl Screen for OptionsScreen {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        self.cursor = step(
            self.cursor,
            keys::intent(MOVES, key).unwrap_or(0),
            Switch::ALL.len(),
        );
        let Some(intent) = keys::intent(KEYS, key) else {
            return Ok(Flow::Stay);
        };
        self.asking = intent;
        Ok(match intent {
            Intent::Change(by) => {
                let switch = &Switch::ALL[self.cursor];
                let value = cycle(&(switch.values)(), (switch.get)(&self.options), by);
                (switch.set)(&mut self.options, value)?;
                Flow::Stay
            }
            Intent::Preset => Flow::ask(context.presets("Which preset?")),
            Intent::Keep => Flow::ask(Query::text("Name your preset", "")),
            Intent::Close => Flow::Close,
        })
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        if self.asking == Intent::Preset {
            self.options = context.data.tables().preset(answer)?.options;
            return Ok(Flow::Stay);
        }
        let name = answer.parse()?;
        self.leave(context)?;
        context.run(Command::KeepPreset(name))
    }

    fn leave(&mut self, context: &mut Context) -> Result<(), Mistake> {
        let now = context.tracker()?.game().now();
        if now.options != self.options {
            let ruling = change_options(now, self.options)?;
            context.run(ruling)?;
        }
        Ok(())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let conflicts = self.options.conflicts();
        let nearest = context
            .data
            .tables()
            .nearest_preset(self.options)
            .map(|(preset, _)| preset);
        let [list, help] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(5 + conflicts.len() as u16),
        ])
        .areas(area);
        let block = theme.pane(
            &nearest.map_or("Rule options".into(), |preset| {
                format!(
                    "Rule options · * differs from the preset \"{}\"",
                    preset.name
                )
            }),
            Border::Focused,
        );
        self.view = (
            block.inner(list),
            window(
                Switch::ALL.len(),
                self.cursor,
                block.inner(list).height.into(),
            ),
        );

        let line = |row: usize| {
            let switch = &Switch::ALL[row];
            let name = Switch::ALL[row].name();
            let value = (switch.get)(&self.options);
            let mark = match () {
                () if conflicts.iter().any(|(at_fault, _)| *at_fault == name) => '!',
                () if nearest.is_some_and(|preset| (switch.get)(&preset.options) != value) => '*',
                () => ' ',
            };
            let name = Span::styled(
                fit(&name, 25),
                if row == self.cursor {
                    theme.selected()
                } else {
                    Default::default()
                },
            );
            let mut line = Line::from(vec![
                Span::styled(format!("{mark} "), theme.harm()),
                name,
                Span::styled(fit(switch.page, 17), theme.faint()),
            ]);
            // The value in force comes first, so that a narrow terminal never hides it.
            line.push_span(Span::styled(format!("[{value}]"), theme.accent()));
            line.extend(
                (switch.values)()
                    .into_iter()
                    .filter(|other| *other != value)
                    .map(|other| Span::styled(format!(" {other}"), theme.faint())),
            );
            line
        };
        frame.render_widget(
            Paragraph::new(self.view.1.clone().map(line).collect::<Vec<_>>()).block(block),
            list,
        );

        let switch = &Switch::ALL[self.cursor];
        let mut lines: Vec<Line> = wrap(switch.help, usize::from(help.width - 2), "")
            .into_iter()
            .map(Line::from)
            .collect();
        lines.extend(
            conflicts
                .iter()
                .map(|(switch, fault)| Line::styled(format!("! {switch} {fault}"), theme.harm())),
        );
        frame.render_widget(
            Paragraph::new(lines).block(theme.pane(
                &format!("{} · {}", switch.name(), switch.page),
                Border::Plain,
            )),
            help,
        );
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        self.cursor = row_at(at, self.view.0, self.view.1.clone()).unwrap_or(self.cursor);
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.cursor = step(self.cursor, by, Switch::ALL.len());
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        keys::hints(KEYS)
            .into_iter()
            .chain([keys::moving("Move")])
            .collect()
    }
}
