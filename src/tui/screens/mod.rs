//! What a screen is, and what all of them share.

mod campaign;
mod catalogue;
mod command_line;
mod editor;
mod fight;
mod forecast;
mod home;
mod new_character;
mod options;
mod pager;
mod review;
mod roster;
mod ward;

use std::sync::Arc;

use ratatui::{
    Frame,
    layout::{Position, Rect},
};
use tiny_sort::stable::sort_by_key;

use self::forecast::Outlook;
use super::{keys::Hint, query::Query, terminal::Waker, theme::Theme};
use crate::{
    command::{Command, Mistake, View},
    dice::Seed,
    game::{Game, Moment, Pace},
    report::{self, Chart},
    store::DataFolder,
    tracker::{Reply, Tracker},
    words::{Keystroke, Word, capitalised},
};

pub use catalogue::Entry;
#[cfg(test)]
pub use catalogue::all_keys;
pub use fight::Fight;
pub use home::Home;
pub use pager::Pager;
/// Where to go after a key.
pub enum Flow {
    Stay,
    Ask(Box<Query>),
    Open(Box<dyn Screen>),
    Close,
    CloseThen(Box<Flow>),
    OpenThen(Box<dyn Screen>, Box<Flow>),
    Quit,
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn open_then(screen: impl Screen + 'static, next: Self) -> Self {
        Self::OpenThen(Box::new(screen), Box::new(next))
    }

    pub fn ask(query: Query) -> Self {
        Self::Ask(Box::new(query))
    }
}

pub type Outcome = Result<Flow, Mistake>;

pub trait Screen {
    fn entry(&self) -> &'static Entry;

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context);

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome;

    /// The keys that work now.
    fn hints(&self, context: &Context) -> Vec<Hint>;

    /// Catches up with whatever other screens have changed. Called before each key and each frame.
    fn refresh(&mut self, _context: &mut Context) {}

    /// The answer to this screen's [`Flow::Ask`].
    fn reply(&mut self, _answer: &str, _context: &mut Context) -> Outcome {
        Ok(Flow::Stay)
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) -> Outcome {
        Ok(Flow::Stay)
    }

    fn click(&mut self, _at: Position, _context: &mut Context) -> Outcome {
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _at: Position, _by: isize, _context: &Context) {}

    /// The last chance to keep what it holds, on closing or on quitting.
    fn leave(&mut self, _context: &mut Context) -> Result<(), Mistake> {
        Ok(())
    }

    /// The point of the fight that it shows, if that is not the present.
    fn moment(&self) -> Option<Moment> {
        None
    }

    /// Whether the screen below shows around it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether a line is being typed, so that every character is text.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether any letter starts a line, so that `q` cannot mean quit.
    fn takes_letters(&self) -> bool {
        false
    }
}

pub enum Message {
    Notice(String),
    Mistake(String),
}

pub struct Context {
    pub data: DataFolder,
    /// The fight in hand, if there is one.
    pub tracker: Option<Tracker>,
    pub seed: Option<Seed>,
    pub theme: Theme,
    pub waker: Waker,
    /// Stands until the next key.
    pub message: Option<Message>,
    /// Command lines, the latest last.
    pub history: Vec<String>,
    pub outlook: Option<Outlook>,
}

impl Context {
    pub fn game(&self) -> Option<&Game> {
        self.tracker.as_ref().map(Tracker::game)
    }

    pub fn tracker(&mut self) -> Result<&mut Tracker, Mistake> {
        self.tracker.as_mut().ok_or_else(no_fight)
    }

    pub fn sit_at(&mut self, (mut tracker, notice): (Tracker, String)) {
        tracker.start_at(self.data.settings.pace.unwrap_or(Pace::Brisk));
        let waker = Arc::clone(&self.waker);
        tracker.autosave.on_change(move || waker());
        self.tracker = Some(tracker);
        self.message = Some(Message::Notice(notice));
        self.outlook = None;
    }

    /// A fight that is not on the disk stays in hand.
    pub fn put_away(&mut self) -> Result<(), Mistake> {
        self.tracker()?.autosave.flush()?;
        self.tracker = None;
        self.outlook = None;
        Ok(())
    }

    pub fn notify(&mut self, notice: String) -> Outcome {
        self.message = Some(Message::Notice(notice));
        Ok(Flow::Stay)
    }

    pub fn enter(&mut self, line: &str) -> Outcome {
        let reply = self
            .tracker
            .as_mut()
            .ok_or_else(no_fight)?
            .enter(line, &mut self.data)?;
        self.present(reply)
    }

    pub fn run(&mut self, command: Command) -> Outcome {
        let reply = self
            .tracker
            .as_mut()
            .ok_or_else(no_fight)?
            .run(command, &mut self.data)?;
        self.present(reply)
    }

    pub fn present(&mut self, reply: Reply) -> Outcome {
        match reply {
            Reply::Done => Ok(Flow::Stay),
            Reply::Notice(notice) => self.notify(notice),
            Reply::Text(lines) => Ok(Flow::open(Pager::wrapped("Result", lines))),

            Reply::Show(view) => self.show(view),
            Reply::Quit => Ok(Flow::Quit),
        }
    }

    pub fn show(&mut self, view: View) -> Outcome {
        let screen = catalogue::open(view, self).ok_or_else(no_fight)?;
        Ok(Flow::Open(screen))
    }

    /// A rule table by name, with or without a fight.
    pub fn chart(&self, name: &str) -> Outcome {
        let chart = Chart::typed(name)?;
        let tables = self.data.tables();
        let options = self
            .game()
            .map_or_else(|| self.data.rules(None), |game| Ok(game.now().options))?;
        Ok(Flow::open(Pager::new(
            &capitalised(chart.word()),
            report::chart(chart, tables, &options),
        )))
    }

    pub fn presets(&self, title: &str) -> Query {
        let mut presets: Vec<_> = self.data.tables().presets.iter().collect();
        sort_by_key(&mut presets, |preset| {
            &*preset.name != self.data.settings.preset()
        });
        let choices = presets.iter().map(|preset| {
            (
                preset.name.to_string(),
                preset.about.as_deref().unwrap_or("Your own").to_owned(),
            )
        });
        Query::list(title, "", choices.collect())
    }
}

fn no_fight() -> Mistake {
    Mistake("no fight is open".into())
}
