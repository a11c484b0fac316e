//! The attack sequence, from the declarations to the cell of the matrix (Combat 7-9).

use super::{
    Need, Referee, Step,
    declaration::{Room, make_room},
    defence,
    modifiers::Bout,
    mounted,
    results::{self, Exchange},
    rites, shock, supplement,
};
use crate::{
    encounter::{Advantage, Attack, Because, Defence, Event, Id, RollKind, State},
    rules::{Matrix, StunRule},
};

/// Gives the tactical advantages that the exchange has earned.
pub fn attack(referee: &mut Referee, attacker: Id, attack: Attack) -> Step<Vec<Advantage>> {
    if rites::ward_stops(referee, attacker, attack.target)? || !mounted::command(referee, attacker)?
    {
        return Ok(Vec::new());
    }
    match make_room(referee, attacker, attack.target)? {
        Room::Strays(target) => swing_at(referee, attacker, Attack { target, ..attack }, true),
        room => swing_at(referee, attacker, attack, room == Room::Heedless),
    }
}

pub fn swing_at(
    referee: &mut Referee,
    attacker: Id,
    attack: Attack,
    heedless: bool,
) -> Step<Vec<Advantage>> {
    let needs = [Need::Conscious(attacker), Need::Present(attack.target)];
    let bout = Bout {
        attacker_heedless: heedless,
        ..referee.now().bout(attacker, attack)
    };
    let Some(exchange) = referee
        .during(&needs, |referee| exchange(referee, bout))?
        .flatten()
    else {
        return Ok(Vec::new());
    };
    let mut earned = results::resolve(referee, &exchange)?;
    earned.extend(supplement::exchanged(referee, &exchange)?);
    earned.retain(|advantage| referee.now().are_foes(advantage.who, advantage.over));
    Ok(earned)
}

/// Nothing, if the defender's magic foils the attack.
fn exchange(referee: &mut Referee, mut bout: Bout) -> Step<Option<Exchange>> {
    let Bout {
        attacker,
        defender,
        attack,
        matrix,
        ..
    } = bout;
    rites::break_peace(referee);
    let now = referee.now();
    let (weapon, afar) = (
        now.weapon(attacker, attack.swing.means).name.clone(),
        now.keeps_off(attacker, attack.swing),
    );
    let hexes = now.reach_of_swing(attacker, attack.swing);
    if afar && now.position.range(attacker, defender) != Some(hexes) {
        referee.record(Event::Ranged {
            who: attacker,
            other: defender,
            hexes,
        });
    }
    referee.record(Event::Attacked {
        who: attacker,
        attack,
        weapon,
        afar,
    });
    // Combat 22: to grapple with someone prone is to go down beside them.
    if matrix == Matrix::Grapple
        && referee.now()[defender].is(State::Prone)
        && referee.now().steed_of(attacker).is_none()
    {
        shock::fall(referee, attacker);
    }

    (bout.defence, bout.retreats) = defence::declare(referee, &bout)?;
    let counter_room = match bout.defence {
        Defence::Counterstrike(_) => make_room(referee, defender, attacker)?,
        Defence::Esoteric(power) if rites::foils(referee, defender, attacker, power)? => {
            return Ok(None);
        }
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
    if referee.now()[defender].is(State::Stunned)
        && referee.now().options.stun != StunRule::LoseTurn
    {
        referee.record(Event::Ceased(
            defender,
            State::Stunned,
            Because::Consequence,
        ));
    }
    let outcome = referee.read(matrix, bout.defence.kind(), attacked, defended);
    Ok(Some(Exchange {
        bout,
        counter_room,
        attacked,
        defended,
        outcome,
    }))
}
