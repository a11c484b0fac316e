//! The figures of `assets/campaign.ron`, which says what each is.

use std::num::NonZeroU16;

use serde::Deserialize;

use crate::{
    collections::Lookup,
    dice::Dice,
    rules::{Date, DayOfYear, Pence, Pounds, Protection, Remedy, Skill},
    words::Name,
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub upkeep: Upkeep,
    pub stars: [Dice; 5],
    pub fees: Lookup<Remedy, Pence>,
    pub sizes: Vec<(u16, u16)>,
    pub market: Market,
    pub smithing: Smithing,
    pub road: Road,
    pub daylight: Vec<(DayOfYear, u8, u8)>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upkeep {
    pub points: u16,
    pub points_a_will: u8,
    pub points_a_roll: NonZeroU16,
    pub hours_worked_a_point: NonZeroU16,
    pub teacher_margin: u8,
    pub decline: [u8; 6],
    pub diligence: [u8; 4],
    pub gold_limits: Limits,
    pub harnmaster2_limits: Limits,
    pub mobility_multiple: u8,
    pub initiative_margin: u8,
    pub veteran: u8,
    pub script_teacher: u8,
    pub first_speciality: u8,
    pub months: Lookup<Skill, u8>,
    pub new_steed: (u8, u8),
}

/// The most that practice alone can reach.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub melee: u8,
    pub missile: u8,
    pub unarmed: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    pub trade_in: (u8, u8),
    pub quality_percent: u8,
    pub seller: u8,
    pub haggling: Vec<u8>,
    pub cloths: Vec<Cloth>,
    pub cloth_materials_percent: u8,
    pub additions: Vec<Addition>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cloth {
    pub name: Name,
    pub pounds: f64,
    pub pence: f64,
    #[serde(default)]
    pub quality: i8,
}

/// Rings or scales on a backing, or a second layer of mail.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Addition {
    pub name: Name,
    pub backings: Vec<Name>,
    pub pounds: f64,
    pub pence: f64,
    pub materials: f64,
    pub hours: f64,
    pub protection: Protection,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Smithing {
    pub ranks: [Rank; 3],
    pub most_assistants: usize,
    pub saved_an_index: u8,
    pub most_saved: u8,
    pub most_rushed: u8,
    pub hours_a_day: NonZeroU16,
    pub most_weapon_quality: u8,
    pub quality_declarations: u8,
    pub most_armour_quality: i8,
    pub scrap: i8,
    pub weight_percent: u8,
    pub major_damage: u8,
    pub patching: Lookup<Name, Skill>,
    pub bow_ageing: u16,
    pub armour_materials: Lookup<Name, Pence>,
    pub weapon_materials: Lookup<Name, Pence>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    pub name: Name,
    pub to: u8,
    pub usual: u8,
    pub saves: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub food: Name,
    pub water: Name,
    pub days_to_die_of_thirst: u16,
    pub fasting_days_an_endurance: u8,
    pub drinks: Vec<(Name, u8)>,
    pub purged_an_hour: u8,
    pub passing_out: Dice,
    pub sleep: Sleep,
    pub onset: Dice,
    pub sunburn: Lookup<Name, Dice>,
    pub lights: Vec<LightSource>,
}

/// The hours that are needed, and those that each hardship takes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sleep {
    pub need: Dice,
    pub bare_ground: u8,
    pub points_an_hour: NonZeroU16,
    pub freezing: u8,
    pub hot: u8,
    pub wind: u8,
    pub rain: u8,
    pub armour: u8,
    pub plate: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LightSource {
    pub name: Name,
    pub feet: u16,
    pub hours: u8,
    #[serde(default)]
    pub burns: Option<Name>,
}

impl Campaign {
    /// GlossDex 33: from 1 to 10.
    pub fn size_for(&self, weight: Pounds) -> usize {
        let smaller = self
            .sizes
            .iter()
            .take_while(|&&(heaviest, _)| Pounds::whole(heaviest) < weight);
        (smaller.count() + 1).min(self.sizes.len())
    }

    /// What a size makes of a piece's weight, cost and time.
    pub fn size_factor(&self, size: usize) -> f64 {
        let row = self.sizes.get(size.saturating_sub(1));
        row.map_or(1.0, |&(_, percent)| f64::from(percent) / 100.0)
    }

    /// The hours of sunrise and sunset. The last row runs on into the new year.
    pub fn sun(&self, date: Date) -> (u8, u8) {
        let begun = self
            .daylight
            .iter()
            .rfind(|&&(from, ..)| from <= date.day_of_year());
        begun
            .or(self.daylight.last())
            .map_or((0, 24), |&(_, sunrise, sunset)| (sunrise, sunset))
    }

    pub fn is_daylight(&self, date: Date) -> bool {
        let (sunrise, sunset) = self.sun(date);
        (sunrise.into()..sunset.into()).contains(&date.hour())
    }
}

impl Smithing {
    pub fn rank(&self, ml: i32) -> &Rank {
        let [.., master] = &self.ranks;
        self.ranks
            .iter()
            .find(|rank| ml <= rank.to.into())
            .unwrap_or(master)
    }
}
