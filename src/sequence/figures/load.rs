//! What is carried, and how it tires (Skills 3, GlossDex 14).

use super::scene::Scene;
use crate::{
    dice::divide_rounding,
    encounter::{Id, Place},
    rules::{Attribute, Pounds, WeaponKind},
};

impl Scene<'_> {
    /// The row of the lifting or carrying table. Nothing, beyond the last.
    pub fn burden_step(self, who: Id, burden: Id, attribute: Attribute) -> Option<u8> {
        let pounds = ((self[burden].sheet.weight + self.load(burden)).hundredths() / 100) as i32;
        self.tables
            .manoeuvres
            .burdens
            .iter()
            .position(|&multiple| pounds <= i32::from(multiple) * self[who].score(attribute))
            .map(|step| step as u8)
    }

    pub fn load(self, who: Id) -> Pounds {
        let burden = self[who]
            .carrying
            .map(|burden| self[burden].sheet.weight + self.gear_weight(burden));
        self.gear_weight(who) + burden.unwrap_or_default()
    }

    fn gear_weight(self, who: Id) -> Pounds {
        *self[who].memo.load.or_work_out(|| self.work_out_load(who))
    }

    fn work_out_load(self, who: Id) -> Pounds {
        let carried = self[who]
            .weapons()
            .filter(|(_, _, place)| matches!(place, Place::Stowed | Place::Hand(_)));
        let weapons = carried.map(|(_, weapon, _)| match weapon.kind {
            _ if !self.options.heavy_weapons.on() => weapon.weight,
            WeaponKind::Shield => weapon.weight.percent(200),
            _ => weapon.weight.percent(300),
        });
        self[who].sheet.armour_weight() + self[who].sheet.baggage() + weapons.sum()
    }

    /// GlossDex 14: load over Endurance, in fatigue points a minute.
    pub fn fatigue_rate(self, who: Id) -> i16 {
        let is_halved = !self[who].is_steed()
            && self.steed_of(who).is_some()
            && self.options.rider_fatigue_halved.on();
        let rate = self.load_rate(who);
        self.as_it_tires(
            who,
            if is_halved {
                divide_rounding(rate, 2)
            } else {
                rate
            },
        )
    }

    fn load_rate(self, who: Id) -> u32 {
        match self[who].sheet.steed {
            Some(steed) => steed.fatigue_rate.into(),
            None => divide_rounding(
                self.load(who).hundredths(),
                100 * self[who].score(Attribute::Endurance).unsigned_abs(),
            ),
        }
    }

    fn as_it_tires(self, who: Id, rate: u32) -> i16 {
        i16::try_from(self.tiring(who, rate.min(1_000)).min(1_000)).unwrap_or(i16::MAX)
    }

    /// Skills 3.
    #[inline]
    pub fn encumbrance(self, who: Id) -> i32 {
        match self.options.encumbrance.multiple() {
            0 => 0,
            multiple => multiple * self.encumbering_rate(who),
        }
    }

    #[inline(never)]
    fn encumbering_rate(self, who: Id) -> i32 {
        if self[who].is_steed() {
            0
        } else {
            self.as_it_tires(who, self.load_rate(who)).into()
        }
    }
}
