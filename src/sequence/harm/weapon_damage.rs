//! Damage to weapons (Combat 20).

use super::rust;
use crate::{
    dice::Level,
    encounter::{Armament, Cause, Event, Id, Place, Reckoning, RollKind, Slot},
    rules::{Aspect, Attribute, Stumps, Weapon, WeaponDamage, WeaponKind},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
        supplement,
    },
};

pub enum Harm {
    None,
    Damaged,
    Destroyed,
}

/// What a weapon has met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Struck {
    Ordinary,
    Enchanted,
}

/// The Weapon Damage Table. Only enchantment can harm an enchanted weapon.
pub fn check(
    referee: &mut Referee,
    who: Id,
    means: Armament,
    aspect: Option<Aspect>,
    struck: Struck,
) -> Step<Harm> {
    let now = referee.now();
    let rule = referee.now().options.weapon_damage;
    let (Armament::Weapon(slot) | Armament::Stave(slot)) = means else {
        return Ok(Harm::None);
    };
    if rule == WeaponDamage::Off
        || now.weapon(who, means).kind == WeaponKind::Natural
        || (now.is_enchanted(who, means) && struck == Struck::Ordinary)
    {
        return Ok(Harm::None);
    }
    if rule == WeaponDamage::Harnmaster2 {
        return supplement::check_weapon(referee, who, slot, aspect, struck);
    }
    let target = |now: Scene| {
        now.with_gm_modifiers(
            who,
            now.soundness(who, slot).less(
                Cause::Enchanted,
                if struck == Struck::Enchanted { 10 } else { 0 },
            ),
        )
    };
    let test = referee.test_in_full(who, RollKind::Damage, target)?;
    if let Some(roll) = test.roll.filter(|_| test.level.succeeded()) {
        // Five points on d100 are one on 3d6.
        rust::weaken_weapon(referee, who, slot, (test.target.eml() - roll + 4) / 5);
    }
    let percent = match (test.level, rule) {
        (Level::MarginalSuccess | Level::CriticalSuccess, _)
        | (Level::MarginalFailure, WeaponDamage::CriticalOnly) => return Ok(Harm::None),
        (Level::CriticalFailure, _) | (_, WeaponDamage::AnyFailure) => 100,
        (Level::MarginalFailure, _) => 10,
    };
    Ok(damage(referee, who, slot, aspect, percent))
}

pub fn damage(
    referee: &mut Referee,
    who: Id,
    slot: Slot,
    aspect: Option<Aspect>,
    percent: u8,
) -> Harm {
    // Under option 5 it lasts for as long as its quality does.
    let most = if referee.now().options.weapon_damage == WeaponDamage::Weakening {
        u8::MAX
    } else {
        100
    };
    change(referee, who, slot, |weapon| {
        let aspect = aspect.unwrap_or(weapon.best_aspect());
        let damage = weapon.damage.entry(aspect).or_default();
        *damage = damage.saturating_add(percent).min(most);
    });
    let weapon = referee.now().weapon(who, Armament::Weapon(slot));
    let is_ruined = match referee.now().options.weapon_damage {
        WeaponDamage::ByAspect => weapon.damage.values().any(|&damage| damage >= 100),
        WeaponDamage::Weakening => percent == 100 || referee.now().quality(weapon) < 0,
        _ => weapon.total_damage() >= 100,
    };
    if is_ruined {
        destroy(referee, who, slot);
    }
    if is_ruined {
        Harm::Destroyed
    } else {
        Harm::Damaged
    }
}

pub fn change(referee: &mut Referee, who: Id, slot: Slot, change: impl FnOnce(&mut Weapon)) {
    let mut weapon = Box::new(referee.now().weapon(who, Armament::Weapon(slot)).clone());
    change(&mut weapon);
    referee.record(Event::WeaponChanged { who, slot, weapon });
}

/// Combat 20: under the option, what is left of it is still of some use.
pub fn destroy(referee: &mut Referee, who: Id, slot: Slot) {
    let now = referee.now();
    let weapon = now.weapon(who, Armament::Weapon(slot));
    let place = now[who].weapon(slot).map(|(_, place)| place);
    let leaves_stump = weapon.kind == WeaponKind::Melee && !weapon.is_stick() && !weapon.makeshift;
    let stump = match now.options.broken_stumps {
        Stumps::Stick if leaves_stump => now
            .tables
            .weapon(Weapon::STICK, now[who].sheet.score(Attribute::Strength))
            .ok()
            .cloned(),
        Stumps::Makeshift if leaves_stump => Some(Weapon {
            makeshift: true,
            damage: Default::default(),
            ..weapon.clone()
        }),
        _ => None,
    };
    referee.record(Event::Placed {
        who,
        slot,
        weapon: weapon.name,
        place: Place::Broken,
    });
    if let (Some(stump), Some(place)) = (stump, place) {
        let weapon = stump.name;
        change(referee, who, slot, |broken| *broken = stump);
        referee.record(Event::Placed {
            who,
            slot,
            weapon,
            place,
        });
    }
}
