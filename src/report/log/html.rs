//! The log as one page that needs no other file. `maud` escapes all that is put in it.

use maud::{Markup, html};

use super::Excerpt;
use crate::{
    encounter::{Encounter, Event, Id, SideId, State},
    game::{Game, Moment},
    report::{Passage, PlayerView, Tone, details, markup},
    words::Name,
};

const STYLE: &str = include_str!("page.css");
/// The size of one fighter's chart, in its own units.
const CHART: (f64, f64) = (200.0, 60.0);
/// The least that a chart is drawn up to, so that a scratch looks like one.
const LEAST_TOP: i32 = 30;
const SIDE_COLOURS: u16 = 4;

/// One fighter's injury at the start, and as each round ended.
struct Series {
    name: Name,
    side: SideId,
    injury: Vec<i32>,
    is_dead: bool,
}

pub fn log(game: &Game, passages: &[Passage], summary: &[String]) -> String {
    let fighters = game
        .now()
        .fight
        .everyone()
        .map(|each| (each.id, *each.name()));
    let dice = |passage: &Passage| {
        details(game, passage)
            .into_iter()
            .map(|detail| detail.text)
            .collect()
    };
    page(
        &game.name,
        html! {
            (charts(&series(game, fighters.collect())))
            (rounds(passages, &dice))
            @if !summary.is_empty() {
                h2 { "Summary" }
                pre { (summary.join("\n")) }
            }
        },
    )
}

/// Only the players' own characters are charted, and no die is shown.
pub fn recap(game: &Game, excerpt: Excerpt) -> String {
    let view = PlayerView::of(game);
    let theirs = view
        .combatants()
        .into_iter()
        .filter(|seen| game.now()[seen.id].control.player);
    page(
        view.title(),
        html! {
            (charts(&series(game, theirs.map(|seen| (seen.id, seen.name)).collect())))
            (rounds(&excerpt.of(view.passages().collect()), &|_| Vec::new()))
        },
    )
}

pub fn unbegun(name: &str) -> String {
    page(name, html! { p { "The fight has not begun." } })
}

fn page(title: &str, body: Markup) -> String {
    markup::page(title, STYLE, html! { main { h1 { (title) } (body) } })
}

fn rounds(passages: &[Passage], dice: &dyn Fn(&Passage) -> Vec<String>) -> Markup {
    html! {
        @for round in passages.chunk_by(|_, next| next.tone != Tone::Heading) {
            @let (heading, entries) = match round {
                [first, rest @ ..] if first.tone == Tone::Heading => (first.text.as_str(), rest),
                _ => ("Before the fight", round),
            };
            details.round open {
                summary { h2 { (heading) } }
                @for passage in entries { (entry(passage, &dice(passage))) }
            }
        }
    }
}

fn entry(passage: &Passage, dice: &[String]) -> Markup {
    let class = match passage.tone {
        Tone::Plain | Tone::Heading => "plain",
        Tone::Harm => "harm",
        Tone::Grave => "grave",
        Tone::Ruling => "ruling",
        Tone::Phase => "phase",
    };
    html! {
        @if dice.is_empty() {
            p.entry.(class) { (passage.text) }
        } @else {
            details.entry.(class) {
                summary { (passage.text) }
                pre { (dice.join("\n")) }
            }
        }
    }
}

fn series(game: &Game, fighters: Vec<(Id, Name)>) -> Vec<Series> {
    let now = game.now();
    let begin = |&(who, ref name): &(Id, Name)| Series {
        name: *name,
        side: now[who].side,
        injury: Vec::new(),
        is_dead: now[who].is(State::Dead),
    };
    let mut all: Vec<Series> = fighters.iter().map(begin).collect();
    let mut sample = |fight: &Encounter| {
        for (series, &(who, _)) in all.iter_mut().zip(&fighters) {
            series.injury.push(if fight.knows(who) {
                fight[who].injury()
            } else {
                0
            });
        }
    };
    // The chart ends with the fight, and not with the healing after it.
    let mut fight = game.fight_at(Moment::default());
    let mut at_the_verdict = None;
    for event in (0..game.turn_count()).flat_map(|turn| game.events(turn)) {
        match event.fact() {
            Event::RoundBegan { .. } => {
                sample(&fight);
                at_the_verdict = None;
            }
            Event::Decided(_) => at_the_verdict = Some(fight.clone()),
            _ => {}
        }
        fight.apply(event);
    }
    sample(at_the_verdict.as_ref().unwrap_or(&fight));
    all
}

/// All are on one scale, so that they can be compared.
fn charts(all: &[Series]) -> Markup {
    let top = all
        .iter()
        .flat_map(|series| series.injury.iter().copied())
        .fold(LEAST_TOP, i32::max);
    let rounds = all.first().map_or(0, |series| series.injury.len() - 1);
    html! {
        @if rounds > 0 {
            h2 { "Injury by round" }
            p.scale { "From the start to round " (rounds) ", and from 0 to " (top) " injury points." }
            div.charts { @for series in all { (chart(series, top)) } }
        }
    }
}

fn chart(series: &Series, top: i32) -> Markup {
    let (width, height) = CHART;
    let step = width / (series.injury.len() - 1) as f64;
    let bars = series.injury.iter().enumerate().skip(1);
    let last = series.injury.last().copied().unwrap_or(0);
    html! {
        figure class={ "side" (series.side.0 % SIDE_COLOURS) } {
            figcaption { b { (series.name) } span { (last) " IP" @if series.is_dead { ", dead" } } }
            svg viewBox={ "0 0 " (width) " " (height) } preserveAspectRatio="none" role="img" {
                @for (round, &injury) in bars {
                    @let tall = height * f64::from(injury) / f64::from(top);
                    rect x=(format!("{:.1}", step * (round - 1) as f64)) y=(format!("{:.1}", height - tall)) width=(format!("{:.2}", step * 0.85)) height=(format!("{tall:.1}")) {
                        title { "Round " (round) ": " (injury) " IP" }
                    }
                }
            }
        }
    }
}
