//! Where a shot comes down (Combat 12).

use std::iter;

use super::fate::Fate;
use crate::{
    dice::{Dice, Level},
    encounter::{Cover, Event, Id, Landing, RollKind, Shot, Test, Topic},
    rules::{Part, Zone},
    sequence::{
        figures::Scene,
        harm::location,
        question::{Aim, Answer, Choice, Menu, Offer, Stakes},
        referee::{Referee, Step},
        supplement,
    },
};

/// Combat 12: deviation, and what lies at the box that it leads to.
pub fn come_down(
    referee: &mut Referee,
    who: Id,
    shot: Shot,
    test: &Test,
    fate: Fate,
) -> Step<Option<(Id, Aim)>> {
    let (target, level) = (shot.target, test.level);
    let Some(aim) = shot.aim else {
        let digit = direction(referee, who, test)?;
        let dice = [(100, 125), (100, 25), (20, 5), (6, -1)][level as usize];
        let inches = referee.roll(who, RollKind::Deviation, Dice::one(dice.0).plus(dice.1))?
            * fate.deviation;
        referee.record(Event::Deviated {
            who,
            digit: digit as u8,
            inches: inches as u16,
        });
        return found_by_the_way(referee, who, target);
    };
    let mut spot = aim;
    if level != Level::CriticalSuccess {
        let digit = direction(referee, who, test)?;
        let dice = Dice::d6(3 - level as u8);
        match referee.roll_for(who, RollKind::Deviation, dice, |_| Stakes::Deviation {
            victim: target,
        })? {
            Answer::Location(location) => return Ok(Some((target, Aim::At(location)))),
            distance => spot = aim.deviated(digit, distance.total(dice) * fate.deviation),
        }
    }

    let now = referee.now();
    let sheet = &now[target].sheet;
    let missiles = &now.tables.missiles;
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
            Aim::At(location::narrow(referee, who, place)?),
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

/// Combat 12: only the GM knows who stands where a shot at a mark comes down.
fn found_by_the_way(referee: &mut Referee, who: Id, target: Id) -> Step<Option<(Id, Aim)>> {
    if !referee.now().options.marks_wound.on() {
        return Ok(None);
    }
    let near = |now: Scene| {
        let people = iter::once(target)
            .chain(now.neighbours(target))
            .filter(|&other| other != who && now[other].is_present());
        Menu::of(
            iter::once(Choice::Nothing)
                .chain(people.map(Choice::Person))
                .map(Offer::new),
        )
    };
    Ok(match referee.choose(who, Topic::Bystander, near)? {
        Some(Choice::Person(victim)) => Some((victim, Aim::Zone(Zone::Mid))),
        _ => None,
    })
}
