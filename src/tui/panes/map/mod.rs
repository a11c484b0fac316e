//! The map pane: a battle mat with everyone on it.

mod mat;
mod palette;
mod pointers;
mod viewport;

use ratatui::{Frame, layout::Rect};
use rustc_hash::FxHashMap;

use self::mat::{Counter, Mat, Pose};
use super::Look;
use crate::{
    collections::sorted_by_key,
    encounter::{Id, State},
    map::Hex,
    report::{self, Seen, SeenMap, Turn},
    tui::{
        text::clip,
        theme::{Border, Theme},
    },
};

pub use mat::Marks;
pub use viewport::Viewport;

/// The view leans towards so many: the target, and then the nearest foes.
const LEANT_TO: usize = 3;

/// The GM's map, with everything on it. `subject` is whoever is up, or is being looked at.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    look: Look,
    subject: Option<Id>,
    marks: &Marks,
    viewport: &mut Viewport,
    border: Border,
) {
    let now = look.now;
    let Some(map) = now.map() else { return };
    let counter = |&who: &Id| Counter {
        label: look.labels.get(who),
        side: now[who].side,
        pose: match &now[who] {
            one if !one.is_conscious() => Pose::Fallen,
            _ if subject == Some(who) => Pose::Up,
            one if one.is(State::Prone) || one.hidden => Pose::Low,
            _ => Pose::Standing,
        },
    };
    let tokens = report::map::tokens(now.fight, |_| true);
    let weapons = now.all().flat_map(|owner| {
        owner
            .weapons()
            .filter_map(|(slot, ..)| owner.lying_at(slot))
    });
    let mat = Mat {
        map,
        counters: tokens
            .iter()
            .map(|(&hex, people)| (hex, people.iter().map(counter).collect()))
            .collect(),
        weapons: weapons.collect(),
        seen: None,
        marks,
        theme: look.theme,
    };
    let here = subject.and_then(|who| now.hex_of(who));
    let focus: Vec<Hex> = marks.cursor.map_or_else(
        || {
            here.into_iter()
                .chain(
                    marks
                        .route
                        .iter()
                        .flat_map(|route| route.steps.iter().copied()),
                )
                .collect()
        },
        |cursor| vec![cursor],
    );
    let caption = marks
        .caption
        .clone()
        .or_else(|| {
            marks
                .cursor
                .or(here)
                .map(|hex| report::map::hex_in_words(now, hex))
        })
        .unwrap_or_default();
    let caption = look.theme.caption(
        &clip(&caption, usize::from(area.width).saturating_sub(4)),
        look.theme.strong(),
    );
    frame.render_widget(look.theme.frame(border).title_bottom(caption), area);
    let others = subject.map_or_else(Vec::new, |who| by_interest(look, who, marks.target));
    let is_foe = |other| subject.is_some_and(|who| now.are_foes(who, other));
    let wanted: Vec<Hex> = others
        .iter()
        .filter(|&&(other, _)| marks.cursor.is_none() && is_foe(other))
        .map(|&(_, hex)| hex)
        .take(LEANT_TO)
        .collect();
    viewport.follow(area, map, &focus, &wanted);
    mat.draw(frame.buffer_mut(), viewport);
    pointers::draw(frame.buffer_mut(), area, viewport, look, &others);
}

/// Everyone else who can fight, and where: the target, then foes, then friends, the nearest first.
fn by_interest(look: Look, who: Id, target: Option<Id>) -> Vec<(Id, Hex)> {
    let now = look.now;
    let others: Vec<(Id, Hex)> = now
        .all()
        .filter(|each| each.id != who)
        .filter(|each| target == Some(each.id) || each.is_able() && !each.is_steed())
        .filter_map(|each| Some((each.id, now.hex_of(each.id)?)))
        .collect();
    sorted_by_key(others, |&(other, _)| {
        (
            target != Some(other),
            !now.are_foes(who, other),
            now.range(who, other),
        )
    })
}

/// The players' map, with only what their characters can see.
pub fn draw_seen(frame: &mut Frame, area: Rect, seen: &SeenMap, people: &[Seen], theme: Theme) {
    let counter = |who: &Id| {
        let one = people.iter().find(|each| each.id == *who)?;
        let pose = match one.turn {
            Turn::Now => Pose::Up,
            _ if one.is_conscious => Pose::Standing,
            _ => Pose::Fallen,
        };
        Some(Counter {
            label: seen.labels.get(*who),
            side: one.side,
            pose,
        })
    };
    let counters: FxHashMap<Hex, Vec<Counter>> = seen
        .tokens
        .iter()
        .map(|(&hex, here)| (hex, here.iter().filter_map(counter).collect()))
        .collect();
    let up = seen
        .tokens
        .keys()
        .filter(|hex| counters[hex].iter().any(|counter| counter.pose == Pose::Up));
    let focus: Vec<Hex> = up.chain(&seen.eyes).copied().collect();
    let mut viewport = Viewport::default();
    viewport.follow(area, seen.map, &focus, &[]);
    let in_sight = viewport
        .hexes(seen.map)
        .filter(|&hex| seen.shows(hex))
        .collect();
    frame.render_widget(theme.frame(Border::Plain), area);
    let mat = Mat {
        map: seen.map,
        counters,
        weapons: Vec::new(),
        seen: Some(in_sight),
        marks: &Marks::default(),
        theme,
    };
    mat.draw(frame.buffer_mut(), &viewport);
}
