//! Manoeuvres of attack and defence.

use std::cmp::Ordering;

use crate::{
    encounter::{
        Advantage, Armament, Attack, AttackKind, Because, Defence, Gait, Heading, Id, Incident,
        Phase, RollKind, Route, State, Swing, Tactic, Topic, Trial,
    },
    map::Sight,
    rules::{GivingGround, Matrix, Party, TripRule, Zone},
    sequence::{
        defaults,
        figures::{Room, Scene},
        harm::fumble,
        melee::{attack, exchange::Exchange, grapple},
        missile::shot,
        movement::{moving, walking},
        question::{Choice, Menu, Offer},
        referee::{Referee, Step, Usually},
        routes,
        supplement::stumbles,
        turn::advantage,
    },
};

/// Take Cover: the percentages that the GM chooses among.
const COVERS: [u8; 4] = [25, 50, 75, 100];

/// Engagement Zones: the foe has an advantage, and the runner goes on unless it hurts or fells them.
pub fn run_past(referee: &mut Referee, who: Id, foe: Id) -> Step<()> {
    let injury = referee.now()[who].injury();
    let legs = routes::run_past(referee.now(), who, foe);
    if let Some([up, _]) = &legs
        && !walking::walk(referee, who, up)?
    {
        return Ok(());
    }
    referee.tell_of(who, Incident::RunsPast, foe);
    referee.stand_off(who, foe, 1);
    referee.enter(who, State::Passing, Because::Consequence);
    advantage::take_advantages(
        referee,
        vec![Advantage {
            who: foe,
            over: who,
            failed: None,
        }],
    )?;
    referee.leave(who, State::Passing, Because::Consequence);
    let now = referee.now();
    if now[who].is_able()
        && now[who].injury() == injury
        && !now[who].is(State::Prone)
        && !now.is_in_hold(who)
    {
        match legs {
            Some([_, on]) => drop(walking::walk(referee, who, &on)?),
            None if now.has_map() => {}
            None => moving::travel(referee, who, Gait::Run, Heading::Anywhere),
        }
    }
    Ok(())
}

/// Opportunity Fire, in Gold's round: each foe whose turn comes presents a target.
#[inline]
pub fn draw_fire(referee: &mut Referee, target: Id) -> Step<()> {
    let now = referee.now();
    if !now.options.opportunity_fire.on() || now.phase != Phase::Whole || !now[target].is_able() {
        return Ok(());
    }
    for who in now
        .foes_of(target)
        .filter(|foe| foe.is(State::Watching))
        .map(|foe| foe.id)
        .collect::<Vec<_>>()
    {
        let now = referee.now();
        let is_ready = now.sees(who, target)
            && now.can_act_out_of_turn(who)
            && !now.is_engaged(who)
            && now[target].is_able();
        if is_ready
            && let Some(means) = now.ready_missile(who)
            && defaults::usual_shot(now, who, target, means).hexes
                <= defaults::furthest(now, who, means)
            && referee.agrees(who, Topic::Loose, Usually::Yes)?
        {
            referee.leave(who, State::Watching, Because::Consequence);
            let earned = shot::shoot(
                referee,
                who,
                defaults::usual_shot(referee.now(), who, target, means),
            )?;
            advantage::take_advantages(referee, earned)?;
        }
    }
    Ok(())
}

/// Trip: each strike is a stumble of as many dice. In HarnMaster II it is always S3, at −10.
pub fn trip(
    referee: &mut Referee,
    who: Id,
    foe: Id,
    swing: Swing,
    dice: u8,
) -> Step<Option<RollKind>> {
    let now = referee.now();
    let (dice, modifier) = match now.options.trip {
        TripRule::Harnmaster2 if now.is_large(foe) && swing.means == Armament::Kick => {
            referee.tell_of(foe, Incident::StandsFirm, who);
            return Ok(None);
        }
        TripRule::Harnmaster2 => {
            let factors = [
                (true, -10),
                (now.is_large(foe), 30),
                (now[foe].is(State::Surprised), -15),
            ];
            (
                3,
                factors
                    .into_iter()
                    .filter(|(so, _)| *so)
                    .map(|(_, amount)| amount)
                    .sum(),
            )
        }
        _ => (dice, 0),
    };
    Ok(stumbles::stumble(referee, foe, dice, modifier)?.then_some(RollKind::Stumble))
}

/// Feint & Riposte: the off hand follows at once, and the defence is at −10 for each die of the feint.
pub fn riposte(referee: &mut Referee, who: Id, foe: Id, dice: u8) -> Step<Vec<Advantage>> {
    let now = referee.now();
    let Some(means) = now.off_hand_weapon(who) else {
        return Ok(Vec::new());
    };
    let swing = Swing {
        means,
        aspect: now.weapon(who, means).best_aspect(),
        zone: Zone::Mid,
        manner: AttackKind::Riposte,
    };
    referee.record_tactic(Tactic::Feinted(foe, dice));
    let earned = attack::swing_at(referee, who, Attack { target: foe, swing }, Room::Careful)?;
    referee.record_tactic(Tactic::Feinted(foe, 0));
    Ok(earned)
}

/// Disarm: the caught weapon is tugged for, as in a grapple.
pub fn disarm(referee: &mut Referee, who: Id, foe: Id, swing: Swing) -> Step<Option<RollKind>> {
    let Some(slot) = referee.now().held_weapon(foe) else {
        return Ok(None);
    };
    let grip = referee.now().grip(who, swing.means);
    if grapple::tug(referee, who, grip, foe, slot)? != Ordering::Greater {
        referee.tell_of(foe, Incident::KeepsWeapon, who);
        return Ok(None);
    }
    fumble::drop_weapon(referee, foe, slot);
    Ok(Some(RollKind::Struggle))
}

/// Fend Defence: whether the foe, with the longer weapon or the greater skill, meets the newcomer with it.
pub fn fend(referee: &mut Referee, who: Id, foe: Id) -> Step<bool> {
    let now = referee.now();
    if !now.options.fend.on()
        || !now[foe].is_able()
        || [State::Surprised, State::Stunned, State::Prone]
            .into_iter()
            .any(|state| now[foe].is(state))
        || !now.is_armed(foe)
        || now.engagers(foe).any(|other| other.id != who)
        || (now.has_map() && routes::step_clear(now, foe).is_none())
    {
        return Ok(false);
    }
    let [mine, theirs] = [(foe, who), (who, foe)].map(|(one, other)| {
        let weapon = now.weapon(one, defaults::usual_swing(now, one, other).means);
        (weapon.attack, now.ml(one, &weapon.skill))
    });
    let fends = (mine.0 > theirs.0 || mine.1 > theirs.1)
        && referee.agrees(foe, Topic::Fend, Usually::No)?;
    if fends {
        referee.enter(foe, State::Fending, Because::Choice);
    }
    Ok(fends)
}

/// Retreat Defence: out of every engagement. HarnMaster II allows a step only in dodging a grapple.
#[inline]
pub fn give_ground(referee: &mut Referee, exchange: &Exchange) {
    let bout = &exchange.bout;
    let now = referee.now();
    let evades = now.options.giving_ground == GivingGround::FromGrapples
        && (bout.matrix, bout.defence) == (Matrix::Grapple, Defence::Dodge)
        && exchange.defended.is_some_and(|level| level.succeeded())
        && !exchange.outcome.favours(Party::Attacker);
    let can_step = || {
        now[bout.defender].is_able()
            && !now[bout.defender].is(State::Prone)
            && !now.is_in_hold(bout.defender)
    };
    if bout.retreats && can_step() {
        referee.disengage(bout.defender);
    } else if evades && can_step() {
        referee.tell(bout.defender, Incident::StepsBack);
        referee.push_back(bout.defender, bout.attacker);
    }
}

/// Take Cover Defence: three quarters of the cover is added to Dodge, or half if it is two hexes off.
pub fn take_cover(referee: &mut Referee, who: Id, shooter: Id) -> Step<()> {
    let now = referee.now();
    let target = &referee.now().fight[who];
    let is_aware = target.is_able() && !target.is(State::Surprised);
    let has_chosen = target.tactics.cover > 0 || target.tactics.trials.contains(&Trial::Cover);
    if !now.options.take_cover.on() || !is_aware || has_chosen || now.is_engaged(who) {
        return Ok(());
    }
    let menu = |now: Scene| {
        Menu::of(
            [Choice::Nothing]
                .into_iter()
                .chain(covers(now, who, shooter))
                .map(Offer::new),
        )
    };
    if let Some(Choice::Cover { percent, hexes }) = referee.choose(who, Topic::Cover, menu)? {
        if let Some((route, _)) = routes::cover_nearby(referee.now(), who, shooter) {
            referee.take_steps(who, &route, 0..route.steps.len());
        }
        referee.record_tactic(Tactic::Cover(
            who,
            (u16::from(percent) * if hexes == 1 { 3 } else { 2 }).div_ceil(4) as u8,
        ));
    } else {
        referee.record_tactic(Tactic::Tried(who, Trial::Cover));
    }
    Ok(())
}

/// Whatever the GM says is near; or on a map, the best that is.
fn covers(now: Scene, who: Id, shooter: Id) -> Vec<Choice> {
    if !now.has_map() {
        return [1, 2]
            .into_iter()
            .flat_map(|hexes| COVERS.map(|percent| Choice::Cover { percent, hexes }))
            .collect();
    }
    let [_, half, most, all] = COVERS;
    let cover = |(route, sight): (Route, _)| {
        let percent = match sight {
            None => all,
            Some(Sight::OverSill) => most,
            Some(_) => half,
        };
        Choice::Cover {
            percent,
            hexes: route.steps.len() as u8,
        }
    };
    routes::cover_nearby(now, who, shooter)
        .map(cover)
        .into_iter()
        .collect()
}
