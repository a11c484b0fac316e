//! The log for scripts. Its fields are promised: add to them, and change none.

use serde_json::{Value, json};

use crate::{
    encounter::{Because, By, Deed, Defence, Event, Forfeit, Id, Key, MapEvent, State, Swing},
    game::Game,
    report::{
        Passage, Tone, details,
        phrases::{cause, manner},
    },
    sequence::Scene,
    words::Word,
};

pub fn log(game: &Game, passages: &[Passage]) -> String {
    let now = game.now();
    let entry = |passage: &Passage| {
        let events = || passage.events_in(game).iter().map(Event::fact);
        json!({
            "round": passage.round,
            "text": passage.text,
            "gm": passage.tone == Tone::Ruling,
            "who": passage.people.iter().map(|&id| now.fight[id].name()).collect::<Vec<_>>(),
            "details": details(game, passage).into_iter().map(|detail| detail.text).collect::<Vec<_>>(),
            "rolls": events().filter_map(|event| roll(now, event)).collect::<Vec<_>>(),
            "choices": choices(now, passage.events_in(game)),
        })
    };
    let entries: Vec<_> = passages
        .iter()
        .filter(|passage| passage.tone != Tone::Heading)
        .map(entry)
        .collect();
    format!("{:#}\n", json!({ "name": game.name, "entries": entries }))
}

fn roll(now: Scene, event: &Event) -> Option<Value> {
    let who = |key: &Key| key.who.map(|who| now.fight[who].name());
    Some(match event {
        Event::Tested(test) => json!({
            "who": who(&test.key),
            "kind": test.key.roll_kind(),
            "dice": "1d100",
            "roll": test.roll,
            "target": test.target.eml(),
            "terms": test.target.terms().map(|term| json!({ "name": cause(&term.0), "amount": term.1 })).collect::<Vec<_>>(),
            "level": test.level,
            "by": source(test.by),
        }),
        Event::Rolled(roll) => json!({
            "who": who(&roll.key),
            "kind": roll.key.roll_kind(),
            "dice": roll.dice,
            "roll": roll.total,
            "target": null,
            "terms": [],
            "level": null,
            "by": source(roll.by),
        }),
        _ => return None,
    })
}

fn source(by: By) -> &'static str {
    match by {
        By::Program | By::Pace | By::Request => "program",
        By::Table => "table",
        By::Gm => "gm",
    }
}

fn choices(now: Scene, events: &[Event]) -> Vec<Value> {
    let chosen = events.iter().filter(|event| !event.is_ruled());
    let choice = |event| {
        let (who, word, mut particulars) = choice(now, event)?;
        particulars["who"] = json!(now[who].name());
        particulars["choice"] = json!(word);
        Some(particulars)
    };
    chosen.filter_map(choice).collect()
}

/// Who chose, the word for it, and its particulars.
fn choice(now: Scene, event: &Event) -> Option<(Id, &'static str, Value)> {
    let name = |id: Id| now.fight[id].name();
    Some(match *event {
        Event::Attacked {
            who,
            attack,
            ref weapon,
            ..
        } => {
            let Swing { aspect, zone, .. } = attack.swing;
            let manner = manner(attack.swing.manner).unwrap_or("strike");
            (
                who,
                "attack",
                json!({ "target": name(attack.target), "weapon": weapon, "aspect": aspect, "aim": zone, "manner": manner }),
            )
        }
        Event::Defended {
            who,
            defence: Defence::Counterstrike(swing),
            ref weapon,
        } => (
            who,
            "counterstrike",
            json!({ "weapon": weapon, "aspect": swing.aspect, "aim": swing.zone }),
        ),
        Event::Defended {
            who,
            defence,
            ref weapon,
        } => (who, defence.kind().word(), json!({ "weapon": weapon })),
        Event::Loosed {
            who,
            shot,
            ref weapon,
            ..
        } => {
            let aim = shot.aim.map(|spot| spot.to_string());
            (
                who,
                "shoot",
                json!({ "target": name(shot.target), "weapon": weapon, "hexes": shot.hexes, "aim": aim }),
            )
        }
        Event::Struggled { who, foe, matrix } => {
            (who, matrix.word(), json!({ "target": name(foe) }))
        }
        Event::Engaged { who, foe } => (who, "engage", json!({ "target": name(foe) })),
        Event::Stanched { who, patient, .. } => (who, "stanch", json!({ "target": name(patient) })),
        Event::Mounted { who, steed } => (who, "mount", json!({ "target": name(steed) })),
        Event::Carried {
            who,
            burden: Some(burden),
        } => (who, "carry", json!({ "target": name(burden) })),
        Event::Moved { who, gait, .. } => (who, "move", json!({ "gait": gait })),
        Event::Map(MapEvent::Went {
            who,
            movement,
            gait,
            ref path,
            resumed: false,
            ..
        }) if movement.is_action() => (
            who,
            "move",
            json!({ "gait": gait, "movement": movement, "path": path }),
        ),
        Event::Rode { who, gait } => (who, "ride", json!({ "gait": gait })),
        Event::Cast { who, ref name, .. } => (who, "cast", json!({ "name": name })),
        Event::Took {
            who, ref weapon, ..
        } => (who, "grope", json!({ "weapon": weapon })),
        Event::Did(who, deed) => (
            who,
            deed_word(deed),
            json!({ "target": deed.other().map(name) }),
        ),
        Event::Disengaged(who) => (who, "disengage", json!({})),
        Event::Dismounted { who, thrown: false } => (who, "dismount", json!({})),
        Event::Rested(who) => (who, "rest", json!({})),
        Event::Passed(who) => (who, "pass", json!({})),
        Event::Busied(who) => (who, "other", json!({})),
        Event::AdvantageLost(who, Forfeit::Declined) => (who, "decline", json!({})),
        Event::Ceased(who, State::Prone, Because::Choice) => (who, "rise", json!({})),
        Event::Became(who, State::Loaded, Because::Choice) => (who, "load", json!({})),
        Event::Became(who, State::Fled, Because::Choice) => (who, "flee", json!({})),
        Event::Became(who, State::Surrendered, Because::Choice) => (who, "surrender", json!({})),
        _ => return None,
    })
}

fn deed_word(deed: Deed) -> &'static str {
    match deed {
        Deed::Drag(_) => "drag",
        Deed::Give { .. } => "give",
        Deed::Drink(_) => "drink",
        Deed::StandGuard(_) => "guard",
        Deed::Described(_) => "other",
    }
}
