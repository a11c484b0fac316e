//! The melee attack sequence (Combat 7-9).

use super::{
    Aim, Blow, Force, Need, Referee, Scene, Step,
    declaration::{Room, make_room},
    defence, effects,
    modifiers::Bout,
    strike,
};
use crate::{
    dice::{Dice, Level},
    encounter::{Attack, Because, Claim, Defence, Event, Id, Means, RollKind, State, Swing},
    rules::{Aspect, BodyParries, Outcome, Party, Skill, StunRule},
};

/// Combat 9: the dice of the strike on a bare limb that meets a weapon.
const BARE_BLOCK_DICE: u8 = 2;
/// Combat 9: the Unarmed ML from which a bare block can be a parry.
const SKILLED_PARRY: i32 = 71;

/// Gives the tactical advantages that the exchange has earned.
pub fn attack(referee: &mut Referee, attacker: Id, attack: Attack) -> Step<Vec<Claim>> {
    match make_room(referee, attacker, attack.target)? {
        Room::Strays(target) => swing_at(referee, attacker, Attack { target, ..attack }, true),
        room => swing_at(referee, attacker, attack, room == Room::Heedless),
    }
}

fn swing_at(referee: &mut Referee, attacker: Id, attack: Attack, heedless: bool) -> Step<Vec<Claim>> {
    let needs = [Need::Conscious(attacker), Need::Present(attack.target)];
    let bout = Bout { attacker_heedless: heedless, ..Bout::declared(attacker, attack) };
    let Some((bout, counter_room, outcome, defended)) =
        referee.during(&needs, |referee| exchange(referee, bout))?
    else {
        return Ok(Vec::new());
    };

    let defender = bout.defender();
    let sides = [(Party::Attacker, attacker, defender), (Party::Defender, defender, attacker)];
    let concerned = |party: Party| sides.into_iter().filter(move |(side, ..)| party.includes(*side));
    let mut claims = Vec::new();
    match outcome {
        Outcome::Miss => {}
        Outcome::Advantage(party) => {
            claims.extend(concerned(party).map(|(_, who, over)| Claim { who, over, failed: None }))
        }
        Outcome::Block => claims = block(referee, &bout, defended)?,
        Outcome::Stumble(party) => {
            for (_, who, foe) in concerned(party) {
                if effects::stumble(referee, who, false)? {
                    claims.push(Claim { who: foe, over: who, failed: Some(RollKind::Stumble) });
                }
            }
        }
        Outcome::Fumble(party) => {
            for (side, who, foe) in concerned(party) {
                let means = if side == Party::Attacker {
                    Some(bout.attack.swing.means)
                } else {
                    bout.defence.means()
                };
                if let Some(Means::Weapon(slot)) = means
                    && effects::fumble(referee, who, slot, false)?
                {
                    claims.push(Claim { who: foe, over: who, failed: Some(RollKind::Fumble) });
                }
            }
        }
        Outcome::Strike(party, dice) => {
            let (mut blows, mut stray) = (Vec::new(), None);
            for (side, who, foe) in concerned(party) {
                let swing = match (side, bout.defence, counter_room) {
                    (Party::Attacker, ..) => bout.attack.swing,
                    (_, Defence::Counterstrike(swing), Room::Strays(target)) => {
                        stray = Some(Attack { target, swing });
                        continue;
                    }
                    (_, Defence::Counterstrike(swing), _) => swing,
                    _ => referee.now().usual_swing(who, foe),
                };
                let swing = Swing { aspect: landing_aspect(referee, who, swing)?, ..swing };
                blows.push(referee.now().blow(who, foe, swing, dice));
            }
            claims = strike::deliver(referee, &blows)?;
            // Combat 8: the friend whom a counterstrike strays at may defend like anyone else.
            if let Some(attack) = stray.filter(|_| referee.now()[defender].is_conscious()) {
                claims.extend(swing_at(referee, defender, attack, true)?);
            }
        }
    }
    claims.retain(|claim| referee.now().are_foes(claim.who, claim.over));
    Ok(claims)
}

/// Steps 1 to 4: from the declarations to the cell of the matrix, with the defender's level.
fn exchange(referee: &mut Referee, mut bout: Bout) -> Step<(Bout, Room, Outcome, Option<Level>)> {
    let Bout { attacker, attack, .. } = bout;
    let weapon = referee.now().weapon(attacker, attack.swing.means).name.clone();
    referee.record(Event::Attacked { who: attacker, attack, weapon });

    bout.defence = defence::declare(referee, &bout)?;
    let defender = bout.defender();
    let counter_room = match bout.defence {
        Defence::Counterstrike(_) => make_room(referee, defender, attacker)?,
        _ => Room::Careful,
    };
    bout.defender_heedless = counter_room != Room::Careful;

    let attacked = referee.test(attacker, RollKind::Attack, |now| now.attack_target(&bout))?;
    let defended = match referee.now().defence_target(&bout) {
        Some(first) => Some(referee.test(defender, RollKind::Defence, |now| {
            now.defence_target(&bout).unwrap_or_else(|| first.clone())
        })?),
        None => None,
    };
    // GlossDex 36: under these options, it is the defence that a stun spoils.
    if referee.now()[defender].is(State::Stunned) && referee.now().options.stun != StunRule::LoseTurn {
        referee.record(Event::Ceased(defender, State::Stunned, Because::Consequence));
    }
    let outcome = referee.now().tables.melee.outcome(bout.defence.kind(), attacked, defended);
    referee.record(Event::Resolved(outcome));
    Ok((bout, counter_room, outcome, defended))
}

/// Combat 9: a bare limb that blocks, or is blocked, is struck by what it meets.
fn block(referee: &mut Referee, bout: &Bout, defended: Option<Level>) -> Step<Vec<Claim>> {
    let Defence::Block(means) = bout.defence else { return Ok(Vec::new()) };
    let (now, attacker, defender) = (referee.now(), bout.attacker, bout.defender());
    let blow = if let Some(spot) = now.bare_spot(defender, means, true) {
        if now.parries(defender, defended) {
            referee.record(Event::Parried(defender));
            return Ok(Vec::new());
        }
        Blow { aim: Aim::At(spot), ..now.blow(attacker, defender, bout.attack.swing, BARE_BLOCK_DICE) }
    } else if let Some(spot) = now.bare_spot(attacker, bout.attack.swing.means, false) {
        let swing = Swing { means, aspect: now.weapon(defender, means).best_aspect(), ..bout.attack.swing };
        Blow { aim: Aim::At(spot), ..now.blow(defender, attacker, swing, BARE_BLOCK_DICE) }
    } else {
        return Ok(Vec::new());
    };
    strike::deliver(referee, &[blow])
}

/// Combat 7, Random Aspect: 1 is the third aspect, 2 and 3 the second, and the rest the best.
fn landing_aspect(referee: &mut Referee, who: Id, swing: Swing) -> Step<Aspect> {
    let now = referee.now();
    if !now.options.random_aspect.on() || now.weapon(who, swing.means).impact.len() < 2 {
        return Ok(swing.aspect);
    }
    let aspects = now.weapon(who, swing.means).aspects();
    let rank = match referee.roll(who, RollKind::Aspect, Dice::d6(1))? {
        1 => 2,
        2 | 3 => 1,
        _ => 0,
    };
    Ok(aspects.get(rank).copied().unwrap_or(aspects[0]))
}

impl Scene<'_> {
    /// Combat 9, Body Parries.
    fn parries(self, who: Id, level: Option<Level>) -> bool {
        let critical = level == Some(Level::CriticalSuccess);
        let skilled = level.is_some_and(Level::succeeded) && self.ml(who, Skill::unarmed()) >= SKILLED_PARRY;
        match self.options.body_parries {
            BodyParries::Off => false,
            BodyParries::Critical => critical,
            BodyParries::Skilled => skilled,
            BodyParries::Either => critical || skilled,
        }
    }

    fn blow(self, by: Id, victim: Id, swing: Swing, dice: u8) -> Blow {
        Blow {
            by: Some(by),
            victim,
            aspect: swing.aspect,
            aim: Aim::Zone(swing.zone),
            force: Force::Dice(Dice::d6(dice)),
            weapon: self.impact(by, swing.means, swing.aspect) as i16,
            flat: self.impact(by, swing.means, Aspect::Blunt) as i16,
        }
    }
}
