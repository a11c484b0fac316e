//! Blocking or catching a missile (Combat 13).

use tiny_sort::stable::sort_by_key;

use crate::{
    dice::Level,
    encounter::{
        Armament, Cause, Id, Incident, Reckoning, RollKind, Shot, State, TargetNumber, Topic,
    },
    rules::{Location, Part, Side},
    sequence::{
        figures::Scene,
        harm::{weapon_damage, weapon_damage::Struck},
        question::{Choice, Intercept, Menu, Offer},
        referee::{Referee, Step},
    },
};

pub enum Interception {
    None,
    Deflected,
    Blocked(Id),
    Caught(Side),
    ByHand(Location),
}

/// Combat 13: an active block, or a catch.
pub fn intercept(referee: &mut Referee, shooter: Id, who: Id, shot: Shot) -> Step<Interception> {
    let Some(Choice::Intercept(how)) = referee.choose(who, Topic::Intercept, |now| {
        intercept_menu(now, shooter, who, shot)
    })?
    else {
        return Ok(Interception::None);
    };
    let (who, how) = how.by(who);
    let kind = if how == Intercept::Catch {
        RollKind::Catch
    } else {
        RollKind::Block
    };
    let level = referee.test(who, kind, |now| {
        intercept_target(now, shooter, who, shot, how)
    })?;
    let hand = referee.now().free_hands(who).next();
    let (incident, interception) = match (level, how) {
        (Level::CriticalSuccess, Intercept::Catch) => (
            Incident::Catches,
            hand.map_or(Interception::None, Interception::Caught),
        ),
        (Level::MarginalSuccess, Intercept::Catch) => (
            Incident::CatchesBadly,
            hand.map_or(Interception::None, |hand| {
                Interception::ByHand(Location::new(Part::Hand, hand))
            }),
        ),
        (Level::CriticalSuccess, _) => (Incident::Deflects, Interception::Deflected),
        (Level::MarginalSuccess, _) => (Incident::Shields, Interception::Blocked(who)),
        _ => (Incident::MissesBlock, Interception::None),
    };
    referee.tell(who, incident);
    if let (Incident::Shields, Intercept::Block(means)) = (incident, how)
        && referee.now().can_damage_gear(shooter, shot)
    {
        weapon_damage::check(referee, who, means, None, Struck::Ordinary)?;
    }
    Ok(interception)
}

fn intercept_menu(now: Scene, shooter: Id, who: Id, shot: Shot) -> Menu {
    let mut ways = Vec::new();
    if now[who].can_defend()
        && !now.is_engaged(who)
        && !now[who].is(State::Surprised)
        && !now[who].is_steed()
    {
        let blocks = now
            .blocks(who)
            .into_iter()
            .filter(|means| now.options.missile_block.on() && matches!(means, Armament::Weapon(_)));
        ways.extend(blocks.map(Intercept::Block));
        ways.extend(
            (now.options.missile_catching.on() && now.free_hands(who).next().is_some())
                .then_some(Intercept::Catch),
        );
    }
    let is_free = |&friend: &Id| {
        now.options.missile_block.on()
            && !now.are_foes(who, friend)
            && now.can_act_out_of_turn(friend)
            && !now.is_engaged(friend)
    };
    for friend in now.neighbours(who).filter(is_free) {
        let arms = now
            .blocks(friend)
            .into_iter()
            .filter(|means| matches!(means, Armament::Weapon(_)));
        ways.extend(arms.map(|means| Intercept::Shield(friend, means)));
    }
    let offer = |how| Offer {
        target: Some(intercept_target(now, shooter, who, shot, how)),
        ..Offer::new(Choice::Intercept(how))
    };
    let mut offers: Vec<Offer> = ways.into_iter().map(offer).collect();
    sort_by_key(&mut offers, |offer| {
        (
            offer.choice == Choice::Intercept(Intercept::Catch),
            offer.target.as_ref().map(|target| -target.eml()),
        )
    });
    // A catch may cost a hand, so it is never the default.
    let blocks = offers
        .iter()
        .take_while(|offer| offer.choice != Choice::Intercept(Intercept::Catch))
        .count();
    offers.insert(blocks, Offer::new(Choice::Nothing));
    Menu::of(offers)
}

fn intercept_target(now: Scene, shooter: Id, who: Id, shot: Shot, how: Intercept) -> TargetNumber {
    let (who, how) = how.by(who);
    let (target, with) = match how {
        Intercept::Block(means) | Intercept::Shield(_, means) => (
            now.wielding(who, means),
            Some(now.weapon(who, means).defence),
        ),
        Intercept::Catch => match now.catching(who) {
            Some(target) => return now.physical(who, target.less(Cause::Berserk, now.frenzy(who))),
            None => (now.unarmed(who), None),
        },
    };
    let target = target.less(Cause::Berserk, now.frenzy(who));
    now.physical(
        who,
        target.plus(
            Cause::Missile,
            now.tables
                .missiles
                .block_penalty(with, now.speed_of(shooter, shot)),
        ),
    )
}
