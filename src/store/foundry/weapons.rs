//! Gold's figures for an actor's weapons. The third edition's are on other scales, so they come
//! from the tables, but for a beast's own.

use std::collections::BTreeMap;

use super::{
    account::Draft,
    actor::{Item, number, rating},
    mapping::MAPPING,
    names::{Certainty, Parts},
};
use crate::{
    rules::{Aspect, AttackClass, Attribute, Part, Score, Skill, Tables, Weapon, WeaponKind},
    words::Name,
};

pub struct Carried<'a> {
    pub item: Item<'a>,
    pub weapon: Weapon,
    pub count: usize,
    /// The pull in its name.
    pub pull: Option<u16>,
    certainty: Certainty,
}

impl Carried<'_> {
    pub fn is_knife(&self, tables: &Tables) -> bool {
        let knife = tables.weapon("Knife", Score::AVERAGE);
        knife.is_ok_and(|knife| knife.skill == self.weapon.skill)
    }
}

/// The weapon of that family in the class that the item names, or else the heaviest that suits.
pub fn listed<'a>(
    draft: &Draft,
    item: Item<'a>,
    family: &Weapon,
    mut certainty: Certainty,
) -> Carried<'a> {
    let parts = Parts::of(item.name);
    let strength = draft.sheet.score(Attribute::Strength);
    let find = |name: &str| draft.tables.weapon(name, strength).ok();
    let classed = parts
        .class
        .map(|class| find(&format!("{} {class}", family.family())));
    if classed == Some(None) {
        certainty = Certainty::Guessed;
    }
    let found = classed.flatten().or_else(|| find(family.family()));
    let mut weapon = found.unwrap_or(family).clone();
    weapon.impact.extend(gold_impacts(item));
    Carried {
        item,
        weapon,
        count: item.count().into(),
        pull: parts.pull,
        certainty,
    }
}

/// A beast's bite, claw or the like, which has a skill of its own.
pub fn natural<'a>(item: Item<'a>, tables: &Tables) -> Carried<'a> {
    let parts = Parts::of(item.name);
    let mut limbs = MAPPING.limbs.iter();
    let limb = limbs.find(|(_, words)| parts.mentions(words));
    let part = limb.map_or(Part::Foot, |(&part, _)| part);
    let name = Name::lossy(item.name);
    let skill = tables.skill(&name, &[]).unwrap_or(Skill(name));
    let weapon = Weapon {
        kind: WeaponKind::Natural,
        part: Some(part),
        // As a kick and a headbutt are in the Weapon Data Table.
        attack: AttackClass::clamped(if part == Part::Foot { 1 } else { 0 }),
        impact: natural_impacts(item, &parts),
        ..Weapon::named(name, skill)
    };
    Carried {
        item,
        weapon,
        count: item.count().min(1).into(),
        pull: None,
        certainty: Certainty::Guessed,
    }
}

fn natural_impacts(item: Item, parts: &Parts) -> BTreeMap<Aspect, u8> {
    let fields = [
        ("blunt", Aspect::Blunt),
        ("edged", Aspect::Edge),
        ("piercing", Aspect::Point),
        ("squeeze", Aspect::Squeeze),
        ("tear", Aspect::Tear),
    ];
    let figures = fields.map(|(field, aspect)| (aspect, item.number(field)));
    let mut impacts: BTreeMap<Aspect, u8> = figures.into_iter().filter_map(impact).collect();
    impacts.extend(gold_impacts(item));
    let is_settled = item.gold.is_object() && !impacts.is_empty();
    if !is_settled && parts.mentions(&MAPPING.tearing) {
        let best = impacts.into_values().max().unwrap_or(0);
        return BTreeMap::from([(Aspect::Tear, best)]);
    }
    if impacts.is_empty() {
        impacts.insert(Aspect::Blunt, 0);
    }
    impacts
}

/// The aspects that only the Gold module has.
fn gold_impacts(item: Item) -> impl Iterator<Item = (Aspect, u8)> {
    let flags = [
        ("squeeze-impact", Aspect::Squeeze),
        ("tear-impact", Aspect::Tear),
    ];
    let figures = flags.map(|(flag, aspect)| (aspect, number(&item.gold[flag])));
    figures.into_iter().filter_map(impact)
}

/// An aspect that a weapon lacks is 0 or −1.
fn impact((aspect, figure): (Aspect, Option<i32>)) -> Option<(Aspect, u8)> {
    let impact = rating(figure?);
    (impact > 0).then_some((aspect, impact))
}

/// Puts them on the sheet, whose skills must be there already.
pub fn arm(draft: &mut Draft, carried: Vec<Carried>) {
    for mut each in carried {
        if each.weapon.pull() > 0 {
            choose_pull(draft, &mut each);
        }
        let Carried { item, weapon, .. } = each;
        let line = match each.count {
            _ if weapon.kind == WeaponKind::Natural => {
                format!("{} as a natural weapon, with its own impact", item.name)
            }
            1 => format!("{} as {}", item.name, weapon.name),
            count => format!("{} as {count} × {}", item.name, weapon.name),
        };
        match each.certainty {
            Certainty::Sure => draft.account.converted(line),
            Certainty::Guessed => draft.account.guessed(line),
        }
        draft.sheet.weapons.extend(vec![weapon; each.count]);
    }
}

/// The strongest bow within the pull that is named, or else within the archer's (Combat 11).
fn choose_pull(Draft { sheet, tables, .. }: &Draft, bow: &mut Carried) {
    let index = sheet.ml(&bow.weapon.skill, tables).get() / 10;
    let draw = 5 * (sheet.score(Attribute::Strength).get() + index);
    let most = bow.pull.map_or(draw, i32::from);
    let family = || {
        let weapons = tables.weapons.iter();
        weapons.filter(|other| other.family() == bow.weapon.family())
    };
    let within = family().filter(|other| i32::from(other.pull()) <= most);
    let strongest = within.max_by_key(|other| other.pull());
    let weakest = family().min_by_key(|other| other.pull());
    if let Some(chosen) = strongest.or(weakest).cloned() {
        bow.weapon = chosen;
    }
    if bow.pull != Some(bow.weapon.pull()) {
        bow.certainty = Certainty::Guessed;
    }
}
