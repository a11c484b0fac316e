//! The target's silhouette, while a shot is aimed and until its turn is over.

use ratatui::{
    Frame,
    layout::Rect,
    text::Line,
    widgets::{Clear, Paragraph},
};

use crate::{
    encounter::{Event, Shot},
    game::Game,
    report,
    tui::{
        text::clip,
        theme::{Border, Theme},
    },
    words::Word,
};

/// `draft` is the shot on the open form, if there is one.
pub fn draw(frame: &mut Frame, area: Rect, game: &Game, draft: Option<Shot>, theme: Theme) {
    let (mut flown, mut landed) = (None, None);
    for event in game.events(game.turn_count().saturating_sub(1)) {
        match *event.fact() {
            Event::Loosed { shot, .. } => {
                flown = Some(shot);
                landed = None;
            }
            Event::Landed { spot, .. } if draft.is_none() => landed = Some(spot),
            Event::Attacked { .. } | Event::AdvantageTaken(_) => flown = None,
            _ => {}
        }
    }
    let (Some(shot), now) = (draft.or(flown), game.now()) else {
        return;
    };
    let target = &now[shot.target];
    let part = |spot| {
        now.tables
            .missiles
            .part_at(target.sheet.body, spot)
            .map_or("wide", Word::word)
    };
    let caption = landed
        .map(|spot| format!("lands at {spot}: {}", part(spot)))
        .unwrap_or_default();
    let block = theme
        .pane(
            &clip(target.name(), usize::from(area.width).saturating_sub(4)),
            Border::Plain,
        )
        .title_bottom(theme.caption(&caption, theme.harm()));
    let height = block.inner(area).height.try_into().unwrap_or(u8::MAX);
    let lines = report::silhouette(now.tables, target.sheet.body, shot.aim, landed, height);
    let styled = lines.into_iter().map(|line| {
        let style = if line.contains(['[', '*']) {
            theme.strong()
        } else {
            theme.faint()
        };
        Line::styled(line, style)
    });
    frame.render_widget(Clear, area);
    frame.render_widget(
        Paragraph::new(styled.collect::<Vec<_>>()).block(block),
        area,
    );
}
