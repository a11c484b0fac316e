//! What things cost, what they fetch, and haggling (Weaponcraft 4, GlossDex 33, HarnMaster II).

use super::bar::Bar;
use crate::{
    character::{Belonging, Goods},
    dice::Level,
    encounter::{Cause, Event, Happening, Id, Reckoning, Remark, RollKind},
    rules::{
        Armour, Article, Book, Material, Pence, Piece, Pounds, Protection, Skill, Tables, Weapon,
        campaign::{Addition, Cloth},
    },
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
    words::Name,
};

/// Something that can be bought or made. A figure that the books do not give is missing.
#[derive(Clone)]
pub struct Quote {
    pub goods: Goods,
    pub price: Option<Pence>,
    pub materials: Option<Pence>,
    pub hours: Option<f64>,
}

/// The percentage of a body that it covers.
fn coverage(piece: &Piece, tables: &Tables) -> f64 {
    piece
        .covers
        .iter()
        .filter_map(|part| tables.repairs.coverage.get(part))
        .map(|&percent| f64::from(percent))
        .sum()
}

/// The Armour Pricing Guide. A quality that it lacks has the nearest price.
fn quality_factor(quality: i32, tables: &Tables) -> f64 {
    let nearest = tables
        .repairs
        .pricing
        .iter()
        .min_by_key(|&(&listed, _)| quality.abs_diff(listed.into()));
    nearest.map_or(1.0, |(_, &percent)| f64::from(percent) / 100.0)
}

fn pounds(weight: f64) -> Pounds {
    Pounds::try_from(weight).unwrap_or_default()
}

impl Quote {
    pub fn of_gear(article: &Article, count: u16) -> Self {
        let goods = Goods::Gear(Belonging::of(article, count));
        Self {
            goods,
            price: article.price.map(|price| price.times(count.into())),
            materials: None,
            hours: None,
        }
    }

    /// Combat 21 adds a quarter for each point of quality over the table's, and HarnMaster II multiplies.
    pub fn of_weapon(now: Scene, weapon: Weapon) -> Self {
        let campaign = now.tables.campaign();
        let listed = now
            .tables
            .weapons
            .iter()
            .find(|listed| listed.name == weapon.name)
            .unwrap_or(&weapon);
        let points = i32::from(weapon.quality) - i32::from(listed.quality);
        let step = f64::from(campaign.market.quality_percent) / 100.0;
        let factor = match now.options.quality_prices {
            Book::Gold => (1.0 + step * f64::from(points)).max(0.0),
            Book::Harnmaster2 => (1.0 + step * f64::from(points.signum())).powi(points.abs()),
        };
        Self {
            price: (weapon.price > 0).then(|| Pence::rounded(f64::from(weapon.price) * factor)),
            materials: campaign
                .smithing
                .weapon_materials
                .get(&weapon.name)
                .copied(),
            hours: now
                .tables
                .repairs
                .weapons
                .get(&*weapon.name)
                .map(|&hours| hours.into()),
            goods: Goods::Weapon(Box::new(weapon)),
        }
    }

    /// HarnMaster II's garments and reinforced pieces are known by their names.
    pub fn of_armour(armour: Armour, tables: &Tables) -> Self {
        let market = &tables.campaign().market;
        let percent: f64 = armour
            .pieces
            .iter()
            .map(|piece| coverage(piece, tables))
            .sum();
        let begins = |name: &Name, then: &str| {
            armour
                .name
                .strip_prefix(&**name)
                .is_some_and(|rest| rest.starts_with(then))
        };
        let cloth = market.cloths.iter().find(|cloth| begins(&cloth.name, " "));
        let addition = market
            .additions
            .iter()
            .find(|addition| begins(&addition.name, " on "));
        let quality = armour.quality;
        let plain = Self::of_plain_armour(armour, tables);
        match (cloth, addition) {
            (Some(cloth), _) => {
                let usual = cloth.pence * percent;
                let finer = quality_factor(quality.into(), tables)
                    / quality_factor(cloth.quality.into(), tables);
                let materials = usual * f64::from(market.cloth_materials_percent) / 100.0;
                // It takes an hour for each 1% that it covers.
                Self {
                    price: Some(Pence::rounded(usual * finer)),
                    materials: Some(Pence::rounded(materials)),
                    hours: Some(percent),
                    ..plain
                }
            }
            (_, Some(addition)) => Self {
                price: plain
                    .price
                    .map(|price| price + Pence::rounded(addition.pence * percent)),
                materials: plain
                    .materials
                    .map(|cost| cost + Pence::rounded(addition.materials * percent)),
                hours: plain.hours.map(|hours| hours + addition.hours * percent),
                ..plain
            },
            (None, None) => plain,
        }
    }

    /// Weaponcraft 4: each figure is the material's for a whole body, times the coverage. This is for the average size.
    fn of_plain_armour(armour: Armour, tables: &Tables) -> Self {
        let total = |for_a_body: &dyn Fn(&Piece, &Name) -> Option<f64>| -> Option<f64> {
            let of_piece = |piece: &Piece| {
                Some(for_a_body(piece, piece.material.as_ref()?)? * coverage(piece, tables) / 100.0)
            };
            armour.pieces.iter().map(of_piece).sum()
        };
        let making = |material: &Name| tables.repairs.materials.get(&**material);
        let price = total(&|piece, material| {
            Some(f64::from(making(material)?.1) * quality_factor(armour.grade(piece), tables))
        });
        let materials = total(&|_, material| {
            Some(
                tables
                    .campaign()
                    .smithing
                    .armour_materials
                    .get(material)?
                    .as_f64(),
            )
        });
        let hours = total(&|_, material| Some(making(material)?.0.into()));
        Self {
            price: price.map(Pence::rounded),
            materials: materials.map(Pence::rounded),
            hours,
            goods: Goods::Armour(Box::new(armour)),
        }
    }

    /// HarnMaster II: a garment of that shape in that cloth.
    pub fn of_garment(mut garment: Armour, cloth: &Cloth, tables: &Tables) -> Self {
        let percent: f64 = garment
            .pieces
            .iter()
            .map(|piece| coverage(piece, tables))
            .sum();
        garment.rename(Name::lossy(&garment.name.replacen(
            Material::CLOTH,
            &cloth.name,
            1,
        )));
        garment.weight = pounds((cloth.pounds * percent * 10.0).round() / 10.0);
        garment.quality = cloth.quality;
        Self::of_armour(garment, tables)
    }

    /// HarnMaster II: rings or scales on a piece, or a second layer of mail.
    pub fn of_reinforced(backing: Armour, addition: &Addition, tables: &Tables) -> Self {
        let percent: f64 = backing
            .pieces
            .iter()
            .map(|piece| coverage(piece, tables))
            .sum();
        let mut armour = backing.clone();
        armour.rename(Name::lossy(&format!(
            "{} on {}",
            addition.name, backing.name
        )));
        armour.weight = armour.weight + pounds(addition.pounds * percent);
        for piece in &mut armour.pieces {
            for aspect in Protection::COLUMNS {
                let rating = piece.protection.against_mut(aspect);
                *rating = rating.saturating_add(addition.protection.against(aspect));
            }
        }
        Self::of_armour(armour, tables)
    }

    /// GlossDex 33: armour's weight, cost and time go by its size.
    pub fn sized(mut self, size: usize, tables: &Tables) -> Self {
        let Goods::Armour(armour) = &mut self.goods else {
            return self;
        };
        let factor = tables.campaign().size_factor(size);
        armour.weight = pounds(f64::from(armour.weight) * factor);
        let scaled = |pence: Pence| Pence::rounded(pence.as_f64() * factor);
        Self {
            price: self.price.map(scaled),
            materials: self.materials.map(scaled),
            hours: self.hours.map(|hours| hours * factor),
            ..self
        }
    }
}

pub fn size_of(now: Scene, who: Id) -> usize {
    let sheet = &now[who].sheet;
    sheet.background.size.map_or_else(
        || now.tables.campaign().size_for(sheet.weight),
        |size| size.0.into(),
    )
}

/// GlossDex 33: flexible armour can be one size off, and rigid none.
pub fn bar_to_wearing(now: Scene, who: Id, goods: &Goods, size: usize) -> Option<Bar> {
    let Goods::Armour(armour) = goods else {
        return None;
    };
    let is_rigid = armour
        .pieces
        .iter()
        .any(|piece| now.tables.supplements.rigid.has_piece(piece));
    let own = size_of(now, who);
    (own.abs_diff(size) > usize::from(!is_rigid)).then_some(Bar::WrongSize(own))
}

pub fn bar_to_paying(now: Scene, who: Id, price: Pence) -> Option<Bar> {
    let purse = now[who].sheet.purse();
    (price > purse && price > Pence::default()).then_some(Bar::Unaffordable { price, purse })
}

/// Weaponcraft 4: each 1% off the usual weight adds 2% to the price of a piece of the list.
fn lightness_factor(armour: &Armour, size: usize, tables: &Tables) -> f64 {
    let usual = tables
        .armour(&armour.name)
        .map(|listed| f64::from(listed.weight) * tables.campaign().size_factor(size));
    usual
        .ok()
        .filter(|&usual| usual > 0.0)
        .map_or(1.0, |usual| {
            (3.0 - 2.0 * f64::from(armour.weight) / usual).max(0.0)
        })
}

/// Weaponcraft 4: a trade-in is 10% to 60% of the price when new, by its condition.
pub fn trade_in(now: Scene, who: Id, goods: &Goods) -> Option<Pence> {
    let tables = now.tables;
    let (new, damage) = match goods {
        Goods::Weapon(weapon) => {
            let is_broken = weapon.broken || weapon.makeshift;
            (
                Quote::of_weapon(now, *weapon.clone()).price?,
                if is_broken {
                    100
                } else {
                    weapon.total_damage().unsigned_abs()
                },
            )
        }
        Goods::Armour(armour) => {
            let size = size_of(now, who);
            let price = Quote::of_armour(*armour.clone(), tables)
                .sized(size, tables)
                .price?;
            let worst = armour
                .pieces
                .iter()
                .flat_map(|piece| &piece.wear)
                .map(|wear| wear.percent())
                .max();
            (
                price.times(lightness_factor(armour, size, tables)),
                worst.unwrap_or(0),
            )
        }
        Goods::Gear(gear) => (
            tables
                .gear
                .iter()
                .find(|article| article.name == gear.name)?
                .price?
                .times(gear.count.into()),
            0,
        ),
    };
    let (ruined, sound) = tables.campaign().market.trade_in;
    let percent = f64::from(sound)
        - (f64::from(sound) - f64::from(ruined)) * f64::from(damage.min(100)) / 100.0;
    Some(new.times(percent / 100.0))
}

/// Physician 1: what is owed for treatment by someone who is no companion.
pub fn fees(now: Scene, who: Id) -> Pence {
    let unpaid = now
        .ward
        .campaign
        .unpaid
        .iter()
        .filter(|&&(patient, _)| patient == who);
    unpaid
        .filter_map(|(_, remedy)| now.tables.campaign().fees.get(remedy).copied())
        .sum()
}

pub fn purchase(who: Id, goods: &[Goods], price: Pence) -> Vec<Event> {
    let gains = goods
        .iter()
        .map(|goods| Happening::Gained(who, goods.clone()));
    gains
        .chain([Happening::Purse {
            who,
            change: -price,
            reason: None,
        }])
        .map(Event::from)
        .collect()
}

pub fn discounted(price: Pence, tenths: u8) -> Pence {
    price.times(1.0 - f64::from(tenths) / 10.0)
}

/// HarnMaster II, Haggling: any success is a deal, and nothing is bought on a failure.
pub(super) fn haggle(
    referee: &mut Referee,
    who: Id,
    goods: &[Goods],
    price: Pence,
    tenths: u8,
    seller: u8,
) -> Step<()> {
    let multiples = &referee.now().tables.campaign().market.haggling;
    let multiple = multiples
        .get(usize::from(tenths).saturating_sub(1))
        .or(multiples.last())
        .copied()
        .unwrap_or(0);
    let resistance = i32::from(multiple) * i32::from(seller);
    let target = |now: Scene| {
        now.skill_target(who, Skill::rhetoric())
            .less(Cause::Gm(Name::lossy("the seller")), resistance)
    };
    match referee.test(who, RollKind::Haggle, target)? {
        Level::CriticalFailure => referee.remark(who, Remark::PaysInFull),
        Level::MarginalFailure => referee.remark(who, Remark::MayOfferMore),
        Level::MarginalSuccess | Level::CriticalSuccess => {
            referee.remark(who, Remark::BeatDown(tenths.saturating_mul(10)));
            for event in purchase(who, goods, discounted(price, tenths)) {
                referee.record(event);
            }
        }
    }
    Ok(())
}
