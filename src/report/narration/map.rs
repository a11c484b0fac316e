//! Telling of moves on the map, and of changes to it.

use super::narrator::Narrator;
use crate::{
    encounter::{Event, Gait, Id, MapEvent, Movement, Slot},
    map::{Barrier, Block, Hex, Room},
    report::{
        map::barrier_noun,
        phrases::{hexes_in_words, spoken},
    },
};

/// More places than these are only counted.
const MOST_LISTED: usize = 4;

impl Narrator<'_> {
    pub(super) fn tell_map(&mut self, event: &MapEvent) {
        use MapEvent::*;
        match *event {
            Laid(ref map) => self.say(format!(
                "the fight is on a map of {} by {} hexes",
                map.columns(),
                map.rows()
            )),
            Lifted => self.say("the map is put away"),
            GroundSet(ref hexes, ground) => {
                self.say(format!("{ground} ground at {}", places(hexes, "hexes")))
            }
            EdgesSet(ref edges, barrier) => self.say(format!(
                "{} at {}",
                barrier_noun(barrier),
                places(edges, "edges")
            )),
            RoomWalled(Room {
                ref name,
                block: Block(from, to),
            }) => {
                self.say(format!(
                    "{} is walled in, from {from} to {to}",
                    name.as_deref().unwrap_or("a room")
                ));
            }
            Swung { who, to, .. } => self.swung(who, to),
            Stood(who, stand) if self.is_placing(who) => {
                self.say_of(who, format!("is at {}", stand.at))
            }
            Went {
                who,
                movement,
                gait,
                ref path,
                resumed,
                ..
            } => {
                if let [_, .., end] = path[..]
                    && !(resumed && self.goes_on(who, end))
                {
                    self.went(who, movement, gait, path, end);
                }
            }
            Queued { who, foe } => self.say_of(
                who,
                format!("waits for a way through to {}", self.name(foe)),
            ),
            Dropped { who, slot, at } => self.dropped(who, slot, at),
            Stood(..) | Pursued { .. } | PursuitEnded(_) | ModeFound(..) => {}
        }
    }

    /// Those who are put on a map as it is laid, or who are carried about, need no telling.
    fn is_placing(&self, who: Id) -> bool {
        let mut ruling = self
            .earlier()
            .map(Event::fact)
            .take_while(|event| **event != Event::RulingBegan);
        let is_carried = self.fight.all().any(|each| each.carrying == Some(who));
        !is_carried && !ruling.any(|event| matches!(event, Event::Map(MapEvent::Laid(_))))
    }

    /// A later part of a move that has been told of already in this passage. Whether it is one.
    fn goes_on(&mut self, who: Id, end: Hex) -> bool {
        let is_earlier_part = |event: &Event| matches!(event.fact(), Event::Map(MapEvent::Went { who: mover, path, .. }) if *mover == who && path.len() > 1);
        let has_begun = self.earlier().any(is_earlier_part);
        if has_begun {
            self.say_of(
                who,
                format!("goes on{}", self.figures(format!(" to {end}"))),
            );
        }
        has_begun
    }

    fn went(&mut self, who: Id, movement: Movement, gait: Gait, path: &[Hex], end: Hex) {
        let to = self.figures(format!(" to {end}"));
        let hexes = hexes_in_words((path.len() - 1) as u16);
        let quarry = self
            .earlier()
            .map(Event::fact)
            .find_map(|event| match *event {
                Event::Map(MapEvent::Pursued { who: mover, foe }) if mover == who => Some(foe),
                _ => None,
            });
        let towards = quarry
            .filter(|_| movement.is_free())
            .map(|foe| self.figures(format!(" towards {}", self.name(foe))))
            .unwrap_or_default();
        match movement {
            Movement::Free | Movement::Engage => self.say_of(
                who,
                format!(
                    "{gait}s {hexes}{towards}{}",
                    self.figures(format!(", to {end}"))
                ),
            ),
            Movement::Ride => self.say_of(
                who,
                format!(
                    "rides {hexes} at a {gait}{}",
                    self.figures(format!(", to {end}"))
                ),
            ),
            Movement::Flight => self.say_of(
                who,
                format!(
                    "{gait}s {hexes} for the border{}",
                    self.figures(format!(", to {end}"))
                ),
            ),
            Movement::Disengage => self.say_of(who, format!("disengages{to}")),
            Movement::Step => self.say_of(
                who,
                format!("steps{}", if to.is_empty() { " a pace" } else { &to }),
            ),
            Movement::Driven if self.in_sentence => self.add(to),
            Movement::Driven | Movement::Shift if !to.is_empty() => {
                self.say_of(who, format!("is now at {end}"))
            }
            Movement::Driven | Movement::Shift | Movement::Grapple => {}
        }
    }

    fn swung(&mut self, who: Id, to: Barrier) {
        match self.previous() {
            Some(Event::Map(MapEvent::Went { .. })) if self.in_sentence => {
                self.add(", opening a door")
            }
            _ if to == Barrier::OpenDoor => self.say_of(who, "opens the door"),
            _ => self.say_of(who, "shuts the door"),
        }
    }

    fn dropped(&mut self, who: Id, slot: Slot, at: Hex) {
        if let Some((weapon, _)) = self.fight[who].weapon(slot) {
            self.say_of(who, format!("'s {} lies at {at}", spoken(weapon.family())));
        }
    }
}

fn places(places: &[impl ToString], plural: &str) -> String {
    match places.len() {
        many if many > MOST_LISTED => format!("{many} {plural}"),
        _ => places
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(", "),
    }
}
