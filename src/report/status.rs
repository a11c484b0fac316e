//! Where a fight stands.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    ask_plainly,
    campaign::DateJson,
    columns,
    glance::Labels,
    phrases::{clock, countdown, rules, stage, states},
    row, staging,
};
use crate::{
    character::{Severity, Wound},
    encounter::{Combatant, Id, State},
    map::{Barrier, Edge, Ground, Hex, Map},
    rules::{Aspect, Condition, Location, Side},
    sequence::{Question, Scene},
    words::Word,
};

/// The JSON of `status`. Its fields are promised: add to them, and change none.
#[derive(Serialize)]
pub struct Status<'a> {
    name: &'a str,
    round: u32,
    over: bool,
    question: Option<String>,
    combatants: Vec<Standing<'a>>,
    map: Option<Terrain>,
    date: Option<DateJson>,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    side: &'a str,
    dead: bool,
    fatigue: u16,
    injury: i32,
    bloodloss: u16,
    penalty: i32,
    states: Vec<&'static str>,
    wounds: Vec<Hurt>,
    held: Vec<Held<'a>>,
    at: Option<Hex>,
    tail: Option<Hex>,
    label: String,
    engaged: Vec<&'a str>,
    path: &'a [Hex],
    sees: Vec<Sighting<'a>>,
}

/// All but open ground and bare edges.
#[derive(Serialize)]
struct Terrain {
    columns: i32,
    rows: i32,
    terrain: BTreeMap<Hex, Ground>,
    edges: BTreeMap<Edge, Barrier>,
}

#[derive(Serialize)]
struct Sighting<'a> {
    name: &'a str,
    range: u16,
    cover: i8,
}

impl From<&Map> for Terrain {
    fn from(map: &Map) -> Self {
        let terrain = map.hexes().map(|hex| (hex, map.ground(hex)));
        Self {
            columns: map.columns(),
            rows: map.rows(),
            terrain: terrain
                .filter(|&(_, ground)| ground != Ground::Open)
                .collect(),
            edges: map.barriers().into_iter().collect(),
        }
    }
}

fn sightings(now: Scene, who: Id) -> Vec<Sighting> {
    let foes = now.fight.foes_of(who).filter(|_| now.has_map());
    foes.filter_map(|foe| {
        Some(Sighting {
            name: foe.name(),
            range: now.range(who, foe.id)?,
            cover: now.cover_between(who, foe.id)?,
        })
    })
    .collect()
}

#[derive(Serialize)]
struct Hurt {
    number: u16,
    location: Location,
    aspect: Aspect,
    severity: Severity,
    points: u16,
    bleeding: u8,
    severed: bool,
    infected: bool,
}

#[derive(Serialize)]
struct Held<'a> {
    name: &'a str,
    hand: Side,
}

impl From<&Wound> for Hurt {
    fn from(wound: &Wound) -> Self {
        Self {
            number: wound.id.0,
            location: wound.location,
            aspect: wound.aspect,
            severity: wound.severity,
            points: wound.points,
            bleeding: wound.bleeding,
            severed: wound.severed,
            infected: wound.mending.infection.is_some(),
        }
    }
}

fn held(combatant: &Combatant) -> Vec<Held<'_>> {
    let in_hand = |&hand: &Side| {
        combatant.in_hand(hand).map(|(_, weapon)| Held {
            name: &weapon.name,
            hand,
        })
    };
    Side::ALL.iter().filter_map(in_hand).collect()
}

impl<'a> Status<'a> {
    /// There is no question before the fight has begun.
    pub fn of(name: &'a str, now: Scene<'a>, question: Option<&Question>) -> Self {
        let labels = Labels::of(now.fight);
        let standing = |combatant: &'a Combatant| Standing {
            name: combatant.name(),
            side: now.fight.side_name(combatant.side),
            dead: combatant.is(State::Dead),
            fatigue: combatant.fatigue,
            injury: combatant.injury(),
            bloodloss: combatant.bloodloss,
            penalty: now.penalty(combatant.id),
            states: combatant.states().map(Word::word).collect(),
            wounds: combatant.wounds.iter().map(Hurt::from).collect(),
            held: held(combatant),
            at: now.hex_of(combatant.id),
            tail: now.tail_of(combatant.id),
            label: labels.get(combatant.id).into(),
            engaged: now
                .fight
                .engagers(combatant.id)
                .map(|foe| &**foe.name())
                .collect(),
            path: &now.fight.token(combatant.id).path,
            sees: sightings(now, combatant.id),
        };
        Self {
            name,
            round: now.round,
            over: now.verdict.is_some(),
            question: question.map(|question| ask_plainly(now, question)),
            combatants: now.fight.everyone().map(standing).collect(),
            map: now.map().map(Terrain::from),
            date: now.today().map(DateJson::from),
        }
    }
}

pub fn status(name: &str, now: Scene) -> Vec<String> {
    let when = match now.round {
        _ if now.verdict.is_some() && (now.round == 0 || now.ward.clock.0 > 0) => now
            .today()
            .map_or_else(|| stage(now).to_lowercase(), |today| today.to_string()),
        0 => "not yet begun".into(),
        round => format!(
            "round {round} · {}{}",
            clock(now.fight),
            if now.verdict.is_some() {
                " · decided"
            } else {
                ""
            }
        ),
    };
    let mut rows = vec![row![
        "Name", "Side", "Ini", "Fatigue", "Injury", "Blood", "Penalty", ""
    ]];
    for each in now.in_order() {
        let place = now.hex_of(each.id).map(|hex| format!("at {hex}"));
        let notes: Vec<String> = place
            .into_iter()
            .chain(states(each).iter().map(ToString::to_string))
            .chain(countdown(now, each.id))
            .chain(staging::plans(now.fight, each))
            .collect();
        let side = now.side_name(each.side);
        let initiative = now.initiative(each.id);
        rows.push(row![
            each.name(),
            side,
            initiative,
            each.fatigue,
            each.injury(),
            each.bloodloss,
            now.penalty(each.id),
            notes.join(", ")
        ]);
    }
    [format!("{name} · {when} · {}", rules(now))]
        .into_iter()
        .chain(columns(&rows))
        .collect()
}

fn in_force<'a>(now: Scene<'a>) -> impl Iterator<Item = &'a Condition> {
    now.fight
        .conditions
        .iter()
        .filter(move |condition| condition.kind().switch(&now.options).1.on())
}

/// The conditions of the field, in brief.
pub fn weather(now: Scene) -> String {
    let brief = |condition: &Condition| match condition {
        Condition::Light(light) => light.to_string(),
        _ => condition.to_string(),
    };
    in_force(now).map(brief).collect::<Vec<_>>().join(", ")
}

/// Those of the field, and anyone's own.
pub fn conditions(now: Scene) -> Vec<String> {
    let line = |who: &str, conditions: Vec<&Condition>| match conditions[..] {
        [] => format!("{who}: nothing is set"),
        _ => format!(
            "{who}: {}",
            conditions
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        ),
    };
    let own = now
        .everyone()
        .filter(|each| !each.tactics.conditions.is_empty());
    let own = own.map(|each| line(each.name(), each.tactics.conditions.iter().collect()));
    [line("The field", in_force(now).collect())]
        .into_iter()
        .chain(own)
        .collect()
}
