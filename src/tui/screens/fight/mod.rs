//! The fight: the panes, and the open question under them.

mod bindings;
mod board;
mod cursor;
mod map_board;
mod pointing;

pub use bindings::{AFTERMATH_ENTRY, ATTACK_ENTRY, ENTRY, MUSTER_ENTRY, SHOT_ENTRY};
pub use cursor::ENTRY as CURSOR_ENTRY;

use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use self::{
    bindings::{Intent, KEYS, extras},
    board::Board,
};
use super::{Context, Entry, Flow, Outcome, Screen, command_line::CommandLine};
use crate::{
    command::{Command, Mistake, View},
    encounter::Id,
    game::{Game, Pace},
    map::{Block, Hex},
    report::{Chart, Excerpt},
    tui::{
        keys,
        keys::{Binding, Hint, MOVES},
        panes::question::{Answering, Response},
        query::Query,
        text::{cycle, step},
    },
    words::{Keystroke, Word},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Question,
    Order,
    Log,
}

/// What the open query is for.
#[derive(Default)]
enum Asking {
    #[default]
    Table,
    Deed,
    Placed(Hex),
    Room(Block),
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
    asking: Asking,
    cursor: Option<cursor::Cursor>,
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

    fn answer(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();
        match self.answering.key(key, game)? {
            Response::None => Ok(Flow::Stay),
            Response::Run(command) => context.run(command),
            Response::GoInto(answer) => {
                context.run(Command::Choose(answer))?;
                self.refresh(context);
                self.answer(key, context)
            }
            Response::AskWhat => {
                self.asking = Asking::Deed;
                Ok(Flow::ask(Query::text(
                    "Doing what? drag NAME, give THING to NAME, drink, guard, or anything",
                    "",
                )))
            }
        }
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
            Intent::Back => context.run(Command::StepBack),
            Intent::Pace => {
                let other = cycle(Pace::ALL, game.pace(), 1);
                context.run(Command::Pace(Some(other)))
            }
            Intent::Cursor => Ok(self.start_cursor(game)),
            Intent::Undo => context.run(Command::Undo(1)),
            Intent::Redo => context.run(Command::Redo(1)),
            Intent::Panes(by) => {
                self.focus = cycle(&[Focus::Question, Focus::Order, Focus::Log], self.focus, by);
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
            Intent::Tables => {
                self.asking = Asking::Table;
                Ok(Flow::ask(Query::of("Which table?", Chart::ALL)))
            }
            Intent::Home => context.put_away().map(|()| Flow::Close),
        }
    }
}

impl Screen for Fight {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        let Some(game) = context.game() else { return };
        self.board.labels.follow(game.now().fight);
        if self.answering.follow(game) {
            self.board.aftermath = None;
            self.board.prospects = None;
            self.picked = None;
            self.scrolled = 0;
            self.focus = Focus::Question;
        }
        match (&mut self.cursor, game.now().fight.map()) {
            (Some(cursor), Some(map)) => cursor.follow(game, map),
            (cursor, _) => *cursor = None,
        }
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();

        if self.cursor.is_some() {
            return match (keys::intent(cursor::KEYS, key), keys::intent(KEYS, key)) {
                (Some(intent), _) => self.point(intent, context),
                (_, Some(Intent::Cursor | Intent::Panes(_))) => {
                    self.cursor = None;
                    Ok(Flow::Stay)
                }
                (_, Some(intent)) => self.act(intent, context),
                _ => Err(Mistake(format!(
                    "\"{key}\" does nothing at the hex cursor; Esc leaves it"
                ))),
            };
        }
        if let Some(intent) = keys::intent(KEYS, key).or(keys::intent(extras(game), key))
            && !self.is_typing()
        {
            return self.act(intent, context);
        }
        match (self.focus, keys::intent(MOVES, key)) {
            (Focus::Order, Some(by)) => self.pick(by, game),
            (Focus::Log, Some(by)) => self.scrolled = self.scrolled.saturating_add_signed(-by),
            (Focus::Order, None) if key == Keystroke::Enter => {
                return self.act(Intent::Sheet, context);
            }
            (Focus::Log, None) if key == Keystroke::Enter => return self.act(Intent::Log, context),
            _ => return self.answer(key, context),
        }
        Ok(Flow::Stay)
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        match self.asking {
            Asking::Table => context.chart(answer),
            Asking::Placed(hex) => context.enter(&format!(":place {answer} {hex}")),
            Asking::Room(Block(from, to)) => context.enter(&format!(":room {from} {to} {answer}")),
            Asking::Deed => context.run(Command::Answer {
                text: format!("other {answer}"),
                forced: false,
            }),
        }
    }

    /// Pasted text waits on the command line, where it can be read before it is run.
    fn paste(&mut self, text: &str, context: &mut Context) -> Outcome {
        let mut line = CommandLine::default();
        line.paste(text, context)?;
        Ok(Flow::open(line))
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Outcome {
        let map = context.game().and_then(|game| game.now().fight.map());
        if let Some(hex) = map.and_then(|map| self.board.viewport.hex_at(at, map)) {
            return self.click_hex(hex, context);
        } else if let Some(who) = self.board.order.at(at) {
            self.picked = Some(who);
        } else if self.board.question.contains(at) {
            self.focus = Focus::Question;
            self.cursor = None;
            self.answering.click(at);
        }
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, at: Position, by: isize, context: &Context) {
        match context.game() {
            Some(game) if self.board.order.area.contains(at) => self.pick(by, game),
            Some(game) if self.board.question.contains(at) => self.answering.step(by, game),
            _ => self.scrolled = self.scrolled.saturating_add_signed(-by),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        if let Some(tracker) = &context.tracker {
            self.draw_board(frame, area, tracker, context);
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let Some(game) = context.game() else {
            return Vec::new();
        };
        if self.cursor.is_some() {
            let is_kept = |binding: &&Binding<Intent>| {
                matches!(binding.intent, Intent::Undo | Intent::Command(""))
            };
            return keys::hints(cursor::KEYS)
                .into_iter()
                .chain(KEYS.iter().filter(is_kept).map(Binding::to_hint))
                .collect();
        }
        let mut hints = match self.focus {
            Focus::Question => self.answering.hints(game),
            Focus::Order => vec![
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
            let applies = |binding: &&Binding<Intent>| match binding.intent {
                Intent::Delegate(_) => game.can_delegate(),
                Intent::Cursor => game.now().has_map(),
                _ => true,
            };
            hints.extend(KEYS.iter().filter(applies).map(|binding| binding.to_hint()));
        }
        hints
    }

    fn is_typing(&self) -> bool {
        self.answering.is_typing()
    }
}
