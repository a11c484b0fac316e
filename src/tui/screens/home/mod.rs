//! The first screen: resume, start an example, or build a new fight.

mod preview;

use std::{mem, ops::Range, path::PathBuf, time::SystemTime};

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use self::preview::Preview;
use super::{
    Context, Entry, Fight, Flow, Outcome, Screen, new_character::NewCharacter, roster::RosterScreen,
};
use crate::{
    command::{Mistake, View},
    encounter::Setup,
    report::Chart,
    store,
    store::{DraftFile, DraftListing, Example, Listing, Origin},
    tracker,
    tracker::Tracker,
    tui::{
        keys,
        keys::{Binding, Hint, MOVES, bindings},
        query::Query,
        text::{row_at, spread, step, window},
        theme::Border,
    },
    words::{Keystroke, Name, Word, count},
};

#[derive(Clone, Copy)]
enum Intent {
    Open,
    New,
    Roster,
    Make,
    Stranger,
    Downtime,
    Campaign,
    Rename,
    Copy,
    Delete,
    Bin,
    Tables,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Enter => Intent::Open, "open", "Resume a save, or start an example as a new save";
    'n' => Intent::New, "new", "Build a new encounter";
    'r' => Intent::Roster, "roster", "Characters: enter, roll up, import";
    'p' => Intent::Make, "character", "Make a player's character by the book";
    'G' => Intent::Stranger, "", "Roll up a whole NPC into the roster";
    'w' => Intent::Downtime, "downtime", "Let time pass for the roster, between fights";
    'C' => Intent::Campaign, "", "The campaign: the date, the party's orders, and the chronicle";
    'm' | Function(2) => Intent::Rename, "rename", "Rename this save";
    'c' => Intent::Copy, "copy", "Copy this save";
    'd' | Del => Intent::Delete, "delete", "Move this save to the bin";
    'b' => Intent::Bin, "bin", "Bring a save back from the bin";
    't' => Intent::Tables, "tables", "Look at a rule table";
};

pub const ENTRY: Entry = Entry {
    title: "Home",
    keys: || keys::hints(KEYS),
    open: None,
};

enum Row {
    Heading(&'static str),
    Save(Listing),
    Example(&'static Example),
    New,
    Roster,
    Make,
    Draft(DraftListing),
    Downtime,
    Campaign,
}

enum Asking {
    Name,
    Rules(Name),
    NewName(PathBuf),
    Recovery(PathBuf),
    Binned,
    Table,
}

#[derive(Default)]
pub struct Home {
    /// Empty when the saves have to be listed again.
    rows: Vec<Row>,
    cursor: usize,
    asking: Option<Asking>,
    view: (Rect, Range<usize>),
    /// Of the row with that number. The first frame is drawn without one, so that it comes at once.
    preview: Option<(usize, Preview)>,
    has_been_drawn: bool,
}

impl Home {
    fn step(&mut self, by: isize) {
        let stops: Vec<usize> = (0..self.rows.len())
            .filter(|&row| !matches!(self.rows[row], Row::Heading(_)))
            .collect();
        let at = stops.partition_point(|&row| row < self.cursor);
        self.cursor = stops.get(step(at, by, stops.len())).copied().unwrap_or(0);
    }

    fn save(&self) -> Result<Listing, Mistake> {
        match self.rows.get(self.cursor) {
            Some(Row::Save(listing)) => Ok(listing.clone()),
            _ => Err(Mistake(
                "that works on a saved encounter; move to one first".into(),
            )),
        }
    }

    fn ask(&mut self, asking: Asking, query: Query) -> Outcome {
        self.asking = Some(asking);
        Ok(Flow::ask(query))
    }

    fn sit(&mut self, opened: anyhow::Result<(Tracker, String)>, context: &mut Context) -> Outcome {
        context.sit_at(opened.map_err(|error| Mistake(format!("{error:#}")))?);
        self.rows = Vec::new();
        self.cursor = 0;
        Ok(Flow::open(Fight::default()))
    }

    fn changed(&mut self, notice: String, context: &mut Context) -> Outcome {
        self.rows.clear();
        context.notify(notice)
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        context.data.forget_roster();
        let data = &context.data;
        let folder = &context.data.paths;
        match (intent, self.rows.get(self.cursor)) {
            (Intent::Open, Some(Row::Save(save))) => {
                let path = save.path.clone();
                let origin = Origin::File(save.path.clone());
                let opened = Tracker::open(&origin, data, context.seed);
                let is_damaged = opened.is_err() && tracker::is_damaged(&origin, data);
                match is_damaged.then(|| store::last_good(&path)) {
                    Some(Ok(copy)) => {
                        let offer = (
                            "Open the last good copy".into(),
                            format!("Round {}; the damaged file goes to the bin", copy.round),
                        );
                        self.ask(
                            Asking::Recovery(path),
                            Query::list("This save cannot be read", "", vec![offer]),
                        )
                    }
                    _ => self.sit(opened, context),
                }
            }
            (Intent::Open, Some(&Row::Example(example))) => self.sit(
                Tracker::open(&Origin::Example(example), data, context.seed),
                context,
            ),
            (Intent::Open, Some(Row::Roster)) | (Intent::Roster, _) => {
                self.rows.clear();
                Ok(Flow::open(RosterScreen::default()))
            }
            (Intent::Open, Some(Row::Downtime)) | (Intent::Downtime, _) => self.sit(
                Tracker::downtime(data.rules(None)?, data, context.seed),
                context,
            ),
            (Intent::Open, Some(Row::Campaign)) | (Intent::Campaign, _) => {
                self.rows.clear();
                context.show(View::Campaign)
            }
            (Intent::Open, Some(Row::Make)) | (Intent::Make, _) => {
                self.rows.clear();
                NewCharacter::begin(context)
            }
            (Intent::Open, Some(Row::Draft(draft))) => {
                let opened = NewCharacter::resume(&draft.path, context);
                self.rows.clear();
                opened
            }
            (Intent::Delete, Some(Row::Draft(draft))) => {
                let binned = DraftFile::take(&draft.path)?.discard(folder)?;
                self.changed(format!("The draft is now in {}", binned.display()), context)
            }
            (Intent::Stranger, _) => {
                let mut roster = RosterScreen::default();
                roster.roll_up_stranger(context)?;
                Ok(Flow::open(roster))
            }
            (Intent::Open | Intent::New, _) => {
                self.ask(Asking::Name, Query::text("Name the new encounter", ""))
            }
            (Intent::Rename, _) => {
                let save = self.save()?;
                self.ask(
                    Asking::NewName(save.path.clone()),
                    Query::text("Rename to", &save.title()),
                )
            }
            (Intent::Copy, _) => self.changed(
                format!("Copied to \"{}\".", folder.copy(&self.save()?.path)?),
                context,
            ),
            (Intent::Delete, _) => {
                let save = self.save()?;
                folder.discard(&save.path)?;
                self.changed(
                    format!("\"{}\" is in the bin; b brings it back.", save.title()),
                    context,
                )
            }
            (Intent::Bin, _) => match folder.list_bin() {
                binned if binned.is_empty() => Err(Mistake("the bin is empty".into())),
                binned => {
                    let choices = binned
                        .iter()
                        .map(|save| (save.stem(), format!("{}, {}", save.title(), stage(save))))
                        .collect();
                    self.ask(
                        Asking::Binned,
                        Query::list("Bring back from the bin", "", choices),
                    )
                }
            },
            (Intent::Tables, _) => self.ask(Asking::Table, Query::of("Which table?", Chart::ALL)),
        }
    }
}

impl Screen for Home {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        if !self.rows.is_empty() {
            return;
        }
        self.preview = None;
        let drafts = context.data.paths.list_drafts();
        self.rows
            .extend((!drafts.is_empty()).then_some(Row::Heading("Half-made characters")));
        self.rows.extend(drafts.into_iter().map(Row::Draft));
        let saves = context.data.paths.list();
        self.rows
            .extend((!saves.is_empty()).then_some(Row::Heading("Resume")));
        self.rows.extend(saves.into_iter().map(Row::Save));
        self.rows.push(Row::Heading("Examples"));
        self.rows.extend(Example::ALL.iter().map(Row::Example));
        self.rows.extend([
            Row::Heading("Your own"),
            Row::New,
            Row::Make,
            Row::Roster,
            Row::Downtime,
            Row::Campaign,
        ]);
        self.step(0);
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        if let Some(by) = keys::intent(MOVES, key) {
            self.step(by);
        }
        keys::intent(KEYS, key).map_or(Ok(Flow::Stay), |intent| self.act(intent, context))
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        let data = &context.data;
        let folder = &context.data.paths;
        match &self.asking {
            Some(Asking::Name) => self.ask(
                Asking::Rules(answer.parse()?),
                context.presets("Which rules? Single switches can be set later, with O"),
            ),
            Some(Asking::Rules(name)) => {
                let setup = Setup {
                    options: data.tables().preset(answer)?.options,
                    ..Setup::default()
                };
                self.sit(Tracker::start(*name, setup, data, context.seed), context)
            }
            Some(Asking::NewName(path)) => self.changed(
                format!("Renamed to \"{}\".", folder.rename(path, &answer.parse()?)?),
                context,
            ),
            Some(Asking::Recovery(path)) => {
                folder.recover(path)?;
                self.sit(
                    Tracker::open(&Origin::File(path.clone()), data, context.seed),
                    context,
                )
            }
            Some(Asking::Binned) => {
                folder.restore(&store::pick(&folder.list_bin(), answer)?)?;
                self.changed("Restored.".into(), context)
            }
            Some(Asking::Table) | None => context.chart(answer),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let [list, beside] = Layout::horizontal([
            Constraint::Length((area.width * 2 / 5).clamp(42, 60)),
            Constraint::Fill(1),
        ])
        .areas(area);
        let block = theme.pane("Encounters", Border::Focused);
        let inner = block.inner(list);
        self.view = (
            inner,
            window(self.rows.len(), self.cursor, inner.height.into()),
        );
        let line = |row: usize| {
            let (title, note) = match &self.rows[row] {
                Row::Heading(heading) => {
                    return Line::styled(format!(" {heading}"), theme.accent());
                }
                Row::Save(save) => (
                    save.title().to_string(),
                    format!("{}, {}", stage(save), age(save.modified)),
                ),
                Row::Example(example) => (example.title.into(), String::new()),
                Row::New => ("New encounter".into(), "n".into()),
                Row::Roster => ("Roster".into(), "r".into()),
                Row::Make => ("New character".into(), "p".into()),
                Row::Draft(draft) => (draft.name.clone(), String::new()),
                Row::Downtime => ("Downtime".into(), "w".into()),
                Row::Campaign => ("Campaign".into(), "C".into()),
            };
            let is_marked = row == self.cursor;
            let room = usize::from(inner.width) - 4;
            let note = if title.width() + note.width() < room {
                note
            } else {
                note.split(',').next().unwrap_or_default().to_owned()
            };
            let mut line = spread(
                &title,
                Span::styled(
                    note + " ",
                    if is_marked {
                        Style::new()
                    } else {
                        theme.faint()
                    },
                ),
                room + 1,
            );
            line.spans
                .insert(0, Span::raw(if is_marked { " ▸ " } else { "   " }));
            if is_marked {
                line.style(theme.selected())
            } else {
                line
            }
        };
        frame.render_widget(
            Paragraph::new(self.view.1.clone().map(line).collect::<Vec<_>>()).block(block),
            list,
        );

        if !mem::replace(&mut self.has_been_drawn, true) {
            return (context.waker)();
        }
        self.preview.take_if(|(row, _)| *row != self.cursor);
        if let Some(row) = self.rows.get(self.cursor) {
            let (_, preview) = self
                .preview
                .get_or_insert_with(|| (self.cursor, Preview::of(row, &context.data)));
            preview.draw(frame, beside, context);
        }
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        self.cursor = row_at(at, self.view.0, self.view.1.clone()).unwrap_or(self.cursor);
        self.step(0);
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.step(by);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        keys::hints(KEYS)
            .into_iter()
            .chain([keys::moving("Move")])
            .collect()
    }
}

fn stage(save: &Listing) -> String {
    save.cover()
        .as_ref()
        .map_or("damaged".into(), |cover| cover.stage())
}

fn age(modified: SystemTime) -> String {
    match modified.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ 60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}
