//! What the map means for a fight: cover, close mode and zones (Combat 4, 8, 11).

use rustc_hash::FxHashSet;

use super::scene::Scene;
use crate::{
    encounter::{Combatant, Id, Mode, State},
    map::{Ground, Hex, Sight},
    rules::Body,
};

/// The top row of the silhouette that is hidden by heavy ground, and by a low wall or a sill.
const HEAVY_COVER: i8 = 10;
const SILL_COVER: i8 = 13;

/// Where one archer's friends stand. It is found once, because a crowd has hundreds of lines to try.
pub struct LinesOfFire<'a> {
    now: Scene<'a>,
    friends: FxHashSet<Hex>,
}

impl LinesOfFire<'_> {
    /// Whether a shot from that hex would have the target in sight, and no friend on its line.
    pub fn is_clear(&self, from: Hex, target: Id) -> bool {
        let Some(map) = self.now.map() else {
            return true;
        };
        let has_friend = |hex| self.friends.contains(&hex);
        self.now
            .hexes_of(target)
            .any(|to| map.sight_past(from, to, has_friend).is_some())
    }
}

impl<'a> Scene<'a> {
    /// Combat 11: the top row of the target that is covered, or 0. Nothing, if it is out of sight.
    pub fn cover_between(self, shooter: Id, target: Id) -> Option<i8> {
        Some(match self.sight(shooter, target)? {
            Sight::Clear => 0,
            Sight::OverHeavyGround => HEAVY_COVER,
            Sight::OverSill => SILL_COVER,
        })
    }

    /// Who stands in the way of their shots.
    pub fn lines_of_fire(self, shooter: Id) -> LinesOfFire<'a> {
        let is_in_the_way = |each: &&Combatant| {
            each.is_conscious()
                && !self.are_foes(shooter, each.id)
                && self.team_of(shooter).all(|own| own != each.id)
        };
        let friends = self.all().filter(|_| self.has_map()).filter(is_in_the_way);
        LinesOfFire {
            now: self,
            friends: friends.flat_map(|each| self.hexes_of(each.id)).collect(),
        }
    }

    /// Combat 16: whether that one's zones hold for `who`. A horse ignores those of anyone afoot.
    #[inline]
    pub fn heeds(self, who: Id, other: &Combatant) -> bool {
        other.engages(self[who].side) && (self[who].mount.is_none() || other.mount.is_some())
    }

    /// Whether they stand in an engagement zone that holds for them.
    pub fn is_pinned(self, who: Id) -> bool {
        self.engagers(who).any(|foe| self.heeds(who, foe))
    }

    /// It takes hands, and feet on the ground.
    pub fn opens_doors(self, who: Id) -> bool {
        self[who].sheet.body == Body::Humanoid && self[who].mount.is_none()
    }

    /// Combat 8 and GlossDex 7: by the two hexes that touch both fighters.
    pub fn mode_against(self, who: Id, foe: Id) -> Mode {
        let Some(map) = self.map() else {
            return Mode::Open;
        };
        let mut pairs = self
            .hexes_of(who)
            .flat_map(|here| self.hexes_of(foe).map(move |there| (here, there)));
        let Some((here, there)) =
            pairs.find(|&(here, there)| here != there && map.touches(here, there))
        else {
            return Mode::Open;
        };
        let is_standing_friend = |each: &Combatant| {
            each.is_conscious()
                && !each.is(State::Prone)
                && !self.are_foes(who, each.id)
                && self.team_of(who).all(|own| own != each.id)
        };
        let mode = |flank: Option<Hex>| match flank.filter(|&flank| map.contains(flank)) {
            Some(flank)
                if map.ground(flank) == Ground::Solid
                    || !map.touches(here, flank)
                    || !map.touches(there, flank) =>
            {
                Mode::Close
            }
            Some(flank)
                if self.neighbours(who).any(|id| {
                    is_standing_friend(&self[id]) && self.hexes_of(id).any(|hex| hex == flank)
                }) =>
            {
                Mode::Crowded
            }
            _ => Mode::Open,
        };
        let [left, right] = here.flanks(there).map(mode);
        left.min(right)
    }
}
