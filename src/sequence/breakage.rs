//! Parries, and damage to weapons and armour (Combat 19-21).

use super::{Referee, Scene, Step, modifiers::Bout, supplement};
use crate::{
    character::{Facing, Wound},
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Burning, Cause, Event, Id, Incident, Place, RollKind, Slot,
        TargetNumber, Topic,
    },
    rules::{
        ArmourDamage, Aspect, Attribute, Charm, Location, ParryRule, Piece, Stumps, Weapon,
        WeaponDamage, WeaponKind,
    },
};

/// Armour Protective Values: the fire impact that sets armour alight.
const KINDLING: i32 = 16;

/// Two weapons have met in a block. Whoever's weapon fails gives the other an advantage.
pub fn clash(referee: &mut Referee, bout: &Bout, block: Armament) -> Step<Vec<Advantage>> {
    let Bout {
        attacker, defender, ..
    } = *bout;
    let advantage = |who, over, failed| {
        vec![Advantage {
            who,
            over,
            failed: Some(failed),
        }]
    };
    let mut arms = vec![
        (
            attacker,
            bout.attack.swing.means,
            Some(bout.attack.swing.aspect),
            defender,
        ),
        (defender, block, None, attacker),
    ];
    let mut earned = Vec::new();

    let options = referee.now().options;
    if options.parry != ParryRule::Off
        && referee.agrees(
            defender,
            Topic::Parry,
            options.weapon_damage != WeaponDamage::Off,
        )?
    {
        let target = |now: Scene| {
            let favour = if options.parry == ParryRule::Compared {
                (-now.favour(bout)).max(0)
            } else {
                0
            };
            now.physical(
                defender,
                now.wielding(defender, block).plus(Cause::Weapons, favour),
            )
        };
        let level = referee.test(defender, RollKind::Parry, target)?;
        referee.tell(
            defender,
            [
                Incident::ParryBotched,
                Incident::ParryFails,
                Incident::Parries,
                Incident::Parries,
            ][level as usize],
        );
        match level {
            Level::CriticalSuccess => return Ok(advantage(defender, attacker, RollKind::Parry)),
            Level::MarginalSuccess => return Ok(earned),
            Level::MarginalFailure => {}
            Level::CriticalFailure => {
                (earned, arms) = (
                    advantage(attacker, defender, RollKind::Parry),
                    arms.split_off(1),
                )
            }
        }
    }

    // The poorer weapon checks first, and the other only if that one comes through.
    let now = referee.now();
    arms.sort_by_key(|&(who, means, ..)| now.quality(now.weapon(who, means)));
    let enchanted = [
        (
            attacker,
            now.is_enchanted(attacker, bout.attack.swing.means),
        ),
        (defender, now.is_enchanted(defender, block)),
    ];
    for (who, means, aspect, foe) in arms {
        match check(
            referee,
            who,
            means,
            aspect,
            enchanted.contains(&(foe, true)),
        )? {
            Harm::None => {}
            Harm::Destroyed if earned.is_empty() => {
                return Ok(advantage(foe, who, RollKind::Damage));
            }
            Harm::Damaged | Harm::Destroyed => break,
        }
    }
    Ok(earned)
}

pub enum Harm {
    None,
    Damaged,
    Destroyed,
}

/// The Weapon Damage Table. Only enchantment can harm an enchanted weapon.
pub fn check(
    referee: &mut Referee,
    who: Id,
    means: Armament,
    aspect: Option<Aspect>,
    against_enchantment: bool,
) -> Step<Harm> {
    let (now, rule) = (referee.now(), referee.now().options.weapon_damage);
    let (Armament::Weapon(slot) | Armament::Stave(slot)) = means else {
        return Ok(Harm::None);
    };
    if rule == WeaponDamage::Off
        || now.weapon(who, means).kind == WeaponKind::Natural
        || (now.is_enchanted(who, means) && !against_enchantment)
    {
        return Ok(Harm::None);
    }
    if rule == WeaponDamage::Harnmaster2 {
        return supplement::check_weapon(referee, who, slot, aspect, against_enchantment);
    }
    let target = |now: Scene| {
        now.with_gm_modifiers(
            who,
            now.soundness(who, slot)
                .less(Cause::Enchanted, if against_enchantment { 10 } else { 0 }),
        )
    };
    let percent = match (referee.test(who, RollKind::Damage, target)?, rule) {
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
    let (weapon, place) = (
        now.weapon(who, Armament::Weapon(slot)),
        now[who].weapon(slot).map(|(_, place)| place),
    );
    let leaves_stump =
        weapon.kind == WeaponKind::Melee && weapon.family() != "Stick" && !weapon.makeshift;
    let stump = match now.options.broken_stumps {
        Stumps::Stick if leaves_stump => now
            .tables
            .weapon("Stick", now[who].sheet.score(Attribute::Strength))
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
        weapon: weapon.name.clone(),
        place: Place::Broken,
    });
    if let (Some(stump), Some(place)) = (stump, place) {
        let weapon = stump.name.clone();
        change(referee, who, slot, |broken| *broken = stump);
        referee.record(Event::Placed {
            who,
            slot,
            weapon,
            place,
        });
    }
}

/// Combat 21: a cut may find an old tear, and a stab a tear or a puncture. Gives the roll that a layer's
/// holes must reach for the blow to slip through it.
pub fn find_gaps(
    referee: &mut Referee,
    by: Option<Id>,
    victim: Id,
    location: Location,
    facing: Facing,
    aspect: Aspect,
) -> Step<Option<i32>> {
    let now = referee.now();
    let has_holes = || {
        now[victim]
            .sheet
            .pieces_over(location, facing)
            .any(|(.., piece)| now.holes(piece, location, aspect) > 0)
    };
    now.gap_die()
        .filter(|_| has_holes())
        .map(|die| referee.roll(by, RollKind::Gap, die))
        .transpose()
}

/// The Armour Damage Table, for each layer over a wound. A severed part takes its armour with it.
pub fn damage_armour(referee: &mut Referee, victim: Id, wound: &Wound, facing: Facing) -> Step<()> {
    let now = referee.now();
    if !matches!(
        now.options.armour_damage,
        ArmourDamage::On | ArmourDamage::Gaps
    ) {
        return Ok(());
    }
    let pieces = now[victim]
        .sheet
        .pieces_over(wound.location, facing)
        .map(|(at, _, piece)| {
            let material = piece
                .material
                .as_ref()
                .and_then(|name| now.tables.material(name).ok());
            let cell = material
                .and_then(|material| material.wear.get(&wound.aspect))
                .map(|cells| cells[wound.severity as usize]);
            (
                at,
                piece.name.clone(),
                piece.wear_at(wound.location),
                cell.unwrap_or_default(),
            )
        });
    for (piece, name, before, cell) in pieces.collect::<Vec<_>>() {
        let rolled = cell
            .rolled_tears
            .map(|dice| referee.roll(None, RollKind::Damage, dice))
            .transpose()?
            .unwrap_or(0);
        let mut wear = before;
        wear.dents = wear.dents.saturating_add(cell.dents);
        wear.tears = wear
            .tears
            .saturating_add(cell.tears)
            .saturating_add(rolled.clamp(0, 99) as u8);
        wear.punctures = wear.punctures.saturating_add(cell.punctures);
        wear.destroyed = wound.severed
            || (cell.destruction > 0
                && referee.roll(None, RollKind::Damage, Dice::PERCENTILE)?
                    <= cell.destruction.into());
        if wear != before {
            referee.record(Event::ArmourWorn {
                who: victim,
                piece,
                name,
                wear,
            });
        }
    }
    Ok(())
}

/// Of the flammable pieces struck, the one that burns fiercest catches.
pub fn ignite_armour(
    referee: &mut Referee,
    victim: Id,
    location: Location,
    facing: Facing,
    impact: i32,
) {
    let now = referee.now();
    let fires = now[victim]
        .sheet
        .pieces_over(location, facing)
        .filter_map(|(.., piece)| {
            let (dice, turns_left) = now.tables.material(piece.material.as_ref()?).ok()?.burns?;
            Some(Burning {
                piece: piece.name.clone(),
                covers: piece.covers.clone(),
                dice,
                turns_left,
            })
        });
    if let Some(fire) = fires
        .max_by_key(|fire| fire.dice)
        .filter(|_| now.options.burning_armour.on() && impact >= KINDLING)
    {
        referee.record(Event::BurningSet(victim, Some(fire)));
    }
}

impl Scene<'_> {
    /// What is rolled to find a hole in armour, if holes count.
    pub(super) fn gap_die(self) -> Option<Dice> {
        match self.options.armour_damage {
            ArmourDamage::Gaps => Some(Dice::one(12)),
            ArmourDamage::Ratings => Some(Dice::PERCENTILE),
            _ => None,
        }
    }

    /// The highest roll that slips through a piece there.
    pub(super) fn holes(self, piece: &Piece, location: Location, aspect: Aspect) -> i32 {
        let wear = piece.wear_at(location);
        match aspect {
            _ if self.options.armour_damage == ArmourDamage::Ratings => wear.exposure.into(),
            Aspect::Edge | Aspect::Tear => wear.tears.into(),
            Aspect::Point => i32::from(wear.tears) + i32::from(wear.punctures),
            _ => 0,
        }
    }

    /// Under some options, each tenth of damage is a point of it.
    pub(super) fn quality(self, weapon: &Weapon) -> i32 {
        let weakens = matches!(
            self.options.weapon_damage,
            WeaponDamage::Weakening | WeaponDamage::Harnmaster2
        ) || self.options.weapon_strikes.on();
        i32::from(weapon.quality)
            - if weakens {
                weapon.total_damage() / 10
            } else {
                0
            }
    }

    /// Five times its quality.
    pub(super) fn soundness(self, who: Id, slot: Slot) -> TargetNumber {
        TargetNumber::new(
            Cause::Quality,
            5 * self.quality(self.weapon(who, Armament::Weapon(slot))),
        )
    }

    fn is_enchanted(self, who: Id, means: Armament) -> bool {
        self.weapon(who, means).enchanted || self[who].boon(Charm::Weapon).is_some()
    }

    /// Options 3 and 4: what damage takes off the impact.
    pub(super) fn blunting(self, weapon: &Weapon, aspect: Aspect) -> i32 {
        match self.options.weapon_damage {
            WeaponDamage::Blunting if aspect != Aspect::Blunt => weapon.total_damage() / 10,
            WeaponDamage::ByAspect => weapon
                .damage
                .get(&aspect)
                .map_or(0, |&damage| i32::from(damage) / 10),
            _ => 0,
        }
    }
}
