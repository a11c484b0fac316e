//! The sheet so far, with its newest lines in view.

use std::ops::RangeInclusive;

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
    widgets::Padding,
};
use tiny_sort::stable::sort;
use unicode_width::UnicodeWidthStr;

use crate::{
    character::Sheet,
    chargen,
    report::profile,
    tui::{
        screens::Context,
        text::{clip, draw_lines, fit, wrap},
        theme::{Border, Theme},
    },
};

const LABELS: usize = 13;
const FACT_CELL: usize = 28;
const ATTRIBUTE_CELL: RangeInclusive<usize> = 8..=8;
const SKILL_CELL: RangeInclusive<usize> = 16..=22;

pub fn draw(frame: &mut Frame, area: Rect, sheet: &Sheet, scrolled: &mut usize, context: &Context) {
    let theme = context.theme;
    let mut block = theme
        .pane(
            &clip(&sheet.name, usize::from(area.width) - 4),
            Border::Plain,
        )
        .padding(Padding::left(1));
    let inner = block.inner(area);
    let lines = lines(sheet, inner.width.into(), context);
    let hidden = lines.len().saturating_sub(inner.height.into());
    *scrolled = hidden.min(*scrolled);
    if hidden > 0 {
        block = block.title_bottom(theme.caption("PgUp PgDn", theme.faint()).right_aligned());
    }
    draw_lines(frame, inner, lines.into_iter().skip(hidden - *scrolled));
    frame.render_widget(block, area);
}

fn lines(sheet: &Sheet, width: usize, context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let [birth, looks, life] = profile::particulars(sheet, context.data.tables());
    let scores = sheet
        .attributes
        .iter()
        .map(|(attribute, score)| (attribute.abbreviation(), format!("{score:2}")));
    let mut skills: Vec<_> = sheet
        .skills
        .iter()
        .map(|(skill, ml)| {
            let name = skill.variety().map_or(&*skill.0, |(_, variety)| variety);
            (name.to_owned(), ml.to_string())
        })
        .collect();
    sort(&mut skills);
    let weapons = sheet.weapons.iter().map(|weapon| weapon.name.to_string());
    let gear = weapons
        .chain(sheet.armour.iter().map(ToString::to_string))
        .chain(sheet.belongings.iter().map(ToString::to_string));
    let gear = Some(gear.collect::<Vec<_>>().join(", ")).filter(|gear| !gear.is_empty());
    let review = chargen::review(sheet).map(|(mean, calibre)| {
        Line::styled(format!("Key mean {mean:.1}: {calibre}"), theme.faint())
    });
    let parts = [
        facts(&[birth, looks].concat(), width, theme),
        grid(scores, ATTRIBUTE_CELL, width, theme)
            .into_iter()
            .chain(review)
            .collect(),
        facts(&life, width, theme),
        grid(skills.into_iter(), SKILL_CELL, width, theme),
        gear.iter()
            .flat_map(|gear| wrap(gear, width, ""))
            .map(Line::from)
            .collect(),
    ];
    let written: Vec<Vec<Line>> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    written.join(&Line::default())
}

/// In as many columns as there is room for.
fn facts(facts: &[(String, String)], width: usize, theme: Theme) -> Vec<Line<'static>> {
    let columns = (width / FACT_CELL).max(1);
    let room = width / columns - LABELS;
    let cell = |label: &str, text: &str| {
        vec![
            Span::styled(fit(label, LABELS), theme.faint()),
            Span::raw(fit(text, room)),
        ]
    };
    let cells = facts.iter().flat_map(|(label, text)| {
        let lines = wrap(text, room - 1, "").into_iter().enumerate();
        lines.map(move |(at, line)| cell(if at == 0 { label } else { "" }, &line))
    });
    down_columns(cells.collect(), columns)
}

fn grid(
    figures: impl Iterator<Item = (String, String)>,
    cells: RangeInclusive<usize>,
    width: usize,
    theme: Theme,
) -> Vec<Line<'static>> {
    let columns = (width / cells.start()).clamp(1, 8);
    let gap = "  ";
    let cell = |(name, figure): (String, String)| {
        let room = ((width + 1) / columns)
            .min(*cells.end())
            .saturating_sub(figure.width() + gap.len() + 1);
        vec![
            Span::raw(fit(&name, room) + " "),
            Span::styled(figure + gap, theme.accent()),
        ]
    };
    down_columns(figures.map(cell).collect(), columns)
}

fn down_columns(cells: Vec<Vec<Span<'static>>>, columns: usize) -> Vec<Line<'static>> {
    let height = cells.len().div_ceil(columns);
    let mut lines = vec![Line::default(); height];
    for (at, cell) in cells.into_iter().enumerate() {
        lines[at % height].extend(cell);
    }
    lines
}
