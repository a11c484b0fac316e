//! A missile attack, declared on one form.

use ratatui::{
    Frame,
    layout::{Position, Rect},
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::form::{Keys, MARK};
use crate::{
    command::Mistake,
    encounter::{Activity, Cover, Shot, Wind},
    report,
    report::Base,
    rules::Spot,
    sequence,
    sequence::{Answer, Scene, ShotForm},
    tui::{
        keys::{self, Binding, bindings},
        text::{clip, cycle},
        theme::Theme,
    },
    words::{Keystroke, Word, capitalised},
};

const MOST_HEXES: u16 = 999;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Target,
    Weapon,
    Range,
    Height,
    Side,
    Activity,
    Cover,
    Wind,
    Shooter,
}

/// Three to a column.
const ITEMS: [(Item, char, &str); 9] = [
    (Item::Target, 't', "Target"),
    (Item::Weapon, 'w', "Weapon"),
    (Item::Range, 'r', "Range"),
    (Item::Height, 'z', "Aim row"),
    (Item::Side, 'x', "Column"),
    (Item::Activity, 'm', "Target is"),
    (Item::Cover, 'c', "Cover"),
    (Item::Wind, 'i', "Wind"),
    (Item::Shooter, 's', "Shooter"),
];

#[derive(Clone, Copy)]
pub enum Intent {
    Loose,
    Next(Item),
    Item(isize),
    Change(isize),
}

pub const SHOT: &[Binding<Intent>] = bindings! {
    Enter => Intent::Loose, "shoot", "Shoot as the form stands";
    't' => Intent::Next(Item::Target), "", "Next target";
    'w' => Intent::Next(Item::Weapon), "", "Next missile";
    'r' => Intent::Next(Item::Range), "", "A hex further; digits after it give the range";
    'z' => Intent::Next(Item::Height), "", "Aim a row higher; past the top is a mark near the target";
    'x' => Intent::Next(Item::Side), "", "Aim a column to the right";
    'm' => Intent::Next(Item::Activity), "", "The target is still, moving or dodging";
    'c' => Intent::Next(Item::Cover), "", "A shield, or cover up to a row";
    'i' => Intent::Next(Item::Wind), "", "The wind";
    's' => Intent::Next(Item::Shooter), "", "The shooter is still or moving";
    Up => Intent::Item(-1), "", "The item before";
    Down => Intent::Item(1), "", "The item after";
    Left => Intent::Change(-1), "", "The previous choice for this item";
    Right => Intent::Change(1), "change", "The next choice for this item";
};

pub struct Aiming {
    pub draft: Shot,
    item: Item,
    /// The last key was a digit of the range, so another goes on with it.
    typing: bool,
    spots: Vec<(Rect, Item)>,
}

impl Aiming {
    /// Whether digits are for the range.
    pub fn is_at_range(&self) -> bool {
        self.item == Item::Range
    }

    pub fn new(draft: Shot) -> Self {
        Self {
            draft,
            item: Item::Target,
            typing: false,
            spots: Vec::new(),
        }
    }

    pub fn key(
        &mut self,
        key: Keystroke,
        now: Scene,
        form: &ShotForm,
    ) -> Result<Option<Answer>, Mistake> {
        let digit = key.typed().and_then(|letter| letter.to_digit(10));
        let so_far = if std::mem::replace(&mut self.typing, digit.is_some()) {
            self.draft.hexes
        } else {
            0
        };
        match (keys::intent(SHOT, key), digit) {
            (_, Some(digit)) => {
                self.item = Item::Range;
                self.draft.hexes = (so_far % 100 * 10 + digit as u16).max(1);
            }
            (Some(Intent::Loose), _) => return Ok(Some(Answer::Aimed(self.draft))),
            (Some(Intent::Next(item)), _) => {
                self.item = item;
                self.change(1, now, form);
            }
            (Some(Intent::Item(by)), _) => {
                self.item = cycle(&ITEMS.map(|(item, ..)| item), self.item, by)
            }
            (Some(Intent::Change(by)), _) => self.change(by, now, form),
            (None, _) => {
                return Err(Mistake(
                    "on this form, a letter changes its item, and Enter shoots".into(),
                ));
            }
        }
        Ok(None)
    }

    pub fn change(&mut self, by: isize, now: Scene, form: &ShotForm) {
        fn among<T: Copy + PartialEq>(all: impl IntoIterator<Item = T>, value: &mut T, by: isize) {
            *value = cycle(&all.into_iter().collect::<Vec<_>>(), *value, by);
        }
        let shot = &mut self.draft;
        let spot = shot.aim.unwrap_or(Spot::USUAL);
        match self.item {
            Item::Target => {
                let usual = sequence::usual_shot(
                    now,
                    form.shooter,
                    cycle(&form.targets, shot.target, by),
                    shot.means,
                );
                *shot = Shot {
                    aim: shot.aim,
                    wind: shot.wind,
                    moving: shot.moving,
                    ..usual
                };
            }
            Item::Weapon => among(
                form.missiles.iter().map(|&(means, _)| means),
                &mut shot.means,
                by,
            ),
            Item::Range => {
                shot.hexes = shot
                    .hexes
                    .saturating_add_signed(by as i16)
                    .clamp(1, MOST_HEXES)
            }
            Item::Height => among(
                Spot::ROWS
                    .map(|row| Some(Spot { row, ..spot }))
                    .chain([None]),
                &mut shot.aim,
                by,
            ),
            Item::Side => among(
                (-Spot::WIDEST..=Spot::WIDEST).map(|column| Some(Spot { column, ..spot })),
                &mut shot.aim,
                by,
            ),
            Item::Activity => among(Activity::ALL.iter().copied(), &mut shot.activity, by),
            Item::Cover => among(
                [Cover::None, Cover::Shield]
                    .into_iter()
                    .chain((1..=20).map(Cover::Rows)),
                &mut shot.cover,
                by,
            ),
            Item::Wind => among(
                [Wind::Calm, Wind::Head, Wind::Tail]
                    .into_iter()
                    .chain((1..=Wind::STRONGEST).map(Wind::Cross)),
                &mut shot.wind,
                by,
            ),
            Item::Shooter => shot.moving ^= true,
        }
    }

    pub fn click(&mut self, at: Position) {
        self.item = self
            .spots
            .iter()
            .find(|(area, _)| area.contains(at))
            .map_or(self.item, |&(_, item)| item);
    }

    fn value(&self, item: Item, now: Scene, form: &ShotForm) -> String {
        let shot = self.draft;
        match (item, shot.aim) {
            (Item::Target, _) => now[shot.target].name().to_string(),
            (Item::Weapon, _) => report::means(now, form.shooter, shot.means),
            (Item::Range, _) => report::hexes_in_words(shot.hexes),
            (Item::Height | Item::Side, None) => "a mark".into(),
            (Item::Height, Some(spot)) => {
                let part = now
                    .tables
                    .missiles
                    .part_at(now[shot.target].sheet.body, spot);
                format!("{} {}", spot.row, part.map_or("", Word::word))
            }
            (Item::Side, Some(spot)) => spot.to_string(),
            (Item::Activity, _) => shot.activity.to_string(),
            (Item::Cover, _) => report::shot::cover(shot.cover),
            (Item::Wind, _) => report::shot::wind(shot.wind),
            (Item::Shooter, _) => if shot.moving { "moving" } else { "still" }.into(),
        }
    }

    /// Who may be hit, and the sum. To fit, the names are counted first and then the sum's words are cut.
    fn caption(&self, now: Scene, form: &ShotForm, width: usize) -> String {
        let (shooter, target) = (form.shooter, self.draft.target);
        let sum = format!(
            "EML {}",
            report::arithmetic(&now.shot_target(shooter, self.draft), Base::Named)
        );
        let warning = report::melee_warning(now.fight, shooter, target)
            .filter(|warning| format!("{warning} · {sum}").width() <= width)
            .or_else(|| report::short_melee_warning(now.fight, shooter, target));
        let Some(warning) = warning.map(|warning| capitalised(&warning) + " · ") else {
            return sum;
        };
        let sum = report::abridge(&sum, width.saturating_sub(warning.width()));
        clip(&(warning + &sum), width)
    }

    /// Gives the arithmetic of the draft.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        now: Scene,
        form: &ShotForm,
        keys: Keys,
        theme: Theme,
    ) -> String {
        let width = area.width / 3;
        self.spots.clear();
        for (at, (item, key, label)) in (0..).zip(ITEMS) {
            let here = item == self.item && keys == Keys::Shown;
            let spot =
                Rect::new(area.x + at / 3 * width, area.y + at % 3, width, 1).intersection(area);
            let label = format!(
                "{label:0$} ",
                if at / 3 == 1 {
                    9
                } else {
                    6 + usize::from(at / 3) / 2
                }
            );
            let value = clip(
                &self.value(item, now, form),
                usize::from(width).saturating_sub(label.len() + 4),
            );
            let line = Line::from(vec![
                keys.margin(if here { MARK } else { ' ' }, key, theme),
                Span::styled(label, theme.faint()),
                Span::styled(value, if here { theme.selected() } else { Style::new() }),
            ]);
            frame.render_widget(line, spot);
            self.spots.push((spot, item));
        }
        let help = match keys {
            Keys::Shown => "  r and digits set the range; ← → change the marked item.",
            Keys::Hidden => "    Or type it: a name, the range, cover 9, aimed, head.",
        };
        frame.render_widget(
            Line::styled(help, theme.faint()),
            area.rows().nth(3).unwrap_or_default(),
        );
        if form.reaches(self.draft) {
            self.caption(now, form, usize::from(area.width).saturating_sub(2))
        } else {
            "Out of range".into()
        }
    }
}
