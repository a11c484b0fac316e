//! Barges, blows at a weapon, and what an exchange leaves behind.

use super::careful_aim;
use crate::{
    character::Facing,
    dice::Dice,
    encounter::{
        Advantage, Armament, Attack, AttackKind, Because, Defence, Factor, Gait, Hit, Id, Incident,
        Reckoning, RollKind, Slot, State, Swing, Tactic,
    },
    rules::{Aspect, Attribute, Body, Knockback, Matrix, Outcome, Party},
    sequence::{
        defaults,
        figures::Bout,
        harm::{
            rust, strike, stumble,
            weapon_damage::{self, Harm, Struck},
        },
        melee::exchange::Exchange,
        question::{Aim, Blow, Force},
        referee::{Referee, Step},
        supplement::stumbles,
    },
};

/// What an exchange leaves behind: the aspect last used, a lunge's opening, and no careful aim.
#[inline]
pub fn note_swings(referee: &mut Referee, bout: &Bout) {
    note_swing(referee, bout.attacker, bout.attack.swing);
    if let Defence::Counterstrike(swing) = bout.defence {
        note_swing(referee, bout.defender, swing);
    }
}

#[inline(always)]
fn note_swing(referee: &mut Referee, who: Id, swing: Swing) {
    if referee.now().options.repeated_aspect.on() {
        referee.record_tactic(Tactic::Swung(who, swing.means, swing.aspect));
    }
    if swing.manner == AttackKind::Lunge {
        referee.enter(who, State::Lunging, Because::Consequence);
    }
    careful_aim::drop_aim(referee, who);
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
            margin @ ..0 => {
                rust::weaken_weapon(referee, who, slot, -margin);
                Harm::None
            }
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
#[inline]
pub fn shove(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let Bout {
        attacker,
        defender,
        attack,
        defence,
        ..
    } = exchange.bout;
    let now = referee.now();
    let is_blocked = exchange.outcome == Outcome::Block;
    let barges_back = matches!(defence, Defence::Counterstrike(swing) if swing.manner == AttackKind::Barge)
        && exchange.outcome.favours(Party::Defender);
    let barges = barges_back
        || (attack.swing.manner == AttackKind::Barge
            && (is_blocked || exchange.outcome.favours(Party::Attacker)));
    let [attacker, defender] = if barges_back {
        [defender, attacker]
    } else {
        [attacker, defender]
    };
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

/// Barge: against someone quicker, it is only a counterstrike to their attack.
#[inline]
pub fn outrun(referee: &mut Referee, bout: Bout) -> Bout {
    let now = referee.now();
    let is_outrun = bout.attack.swing.manner == AttackKind::Barge
        && now.options.outrun_barges.on()
        && bout.matrix == Matrix::Melee
        && now.can_act_out_of_turn(bout.defender)
        && now.reach(bout.defender, Gait::Walk) > now.reach(bout.attacker, Gait::Walk);
    if is_outrun {
        turn_about(referee, bout)
    } else {
        bout
    }
}

#[cold]
fn turn_about(referee: &mut Referee, bout: Bout) -> Bout {
    let Bout {
        attacker: barger,
        defender: foe,
        attack,
        ..
    } = bout;
    let now = referee.now();
    let theirs = Attack {
        target: barger,
        swing: defaults::usual_swing(now, foe, barger),
    };
    let turned = Bout {
        defence: Defence::Counterstrike(attack.swing),
        closes: bout.closes,
        ..now.bout(foe, theirs)
    };
    referee.tell_of(foe, Incident::Outruns, barger);
    turned
}

/// Unarmed Combat: a bare limb that strikes something unyielding is struck itself.
pub fn bruise_limb(referee: &mut Referee, who: Id, swing: Swing, hit: &Hit) -> Step<()> {
    let now = referee.now();
    if !now.options.knuckles.on() || now[who].sheet.body != Body::Humanoid {
        return Ok(());
    }
    let tables = &now.tables.supplements;
    let is_hard = now[hit.victim]
        .sheet
        .pieces_over(hit.location, Facing::Front)
        .any(|(.., piece)| tables.rigid.has_piece(piece) || tables.metal.has_piece(piece));
    if is_hard && let Some(spot) = now.bare_spot(who, swing.means) {
        strike::deliver(
            referee,
            &[Blow::new(
                who,
                Aspect::Blunt,
                Aim::At(spot),
                Force::Dice(Dice::d6(1)),
            )],
        )?;
    }
    Ok(())
}
