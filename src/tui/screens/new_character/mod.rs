//! Making a character: one question at a time, with the sheet growing beside it.

mod drawing;
mod question;
mod sheet;

use std::{ops::Range, path::Path};

use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use self::question::Asking;
use super::{Context, Entry, Flow, Outcome, Screen, roster::RosterScreen};
use crate::{
    chargen::{Draft, Key, Progress, Switch, Switches},
    command::Mistake,
    dice::Seed,
    store::DraftFile,
    tui::{
        keys::{self, Binding, Hint, bindings},
        query::Query,
        text::{row_at, step},
    },
    words::{Keystroke, Word},
};

const ALL_OF_GOLD: &str = "(Gold's usual ones)";
const ALL_OF_HARNMASTER_2: &str = "(HarnMaster II's)";

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Answer,
    Undo,
    Revisit,
    Defaults,
    Switches,
    Leave,
    Move(isize),
    Adjust(i32),
    Scroll(isize),
}

const KEYS: &[Binding<Intent>] = bindings! {
    Enter => Intent::Answer, "take", "Take what is typed or marked; or else roll, or take the default";
    Ctrl('u') => Intent::Undo, "undo", "Undo the last answer, as often as you like";
    Tab => Intent::Revisit, "change", "Change an earlier answer; the later ones stay if they still apply";
    Ctrl('r') => Intent::Defaults, "rest", "Roll all the rest, and take the defaults";
    Function(2) | Ctrl('o') => Intent::Switches, "rules", "Turn an optional rule on or off";
    Esc => Intent::Leave, "leave", "Clear the line; or leave, to resume from the home screen";
    Up => Intent::Move(-1), "", "Mark the row above";
    Down => Intent::Move(1), "", "Mark the row below";
    Right => Intent::Adjust(1), "", "In a design, raise the marked attribute";
    Left => Intent::Adjust(-1), "", "In a design, lower the marked attribute";
    PgUp => Intent::Scroll(-10), "", "Scroll the sheet up";
    PgDn => Intent::Scroll(10), "", "Scroll the sheet down";
};

pub const ENTRY: Entry = Entry {
    title: "Making a character",
    keys: || keys::hints(KEYS),
    open: None,
};

/// Which list is open in a box.
#[derive(Clone, Copy)]
enum Picking {
    Answer,
    Switch,
}

pub struct NewCharacter {
    draft: Draft,
    /// None until there is something to keep.
    file: Option<DraftFile>,
    progress: Progress,
    /// Whether the open question has an answer already.
    is_revisiting: bool,
    asking: Asking,
    picking: Picking,
    /// How many lines the sheet is scrolled back from its end.
    scrolled: usize,
    rows_in_view: (Rect, Range<usize>),
}

impl NewCharacter {
    pub fn begin(context: &Context) -> Outcome {
        let switches = Switches::for_rules(context.data.rules(None)?);
        // With --seed, one character would otherwise have the dice of the last.
        let others =
            context.data.roster().sheets().count() + context.data.paths.list_drafts().len();
        let seed = context.seed.map_or_else(Seed::random, |Seed(seed)| {
            Seed(seed.wrapping_add(others as u64))
        });
        Ok(Flow::open(Self::of(
            Draft::new(seed, switches),
            None,
            context,
        )))
    }

    pub fn resume(path: &Path, context: &Context) -> Outcome {
        let file = DraftFile::take(path)?;
        Ok(Flow::open(Self::of(file.read()?, Some(file), context)))
    }

    fn of(draft: Draft, file: Option<DraftFile>, context: &Context) -> Self {
        let progress = draft.progress(context.data.tables());
        Self {
            asking: Asking::at(progress.question.as_ref()),
            draft,
            file,
            progress,
            is_revisiting: false,
            picking: Picking::Answer,
            scrolled: 0,
            rows_in_view: Default::default(),
        }
    }

    fn show(&mut self, progress: Progress) {
        self.asking = Asking::at(progress.question.as_ref());
        self.progress = progress;
        self.is_revisiting = false;
        self.scrolled = 0;
    }

    /// Replays the draft after a change, and writes it.
    fn changed(&mut self, context: &Context) -> Outcome {
        self.show(self.draft.progress(context.data.tables()));
        let not_saved = |error| Mistake(format!("not saved: {error}"));
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(DraftFile::create(&context.data.paths).map_err(not_saved)?),
        };
        file.write(&self.progress.sheet.name, &self.draft)
            .map_err(not_saved)?;
        Ok(Flow::Stay)
    }

    fn revisit(&mut self, key: &Key, context: &Context) {
        self.show(self.draft.progress_until(key, context.data.tables()));
        self.is_revisiting = true;
    }

    fn answer(&mut self, line: &str, context: &mut Context) -> Outcome {
        let Some(question) = &self.progress.question else {
            return self.finish(context);
        };
        if let Err(refusal) = self.draft.answer(question, line) {
            // Or the next try would be typed on the end of this one.
            self.asking = Asking::at(Some(question));
            return Err(refusal.into());
        }
        self.changed(context)
    }

    fn finish(&mut self, context: &mut Context) -> Outcome {
        let sheet = self.progress.sheet.clone();
        let name = sheet.name;
        context.data.forget_roster();
        if context.data.roster().get(&name).is_some() {
            let naming = self
                .progress
                .answered
                .iter()
                .find(|answered| answered.key.is_name());
            if let Some(key) = naming.map(|answered| answered.key.clone()) {
                self.revisit(&key, context);
            }
            return Err(Mistake(format!(
                "{name} is in the roster already; give another name"
            )));
        }
        context.data.keep(sheet, None)?;
        if let Some(file) = self.file.take() {
            file.discard(&context.data.paths)?;
        }
        context.notify(format!("{name} is in the roster. s prints the sheet."))?;
        Ok(Flow::CloseThen(Box::new(Flow::open(RosterScreen::at(
            &name,
            &context.data,
        )))))
    }

    /// The latest first, each numbered so that two alike can be told apart.
    fn answers(&self) -> Vec<(String, String)> {
        let numbered = self.progress.answered.iter().enumerate().rev();
        numbered
            .map(|(at, answered)| {
                (
                    format!("{} ({})", answered.key.title(), at + 1),
                    answered.result.clone(),
                )
            })
            .collect()
    }

    fn switches(&self) -> Query {
        let on = self.draft.switches();
        let state = |switch| if on.has(switch) { "ON " } else { "off" };
        let each = Switch::ALL.iter().map(|&switch| {
            (
                format!("{} {switch}", state(switch)),
                switch.help().to_owned(),
            )
        });
        let sets = [ALL_OF_GOLD, ALL_OF_HARNMASTER_2]
            .map(|set| (set.to_owned(), "These, and no others".to_owned()));
        Query::list(
            "Optional rules: Enter turns one on or off",
            "",
            each.chain(sets).collect(),
        )
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        let question = self.progress.question.as_ref();
        match intent {
            Intent::Answer => return self.answer(&self.asking.line(question), context),
            Intent::Undo | Intent::Leave if self.is_revisiting && self.asking.is_blank() => {
                self.show(self.draft.progress(context.data.tables()));
            }
            Intent::Undo => {
                self.draft.undo()?;
                return self.changed(context);
            }
            Intent::Revisit if self.progress.answered.is_empty() => {
                return Err(Mistake("nothing is answered yet".into()));
            }
            Intent::Revisit => {
                self.picking = Picking::Answer;
                return Ok(Flow::ask(Query::list(
                    "Change which answer?",
                    "",
                    self.answers(),
                )));
            }
            Intent::Defaults => {
                self.draft.take_defaults(context.data.tables());
                return self.changed(context);
            }
            Intent::Switches => {
                self.picking = Picking::Switch;
                return Ok(Flow::ask(self.switches()));
            }
            Intent::Leave if self.asking.is_blank() => return Ok(Flow::Close),
            Intent::Leave => self.asking = Asking::at(question),
            Intent::Move(by) => self.asking.step(by),
            Intent::Adjust(by) => match self.asking.adjustment(question, by) {
                Some(line) => {
                    let marked = self.asking.marked;
                    self.answer(&line, context)?;
                    self.asking.marked = marked
                        .filter(|_| self.asking.is_at_pool(self.progress.question.as_ref()))
                        .or(self.asking.marked);
                }
                None => self.asking.key(
                    if by > 0 {
                        Keystroke::Right
                    } else {
                        Keystroke::Left
                    },
                    question,
                ),
            },
            Intent::Scroll(by) => self.scrolled = step(self.scrolled, -by, usize::MAX),
        }
        Ok(Flow::Stay)
    }
}

impl Screen for NewCharacter {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        match keys::intent(KEYS, key) {
            Some(intent) => return self.act(intent, context),
            None => self.asking.key(key, self.progress.question.as_ref()),
        }
        Ok(Flow::Stay)
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        match self.picking {
            Picking::Answer => {
                let from_last = self.answers().iter().position(|(label, _)| label == answer);
                let answered = from_last.and_then(|at| self.progress.answered.iter().nth_back(at));
                let key = answered
                    .ok_or_else(|| Mistake("no answer matches that".into()))?
                    .key
                    .clone();
                self.revisit(&key, context);
                Ok(Flow::Stay)
            }
            Picking::Switch => {
                let word = answer.rsplit(' ').next().unwrap_or_default();
                let (switches, notice) = match answer {
                    ALL_OF_GOLD => (Switches::gold(), "The rules are Gold's usual ones.".into()),
                    ALL_OF_HARNMASTER_2 => (
                        Switches::harnmaster2(),
                        "The rules are HarnMaster II's.".into(),
                    ),
                    _ => {
                        let switch = Switch::typed(word)?;
                        let switches = self.draft.switches().toggled(switch);
                        let state = if switches.has(switch) { "On" } else { "Off" };
                        (
                            switches,
                            format!("{state}: {} ({})", switch.help(), switch.page()),
                        )
                    }
                };
                self.draft.switch(switches);
                self.changed(context)?;
                context.notify(notice)
            }
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Outcome {
        self.asking.paste(text, self.progress.question.as_ref());
        Ok(Flow::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        drawing::draw(self, frame, area, context);
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        let (area, rows) = self.rows_in_view.clone();
        self.asking.marked = row_at(at, area, rows).or(self.asking.marked);
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, at: Position, by: isize, _: &Context) {
        if at.x < self.rows_in_view.0.right() {
            self.asking.step(by);
        } else {
            self.scrolled = step(self.scrolled, -by, usize::MAX);
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = keys::hints(KEYS);
        hints[0].hint = self.asking.verb(self.progress.question.as_ref()).into();
        hints
    }

    fn is_typing(&self) -> bool {
        !self.asking.is_blank()
    }

    fn takes_letters(&self) -> bool {
        true
    }
}
