//! Everyone in the order of their turns, with what is wrong with them.

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    encounter::{Combatant, Id, Intent, Phase, Place, State},
    report,
    sequence::Scene,
    tui::{
        text::{clip, fit, fit_name, window},
        theme::Theme,
    },
    words::{Word, ascii, capitalised},
};

/// Room for "4! ".
const LEAST_TIMELINE: usize = 3;

/// Gives the area of the names, and which of them are in view.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    now: Scene,
    subject: Option<Id>,
    focused: bool,
    theme: Theme,
) -> (Rect, Range<usize>) {
    let everyone: Vec<&Combatant> = now.fight.in_order().collect();
    let phase = if now.verdict.is_none() {
        now.phase
    } else {
        Phase::Whole
    };
    let is_counted = matches!(phase, Phase::Count(_));
    let mut block = theme.pane(
        &report::phase(phase).map_or("Initiative".into(), |phase| capitalised(&phase)),
        focused,
    );
    let [heading, list] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(block.inner(area));
    let at = everyone
        .iter()
        .position(|combatant| Some(combatant.id) == subject)
        .unwrap_or(0);
    let rows = window(everyone.len(), at, list.height.into());
    if rows.len() < everyone.len() {
        let span = format!("{}-{} of {}", rows.start + 1, rows.end, everyone.len());
        block = block.title_bottom(theme.caption(&span, theme.faint()).right_aligned());
    } else if is_counted {
        block = block.title_bottom(theme.caption("· set ! act - wait > move", theme.faint()));
    } else {
        let weather = clip(
            &report::weather(now),
            usize::from(area.width).saturating_sub(4),
        );
        block = block.title_bottom(theme.caption(&weather, theme.faint()));
    }

    let room = usize::from(list.width).saturating_sub(11);
    let longest = everyone[rows.clone()]
        .iter()
        .map(|combatant| combatant.name().width())
        .max()
        .unwrap_or(0);
    let names = longest.clamp(8, (room * 3 / 5).max(8));
    let line = |combatant: &&Combatant| {
        row(
            now,
            combatant,
            subject,
            (names, room.saturating_sub(names)),
            theme,
        )
    };
    frame.render_widget(block, area);
    frame.render_widget(
        Line::styled(format!(" Ini  {} Pen", fit("", names)), theme.faint()),
        heading,
    );
    frame.render_widget(
        Paragraph::new(everyone[rows.clone()].iter().map(line).collect::<Vec<_>>()),
        list,
    );
    (list, rows)
}

fn row(
    now: Scene,
    combatant: &Combatant,
    subject: Option<Id>,
    (names, notes): (usize, usize),
    theme: Theme,
) -> Line<'static> {
    let id = combatant.id;
    let mark = match () {
        () if combatant.is(State::Dead) => "†",
        () if now.acting == Some(id) => "▶",
        () if combatant.has_acted => "✓",
        () => " ",
    };
    let is_beside =
        subject.is_some_and(|subject| now.adjacent(subject, id)) && combatant.is_present();
    let side = ascii(now.side_name(combatant.side))
        .chars()
        .find(char::is_ascii_alphanumeric)
        .unwrap_or('·');
    let name_style = if subject == Some(id) {
        theme.selected()
    } else {
        Style::new()
    };
    let penalty = if combatant.is_present() {
        now.penalty(id).to_string()
    } else {
        String::new()
    };
    // What is wrong with them matters more than what they are about.
    let briefest = tags(now, combatant, 0).width();
    let timeline = timeline(
        now,
        combatant,
        notes.saturating_sub(briefest).max(LEAST_TIMELINE),
    );
    let notes = notes.saturating_sub(timeline.width());
    let line = Line::from(vec![
        Span::styled(mark, theme.accent()),
        Span::raw(format!("{:3}", now.initiative(id))),
        Span::styled(format!(" {side}"), theme.side(combatant.side).dim()),
        Span::styled(if is_beside { "×" } else { " " }, theme.strong()),
        Span::styled(
            fit_name(combatant.name(), names),
            theme.side(combatant.side).patch(name_style),
        ),
        Span::raw(format!("{penalty:>3} ")),
        Span::styled(timeline.clone(), theme.accent()),
        Span::styled(fit(&tags(now, combatant, notes), notes), theme.harm()),
    ]);
    if combatant.is_able() {
        line
    } else {
        line.style(theme.faint())
    }
}

/// What they are in the middle of, with a mark for each count or phase to come.
fn timeline(now: Scene, combatant: &Combatant, width: usize) -> String {
    const MOST_MARKS: u8 = 12;
    let Some(underway) = combatant
        .tactics
        .underway
        .as_ref()
        .filter(|_| now.verdict.is_none())
    else {
        return String::new();
    };
    let (filler, last, deed) = match underway.intent {
        Intent::Strike(_) => ("·", "!", "strike"),
        Intent::Shoot(_) => ("·", "!", "shoot"),
        Intent::Cast(_) => ("·", "!", "cast"),
        Intent::Engage(_) => (">", "!", "engage"),
        Intent::Move(..) => (">", ">", "move"),
        Intent::Recover => ("-", "-", "recover"),
        Intent::Busy => ("-", "-", "busy"),
        Intent::Load => ("·", "!", "load"),
        Intent::Stunned => ("-", "-", "stunned"),
        Intent::Surprised => ("-", "-", "surprised"),
    };
    let marks = match underway.left {
        left @ ..=MOST_MARKS => format!("{}{last} ", filler.repeat(left.saturating_sub(1).into())),
        left => format!("{left}{last} "),
    };
    let mark = underway
        .intent
        .other()
        .map(|other| format!("{marks}{deed} {} ", now[other].name()));
    let mut wordings = mark.into_iter().chain([format!("{marks}{deed} "), marks]);
    wordings
        .find(|wording| wording.width() <= width)
        .unwrap_or_else(|| format!("{}{last} ", underway.left))
}

/// In words if they fit, and otherwise in brief.
fn tags(now: Scene, combatant: &Combatant, width: usize) -> String {
    let brief = |state| match state {
        State::Unconscious => "out",
        State::Comatose => "coma",
        State::Surrendered => "yield",
        State::Surprised => "surp",
        State::Stunned => "stun",
        State::Crowded => "crowd",
        state => state.word(),
    };
    let mut tags: Vec<[String; 3]> = Vec::new();
    for state in report::states(combatant) {
        tags.push([
            state.word().into(),
            brief(state).into(),
            brief(state)[..2].into(),
        ]);
    }
    if combatant.is_present() && (combatant.bloodloss > 0 || combatant.bleeding() > 0) {
        let lost = combatant.bloodloss;
        let rising = if combatant.bleeding() > 0 { "↑" } else { "" };
        tags.push([
            format!("blood {lost}{rising}"),
            format!("B{lost}{rising}"),
            format!("B{lost}{rising}"),
        ]);
    }
    let is_held = now.holds.iter().any(|hold| hold.held == combatant.id);
    tags.extend(is_held.then(|| ["held", "held", "he"].map(String::from)));
    tags.extend(
        combatant
            .mount
            .map(|_| ["mounted", "rides", "ri"].map(String::from)),
    );
    if combatant.is_able() && now.verdict.is_none() {
        if !now.is_armed(combatant.id)
            && combatant
                .weapons()
                .any(|(.., place)| place == Place::Ground)
        {
            tags.push(["disarmed", "disarm", "da"].map(String::from));
        }
        let odds = now.odds_against(combatant.id);
        tags.extend((odds > 1).then(|| [(); 3].map(|()| format!("{odds}:1"))));
    }
    let told = |length: usize| {
        tags.iter()
            .map(|tag| &*tag[length])
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..2)
        .map(told)
        .find(|tags| tags.width() <= width)
        .unwrap_or_else(|| told(2))
}
