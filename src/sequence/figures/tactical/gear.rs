//! Stuck weapons, and the Strength Damage Bonus.

use crate::{
    dice::{divide_rounding, percent_of},
    encounter::{Armament, Id},
    rules::{Attribute, Score, Weapon, WeaponKind},
    sequence::figures::scene::Scene,
};

impl Scene<'_> {
    pub fn is_stuck(self, who: Id, weapon: &Weapon) -> bool {
        self[who]
            .tactics
            .stuck
            .and_then(|slot| self[who].weapon(slot))
            .is_some_and(|(stuck, _)| std::ptr::eq(stuck, weapon))
    }

    /// What a weapon adds to the dice, as Strength and breakage leave it. `shortfall` is Gold's way with Strength.
    pub fn heft(self, who: Id, weapon: &Weapon, impact: i32, shortfall: i32) -> i32 {
        let impact = if weapon.makeshift {
            (impact + 1) / 2
        } else {
            impact
        };
        if !self.options.strength_bonus.on() {
            return impact - shortfall;
        }
        percent_of(impact, self.might(who, weapon))
    }

    /// Strength Damage Bonus, as a percentage. A weapon's normal weight is the one that an average Strength
    /// would take. A bow's weight is its pull.
    pub fn might(self, who: Id, weapon: &Weapon) -> i32 {
        let (weight, normal) = match weapon.kind {
            _ if !self.options.strength_bonus.on() => return 100,
            WeaponKind::Missile
                if self
                    .tables
                    .missiles
                    .flight(weapon)
                    .is_none_or(|flight| flight.slow) =>
            {
                return 100;
            }
            WeaponKind::Missile if weapon.pull() == 0 => return 100,
            WeaponKind::Missile => (
                weapon.pull().into(),
                self.tables.supplements.normal_pull.into(),
            ),
            _ => {
                let normal = self.tables.weapon(weapon.family(), Score::AVERAGE);
                (
                    weapon.weight.hundredths(),
                    normal.map_or(0, |normal| normal.weight.hundredths()),
                )
            }
        };
        let most = if normal == 0 {
            150
        } else {
            divide_rounding(100 * weight, normal).clamp(50, 150) as i32
        };
        (100 + 5 * (self[who].score(Attribute::Strength) - 10)).min(most)
    }

    /// The same for a figure of a shot, if it is from a bow.
    pub fn drawn(self, who: Id, means: Armament, figure: i32) -> i32 {
        let weapon = self.weapon(who, means);
        if weapon.kind == WeaponKind::Missile {
            percent_of(figure, self.might(who, weapon))
        } else {
            figure
        }
    }
}
