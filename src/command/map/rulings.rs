//! The GM's rulings on the map: who stands where, doors, ground and walls, and the map itself.

use std::collections::BTreeSet;

use super::{hex, map_of, maybe_hex};
use crate::{
    command::{Command, Mistake, Parsed, View, args::Args},
    encounter::{Because, Encounter, Event, Id, MapEvent, State},
    map::{Barrier, Block, Direction, Edge, Hex, Map, Room},
    sequence::Ruling,
    words::{Word, vocabulary},
};

vocabulary! {
    pub enum Swing as "thing to do to a door" { Open = "open", Shut = "shut" | "close" | "unlock", Lock = "lock" }
}

fn ruling(events: impl IntoIterator<Item = MapEvent>) -> Parsed {
    Ok(Command::Rule(Ruling::Facts(
        events.into_iter().map(Event::Map).collect(),
    )))
}

pub fn map(args: &mut Args) -> Parsed {
    if args.is_empty() {
        Ok(Command::Show(View::Map))
    } else if args.keyword("new") {
        let columns = args.number("a number of columns", 1, Hex::MOST)?;
        let _ = args.keyword("x") || args.keyword("by");
        lay(
            args.now().fight,
            Map::new(columns, args.number("a number of rows", 1, Hex::MOST)?)?,
        )
    } else if args.keyword("load") {
        Ok(Command::LoadMap(args.text("a file")?.into()))
    } else if args.keyword("off") {
        map_of(args).and_then(|_| ruling([MapEvent::Lifted]))
    } else {
        Err(args.expected("new, load or off"))
    }
}

/// Everyone is put on it.
pub fn lay(fight: &Encounter, map: Map) -> Parsed {
    ruling(
        fight
            .laying(map)
            .ok_or_else(|| Mistake("that map has too few free hexes for everyone".into()))?,
    )
}

/// Several fill the nearest free hexes.
pub fn place(args: &mut Args) -> Parsed {
    // From the end, since a name may end in a number.
    let mut last = args.last_word();
    let facing = last.next_if(|word| Direction::spelt(word).ok());
    let at = hex(&mut if facing.is_some() {
        args.last_word()
    } else {
        last
    })?;
    let mut fight = args.now().fight.clone();
    let mut people = args.people()?;
    let is_alone = people.len() == 1;
    let is_seated_on_another = |who: Id| {
        fight[who]
            .mount
            .is_some_and(|steed| people.contains(&steed))
    };
    people = people
        .iter()
        .copied()
        .filter(|&who| !is_seated_on_another(who))
        .collect();
    // They are all lifted first, so that none is in another's way.
    for &who in people.iter().filter(|_| !is_alone) {
        for each in fight.team_of(who) {
            fight.apply(&Event::Became(each, State::Removed, Because::Consequence));
        }
    }
    let mut events = Vec::new();
    for who in people {
        let Some(vacancies) = fight.vacancies(who) else {
            break;
        };
        let stand = if is_alone {
            vacancies.exactly(at, facing)?
        } else {
            vacancies.around(at, facing)?
        };
        events.push(MapEvent::Stood(who, stand));
        fight.apply(&Event::Map(MapEvent::Stood(who, stand)));
        for each in fight.team_of(who) {
            fight.apply(&Event::Ceased(each, State::Removed, Because::Consequence));
        }
    }
    ruling(events)
}

/// What goes before a ruling that puts someone beside those foes: nothing, if they are there or there is no map.
pub fn placing_beside(fight: &Encounter, who: Id, foes: &[Id]) -> Result<Option<Event>, Mistake> {
    let Some(vacancies) = fight
        .vacancies(who)
        .filter(|_| !foes.iter().all(|&foe| fight.adjacent(who, foe)))
    else {
        return Ok(None);
    };
    let stand = vacancies.beside(foes).ok_or_else(|| {
        Mistake("there is no free hex that would do; \"place\" moves someone".into())
    })?;
    Ok(Some(Event::Map(MapEvent::Stood(who, stand))))
}

/// The same, for a ruling that parts them.
pub fn placing_apart(fight: &Encounter, who: Id, foes: &[Id]) -> Result<Option<Event>, Mistake> {
    let Some(vacancies) = fight
        .vacancies(who)
        .filter(|_| foes.iter().any(|&foe| fight.adjacent(who, foe)))
    else {
        return Ok(None);
    };
    let stand = vacancies.clear_of(foes).ok_or_else(|| {
        Mistake("there is no free hex that would do; \"place\" moves someone".into())
    })?;
    Ok(Some(Event::Map(MapEvent::Stood(who, stand))))
}

/// The next word, if it is meant for an edge.
fn maybe_edge(args: &mut Args) -> Result<Option<Edge>, Mistake> {
    let map = map_of(args)?;
    let is_edge = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['-', '–', '−'])
    };
    let Some(edge) = args
        .next_if(|word| is_edge(word).then(|| word.parse::<Edge>()))
        .transpose()?
    else {
        return Ok(None);
    };
    for hex in edge.hexes() {
        map.check(hex)?;
    }
    Ok(Some(edge))
}

pub fn door(args: &mut Args) -> Parsed {
    let map = map_of(args)?;
    let door = match maybe_edge(args)? {
        Some(edge) if map.barrier(edge).is_door() => edge,
        Some(edge) => {
            return Err(Mistake(format!(
                "there is no door at {edge}; \"terrain {edge} door\" makes one"
            )));
        }
        None => {
            let hex = hex(args)?;
            match map.doors_of(hex)[..] {
                [door] => door,
                [] => return Err(Mistake(format!("{hex} has no door"))),
                [first, ..] => {
                    return Err(Mistake(format!(
                        "{hex} has more than one door; name its edge, such as {first}"
                    )));
                }
            }
        }
    };
    let barrier = match args.word()? {
        Swing::Open => Barrier::OpenDoor,
        Swing::Shut => Barrier::Door,
        Swing::Lock => Barrier::LockedDoor,
    };
    ruling([MapEvent::EdgesSet(map.doorway(door), barrier)])
}

/// "0403 to 0605" is a block of hexes.
pub fn terrain(args: &mut Args) -> Parsed {
    let mut edges = Vec::new();
    while let Some(edge) = maybe_edge(args)? {
        edges.push(edge);
    }
    if !edges.is_empty() {
        return ruling([MapEvent::EdgesSet(edges, args.word()?)]);
    }
    let mut hexes = BTreeSet::new();
    let mut next = Some(hex(args)?);
    while let Some(from) = next {
        let to = if args.keyword("to") { hex(args)? } else { from };
        hexes.extend(Block(from, to).hexes());
        next = maybe_hex(args)?;
    }
    ruling([MapEvent::GroundSet(
        hexes.into_iter().collect(),
        args.word()?,
    )])
}

pub fn room(args: &mut Args) -> Parsed {
    let from = hex(args)?;
    args.keyword("to");
    let block = Block(from, hex(args)?);
    let name = (!args.is_empty())
        .then(|| args.rest().parse())
        .transpose()?;
    ruling([MapEvent::RoomWalled(Room { name, block })])
}
