//! A stack of screens, with the header and footer around them.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Clear, Paragraph, Wrap},
};
use unicode_width::UnicodeWidthStr;

use super::{
    input::Input,
    keymap::Keymap,
    keys::{self, Binding, Hint, bindings},
    panes,
    query::Query,
    screens::{Context, Entry, Fight, Flow, Home, Message, Outcome, Pager, Screen},
    terminal::Waker,
    text::{cells_of, clip, draw_lines, wrap},
    theme::Theme,
};
use crate::{
    command::Mistake,
    dice::Seed,
    game::Pace,
    report::{self, columns, row},
    sequence::Scene,
    store::{DataFolder, Origin, SaveState},
    tracker::Tracker,
    words::{Keystroke, capitalised},
};

pub const LEAST_SIZE: (u16, u16) = (80, 24);

#[derive(Clone, Copy)]
enum Intent {
    Help,
    Quit,
    /// The console sees to it.
    Suspend,
}

const KEYS: &[Binding<Intent>] = bindings! {
    '?' | Function(1) => Intent::Help, "help", "List the keys that work now";
    'q' | Ctrl('c') => Intent::Quit, "quit", "Save and leave";
    Ctrl('z') => Intent::Suspend, "", "Suspend";
};

pub const EVERYWHERE: Entry = Entry {
    title: "Everywhere",
    keys: || keys::hints(KEYS),
    open: None,
};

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

    pub fn handle(&mut self, input: &Input) {
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        screen.refresh(&mut self.context);
        let outcome = match (input, &mut self.query) {
            (&Input::Key(key), _) => self.key(key),
            (Input::Paste(text), Some(query)) => return query.paste(text),
            (Input::Paste(text), None) => screen.paste(text, &mut self.context),
            (&Input::Click(at), Some(query)) => return query.click(at),
            (&Input::Click(at), None) => {
                self.context.message = None;
                screen.click(at, &mut self.context)
            }
            (&Input::Scroll(_, by), Some(query)) => return query.scroll(by),
            (&Input::Scroll(at, by), None) => return screen.scroll(at, by, &self.context),
            (Input::Redraw | Input::Suspend | Input::Stop, _) => return,
        };
        self.follow(outcome);
    }

    fn key(&mut self, pressed: Keystroke) -> Outcome {
        let Some(screen) = self.screens.last_mut() else {
            return Ok(Flow::Stay);
        };
        self.context.message = None;
        let is_text = self.query.is_some() || screen.is_typing();
        let takes_letters = is_text || screen.takes_letters();
        let key = if takes_letters {
            self.keymap.translate_in_text(pressed)
        } else {
            self.keymap.translate(pressed)
        };
        let is_chord = key.typed().is_none();
        match (keys::intent(KEYS, key), &mut self.query) {
            (Some(Intent::Quit), _) if is_chord || !takes_letters => Ok(Flow::Quit),
            (Some(Intent::Help), None) if is_chord || !is_text => {
                let title = format!("Keys · {}", screen.entry().title);
                let hints = self
                    .keymap
                    .relabel(with_common(screen.hints(&self.context)));
                let rows: Vec<_> = hints
                    .iter()
                    .map(|hint| row![hint.keys.names().join(" "), hint.help])
                    .collect();
                Ok(Flow::open(Pager::new(&title, columns(&rows))))
            }
            (_, None) => screen.key(key, &mut self.context),
            (_, Some(query)) => match key {
                Keystroke::Esc => {
                    self.query = None;
                    Ok(Flow::Stay)
                }
                Keystroke::Enter => {
                    // A refused answer leaves the box open, with what was typed.
                    let flow = screen.reply(&query.answer(), &mut self.context)?;
                    self.query = None;
                    Ok(flow)
                }
                _ => {
                    query.key(key);
                    Ok(Flow::Stay)
                }
            },
        }
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Err(Mistake(why)) => self.context.message = Some(Message::Mistake(capitalised(&why))),
            Ok(Flow::Stay) => {}
            Ok(Flow::Ask(query)) => self.query = Some(*query),
            Ok(Flow::Open(screen)) => self.screens.push(screen),
            Ok(Flow::OpenThen(screen, next)) => {
                self.screens.push(screen);
                self.follow(Ok(*next));
            }
            Ok(Flow::Close) => self.pop(),
            Ok(Flow::CloseThen(next)) => {
                self.pop();
                self.follow(Ok(*next));
            }
            Ok(Flow::Quit) => {
                while !self.is_finished() {
                    self.pop();
                }
            }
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
            if screen.is_overlay() {
                self.context.theme.recede(frame.buffer_mut(), body);
            }
            screen.draw(frame, body, &self.context);
        }
        if let Some(query) = &mut self.query {
            self.context.theme.recede(frame.buffer_mut(), body);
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
        let game = tracker.game();
        let past = self
            .screens
            .iter()
            .rev()
            .find_map(|screen| screen.moment())
            .map(|moment| game.fight_at(moment));
        let now = Scene {
            fight: past.as_ref().unwrap_or(game.now().fight),
            ..game.now()
        };
        let pace = if game.pace() == Pace::Full {
            " · full pace"
        } else {
            ""
        };
        let stage = format!(" · {}", report::stage(now));
        let rules = format!(" · {}{pace}", report::rules(now));
        let name = clip(
            &game.name,
            usize::from(area.width)
                .saturating_sub(stage.width() + rules.width() + 12)
                .max(12),
        );
        let mut line = Line::from(vec![
            Span::styled(format!(" {name}"), theme.accent()),
            Span::styled(stage, theme.strong()),
            Span::styled(rules, theme.faint()),
        ]);
        let numbers = panes::order::numbers(now.fight, theme);
        if let Some(gap) = usize::from(area.width).checked_sub(line.width() + numbers.width() + 12)
        {
            line.push_span(" ".repeat(gap / 2 + 3));
            line.extend(numbers);
        }
        draw_lines(frame, area, [line]);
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
                    self.keymap.relabel(keys::hints(KEYS)),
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
                    .filter(|hint| hint.keys.first() != "q")
                    .collect()
            }
            (None, Some(screen)) => self
                .keymap
                .relabel(with_common(screen.hints(&self.context))),
            (None, None) => Vec::new(),
        };
        draw_lines(frame, area, [footer(hints, area.width.into(), theme)]);
    }
}

fn with_common(hints: Vec<Hint>) -> Vec<Hint> {
    hints.into_iter().chain(keys::hints(KEYS)).collect()
}

/// As many as fit. The last two, help and quit, always do.
fn footer(mut hints: Vec<Hint>, width: usize, theme: Theme) -> Line<'static> {
    hints.retain(|hint| !hint.hint.is_empty());
    let spans = |hint: &Hint| {
        [
            Span::styled(format!(" {}", hint.keys.first()), theme.accent()),
            Span::raw(format!(" {} ", hint.hint)),
        ]
    };
    let mut pieces: Vec<[Span; 2]> = hints.iter().map(spans).collect();
    let mut used = cells_of(pieces.as_flattened());
    while pieces.len() > 3 && used > width {
        used -= cells_of(&pieces.remove(pieces.len() - 3));
    }
    pieces.into_iter().flatten().collect()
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
