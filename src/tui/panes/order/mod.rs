//! The whole fight: everyone in the order of their turns, how hurt they are, and whom they face.

mod absent;
mod row;
mod timeline;

use ratatui::{
    Frame,
    layout::{Position, Rect},
    text::{Line, Span},
};

use super::{Look, gauge};
use crate::{
    encounter::{Combatant, Encounter, Id, Phase},
    report::{self, glance},
    tui::{
        text::{clip, draw_lines, flow, window},
        theme::{Border, Theme},
    },
    words::capitalised,
};

/// More than these would not fit in the header.
const MOST_SIDES: usize = 6;
/// The least width at which each may have a second line.
const ROOMY: u16 = 48;

/// Where each combatant was drawn.
#[derive(Default)]
pub struct Spots {
    pub area: Rect,
    rows: Vec<(u16, Id)>,
}

impl Spots {
    pub fn at(&self, at: Position) -> Option<Id> {
        let row = self
            .rows
            .iter()
            .find(|&&(y, _)| y == at.y && self.area.contains(at));
        row.map(|&(_, who)| who)
    }
}

/// The fallen fold into a line, unless they are players, are bleeding, or are being looked at.
fn listed<'a>(look: Look<'a>, subject: Option<Id>) -> (Vec<&'a Combatant>, Vec<&'a Combatant>) {
    let has_row = |each: &&Combatant| {
        let is_of_concern = each.is_present()
            && (each.control.player || each.bleeding() > 0 && each.is_conscious());
        each.is_conscious() || is_of_concern || subject == Some(each.id)
    };
    look.now.fight.in_order().partition(has_row)
}

/// The height that shows everyone.
pub fn height(look: Look) -> u16 {
    let (listed, folded) = listed(look, None);
    let lines = listed.len() + absent::height(look, &folded);
    lines.min(1_000) as u16 + 2
}

/// The height that everyone who has ever been in the fight would need at that width, so that it holds steady.
pub fn roomy_height(look: Look, width: u16) -> u16 {
    let each = if width >= ROOMY + 2 { 2 } else { 1 };
    let lines = each * look.now.combatants().len() + usize::from(!look.now.reminders.is_empty());
    lines.min(1_000) as u16 + 2
}

pub fn draw(
    frame: &mut Frame,
    area: Rect,
    look: Look,
    subject: Option<Id>,
    border: Border,
) -> Spots {
    let (now, theme) = (look.now, look.theme);
    let phase = if now.verdict.is_none() {
        now.phase
    } else {
        Phase::Whole
    };
    let mut block = theme.pane(
        &report::phase(phase).map_or("Order".into(), |phase| capitalised(&phase)),
        border,
    );
    let inner = block.inner(area);
    let (width, height) = (usize::from(inner.width), usize::from(inner.height));

    let (listed, folded) = listed(look, subject);
    let spare = height.saturating_sub(listed.len());
    let absent = absent::lines(
        look,
        &folded,
        width,
        spare.max(if height > 14 { 2 } else { 0 }),
    );
    let room = height - absent.len().min(height);
    let at = listed
        .iter()
        .position(|each| Some(each.id) == subject)
        .unwrap_or(0);
    let shown = window(listed.len(), at, room);
    let columns = row::Columns::new(look, &listed[shown.clone()], width);

    // Given the room, each has a second line.
    let is_roomy = 2 * listed.len() <= room && inner.width >= ROOMY;
    let mut lines = Vec::new();
    let mut rows = Vec::new();
    for each in &listed[shown.clone()] {
        let second = is_roomy.then(|| columns.second_line(look, each));
        for line in [columns.line(look, each, subject)]
            .into_iter()
            .chain(second)
        {
            rows.push((inner.y + lines.len() as u16, each.id));
            lines.push(line);
        }
    }
    lines.resize(room, Line::default());
    lines.extend(absent);

    let weather = report::weather(now);
    let caption = match phase {
        _ if shown.len() < listed.len() => theme.caption(
            &format!("{}-{} of {}", shown.start + 1, shown.end, listed.len()),
            theme.faint(),
        ),
        Phase::Count(_) => theme.caption("· set ! act - wait > move", theme.faint()),
        _ if !weather.is_empty() => {
            theme.caption(&clip(&weather, width.saturating_sub(2)), theme.faint())
        }
        _ => Line::from(gauge::legend(theme)),
    };
    block = block.title_bottom(caption);
    frame.render_widget(block, area);
    if phase == Phase::Whole {
        columns.draw_headings(frame, area, theme);
    }
    draw_lines(frame, inner, lines);
    Spots { area: inner, rows }
}

/// "Party 4 of 4 · Gargun 4 of 7".
pub fn numbers(fight: &Encounter, theme: Theme) -> Line<'static> {
    let sides = fight
        .side_ids()
        .take(MOST_SIDES)
        .map(|side| (side, glance::numbers(fight, side)));
    let side = |(side, (able, all))| {
        vec![
            Span::styled(clip(fight.side_name(side), 16), theme.side(side)),
            Span::raw(format!(" {able} of {all}")),
        ]
    };
    let pieces = sides.filter(|&(_, (_, all))| all > 0).map(side);
    flow(
        pieces.collect(),
        &Span::styled(" · ", theme.faint()),
        usize::MAX,
    )
    .pop()
    .unwrap_or_default()
}
