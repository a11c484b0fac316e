//! The sides and their strength: the muster, and the preview of a fight.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{Look, gauge};
use crate::{
    encounter::{Combatant, SideId, State},
    report::{self, glance},
    tui::{
        text::{clip, draw_lines, fit, fit_name},
        theme::Border,
    },
};

/// The least width of a side's pane.
const NARROWEST: u16 = 38;
/// The least height that shows anyone.
const LOWEST: u16 = 3;

fn manned(look: Look<'_>) -> Vec<(SideId, Vec<&Combatant>)> {
    let fight = look.now.fight;
    let sides = fight.side_ids().map(|side| {
        (
            side,
            fight
                .everyone()
                .filter(|each| each.side == side)
                .collect::<Vec<_>>(),
        )
    });
    sides.filter(|(_, members)| !members.is_empty()).collect()
}

fn across(width: u16) -> usize {
    usize::from(width / NARROWEST).max(1)
}

fn height_of_row(sides: &[(SideId, Vec<&Combatant>)]) -> u16 {
    sides
        .iter()
        .map(|(_, members)| members.len() as u16 + 2)
        .max()
        .unwrap_or(0)
}

/// The height that shows everyone, at that width.
pub fn height(look: Look, width: u16) -> u16 {
    manned(look).chunks(across(width)).map(height_of_row).sum()
}

/// As many abreast as fit.
pub fn draw(frame: &mut Frame, area: Rect, look: Look) {
    let sides = manned(look);
    let rows: Vec<_> = sides
        .chunks(across(area.width))
        .take((area.height / LOWEST).into())
        .collect();
    let heights = rows.iter().map(|row| Constraint::Fill(height_of_row(row)));
    for (row, &area) in rows
        .iter()
        .zip(Layout::vertical(heights).split(area).iter())
    {
        let panes = Layout::horizontal(vec![Constraint::Fill(1); row.len()]).split(area);
        for ((side, members), &pane) in row.iter().zip(panes.iter()) {
            draw_side(frame, pane, look, *side, members);
        }
    }
}

fn draw_side(frame: &mut Frame, area: Rect, look: Look, side: SideId, members: &[&Combatant]) {
    let (now, theme) = (look.now, look.theme);
    let (able, all) = glance::numbers(now.fight, side);
    let numbers = if able == all {
        all.to_string()
    } else {
        format!("{able} of {all}")
    };
    let players = if members.iter().any(|each| each.control.player) {
        " · players"
    } else {
        ""
    };
    let title = format!("{} · {numbers}{players}", clip(now.side_name(side), 20));
    let strength = glance::strength(now, side).unwrap_or_default();
    let block = theme
        .frame(Border::Plain)
        .title(theme.caption(&title, theme.side(side).bold()))
        .title_bottom(theme.caption(&strength, theme.faint()));
    let inner = block.inner(area);
    frame.render_widget(block, area);

    let height = usize::from(inner.height);
    let shown = if members.len() > height {
        height.saturating_sub(1)
    } else {
        height
    };
    let name = members
        .iter()
        .take(shown)
        .map(|each| each.name().width())
        .max()
        .unwrap_or(0)
        .min(usize::from(inner.width) * 2 / 5);
    let lines = members
        .iter()
        .take(shown)
        .map(|each| member(look, each, name, inner.width.into()));
    let more = (members.len() > shown).then(|| {
        Line::styled(
            format!(" and {} more", members.len() - shown),
            theme.faint(),
        )
    });
    draw_lines(frame, inner, lines.chain(more));
}

fn member(look: Look, one: &Combatant, name: usize, width: usize) -> Line<'static> {
    let (now, theme) = (look.now, look.theme);
    let mut line = Line::from(vec![Span::styled(
        format!(" {} ", fit_name(one.name(), name)),
        look.side(one.id),
    )]);
    let mut notes: Vec<String> = report::states(one)
        .iter()
        .filter(|&&state| state < State::Close)
        .map(ToString::to_string)
        .collect();
    notes.extend(report::plans(now.fight, one));
    notes.extend(
        now.foes_beside(one.id)
            .map(|foe| format!("faces {}", foe.name())),
    );
    if one.penalty() > 0 && !one.is_gone() {
        notes.insert(0, format!("penalty {}", one.penalty()));
    }
    let is_narrow = width < 54;
    if let Some((arm, eml)) =
        glance::first_arm(now, one.id).filter(|_| !is_narrow || notes.is_empty())
    {
        line.push_span(fit(&arm, width.saturating_sub(line.width() + 5).min(17)));
        line.push_span(Span::styled(format!("{eml:3} "), theme.strong()));
    }
    if !is_narrow {
        line.push_span(Span::styled(
            format!(" {:11}", glance::thorax_armour(now, one.id)),
            theme.faint(),
        ));
    }
    if width >= 80 {
        line.push_span(Span::styled(
            format!(
                "Ini {:<3} Dodge {:<3} ",
                now.initiative(one.id),
                now.dodge(one.id).eml()
            ),
            theme.faint(),
        ));
        line.extend(gauge::bar(
            &gauge::parts(&glance::hurt(now, one.id), theme),
            6,
            theme,
        ));
        line.push_span(" ");
    }
    line.push_span(Span::styled(
        clip(&notes.join(", "), width.saturating_sub(line.width())),
        theme.caution(),
    ));
    line
}
