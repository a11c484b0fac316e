//! The moments of a fight at which a supplement may step in, in the order that they come.

use std::sync::Arc;

use super::{
    harnmaster2::{armour, bestiary, blows, checks, missiles, pressure, unarmed},
    tactical::{body, gear, schedule, tricks},
};
use crate::{
    character::{Facing, Wound},
    dice::Level,
    encounter::{
        Advantage, AttackKind, Because, Burning, Event, Hit, Id, RollKind, Shot, State, Swing,
        Tactic, Test,
    },
    rules::{ArmourDamage, Minutes},
    sequence::{
        figures::Injury,
        harm::rust,
        melee::exchange::Exchange,
        question::Aim,
        referee::{Referee, Step},
    },
};

/// As a combatant's turn of the round begins, before morale.
#[inline]
pub fn turn_begins(referee: &mut Referee, who: Id) -> Step<()> {
    pressure::keep_pressing(referee);
    body::steady(referee, who)?;
    checks::react_to_surprise(referee, who)?;
    bestiary::face_shadow(referee, who)?;
    bestiary::rage(referee, who)?;
    gear::wrench_free(referee, who)?;
    tricks::draw_fire(referee, who)
}

/// A strike that is meant to do something other than wound. Gives the advantages that it earns.
pub fn trick(
    referee: &mut Referee,
    who: Id,
    foe: Id,
    swing: Swing,
    dice: u8,
) -> Step<Vec<Advantage>> {
    let failed = match swing.manner {
        AttackKind::Feint => return tricks::riposte(referee, who, foe, dice),
        AttackKind::Trip => tricks::trip(referee, who, foe, swing, dice)?,
        AttackKind::Disarm => tricks::disarm(referee, who, foe, swing)?,
        _ => blows::sunder(referee, foe)?,
    };
    Ok(Vec::from_iter(failed.map(|_| Advantage {
        who,
        over: foe,
        failed,
    })))
}

/// A turn of burning armour is over. Gives the layer that it has set alight, if any.
pub fn burnt(referee: &mut Referee, who: Id, fire: &Burning, points: u16) -> Option<Burning> {
    armour::smoulder(referee, who, fire, points)
}

/// Whether the run that is being made costs fatigue.
pub fn ran(referee: &mut Referee, who: Id) -> bool {
    let counts_thirds = referee.now().options.slow_tiring.on();
    if counts_thirds {
        referee.record_tactic(Tactic::Ran(who));
    }
    !counts_thirds || referee.now()[who].tactics.runs.is_multiple_of(3)
}

/// The injury table has been read, and the wound is yet to be dealt.
#[inline]
pub fn injured(referee: &mut Referee, hit: &Hit, injury: Injury) -> Step<Injury> {
    let injury = body::beyond_the_table(referee.now(), hit, injury);
    let injury = armour::turn_edge(referee.now(), hit, injury);
    bestiary::injured(referee, hit, injury)
}

/// A blow has had all its effects. Gives the roll that earns its dealer an advantage, if any.
#[inline]
pub fn landed(
    referee: &mut Referee,
    hit: &Hit,
    facing: Facing,
    wound: Option<Wound>,
) -> Step<Option<RollKind>> {
    match referee.now().options.armour_damage {
        ArmourDamage::Ratings => gear::rate_armour(referee, hit, facing),
        ArmourDamage::Harnmaster2 => armour::degrade(referee, hit, facing)?,
        _ => {}
    }
    rust::crack_armour(referee, hit, facing)?;
    Ok(wound.and_then(|wound| body::stun(referee, hit.victim, &wound)))
}

/// A melee blow is over: what it did to the weapon, and what else the weapon does.
#[inline]
pub fn struck(referee: &mut Referee, who: Id, swing: Swing) -> Step<()> {
    let mut latest = referee
        .recorded()
        .iter()
        .rev()
        .take_while(|event| !matches!(event, Event::Resolved(_)));
    let hit = latest.find_map(|event| match event {
        Event::Struck(hit) if hit.by == Some(who) => Some(Arc::clone(hit)),
        _ => None,
    });
    let Some(hit) = hit else { return Ok(()) };
    gear::strike_damage(referee, who, swing, &hit);
    gear::stick(referee, who, swing, &hit)?;
    blows::bruise_limb(referee, who, swing, &hit)?;
    bestiary::follow_blow(referee, who, swing, &hit)
}

/// An exchange has been resolved. Gives any further advantages.
#[inline]
pub fn exchanged(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    schedule::charge_exchange(referee, &exchange.bout);
    blows::note_swings(referee, &exchange.bout);
    let earned = blows::shove(referee, exchange)?;
    unarmed::dodge_lets_go(referee, &exchange.bout);
    tricks::give_ground(referee, exchange);
    Ok(earned)
}

/// A shot is about to be rolled.
pub fn loosed(referee: &mut Referee, who: Id, shot: Shot) -> Step<()> {
    tricks::take_cover(referee, shot.target, who)
}

/// Whether the roll has cost the shooter the string, so that nothing flies.
pub fn misloosed(referee: &mut Referee, who: Id, shot: Shot, test: &Test) -> Step<bool> {
    missiles::string_snaps(referee, who, shot, test)
}

/// A shot has gone wide. Gives whoever it finds instead.
pub fn missed(referee: &mut Referee, who: Id, shot: Shot, level: Level) -> Step<Option<(Id, Aim)>> {
    missiles::scatter(referee, who, shot, level)
}

/// The aftermath's clock has moved.
pub fn rested(referee: &mut Referee, who: Id, from: Minutes, to: Minutes) {
    body::refresh(referee, who, from, to);
    bestiary::regenerate(referee, who, to.since(from));
    pressure::let_up(referee, who, u32::MAX);
    referee.leave(who, State::Reeling, Because::Consequence);
}
