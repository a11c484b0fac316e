//! Fatigue, injury and bloodloss, with the wounds beside a figure.

use std::cmp::Reverse;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use super::figure::{figure, mark};
use crate::{
    character::Wound,
    encounter::Id,
    report,
    rules::{Attribute, Skill},
    sequence::Scene,
    tui::{text::clip, theme::Theme},
    words::{Word, capitalised},
};

pub fn draw(frame: &mut Frame, area: Rect, now: Scene, who: Id, theme: Theme) {
    let combatant = &now[who];
    let mut states: Vec<&str> = report::states(combatant)
        .into_iter()
        .map(Word::word)
        .collect();
    states.extend((now.is_exhausted(who) && combatant.is_conscious()).then_some("exhausted"));
    let title = if states.is_empty() {
        "Condition".into()
    } else {
        capitalised(&states.join(", "))
    };
    let countdown = theme.caption(
        &report::countdown(now, who).unwrap_or_default(),
        theme.harm().bold(),
    );
    let block = theme
        .pane(
            &clip(&title, usize::from(area.width).saturating_sub(4)),
            false,
        )
        .title_bottom(countdown);
    let [gauges, lower] =
        Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(block.inner(area));
    frame.render_widget(block, area);

    let cells = usize::from(gauges.width).saturating_sub(18).clamp(4, 16);
    let gauge = |label: &str, value: i32, full: i32, rate: String| {
        let filled = (value.max(0) as usize * cells)
            .div_ceil(full.max(1) as usize)
            .min(cells);
        Line::from(vec![
            Span::raw(format!("{label:7}")),
            Span::styled(format!("{value:3} "), theme.strong()),
            Span::styled("▰".repeat(filled), theme.harm()),
            Span::styled("▱".repeat(cells - filled), theme.faint()),
            Span::raw(rate),
        ])
    };
    let rate = |amount: i32, unit: &str| {
        if amount > 0 {
            format!(" +{amount}/{unit}")
        } else {
            String::new()
        }
    };
    let condition = now.ml(who, Skill::condition());
    let lines = vec![
        gauge(
            "Fatigue",
            combatant.fatigue.into(),
            condition,
            rate(now.fatigue_rate(who).into(), "min"),
        ),
        gauge("Injury", combatant.injury(), condition, String::new()),
        gauge(
            "Blood",
            combatant.bloodloss.into(),
            2 * combatant.score(Attribute::Endurance),
            rate(combatant.bleeding(), "rd"),
        ),
    ];
    frame.render_widget(Paragraph::new(lines), gauges);

    let figure = figure(combatant, lower.height.into(), theme);
    let figure_width = figure.first().map_or(0, Line::width) as u16 + 1;
    let [picture, list] =
        Layout::horizontal([Constraint::Length(figure_width), Constraint::Fill(1)]).areas(lower);
    frame.render_widget(Paragraph::new(figure), picture);
    frame.render_widget(Paragraph::new(wounds(&combatant.wounds, list, theme)), list);
}

/// Those that bleed first, then the worst, as many as fit.
fn wounds(wounds: &[Wound], area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let width = usize::from(area.width);
    let height = usize::from(area.height);
    let mut worst: Vec<&Wound> = wounds.iter().collect();
    worst.sort_by_key(|wound| Reverse((wound.bleeding, wound.points)));
    let shown = if worst.len() > height {
        height.saturating_sub(1)
    } else {
        height
    };
    let in_words = worst
        .iter()
        .take(shown)
        .all(|wound| report::wound(wound).width() + 2 <= width);
    let line = |wound: &&Wound| {
        let bleeding = if wound.bleeding > 0 {
            format!(" B{}", wound.bleeding)
        } else {
            String::new()
        };
        let place = report::short_place(wound);
        let brief = format!(
            "{:2}{bleeding} {place} {}",
            wound.points,
            if wound.severed {
                "severed"
            } else {
                report::kind_of_wound(wound)
            }
        );
        let text = if in_words {
            format!("{} {}", mark(wound.severity), report::wound(wound))
        } else {
            brief
        };
        Line::styled(
            clip(&text, width),
            if wound.bleeding > 0 {
                theme.harm()
            } else {
                Default::default()
            },
        )
    };
    let mut lines: Vec<Line> = worst.iter().take(shown).map(line).collect();
    match worst.len() {
        0 => lines.push(Line::styled("No wounds", theme.faint())),
        all if all > shown => lines.push(Line::styled(
            format!("{} more: S lists", all - shown),
            theme.faint(),
        )),
        _ => {}
    }
    lines
}
