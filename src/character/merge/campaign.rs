//! Merging what changes between fights. Two saves that were open at once may have lived the same days,
//! and what those days brought counts only once.

use tiny_sort::stable::sort_by_key;

use super::Versions;
use crate::{
    character::{Background, Belonging, Due, Goods, Pending, Pursuits, Sheet},
    rules::Tables,
    words::fold,
};

pub(super) fn have_lived_the_same_days(sheets: Versions<&Sheet>) -> bool {
    let days = sheets.map(|each| each.pursuits.days);
    days.after > days.before && days.kept > days.before
}

pub(super) fn piety(sheets: Versions<&Sheet>) -> i32 {
    let pieties = sheets.map(|each| each.piety);
    let have_both_gained = pieties.after > pieties.before && pieties.kept > pieties.before;
    if have_both_gained
        && have_lived_the_same_days(sheets)
        && !sheets.after.pursuits.observances.is_empty()
    {
        return pieties.greater_change();
    }
    // Two fights cannot between them spend what was never there.
    let least = pieties.after.min(pieties.kept).min(0);
    (pieties.kept + pieties.after - pieties.before).clamp(least, Sheet::MOST_PIETY)
}

pub(super) fn pursuits(all: Versions<&Pursuits>) -> Pursuits {
    let mut merged = all.kept.clone();
    latest!(all into merged: practice, training, observances, applied, camp, hardship, maintenance);
    merged.pending = all
        .map(|each| &each.pending[..])
        .merged_by(Pending::clone, |same| same.kept.clone());
    sort_by_key(&mut merged.pending, |pending| pending.due);
    let days = all.map(|each| each.days);
    merged.days = days.after.max(days.kept);
    merged
}

/// What a smith has handed over in both is one thing, and the first to be closed stands.
pub(super) fn deliver_once(merged: &mut Sheet, sheets: Versions<&Sheet>) {
    let awaits = |sheet: &Sheet, pending| sheet.pursuits.pending.contains(pending);
    let twice = sheets
        .before
        .pursuits
        .pending
        .iter()
        .filter(|pending| !awaits(sheets.after, pending) && !awaits(sheets.kept, pending));
    for pending in twice {
        let Due::Delivery(work) = &pending.what else {
            continue;
        };
        let name = work.goods.name();
        let weapons = sheets.map(|sheet| {
            sheet
                .weapons
                .iter()
                .filter(|each| each.name == *name)
                .count()
        });
        let armour = sheets.map(|sheet| {
            sheet
                .armour
                .iter()
                .filter(|each| each.name == *name)
                .count()
        });
        let have_both =
            |counts: Versions<usize>| counts.after > counts.before && counts.kept > counts.before;
        match work.goods {
            Goods::Weapon(_) if have_both(weapons) => {
                remove_last(&mut merged.weapons, |each| each.name == *name)
            }
            Goods::Armour(_) if have_both(armour) => {
                remove_last(&mut merged.armour, |each| each.name == *name)
            }
            _ => {}
        }
    }
}

fn remove_last<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool) {
    if let Some(at) = items.iter().rposition(is_it) {
        items.remove(at);
    }
}

/// What both have spent or earned counts.
pub(super) fn background(backgrounds: Versions<&Background>) -> Background {
    let mut background = backgrounds.kept.clone();
    background.take_changes(backgrounds.before, backgrounds.after);
    let purses = backgrounds.map(|each| each.pence.unwrap_or_default());
    if purses.before != purses.after && purses.before != purses.kept {
        background.pence = Some(purses.kept + purses.after - purses.before);
    }
    background
}

/// Each kind of thing is counted, so that what both have bought or used up counts. The same days' meals are eaten once.
pub(super) fn belongings(sheets: Versions<&Sheet>, tables: &Tables) -> Vec<Belonging> {
    let mut merged: Vec<Belonging> = Vec::new();
    for belonging in sheets
        .kept
        .belongings
        .iter()
        .chain(&sheets.after.belongings)
    {
        let counts = sheets.map(|sheet| sheet.count_of(&belonging.name));
        let is_provision = || {
            [&tables.campaign().road.food, &tables.campaign().road.water].contains(&&belonging.name)
        };
        let count = if have_lived_the_same_days(sheets) && is_provision() {
            counts.sum_losing_once()
        } else {
            counts.sum()
        };
        if count > 0
            && merged
                .iter()
                .all(|other| fold(&other.name) != fold(&belonging.name))
        {
            merged.push(Belonging {
                count,
                ..belonging.clone()
            });
        }
    }
    merged
}
