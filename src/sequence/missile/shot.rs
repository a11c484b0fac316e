//! The missile sequence (Combat 11-13, 20).

use super::{
    deviation,
    fate::{self, Fate},
    interception::{self, Interception},
};
use crate::{
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Because, Cover, Event, Id, Place, RollKind, Shot, State, Topic,
    },
    rules::{Aspect, Side, Spot, WeaponKind, Zone},
    sequence::{
        defaults,
        figures::{FLAME_DICE, Scene},
        harm::{handling, strike, tangle, tangle::Tangle},
        mind::miracles,
        question::{Aim, Blow, Force, Grope},
        referee::{Need, Referee, Step, Usually},
        supplement,
    },
    words::Name,
};

const IMPACT_DICE: u8 = 2;

pub fn shoot(referee: &mut Referee, who: Id, shot: Shot) -> Step<Vec<Advantage>> {
    let needs = [Need::Conscious(who), Need::Present(shot.target)];
    let tangles =
        referee.now().options.tangles.on() && referee.now().weapon(who, shot.means).tangles;
    let (victim, tangle) = match referee
        .during(&needs, |referee| fly(referee, who, shot))?
        .flatten()
    {
        Some(Arrival::Blocked(blocker)) if tangles => (blocker, Tangle::Weapon),
        Some(Arrival::Struck(blow)) if tangles => (
            blow.victim,
            Tangle::Zone(zone_aimed_at(referee.now(), shot)),
        ),
        Some(Arrival::Struck(blow)) => return strike::deliver(referee, &[blow]),
        Some(Arrival::Blocked(_)) | None => return Ok(Vec::new()),
    };
    tangle::entangle(referee, who, victim, tangle)?;
    Ok(vec![Advantage {
        who,
        over: victim,
        failed: Some(RollKind::Tangle),
    }])
}

/// What a missile comes to, if it gets there and is not caught.
enum Arrival {
    Blocked(Id),
    Struck(Blow),
}

/// Combat 18: it is this that is tangled, wherever the net comes down.
fn zone_aimed_at(now: Scene, shot: Shot) -> Zone {
    let body = now[shot.target].sheet.body;
    match shot
        .aim
        .and_then(|spot| now.tables.missiles.part_at(body, spot))
    {
        Some(part) if part.is_head_or_neck() => Zone::High,
        Some(part) if part.is_arm() => Zone::Arms,
        Some(part) if part.is_leg() => Zone::Legs,
        _ => Zone::Mid,
    }
}

/// Combat 6, Throw & Draw: another of the same comes to the hand that threw.
fn draw_another(referee: &mut Referee, who: Id, thrown: &Name, hand: Side) {
    let now = referee.now();
    let spare = now[who]
        .weapons()
        .find(|&(_, weapon, place)| place == Place::Stowed && weapon.name == *thrown);
    if let Some((slot, ..)) = spare
        && !now.is_engaged(who)
    {
        handling::handle(referee, who, Grope::Draw(slot, hand));
    }
}

/// Steps 2 to 4.
fn fly(referee: &mut Referee, who: Id, shot: Shot) -> Step<Option<Arrival>> {
    miracles::break_peace(referee);
    let now = referee.now();
    let weapon = now.weapon(who, shot.means).clone();
    let slow = now
        .flight(who, shot.means)
        .is_some_and(|flight| flight.slow);
    let is_launched = weapon.kind == WeaponKind::Missile;
    let stays_ready = !slow && !now.is_engaged(who) && now[who].ammunition() > 1;
    referee.record(Event::Loosed {
        who,
        shot,
        weapon: weapon.name,
        spent: is_launched,
    });
    supplement::loosed(referee, who, shot)?;
    if shot.means == Armament::Flame && referee.now().options.guided_fire.on() {
        return blow_of(
            referee,
            who,
            shot,
            (shot.target, Aim::Zone(Zone::Mid)),
            Fate::TRUE,
        )
        .map(Some);
    }
    let test = referee.test_in_full(who, RollKind::Attack, |now| now.shot_target(who, shot))?;

    let fate = match shot.means {
        _ if supplement::misloosed(referee, who, shot, &test)? => None,
        Armament::Weapon(slot)
            if test.level == Level::CriticalFailure && referee.now().options.missile_fate.on() =>
        {
            fate::roll_fate(referee, who, slot)?
        }
        _ => Some(Fate::TRUE),
    };
    // Combat 6: "fire and load" leaves a bow as ready as it was.
    if is_launched && !(stays_ready && fate.is_some()) {
        referee.leave(who, State::Loaded, Because::Consequence);
    }
    let Some(fate) = fate else { return Ok(None) };
    if let (Armament::Weapon(slot), false) = (shot.means, is_launched) {
        let place = referee.now()[who].weapon(slot).map(|(_, place)| place);
        referee.record(Event::Placed {
            who,
            slot,
            weapon: weapon.name,
            place: Place::Ground,
        });
        if let Some(Place::Hand(hand)) = place {
            draw_another(referee, who, &weapon.name, hand);
        }
    }
    let Some((victim, mut aim)) = deviation::come_down(referee, who, shot, &test, fate)? else {
        return Ok(None);
    };
    match interception::intercept(referee, who, victim, shot)? {
        Interception::Blocked(blocker) => return Ok(Some(Arrival::Blocked(blocker))),
        Interception::Deflected => return Ok(None),
        Interception::Caught(hand) => {
            if let (Armament::Weapon(slot), false) = (shot.means, is_launched) {
                handling::handle(
                    referee,
                    victim,
                    Grope::PickUp {
                        from: who,
                        slot,
                        hand,
                    },
                );
            }
            return Ok(None);
        }
        Interception::ByHand(hand) => aim = Aim::At(hand),
        Interception::None => {}
    }

    blow_of(referee, who, shot, (victim, aim), fate).map(Some)
}

fn blow_of(
    referee: &mut Referee,
    who: Id,
    shot: Shot,
    (victim, aim): (Id, Aim),
    fate: Fate,
) -> Step<Arrival> {
    let aspect = landing_aspect(referee, who, shot)?;
    let now = referee.now();
    let ethereal = shot.means == Armament::Flame;
    Ok(Arrival::Struck(Blow {
        by: Some(who),
        weapon: now.missile_impact(who, shot, aspect) as i16,
        flat: now.missile_impact(who, shot, Aspect::Blunt) as i16,
        halved: fate.halved,
        ethereal,
        ..Blow::new(
            victim,
            aspect,
            aim,
            Force::Dice(Dice::d6(if ethereal { FLAME_DICE } else { IMPACT_DICE })),
        )
    }))
}

/// Combat 13: the business end, unless a d6 says otherwise.
fn landing_aspect(referee: &mut Referee, who: Id, shot: Shot) -> Step<Aspect> {
    let now = referee.now();
    let weapon = now.weapon(who, shot.means).clone();
    let flight = now.flight(who, shot.means).cloned();
    let Some(flight) = flight else {
        return Ok(weapon.best_aspect());
    };
    if !now.options.missile_aspect.on() || flight.tumble.is_empty() || weapon.impact.len() < 2 {
        return Ok(flight.aspect.unwrap_or(weapon.best_aspect()));
    }
    let face = referee.roll(who, RollKind::Aspect, Dice::d6(1))? as usize - 1;
    Ok(flight
        .tumble
        .get(face)
        .copied()
        .filter(|aspect| weapon.impact.contains_key(aspect))
        .unwrap_or(Aspect::Blunt))
}

/// Combat 7: someone with a missile ready may loose it before the foe arrives.
pub fn meet(referee: &mut Referee, who: Id, foe: Id) -> Step<()> {
    let now = referee.now();
    if !could_meet(now, who) || !now.sees(who, foe) {
        return Ok(());
    }
    let Some(means) = now.ready_missile(who) else {
        return Ok(());
    };
    let is_launcher = now.weapon(who, means).kind == WeaponKind::Missile;
    if !referee.agrees(who, Topic::Loose, Usually::yes_if(is_launcher))? {
        return Ok(());
    }
    let usual = defaults::usual_shot(referee.now(), who, foe, means);
    let shot = Shot {
        means,
        hexes: 2,
        aim: Some(Spot::USUAL),
        cover: if referee.now().has_map() {
            usual.cover
        } else {
            Cover::None
        },
        ..usual
    };
    shoot(referee, who, shot).map(drop)
}

/// Whether they are free to meet anyone so, and have something to do it with.
pub fn could_meet(now: Scene, who: Id) -> bool {
    now.options.missile_defence.on()
        && now.can_act_out_of_turn(who)
        && !now.is_engaged(who)
        && now.ready_missile(who).is_some()
}
