//! A passage opened up: every die, who rolled it, each modifier and the table cell.

use super::{
    Base, Passage, Tone, narrate,
    phrases::{arithmetic, roll_name, swing, wound},
    reasons::reason,
    shot, silhouette,
};
use crate::{
    character::Layer,
    encounter::{By, Defence, Event, Hit, Id, Key},
    game::Game,
    rules::{Outcome, Party},
    sequence::Scene,
    words::{Word, capitalised, count, signed},
};

pub struct Detail {
    pub text: String,
    /// The die that this line shows, so that it can be corrected.
    pub die: Option<Key>,
}

pub fn details(game: &Game, passage: &Passage) -> Vec<Detail> {
    let events = passage.events_in(game);
    (0..events.len())
        .flat_map(|at| detail(game.now(), events[at].fact(), &events[..at]))
        .collect()
}

/// Every sentence of a turn with its details, and then any die that no sentence tells of. Nothing, if no die was rolled.
pub fn workings(game: &Game, turn: usize) -> Vec<(Passage, Vec<Detail>)> {
    let events = game.events(turn);
    if !events
        .iter()
        .any(|event| matches!(event.fact(), Event::Rolled(_) | Event::Tested(_)))
    {
        return Vec::new();
    }
    let mut passages = narrate(game, turn);
    let told = passages.last().map_or(0, |last| last.events.end);
    passages.push(Passage {
        turn,
        events: told..events.len(),
        round: game.round_of(turn),
        tone: Tone::Plain,
        text: "Besides:".into(),
        people: Vec::new(),
    });
    let opened = passages.into_iter().map(|passage| {
        let details = details(game, &passage);
        (passage, details)
    });
    opened.filter(|(_, details)| !details.is_empty()).collect()
}

/// Whom a passage is most about: the last one hurt in it, or else the last one named.
pub fn most_affected(game: &Game, passage: &Passage) -> Option<Id> {
    let events = passage.events_in(game);
    let victim = events.iter().rev().find_map(|event| {
        if let Event::Struck(hit) = event.fact() {
            Some(hit.victim)
        } else {
            None
        }
    });
    victim.or_else(|| {
        events
            .iter()
            .rev()
            .flat_map(Event::people)
            .find(|who| passage.people.contains(who))
    })
}

fn detail(now: Scene, event: &Event, before: &[Event]) -> Vec<Detail> {
    let fight = now.fight;
    let text = |text: String| Detail { text, die: None };
    let roll_of = |key: &Key| {
        let kind = key.roll_kind().map_or("", roll_name);
        key.who.map_or_else(
            || capitalised(kind),
            |who| format!("{}, {kind}", fight[who].name()),
        )
    };
    match event {
        Event::Attacked {
            who,
            attack,
            weapon,
            ..
        } => vec![text(format!(
            "{} attacks {}: {}",
            fight[*who].name(),
            fight[attack.target].name(),
            swing(weapon, attack.swing)
        ))],
        Event::Loosed { who, shot, .. } => {
            vec![text(format!(
                "{} shoots: {}",
                fight[*who].name(),
                shot::describe(now, *who, *shot)
            ))]
        }
        Event::Landed { target, spot, .. } => {
            let aim = before.iter().rev().find_map(|event| {
                if let Event::Loosed { shot, .. } = event {
                    shot.aim
                } else {
                    None
                }
            });
            let chart = silhouette(now.tables, fight[*target].sheet.body, aim, Some(*spot), 10);
            [format!("It comes down at {spot}")]
                .into_iter()
                .chain(chart)
                .map(text)
                .collect()
        }
        Event::Defended {
            who,
            defence,
            weapon,
        } => {
            let with = match (weapon, defence) {
                (Some(weapon), Defence::Counterstrike(counter)) => {
                    format!(" with {}", swing(weapon, *counter))
                }
                (Some(weapon), _) => format!(" with {weapon}"),
                (None, _) => String::new(),
            };
            vec![text(format!(
                "{} chooses to {}{with}",
                fight[*who].name(),
                defence.kind()
            ))]
        }
        Event::Tested(test) => {
            let roll = test
                .roll
                .map(|roll| format!("{roll:02}, "))
                .unwrap_or_default();
            let line = format!(
                "{}: {roll}{} ({}) against {}{}",
                roll_of(&test.key),
                test.level,
                source(test.by),
                arithmetic(&test.target, Base::Named),
                reason(test.key, before)
            );
            vec![Detail {
                text: line,
                die: Some(test.key),
            }]
        }
        Event::Rolled(roll) => {
            let result = roll.total.map_or_else(
                || "not rolled".into(),
                |total| format!("{total} on {}", roll.dice),
            );
            vec![Detail {
                text: format!(
                    "{}: {result} ({}){}",
                    roll_of(&roll.key),
                    source(roll.by),
                    reason(roll.key, before)
                ),
                die: Some(roll.key),
            }]
        }
        Event::Compared { total, limit } => {
            vec![text(format!(
                "{total} is {} {limit}",
                if total > limit { "over" } else { "not over" }
            ))]
        }
        Event::Resolved(outcome) => {
            let matrix = match before.last().map(Event::fact) {
                Some(Event::MatrixUsed(matrix)) => format!("{} matrix", capitalised(matrix.word())),
                _ => "Melee matrix (Combat 9)".into(),
            };
            vec![text(format!("{matrix}: {outcome}, {}", meaning(*outcome)))]
        }
        Event::Struck(hit) => strike(hit).into_iter().map(text).collect(),
        Event::Wounded(who, new) => {
            vec![text(format!(
                "{}'s wound {}: {}",
                fight[*who].name(),
                new.id.0,
                wound(new)
            ))]
        }
        Event::Exhausted(who) => {
            vec![text(format!(
                "{} is exhausted, so the roll counts a level worse",
                fight[*who].name()
            ))]
        }
        _ => Vec::new(),
    }
}

fn source(by: By) -> &'static str {
    match by {
        By::Program | By::Pace => "program's dice",
        By::Request => "program's dice, on Enter",
        By::Table => "typed",
        By::Gm => "set by the GM",
    }
}

pub fn meaning(outcome: Outcome) -> String {
    let who = |party| match party {
        Party::Attacker => "the attacker",
        Party::Defender => "the defender",
        Party::Both => "both",
    };
    match outcome {
        Outcome::Strike(party, dice) => format!("a strike of {dice}d6 by {}", who(party)),
        Outcome::Trample(party, dice) => format!("a trample of {dice}d6 for {}", who(party)),
        Outcome::Hold(party) => format!("a hold for {}", who(party)),
        Outcome::Unhorse(party) => format!("an unhorsing roll for {}", who(party)),
        Outcome::Back(party) => format!("{} forced back", who(party)),
        Outcome::Thrown(_) => "the defender thrown down".into(),
        Outcome::Block => "the weapons meet".into(),
        Outcome::Fumble(party) => format!("a fumble roll for {}", who(party)),
        Outcome::Stumble(party) => format!("a stumble roll for {}", who(party)),
        Outcome::Advantage(party) => format!("a tactical advantage for {}", who(party)),
        Outcome::Miss => "a miss".into(),
    }
}

fn strike(hit: &Hit) -> Vec<String> {
    let weapon = if hit.weapon == 0 {
        String::new()
    } else {
        format!(" = {} {} weapon", hit.rolled, signed(hit.weapon))
    };
    let layers: Vec<String> = hit
        .layers
        .iter()
        .map(|Layer(name, value)| format!("{name} {value}"))
        .collect();
    let armour = if layers.is_empty() {
        "none".into()
    } else {
        format!("{} = {}", Layer::total(&hit.layers), layers.join(" + "))
    };
    let (aspect, points) = hit.read_as;
    let mut lines = vec![
        format!(
            "Impact: {} {}{weapon}{}",
            hit.aspect,
            hit.impact(),
            if hit.halved { ", halved" } else { "" }
        ),
        format!(
            "Armour at the {}{}: {armour}",
            hit.location,
            if hit.from_behind { ", from behind" } else { "" }
        ),
    ];
    if points > 0 {
        let why = if aspect != hit.aspect {
            " (it does not penetrate)"
        } else if i32::from(points) > hit.impact() {
            " (raised, on bare skin)"
        } else {
            ""
        };
        let unsure = if hit.effects.unsure {
            " (an unsure cell)"
        } else {
            ""
        };
        let cell = hit.effects.codes().join(" ");
        lines.push(format!(
            "Injury table, {} and {aspect} at {}{why}: {cell}{unsure}",
            hit.location.part,
            count(points, "point")
        ));
    }
    lines
}
