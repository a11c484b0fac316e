//! The attack sequence, from start to finish (Combat 7-9).

use super::{exchange, results, room};
use crate::{
    encounter::{Advantage, Attack, Id, State, Swing},
    rules::Side,
    sequence::{
        figures::{Bout, Room, Scene},
        mind::miracles,
        missile::shot,
        movement::{steed_command, walking},
        referee::{Need, Referee, Step},
        routes, supplement,
    },
};

/// Gives the tactical advantages that the exchange has earned.
#[inline]
pub fn attack(referee: &mut Referee, attacker: Id, attack: Attack) -> Step<Vec<Advantage>> {
    if miracles::ward_stops(referee, attacker, attack.target)?
        || !steed_command::command(referee, attacker)?
    {
        return Ok(Vec::new());
    }
    match room::make_room(referee, attacker, attack.target)? {
        Room::Strays(target) => swing_at(
            referee,
            attacker,
            Attack { target, ..attack },
            Room::Heedless,
        ),
        room => swing_at(referee, attacker, attack, room),
    }
}

pub fn swing_at(
    referee: &mut Referee,
    attacker: Id,
    attack: Attack,
    room: Room,
) -> Step<Vec<Advantage>> {
    let bout = Bout {
        attacker_room: room,

        ..referee.now().bout(attacker, attack)
    };
    let bout = supplement::outrun(referee, bout);
    let needs = [
        Need::Conscious(bout.attacker),
        Need::Present(bout.attack.target),
    ];
    let Some(exchange) = referee
        .during(&needs, |referee| exchange::roll_exchange(referee, bout))?
        .flatten()
    else {
        return Ok(Vec::new());
    };
    let mut earned = results::resolve(referee, &exchange)?;
    let defender = exchange.bout.defender;
    // Combat 8: the friend whom a counterstrike strays at may defend like anyone else.
    if let Some(stray) = results::stray_counterstrike(&exchange)
        && referee.now()[defender].is_conscious()
    {
        earned.extend(swing_at(referee, defender, stray, Room::Heedless)?);
    }
    results::follow_through(referee, &exchange)?;
    earned.extend(supplement::exchanged(referee, &exchange)?);
    earned.retain(|advantage| referee.now().are_foes(advantage.who, advantage.over));
    Ok(earned)
}

/// Combat 7: whoever steps in to strike may be met with a missile. Whether they get there.
#[inline]
pub fn step_in(referee: &mut Referee, who: Id, foe: Id, swing: Swing) -> Step<bool> {
    let now = referee.now();
    let step = if now.has_map() {
        routes::striking_step(now, who, foe, swing).filter(|step| !step.is_idle())
    } else {
        None
    };
    let is_met = !now.adjacent(who, foe) && !now.keeps_off(who, swing);
    if is_met && !brave_missile(referee, who, foe)? {
        return Ok(false);
    }
    step.map_or(Ok(true), |step| walking::walk(referee, who, &step))
}

#[inline(never)]
fn brave_missile(referee: &mut Referee, who: Id, foe: Id) -> Step<bool> {
    let readiness = |now: Scene| {
        let one = &now[who];
        let in_hand = [Side::Left, Side::Right].map(|hand| one.in_hand(hand).map(|(slot, _)| slot));
        (
            one.is(State::Stunned),
            one.is(State::Prone),
            one.mount,
            in_hand,
        )
    };
    let before = readiness(referee.now());
    shot::meet(referee, foe, who)?;
    Ok(referee.now()[who].can_defend() && readiness(referee.now()) == before)
}
