//! What a repair costs (Weaponcraft 4).

use super::scene::Scene;
use crate::{
    dice::divide_rounding,
    encounter::{Cost, Gear, Id, Place},
    rules::{Piece, Weapon},
    sequence::question::Choice,
    words::Name,
};

/// A thing that needs repair.
pub struct Estimate {
    pub name: Name,
    /// Of the whole thing.
    pub percent: u32,
    pub cost: Cost,
}

impl Scene<'_> {
    /// Nothing, if it is sound.
    pub fn estimate(self, who: Id, gear: Gear) -> Option<Estimate> {
        match gear {
            Gear::Weapon(slot) => self[who]
                .weapon(slot)
                .and_then(|(weapon, place)| self.weapon_estimate(weapon, place)),
            Gear::Piece(at) => self[who]
                .sheet
                .pieces()
                .find(|(place, ..)| *place == at)
                .and_then(|(_, armour, piece)| {
                    self.piece_estimate(piece, armour.quality.saturating_add(piece.quality))
                }),
        }
    }

    /// The damaged share and a quarter more, but never more than a new one. `whole` is in hundredths.
    fn share(self, damaged: u32, of: u32, whole: u32) -> u32 {
        let surcharged = u64::from(damaged) * (100 + u64::from(self.tables.repairs.surcharge));
        let hundredths =
            (u64::from(whole) * surcharged / (100 * u64::from(of.max(1)))).min(whole.into());
        divide_rounding(hundredths as u32, 100).max(1)
    }

    fn weapon_estimate(self, weapon: &Weapon, place: Place) -> Option<Estimate> {
        let percent = if place == Place::Broken || weapon.makeshift {
            100
        } else {
            weapon.total_damage().min(100).unsigned_abs()
        };
        let share = |whole: u16| self.share(percent, 100, 100 * u32::from(whole));
        let cost = Cost {
            pence: (weapon.price > 0).then(|| share(weapon.price)),
            hours: self
                .tables
                .repairs
                .weapons
                .get(&*weapon.name)
                .map(|&hours| share(hours)),
        };
        (percent > 0 && place != Place::Gone).then_some(Estimate {
            name: weapon.name,
            percent,
            cost,
        })
    }

    fn piece_estimate(self, piece: &Piece, quality: i8) -> Option<Estimate> {
        let repairs = &self.tables.repairs;
        let coverage = |part| {
            repairs
                .coverage
                .get(&part)
                .map_or(1, |&percent| u32::from(percent))
        };
        let covered: u32 = piece.covers.iter().map(|&part| coverage(part)).sum();
        // In hundredths of a percent of the body.
        let damaged: u32 = piece
            .wear
            .iter()
            .map(|wear| {
                coverage(wear.part) * wear.percent() / if wear.side.is_some() { 2 } else { 1 }
            })
            .sum();
        let making = piece
            .material
            .as_ref()
            .and_then(|material| repairs.materials.get(&**material));
        let share = |whole_body: u32| {
            self.share(damaged, 100 * covered, whole_body.saturating_mul(covered))
        };
        let nearest = repairs
            .pricing
            .iter()
            .min_by_key(|(listed, _)| listed.abs_diff(quality));
        let pricing = nearest.map_or(100, |(_, &percent)| u32::from(percent));
        let cost = Cost {
            hours: making.map(|&(hours, _)| share(hours.into())),
            pence: making.map(|&(_, pence)| share(u32::from(pence) * pricing / 100)),
        };
        let percent = divide_rounding(damaged, covered).clamp(1, 100);
        (!piece.wear.is_empty()).then_some(Estimate {
            name: piece.name,
            percent,
            cost,
        })
    }

    pub fn damaged_gear_of(self, who: Id) -> Vec<(Choice, (Id, Gear))> {
        let weapons = self[who].weapons().map(|(slot, ..)| Gear::Weapon(slot));
        let gear = weapons.chain(self[who].sheet.pieces().map(|(at, ..)| Gear::Piece(at)));
        gear.filter(|&gear| self.estimate(who, gear).is_some())
            .map(|gear| (Choice::Gear(who, gear), (who, gear)))
            .collect()
    }
}
