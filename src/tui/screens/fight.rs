//! The fight: the panes, and the open question under them.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Position, Rect},
};

use super::{Context, Entry, Flow, Outcome, Screen, command_line::CommandLine};
use crate::{
    command::{Command, Mistake, View},
    encounter::{About, Id, Topic},
    forecast::USUAL_RUNS,
    game::Game,
    report::{Chart, Excerpt},
    sequence::Delegation,
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        panes::{
            self, Board,
            question::{Answering, Response},
        },
        query::Query,
        text::{clip, cycle, row_at, step},
    },
    words::{Keystroke, Word},
};

#[derive(Clone, Copy)]
enum Intent {
    Back,
    Undo,
    Redo,
    Panes(isize),
    Command(&'static str),
    Delegate(Delegation),
    Log,
    Show(View),
    Sheet,
    Edit,
    Roster,
    Options,
    Tables,
    Home,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Esc => Intent::Back, "back", "Step back through the answers of this turn, but never past a ruling";
    'u' => Intent::Undo, "undo", "Undo, as far back as you like";
    ':' => Intent::Command(""), "command", "The command line, with every ruling";
    'L' => Intent::Log, "log", "Review the log";
    'N' => Intent::Delegate(Delegation::Turn), "NPC turn", "Play this NPC's turn by the defaults";
    'A' => Intent::Delegate(Delegation::UntilPlayer), "all NPCs", "Play NPCs until a player is needed";
    Tab => Intent::Panes(1), "panes", "Move between question, initiative and log";
    ShiftTab => Intent::Panes(-1), "", "The same, backwards";
    'U' => Intent::Redo, "redo", "Redo";
    '+' => Intent::Command("mod +"), "", "Add a bonus to the next test";
    '-' => Intent::Command("mod -"), "", "Add a penalty to the next test";
    'W' => Intent::Show(View::Why), "why", "Every die and modifier of the last exchange";
    'S' => Intent::Sheet, "sheet", "The whole sheet of whoever the panes show";
    'V' => Intent::Show(View::Ward), "ward", "The ward: every patient's wounds";
    'F' => Intent::Show(View::Forecast(USUAL_RUNS)), "forecast", "Fight it out many times from here, while you go on";
    'E' => Intent::Edit, "edit", "Edit that sheet";
    'R' => Intent::Roster, "roster", "The roster and the stock";
    'O' => Intent::Options, "options", "Rule options";
    'T' => Intent::Tables, "tables", "Rule tables";
    'H' => Intent::Home, "home", "Save, and go to the home screen";
};

pub const ENTRY: Entry = Entry {
    title: "Fight",
    keys: || keys::hints(KEYS),
    open: None,
};

pub const MUSTER_ENTRY: Entry = Entry {
    title: "Muster",
    keys: || keys::hints(MUSTER),
    open: None,
};

pub const ATTACK_ENTRY: Entry = Entry {
    title: "Attack form",
    keys: || keys::hints(panes::question::FORM),
    open: None,
};

pub const SHOT_ENTRY: Entry = Entry {
    title: "Shot form",
    keys: || keys::hints(panes::question::SHOT),
    open: None,
};

pub const AFTERMATH_ENTRY: Entry = Entry {
    title: "Aftermath",
    keys: || keys::hints(AFTERMATH),
    open: None,
};

/// Each starts a command.
const MUSTER: &[Binding<Intent>] = bindings! {
    'a' => Intent::Command("add "), "Add", "Add from the roster or the stock: 7 hyeka to Gargun";
    'g' => Intent::Command("npc "), "Roll up", "Roll up NPCs: 3 veteran brigand";
    's' => Intent::Command("surprise "), "Surprise", "Say which side is surprised";
    'e' => Intent::Command("engage "), "Engage", "Say who starts engaged";
    'm' => Intent::Command("side "), "Side", "Move someone to another side";
    'x' => Intent::Command("remove "), "Remove", "Take someone out";
};

/// Beside the choices of the closing menu.
const AFTERMATH: &[Binding<Intent>] = bindings! {
    'v' => Intent::Show(View::Ward), "Ward", "Every patient's wounds, and how they are healing";
    's' => Intent::Show(View::Summary), "Summary", "Blows given and taken, and wounds";
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Question,
    Initiative,
    Log,
}

#[derive(Default)]
pub struct Fight {
    answering: Answering,
    focus: Focus,
    /// Whom the GM has picked for the panes, until the fight moves on.
    picked: Option<Id>,
    /// Lines of the log scrolled back.
    scrolled: usize,
    board: Board,
    question_area: Rect,
}

impl Fight {
    fn subject(&self, game: &Game) -> Option<Id> {
        let now = game.now();
        let latest = || {
            if now.round == 0 {
                now.everyone().last()
            } else {
                now.in_order().next()
            }
        };
        self.picked
            .or(game.question().key.who)
            .or_else(|| latest().map(|combatant| combatant.id))
    }

    fn pick(&mut self, by: isize, game: &Game) {
        let order: Vec<Id> = game
            .now()
            .in_order()
            .map(|combatant| combatant.id)
            .collect();
        let at = order
            .iter()
            .position(|&id| Some(id) == self.subject(game))
            .unwrap_or(0);
        self.picked = order.get(step(at, by, order.len())).copied();
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();
        let subject = self
            .subject(game)
            .ok_or_else(|| Mistake("there is nobody in this fight yet".into()));
        match intent {
            Intent::Back if self.focus != Focus::Question || self.picked.is_some() => {
                self.focus = Focus::Question;
                self.picked = None;
                self.scrolled = 0;
                Ok(Flow::Stay)
            }
            Intent::Back if game.last_move_is_ruling() => Err(Mistake(
                "Esc leaves a ruling or a note alone; u undoes it".into(),
            )),
            Intent::Back if !game.is_mid_turn() => Err(Mistake(
                "this is the start of the turn; u goes further back".into(),
            )),
            Intent::Back | Intent::Undo => context.run(Command::Undo(1)),
            Intent::Redo => context.run(Command::Redo(1)),
            Intent::Panes(by) => {
                self.focus = cycle(
                    &[Focus::Question, Focus::Initiative, Focus::Log],
                    self.focus,
                    by,
                );
                Ok(Flow::Stay)
            }
            Intent::Command(start) => Ok(Flow::open(CommandLine::starting(start))),
            Intent::Delegate(delegation) => context.run(Command::Delegate(delegation)),
            Intent::Log => context.show(View::Log(Excerpt::default())),
            Intent::Show(view) => context.show(view),
            Intent::Sheet => context.show(View::Sheet(subject?)),
            Intent::Edit => context.show(View::Editor(subject?)),
            Intent::Roster => context.show(View::Roster),
            Intent::Options => context.show(View::Options),
            Intent::Tables => Ok(Flow::ask(Query::of("Which table?", Chart::ALL))),
            Intent::Home => {
                // A fight that is not on the disk stays in hand.
                context.tracker()?.autosave.flush()?;
                context.tracker = None;
                context.outlook = None;
                Ok(Flow::Close)
            }
        }
    }
}

/// The keys that stand among the open menu's own.
fn extras(game: &Game) -> &'static [Binding<Intent>] {
    match game.question().key.about {
        About::Choice(Topic::Muster) => MUSTER,
        About::Choice(Topic::Aftermath) => AFTERMATH,
        _ => &[],
    }
}

impl Screen for Fight {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        if context
            .game()
            .is_some_and(|game| self.answering.follow(game))
        {
            self.picked = None;
            self.scrolled = 0;
            self.focus = Focus::Question;
        }
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();

        if let Some(intent) = keys::intent(KEYS, key).or(keys::intent(extras(game), key))
            && !self.is_typing()
        {
            return self.act(intent, context);
        }
        match (self.focus, keys::intent(MOVES, key)) {
            (Focus::Initiative, Some(by)) => self.pick(by, game),
            (Focus::Log, Some(by)) => self.scrolled = self.scrolled.saturating_add_signed(-by),
            (Focus::Initiative, None) if key == Keystroke::Enter => {
                return self.act(Intent::Sheet, context);
            }
            (Focus::Log, None) if key == Keystroke::Enter => return self.act(Intent::Log, context),
            _ => match self.answering.key(key, game)? {
                Response::None => {}
                Response::Answer(answer) => return context.run(Command::Choose(answer)),
                Response::Text(text) => {
                    return context.run(Command::Answer {
                        text,
                        forced: false,
                    });
                }
            },
        }
        Ok(Flow::Stay)
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        context.chart(answer)
    }

    /// Pasted text waits on the command line, where it can be read before it is run.
    fn paste(&mut self, text: &str, context: &mut Context) -> Outcome {
        let mut line = CommandLine::default();
        line.paste(text, context)?;
        Ok(Flow::open(line))
    }

    fn click(&mut self, at: Position, context: &Context) {
        let Some(game) = context.game() else { return };
        if let Some(row) = row_at(at, self.board.names.0, self.board.names.1.clone()) {
            self.picked = game.now().in_order().nth(row).map(|combatant| combatant.id);
        } else if self.question_area.contains(at) {
            self.focus = Focus::Question;
            self.answering.click(at);
        }
    }

    fn scroll(&mut self, at: Position, by: isize, context: &Context) {
        match context.game() {
            Some(game) if self.board.names.0.contains(at) => self.pick(by, game),
            Some(game) if self.question_area.contains(at) => self.answering.step(by, game),
            _ => self.scrolled = self.scrolled.saturating_add_signed(-by),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let (Some(game), theme) = (context.game(), context.theme) else {
            return;
        };
        let least = if area.height < 34 { 4 } else { 6 };
        let height = self.answering.lines().clamp(least, least + 2) as u16 + 2;
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area);
        self.board = panes::board(
            frame,
            top,
            game.now(),
            self.subject(game),
            self.focus == Focus::Initiative,
            theme,
        );
        self.scrolled = panes::log::draw(
            frame,
            self.board.rest,
            game,
            self.scrolled,
            self.focus == Focus::Log,
            theme,
        );
        if let Some(outlook) = &context.outlook {
            let edge = Rect {
                height: 1,
                ..self.board.rest
            }
            .inner(Margin::new(1, 0));
            let brief = clip(
                &outlook.in_brief(game),
                usize::from(edge.width).saturating_sub(8),
            );
            frame.render_widget(theme.caption(&brief, theme.strong()).right_aligned(), edge);
        }
        if self.focus == Focus::Question {
            let list = Rect {
                width: self.board.names.0.width + 2,
                ..top
            };
            panes::silhouette::draw(frame, list, game, self.answering.shot(), theme);
        }
        self.question_area = bottom;
        let extras = keys::hints(extras(game));
        self.answering.draw(
            frame,
            bottom,
            game,
            &extras,
            self.focus == Focus::Question,
            theme,
        );
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let Some(game) = context.game() else {
            return Vec::new();
        };
        let mut hints = match self.focus {
            Focus::Question => self.answering.hints(game),
            Focus::Initiative => vec![
                Hint::new("↑↓", "select", "Choose whom the panes show"),
                Hint::new([Keystroke::Enter], "sheet", "The whole sheet"),
            ],
            Focus::Log => vec![
                Hint::new("↑↓", "scroll", "Scroll the log"),
                Hint::new([Keystroke::Enter], "review", "Review the log"),
            ],
        };
        hints.extend(keys::hints(extras(game)).into_iter().map(|hint| Hint {
            hint: String::new(),
            ..hint
        }));
        if !self.is_typing() {
            let applies = |binding: &&Binding<Intent>| {
                !matches!(binding.intent, Intent::Delegate(_)) || game.can_delegate()
            };
            hints.extend(KEYS.iter().filter(applies).map(|binding| binding.to_hint()));
        }
        hints
    }

    fn is_typing(&self) -> bool {
        self.answering.is_typing()
    }
}
