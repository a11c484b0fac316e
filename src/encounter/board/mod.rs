//! The map of a fight, and where everyone stands on it.

mod events;
mod placing;
mod route;

use std::sync::Arc;

use super::{Combatant, Encounter, Id, State};
use crate::map::{Direction, Hex, Map, Sight};

pub use events::{MapEvent, Mode};
pub use placing::{Stand, Vacancies};
pub use route::{Movement, Route};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    map: Arc<Map>,
    /// By combatant.
    tokens: Vec<Token>,
}

/// What the map knows of one combatant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Token {
    /// It is kept while they are off the field, for when they come on.
    at: Option<Hex>,
    /// It matters only for a steed.
    pub facing: Direction,
    /// Their last move, with its start.
    pub path: Vec<Hex>,
    /// The hex that they left to share a foe's.
    pub grappled_from: Option<Hex>,
    /// The foe that they were told to make for.
    pub quarry: Option<Id>,
    /// The GM has said whether they are in close mode here.
    pub has_ruled_mode: bool,
}

static NO_TOKEN: Token = Token {
    at: None,
    facing: Direction::North,
    path: Vec::new(),
    grappled_from: None,
    quarry: None,
    has_ruled_mode: false,
};

impl Encounter {
    #[inline]
    pub fn map(&self) -> Option<&Map> {
        self.board.as_ref().map(|board| &*board.map)
    }

    #[inline]
    pub fn has_map(&self) -> bool {
        self.board.is_some()
    }

    #[inline]
    pub fn token(&self, id: Id) -> &Token {
        let tokens = self.board.as_ref().map_or(&[][..], |board| &board.tokens);
        tokens.get(usize::from(id.0)).unwrap_or(&NO_TOKEN)
    }

    /// Nothing for the fled, the removed and those in reserve. The dead lie where they fell.
    #[inline]
    pub fn hex_of(&self, id: Id) -> Option<Hex> {
        self.token(id).at.filter(|_| self[id].is_on_the_field())
    }

    /// The second hex of a steed.
    #[inline]
    pub fn tail_of(&self, id: Id) -> Option<Hex> {
        if !self[id].is_steed() {
            return None;
        }
        self.hex_of(id)?.step(self.token(id).facing.opposite())
    }

    /// The hexes that they fill. A rider fills the steed's.
    #[inline]
    pub fn hexes_of(&self, id: Id) -> impl Iterator<Item = Hex> + Clone + use<> {
        self.hex_of(id)
            .into_iter()
            .chain(self.tail_of(self[id].mount.unwrap_or(id)))
    }

    /// Whoever stands or lies there.
    pub fn people_at(&self, hex: Hex) -> impl Iterator<Item = &Combatant> {
        self.all()
            .filter(move |each| self.hexes_of(each.id).any(|filled| filled == hex))
    }

    /// Each of one's hexes with each of the other's.
    pub(super) fn pairs_of_hexes(
        &self,
        one: Id,
        other: Id,
    ) -> impl Iterator<Item = (Hex, Hex)> + use<> {
        let theirs = self.hexes_of(other);
        self.hexes_of(one)
            .flat_map(move |mine| theirs.clone().map(move |hex| (mine, hex)))
    }

    /// Whether someone in that hex could lay a hand on them.
    pub fn is_touched_from(&self, id: Id, hex: Hex) -> bool {
        self.map()
            .is_some_and(|map| self.hexes_of(id).any(|filled| map.touches(hex, filled)))
    }

    /// How well one can see the other. Without a map, everyone is in plain sight.
    pub fn sight(&self, one: Id, other: Id) -> Option<Sight> {
        match self.map() {
            Some(map) => self
                .pairs_of_hexes(one, other)
                .filter_map(|(from, to)| map.sight(from, to))
                .min(),
            None => Some(Sight::Clear),
        }
    }

    pub fn sees(&self, one: Id, other: Id) -> bool {
        self.sight(one, other).is_some()
    }

    /// The players' characters who are awake to look about them.
    pub fn lookouts(&self) -> impl Iterator<Item = &Combatant> + Clone {
        self.all()
            .filter(|each| each.control.player && each.is_conscious())
    }

    /// Whether the players can see them now. Once the fight is over, their friends have rejoined them.
    pub fn is_in_view(&self, id: Id) -> bool {
        let has_rejoined = || {
            self.verdict.is_some()
                && self
                    .all()
                    .any(|each| each.control.player && !self.are_foes(id, each.id))
        };
        let is_in_sight = || {
            self[id].control.player
                || has_rejoined()
                || self.lookouts().any(|each| self.sees(each.id, id))
        };
        self[id].is_seen() && (!self.has_map() || is_in_sight())
    }
}

impl Combatant {
    /// Alive or dead.
    #[inline]
    pub fn is_on_the_field(&self) -> bool {
        self.arrives.is_none() && !self.is(State::Fled) && !self.is(State::Removed)
    }
}
