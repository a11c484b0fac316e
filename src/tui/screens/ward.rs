//! The ward: every patient's wounds, and the keys that see to them.

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Position, Rect},
    style::Style,
    text::Line,
    widgets::{Clear, Paragraph},
};

use super::{Context, Entry, Flow, Outcome, Screen, command_line::CommandLine};
use crate::{
    character::WoundId,
    command::{Mistake, View},
    report::{self, Bed, BedLine},
    tui::{
        keys::{self, Binding, Hint, MOVES, bindings},
        text::{clip, fit, row_at, step, window},
        theme::Border,
    },
    words::Keystroke,
};

#[derive(Clone, Copy)]
enum Intent {
    /// Starts that command for the marked wound, or for the marked patient.
    Wound(&'static str),
    Patient(&'static str),
    Command(&'static str),
    Undo,
    Close,
}

const KEYS: &[Binding<Intent>] = bindings! {
    't' | Enter => Intent::Wound("treat"), "treat", "Treat this wound, or all of this patient's";
    'w' => Intent::Command("wait "), "wait", "Let time pass: 30 days";
    Esc | 'V' => Intent::Close, "back", "Back";
    'n' => Intent::Patient("nurse"), "nurse", "Set this patient's physician, rest, medicine or food";
    'c' => Intent::Wound("cauterise"), "cauterise", "Cauterise this wound";
    'a' => Intent::Wound("amputate"), "amputate", "Amputate for this wound";
    'b' => Intent::Wound("bonus"), "bonus", "Award a bonus healing roll";
    'u' => Intent::Undo, "undo", "Undo";
    ':' => Intent::Command(""), "", "The command line";
};

pub const ENTRY: Entry = Entry {
    title: "Ward",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, _: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Ward = view else { return None };
    Some(Box::new(WardScreen::default()))
}

#[derive(Default)]
pub struct WardScreen {
    beds: Vec<Bed>,
    cursor: usize,
    view: (Rect, Range<usize>),
    /// How many moves into the fight the beds were listed.
    listed_at: Option<usize>,
}

impl WardScreen {
    /// The start of a command about the marked patient, and the wound that is marked, if one is.
    fn command(&self, name: &str, context: &Context) -> Result<(String, Option<WoundId>), Mistake> {
        let (bed, game) = self
            .beds
            .get(self.cursor)
            .zip(context.game())
            .ok_or_else(|| Mistake("nobody needs care".into()))?;
        Ok((
            format!("{name} {} ", game.now()[bed.patient].name()),
            bed.wound,
        ))
    }
}

impl Screen for WardScreen {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(game) = context
            .game()
            .filter(|game| self.listed_at != Some(game.moves()))
        {
            self.beds = report::ward(game.now());
            self.listed_at = Some(game.moves());
            self.cursor = step(self.cursor, 0, self.beds.len());
        }
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        self.scroll(
            Position::ORIGIN,
            keys::intent(MOVES, key).unwrap_or(0),
            context,
        );
        let line = match keys::intent(KEYS, key) {
            None => return Ok(Flow::Stay),
            Some(Intent::Close) => return Ok(Flow::Close),
            Some(Intent::Undo) => return context.enter(":undo"),
            Some(Intent::Wound(name)) => match self.command(name, context)? {
                (start, Some(WoundId(number))) => format!("{start}{number} "),
                (start, None) => start,
            },
            Some(Intent::Patient(name)) => self.command(name, context)?.0,
            Some(Intent::Command(start)) => start.into(),
        };
        Ok(Flow::open(CommandLine::starting(&line)))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let (Some(game), theme) = (context.game(), context.theme) else {
            return;
        };
        let now = game.now();
        let width = usize::from(area.width).saturating_sub(4);
        let marked = self
            .beds
            .get(self.cursor)
            .and_then(|bed| Some((bed.patient, now.fight[bed.patient].wound(bed.wound?)?)));
        let caption =
            match marked.and_then(|(patient, wound)| report::prescription(now, patient, wound)) {
                _ if now.ward.is_busy() => "A roll is waiting: Esc goes to it".into(),
                _ if now.ward.vigil.is_some() => {
                    "The wait has stopped early: Esc shows why, and lets it go on".into()
                }
                Some(needs) => format!("* {needs}"),
                None => {
                    "* untreated · EE heals overnight · MI, GI will impair · bars: IP by day".into()
                }
            };
        let title = clip(&format!("Ward · {}", report::stage(now)), width);
        let block = theme
            .pane(&title, Border::Focused)
            .title_bottom(theme.caption(&clip(&caption, width), theme.strong()));
        self.view = (
            block.inner(area),
            window(
                self.beds.len(),
                self.cursor,
                block.inner(area).height.into(),
            ),
        );
        let line = |row: usize| {
            let bed = &self.beds[row];
            let style = match bed.kind {
                BedLine::Heading => theme.side(now[bed.patient].side).bold(),
                BedLine::Wound => Style::new(),
                BedLine::Danger => theme.harm(),
            };
            let text = fit(&format!(" {}", bed.text), width + 2);
            Line::styled(
                text,
                if row == self.cursor {
                    style.patch(theme.selected())
                } else {
                    style
                },
            )
        };
        let empty = self
            .beds
            .is_empty()
            .then(|| Line::raw(" Nobody needs care."));
        frame.render_widget(Clear, area);
        frame.render_widget(
            Paragraph::new(
                self.view
                    .1
                    .clone()
                    .map(line)
                    .chain(empty)
                    .collect::<Vec<_>>(),
            )
            .block(block),
            area,
        );
    }

    fn click(&mut self, at: Position, _: &mut Context) -> Outcome {
        self.cursor = row_at(at, self.view.0, self.view.1.clone()).unwrap_or(self.cursor);
        Ok(Flow::Stay)
    }

    fn scroll(&mut self, _: Position, by: isize, _: &Context) {
        self.cursor = step(self.cursor, by, self.beds.len());
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        keys::hints(KEYS)
            .into_iter()
            .chain([keys::moving("Move")])
            .collect()
    }
}
