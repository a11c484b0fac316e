//! An actor's armour, matched by name and material, and a creature's hide.

use std::collections::BTreeMap;

use tiny_sort::stable::sort;

use super::{
    account::Draft,
    actor::{Item, Kind, list, number, rating, text},
    mapping::MAPPING,
    names::Parts,
};
use crate::{
    character::Sheet,
    rules::{Armour, Cut, Location, Part, Protection, Tables},
    words::Name,
};

pub fn dress(draft: &mut Draft) {
    for item in draft.actor.items(Kind::Armour) {
        wear(draft, item);
    }
    if draft.actor.is_creature() {
        grow_hide(draft);
    }
}

fn wear(
    Draft {
        sheet,
        account,
        tables,
        ..
    }: &mut Draft,
    item: Item,
) {
    let name = item.name;
    if !item.is_equipped() || item.count() == 0 {
        return account.skipped(format!("{name} (not worn)"));
    }
    if sheet.armour.len() == Sheet::MOST_GEAR {
        return account.skipped(format!("{name} (the sheet is full)"));
    }
    let mut armour = if let Some(armour) = listed(item, tables) {
        if *armour.name == *name {
            account.converted(name);
        } else {
            account.converted(format!("{name} as {}", armour.name));
        }
        armour
    } else if let Some(armour) = tailored(item, tables) {
        let material = item.text("material");
        account.guessed(format!("{name} as {material} over the same parts"));
        armour
    } else {
        return account.skipped(name);
    };
    if let Some(quality @ (..=-1 | 1..)) = item.number("armorQuality") {
        armour.quality = quality.clamp(-5, 5) as i8;
    }
    if item.count() > 1 {
        account.skipped(format!("{} more of {name}", item.count() - 1));
    }
    sheet.armour.push(armour);
}

/// "Mail Habergeon (patched)" and "Tunic, Linen", which is of cloth, are both in the table.
fn listed(item: Item, tables: &Tables) -> Option<Armour> {
    let head = Parts::of(item.name).head();
    let piece = head.split_once(' ').map_or(&*head, |(_, piece)| piece);
    let material = item.text("material");
    let readings = [item.name, &head, &format!("{material} {piece}")];
    readings.into_iter().find_map(|it| tables.armour(it).ok())
}

fn tailored(item: Item, tables: &Tables) -> Option<Armour> {
    let material = tables.material(item.text("material")).ok()?;
    let mut covers: Vec<Part> = list(&item.figures["locations"])
        .filter_map(|place| text(place).parse().ok())
        .map(|place: Location| place.part)
        .collect();
    sort(&mut covers);
    covers.dedup();
    let shares = covers.iter().filter_map(|part| MAPPING.coverage.get(part));
    let share: u32 = shares.sum();
    if share == 0 {
        return None;
    }
    let cut = Cut {
        material: Some(material.name),
        weight: material.full_weight.percent(share),
        covers,
        ..Cut::named(Name::lossy(item.name))
    };
    tables.tailor(&cut).ok()
}

/// Gold has one hide for the whole body.
fn grow_hide(draft: &mut Draft) {
    let mut seen = BTreeMap::<[u8; 6], usize>::new();
    for place in draft.actor.items(Kind::Location) {
        *seen.entry(protection(place)).or_default() += 1;
    }
    let Some((commonest, _)) = seen.into_iter().max_by_key(|&(_, times)| times) else {
        return;
    };
    for (aspect, figure) in Protection::COLUMNS.into_iter().zip(commonest) {
        *draft.sheet.hide.against_mut(aspect) = figure;
    }
    if draft.sheet.hide != Protection::default() {
        let line = "the hide, from its commonest figures";
        draft.account.guessed(line);
    }
}

/// In the order of [`Protection::COLUMNS`].
fn protection(place: Item) -> [u8; 6] {
    let own = |field| place.number(field).map_or(0, rating);
    let gold = |flag: &str| number(&place.gold[flag]).map(rating);
    // The third edition has no tear; edge is the nearest.
    let tear = if own("tear") > 0 { "tear" } else { "edged" };
    [
        own("blunt"),
        own("edged"),
        own("piercing"),
        own("fire"),
        gold("squeeze").unwrap_or(own("squeeze")),
        gold("tear").unwrap_or(own(tear)),
    ]
}
