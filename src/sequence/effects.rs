//! What a wound does besides hurt (Combat 10, step 4).

use super::{Grip, Grope, Need, Referee, Scene, Step, grope, mounted, shock, tangle};
use crate::{
    character::{Severity, Wound, WoundId},
    dice::{Dice, Level},
    encounter::{
        Armament, Because, Cause, Event, Id, Incident, Place, Position, RollKind, Slot, State, Term,
    },
    rules::{
        Attribute, BleedingRule, Body, Effects, KillRule, Limb, Part, Side, StumbleTest, WeaponKind,
    },
};

/// Gives the first roll that the victim failed, of those that earn the foe a tactical advantage.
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
    if let Some(dice) = effects
        .amputation
        .filter(|_| options.amputation.on() && is_alive(referee))
    {
        shock = shock.max(Some(amputation(referee, victim, wound.id, dice)?));
    }
    if let Some(level) = effects
        .kill
        .filter(|_| options.kill_rolls != KillRule::Off && is_alive(referee))
    {
        kill_roll(referee, victim, level)?;
        shock = shock.max(options.survivor_shock.on().then_some(level + 1));
    }
    if !is_alive(referee) {
        return Ok(None);
    }

    let mut failed = None;
    if let Some(level) = shock.filter(|_| options.shock_rolls.on())
        && shock::shock_roll(referee, victim, level)?
    {
        failed = Some(RollKind::Shock);
    }
    let limb = wound.location.limb(referee.now()[victim].sheet.body);
    if effects.fumble
        && options.wound_fumbles.on()
        && let Some(Limb::Arm(arm)) = limb
        && let Some(slot) =
            referee
                .now()
                .held_by(victim, arm)
                .or(held_before(referee.now(), victim, arm, wound.id))
        && fumble(referee, victim, slot, true)?
    {
        failed = failed.or(Some(RollKind::Fumble));
    }
    if effects.stumble && options.wound_stumbles.on() && stumble(referee, victim, true)? {
        failed = failed.or(Some(RollKind::Stumble));
    }
    cripple(referee, victim, wound.id);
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

/// GlossDex 16. Whether the weapon is dropped; there is no roll for what is not in hand.
pub fn fumble(referee: &mut Referee, who: Id, slot: Slot, from_wound: bool) -> Step<bool> {
    match referee.now()[who].weapon(slot) {
        Some((_, Place::Hand(_))) if referee.now()[who].is_conscious() => {
            fumble_roll(referee, who, slot, from_wound)
        }
        _ => Ok(false),
    }
}

/// The roll itself, which is also made for what is drawn and thrown in one movement.
pub fn fumble_roll(referee: &mut Referee, who: Id, slot: Slot, from_wound: bool) -> Step<bool> {
    let tied = referee.now().weapon(who, Armament::Weapon(slot)).tied;
    let target = |now: Scene| {
        let dexterity = now[who].score(Attribute::Dexterity);
        let target = now
            .attribute(who, Attribute::Dexterity)
            .plus(
                Cause::TwoHands,
                if now.grip(who, Armament::Weapon(slot)) == Grip::Both {
                    dexterity
                } else {
                    0
                },
            )
            .plus(Cause::Tied, if tied { 2 * dexterity } else { 0 })
            .less(Cause::Wounded, if from_wound { 20 } else { 0 });
        now.with_special_penalties(who, now.with_penalty(who, target))
    };
    let level = referee.during(&[Need::Conscious(who)], |referee| {
        referee.test(who, RollKind::Fumble, target)
    })?;
    let dropped = level.is_some_and(|level| !level.succeeded());
    if dropped {
        drop_weapon(referee, who, slot);
    }
    Ok(dropped)
}

/// GlossDex 36. Whether the roll is failed; there is none for someone already down.
pub fn stumble(referee: &mut Referee, who: Id, from_wound: bool) -> Step<bool> {
    stumble_at(
        referee,
        who,
        Term(Cause::Wounded, if from_wound { -10 } else { 0 }),
    )
}

pub fn stumble_at(referee: &mut Referee, who: Id, Term(cause, modifier): Term) -> Step<bool> {
    let now = referee.now();
    if now[who].is(State::Prone) || !now[who].is_conscious() {
        return Ok(false);
    }
    // A rider has no feet to lose, only a seat.
    if now[who].mount.is_some() {
        return Ok(mounted::unhorsing_roll(referee, who)?.is_some_and(|level| !level.succeeded()));
    }
    let target = |now: Scene| {
        let footing = match now.options.stumble_test {
            StumbleTest::Dodge => now.dodge(who),
            StumbleTest::Agility => now.attribute_target(who, Attribute::Agility),
        };
        footing.plus(cause.clone(), modifier.into())
    };
    let Some(level) = referee.during(&[Need::Conscious(who)], |referee| {
        referee.test(who, RollKind::Stumble, target)
    })?
    else {
        return Ok(false);
    };
    let four_legged = referee.now()[who].sheet.body == Body::Quadruped;
    if level == Level::CriticalFailure || (level == Level::MarginalFailure && !four_legged) {
        referee.record(Event::Became(who, State::Prone, Because::Roll));
    }
    if let Some(rider) = referee.now()[who].rider.filter(|_| !level.succeeded()) {
        mounted::unhorsing_roll(referee, rider)?;
    }
    Ok(!level.succeeded())
}

/// Combat 18: driven back a hex, to stumble; or out of the saddle. Whether a stumble roll is failed.
pub fn knock_back(referee: &mut Referee, who: Id) -> Step<bool> {
    if referee.now()[who].mount.is_some() {
        referee.tell(who, Incident::KnockedBack);
        return mounted::unhorse(referee, who, Level::MarginalFailure).map(|()| false);
    }
    drive_back(referee, who);
    stumble(referee, who, false)
}

pub fn drive_back(referee: &mut Referee, who: Id) {
    referee.tell(who, Incident::KnockedBack);
    for other in referee.now().position.neighbours(who).collect::<Vec<_>>() {
        referee.record(Event::Ranged {
            who,
            other,
            hexes: Position::REACH,
        });
    }
}

/// Combat 18: if this wound has ruined a limb, an arm drops what it holds and a leg gives way.
pub fn cripple(referee: &mut Referee, victim: Id, wound: WoundId) {
    let now = referee.now();
    let Some(location) = now[victim].wound(wound).map(|wound| wound.location) else {
        return;
    };
    let is_blinding =
        |wound: &Wound| i32::from(wound.points) > now[victim].score(Attribute::Endurance);
    if location.part == Part::Eye
        && now.options.ruined_eyes.on()
        && now[victim].wound(wound).is_some_and(is_blinding)
    {
        return referee.tell(victim, Incident::RuinedEye);
    }
    let Some(limb) = location.limb(now[victim].sheet.body) else {
        return;
    };
    let was_sound = now.bears(
        victim,
        limb,
        now[victim].wounds.iter().filter(|other| other.id != wound),
    );
    if now.can_use(victim, limb) || !was_sound {
        return;
    }
    referee.record(Event::Crippled {
        who: victim,
        location,
    });
    match limb {
        Limb::Arm(arm) => {
            if let Some((slot, _)) = referee.now()[victim].in_hand(arm) {
                drop_weapon(referee, victim, slot);
            }
        }
        Limb::Leg(..) => shock::fall(referee, victim),
    }
}

/// Combat 18, for a limb that was useless before the fight: the weapon goes to the other hand, and the lame are down.
pub fn come_crippled(referee: &mut Referee, who: Id) {
    let leading = referee.now()[who].sheet.hand.leading();
    for hand in [leading.other(), leading] {
        let now = referee.now();
        if let Some((slot, weapon)) = now[who]
            .in_hand(hand)
            .filter(|_| !now.can_use(who, Limb::Arm(hand)))
        {
            let changes_hands =
                weapon.kind == WeaponKind::Melee && now.can_use(who, Limb::Arm(hand.other()));
            grope::handle(
                referee,
                who,
                if changes_hands {
                    Grope::Draw(slot, hand.other())
                } else {
                    Grope::Stow(slot)
                },
            );
        }
    }
    if !referee.now().can_stand(who) && referee.now()[who].mount.is_none() {
        shock::set(referee, who, State::Prone, true, Because::Choice);
    }
}

pub fn drop_weapon(referee: &mut Referee, who: Id, slot: Slot) {
    let weapon = referee
        .now()
        .weapon(who, Armament::Weapon(slot))
        .name
        .clone();
    referee.record(Event::Placed {
        who,
        slot,
        weapon,
        place: Place::Ground,
    });
    tangle::let_go(referee, who);
}
