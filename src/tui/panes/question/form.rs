//! An attack, declared on one form.

use ratatui::{
    Frame,
    layout::{Constraint::Fill, Layout, Position, Rect},
    style::Style,
    text::{Line, Span},
};

use crate::{
    command::Mistake,
    encounter::{Armament, Attack, AttackKind, Id},
    report,
    report::Base,
    sequence::{Answer, Form, Scene},
    tui::{
        keys::{self, Binding, bindings},
        text::{cells, cells_of, clip, cycle, draw_lines, window},
        theme::Theme,
    },
    words::{Keystroke, signed},
};

/// Beside the row that the arrow keys change.
pub const MARK: char = '▸';

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Target,
    Weapon,
    Aspect,
    Aim,
}

/// Of a crowd, only so many around the chosen one are put into words.
const MOST_TARGETS: usize = 24;

const ROWS: [Row; 4] = [Row::Target, Row::Weapon, Row::Aspect, Row::Aim];

impl Row {
    /// With the key that changes it.
    fn heading(self) -> (char, &'static str) {
        match self {
            Self::Target => ('t', "Target"),
            Self::Weapon => ('w', "Weapon"),
            Self::Aspect => ('a', "Aspect"),
            Self::Aim => ('z', "Aim"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Intent {
    Declare,
    Next(Row),
    Row(isize),
    Change(isize),
}

pub const FORM: &[Binding<Intent>] = bindings! {
    Enter => Intent::Declare, "attack", "Attack as the form stands";
    't' => Intent::Next(Row::Target), "", "Next target; one in brackets is a step away";
    'w' => Intent::Next(Row::Weapon), "", "Next weapon";
    'a' => Intent::Next(Row::Aspect), "", "Next aspect";
    'z' => Intent::Next(Row::Aim), "", "Next aiming zone";
    Up => Intent::Row(-1), "", "The row above";
    Down => Intent::Row(1), "", "The row below";
    Left => Intent::Change(-1), "", "The previous choice on this row";
    Right => Intent::Change(1), "change", "The next choice on this row";
};

/// Whether a form has the keys, or is only showing what a line would fill in.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Shown,
    Hidden,
}

impl Keys {
    /// The key at the start of a row, after its mark or a space.
    pub fn margin(self, mark: char, key: char, theme: Theme) -> Span<'static> {
        match self {
            Self::Shown => Span::styled(format!("{mark} {key} "), theme.accent()),
            Self::Hidden => Span::raw("    "),
        }
    }
}

pub struct Filling {
    pub draft: Attack,
    row: Row,
    /// Where each choice was last drawn, and the draft that it would make.
    spots: Vec<(Rect, Row, Attack)>,
    /// The chance of a wound, and the draft that it was worked out for.
    odds: Option<(Attack, String)>,
}

impl Filling {
    pub fn new(draft: Attack) -> Self {
        Self {
            draft,
            row: Row::Target,
            spots: Vec::new(),
            odds: None,
        }
    }

    pub fn key(
        &mut self,
        key: Keystroke,
        now: Scene,
        form: &Form,
    ) -> Result<Option<Answer>, Mistake> {
        match keys::intent(FORM, key) {
            Some(Intent::Declare) => return Ok(Some(Answer::Declared(self.draft))),
            Some(Intent::Next(row)) => {
                self.row = row;
                self.change(1, now, form);
            }
            Some(Intent::Row(by)) => self.row = cycle(&ROWS, self.row, by),
            Some(Intent::Change(by)) => self.change(by, now, form),
            None => {
                return Err(Mistake(
                    "on this form, t, w, a and z change a row, and Enter attacks".into(),
                ));
            }
        }
        Ok(None)
    }

    pub fn change(&mut self, by: isize, now: Scene, form: &Form) {
        let drafts: Vec<Attack> = self
            .choices(self.row, now, form)
            .into_iter()
            .map(|(_, draft)| draft)
            .collect();
        self.draft = cycle(&drafts, self.draft, by);
    }

    pub fn click(&mut self, at: Position) {
        if let Some(&(_, row, draft)) = self.spots.iter().find(|(area, ..)| area.contains(at)) {
            self.row = row;
            self.draft = draft;
        }
    }

    /// Each choice of a row, with the draft that it makes.
    fn choices(&self, row: Row, now: Scene, form: &Form) -> Vec<(String, Attack)> {
        let draft = self.draft;
        let who = form.attacker;
        let with = |change: &dyn Fn(&mut Attack)| {
            let mut changed = draft;
            change(&mut changed);
            changed.swing.zone = now.zone_on(changed.target, changed.swing.zone);
            changed
        };
        let target = |foe: Id| {
            let name = if now.adjacent(who, foe) {
                now[foe].name().to_string()
            } else {
                format!("({})", now[foe].name())
            };
            let state = report::states(&now[foe])
                .first()
                .map(|state| format!(", {state}"))
                .unwrap_or_default();
            (name + &state, with(&|draft| draft.target = foe))
        };
        let weapon = |means: Armament| {
            (
                report::means(now, who, means),
                form.with_means(draft, means),
            )
        };
        match row {
            Row::Target => {
                let at = form
                    .targets
                    .iter()
                    .position(|&(foe, _)| foe == draft.target)
                    .unwrap_or(0);
                let near = window(form.targets.len(), at, MOST_TARGETS);
                form.targets[near]
                    .iter()
                    .map(|&(foe, _)| target(foe))
                    .collect()
            }
            Row::Weapon => form.arms.iter().map(|&(means, _)| weapon(means)).collect(),
            Row::Aspect => {
                let label =
                    |aspect| report::aspect_with_impact(now, who, draft.swing.means, aspect);
                let strikes = form.aspects(draft.swing.means).iter().map(|&aspect| {
                    (
                        label(aspect),
                        with(&|draft| {
                            draft.swing.aspect = aspect;
                            draft.swing.manner = AttackKind::Strike;
                        }),
                    )
                });
                let others = form
                    .manners
                    .iter()
                    .filter(|(means, _)| *means == draft.swing.means)
                    .filter_map(|&(_, manner)| {
                        Some((
                            report::manner(manner)?.into(),
                            with(&|draft| draft.swing.manner = manner),
                        ))
                    });
                strikes.chain(others).collect()
            }
            Row::Aim => {
                let label = |zone, aim| {
                    if aim == 0 {
                        format!("{zone}")
                    } else {
                        format!("{zone} {}", signed(aim))
                    }
                };
                now.zones(draft.target)
                    .into_iter()
                    .map(|(zone, aim)| (label(zone, aim), with(&|draft| draft.swing.zone = zone)))
                    .collect()
            }
        }
    }

    /// As of the last frame.
    pub fn odds(&self) -> &str {
        self.odds.as_ref().map_or("", |(_, odds)| odds)
    }

    /// Gives the arithmetic of the draft.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        now: Scene,
        form: &Form,
        keys: Keys,
        theme: Theme,
    ) -> String {
        self.spots.clear();
        for (row, place) in ROWS.into_iter().zip(places(area)) {
            let line = self.line(row, place, now, form, keys, theme);
            draw_lines(frame, place, [line]);
        }
        self.odds.take_if(|(draft, _)| *draft != self.draft);
        self.odds.get_or_insert_with(|| {
            (
                self.draft,
                report::wound_odds(now, form, self.draft).unwrap_or_default(),
            )
        });
        format!(
            "EML {}",
            report::arithmetic(&now.declared_target(form, self.draft), Base::Named)
        )
    }

    /// A row's choices, as many as fit around the chosen one. It notes where each will be drawn.
    fn line(
        &mut self,
        row: Row,
        place: Rect,
        now: Scene,
        form: &Form,
        keys: Keys,
        theme: Theme,
    ) -> Line<'static> {
        let (key, label) = row.heading();
        let mut line = Line::from(vec![
            keys.margin(if row == self.row { MARK } else { ' ' }, key, theme),
            Span::styled(format!("{label:7}"), theme.faint()),
        ]);
        let mut choices = self.choices(row, now, form);
        for (label, _) in &mut choices {
            *label = clip(label, 40);
        }
        let chosen = choices
            .iter()
            .position(|(_, draft)| *draft == self.draft)
            .unwrap_or(0);
        let room = usize::from(place.width).saturating_sub(cells_of(&line.spans) + 2);
        let fits_from = |first: &usize| {
            choices[*first..=chosen]
                .iter()
                .map(|(label, _)| cells(label) + 3)
                .sum::<usize>()
                <= room
        };
        let first = (chosen.saturating_sub(20)..=chosen)
            .find(fits_from)
            .unwrap_or(chosen);
        line.extend((first > 0).then(|| Span::styled("←", theme.accent())));
        for (at, (label, draft)) in choices.iter().enumerate().skip(first) {
            let used = cells_of(&line.spans);
            if at > chosen && used + cells(label) + 4 > place.width.into() {
                line.push_span(Span::styled("→", theme.accent()));
                break;
            }
            let (text, style) = if at == chosen {
                (format!("[{label}]"), theme.selected())
            } else {
                (format!(" {label} "), Style::new())
            };
            let spot = Rect {
                x: place.x.saturating_add(used as u16),
                width: cells(&text) as u16,
                ..place
            };
            self.spots.push((spot, row, *draft));
            line.extend([Span::styled(text, style), Span::raw(" ")]);
        }
        line
    }
}

/// A line for each row. With only three, the aspect and the aim share the last.
fn places(area: Rect) -> Vec<Rect> {
    let mut places: Vec<Rect> = area.rows().take(ROWS.len()).collect();
    if let Some(last) = places.pop_if(|_| usize::from(area.height) + 1 == ROWS.len()) {
        places.extend(Layout::horizontal([Fill(1); 2]).areas::<2>(last));
    }
    places
}
