//! What each result of a matrix does (Combat 9, 17, 18, 22, 24).

use super::{
    Aim, Blow, Force, Referee, Scene, Step, breakage, declaration::Room, effects, melee,
    modifiers::Bout, mounted, shock, strike, supplement, tangle,
};
use crate::{
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Attack, AttackKind, Defence, Event, Hold, Id, Incident, Position,
        RollKind, Swing,
    },
    rules::{Aspect, BodyParries, Charm, Matrix, Outcome, Party, Skill, Zone},
};

/// Combat 9: the dice of the strike on a bare limb that meets a weapon.
pub const BARE_BLOCK_DICE: u8 = 2;
/// Combat 9: the Unarmed ML from which a bare block can be a parry.
const SKILLED_PARRY: i32 = 71;
/// Combat 24: the Unarmed ML from which a critical sweep always gains an advantage.
const MASTER_SWEEP: i32 = 91;
/// GlossDex 32: the dice of the Searing Hand, which no armour stops.
pub const FLAME_DICE: u8 = 3;

pub struct Exchange {
    pub bout: Bout,
    pub counter_room: Room,
    pub attacked: Level,
    pub defended: Option<Level>,
    pub outcome: Outcome,
}

impl Exchange {
    /// Each of `party`, as their side, themselves and their foe.
    fn concerned(&self, party: Party) -> impl Iterator<Item = (Party, Id, Id)> + use<> {
        let Bout {
            attacker, defender, ..
        } = self.bout;
        [
            (Party::Attacker, attacker, defender),
            (Party::Defender, defender, attacker),
        ]
        .into_iter()
        .filter(move |(side, ..)| party.includes(*side))
    }
}

pub fn resolve(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let (bout, mut earned) = (&exchange.bout, Vec::new());
    let mut earn_if =
        |so: bool, who, over, failed| earned.extend(so.then_some(Advantage { who, over, failed }));
    match exchange.outcome {
        Outcome::Miss | Outcome::Thrown(_) => {}
        Outcome::Advantage(party) => exchange
            .concerned(party)
            .for_each(|(_, who, foe)| earn_if(true, who, foe, None)),
        Outcome::Block => earned = block(referee, exchange)?,
        Outcome::Strike(party, dice) => earned = strikes(referee, exchange, party, dice)?,
        Outcome::Hold(party) => earned = holds(referee, exchange, party)?,
        Outcome::Trample(party, dice) => {
            let now = referee.now();
            let blows: Vec<Blow> = exchange
                .concerned(party)
                .filter_map(|(_, who, foe)| now.trample(who, foe, dice + now.speed_dice(bout)))
                .collect();
            earned = strike::deliver(referee, &blows)?;
        }
        Outcome::Stumble(party) => {
            for (_, who, foe) in exchange.concerned(party) {
                earn_if(
                    mounted::stumble(referee, who)?,
                    foe,
                    who,
                    Some(RollKind::Stumble),
                );
            }
        }
        Outcome::Fumble(party) => {
            for (side, who, foe) in exchange.concerned(party) {
                let means = if side == Party::Attacker {
                    Some(bout.attack.swing.means)
                } else {
                    bout.defence.means()
                };
                if let Some(Armament::Weapon(slot) | Armament::Stave(slot)) = means {
                    earn_if(
                        effects::fumble(referee, who, slot, false)?,
                        foe,
                        who,
                        Some(RollKind::Fumble),
                    );
                }
            }
        }
        Outcome::Unhorse(party) => {
            for (_, who, _) in exchange.concerned(party) {
                mounted::unhorsing_roll(referee, who)?;
            }
        }
        Outcome::Back(party) => {
            for (_, who, foe) in exchange.concerned(party) {
                referee.tell(who, Incident::ForcedBack);
                referee.record(Event::Ranged {
                    who,
                    other: foe,
                    hexes: Position::REACH,
                });
            }
        }
    }
    follow_through(referee, exchange)?;
    Ok(earned)
}

/// What some attacks cost, whatever came of them (Combat 23-24).
fn follow_through(referee: &mut Referee, exchange: &Exchange) -> Step<()> {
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
    if defence == Defence::Pass && !exchange.outcome.favours(Party::Attacker) {
        referee.tell_of(defender, Incident::SwapsPlaces, attacker);
    }
    if matrix == Matrix::Grapple && referee.now().steed_of(attacker).is_some() {
        if exchange.outcome.favours(Party::Attacker) {
            referee.record(Event::Dismounted {
                who: attacker,
                thrown: false,
            });
            [attacker, defender]
                .into_iter()
                .for_each(|who| shock::fall(referee, who));
        } else {
            mounted::unhorsing_roll(referee, attacker)?;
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
    let (bout, speed) = (&exchange.bout, referee.now().speed_dice(&exchange.bout));
    let (mut earned, mut blows, mut swings, mut stray) = (Vec::new(), Vec::new(), Vec::new(), None);
    for (side, who, foe) in exchange.concerned(party) {
        let (swing, victim) = match (side, bout.defence, exchange.counter_room) {
            (Party::Attacker, ..) => (bout.attack.swing, bout.attack.target),
            (_, Defence::Counterstrike(swing), Room::Strays(target)) => {
                stray = Some(Attack { target, swing });
                continue;
            }
            (_, Defence::Counterstrike(swing), _) => (swing, foe),
            _ => (referee.now().usual_swing(who, foe), foe),
        };
        let failed = match swing.manner {
            AttackKind::Tangle => tangle::entangle(referee, who, victim, Some(swing.zone))
                .map(|()| Some(RollKind::Tangle))?,
            AttackKind::TangleWeapon => {
                tangle::entangle(referee, who, victim, None).map(|()| Some(RollKind::Tangle))?
            }
            AttackKind::Sweep => {
                let level = if side == Party::Attacker {
                    Some(exchange.attacked)
                } else {
                    exchange.defended
                };
                let is_masterly = referee.now().options.masterly_sweep.on()
                    && level == Some(Level::CriticalSuccess)
                    && referee.now().ml(who, Skill::unarmed()) >= MASTER_SWEEP;
                (effects::stumble(referee, victim, false)? || is_masterly)
                    .then_some(RollKind::Stumble)
            }
            AttackKind::Trip | AttackKind::Feint | AttackKind::Disarm | AttackKind::Sunder => {
                supplement::trick(referee, who, victim, swing, dice)?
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
    earned.extend(strike::deliver(referee, &blows)?);

    for (who, swing) in swings {
        supplement::struck(referee, who, swing)?;
        // Combat 17: at speed, a strike may wrench the weapon from the hand.
        if let (Armament::Weapon(slot), 1..) = (swing.means, speed) {
            effects::fumble(referee, who, slot, false)?;
        }
    }
    // Combat 8: the friend whom a counterstrike strays at may defend like anyone else.
    if let Some(attack) = stray.filter(|_| referee.now()[bout.defender].is_conscious()) {
        earned.extend(melee::swing_at(referee, bout.defender, attack, true)?);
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
                earned.extend((party != Party::Both).then_some(Advantage {
                    who: holder,
                    over: held,
                    failed: Some(RollKind::Hold),
                }));
            }
            (Party::Defender, _, Defence::Pass) if effects::stumble(referee, held, false)? => {
                earned.push(Advantage {
                    who: holder,
                    over: held,
                    failed: Some(RollKind::Stumble),
                });
            }
            _ => {}
        }
    }
    Ok(earned)
}

/// Combat 9: a bare limb that blocks, or is blocked, is struck by what it meets. Weapons may break.
fn block(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let bout @ &Bout {
        attacker,
        defender,
        attack: Attack { swing, .. },
        ..
    } = &exchange.bout;
    let (Defence::Block(means), now) = (bout.defence, referee.now()) else {
        return Ok(Vec::new());
    };
    if matches!(swing.manner, AttackKind::Tangle | AttackKind::TangleWeapon) {
        tangle::entangle(referee, attacker, defender, None)?;
        return Ok(vec![Advantage {
            who: attacker,
            over: defender,
            failed: Some(RollKind::Tangle),
        }]);
    }
    let Some(dice) = now.bare_block_dice(bout, means, BARE_BLOCK_DICE) else {
        return Ok(Vec::new());
    };
    let blow = if let Some(spot) = now.bare_spot(defender, means, true) {
        if now.parries(defender, exchange.defended) {
            referee.record(Event::Parried(defender));
            return Ok(Vec::new());
        }
        Blow {
            aim: Aim::At(spot),
            ..now.blow(attacker, defender, swing, dice)
        }
    } else if let Some(spot) = now.bare_spot(attacker, swing.means, false) {
        let swing = Swing {
            means,
            aspect: now.weapon(defender, means).best_aspect(),
            zone: Zone::Mid,
            manner: AttackKind::Strike,
        };
        Blow {
            aim: Aim::At(spot),
            ..now.blow(defender, attacker, swing, dice)
        }
    } else {
        return breakage::clash(referee, bout, means);
    };
    strike::deliver(referee, &[blow])
}

/// Combat 7, Random Aspect.
fn landing_aspect(referee: &mut Referee, who: Id, swing: Swing) -> Step<Aspect> {
    if !referee.now().may_turn(who, swing) {
        return Ok(swing.aspect);
    }
    let roll = referee.roll(who, RollKind::Aspect, Dice::d6(1))?;
    Ok(referee.now().aspect_on(who, swing, roll))
}

impl Scene<'_> {
    pub(super) fn may_turn(self, who: Id, swing: Swing) -> bool {
        self.options.random_aspect.on() && self.weapon(who, swing.means).impact.len() > 1
    }

    /// A 1 is the third aspect, 2 and 3 the second, and the rest the best.
    pub(super) fn aspect_on(self, who: Id, swing: Swing, roll: i32) -> Aspect {
        let weapon = self.weapon(who, swing.means);
        let rank = match roll {
            1 => 2,
            2 | 3 => 1,
            _ => 0,
        };
        weapon
            .aspects()
            .get(rank)
            .copied()
            .unwrap_or(weapon.best_aspect())
    }

    /// Combat 9, Body Parries.
    pub(super) fn parries(self, who: Id, level: Option<Level>) -> bool {
        let critical = level == Some(Level::CriticalSuccess);
        let skilled =
            level.is_some_and(Level::succeeded) && self.ml(who, Skill::unarmed()) >= SKILLED_PARRY;
        match self.options.body_parries {
            BodyParries::Off => false,
            BodyParries::Critical => critical,
            BodyParries::Skilled => skilled,
            BodyParries::Either => critical || skilled,
        }
    }

    pub(super) fn blow(self, by: Id, victim: Id, swing: Swing, dice: u8) -> Blow {
        let charm = self[by]
            .boon(Charm::Weapon)
            .filter(|_| matches!(swing.means, Armament::Weapon(_)))
            .unwrap_or(0) as u8;
        let (dice, leap) = match swing {
            Swing {
                means: Armament::Flame,
                ..
            } => (FLAME_DICE, 0),
            Swing {
                manner: AttackKind::DropKick,
                ..
            } => (dice, 3),
            Swing {
                manner: AttackKind::Heavy(extra),
                ..
            } => (dice, extra.into()),
            _ => (dice.saturating_add(charm), 0),
        };
        Blow {
            by: Some(by),
            weapon: (self.impact(by, swing.means, swing.aspect) + leap) as i16,
            flat: self.impact(by, swing.means, Aspect::Blunt) as i16,
            ethereal: swing.means == Armament::Flame,
            ..Blow::new(
                victim,
                swing.aspect,
                Aim::Zone(swing.zone),
                Force::Dice(Dice::d6(dice.max(1))),
            )
        }
    }

    /// Combat 17: with the steed's weapon of that name, or else its first.
    pub(super) fn trample(self, rider: Id, victim: Id, dice: u8) -> Option<Blow> {
        let steed = self.steed_of(rider)?;
        let hooves = self[steed]
            .weapons()
            .find(|(_, weapon, _)| &*weapon.name == "Trample")
            .map(|(slot, ..)| Armament::Weapon(slot));
        let means = hooves.or(self.first_arm(steed))?;
        let swing = Swing {
            means,
            aspect: self.weapon(steed, means).best_aspect(),
            zone: Zone::Mid,
            manner: AttackKind::Strike,
        };
        Some(Blow {
            by: Some(rider),
            ..self.blow(steed, victim, swing, dice)
        })
    }
}
