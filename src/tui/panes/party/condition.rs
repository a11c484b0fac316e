//! Fatigue, injury and bloodloss, and the wounds.

use std::cmp::Reverse;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use tiny_sort::stable::sort_by_key;
use unicode_width::UnicodeWidthStr;

use crate::{
    character::Wound,
    encounter::Id,
    report::{self, Weight, glance},
    tui::{
        panes::{Look, figure::mark, gauge},
        text::{clip, flow, spread, wrap},
    },
};

/// What goes beside the figure. Given the height, each gauge has a line to itself.
pub fn lines(look: Look, who: Id, area: Rect) -> Vec<Line<'static>> {
    let (now, theme, one) = (look.now, look.theme, &look.now[who]);
    let width = usize::from(area.width);
    let rate = |amount: i32, unit: &str| {
        if amount > 0 {
            format!("+{amount}/{unit}")
        } else {
            String::new()
        }
    };
    let gauges = [
        (
            "Fatigue",
            one.fatigue.into(),
            rate(now.fatigue_rate(who).into(), "min"),
        ),
        ("Injury", one.injury(), String::new()),
        ("Blood", one.bloodloss.into(), rate(one.bleeding(), "rd")),
    ];
    let mut lines = Vec::new();
    for ((label, value, rate), part) in gauges
        .into_iter()
        .zip(gauge::parts(&glance::hurt(now, who), theme))
    {
        let value = Span::styled(
            value.to_string(),
            if value == 0 {
                theme.faint()
            } else {
                theme.strong()
            },
        );
        let mut line = spread(label, value, width.min(10 + usize::from(area.height < 12)));
        if area.height >= 12 {
            line.push_span(Span::styled(format!(" {rate}"), theme.faint()));
            lines.extend([line, Line::from(gauge::bar(&[part], width, theme))]);
        } else {
            line.push_span(" ");
            line.extend(gauge::bar(&[part], width.saturating_sub(12), theme));
            lines.push(line);
        }
    }
    if area.height >= 12 {
        lines.push(Line::default());
    } else {
        lines.push(Line::from(vec![
            Span::styled("Thorax ", theme.faint()),
            Span::raw(glance::thorax_armour(now, who)),
        ]));
    }
    let countdown = report::countdown(now, who).map(|countdown| match countdown.width() > width {
        true if area.height < 12 => vec![countdown.replace(" in ", " ")],
        _ => wrap(&countdown, width, ""),
    });
    lines.extend(
        countdown
            .into_iter()
            .flatten()
            .map(|line| Line::styled(line, theme.caution().bold())),
    );
    let exhausted = (now.is_exhausted(who) && one.is_conscious())
        .then(|| ("exhausted".to_owned(), Weight::Serious));
    let tags = glance::tags(now, one).into_iter().chain(exhausted);
    let tags = tags.map(|(tag, weight)| vec![Span::styled(tag, theme.weight(weight))]);
    lines.extend(flow(tags.collect(), &Span::raw(", "), width));
    lines
}

/// Those that bleed first, then the worst, as many as fit.
pub fn wounds(look: Look, who: Id, area: Rect) -> Vec<Line<'static>> {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let mut worst: Vec<&Wound> = look.now[who].wounds.iter().collect();
    if worst.is_empty() {
        return vec![Line::styled("Unhurt", look.theme.faint())];
    }
    sort_by_key(&mut worst, |wound| Reverse((wound.bleeding, wound.points)));
    let shown = if worst.len() > height && height > 1 {
        height - 1
    } else {
        height
    };
    let line = |wound: &&Wound| {
        let kind = if wound.severed {
            "severed"
        } else {
            report::kind_of_wound(wound)
        };
        let bleeding = if wound.bleeding > 0 { ", bleeding" } else { "" };
        let place = report::short_place(wound);
        let wordings = [
            report::wound(wound),
            format!("{place} {kind}, {} IP{bleeding}", wound.points),
            format!("{place} {kind} {}", wound.points),
        ];
        let fitting = wordings.into_iter().find(|text| text.width() + 2 <= width);
        let text = fitting.unwrap_or_else(|| {
            clip(
                &format!("{place} {}", wound.points),
                width.saturating_sub(2),
            )
        });
        let style = look.theme.weight(Weight::of_wound(wound));
        Line::from(vec![
            Span::styled(mark(wound.severity), style),
            Span::styled(format!(" {text}"), style.not_bold()),
        ])
    };
    let mut lines: Vec<Line> = worst.iter().take(shown).map(line).collect();
    if worst.len() > shown {
        lines.push(Line::styled(
            format!("  and {} more; S lists them", worst.len() - shown),
            look.theme.faint(),
        ));
    }
    lines
}
