//! The missile sequence (Combat 11-13, 20).

use serde::{Deserialize, Serialize};

use super::{
    Aim, Answer, Blow, Choice, Force, Menu, Need, Offer, Referee, Scene, Stakes, Step, breakage,
    effects, results::FLAME_DICE, rites, shock, strike, supplement, tangle,
};
use crate::{
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Because, Cause, Cover, Event, Id, Incident, Landing, Place, RollKind,
        Shot, Slot, State, TargetNumber, Test, Topic,
    },
    rules::{Aspect, Location, Part, Spot, WeaponKind, Zone},
};

const IMPACT_DICE: u8 = 2;

/// Combat 13.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intercept {
    Block(Armament),
    /// By a friend alongside.
    Shield(Id, Armament),
    Catch,
}

impl Intercept {
    /// Who makes the attempt on behalf of `target`, and what it is to them.
    fn by(self, target: Id) -> (Id, Self) {
        if let Self::Shield(friend, means) = self {
            (friend, Self::Block(means))
        } else {
            (target, self)
        }
    }
}

/// What a critical failure has done to the shot (Combat 20).
#[derive(Clone, Copy)]
struct Fate {
    deviation: i32,
    halved: bool,
}

impl Fate {
    const TRUE: Self = Self {
        deviation: 1,
        halved: false,
    };
}

pub fn shoot(referee: &mut Referee, who: Id, shot: Shot) -> Step<Vec<Advantage>> {
    let flown = referee.during(
        &[Need::Conscious(who), Need::Present(shot.target)],
        |referee| fly(referee, who, shot),
    )?;
    let Some(blow) = flown.flatten() else {
        return Ok(Vec::new());
    };
    let now = referee.now();
    if now.options.tangles.on() && now.weapon(who, shot.means).tangles {
        let zone = match blow.aim {
            Aim::At(Location { part, .. }) if part <= Part::Neck => Zone::High,
            Aim::At(Location { part, .. }) if part.is_leg() => Zone::Legs,
            _ => Zone::Mid,
        };
        tangle::entangle(referee, who, blow.victim, Some(zone))?;
        return Ok(vec![Advantage {
            who,
            over: blow.victim,
            failed: Some(RollKind::Tangle),
        }]);
    }
    strike::deliver(referee, &[blow])
}

/// Steps 2 to 4. Gives the blow, if the missile gets there.
fn fly(referee: &mut Referee, who: Id, shot: Shot) -> Step<Option<Blow>> {
    rites::break_peace(referee);
    let now = referee.now();
    let (weapon, slow) = (
        now.weapon(who, shot.means).clone(),
        now.flight(who, shot.means)
            .is_some_and(|flight| flight.slow),
    );
    let (is_launched, stays_ready) = (
        weapon.kind == WeaponKind::Missile,
        !slow && !now.is_engaged(who) && now[who].ammunition() > 1,
    );
    referee.record(Event::Loosed {
        who,
        shot,
        weapon: weapon.name.clone(),
        spent: is_launched,
    });
    supplement::loosed(referee, shot)?;
    let test = referee.test_in_full(who, RollKind::Attack, |now| now.shot_target(who, shot))?;

    let fate = match shot.means {
        _ if supplement::misloosed(referee, who, shot, &test)? => None,
        Armament::Weapon(slot)
            if test.level == Level::CriticalFailure && referee.now().options.missile_fate.on() =>
        {
            fate(referee, who, slot, is_launched)?
        }
        _ => Some(Fate::TRUE),
    };
    // Combat 6: "fire and load" leaves a bow as ready as it was.
    if is_launched && !(stays_ready && fate.is_some()) {
        shock::set(referee, who, State::Loaded, false, Because::Consequence);
    }
    let Some(fate) = fate else { return Ok(None) };
    if let (Armament::Weapon(slot), false) = (shot.means, is_launched) {
        referee.record(Event::Placed {
            who,
            slot,
            weapon: weapon.name,
            place: Place::Ground,
        });
    }
    let Some((victim, mut aim)) = come_down(referee, who, shot, &test, fate)? else {
        return Ok(None);
    };
    match intercept(referee, who, victim, shot)? {
        Interception::Stopped => return Ok(None),
        Interception::ByHand(hand) => aim = Aim::At(hand),
        Interception::None => {}
    }

    let aspect = landing_aspect(referee, who, shot)?;
    let (now, ethereal) = (referee.now(), shot.means == Armament::Flame);
    Ok(Some(Blow {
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

/// Combat 12: deviation, and what lies at the box that it leads to.
fn come_down(
    referee: &mut Referee,
    who: Id,
    shot: Shot,
    test: &Test,
    fate: Fate,
) -> Step<Option<(Id, Aim)>> {
    let (target, level) = (shot.target, test.level);
    let Some(aim) = shot.aim else {
        let (digit, dice) = (
            direction(referee, who, test)?,
            [(100, 125), (100, 25), (20, 5), (6, -1)][level as usize],
        );
        let inches = referee.roll(who, RollKind::Deviation, Dice::one(dice.0).plus(dice.1))?
            * fate.deviation;
        referee.record(Event::Deviated {
            who,
            digit: digit as u8,
            inches: inches as u16,
        });
        return Ok(None);
    };
    let mut spot = aim;
    if level != Level::CriticalSuccess {
        let (digit, dice) = (direction(referee, who, test)?, Dice::d6(3 - level as u8));
        match referee.roll_for(who, RollKind::Deviation, dice, |_| Stakes::Deviation {
            victim: target,
        })? {
            Answer::Location(location) => return Ok(Some((target, Aim::At(location)))),
            distance => spot = aim.deviated(digit, distance.total(dice) * fate.deviation),
        }
    }

    let now = referee.now();
    let (sheet, missiles) = (&now[target].sheet, &now.tables.missiles);
    let hit = missiles.location_at(sheet.body, spot).and_then(|location| {
        match (location.part, now[target].rider) {
            (Part::Rider, Some(rider)) => Some((rider, Aim::Zone(Zone::Legs))),
            (part, _) => sheet
                .has(part, now.tables)
                .then(|| (target, Aim::At(now.on_body(target, location)))),
        }
    });
    let behind_shield = || {
        now.blocks(target)
            .iter()
            .any(|&means| missiles.shield_covers(now.weapon(target, means).defence, spot))
    };
    let landing = match shot.cover {
        Cover::Rows(top) if spot.row <= top && spot.row > 0 => Landing::Cover,
        Cover::Shield if behind_shield() => Landing::Shield,
        _ if hit.is_some() => Landing::Body,
        _ => Landing::Wide,
    };
    referee.record(Event::Landed {
        who,
        target,
        spot,
        landing,
    });
    match hit.filter(|_| landing == Landing::Body) {
        Some((victim, Aim::At(place))) => Ok(Some((
            victim,
            Aim::At(strike::narrow(referee, who, place)?),
        ))),
        None if landing == Landing::Wide => supplement::missed(referee, who, shot, level),
        other => Ok(other),
    }
}

/// The last digit of the roll. A critical has none, and nor does a typed level: then it is 1d8, with 5 read as 9.
fn direction(referee: &mut Referee, who: Id, test: &Test) -> Step<i32> {
    if let Some(roll) = test.roll.filter(|roll| roll % 5 != 0) {
        return Ok(roll % 10);
    }
    let known = test.roll.is_none()
        && matches!(test.level, Level::MarginalFailure | Level::MarginalSuccess);
    let digit = referee
        .roll_for(who, RollKind::Direction, Dice::one(8), |_| Stakes::Digit {
            of_roll: known,
        })?
        .total(Dice::one(8));
    Ok(if digit == 5 { 9 } else { digit })
}

/// The Missile Weapon Fate Table, or for something thrown, a fumble roll. Nothing, if no missile flies.
fn fate(referee: &mut Referee, who: Id, slot: Slot, is_launched: bool) -> Step<Option<Fate>> {
    if !is_launched {
        return Ok((!effects::fumble_roll(referee, who, slot, false)?).then_some(Fate::TRUE));
    }
    let level = referee.test(who, RollKind::Fate, |now| {
        now.with_gm_modifiers(who, now.soundness(who, slot))
    })?;
    let roll = if level == Level::CriticalSuccess {
        0
    } else {
        referee.roll(who, RollKind::Fate, Dice::PERCENTILE)?
    };
    let flies = |deviation, halved| Some(Fate { deviation, halved });
    let (fate, incident) = match (level, roll) {
        (Level::CriticalSuccess, _) => (Some(Fate::TRUE), None),
        (Level::MarginalSuccess, ..=50) => (flies(2, false), None),
        (Level::MarginalSuccess, _) => (flies(1, true), Some(Incident::Shatters)),
        (Level::MarginalFailure, ..=35) => (flies(3, false), None),
        (Level::MarginalFailure, ..=80) => (None, Some(Incident::StringSnaps)),
        (Level::MarginalFailure, _) => (flies(3, true), Some(Incident::StringStretches)),
        (Level::CriticalFailure, ..=30) => (flies(4, false), None),
        (Level::CriticalFailure, ..=70) => (flies(4, false), Some(Incident::BowStrained)),
        (Level::CriticalFailure, _) => (None, Some(Incident::BowSnaps)),
    };
    let is_bow = referee.now().weapon(who, Armament::Weapon(slot)).pull() > 0;
    let incident = incident.filter(|&incident| is_bow || incident != Incident::BowStrained);
    incident
        .into_iter()
        .for_each(|incident| referee.tell(who, incident));
    match incident {
        Some(Incident::StringSnaps | Incident::StringStretches) => {
            shock::set(referee, who, State::Unstrung, true, Because::Consequence)
        }
        Some(Incident::BowStrained) => breakage::change(referee, who, slot, |bow| {
            bow.slack = bow.slack.saturating_add(20)
        }),
        Some(Incident::BowSnaps) => breakage::destroy(referee, who, slot),
        _ => {}
    }
    Ok(fate)
}

enum Interception {
    None,
    Stopped,
    ByHand(Location),
}

/// Combat 13: an active block, or a catch.
fn intercept(referee: &mut Referee, shooter: Id, who: Id, shot: Shot) -> Step<Interception> {
    let Some(Choice::Intercept(how)) = referee.choose(who, Topic::Intercept, |now| {
        now.intercepts(shooter, who, shot)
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
        now.intercept_target(shooter, who, shot, how)
    })?;
    let hand = referee
        .now()
        .free_hands(who)
        .next()
        .map(|hand| Location::new(Part::Hand, hand));
    let (incident, interception) = match (level, how) {
        (Level::CriticalSuccess, Intercept::Catch) => (Incident::Catches, Interception::Stopped),
        (Level::MarginalSuccess, Intercept::Catch) => (
            Incident::CatchesBadly,
            hand.map_or(Interception::None, Interception::ByHand),
        ),
        (Level::CriticalSuccess, _) => (Incident::Deflects, Interception::Stopped),
        (Level::MarginalSuccess, _) => (Incident::Shields, Interception::Stopped),
        _ => (Incident::MissesBlock, Interception::None),
    };
    referee.tell(who, incident);
    if let (Incident::Shields, Intercept::Block(means)) = (incident, how) {
        breakage::check(referee, who, means, None, false)?;
    }
    Ok(interception)
}

/// Combat 13: the business end, unless a d6 says otherwise.
fn landing_aspect(referee: &mut Referee, who: Id, shot: Shot) -> Step<Aspect> {
    let now = referee.now();
    let (weapon, flight) = (
        now.weapon(who, shot.means).clone(),
        now.flight(who, shot.means).cloned(),
    );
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
    let is_free = now.options.missile_defence.on()
        && now[who].is_able()
        && !now[who].is(State::Stunned)
        && !now.is_engaged(who);
    let Some(means) = now.ready_missile(who).filter(|_| is_free) else {
        return Ok(());
    };
    let is_launcher = now.weapon(who, means).kind == WeaponKind::Missile;
    if !referee.agrees(who, Topic::Loose, is_launcher)? {
        return Ok(());
    }
    let shot = Shot {
        means,
        hexes: 2,
        aim: Some(Spot::USUAL),
        cover: Cover::None,
        ..referee.now().usual_shot(who, foe, means)
    };
    shoot(referee, who, shot).map(drop)
}

impl Scene<'_> {
    fn intercepts(self, shooter: Id, who: Id, shot: Shot) -> Menu {
        let mut ways = Vec::new();
        if self[who].can_defend()
            && !self.is_engaged(who)
            && !self[who].is(State::Surprised)
            && !self[who].is_steed()
        {
            let blocks = self.blocks(who).into_iter().filter(|means| {
                self.options.missile_block.on() && matches!(means, Armament::Weapon(_))
            });
            ways.extend(blocks.map(Intercept::Block));
            ways.extend(
                (self.options.missile_catching.on() && self.free_hands(who).next().is_some())
                    .then_some(Intercept::Catch),
            );
        }
        let is_free = |&friend: &Id| {
            self.options.missile_block.on()
                && !self.are_foes(who, friend)
                && self[friend].is_able()
                && !self.is_engaged(friend)
        };
        for friend in self.position.neighbours(who).filter(is_free) {
            let arms = self
                .blocks(friend)
                .into_iter()
                .filter(|means| matches!(means, Armament::Weapon(_)));
            ways.extend(arms.map(|means| Intercept::Shield(friend, means)));
        }
        let offer = |how| Offer {
            target: Some(self.intercept_target(shooter, who, shot, how)),
            ..Offer::new(Choice::Intercept(how))
        };
        let mut offers: Vec<Offer> = ways.into_iter().map(offer).collect();
        offers.sort_by_key(|offer| {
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

    fn intercept_target(self, shooter: Id, who: Id, shot: Shot, how: Intercept) -> TargetNumber {
        let (who, how) = how.by(who);
        let (target, with) = match how {
            Intercept::Block(means) | Intercept::Shield(_, means) => (
                self.wielding(who, means),
                Some(self.weapon(who, means).defence),
            ),
            Intercept::Catch => match self.catching(who) {
                Some(target) => return self.physical(who, target),
                None => (self.unarmed(who), None),
            },
        };
        self.physical(
            who,
            target.plus(
                Cause::Missile,
                self.tables
                    .missiles
                    .block_penalty(with, self.is_fast(shooter, shot)),
            ),
        )
    }
}
