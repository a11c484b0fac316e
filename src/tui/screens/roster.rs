//! The GM's characters, then the stock.

use std::{ops::Range, sync::Arc};

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};

use super::{
    Context, Entry, Flow, Message, Outcome, Pager, Screen, editor::Editor,
    new_character::NewCharacter,
};
use crate::{
    character::{Health, Sheet},
    chargen::{Commission, Switches},
    command::{Command, Count, Mistake, Newcomers, Source, View},
    dice::Seed,
    report,
    report::profile,
    rules::Toggle,
    store::{self, DataFolder},
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        query::Query,
        text::{fit, row_at, step, window, wrap},
        theme::Border,
    },
    words::{Keystroke, Name, Word, count, fold},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Intent {
    Edit,
    Add,
    New,
    Copy,
    Make,
    Stranger,
    Print,
    RollUp,
    Import,
    Heal,
    Delete,
    Find,
    Faults,
    #[default]
    Close,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Enter | 'e' => Intent::Edit, "edit", "Edit this character; one from the stock is copied first";
    'a' => Intent::Add, "add to fight", "Bring this one into the open fight";
     'p' => Intent::Make, "make", "Make a player's character by the book";
    'G' => Intent::Stranger, "NPC", "Roll up a whole NPC, of any species and trade";
    's' => Intent::Print, "sheet", "Write this one's sheet as a web page, to print";
   'n' => Intent::New, "new", "Enter a new character";
    Esc => Intent::Close, "back", "Back";
    '/' => Intent::Find, "find", "Find by name";
    'g' => Intent::RollUp, "roll up", "Roll up an NPC of a trade that you name";
    'i' => Intent::Import, "import", "Import Foundry VTT actors";
    'c' => Intent::Copy, "copy", "Copy this one under a new name";
    'h' => Intent::Heal, "heal", "Clear this character's wounds, ailments and death";
    'd' | Del => Intent::Delete, "delete", "Move this character's file to the bin";
    '!' => Intent::Faults, "", "Say what is wrong with the files that did not load";
};

pub const ENTRY: Entry = Entry {
    title: "Roster",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, _: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Roster = view else { return None };
    Some(Box::new(RosterScreen::default()))
}

#[derive(Default)]
pub struct RosterScreen {
    cursor: usize,
    asking: Intent,
    view: (Rect, Range<usize>),
}

fn rolled_up(
    commission: &Commission,
    name: Option<Name>,
    context: &Context,
) -> Result<Sheet, Mistake> {
    let data = &context.data;
    let mut stream = context
        .seed
        .unwrap_or_else(Seed::random)
        .stream([data.characters().count() as u32; 6]);
    let switches = Switches::for_rules(data.rules(None)?);
    let sheet = commission.roll(name, switches, &mut stream, data.tables());
    Ok(Sheet { npc: true, ..sheet })
}

impl RosterScreen {
    /// With that character marked.
    pub fn at(name: &str, data: &DataFolder) -> Self {
        let mut screen = Self::default();
        screen.go_to(name, data);
        screen
    }

    pub fn roll_up_stranger(&mut self, context: &mut Context) -> Outcome {
        let sheet = rolled_up(&Commission::default(), None, context)?;
        let mut taken = context
            .data
            .characters()
            .map(|other| fold(&other.name))
            .collect();
        let name = sheet.name.claim(&mut taken);
        context.data.keep(Sheet { name, ..sheet }, None)?;
        self.go_to(&name, &context.data);
        context.notify(format!("{name} is in the roster."))
    }

    fn sheet(&self, data: &DataFolder) -> Result<Arc<Sheet>, Mistake> {
        data.characters()
            .nth(self.cursor)
            .cloned()
            .ok_or_else(|| Mistake("there is nobody here".into()))
    }

    fn go_to(&mut self, name: &str, data: &DataFolder) {
        self.cursor = data
            .characters()
            .position(|sheet| *sheet.name == *name)
            .unwrap_or(self.cursor);
    }

    fn start(&mut self, sheet: Sheet, context: &mut Context) -> Outcome {
        context
            .data
            .keep(sheet.clone(), None)
            .map_err(|error| Mistake(error.message))?;
        self.go_to(&sheet.name, &context.data);
        Ok(Flow::open(Editor::of_character(sheet)))
    }
}

impl Screen for RosterScreen {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        self.scroll(Position::ORIGIN, 0, context);
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        self.scroll(
            Position::ORIGIN,
            keys::intent(MOVES, key).unwrap_or(0),
            context,
        );
        let Some(intent) = keys::intent(KEYS, key) else {
            return Ok(Flow::Stay);
        };
        let data = &context.data;
        let sheet = self.sheet(&context.data)?;
        self.asking = intent;
        Ok(match intent {
            Intent::Edit if data.roster().get(&sheet.name).is_some() => {
                Flow::open(Editor::of_character(Sheet::clone(&sheet)))
            }
            Intent::Edit | Intent::Copy => {
                Flow::ask(Query::text(format!("Name your copy of {}", sheet.name), ""))
            }
            Intent::Add => {
                let reply = context.run(Command::Add(Newcomers {
                    who: Source::Named(sheet.name.to_string()),
                    count: Count::Exactly(1),
                    wait: None,
                    side: None,
                }))?;
                context
                    .message
                    .get_or_insert(Message::Notice(format!("{} is in the fight.", sheet.name)));
                reply
            }
            Intent::New => Flow::ask(Query::text("Name the new character", "")),
            Intent::Make => return NewCharacter::begin(context),
            Intent::Stranger => return self.roll_up_stranger(context),
            Intent::Print => {
                let page = profile::export(&sheet, data.tables(), profile::Format::Html);
                let path = data.paths.export(&sheet.name, "html", None, &page)?;
                return context.notify(format!("Written to {}", path.display()));
            }
            Intent::RollUp => {
                let choices =
                    Commission::occupations().map(|name| (name.to_string(), String::new()));
                Flow::ask(Query::list(
                    "Roll up whom? Or type: veteran female khuzdul mercenary",
                    "",
                    choices.collect(),
                ))
            }
            Intent::Import => Flow::ask(Query::text("The path of a Foundry .json or .db file", "")),
            Intent::Delete => {
                let binned = context
                    .data
                    .discard(&sheet.name)?
                    .ok_or_else(|| Mistake("the stock cannot be deleted".into()))?;
                return context.notify(format!("{} is now in {}", sheet.name, binned.display()));
            }
            Intent::Heal if sheet.health == Health::default() => {
                return Err(Mistake(format!("nothing is wrong with {}", sheet.name)));
            }
            Intent::Heal => Flow::ask(Query::of(
                format!("Make {} whole?", sheet.name),
                ["No", "Yes"],
            )),
            Intent::Find => Flow::ask(Query::of(
                "Find",
                data.characters().map(|sheet| &sheet.name),
            )),
            Intent::Faults if data.roster().faults.is_empty() => {
                return context.notify("Every roster file loaded.".into());
            }
            Intent::Faults => Flow::open(Pager::wrapped(
                "Files that did not load",
                data.roster()
                    .faults
                    .iter()
                    .map(ToString::to_string)
                    .collect(),
            )),
            Intent::Close => Flow::Close,
        })
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        let data = &context.data;
        match self.asking {
            Intent::New => self.start(Sheet::new(answer.parse()?), context),
            Intent::Edit | Intent::Copy => {
                let model = self.sheet(data)?;
                let npc = model.npc || data.roster().get(&model.name).is_none();
                self.start(
                    Sheet {
                        npc,
                        ..model.called(answer.parse()?)
                    },
                    context,
                )
            }
            Intent::RollUp => {
                let commission = Commission::read(answer)?;
                let name = commission
                    .title()
                    .for_newcomers(1, data.characters().map(|sheet| &sheet.name))
                    .pop();
                self.start(rolled_up(&commission, name, context)?, context)
            }
            Intent::Heal if Toggle::typed(answer)?.on() => {
                let sheet = self.sheet(data)?;
                context.data.keep(
                    Sheet {
                        health: Health::default(),
                        ..Sheet::clone(&sheet)
                    },
                    Some(&sheet.name),
                )?;
                Ok(Flow::Stay)
            }
            Intent::Heal => Ok(Flow::Stay),
            Intent::Import => Ok(Flow::open(Pager::wrapped(
                "Imported",
                store::import(answer.as_ref(), &mut context.data, store::Namesake::Keep)?,
            ))),
            _ => {
                self.go_to(&data.find(answer).map_err(Mistake)?.name, data);
                Ok(Flow::Stay)
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let data = &context.data;
        let sheets: Vec<&Arc<Sheet>> = data.characters().collect();
        let own = data.roster().sheets().count();
        let [list, preview] =
            Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).areas(area);
        let faults = match data.roster().faults.len() {
            0 => String::new(),
            faults => format!("{}: press !", count(faults, "broken file")),
        };
        let block = theme
            .pane(&format!("Roster of {own}, and stock"), Border::Focused)
            .title_bottom(theme.caption(&faults, theme.alarm()));
        self.view = (
            block.inner(list),
            window(sheets.len(), self.cursor, block.inner(list).height.into()),
        );
        let line = |row: usize| {
            let line = Line::from(vec![
                Span::raw(format!(" {}", fit(&report::listed_name(sheets[row]), 23))),
                Span::styled(if row < own { "      " } else { " stock" }, theme.faint()),
            ]);
            if row == self.cursor {
                line.style(theme.selected())
            } else {
                line
            }
        };
        frame.render_widget(
            Paragraph::new(self.view.1.clone().map(line).collect::<Vec<_>>()).block(block),
            list,
        );

        if let Some(sheet) = sheets.get(self.cursor) {
            let lines = report::outline(sheet, data.tables())
                .into_iter()
                .flat_map(|line| wrap(&line, usize::from(preview.width - 2), "  "));
            frame.render_widget(
                Paragraph::new(lines.map(Line::from).collect::<Vec<_>>())
                    .block(theme.pane(&sheet.name, Border::Plain)),
                preview,
            );
        }
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        self.cursor = row_at(at, self.view.0, self.view.1.clone()).unwrap_or(self.cursor);
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, context: &Context) {
        self.cursor = step(self.cursor, by, context.data.characters().count());
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bindings = KEYS
            .iter()
            .filter(|binding| binding.intent != Intent::Add || context.tracker.is_some());
        bindings
            .map(|binding| binding.to_hint())
            .chain([keys::moving("Move")])
            .collect()
    }
}
