//! The campaign: the party, what falls due, and the chronicle, with a key for each standing order.

mod drawing;
mod orders;

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use self::orders::Order;
use super::{Context, Entry, Fight, Flow, Outcome, Pager, Screen, command_line::CommandLine};
use crate::{
    command::{Mistake, View},
    encounter::About,
    game::Game,
    report,
    report::{
        Excerpt, Format,
        campaign::{Chapter, Member, Overview},
    },
    store::{Document, Origin},
    tracker,
    tracker::Tracker,
    tui::{
        keys,
        keys::{Binding, Hint, MOVES, bindings},
        text::{row_at, step},
    },
    words::{Keystroke, Name},
};

#[derive(Clone, Copy)]
enum Intent {
    Open,
    Give(Order),
    Enter(&'static str),
    Panes,
    Command,
    Home,
    Back,
}

const KEYS: &[Binding<Intent>] = bindings! {
    'w' => Intent::Give(Order::Wait), "wait", "Let time pass";
    Esc | 'C' => Intent::Back, "back", "Back";
    'p' => Intent::Give(Order::Practise), "practise", "Choose the skill that this character practises";
    't' => Intent::Give(Order::Train), "train", "Choose one to train in with a teacher";
    'b' => Intent::Give(Order::Buy), "buy", "Buy a weapon, armour or gear";
    'm' => Intent::Give(Order::Make), "make", "Have a smith make something";
    'o' => Intent::Give(Order::Worship), "worship", "Earn piety";
    'x' => Intent::Enter(":close"), "close", "Show what would go to the roster, then write it";
    'd' => Intent::Give(Order::Date), "date", "Set the date";
    'e' => Intent::Give(Order::Earn), "earn", "Put money in this purse";
    'y' => Intent::Give(Order::Pay), "pay", "Take money from it";
    's' => Intent::Give(Order::Sell), "sell", "Sell something";
    'l' => Intent::Give(Order::Learn), "learn", "Open a skill";
    'i' => Intent::Give(Order::Invoke), "invoke", "Invoke, for piety";
    'a' => Intent::Give(Order::Task), "task", "Attempt a task: climb, forage and so on";
    Enter => Intent::Open, "", "This character's sheet, or that log; or go on, if a wait has stopped or a die is asked for";
    Tab | ShiftTab => Intent::Panes, "chronicle", "Move between the party and the chronicle";
    'u' => Intent::Enter(":undo"), "undo", "Undo";
    'H' => Intent::Home, "", "Save, and go to the home screen";
    ':' => Intent::Command, "", "The command line";
};

pub const ENTRY: Entry = Entry {
    title: "Campaign",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Campaign = view else { return None };
    Some(Box::new(CampaignScreen::new(context)))
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Party,
    Chronicle,
}

/// A list's cursor, and where its rows were last drawn.
#[derive(Default)]
struct List {
    cursor: usize,
    area: Rect,
    rows: Range<usize>,
}

struct CampaignScreen {
    overview: Overview,
    /// How many moves into the save that was made.
    made_at: Option<usize>,
    focus: Focus,
    party: List,
    chronicle: List,
    /// What the open query is for.
    asking: Order,
}

impl CampaignScreen {
    fn new(context: &Context) -> Self {
        let overview = tracker::overview(context.game(), &context.data);
        let latest = overview.chronicle.len().saturating_sub(1);
        Self {
            overview,
            made_at: context.game().map(Game::moves),
            focus: Focus::Party,
            party: List::default(),
            chronicle: List {
                cursor: latest,
                ..List::default()
            },
            asking: Order::Wait,
        }
    }

    fn member(&self) -> Result<&Member, Mistake> {
        self.overview
            .members
            .get(self.party.cursor)
            .ok_or_else(|| Mistake("there is nobody in the party".into()))
    }

    fn ask(&mut self, order: Order, context: &mut Context) -> Outcome {
        let Some(game) = context.game() else {
            return self.ask_in_a_downtime(order, context);
        };
        self.asking = order;
        Ok(Flow::ask(order.query(game.now(), self.member()?.who)))
    }

    /// Nothing changes outside a save, so an order from the home screen begins one, or takes up the latest.
    fn ask_in_a_downtime(&self, order: Order, context: &mut Context) -> Outcome {
        let data = &context.data;
        let latest = data.paths.list().into_iter().next();

        let opened = match latest.filter(|save| {
            save.cover()
                .as_ref()
                .is_ok_and(|cover| cover.is_downtime() && !cover.closed)
        }) {
            Some(save) => Tracker::open(&Origin::File(save.path), data, context.seed),
            None => Tracker::downtime(data.rules(None)?, data, context.seed),
        };
        context.sit_at(opened.map_err(|error| Mistake(format!("{error:#}")))?);
        let mut screen = Self::new(context);
        let marked: Option<&Name> = self.member().ok().map(|member| &member.name);
        let place = screen
            .overview
            .members
            .iter()
            .position(|member| Some(&member.name) == marked);
        screen.party.cursor = place.unwrap_or(0);
        let asked = place
            .and_then(|_| screen.ask(order, context).ok())
            .unwrap_or(Flow::Stay);
        Ok(Flow::CloseThen(Box::new(Flow::open_then(
            Fight::default(),
            Flow::open_then(screen, asked),
        ))))
    }

    fn open_marked(&self, context: &mut Context) -> Outcome {
        match (self.focus, context.game()) {
            (Focus::Chronicle, _) => {
                let chapter = self.overview.chronicle.get(self.chronicle.cursor);
                log_of(
                    chapter.ok_or_else(|| Mistake("nothing has been closed yet".into()))?,
                    context,
                )
            }
            (_, Some(game)) if is_waiting(game) => context.enter(""),
            (_, Some(_)) => context.show(View::Sheet(self.member()?.who)),
            (_, None) => {
                let name = &self.member()?.name;
                let sheet = context
                    .data
                    .roster()
                    .get(name)
                    .map(|sheet| report::outline(sheet, context.data.tables()));
                Ok(Flow::open(Pager::wrapped(name, sheet.unwrap_or_default())))
            }
        }
    }
}

/// Whether a die is asked for between fights, or a wait has stopped early.
fn is_waiting(game: &Game) -> bool {
    let is_die = !matches!(game.question().key.about, About::Choice(_));
    game.now().verdict.is_some() && (is_die || game.now().ward.vigil.is_some())
}

fn log_of(chapter: &Chapter, context: &Context) -> Outcome {
    let gone = || {
        Mistake(format!(
            "\"{}\" is no longer among the saves",
            chapter.title
        ))
    };
    let origin = Origin::File(chapter.save.clone().ok_or_else(gone)?);
    let Document::Saved(record) = origin.read(&context.data)? else {
        return Err(gone());
    };
    let (game, _) = tracker::resume(&origin, *record, &context.data)?;
    let log = report::export(&game, Excerpt::default(), Format::Text);
    Ok(Flow::open(Pager::wrapped(
        &chapter.title,
        log.lines().skip(1).map(String::from).collect(),
    )))
}

impl Screen for CampaignScreen {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        let moves = context.game().map(Game::moves);
        if self.made_at != moves {
            self.overview = tracker::overview(context.game(), &context.data);
            self.made_at = moves;
            self.party.cursor = step(self.party.cursor, 0, self.overview.members.len());
            self.chronicle.cursor = step(self.chronicle.cursor, 0, self.overview.chronicle.len());
        }
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        self.scroll(
            Position::ORIGIN,
            keys::intent(MOVES, key).unwrap_or(0),
            context,
        );
        match keys::intent(KEYS, key) {
            None => Ok(Flow::Stay),
            Some(Intent::Back) => Ok(Flow::Close),
            Some(Intent::Home) if context.tracker.is_none() => Ok(Flow::Close),
            Some(Intent::Home) => context
                .put_away()
                .map(|()| Flow::CloseThen(Box::new(Flow::Close))),
            Some(Intent::Open) => self.open_marked(context),
            Some(Intent::Give(order)) => self.ask(order, context),
            Some(Intent::Enter(line)) => context.enter(line),
            Some(Intent::Command) => context
                .tracker()
                .map(|_| Flow::open(CommandLine::default())),
            Some(Intent::Panes) => {
                self.focus = if self.focus == Focus::Party {
                    Focus::Chronicle
                } else {
                    Focus::Party
                };
                Ok(Flow::Stay)
            }
        }
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        context.enter(&self.asking.line(&self.member()?.name, answer))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        self.draw_panes(frame, area, context);
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        for (focus, list) in [
            (Focus::Party, &mut self.party),
            (Focus::Chronicle, &mut self.chronicle),
        ] {
            if let Some(row) = row_at(at, list.area, list.rows.clone()) {
                list.cursor = row;
                self.focus = focus;
            }
        }
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        let (list, length) = match self.focus {
            Focus::Party => (&mut self.party, self.overview.members.len()),
            Focus::Chronicle => (&mut self.chronicle, self.overview.chronicle.len()),
        };
        list.cursor = step(list.cursor, by, length);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        keys::hints(KEYS)
            .into_iter()
            .chain([keys::moving("Move")])
            .collect()
    }
}
