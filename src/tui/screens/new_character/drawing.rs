//! The question, its table and the latest answers, beside the sheet.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Padding,
};
use unicode_width::UnicodeWidthStr;

use super::{NewCharacter, sheet};
use crate::{
    chargen::{Answered, Form, Question, Row, Standing},
    tui::{
        panes::Size,
        screens::Context,
        text::{clip, draw_lines, fit, spread, window, wrap},
        theme::{Border, Theme},
    },
    words::signed,
};

/// A table's labels are given no more room than this.
const WIDEST_LABEL: usize = 24;

pub fn draw(screen: &mut NewCharacter, frame: &mut Frame, area: Rect, context: &Context) {
    let theme = context.theme;
    let (answers, question, latest) = match Size::of(area) {
        Size::Small => (0, 44, 2),
        Size::Medium => (0, 60, 6),
        Size::Large => (52, 76, 0),
    };
    let [answers, middle, right] = Layout::horizontal([
        Constraint::Length(answers),
        Constraint::Length(question),
        Constraint::Fill(1),
    ])
    .areas(area);
    let latest = if latest > 0 { latest + 2 } else { 0 };
    let [above, below] =
        Layout::vertical([Constraint::Length(latest), Constraint::Fill(1)]).areas(middle);
    draw_answers(
        frame,
        if above.is_empty() { answers } else { above },
        &screen.progress.answered,
        theme,
    );
    draw_question(screen, frame, below, theme);
    sheet::draw(
        frame,
        right,
        &screen.progress.sheet,
        &mut screen.scrolled,
        context,
    );
}

fn draw_answers(frame: &mut Frame, area: Rect, answered: &[Answered], theme: Theme) {
    let block = theme
        .pane(&format!("Answers: {}", answered.len()), Border::Plain)
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    let width = usize::from(inner.width);
    let line = |answered: &Answered| {
        let dice = if answered.dice.is_empty() || answered.dice == answered.result {
            String::new()
        } else {
            format!("{} → ", answered.dice)
        };
        let result = clip(&answered.result, width * 3 / 5);
        let mut line = spread(
            &answered.key.title(),
            Span::styled(dice, theme.faint()),
            width - result.width(),
        );
        line.push_span(Span::styled(result, theme.strong()));
        line
    };
    draw_lines(
        frame,
        inner,
        answered[answered.len().saturating_sub(inner.height.into())..]
            .iter()
            .map(line),
    );
    frame.render_widget(block, area);
}

fn draw_question(screen: &mut NewCharacter, frame: &mut Frame, area: Rect, theme: Theme) {
    let question = screen.progress.question.as_ref();
    let title = question.map_or_else(
        || "The character is whole".into(),
        |question| question.key.title(),
    );
    let mut block = theme
        .pane(&clip(&title, usize::from(area.width) - 4), Border::Focused)
        .padding(Padding::horizontal(1));
    if let Some(pool) = screen.progress.pool {
        let style = if pool < 0 {
            theme.alarm()
        } else {
            theme.well().bold()
        };
        block = block.title_bottom(theme.caption(&format!("Pool {pool}"), style));
    }
    if let Some(question) = question {
        let page = if screen.is_revisiting {
            "Esc keeps the old answer"
        } else {
            question.key.page()
        };
        block = block.title_bottom(theme.caption(page, theme.faint()).right_aligned());
    }
    let inner = block.inner(area);
    frame.render_widget(block, area);
    let width = usize::from(inner.width);
    let Some(question) = question else {
        let text = "Enter keeps this character in the roster. Tab changes any answer first.";
        screen.rows_in_view = (Rect { height: 0, ..inner }, 0..0);
        return draw_lines(
            frame,
            inner,
            wrap(text, width, "").into_iter().map(Line::from),
        );
    };

    let styled = |text: &str, style: Style| {
        wrap(text, width, "")
            .into_iter()
            .map(move |line| Line::styled(line, style))
    };
    let (terms, advice) = guidance(question);
    let mut heading: Vec<Line> = terms
        .iter()
        .flat_map(|terms| styled(terms, theme.accent()))
        .collect();
    heading.extend(styled(advice, theme.faint()));
    let rows = [
        Constraint::Length(heading.len() as u16),
        Constraint::Length(1),
        Constraint::Fill(1),
    ];
    let [top, input, table] = Layout::vertical(rows).areas(inner);
    draw_lines(frame, top, heading);
    draw_table(screen, frame, table, theme);

    let [mark, input] =
        Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(input);
    frame.render_widget(Span::styled("›", theme.accent()), mark);
    screen.asking.field.draw(frame, input);
    let suggestion = screen
        .progress
        .question
        .as_ref()
        .and_then(Question::suggestion);
    if let Some(suggestion) =
        suggestion.filter(|_| screen.asking.is_blank() && screen.asking.marked.is_none())
    {
        frame.render_widget(Span::styled(suggestion, theme.faint()), input);
    }
}

/// The dice with their modifiers, and what can be typed.
fn guidance(question: &Question) -> (Option<String>, &'static str) {
    match &question.form {
        Form::Roll(roll) => (Some(roll.to_string()), "Type your dice, or =N to set it"),
        Form::LookUp(roll) => {
            let reward = roll
                .reward
                .map(|points| format!("; rolling is {} points", signed(points)));
            (
                Some(format!("{roll}{}", reward.unwrap_or_default())),
                "Type your dice, or a name to choose",
            )
        }
        Form::Choice => (None, "Mark one, or type to search"),
        Form::Text if question.rows.is_empty() && question.suggestion().is_some() => {
            (None, "Type your own, or take this")
        }
        Form::Text if question.rows.is_empty() => (None, "Type a few words, or leave it empty"),
        Form::Text => (None, "Mark one, or type any other"),
        Form::Figure(_) if question.suggestion().is_some() => (None, "Type a number, or take this"),
        Form::Figure(_) => (None, "Type a number, or leave it unknown"),
        Form::Pool { .. } => (None, "← → on a row, or type: str 14"),
    }
}

fn draw_table(screen: &mut NewCharacter, frame: &mut Frame, area: Rect, theme: Theme) {
    let Some(question) = &screen.progress.question else {
        return;
    };
    let asking = &screen.asking;
    let width = usize::from(area.width);
    let widest = |cell: &dyn Fn(&Row) -> usize| question.rows.iter().map(cell).max().unwrap_or(0);
    let ranges = widest(&|row| range(row).width());
    let labels = widest(&|row| row.label.width()).min(WIDEST_LABEL);
    let notes = width.saturating_sub(ranges + labels + 3);

    // A note that its row has no room for is given in full at the foot.
    let marked = asking
        .marked
        .and_then(|at| asking.found.get(at))
        .map(|&row| note(&question.rows[row]));
    let is_any_cut = widest(&|row| note(row).width()) > notes;
    let [list, foot] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(if is_any_cut { 3 } else { 0 }),
    ])
    .areas(area);
    let in_full = marked
        .filter(|note| note.width() > notes)
        .map(|note| wrap(note, width, ""));
    draw_lines(
        frame,
        foot,
        in_full
            .into_iter()
            .flatten()
            .map(|line| Line::styled(line, theme.caution())),
    );

    let view = window(
        asking.found.len(),
        asking.marked.unwrap_or(0),
        list.height.into(),
    );
    let line = |at: usize| {
        let row = &question.rows[asking.found[at]];
        let is_barred = matches!(row.standing, Standing::Barred(_));
        let line = Line::from(vec![
            Span::styled(format!("{:>ranges$} ", range(row)), theme.ruling()),
            Span::styled(
                fit(&row.label, labels) + "  ",
                if is_barred {
                    theme.faint()
                } else {
                    Style::new()
                },
            ),
            Span::styled(fit(note(row), notes), theme.faint()),
        ]);
        if asking.marked == Some(at) {
            Line::styled(line.to_string(), theme.cursor())
        } else {
            line
        }
    };
    draw_lines(frame, list, view.clone().map(line));
    screen.rows_in_view = (list, view);
}

fn note(row: &Row) -> &str {
    match row.standing {
        Standing::Barred(why) => why,
        Standing::Usual | Standing::Open => &row.note,
    }
}

fn range(row: &Row) -> String {
    match row.range.clone().map(std::ops::RangeInclusive::into_inner) {
        None => String::new(),
        Some((from, to)) if from == to => from.to_string(),
        Some((from, to)) => format!("{from}-{to}"),
    }
}
