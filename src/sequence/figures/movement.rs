//! How far one can go in a turn, and how fast rest restores (Combat 4).

use super::scene::Scene;
use crate::{
    dice::divide_rounding,
    encounter::{Gait, Id, State},
    rules::{Attribute, Body, Skill},
};

pub const ROUNDS_A_MINUTE: u32 = 6;
/// Anyone conscious can always manage one hex.
pub const FEET_A_HEX: i32 = 5;

impl Gait {
    /// 0 at a walk, 1 at a canter and 2 at a gallop: the multiple for fatigue and for impact dice.
    pub fn speed(self) -> u8 {
        match self {
            Self::Crawl | Self::Walk => 0,
            Self::Run | Self::Canter => 1,
            Self::Gallop => 2,
        }
    }
}

impl Scene<'_> {
    /// Skills 3: the fatigue that a minute's rest takes off.
    pub fn recovery_rate(self, who: Id) -> u32 {
        divide_rounding(self[who].score(Attribute::Endurance).unsigned_abs(), 6).max(1)
    }

    /// Combat 4: the feet covered in a turn.
    pub fn reach(self, who: Id, gait: Gait) -> u16 {
        let who = self.steed_of(who).unwrap_or(who);
        let mobility = self.skill_target(who, Skill::mobility()).sum().max(0);
        let half = |feet: i32| (feet + 1) / 2;
        let feet = match gait {
            Gait::Crawl => half(mobility),
            Gait::Walk if self.ruined_legs(who) > 0 => half(mobility),
            Gait::Walk => mobility,
            Gait::Run | Gait::Canter => 2 * mobility,
            Gait::Gallop => 3 * mobility,
        };
        u16::try_from(feet.max(FEET_A_HEX)).unwrap_or(u16::MAX)
    }

    pub fn hexes(self, who: Id, gait: Gait) -> u16 {
        self.reach(who, gait) / FEET_A_HEX as u16
    }

    /// GlossDex 12: an engaging move is half of Mobility in feet, and a quarter at a crawl.
    pub fn engaging_hexes(self, who: Id) -> u16 {
        let walking = self.hexes(who, Gait::Crawl);
        if self[who].is(State::Prone) {
            (walking / 2).max(1)
        } else {
            walking
        }
    }

    /// Combat 18: a quadruped can stand on three legs, and a man on one with a staff to lean on.
    pub fn can_stand(self, who: Id) -> bool {
        match self.ruined_legs(who) {
            0 => true,
            1 => self[who].sheet.body == Body::Quadruped || self.has_crutch(who),
            _ => false,
        }
    }

    fn has_crutch(self, who: Id) -> bool {
        let mut held = self.in_unbound_hands(who);
        held.any(|(_, weapon)| self.tables.supplements.poled.has_weapon(weapon))
    }
}
