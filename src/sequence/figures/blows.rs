//! The blow that a swing deals (Combat 9, 17).

use super::scene::Scene;
use crate::{
    dice::{Dice, Level},
    encounter::{Armament, AttackKind, Id, Swing},
    rules::{Aspect, BodyParries, Charm, Part, Skill, Zone},
    sequence::question::{Aim, Blow, Force},
};

/// Combat 9: the dice of the strike on a bare limb that meets a weapon.
pub const BARE_BLOCK_DICE: u8 = 2;
/// Combat 9: the Unarmed ML from which a bare block can be a parry.
const SKILLED_PARRY: i32 = 71;
/// GlossDex 32: the dice of the Searing Hand, which no armour stops.
pub const FLAME_DICE: u8 = 3;

impl Scene<'_> {
    pub fn may_turn(self, who: Id, swing: Swing) -> bool {
        self.options.random_aspect.on() && self.weapon(who, swing.means).impact.len() > 1
    }

    /// A 1 is the third aspect, 2 and 3 the second, and the rest the best.
    pub fn aspect_on(self, who: Id, swing: Swing, roll: i32) -> Aspect {
        let weapon = self.weapon(who, swing.means);
        let rank = match roll {
            1 => 2,
            2 | 3 => 1,
            _ => 0,
        };
        weapon
            .aspects()
            .get(rank)
            .copied()
            .unwrap_or(weapon.best_aspect())
    }

    /// Combat 9, Body Parries.
    pub fn parries(self, who: Id, level: Option<Level>) -> bool {
        let critical = level == Some(Level::CriticalSuccess);
        let skilled =
            level.is_some_and(Level::succeeded) && self.ml(who, Skill::unarmed()) >= SKILLED_PARRY;
        match self.options.body_parries {
            BodyParries::Off => false,
            BodyParries::Critical => critical,
            BodyParries::Skilled => skilled,
            BodyParries::Either => critical || skilled,
        }
    }

    #[inline]
    pub fn blow(self, by: Id, victim: Id, swing: Swing, dice: u8) -> Blow {
        let charm = self[by]
            .boon(Charm::Weapon)
            .filter(|_| matches!(swing.means, Armament::Weapon(_)))
            .unwrap_or(0) as u8;
        let (dice, leap) = match swing {
            Swing {
                means: Armament::Flame,
                ..
            } => (FLAME_DICE, 0),
            Swing {
                manner: AttackKind::DropKick,
                ..
            } => (dice, 3),
            Swing {
                manner: AttackKind::Heavy(extra),
                ..
            } => (dice, extra.into()),
            Swing {
                manner: AttackKind::Barge,
                ..
            } => (
                dice.saturating_add(charm),
                self.studs(by, &[Part::Shoulder]),
            ),
            _ => (dice.saturating_add(charm), 0),
        };
        Blow {
            by: Some(by),
            weapon: (self.impact(by, swing.means, swing.aspect) + leap) as i16,
            flat: self.impact(by, swing.means, Aspect::Blunt) as i16,
            ethereal: swing.means == Armament::Flame,
            ..Blow::new(
                victim,
                swing.aspect,
                Aim::Zone(swing.zone),
                Force::Dice(Dice::d6(dice.max(1))),
            )
        }
    }

    /// Combat 17: with the steed's weapon of that name, or else its first.
    pub fn trample(self, rider: Id, victim: Id, dice: u8) -> Option<Blow> {
        let steed = self.steed_of(rider)?;
        let hooves = self[steed]
            .weapons()
            .find(|(_, weapon, _)| weapon.is_trample())
            .map(|(slot, ..)| Armament::Weapon(slot));
        let means = hooves.or(self.first_arm(steed))?;
        let swing = Swing {
            means,
            aspect: self.weapon(steed, means).best_aspect(),
            zone: Zone::Mid,
            manner: AttackKind::Strike,
        };
        Some(Blow {
            by: Some(rider),
            ..self.blow(steed, victim, swing, dice)
        })
    }
}
