//! Where a weapon is, and what else is on a sheet.

use std::sync::Arc;

use tiny_sort::stable::sort_by_key;

use super::facts;
use crate::{
    character::Sheet,
    command::{Command, Mistake, Parsed, View, args::Args},
    encounter::{Armament, Event, Id, Place, Slot},
    rules::{Side, WeaponKind},
    sequence::Scene,
    words::{Name, find, fold},
};

pub fn weapon(args: &mut Args, who: Id) -> Result<(Slot, Name), Mistake> {
    let now = args.now();
    let mut weapons: Vec<_> = now.fight[who]
        .weapons()
        .filter(|(_, weapon, place)| weapon.kind != WeaponKind::Natural && *place != Place::Gone)
        .collect();
    // Two of a kind have one name; either will do.
    sort_by_key(&mut weapons, |(_, weapon, _)| &weapon.name);
    weapons.dedup_by_key(|(_, weapon, _)| &weapon.name);
    let slot = args.phrase("a weapon", |name| {
        find(
            "carried weapon",
            name,
            weapons
                .iter()
                .map(|(slot, weapon, _)| (&weapon.name, *slot)),
        )
    })?;
    Ok((slot, now.weapon(who, Armament::Weapon(slot)).name))
}

pub fn wield(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let (slot, name) = weapon(args, who)?;
    let leading = args.now()[who].sheet.hand.leading();
    let usual = if args.now().weapon(who, Armament::Weapon(slot)).kind == WeaponKind::Shield {
        leading.other()
    } else {
        leading
    };
    let hand = if args.is_empty() {
        usual
    } else {
        args.word::<Side>()?
    };
    facts([Event::Placed {
        who,
        slot,
        weapon: name,
        place: Place::Hand(hand),
    }])
}

pub fn put_down(args: &mut Args, place: Place) -> Parsed {
    let who = args.person()?;
    let (slot, weapon) = weapon(args, who)?;
    facts([Event::Placed {
        who,
        slot,
        weapon,
        place,
    }])
}

pub fn edit(args: &mut Args) -> Parsed {
    let who = args.person()?;
    if args.is_empty() {
        return Ok(Command::Show(View::Editor(who)));
    }
    let mut sheet = Sheet::clone(&args.now()[who].sheet);
    for amendment in args.rest().split(';') {
        sheet.amend(amendment, args.now().tables)?;
    }
    resheet(args.now(), who, sheet)
}

/// Commands find people by name, so no two may share one.
pub fn resheet(now: Scene, who: Id, sheet: Sheet) -> Parsed {
    if now
        .all()
        .any(|other| other.id != who && fold(other.name()) == fold(&sheet.name))
    {
        return Err(Mistake(format!(
            "there is already a {} in this fight",
            sheet.name
        )));
    }
    facts([Event::SheetChanged(who, Arc::new(sheet))])
}
