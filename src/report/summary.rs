//! The closing tally: blows given and taken, and wounds.

use std::collections::BTreeMap;

use super::{
    columns,
    phrases::{states, wound},
    row,
};
use crate::{
    encounter::{Care, Event, Id, State},
    game::{Game, Moment},
    words::{Word, list},
};

#[derive(Clone, Copy, Default)]
struct Tally {
    attacks: u32,
    given: u32,
    dealt: u32,
    taken: u32,
}

pub fn summary(game: &Game) -> Vec<String> {
    let mut tallies = BTreeMap::<Id, Tally>::new();
    let mut striker = None;
    for event in (0..game.turn_count()).flat_map(|turn| game.events(turn)) {
        match event.fact() {
            Event::Attacked { who, .. }
            | Event::Loosed { who, .. }
            | Event::Struggled { who, .. } => tallies.entry(*who).or_default().attacks += 1,
            Event::Struck(hit) => {
                tallies.entry(hit.victim).or_default().taken += 1;
                striker = hit.by.filter(|_| hit.read_as.1 > 0);
                if let Some(by) = hit.by {
                    tallies.entry(by).or_default().given += 1;
                }
            }
            Event::Wounded(_, wound) => {
                if let Some(by) = striker.take() {
                    tallies.entry(by).or_default().dealt += u32::from(wound.points);
                }
            }
            _ => {}
        }
    }

    let now = game.now();
    let mut rows = vec![row![
        "Name",
        "Attacks",
        "Blows given",
        "IP dealt",
        "Blows taken",
        "IP",
        "State"
    ]];
    for each in now.everyone() {
        let tally = tallies.get(&each.id).copied().unwrap_or_default();
        let state = states(each).first().map_or("", |state| state.word());
        rows.push(row![
            each.name(),
            tally.attacks,
            tally.given,
            tally.dealt,
            tally.taken,
            each.injury(),
            state
        ]);
    }
    let mut lines = columns(&rows);
    for each in now.everyone().filter(|each| !each.wounds.is_empty()) {
        lines.extend([String::new(), each.name().to_string()]);
        lines.extend(
            each.wounds
                .iter()
                .map(|each| format!("  {}. {}", each.id.0, wound(each))),
        );
    }
    lines
}

/// What has come of several days that passed at once, which the log would have scrolled away.
pub fn meanwhile(game: &Game, since: Moment) -> Option<String> {
    let events = || (since.turn..game.turn_count()).flat_map(|turn| game.events(turn));
    events()
        .filter(|event| matches!(event, Event::Care(Care::Elapsed(_))))
        .nth(1)?;
    let name = |who: &Id| game.now().fight[*who].name();
    let dead = events().filter_map(|event| {
        if let Event::Became(who, State::Dead, _) = event {
            Some(name(who))
        } else {
            None
        }
    });
    let deaths = Some(list(dead, "and"))
        .filter(|dead| !dead.is_empty())
        .map(|dead| dead + " died");
    let impairments = events().filter_map(|event| match event {
        Event::Care(Care::Impaired {
            who, attribute, to, ..
        }) => Some(format!(
            "{}'s {} fell to {to}",
            name(who),
            attribute.word().to_uppercase()
        )),
        _ => None,
    });
    Some(
        deaths
            .into_iter()
            .chain(impairments)
            .collect::<Vec<_>>()
            .join("; "),
    )
    .filter(|news| !news.is_empty())
    .map(|news| format!("Meanwhile, {news}."))
}
