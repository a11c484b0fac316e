//! One party to an exchange: profile, armour, condition and wounds. It shows as much as it has room for.

mod condition;
mod profile;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    text::Line,
};
use unicode_width::UnicodeWidthStr;

use super::{Look, armour, figure::figure};
use crate::{
    encounter::Id,
    report,
    report::glance,
    tui::{
        text::{clip, draw_lines},
        theme::Border,
    },
};

/// The least inner width that has room for armour by location.
const WIDE: u16 = 56;

#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    pub who: Id,
    /// "attacks", or nothing.
    pub role: &'static str,
    /// "31 MS against 60".
    pub roll: Option<String>,
}

impl Party {
    pub fn idle(who: Id) -> Self {
        Self {
            who,
            role: "",
            roll: None,
        }
    }
}

pub fn draw(frame: &mut Frame, area: Rect, look: Look, party: &Party) {
    let (who, theme) = (party.who, look.theme);
    let room = usize::from(area.width).saturating_sub(4);
    let name = look.now[who].name();
    let with_role = format!("{name} {}", party.role);
    let title = if with_role.width() <= room {
        with_role.trim_end().to_owned()
    } else {
        clip(name, room)
    };
    let is_tiny = area.height < 10;
    let countdown = report::countdown(look.now, who)
        .unwrap_or_default()
        .replace(" in ", " ");
    let caption = match &party.roll {
        Some(roll) if roll.width() <= room => theme.caption(roll, theme.strong()),
        Some(roll) => theme.caption(&roll.replace("against", "v"), theme.strong()),
        None if is_tiny && !countdown.is_empty() => {
            theme.caption(&clip(&countdown, room), theme.caution().bold())
        }
        None if is_tiny => theme.caption(&glance::thorax_armour(look.now, who), theme.faint()),
        None => Line::default(),
    };
    let block = theme
        .frame(Border::Plain)
        .title(theme.caption(&title, look.side(who).bold()))
        .title_bottom(caption);
    let inner = block
        .inner(area)
        .inner(Margin::new(u16::from(area.width >= 30), 0));
    frame.render_widget(block, area);

    let armour_width = if inner.width >= WIDE {
        armour::WIDTH
    } else {
        0
    };
    let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(armour_width)]);
    let [main, side] = columns.spacing(armour_width.min(2)).areas(inner);
    draw_main(frame, main, look, who);
    if !side.is_empty() {
        let lines = armour::lines(look.now, who, theme)
            .into_iter()
            .chain([Line::default()]);
        draw_lines(
            frame,
            side,
            lines.chain(profile::particulars(look, who, side.width.into())),
        );
    }
}

/// The fighting figures, then the body beside its condition, then wounds and whatever else is so.
fn draw_main(frame: &mut Frame, area: Rect, look: Look, who: Id) {
    let width = usize::from(area.width);
    let (most_figures, figure_height) = match area.height {
        ..8 => (1, 3),
        8..11 => (3, 3),
        11..20 => (3, 6),
        _ => (6, 12),
    };
    let figures = profile::figures(look, who, width, most_figures);
    let rows = [
        Constraint::Length(most_figures as u16 + u16::from(area.height >= 20)),
        Constraint::Length(figure_height),
        Constraint::Fill(1),
    ];
    let [top, middle, bottom] = Layout::vertical(rows).areas(area);
    draw_lines(frame, top, figures);

    let body = figure(look, who, figure_height.into());
    let body_width = body.first().map_or(0, Line::width) as u16;
    let columns = Layout::horizontal([Constraint::Length(body_width), Constraint::Fill(1)]);
    let [picture, beside] = columns
        .spacing(1 + u16::from(figure_height > 3))
        .areas(middle);
    draw_lines(frame, picture, body);
    draw_lines(frame, beside, condition::lines(look, who, beside));

    let mut lines = condition::wounds(look, who, bottom);
    lines.extend(profile::notes(look, who, width));
    draw_lines(frame, bottom, lines);
}
