//! The whole log, with the fight as it stood at the line under the cursor.

mod drawing;
mod strip;

use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use super::{Context, Entry, Flow, Outcome, Screen};
use crate::{
    command::{Command, Mistake, PastDie, View, person},
    game::{Game, Moment},
    report,
    report::{Detail, Excerpt, Format, Passage, Tone, glance::Labels},
    tui::{
        keys,
        keys::{Binding, Hint, MOVES, bindings},
        panes::map::Viewport,
        query::Query,
        text::step,
    },
    words::{Keystroke, Word, fold},
};

const EVERYONE: &str = "(everyone)";

#[derive(Clone, Copy)]
enum Intent {
    Close,
    Open,
    Round(isize),
    TurningPoint,
    Search,
    Again(isize),
    Who,
    Fix,
    Rewind,
    Summary,
    Export,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Enter | ' ' => Intent::Open, "open", "Open a line into its dice and modifiers, or shut it";
    Esc | 'L' => Intent::Close, "back", "Back to the fight";
    Left => Intent::Round(-1), "", "The round before";
    Right => Intent::Round(1), "round", "The next round";
    '/' => Intent::Search, "search", "Search";
    'n' => Intent::Again(1), "", "The next match";
    'N' => Intent::Again(-1), "", "The match before";
    'w' => Intent::Who, "who", "Only what involves one combatant";
    'r' => Intent::Rewind, "rewind", "Rewind the fight to just after this line; U returns";
    't' => Intent::TurningPoint, "turning point", "The next death, grievous wound or fall";
    'f' => Intent::Fix, "fix die", "Correct or reroll the die under the cursor";
    's' => Intent::Summary, "summary", "Blows given and taken, and wounds";
    'x' => Intent::Export, "export", "Export as text, Markdown, a web page, JSON or a players' recap";
};

pub const ENTRY: Entry = Entry {
    title: "Log review",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Log(excerpt) = view else {
        return None;
    };
    Some(Box::new(Review::new(context.game()?, excerpt)))
}

pub struct Review {
    excerpt: Excerpt,
    passages: Vec<Passage>,
    strip: strip::Strip,
    labels: Labels,
    viewport: Viewport,
    cursor: usize,
    /// The details of the passage under the cursor, while it is open, and which of them is marked.
    opened: Option<(Vec<Detail>, usize)>,
    sought: String,
    asking: Intent,
    /// The first passage in view.
    top: usize,
    /// The passage on each row of the last frame.
    spots: Vec<(Rect, usize)>,
}

impl Review {
    /// A round in the excerpt is where to start, not all that is shown.
    pub fn new(game: &Game, Excerpt { round, who }: Excerpt) -> Self {
        let excerpt = Excerpt { round: None, who };
        let passages = excerpt.passages(game);
        let start =
            round.and_then(|round| passages.iter().position(|passage| passage.round >= round));
        let cursor = start.unwrap_or(passages.len().saturating_sub(1));
        Self {
            excerpt,
            strip: strip::Strip::of(game, &passages),
            labels: Labels::of(game.now().fight),
            viewport: Viewport::default(),
            passages,
            cursor,
            opened: None,
            sought: String::new(),
            asking: Intent::Close,
            top: start.unwrap_or(0),
            spots: Vec::new(),
        }
    }

    fn passage(&self) -> Result<&Passage, Mistake> {
        self.passages
            .get(self.cursor)
            .ok_or_else(|| Mistake("the log is empty".into()))
    }

    fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor;
        self.opened = None;
    }

    fn step(&mut self, by: isize) {
        match &mut self.opened {
            Some((details, marked))
                if marked
                    .checked_add_signed(by)
                    .is_some_and(|next| next < details.len()) =>
            {
                *marked = step(*marked, by, details.len())
            }
            _ => self.go_to(step(self.cursor, by, self.passages.len())),
        }
    }

    /// Moves to the next passage that `wanted` picks out, in that direction, going round the ends.
    fn seek(&mut self, by: isize, wanted: impl Fn(&Passage) -> bool) -> bool {
        let length = self.passages.len() as isize;
        let mut places = (1..=length)
            .map(|steps| (self.cursor as isize + steps * by).rem_euclid(length) as usize);
        places
            .find(|&at| wanted(&self.passages[at]))
            .inspect(|&at| self.go_to(at))
            .is_some()
    }

    fn search(&mut self, by: isize) -> Outcome {
        let key = fold(&self.sought);
        if key.is_empty() || !self.seek(by, |passage| fold(&passage.text).contains(&key)) {
            return Err(Mistake(format!(
                "nothing in the log says \"{}\"",
                self.sought
            )));
        }
        Ok(Flow::Stay)
    }

    fn die(&self, game: &Game) -> Result<PastDie, Mistake> {
        let turn = self.passage()?.turn;
        let marked = self
            .opened
            .as_ref()
            .and_then(|(details, marked)| details[*marked].die);
        let die =
            marked.and_then(|wanted| PastDie::latest(game, |at, key| (at, key) == (turn, wanted)));
        die.ok_or_else(|| Mistake("open a line with Enter, and move to one of its dice".into()))
    }
}

impl Screen for Review {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();
        if let Some(by) = keys::intent(MOVES, key) {
            self.step(by);
        }
        let Some(intent) = keys::intent(KEYS, key) else {
            return Ok(Flow::Stay);
        };
        self.asking = intent;
        match intent {
            Intent::Close | Intent::Open if self.opened.take().is_some() => {}
            Intent::Close => return Ok(Flow::Close),
            Intent::Open => match report::details(game, self.passage()?) {
                details if details.is_empty() => {
                    return Err(Mistake("no die was rolled for that".into()));
                }
                details => self.opened = Some((details, 0)),
            },
            Intent::Round(by) => {
                let is_heading = |&at: &usize| self.passages[at].tone == Tone::Heading;
                let later = (self.cursor + 1..self.passages.len()).find(is_heading);
                let earlier = (0..self.cursor).rfind(is_heading);
                self.go_to(if by > 0 { later } else { earlier }.unwrap_or(self.cursor));
                self.top = self.cursor;
            }
            Intent::TurningPoint => {
                if !self.seek(1, |passage| strip::turning_point(game, passage).is_some()) {
                    return Err(Mistake("nobody has fallen, or been grievously hurt".into()));
                }
            }
            Intent::Search => return Ok(Flow::ask(Query::text("Search the log for", ""))),
            Intent::Again(by) => return self.search(by),
            Intent::Who => {
                let names = game.now().fight.all().map(|combatant| &**combatant.name());
                return Ok(Flow::ask(Query::of(
                    "Whose part in it?",
                    [EVERYONE].into_iter().chain(names),
                )));
            }
            Intent::Fix => {
                return self.die(game).map(|_| {
                    Flow::ask(Query::text(
                        "What should that die have been? Enter alone rolls it again",
                        "",
                    ))
                });
            }
            Intent::Rewind => {
                return context
                    .run(Command::Return(self.passage()?.end()))
                    .map(|_| Flow::Close);
            }
            Intent::Summary => return context.show(View::Summary),
            Intent::Export => return Ok(Flow::ask(Query::of("Export as", Format::ALL))),
        }
        Ok(Flow::Stay)
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();
        match self.asking {
            Intent::Search => {
                self.sought = answer.into();
                self.search(1)
            }
            Intent::Who => {
                let who = (answer != EVERYONE)
                    .then(|| person(game.now(), answer))
                    .transpose()?;
                *self = Self::new(game, Excerpt { round: None, who });
                Ok(Flow::Stay)
            }
            Intent::Fix => {
                let correction = self.die(game)?.correction(game, answer)?;
                context.run(correction)?;
                let game = context.tracker()?.game();
                self.passages = self.excerpt.passages(game);
                self.strip = strip::Strip::of(game, &self.passages);
                self.labels.follow(game.now().fight);
                self.go_to(step(self.cursor, 0, self.passages.len()));
                Ok(Flow::Stay)
            }
            _ => context.run(Command::Export(Format::named(answer)?, None)),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        if let Some(game) = context.game() {
            self.draw_all(frame, area, game, context.theme);
        }
    }

    fn moment(&self) -> Option<Moment> {
        self.passages.get(self.cursor).map(Passage::end)
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        if let Some(&(_, passage)) = self
            .spots
            .iter()
            .find(|(spot, passage)| spot.contains(at) && *passage != self.cursor)
        {
            self.go_to(passage);
        }
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.step(by);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let applies = |binding: &&Binding<Intent>| match binding.intent {
            Intent::Fix => self.opened.is_some(),
            Intent::Round(_) | Intent::Search | Intent::Who => self.opened.is_none(),
            _ => true,
        };
        let hints = KEYS.iter().map(|binding| {
            if applies(&binding) {
                binding.to_hint()
            } else {
                binding.to_hint().off_the_footer()
            }
        });
        hints
            .chain([keys::moving("Move through the log")])
            .collect()
    }
}
