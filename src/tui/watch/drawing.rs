//! The players' view, made to be read from across a table.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Block, Padding, Paragraph},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    report::{Awaited, Passage, PlayerView, Seen, Tone, Turn},
    tui::{
        Theme,
        app::is_too_small,
        panes,
        panes::big_digits,
        text::{clip, draw_lines, fit_name, window, wrap},
        theme::Border,
    },
};

/// The least width of a column of names.
const COLUMN: u16 = 39;

pub fn draw(frame: &mut Frame, view: &PlayerView, theme: Theme) {
    if is_too_small(frame) {
        return;
    }
    let area = frame.area();
    let seen = view.combatants();
    let banner_height = if area.height >= 36 { 7 } else { 5 };
    let [header, banner, body] =
        Layout::vertical([Length(1), Length(banner_height), Fill(1)]).areas(area);
    let map = view.map();
    let [mat, body] = Layout::horizontal([
        Fill(if map.is_some() { 1 } else { 0 }),
        Length(if map.is_some() {
            COLUMN.max(area.width / 3)
        } else {
            area.width
        }),
    ])
    .areas(body);
    if let Some(map) = &map {
        panes::map::draw_seen(frame, mat, map, &seen, theme);
    }
    let room = body.height;
    // As few columns as leave the log a third of the room; failing that, as many as fit.
    let most_columns = body.width / COLUMN;
    let height_in = |columns: u16| (seen.len() as u16).div_ceil(columns) + 2;
    let columns = (1..most_columns)
        .find(|&columns| height_in(columns) <= room * 2 / 3)
        .unwrap_or(most_columns);
    let list_height = height_in(columns).min(room);
    let [list, log] = Layout::vertical([Length(list_height), Fill(1)]).areas(body);

    let title = [
        Span::styled(format!(" {}", clip(view.title(), 40)), theme.accent()),
        Span::styled(format!(" · {}", view.stage()), theme.strong()),
    ];
    frame.render_widget(Line::from(title.to_vec()), header);
    frame.render_widget(
        Line::styled("watching · q quit ", theme.faint()).right_aligned(),
        header,
    );
    draw_banner(frame, banner, view.awaited(), &seen, theme);
    draw_everyone(frame, list, columns, &seen, theme);
    draw_log(frame, log, view, theme);
    theme.finish(frame.buffer_mut());
}

fn draw_banner(
    frame: &mut Frame,
    area: Rect,
    awaited: Option<Awaited>,
    seen: &[Seen],
    theme: Theme,
) {
    let block = theme.frame(if awaited.is_some() {
        Border::Focused
    } else {
        Border::Plain
    });
    let inner = block.inner(area).inner(Margin::new(1, 0));
    frame.render_widget(block, area);
    let named = |turn| seen.iter().find(|each| each.turn == turn);
    let mut lines = Vec::new();
    let mut digits = Vec::new();
    match (&awaited, named(Turn::Now)) {
        (Some(Awaited { who, what, targets }), _) => {
            lines.push(Line::from(vec![
                Span::styled(who.to_uppercase(), theme.accent()),
                Span::styled(format!(" {what}"), theme.strong()),
            ]));
            let targets_in_words: Vec<String> = targets
                .iter()
                .map(|(what, eml)| format!("{what} {eml}"))
                .collect();
            lines.push(Line::raw(targets_in_words.join("   ")));
            digits = targets
                .first()
                .map(|&(_, eml)| big_digits::lines(eml.unsigned_abs(), inner.height))
                .unwrap_or_default();
        }
        (None, Some(up)) => lines.extend([
            Line::styled(format!("{} is up", up.name), theme.strong()),
            Line::default(),
        ]),
        (None, None) => lines.extend([
            Line::styled("Waiting for the GM", theme.strong()),
            Line::default(),
        ]),
    }
    lines.extend(named(Turn::Next).map(|next| {
        Line::from(vec![
            Span::styled("Next: ", theme.faint()),
            Span::styled(next.name.to_string(), theme.side(next.side)),
        ])
    }));
    let width = digits.first().map_or(0, |line| line.width() as u16 + 3);
    let [number, words] = Layout::horizontal([Length(width), Fill(1)]).areas(inner);
    draw_lines(
        frame,
        number,
        digits
            .into_iter()
            .map(|line| Line::styled(line, theme.accent())),
    );
    draw_lines(frame, words.centered_vertically(Length(3)), lines);
}

fn draw_everyone(frame: &mut Frame, area: Rect, columns: u16, seen: &[Seen], theme: Theme) {
    let block = theme.pane("Order of turns", Border::Plain);
    let inner = block.inner(area);
    frame.render_widget(block, area);
    let height = usize::from(inner.height).max(1);
    let up = seen
        .iter()
        .position(|each| each.turn == Turn::Now)
        .unwrap_or(0);
    let shown = &seen[window(seen.len(), up, height * usize::from(columns))];
    let places = Layout::horizontal(vec![Fill(1); columns.into()]).split(inner);
    for (column, &place) in shown.chunks(height).zip(places.iter()) {
        let width = usize::from(place.width);
        let name = column
            .iter()
            .map(|each| each.name.width())
            .max()
            .unwrap_or(0)
            .min(width * 2 / 5);
        draw_lines(
            frame,
            place,
            column.iter().map(|each| row(each, name, width, theme)),
        );
    }
}

fn row(one: &Seen, name: usize, width: usize, theme: Theme) -> Line<'static> {
    let room = width.saturating_sub(name + 4);
    let in_figures = one.figures.as_ref().map(|it| {
        format!(
            "{} · fatigue {}, injury {}, blood {}",
            one.condition, it.fatigue, it.injury, it.bloodloss
        )
    });
    let condition = in_figures
        .filter(|text| text.width() <= room)
        .unwrap_or_else(|| clip(&one.condition, room));
    let (name_style, condition_style) = match one.condition.as_str() {
        _ if !one.is_able => (theme.faint(), theme.faint()),
        "unhurt" => (theme.side(one.side).bold(), Style::new()),
        _ => (theme.side(one.side).bold(), theme.caution()),
    };
    let mark = Span::styled(
        if one.turn == Turn::Now { "▶ " } else { "  " },
        theme.accent(),
    );
    Line::from(vec![
        mark,
        Span::styled(fit_name(&one.name, name), name_style),
        Span::styled(format!(" {condition}"), condition_style),
    ])
}

fn draw_log(frame: &mut Frame, area: Rect, view: &PlayerView, theme: Theme) {
    let block = if area.height >= 4 {
        theme.pane("What happens", Border::Plain)
    } else {
        Block::new()
    };
    let block = block.padding(Padding::horizontal(1));
    let inner = block.inner(area);
    let wrapped = |passage: Passage| {
        let style = match passage.tone {
            Tone::Heading => theme.accent(),
            Tone::Grave => theme.harm().bold(),
            Tone::Harm => theme.caution(),
            Tone::Plain | Tone::Ruling | Tone::Phase => Style::new(),
        };
        wrap(&passage.text, inner.width.into(), "  ")
            .into_iter()
            .rev()
            .map(move |line| Line::styled(line, style))
    };
    let mut lines: Vec<Line> = view
        .passages()
        .rev()
        .flat_map(wrapped)
        .take(inner.height.into())
        .collect();
    // A sentence whose start has scrolled away is left out.
    while lines.len() > 1
        && lines
            .pop_if(|line| line.to_string().starts_with(' '))
            .is_some()
    {}
    lines.reverse();
    frame.render_widget(Paragraph::new(lines).block(block), area);
}
