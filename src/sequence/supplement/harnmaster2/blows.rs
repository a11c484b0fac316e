//! Barges, blows at a weapon, and what an exchange leaves behind.

use super::careful_aim;
use crate::{
    dice::Dice,
    encounter::{
        Advantage, Armament, AttackKind, Because, Defence, Factor, Id, Incident, RollKind, Slot,
        State, Tactic,
    },
    rules::{Aspect, Attribute, Knockback, Outcome, Party},
    sequence::{
        figures::Bout,
        harm::{
            stumble,
            weapon_damage::{self, Harm, Struck},
        },
        melee::exchange::Exchange,
        referee::{Referee, Step},
        supplement::stumbles,
    },
};

/// What an exchange leaves behind: the aspect last used, a lunge's opening, and no careful aim.
pub fn note_swings(referee: &mut Referee, bout: &Bout) {
    let counter = if let Defence::Counterstrike(swing) = bout.defence {
        Some((bout.defender, swing))
    } else {
        None
    };
    for (who, swing) in [(bout.attacker, bout.attack.swing)]
        .into_iter()
        .chain(counter)
    {
        if referee.now().options.repeated_aspect.on() {
            referee.record_tactic(Tactic::Swung(who, swing.means, swing.aspect));
        }
        if swing.manner == AttackKind::Lunge {
            referee.enter(who, State::Lunging, Because::Consequence);
        }
        careful_aim::drop_aim(referee, who);
    }
}

/// Damage to Weapons: three dice, or four against enchantment. Over the quality breaks it, and level with it costs a point.
pub fn check_weapon(
    referee: &mut Referee,
    who: Id,
    slot: Slot,
    aspect: Option<Aspect>,
    struck: Struck,
) -> Step<Harm> {
    let roll = referee.roll(
        who,
        RollKind::Damage,
        Dice::d6(3 + u8::from(struck == Struck::Enchanted)),
    )?;
    let now = referee.now();
    Ok(
        match roll - now.quality(now.weapon(who, Armament::Weapon(slot))) {
            ..0 => Harm::None,
            0 => weapon_damage::damage(referee, who, slot, aspect, 10),
            1.. => weapon_damage::damage(referee, who, slot, aspect, 100),
        },
    )
}

/// Special Situations: a weapon that is struck and fails its check loses 1d4 of its quality.
pub fn sunder(referee: &mut Referee, foe: Id) -> Step<Option<RollKind>> {
    let Some(slot) = referee.now().held_weapon(foe) else {
        return Ok(None);
    };
    let roll = referee.roll(foe, RollKind::Damage, Dice::d6(3))?;
    let now = referee.now();
    if roll <= now.quality(now.weapon(foe, Armament::Weapon(slot))) {
        referee.tell(foe, Incident::WeaponHolds);
        return Ok(None);
    }
    let points = referee.roll(foe, RollKind::Points, Dice::one(4))? as u8;
    Ok(matches!(
        weapon_damage::damage(referee, foe, slot, None, 10 * points),
        Harm::Destroyed
    )
    .then_some(RollKind::Damage))
}

/// A trial of strength after a barge, or after blocking a large creature. The loser is driven back, to an S4.
pub fn shove(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let Bout {
        attacker,
        defender,
        attack,
        ..
    } = exchange.bout;
    let now = referee.now();
    let is_blocked = exchange.outcome == Outcome::Block;
    let barges = attack.swing.manner == AttackKind::Barge
        && (is_blocked || exchange.outcome.favours(Party::Attacker));
    let bears_down =
        now.options.knockback == Knockback::Harnmaster2 && is_blocked && now.is_large(attacker);
    if !(barges || bears_down) || !now[attacker].is_conscious() || !now[defender].is_conscious() {
        return Ok(Vec::new());
    }
    let is_massive = now[defender].sheet.weight >= now[attacker].sheet.weight.percent(200);
    let is_unaware = now[defender].is(State::Surprised);
    // A die of the first edition's trial is five times as much of ours.
    let mut heave = |who, factor, sign: i32| {
        let die = if barges && sign != 0 {
            referee.roll(None, RollKind::Points, Dice::d6(1))?
        } else {
            0
        };
        referee.test(who, RollKind::Struggle, |now| {
            now.attribute_target(who, Attribute::Strength)
                .with(factor, 5 * sign * die)
        })
    };
    if heave(attacker, Factor::RunUp, exchange.bout.closes.into())?
        <= heave(defender, Factor::Unaware, -i32::from(is_unaware))?
    {
        referee.tell_of(defender, Incident::StandsFirm, attacker);
        return Ok(Vec::new());
    }
    stumble::drive_back(referee, defender);
    let falls = !is_massive && stumbles::stumble(referee, defender, 4, 0)?;
    Ok(falls
        .then_some(Advantage {
            who: attacker,
            over: defender,
            failed: Some(RollKind::Stumble),
        })
        .into_iter()
        .collect())
}
