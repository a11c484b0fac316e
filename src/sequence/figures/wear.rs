//! What damage has done to weapons and armour (Combat 20-21).

use super::scene::Scene;
use crate::{
    dice::Dice,
    encounter::{Armament, Burning, Cause, Id, Slot, TargetNumber},
    rules::{ArmourDamage, Aspect, Charm, Location, Piece, Weapon, WeaponDamage},
};

impl Scene<'_> {
    /// What is rolled to find a hole in armour, if holes count.
    pub fn gap_die(self) -> Option<Dice> {
        match self.options.armour_damage {
            ArmourDamage::Gaps => Some(Dice::one(12)),
            ArmourDamage::Ratings | ArmourDamage::Guide => Some(Dice::PERCENTILE),
            _ => None,
        }
    }

    /// The highest roll that slips through a piece there.
    pub fn holes(self, piece: &Piece, location: Location, aspect: Aspect) -> i32 {
        let wear = piece.wear_at(location);
        match aspect {
            _ if self.options.armour_damage == ArmourDamage::Ratings => wear.exposure.into(),
            _ if self.options.armour_damage == ArmourDamage::Guide => {
                let (punctured, torn) = self
                    .tables
                    .manoeuvres
                    .existing_damage
                    .get(&aspect)
                    .copied()
                    .unwrap_or_default();
                match (wear.tears, wear.punctures) {
                    (1.., _) => torn.into(),
                    (_, 1..) => punctured.into(),
                    _ => 0,
                }
            }
            Aspect::Edge | Aspect::Tear => wear.tears.into(),
            Aspect::Point => i32::from(wear.tears) + i32::from(wear.punctures),
            _ => 0,
        }
    }

    /// How it would burn, if it can.
    pub fn fire_of(self, piece: &Piece) -> Option<Burning> {
        let (dice, turns_left) = self.tables.material(piece.material.as_ref()?).ok()?.burns?;
        Some(Burning {
            piece: piece.name,
            covers: piece.covers.clone(),
            dice,
            turns_left,
        })
    }

    /// Under some options, each tenth of damage is a point of it.
    pub fn quality(self, weapon: &Weapon) -> i32 {
        let weakens = matches!(
            self.options.weapon_damage,
            WeaponDamage::Weakening | WeaponDamage::Harnmaster2
        ) || self.options.weapon_strikes.on();
        i32::from(weapon.quality)
            - if weakens {
                weapon.total_damage() / 10
            } else {
                0
            }
    }

    /// Five times its quality.
    pub fn soundness(self, who: Id, slot: Slot) -> TargetNumber {
        TargetNumber::new(
            Cause::Quality,
            5 * self.quality(self.weapon(who, Armament::Weapon(slot))),
        )
    }

    #[inline]
    pub fn is_enchanted(self, who: Id, means: Armament) -> bool {
        self.weapon(who, means).enchanted || self[who].boon(Charm::Weapon).is_some()
    }

    /// Options 3 and 4: what damage takes off the impact.
    pub fn blunting(self, weapon: &Weapon, aspect: Aspect) -> i32 {
        match self.options.weapon_damage {
            WeaponDamage::Blunting if aspect != Aspect::Blunt => weapon.total_damage() / 10,
            WeaponDamage::ByAspect => weapon
                .damage
                .get(&aspect)
                .map_or(0, |&damage| i32::from(damage) / 10),
            _ => 0,
        }
    }
}
