//! The character editor. Typing fills in a row and Enter moves on, as down a paper sheet.

mod rows;

use std::{mem, ops::Range};

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::{Line, Span},
    widgets::{Clear, Paragraph},
};
use unicode_width::UnicodeWidthStr;

use self::rows::{OWN, Row, rows};
use super::{Context, Entry, Flow, Outcome, Screen};
use crate::{
    character::Sheet,
    command::{Mistake, View, resheet},
    encounter::{Combatant, Id},
    report,
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        panes,
        query::{Field, Query},
        text::{fit, row_at, step, window},
        theme::Border,
    },
    words::Keystroke,
};

const LABELS: u16 = 14;
const OWN_WEAPON: &str = "Name: skill Clubs, attack 2, defence 1, weight 3, blunt 4";
const OWN_ARMOUR: &str = "Name: material Leather, weight 3, covers shoulder thorax";

#[derive(Clone, Copy)]
enum Intent {
    Next,
    Amend,
    Clear,
    Undo,
    Close,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Enter | Tab => Intent::Next, "next", "Take what was typed and move on; on a + row, pick from the list";
    Esc => Intent::Close, "done", "Finish";
    Right | Function(2) => Intent::Amend, "alter", "Alter the value; set an armour's quality; put a weapon first, and so in hand";
    Del | Backspace => Intent::Clear, "remove", "Remove the gear, or let the value be derived";
    Ctrl('u') => Intent::Undo, "undo", "Undo the last change";
};

pub const ENTRY: Entry = Entry {
    title: "Character editor",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Editor(who) = view else { return None };
    Some(Box::new(Editor::of_combatant(&context.game()?.now()[who])))
}

pub struct Editor {
    sheet: Sheet,
    /// Whose it is in the open fight. Otherwise it is the roster's, and is written at every change.
    combatant: Option<Id>,
    earlier: Vec<Sheet>,
    cursor: usize,
    typing: Option<Field>,
    view: (Rect, Range<usize>),
}

impl Editor {
    pub fn of_character(sheet: Sheet) -> Self {
        Self {
            sheet,
            combatant: None,
            earlier: Vec::new(),
            cursor: 1,
            typing: None,
            view: Default::default(),
        }
    }

    pub fn of_combatant(combatant: &Combatant) -> Self {
        Self {
            combatant: Some(combatant.id),
            ..Self::of_character(Sheet::clone(&combatant.sheet))
        }
    }

    fn row(&self) -> Row {
        let mut rows = rows(&self.sheet);
        rows.swap_remove(self.cursor.min(rows.len() - 1))
    }

    fn step(&mut self, by: isize) {
        self.cursor = step(self.cursor, by, rows(&self.sheet).len());
    }

    /// Takes a new sheet, if it can be kept, and gives the old one.
    fn adopt(&mut self, sheet: Sheet, context: &mut Context) -> Result<Sheet, Mistake> {
        match self.combatant {
            Some(who) => drop(resheet(
                context.tracker()?.game().now(),
                who,
                sheet.clone(),
            )?),
            None => context.data.keep(sheet.clone(), Some(&self.sheet.name))?,
        }
        Ok(mem::replace(&mut self.sheet, sheet))
    }

    /// The cursor stays on its row, wherever the change moves that to.
    fn change(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Sheet, &Context) -> Result<(), Mistake>,
    ) -> Outcome {
        let row = self.row();
        let mut sheet = self.sheet.clone();
        change(&mut sheet, context)?;
        let old = self.adopt(sheet, context)?;
        self.earlier.push(old);
        self.go_to(&row);
        Ok(Flow::Stay)
    }

    fn amend(&mut self, line: &str, context: &mut Context) -> Outcome {
        self.change(context, |sheet, context| {
            Ok(sheet.amend(line, context.data.tables())?)
        })
    }

    fn go_to(&mut self, wanted: &Row) {
        self.cursor = rows(&self.sheet)
            .iter()
            .position(|row| row == wanted)
            .unwrap_or(self.cursor);
        self.step(0);
    }

    fn commit(&mut self, context: &mut Context) -> Result<(), Mistake> {
        if let (Some(field), Some(key)) = (&self.typing, self.row().key()) {
            let value = if field.text().trim().is_empty() {
                "-"
            } else {
                field.text()
            };
            self.amend(&format!("{key} {value}"), context)?;
        }
        self.typing = None;
        Ok(())
    }

    fn start(&mut self, text: &str, context: &Context) -> Flow {
        let row = self.row();
        self.typing = row.key().map(|_| Field::new(text));
        row.picker(text, &self.sheet, context.data.tables())
            .map_or(Flow::Stay, Flow::ask)
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        match (intent, self.row()) {
            (Intent::Close, _) => return Ok(Flow::Close),
            (Intent::Undo, _) => {
                let sheet = self
                    .earlier
                    .pop()
                    .ok_or_else(|| Mistake("there is nothing to undo".into()))?;
                self.adopt(sheet, context)?;
                self.step(0);
            }
            (Intent::Next | Intent::Amend, Row::AddWeapon | Row::AddArmour | Row::AddSkill) => {
                return Ok(self.start("", context));
            }
            (Intent::Next, _) => self.step(1),
            (Intent::Amend, Row::Weapon(at)) => {
                self.change(context, |sheet, _| {
                    sheet.weapons[..=at].rotate_right(1);
                    Ok(())
                })?;
                self.go_to(&Row::Weapon(0));
            }
            (Intent::Amend, Row::Armour(_)) => {
                return Ok(Flow::ask(Query::text(
                    "Quality and enchantment, such as: +1 enchanted 2",
                    "",
                )));
            }
            (Intent::Amend, row) => {
                return Ok(self.start(&row.cells(&self.sheet, context.data.tables()).1, context));
            }
            (Intent::Clear, row) => {
                return self.change(context, |sheet, context| {
                    match (row.key(), row) {
                        (Some(key), _) => {
                            sheet.amend(&format!("{key} -"), context.data.tables())?
                        }
                        (_, Row::Weapon(at)) => sheet.remove_weapon(at),
                        (_, Row::Belonging(at)) => drop(sheet.belongings.remove(at)),
                        (_, Row::Armour(at)) => drop(sheet.armour.remove(at)),
                        _ => {}
                    }
                    Ok(())
                });
            }
        }
        Ok(Flow::Stay)
    }
}

impl Screen for Editor {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        match (&mut self.typing, key) {
            (Some(_), Keystroke::Esc) => self.typing = None,
            (Some(_), Keystroke::Enter | Keystroke::Tab | Keystroke::Down | Keystroke::Up) => {
                self.commit(context)?;
                self.step(if key == Keystroke::Up { -1 } else { 1 });
            }
            (Some(field), _) => field.key(key),
            (None, _) => match (
                keys::intent(KEYS, key),
                keys::intent(MOVES, key),
                key.typed(),
            ) {
                (Some(intent), ..) => return self.act(intent, context),
                (_, Some(by), _) => self.step(by),
                (.., Some(letter)) => return Ok(self.start(&letter.to_string(), context)),
                _ => {}
            },
        }
        Ok(Flow::Stay)
    }

    fn reply(&mut self, answer: &str, context: &mut Context) -> Outcome {
        match self.row() {
            Row::AddWeapon if answer == OWN => Ok(Flow::ask(Query::text(
                "Your weapon. Also: natural, shield, edge N, point N, tear N, strength N",
                OWN_WEAPON,
            ))),
            Row::AddArmour if answer == OWN => Ok(Flow::ask(Query::text(
                "Your piece. Also: protection B/E/P/F/S/T, quality N, front",
                OWN_ARMOUR,
            ))),
            Row::AddWeapon => self.amend(&format!("weapon {answer}"), context),
            Row::AddArmour => self.amend(&format!("armour {answer}"), context),
            Row::Armour(at) => {
                self.change(context, |sheet, _| Ok(sheet.armour[at].regrade(answer)?))
            }
            _ => {
                let tables = context.data.tables();
                let skill = tables.skill(answer, &self.sheet.weapons)?;
                self.amend(
                    &format!("{skill} {}", self.sheet.ml(&skill, tables)),
                    context,
                )?;
                self.go_to(&Row::Skill(skill));
                Ok(Flow::Stay)
            }
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Outcome {
        let mut flow = if self.typing.is_none() {
            self.start("", context)
        } else {
            Flow::Stay
        };
        match (&mut self.typing, &mut flow) {
            (Some(field), _) => field.paste(text),
            (None, Flow::Ask(query)) => query.paste(text),
            _ => {}
        }
        Ok(flow)
    }

    /// In a fight, all the changes are one ruling.
    fn leave(&mut self, context: &mut Context) -> Result<(), Mistake> {
        let Some(who) = self.combatant else {
            return Ok(());
        };
        let now = context.tracker()?.game().now();
        if *now[who].sheet != self.sheet {
            let ruling = resheet(now, who, self.sheet.clone())?;
            context.run(ruling)?;
        }
        Ok(())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let tables = context.data.tables();
        let rows = rows(&self.sheet);
        let [form, armour] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(panes::armour::PANE_WIDTH),
        ])
        .areas(area);
        let title = format!(
            "{} · {}",
            self.sheet.name,
            if self.combatant.is_some() {
                "in this fight"
            } else {
                "saved as you go"
            }
        );
        let block = theme
            .pane(&title, Border::Focused)
            .title_bottom(theme.caption(&report::burden(&self.sheet, tables), theme.strong()));
        let inner = block.inner(form);
        self.view = (inner, window(rows.len(), self.cursor, inner.height.into()));
        let line = |at: usize| {
            let (label, value, note) = rows[at].cells(&self.sheet, tables);
            let label = Span::styled(
                fit(&format!(" {label}"), usize::from(LABELS - 1)),
                if at == self.cursor {
                    theme.selected()
                } else {
                    Default::default()
                },
            );
            let gap = if value.width() == 0 { "" } else { "  " };
            Line::from(vec![
                label,
                Span::styled(format!(" {value}"), theme.strong()),
                Span::styled(format!("{gap}{note}"), theme.faint()),
            ])
        };
        frame.render_widget(
            Paragraph::new(self.view.1.clone().map(line).collect::<Vec<_>>()).block(block),
            form,
        );
        report::alone(&self.sheet, tables, |now, who| {
            panes::armour::draw(frame, armour, now, who, theme)
        });
        if let (Some(field), Some(row)) = (
            &self.typing,
            inner.rows().nth(self.cursor - self.view.1.start),
        ) {
            let [_, input] =
                Layout::horizontal([Constraint::Length(LABELS), Constraint::Fill(1)]).areas(row);
            frame.render_widget(Clear, input);
            field.draw(frame, input);
        }
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        self.cursor = row_at(at, self.view.0, self.view.1.clone())
            .filter(|_| self.typing.is_none())
            .unwrap_or(self.cursor);
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.step(if self.typing.is_none() { by } else { 0 });
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        if self.is_typing() {
            return vec![
                Hint::new([Keystroke::Enter], "take it", "Take it and move on"),
                Hint::new([Keystroke::Esc], "cancel", "Leave the value as it was"),
            ];
        }
        [Hint::new("Type", "a value", "Fill in this row")]
            .into_iter()
            .chain(keys::hints(KEYS))
            .chain([keys::moving("Move")])
            .collect()
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn takes_letters(&self) -> bool {
        true
    }
}
