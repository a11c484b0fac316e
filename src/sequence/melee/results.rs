//! What each result of a matrix does (Combat 9, 17, 18, 22, 24).

use smallvec::SmallVec;

use super::{block, exchange::Exchange};
use crate::{
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Attack, AttackKind, Defence, Event, Hold, Id, Incident, RollKind,
        Swing, Topic,
    },
    rules::{Aspect, Matrix, Outcome, Party, Skill},
    sequence::{
        defaults,
        figures::{Bout, Room},
        harm::{
            fumble, fumble::Occasion, shock, strike, stumble, tangle, tangle::Tangle, unhorsing,
        },
        question::Blow,
        referee::{Referee, Step, Usually},
        supplement,
    },
};

/// Combat 24: the Unarmed ML from which a critical sweep always gains an advantage.
const MASTER_SWEEP: i32 = 91;

#[inline]
pub fn resolve(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let bout = &exchange.bout;
    let mut earned = Vec::new();

    match exchange.outcome {
        Outcome::Miss | Outcome::Thrown(_) => {}
        Outcome::Advantage(party) => {
            for (_, who, over) in exchange.concerned(party) {
                earned.push(Advantage {
                    who,
                    over,
                    failed: None,
                });
            }
        }
        Outcome::Block => earned = block::resolve_block(referee, exchange)?,
        Outcome::Strike(party, dice) => earned = strikes(referee, exchange, party, dice)?,
        Outcome::Hold(party) => earned = holds(referee, exchange, party)?,
        Outcome::Trample(party, dice) => earned = trample(referee, exchange, party, dice)?,
        Outcome::Stumble(party) => {
            for (_, who, foe) in exchange.concerned(party) {
                if stumble::stumble_with_steed(referee, who)? {
                    earned.push(Advantage {
                        who: foe,
                        over: who,
                        failed: Some(RollKind::Stumble),
                    });
                }
            }
        }
        Outcome::Fumble(party) => {
            for (side, who, foe) in exchange.concerned(party) {
                let means = if side == Party::Attacker {
                    Some(bout.attack.swing.means)
                } else {
                    bout.defence.means()
                };
                if let Some(Armament::Weapon(slot) | Armament::Stave(slot)) = means
                    && fumble::fumble(referee, who, slot, Occasion::Mishap)?
                {
                    earned.push(Advantage {
                        who: foe,
                        over: who,
                        failed: Some(RollKind::Fumble),
                    });
                }
            }
        }
        Outcome::Unhorse(party) => {
            for (_, who, _) in exchange.concerned(party) {
                unhorsing::unhorsing_roll(referee, who)?;
            }
        }
        Outcome::Back(party) => {
            for (_, who, foe) in exchange.concerned(party) {
                referee.tell(who, Incident::ForcedBack);
                referee.push_back(who, foe);
            }
        }
    }
    Ok(earned)
}

/// What some attacks cost, whatever came of them (Combat 23-24).
#[inline]
pub fn follow_through(referee: &mut Referee, exchange: &Exchange) -> Step<()> {
    let Bout {
        attacker,
        defender,
        attack,
        defence,
        matrix,
        ..
    } = exchange.bout;
    if attack.swing.manner == AttackKind::DropKick && exchange.attacked != Level::CriticalSuccess {
        referee.tell(attacker, Incident::LandsProne);
        shock::fall(referee, attacker);
    }
    if matches!(defence, Defence::Pass) && !exchange.outcome.favours(Party::Attacker) {
        referee.tell_of(defender, Incident::SwapsPlaces, attacker);
        referee.swap(defender, attacker);
    }
    if matrix == Matrix::Grapple && referee.now().steed_of(attacker).is_some() {
        if exchange.outcome.favours(Party::Attacker) {
            unhorsing::dismount(referee, attacker)?;
            referee.tell_of(attacker, Incident::BringsDown, defender);
            for who in [attacker, defender] {
                shock::fall(referee, who);
            }
        } else {
            unhorsing::unhorsing_roll(referee, attacker)?;
        }
    }
    Ok(())
}

fn strikes(
    referee: &mut Referee,
    exchange: &Exchange,
    party: Party,
    dice: u8,
) -> Step<Vec<Advantage>> {
    let bout = &exchange.bout;
    let speed = referee.now().speed_dice(&exchange.bout);
    let mut earned = Vec::new();
    let mut blows: SmallVec<[Blow; 2]> = SmallVec::new();
    let mut swings: SmallVec<[(Id, Swing); 2]> = SmallVec::new();
    for (side, who, foe) in exchange.concerned(party) {
        let (swing, victim) = match (side, bout.defence, exchange.bout.defender_room) {
            (Party::Attacker, ..) => (bout.attack.swing, bout.attack.target),
            (_, Defence::Counterstrike(_), Room::Strays(_)) => continue,
            (_, Defence::Counterstrike(swing), _) => (swing, foe),
            _ => (defaults::usual_swing(referee.now(), who, foe), foe),
        };
        let failed = match swing.manner {
            AttackKind::Tangle => tangle::entangle(referee, who, victim, Tangle::Zone(swing.zone))
                .map(|()| Some(RollKind::Tangle))?,
            AttackKind::TangleWeapon => tangle::entangle(referee, who, victim, Tangle::Weapon)
                .map(|()| Some(RollKind::Tangle))?,
            AttackKind::Sweep => {
                let level = if side == Party::Attacker {
                    Some(exchange.attacked)
                } else {
                    exchange.defended
                };
                let is_masterly = referee.now().options.masterly_sweep.on()
                    && level == Some(Level::CriticalSuccess)
                    && referee.now().ml(who, Skill::unarmed()) >= MASTER_SWEEP;
                (stumble::stumble(referee, victim)? || is_masterly).then_some(RollKind::Stumble)
            }
            AttackKind::Trip | AttackKind::Feint | AttackKind::Disarm | AttackKind::Sunder => {
                earned.extend(supplement::trick(referee, who, victim, swing, dice)?);
                None
            }
            _ => {
                let swing = Swing {
                    aspect: landing_aspect(referee, who, swing)?,
                    ..swing
                };
                blows.push(
                    referee
                        .now()
                        .blow(who, victim, swing, dice.saturating_add(speed)),
                );
                swings.push((who, swing));
                None
            }
        };
        earned.extend(failed.map(|_| Advantage {
            who,
            over: foe,
            failed,
        }));
    }
    let by_blows = strike::deliver(referee, &blows)?;
    let earned = if earned.is_empty() {
        by_blows
    } else {
        [earned, by_blows].concat()
    };

    for (who, swing) in swings {
        supplement::struck(referee, who, swing)?;
        // Combat 17: at speed, a strike may wrench the weapon from the hand.
        if let (Armament::Weapon(slot), 1..) = (swing.means, speed) {
            fumble::fumble(referee, who, slot, Occasion::Mishap)?;
        }
    }

    Ok(earned)
}

/// Combat 22: a hold that is not returned is an advantage. A passing move makes a stumble of it.
fn holds(referee: &mut Referee, exchange: &Exchange, party: Party) -> Step<Vec<Advantage>> {
    let mut earned = Vec::new();
    for (side, holder, held) in exchange.concerned(party) {
        match (
            side,
            exchange.bout.attack.swing.manner,
            exchange.bout.defence,
        ) {
            (Party::Attacker, AttackKind::Seize(grab), _)
            | (Party::Defender, _, Defence::Grapple(grab)) => {
                referee.record(Event::Seized(Hold { holder, held, grab }));
                referee.join(exchange.bout.attacker, exchange.bout.defender);
                earned.extend((party != Party::Both).then_some(Advantage {
                    who: holder,
                    over: held,
                    failed: Some(RollKind::Hold),
                }));
            }
            (Party::Defender, _, Defence::Pass) => {
                let failed = trip_up(referee, &exchange.bout)?;
                earned.extend(failed.map(|_| Advantage {
                    who: holder,
                    over: held,
                    failed,
                }));
            }
            _ => {}
        }
    }
    Ok(earned)
}

/// Combat 7, Random Aspect.
fn landing_aspect(referee: &mut Referee, who: Id, swing: Swing) -> Step<Aspect> {
    if !referee.now().may_turn(who, swing) {
        return Ok(swing.aspect);
    }
    let roll = referee.roll(who, RollKind::Aspect, Dice::d6(1))?;
    Ok(referee.now().aspect_on(who, swing, roll))
}

/// Combat 8: a counterstrike that has gone home, but at a friend for want of room.
#[inline]
pub fn stray_counterstrike(exchange: &Exchange) -> Option<Attack> {
    match (
        exchange.outcome,
        exchange.bout.defence,
        exchange.bout.defender_room,
    ) {
        (
            Outcome::Strike(Party::Defender | Party::Both, _),
            Defence::Counterstrike(swing),
            Room::Strays(target),
        ) => Some(Attack { target, swing }),
        _ => None,
    }
}

/// Combat 24: what a passing move makes of a hold. Gives the roll, if it is failed.
fn trip_up(referee: &mut Referee, bout: &Bout) -> Step<Option<RollKind>> {
    if let Armament::Weapon(slot) = bout.attack.swing.means
        && referee.now().options.passing_fumbles.on()
        && referee.agrees(bout.defender, Topic::Fumble, Usually::No)?
    {
        return Ok(
            fumble::fumble(referee, bout.attacker, slot, Occasion::Mishap)?
                .then_some(RollKind::Fumble),
        );
    }
    Ok(stumble::stumble(referee, bout.attacker)?.then_some(RollKind::Stumble))
}

fn trample(
    referee: &mut Referee,
    exchange: &Exchange,
    party: Party,
    dice: u8,
) -> Step<Vec<Advantage>> {
    let mut blows = Vec::new();
    for (_, who, foe) in exchange.concerned(party) {
        let now = referee.now();
        if now.options.horses_shy.on() && now.daunts_horses(foe) {
            referee.tell_of(who, Incident::SteedShies, foe);
        } else {
            blows.extend(now.trample(who, foe, dice + now.speed_dice(&exchange.bout)));
        }
    }
    strike::deliver(referee, &blows)
}
