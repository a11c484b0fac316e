//! A stack of screens, with the header and footer around them.

use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::{Line, Span},
    widgets::{Clear, Paragraph, Wrap},
};
use unicode_width::UnicodeWidthStr;

use super::{
    keymap::Keymap,
    keys::{Hint, key_name},
    query::Query,
    screens::{Context, Fight, Flow, Home, Message, Outcome, Pager, Screen},
    terminal::Waker,
    text::{clip, wrap},
    theme::Theme,
};
use crate::{
    command::Mistake,
    dice::Seed,
    report::{self, columns, row},
    store::{DataFolder, Origin, SaveState},
    tracker::Tracker,
    words::capitalised,
};

pub const LEAST_SIZE: (u16, u16) = (80, 24);

pub struct App {
    pub(super) context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// The top screen's question, if it has asked one.
    query: Option<Query>,
    keymap: Keymap,
}

impl App {
    pub fn new(data: DataFolder, seed: Option<Seed>, theme: Theme, waker: Waker) -> Self {
        let keymap = Keymap::new(&data.settings.keys);
        let context = Context {
            data,
            tracker: None,
            seed,
            theme,
            waker,
            message: None,
            history: Vec::new(),
            outlook: None,
        };
        Self {
            screens: vec![Box::new(Home::default())],
            context,
            query: None,
            keymap,
        }
    }

    pub fn open(&mut self, origin: &Origin) -> anyhow::Result<()> {
        let opened = Tracker::open(origin, &self.context.data, self.context.seed)?;
        self.context.sit_at(opened);
        self.screens.push(Box::new(Fight::default()));
        Ok(())
    }

    pub fn tracker(&self) -> Option<&Tracker> {
        self.context.tracker.as_ref()
    }

    pub fn is_finished(&self) -> bool {
        self.screens.is_empty()
    }

    /// Lets each screen keep what it has, then waits for the last save.
    pub fn close(mut self) -> anyhow::Result<()> {
        self.follow(Ok(Flow::Quit));
        self.context.tracker.take().map_or(Ok(()), Tracker::close)
    }

    pub fn handle(&mut self, event: &Event) {
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        screen.refresh(&mut self.context);
        let outcome = match event {
            Event::Key(key) => {
                let is_typing =
                    self.query.is_some() || screen.is_typing() || screen.takes_letters();
                self.key(&self.keymap.translate(*key, is_typing))
            }
            Event::Mouse(mouse) => self.mouse(*mouse),
            Event::Paste(text) => match &mut self.query {
                Some(query) => return query.paste(text),
                None => screen.paste(text, &mut self.context),
            },
            _ => return,
        };
        self.follow(outcome);
    }

    fn key(&mut self, key: &KeyEvent) -> Outcome {
        let (Some(name), Some(screen)) = (key_name(key), self.screens.last_mut()) else {
            return Ok(Flow::Stay);
        };
        self.context.message = None;
        match (&mut self.query, key.code) {
            _ if name == "Ctrl-C" => Ok(Flow::Quit),
            (Some(_), KeyCode::Esc) => {
                self.query = None;
                Ok(Flow::Stay)
            }
            // A refused answer leaves the box open, with what was typed.
            (Some(query), KeyCode::Enter) => screen
                .reply(&query.answer(), &mut self.context)
                .inspect(|_| self.query = None),
            (Some(query), _) => {
                query.key(key);
                Ok(Flow::Stay)
            }
            (None, _) if name == "F1" || (name == "?" && !screen.is_typing()) => {
                let rows: Vec<_> = self
                    .keymap
                    .relabel(with_common(screen.hints(&self.context)))
                    .iter()
                    .map(|hint| row![hint.keys, hint.help])
                    .collect();
                Ok(Flow::open(Pager::new("Keys that work now", columns(&rows))))
            }
            (None, _) if name == "q" && !screen.is_typing() && !screen.takes_letters() => {
                Ok(Flow::Quit)
            }
            (None, _) => screen.key(key, &mut self.context),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Outcome {
        let (Some(screen), at) = (
            self.screens.last_mut(),
            Position::new(mouse.column, mouse.row),
        ) else {
            return Ok(Flow::Stay);
        };
        let by = if mouse.kind == MouseEventKind::ScrollUp {
            -1
        } else {
            1
        };
        match (mouse.kind, &mut self.query) {
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, Some(query)) => {
                query.scroll(by)
            }
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, None) => {
                screen.scroll(at, by, &self.context)
            }
            (MouseEventKind::Down(MouseButton::Left), Some(query)) => query.click(at),
            (MouseEventKind::Down(MouseButton::Left), None) => screen.click(at, &self.context),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Err(Mistake(why)) => self.context.message = Some(Message::Mistake(capitalised(&why))),
            Ok(Flow::Stay) => {}
            Ok(Flow::Ask(query)) => self.query = Some(*query),
            Ok(Flow::Open(screen)) => self.screens.push(screen),
            Ok(Flow::Close) => self.pop(),
            Ok(Flow::CloseThen(next)) => {
                self.pop();
                self.follow(Ok(*next));
            }
            Ok(Flow::Quit) => (0..self.screens.len()).for_each(|_| self.pop()),
        }
    }

    fn pop(&mut self) {
        if let Some(Err(mistake)) = self
            .screens
            .pop()
            .map(|mut screen| screen.leave(&mut self.context))
        {
            self.follow(Err(mistake));
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        if is_too_small(frame) {
            return;
        }
        let [header, body, footer] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ])
        .areas(frame.area());
        let first = self
            .screens
            .iter()
            .rposition(|screen| !screen.is_overlay())
            .unwrap_or(0);
        for screen in &mut self.screens[first..] {
            screen.refresh(&mut self.context);
            screen.draw(frame, body, &self.context);
        }
        if let Some(query) = &mut self.query {
            query.draw(frame, body, self.context.theme);
        }
        self.draw_header(frame, header);
        self.draw_footer(frame, footer);
        self.context.theme.finish(frame.buffer_mut());
    }

    fn draw_header(&self, frame: &mut Frame, area: Rect) {
        let theme = self.context.theme;
        let Some(tracker) = &self.context.tracker else {
            let title = [
                Span::styled(" harn-tracker", theme.accent()),
                Span::raw(" · combat for HârnMaster Gold"),
            ];
            return frame.render_widget(Line::from(title.to_vec()), area);
        };
        let now = tracker.game().now();
        let rest = format!(" · {} · {}", report::stage(now), report::rules(now));
        let name = clip(
            &tracker.game().name,
            usize::from(area.width)
                .saturating_sub(rest.width() + 12)
                .max(12),
        );
        frame.render_widget(
            Line::from(vec![
                Span::styled(format!(" {name}"), theme.accent()),
                Span::raw(rest),
            ]),
            area,
        );
        let state = match tracker.autosave.state() {
            SaveState::Saved => Span::styled(" saved ", theme.well()),
            SaveState::Saving => Span::styled(" saving ", theme.faint()),
            SaveState::Failed(error) => {
                let warning = clip(
                    &format!(" NOT SAVED (retrying, or :save PATH): {} ", error.message),
                    area.width.into(),
                );
                Span::styled(warning, theme.alarm())
            }
        };
        frame.render_widget(Line::from(state).right_aligned(), area);
    }

    fn draw_footer(&self, frame: &mut Frame, area: Rect) {
        let theme = self.context.theme;
        if let Some(message) = &self.context.message {
            let (mark, text, style) = match message {
                Message::Mistake(text) => ("! ", text, theme.harm().bold()),
                Message::Notice(text) => ("", text, theme.well()),
            };
            // A long one grows down from the header, where it hides nothing that is being typed.
            let lines = wrap(&format!(" {mark}{text}"), area.width.into(), "   ");
            if let [line] = &lines[..] {
                // The first thing that a newcomer sees is a notice, and it must not hide the way on.
                let keys = footer(
                    self.keymap.relabel(common_hints().into()),
                    area.width.into(),
                    theme,
                );
                let takes_keys = self.query.is_none()
                    && self
                        .screens
                        .last()
                        .is_some_and(|screen| !screen.is_typing() && !screen.takes_letters());
                if takes_keys && line.width() + keys.width() <= area.width.into() {
                    frame.render_widget(keys.right_aligned(), area);
                }
                return frame.render_widget(Span::styled(&**line, style), area);
            }
            let above = Rect {
                y: 1,
                height: lines.len().min(8) as u16,
                ..area
            };
            frame.render_widget(Clear, above);
            frame.render_widget(
                Paragraph::new(lines.join("\n")).style(style.reversed()),
                above,
            );
        }
        let hints = match (&self.query, self.screens.last()) {
            (Some(query), _) => query.hints(),
            (None, Some(screen)) if screen.is_typing() => screen.hints(&self.context),
            (None, Some(screen)) if screen.takes_letters() => {
                with_common(screen.hints(&self.context))
                    .into_iter()
                    .filter(|hint| hint.keys != "q Ctrl-C")
                    .collect()
            }
            (None, Some(screen)) => self
                .keymap
                .relabel(with_common(screen.hints(&self.context))),
            (None, None) => Vec::new(),
        };
        frame.render_widget(footer(hints, area.width.into(), theme), area);
    }
}

pub fn common_hints() -> [Hint; 3] {
    [
        Hint::new("? F1", "help", "List the keys that work now"),
        Hint::new("q Ctrl-C", "quit", "Save and leave"),
        Hint::new("Ctrl-Z", "", "Suspend"),
    ]
}

fn with_common(hints: Vec<Hint>) -> Vec<Hint> {
    hints.into_iter().chain(common_hints()).collect()
}

/// As many as fit. The last two, help and quit, always do.
fn footer(mut hints: Vec<Hint>, width: usize, theme: Theme) -> Line<'static> {
    hints.retain(|hint| !hint.hint.is_empty());
    let key = |hint: &Hint| hint.keys.split(' ').next().unwrap_or_default().to_owned();
    while hints.len() > 3
        && hints
            .iter()
            .map(|hint| key(hint).width() + hint.hint.width() + 3)
            .sum::<usize>()
            > width
    {
        hints.remove(hints.len() - 3);
    }
    hints
        .iter()
        .flat_map(|hint| {
            [
                Span::styled(format!(" {}", key(hint)), theme.accent()),
                Span::raw(format!(" {} ", hint.hint)),
            ]
        })
        .collect()
}

/// Says so, if it is.
pub fn is_too_small(frame: &mut Frame) -> bool {
    let (area, (width, height)) = (frame.area(), LEAST_SIZE);
    let too_small = area.width < width || area.height < height;
    if too_small {
        let plea = format!(
            "harn-tracker needs {width}x{height}, and this terminal is {}x{}. Enlarge it, or press Ctrl-C to save and leave.",
            area.width, area.height
        );
        frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), area);
    }
    too_small
}
