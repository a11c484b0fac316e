//! What a wound does besides hurt (Combat 10, step 4).

use super::{fumble, fumble::Occasion, limbs, shock, stumble};
use crate::{
    character::{Severity, Wound, WoundId},
    dice::Dice,
    encounter::{Because, Cause, Event, Id, Reckoning, RollKind, Slot},
    rules::{Attribute, BleedingRule, Effects, KillRule, Limb, Side, WeaponKind},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
};

/// Gives the first roll that the victim failed, of those that earn the foe a tactical advantage.
#[inline]
pub fn suffer(
    referee: &mut Referee,
    victim: Id,
    wound: WoundId,
    effects: Effects,
) -> Step<Option<RollKind>> {
    let Some(&wound) = referee.now()[victim].wound(wound) else {
        return Ok(None);
    };
    let options = referee.now().options;
    let is_alive = |referee: &Referee| referee.now()[victim].is_present();

    // A wound brings one shock roll: the hardest of those called for.
    let mut shock = effects.shock;
    if let Some(dice) = effects.amputation
        && options.amputation.on()
        && is_alive(referee)
    {
        shock = shock.max(Some(amputation(referee, victim, wound.id, dice)?));
    }
    if let Some(level) = effects.kill
        && options.kill_rolls != KillRule::Off
        && is_alive(referee)
    {
        kill_roll(referee, victim, level)?;
        shock = shock.max(options.survivor_shock.on().then_some(level + 1));
    }
    if !is_alive(referee) {
        return Ok(None);
    }

    let mut failed = None;
    if let Some(level) = shock
        && options.shock_rolls.on()
        && shock::shock_roll(referee, victim, level)?
    {
        failed = Some(RollKind::Shock);
    }
    let limb = wound.location.limb(referee.now()[victim].sheet.body);
    // Combat 18: a useless limb needs no roll to drop what it holds, or to give way.
    let is_useless = limb.is_some_and(|limb| !referee.now().can_use(victim, limb));
    let drops_anyway = matches!(limb, Some(Limb::Arm(arm)) if is_useless && referee.now()[victim].in_hand(arm).is_some());
    let falls_anyway =
        is_useless && matches!(limb, Some(Limb::Leg(..))) && referee.now()[victim].mount.is_none();
    if effects.fumble
        && !drops_anyway
        && options.wound_fumbles.on()
        && let Some(Limb::Arm(arm)) = limb
        && let Some(slot) = referee
            .now()
            .held_by(victim, arm)
            .or_else(|| held_before(referee.now(), victim, arm, wound.id))
        && fumble::fumble(referee, victim, slot, Occasion::Wound)?
    {
        failed = failed.or(Some(RollKind::Fumble));
    }
    if effects.stumble
        && !falls_anyway
        && options.wound_stumbles.on()
        && stumble::stumble_from_wound(referee, victim)?
    {
        failed = failed.or(Some(RollKind::Stumble));
    }
    limbs::cripple(referee, victim, wound.id);
    Ok(failed)
}

/// The two-handed weapon that an arm was helping to hold, until this wound ruined it.
fn held_before(now: Scene, victim: Id, arm: Side, wound: WoundId) -> Option<Slot> {
    let was_sound = now.bears(
        victim,
        Limb::Arm(arm),
        now[victim].wounds.iter().filter(|other| other.id != wound),
    );
    let (slot, weapon) = now[victim].in_hand(arm.other())?;
    (was_sound && weapon.kind == WeaponKind::Melee).then_some(slot)
}

/// GlossDex 1. Gives the level of the shock roll that follows.
fn amputation(referee: &mut Referee, victim: Id, wound: WoundId, dice: u8) -> Step<u8> {
    let tenth_of_weight = |now: Scene| (now[victim].sheet.weight.hundredths() / 1000) as i32;
    let severed = referee.roll_over(
        victim,
        RollKind::Amputation,
        Dice::d6(dice),
        tenth_of_weight,
    )?;
    let now = referee.now();
    let Some(&wound) = now[victim].wound(wound).filter(|_| severed) else {
        return Ok(4);
    };
    let bleeds = now.options.bleeding != BleedingRule::Off && !now.is_undead(victim);
    let bleeding = wound.bleeding.saturating_add(bleeds.into());
    referee.record(Event::WoundChanged(
        victim,
        Wound {
            severed: true,
            severity: Severity::Grievous,
            bleeding,
            ..wound
        },
    ));
    if wound.location.part.is_vital() {
        shock::die(referee, victim, Because::Roll);
    }
    Ok(5)
}

/// GlossDex 20. The physical penalty does not apply.
fn kill_roll(referee: &mut Referee, victim: Id, level: u8) -> Step<()> {
    let dies = if referee.now().options.kill_rolls == KillRule::Endurance {
        referee.roll_over(victim, RollKind::Kill, Dice::d6(level), |now| {
            now[victim].score(Attribute::Endurance)
        })?
    } else {
        let target = |now: Scene| {
            now.with_gm_modifiers(
                victim,
                now.hardiness(victim)
                    .less(Cause::Severity, 5 * i32::from(level)),
            )
        };
        !referee.test(victim, RollKind::Kill, target)?.succeeded()
    };
    if dies {
        shock::die(referee, victim, Because::Roll);
    }
    Ok(())
}
