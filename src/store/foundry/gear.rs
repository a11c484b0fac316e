//! Sorting what an actor carries into weapons, ammunition and the pack. It goes by what a thing is
//! called, since a bow may be filed as a weapon, as a missile or as baggage.

use tiny_sort::stable::sort_by_key;

use super::{
    account::Draft,
    actor::{Item, Kind},
    mapping::MAPPING,
    names::{Certainty, Families, Parts, key},
    weapons::{self, Carried},
};
use crate::{
    character::Sheet,
    rules::{Pounds, WeaponKind},
};

/// Puts the ammunition and the pack on the sheet, and gives the weapons in the sheet's order.
pub fn unpack<'a>(draft: &mut Draft<'a>) -> Vec<Carried<'a>> {
    let actor = draft.actor;
    let families = Families::new(draft.tables);
    let mut carried = Vec::new();
    let mut ammunition = Vec::new();
    let mut baggage = Vec::new();
    let kinds = [Kind::Weapon, Kind::Missile, Kind::Baggage];
    for item in kinds.into_iter().flat_map(|kind| actor.items(kind)) {
        match identify(draft, &families, item) {
            Found::Weapon(mut found) => {
                // Foundry takes one from a missile's quantity at each shot.
                let is_launcher = found.weapon.kind == WeaponKind::Missile;
                if is_launcher && item.kind() == Kind::Missile && found.count > 1 {
                    ammunition.push(item);
                    found.count = 1;
                }
                add(draft, &mut carried, *found);
            }
            Found::Limb(limb) => {
                let line = format!("{} as {limb}, which everyone has", item.name);
                draft.account.converted(line);
            }
            Found::Ammunition => ammunition.push(item),
            Found::Unknown if item.kind() == Kind::Baggage => baggage.push(item),
            Found::Unknown => draft.account.skipped(item.name),
        }
    }
    fill_quiver(draft, &ammunition);
    fill_pack(draft, &baggage);
    // The first on a sheet starts in hand.
    sort_by_key(&mut carried, |it| {
        (!it.item.is_equipped(), it.is_knife(draft.tables))
    });
    fit_on_sheet(draft, carried)
}

enum Found<'a> {
    Weapon(Box<Carried<'a>>),
    Limb(&'a str),
    Ammunition,
    Unknown,
}

fn identify<'a>(draft: &Draft<'a>, families: &Families<'a>, item: Item<'a>) -> Found<'a> {
    let parts = Parts::of(item.name);
    let named = families.named(&parts);
    let limb = named.filter(|weapon| weapon.kind == WeaponKind::Natural);
    let named = named.filter(|weapon| weapon.kind != WeaponKind::Natural);
    let listed = |family, certainty| {
        Found::Weapon(Box::new(weapons::listed(draft, item, family, certainty)))
    };
    if item.kind() == Kind::Baggage {
        return match named {
            _ if is_among(&parts.head(), &MAPPING.ammunition) => Found::Ammunition,
            Some(family) if !is_among(family.family(), &MAPPING.household) => {
                listed(family, Certainty::Sure)
            }
            _ => Found::Unknown,
        };
    }
    let is_ammunition = parts.runs().any(|run| is_among(&run, &MAPPING.ammunition));
    if is_ammunition && item.kind() == Kind::Missile {
        return Found::Ammunition;
    }
    if let Some(family) = named {
        return listed(family, Certainty::Sure);
    }
    if draft.actor.is_creature() && item.kind() == Kind::Weapon && item.weight() == 0.0 {
        return Found::Weapon(Box::new(weapons::natural(item, draft.tables)));
    }
    if let Some(limb) = limb {
        return Found::Limb(limb.family());
    }
    // A weapon with a name of its own may still say what it is by its skill: "Broadsword (Sword)".
    let by_skill = || families.named(&Parts::of(item.text("assocSkill")));
    match families.suggested(&parts) {
        Some(family) => listed(family, Certainty::Guessed),
        None if is_ammunition => Found::Ammunition,
        None => by_skill().map_or(Found::Unknown, |it| listed(it, Certainty::Guessed)),
    }
}

fn is_among(name: &str, names: &[String]) -> bool {
    names.iter().any(|other| key(other) == key(name))
}

/// A spear is entered once to be held and again to be thrown, and either entry may count it.
fn add<'a>(draft: &mut Draft, carried: &mut Vec<Carried<'a>>, new: Carried<'a>) {
    let is_twin = |old: &&mut Carried| {
        old.item.kind() != new.item.kind() && old.weapon.family() == new.weapon.family()
    };
    let mut twins: Vec<&mut Carried> = carried.iter_mut().filter(is_twin).collect();
    let counted: usize = twins.iter().map(|twin| twin.count).sum();
    if let Some(twin) = twins.first_mut() {
        twin.count += new.count.saturating_sub(counted);
        twin.pull = twin.pull.or(new.pull);
        let line = format!("{} as the same weapon as {}", new.item.name, twin.item.name);
        draft.account.converted(line);
    } else if carried.len() < 2 * Sheet::MOST_GEAR {
        carried.push(new);
    } else {
        draft.account.skipped(no_room(new.count, new.item));
    }
}

fn fit_on_sheet<'a>(draft: &mut Draft, mut carried: Vec<Carried<'a>>) -> Vec<Carried<'a>> {
    let mut room = Sheet::MOST_GEAR;
    for each in &mut carried {
        if each.count == 0 {
            draft.account.skipped(not_carried(each.item));
        } else if each.count > room {
            draft.account.skipped(no_room(each.count - room, each.item));
            each.count = room;
        }
        room -= each.count;
    }
    carried.retain(|each| each.count > 0);
    carried
}

fn fill_quiver(draft: &mut Draft, items: &[Item]) {
    if items.is_empty() {
        return;
    }
    let counts = items.iter().map(|item| item.count());
    let total = counts.fold(0, u16::saturating_add);
    draft.sheet.ammunition = total;
    let line = format!("{} as ammunition {total}", names(items));
    draft.account.converted(line);
}

fn fill_pack(draft: &mut Draft, items: &[Item]) {
    let (packed, left): (Vec<Item>, Vec<Item>) = items.iter().partition(|item| item.count() > 0);
    for item in left {
        draft.account.skipped(not_carried(item));
    }
    if packed.is_empty() {
        return;
    }
    let weights = packed.iter().map(|it| it.weight() * f64::from(it.count()));
    let names = names(&packed);
    match Pounds::try_from(weights.sum::<f64>()) {
        Ok(weight) => {
            draft.sheet.pack = weight;
            let line = format!("{names} as a pack of {weight} lb");
            draft.account.converted(line);
        }
        Err(_) => draft.account.skipped(format!("{names} (too heavy)")),
    }
}

fn names(items: &[Item]) -> String {
    let names: Vec<&str> = items.iter().map(|item| item.name).collect();
    names.join(" + ")
}

fn not_carried(item: Item) -> String {
    format!("{} (not carried)", item.name)
}

fn no_room(count: usize, item: Item) -> String {
    format!("{count} × {} (the sheet is full)", item.name)
}
