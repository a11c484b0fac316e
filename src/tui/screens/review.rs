//! The whole log, with the fight as it stood at the line under the cursor.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::Line,
    widgets::Paragraph,
};

use super::{Context, Entry, Flow, Outcome, Screen};
use crate::{
    command::{Command, Mistake, PastDie, View, person},
    game::{Game, Moment},
    report::{self, Detail, Excerpt, Format, Passage, Tone, Voice},
    sequence::Scene,
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        panes,
        query::Query,
        text::{step, wrap},
        theme::Theme,
    },
    words::{Keystroke, Word, fold},
};

const EVERYONE: &str = "(everyone)";

#[derive(Clone, Copy)]
enum Intent {
    Close,
    Open,
    Round(isize),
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
    'f' => Intent::Fix, "fix die", "Correct or reroll the die under the cursor";
    's' => Intent::Summary, "summary", "Blows given and taken, and wounds";
    'x' => Intent::Export, "export", "Export as text, Markdown, JSON or a players' recap";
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
        let passages = excerpt.passages(game, Voice::Gm);
        let start =
            round.and_then(|round| passages.iter().position(|passage| passage.round >= round));
        let cursor = start.unwrap_or(passages.len().saturating_sub(1));
        Self {
            excerpt,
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

    fn lines(&self, at: usize, width: usize, theme: Theme) -> Vec<(Line<'static>, bool)> {
        let here = at == self.cursor;
        let marked = here && self.opened.is_none();
        let mut lines: Vec<_> = panes::log::lines(&self.passages[at], width, theme)
            .into_iter()
            .map(|line| (line, marked))
            .collect();
        for (details, marked) in self.opened.iter().filter(|_| here) {
            for (index, detail) in details.iter().enumerate() {
                let text = format!(
                    "  {} {}",
                    if detail.die.is_some() { '◆' } else { '·' },
                    detail.text
                );
                lines.extend(
                    wrap(&text, width, "    ")
                        .into_iter()
                        .map(|line| (Line::from(line), index == *marked)),
                );
            }
        }
        lines
    }

    fn draw_log(&mut self, frame: &mut Frame, area: Rect, game: &Game, theme: Theme) {
        let whose = self
            .excerpt
            .who
            .map(|who| format!(" · {}", game.now()[who].name()))
            .unwrap_or_default();
        let round = self
            .passages
            .get(self.cursor)
            .map_or(0, |passage| passage.round);
        let block = theme.pane(
            &format!("Log · round {round} of {}{whose}", game.now().round),
            true,
        );
        let inner = block.inner(area);
        let width = usize::from(inner.width);
        let height = usize::from(inner.height);
        frame.render_widget(block, area);
        if self.passages.is_empty() {
            return frame.render_widget(Paragraph::new("Nothing has happened yet."), inner);
        }

        // Scroll only as far as it takes to keep the cursor's passage in view.
        let mut used = 0;
        let fitting = (0..=self.cursor).rev().take_while(|&at| {
            used += self.lines(at, width, theme).len();
            used <= height
        });
        self.top = self
            .top
            .clamp(fitting.last().unwrap_or(self.cursor), self.cursor);
        let rows = (self.top..self.passages.len()).flat_map(|at| {
            self.lines(at, width, theme)
                .into_iter()
                .map(move |(line, marked)| (at, line, marked))
        });
        let rows: Vec<_> = rows.take(height * 4).collect();
        let overflow = rows
            .iter()
            .rposition(|&(.., marked)| marked)
            .map_or(0, |last| (last + 1).saturating_sub(height));
        self.spots.clear();
        for ((at, line, marked), spot) in rows.into_iter().skip(overflow).zip(inner.rows()) {
            frame.render_widget(
                if marked {
                    line.patch_style(theme.selected())
                } else {
                    line
                },
                spot,
            );
            self.spots.push((spot, at));
        }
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
                self.seek(by, |passage| passage.tone == Tone::Heading);
                self.top = self.cursor;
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
                self.passages = self.excerpt.passages(context.tracker()?.game(), Voice::Gm);
                self.go_to(step(self.cursor, 0, self.passages.len()));
                Ok(Flow::Stay)
            }
            _ => context.run(Command::Export(Format::typed(answer)?, None)),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let (Some(game), theme) = (context.game(), context.theme) else {
            return;
        };
        let passage = self.passages.get(self.cursor);
        let fight = game.fight_at(passage.map_or(Moment::default(), Passage::end));
        let then = Scene {
            fight: &fight,
            tables: game.now().tables,
        };
        let subject = self
            .excerpt
            .who
            .or_else(|| passage.and_then(|passage| report::most_affected(game, passage)))
            .filter(|&who| fight.knows(who));

        let log = if area.width >= 120 && area.height >= 34 {
            panes::board(
                frame,
                area,
                then,
                subject.or(fight.order.first().copied()),
                false,
                theme,
            )
            .rest
        } else {
            let [left, log] =
                Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).areas(area);
            let [list, condition] = Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(if subject.is_some() { 8 } else { 0 }),
            ])
            .areas(left);
            panes::initiative::draw(frame, list, then, subject, false, theme);
            if let Some(who) = subject {
                panes::condition::draw(frame, condition, then, who, theme);
            }
            log
        };
        self.draw_log(frame, log, game, theme);
    }

    fn click(&mut self, at: Position, _: &Context) {
        if let Some(&(_, passage)) = self
            .spots
            .iter()
            .find(|(spot, passage)| spot.contains(at) && *passage != self.cursor)
        {
            self.go_to(passage);
        }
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
