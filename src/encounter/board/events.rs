//! What happens on the map. A move holds the hexes walked, so nothing here looks for a path.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Movement, Stand, Token};
use crate::{
    encounter::{Encounter, Event, Gait, Id, Position, Shared, Slot, Staging, State},
    map::{Barrier, Bounds, Direction, Edge, Ground, Hex, Map, Room},
    rules::is_default,
    words::vocabulary,
};

/// Further apart than this, two are out of each other's reaction zones. A steed's second hex brings each a step nearer.
const NEAR: u16 = Position::REACTION_ZONE + 2;

/// Saves hold these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum MapEvent {
    /// Nobody is on it yet.
    Laid(Arc<Map>),
    /// The distances are kept.
    Lifted,
    GroundSet(Vec<Hex>, Ground),
    EdgesSet(Vec<Edge>, Barrier),
    RoomWalled(Room),
    /// A door, by someone's hand.
    Swung {
        who: Id,
        edges: Vec<Edge>,
        to: Barrier,
    },
    /// With no move.
    Stood(Id, Stand),
    /// A rider goes with the steed.
    Went {
        who: Id,
        movement: Movement,
        gait: Gait,
        /// With its start.
        path: Vec<Hex>,
        /// A steed's, at the end.
        #[serde(default, skip_serializing_if = "is_default")]
        facing: Option<Direction>,
        /// It goes on from their last.
        #[serde(default, skip_serializing_if = "is_default")]
        resumed: bool,
    },
    /// They will go on making for this foe.
    Pursued {
        who: Id,
        foe: Id,
    },
    PursuitEnded(Id),
    /// Others are in the way.
    Queued {
        who: Id,
        foe: Id,
    },
    /// Where a weapon on the ground lies.
    Dropped {
        who: Id,
        slot: Slot,
        at: Hex,
    },
    ModeFound(Id, Mode),
}

vocabulary! {
    /// Combat 8: how much room there is to fight.
    pub enum Mode as "mode" { Open = "open", Crowded = "crowded", Close = "close" }
}

impl MapEvent {
    pub(in crate::encounter) fn people(&self) -> Vec<Id> {
        use MapEvent::*;
        match *self {
            Laid(_) | Lifted | GroundSet(..) | EdgesSet(..) | RoomWalled(_) => Vec::new(),
            Swung { who, .. }
            | Stood(who, _)
            | Went { who, .. }
            | Dropped { who, .. }
            | PursuitEnded(who)
            | ModeFound(who, _) => vec![who],
            Pursued { who, foe } | Queued { who, foe } => vec![who, foe],
        }
    }
}

impl Encounter {
    pub(in crate::encounter) fn apply_map_event(&mut self, event: &MapEvent) {
        use MapEvent::*;
        match *event {
            Laid(ref map) => self.lay(map),
            _ if !self.has_map() => {}
            Lifted => self.lift(),
            GroundSet(ref hexes, ground) => self.change_map(hexes.iter().copied(), |map| {
                hexes.iter().for_each(|&hex| map.set_ground(hex, ground))
            }),
            EdgesSet(ref edges, to) | Swung { ref edges, to, .. } => self
                .change_map(edges.iter().flat_map(|edge| edge.hexes()), |map| {
                    edges.iter().for_each(|&edge| map.set_barrier(edge, to))
                }),
            RoomWalled(ref room) => {
                self.change_map(room.block.hexes(), |map| map.wall_in(room.clone()))
            }
            Stood(who, Stand { at, facing }) => {
                self.put_down(who, at, facing);
                self.end_distant_holds(who);
            }
            Went {
                who,
                movement,
                gait,
                ref path,
                facing,
                resumed,
            } => {
                let (Some(&start), Some(&end)) = (path.first(), path.last()) else {
                    return;
                };
                self.put_down(who, end, facing);
                for each in self.team_of(who) {
                    self.change_token(each, |token| {
                        token.path.truncate(if resumed {
                            token.path.len().saturating_sub(1)
                        } else {
                            0
                        });
                        token.path.extend(path);
                        token.grappled_from = (movement == Movement::Grapple).then_some(start);
                    });
                }
                if movement.is_action() {
                    // Whoever is getting away goes on doing so.
                    let mover = if matches!(movement, Movement::Flight | Movement::Disengage) {
                        self.edit(who)
                    } else {
                        self.stir(who)
                    };
                    mover.pace = gait;
                    mover.tactics.leave_cover();
                }
                if movement != Movement::Grapple {
                    self.leave(who);
                }
            }
            Pursued { who, foe } => {
                self.stir(who);
                self.change_token(who, |token| token.quarry = Some(foe));
            }
            Dropped { who, slot, at } => self.edit(who).lying.push((slot, at)),
            ModeFound(who, mode) => self.set_mode(who, mode),
            PursuitEnded(who) => self.change_token(who, |token| token.quarry = None),
            Queued { .. } => {}
        }
    }

    /// What any other event means for the map.
    pub(in crate::encounter) fn follow_on_map(&mut self, event: &Event) {
        match *event {
            Event::Became(who, state, _) | Event::Ceased(who, state, _) => match state {
                State::Fled | State::Removed => self.measure_from(who),
                State::Close | State::Crowded => {
                    self.change_token(who, |token| token.has_ruled_mode = true)
                }
                _ => {}
            },
            Event::Staging(Staging::Reserved { who, .. } | Staging::Arrived(who))
            | Event::Dismounted { who, .. }
            | Event::SheetChanged(who, _) => self.measure_from(who),
            Event::Mounted { who, steed } => {
                let at = self.token(steed).at;
                self.change_token(who, |token| token.at = at);
                self.measure_from(who);
            }
            Event::Attacked { who, .. } if self.token(who).quarry.is_some() => {
                self.change_token(who, |token| token.quarry = None)
            }
            _ => {}
        }
    }

    fn lay(&mut self, map: &Arc<Map>) {
        self.board = Some(Arc::new(Board {
            map: Arc::clone(map),
            tokens: Vec::new(),
        }));
        self.position = Shared::default();
        for who in self.ids() {
            self.edit(who).lying.clear();
        }
    }

    fn lift(&mut self) {
        let hexes = |one, other| {
            let least = if self.adjacent(one, other) {
                1
            } else {
                Position::REACH
            };
            Some(self.range(one, other)?.max(least))
        };
        self.position = Shared::new(Position::of_every_pair(self.ids(), hexes));
        for who in self.ids() {
            self.edit(who).lying.clear();
            if !self.token(who).has_ruled_mode {
                self.set_mode(who, Mode::Open);
            }
        }
        self.board = None;
    }

    fn set_mode(&mut self, who: Id, mode: Mode) {
        let states = &mut self.edit(who).states;
        states.remove(State::Close);
        states.remove(State::Crowded);
        match mode {
            Mode::Open => {}
            Mode::Crowded => states.insert(State::Crowded),
            Mode::Close => states.insert(State::Close),
        }
    }

    /// Only those who are near the hexes that change can be brought nearer each other, or parted.
    fn change_map(&mut self, hexes: impl Iterator<Item = Hex>, change: impl FnOnce(&mut Map)) {
        if let Some(board) = &mut self.board {
            change(Arc::make_mut(&mut Arc::make_mut(board).map));
        }
        let Some(changed) = Bounds::around(hexes) else {
            return;
        };
        for who in self.ids() {
            if self
                .hex_of(who)
                .is_some_and(|hex| changed.distance(hex) <= NEAR.into())
            {
                self.measure_from(who);
            }
        }
    }

    fn change_token(&mut self, who: Id, change: impl FnOnce(&mut Token)) {
        let Some(board) = &mut self.board else { return };
        let tokens = &mut Arc::make_mut(board).tokens;
        let index = usize::from(who.0);
        tokens.resize_with(tokens.len().max(index + 1), Token::default);
        change(&mut tokens[index]);
    }

    /// Someone, with their steed or their rider.
    pub fn team_of(&self, who: Id) -> impl Iterator<Item = Id> + Clone + use<> {
        [who]
            .into_iter()
            .chain(self[who].mount)
            .chain(self[who].rider)
    }

    fn put_down(&mut self, who: Id, at: Hex, facing: Option<Direction>) {
        // A correction can take away the map that a ruling was made on.
        if !self.map().is_some_and(|map| map.contains(at)) {
            return;
        }
        for each in self.team_of(who) {
            self.change_token(each, |token| {
                token.at = Some(at);
                token.facing = facing.unwrap_or(token.facing);
                token.grappled_from = None;
                token.has_ruled_mode = false;
            });
        }
        for each in self.team_of(who) {
            self.measure_from(each);
        }
    }

    fn end_distant_holds(&mut self, who: Id) {
        let is_distant = |other| self.hex_of(other).is_some() && !self.adjacent(who, other);
        let mut others = self
            .holds_of(who)
            .flat_map(|hold| [hold.holder, hold.held])
            .filter(|&other| other != who);
        if others.any(is_distant) {
            drop(others);
            self.leave(who);
        }
    }

    /// Notes the steps to everyone nearby, so that the rules ask who is engaged as they do without a map.
    fn measure_from(&mut self, who: Id) {
        let Some(map) = self.map() else { return };
        let here = self.token(who).at;

        let may_be_near = |other: &Id| {
            here.zip(self.token(*other).at)
                .is_some_and(|(here, there)| here.distance(there) <= NEAR)
        };
        let steps_to = |other: Id| {
            let steps = self
                .pairs_of_hexes(who, other)
                .filter_map(|(from, to)| map.steps_within(from, to, Position::REACTION_ZONE));
            Some((other, steps.min()?))
        };
        let near: Vec<(Id, u16)> = self
            .ids()
            .filter(may_be_near)
            .filter_map(steps_to)
            .collect();
        self.reposition().measure(who, near);
    }
}
