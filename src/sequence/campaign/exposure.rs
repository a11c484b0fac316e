//! An hour in the cold or the heat (HarnMaster II, Weather).

use super::provisions::fall_into_coma;
use crate::{
    character::{Facing, Hardship, Layer, Severity, Wound},
    dice::Dice,
    encounter::{Because, Care, Combatant, Event, Happening, Id, Remark, RollKind},
    rules::{Air, Aspect, Attribute, Condition, Location, Minutes, Part, Side},
    sequence::{
        figures::Scene,
        harm::shock,
        referee::{Referee, Step},
        supplement::checks,
    },
};

/// In degrees Celsius.
const BLOOD_HEAT: i32 = 37;
const COMA_FROM: i32 = 40;
const DEATH_FROM: i32 = 44;
const CERTAIN_DEATH: i32 = 47;
/// Someone who lies senseless in the frost dies in so many minutes for each point of Endurance.
const MINUTES_TO_FREEZE: i32 = 5;

fn air(now: Scene, one: &Combatant) -> Air {
    let air = |condition| {
        if let Condition::Air(air) = condition {
            Some(air)
        } else {
            None
        }
    };
    let outside = now
        .conditions_of(one.id)
        .find_map(air)
        .filter(|_| one.sheet.pursuits.camp.rough);
    outside.unwrap_or(Air::Mild)
}

pub fn is_hourly(now: Scene, one: &Combatant) -> bool {
    let hardship = &one.sheet.pursuits.hardship;
    hardship.heat > 0
        || hardship.hours_to_onset.is_some()
        || hardship.sunburnt
        || (one.sheet.pursuits.camp.rough && air(now, one) != Air::Mild)
}

pub fn hour(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    if !is_hourly(now, &now[who]) {
        return Ok(());
    }
    let air = air(now, &now[who]);
    let before = now[who].sheet.pursuits.hardship;
    let endurance = now[who].score(Attribute::Endurance);
    let mut hardship = before;
    referee.record_care(Care::Seen(who));
    if air != Air::Hot {
        // The book has no rate of cooling: ours is a degree an hour.
        hardship.heat = hardship.heat.saturating_sub(endurance as u16);
        hardship.sunburnt = false;
    }
    match air {
        Air::Mild => (hardship.hours_to_onset, hardship.hours_senseless) = (None, 0),
        Air::Freezing => freeze(referee, who, &mut hardship)?,
        Air::Hot => swelter(referee, who, &mut hardship)?,
    }
    if hardship != before {
        referee.record_happening(Happening::Endured(who, hardship));
    }
    Ok(())
}

/// Counts an hour off the 1d4 that the weather takes to tell, and says whether it now does.
fn sets_in(referee: &mut Referee, who: Id, hardship: &mut Hardship) -> Step<bool> {
    let hours = match hardship.hours_to_onset {
        Some(hours) => hours,
        None => referee
            .roll(
                who,
                RollKind::Exposure,
                referee.now().tables.campaign().road.onset,
            )?
            .clamp(1, 99) as u8,
    };
    hardship.hours_to_onset = (hours > 1).then(|| hours - 1);
    Ok(hardship.hours_to_onset.is_none())
}

fn freeze(referee: &mut Referee, who: Id, hardship: &mut Hardship) -> Step<()> {
    let one = &referee.now().fight[who];
    hardship.hours_senseless = if one.is_conscious() {
        0
    } else {
        hardship.hours_senseless.saturating_add(1)
    };
    let minutes = i32::from(hardship.hours_senseless) * Minutes::HOUR.0 as i32;
    if minutes >= MINUTES_TO_FREEZE * one.score(Attribute::Endurance) {
        shock::die(referee, who, Because::Roll);
    } else if sets_in(referee, who, hardship)? {
        let wounds = referee.now()[who].wounds.len();
        checks::freeze(referee, who)?;
        if referee.now()[who].wounds.len() > wounds {
            shock::shock_roll(referee, who, 3)?;
        }
    }
    Ok(())
}

fn swelter(referee: &mut Referee, who: Id, hardship: &mut Hardship) -> Step<()> {
    let now = referee.now();
    let endurance = now[who].score(Attribute::Endurance);
    let rate = now.fatigue_rate(who).unsigned_abs();
    let degrees = |tally: u16| BLOOD_HEAT + i32::from(tally) / endurance;
    let before = degrees(hardship.heat);
    // By night it is the heat that tells, and not the sun.
    let is_sunny = now
        .today()
        .is_some_and(|today| now.tables.campaign().is_daylight(today));
    hardship.heat = hardship
        .heat
        .saturating_add(if now[who].sheet.pursuits.camp.marching {
            rate
        } else {
            rate / 2
        });
    if is_sunny && !hardship.sunburnt && sets_in(referee, who, hardship)? {
        hardship.sunburnt = true;
        burn(referee, who)?;
    }
    for degree in before + 1..=degrees(hardship.heat).min(CERTAIN_DEATH) {
        if referee.now()[who].is_present() {
            overheat(referee, who, degree)?;
        }
    }
    Ok(())
}

/// An impact of 1 on each bare part, with injury points by complexion.
fn burn(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    let sheet = &now[who].sheet;
    let of_complexion = sheet
        .background
        .complexion
        .as_ref()
        .and_then(|complexion| now.tables.campaign().road.sunburn.get(complexion));
    let dice = of_complexion.copied().unwrap_or(Dice::one(3));
    let parts = [
        Part::Face,
        Part::Neck,
        Part::Shoulder,
        Part::UpperArm,
        Part::Forearm,
        Part::Hand,
    ]
    .into_iter();
    let places = parts
        .filter(|&part| sheet.has(part, now.tables))
        .map(|part| Location::new(part, Side::Right));
    let is_bare = |place: &Location| {
        Layer::total(&now.layers(who, *place, Aspect::Fire, Facing::Front, |_| false)) == 0
    };
    for location in places.filter(is_bare).collect::<Vec<_>>() {
        let points = referee.roll(None, RollKind::Points, dice)?.clamp(1, 99) as u16;
        let wound = Wound::new(
            referee.now()[who].next_wound(),
            location,
            Aspect::Fire,
            Severity::Minor,
            points,
        );
        referee.record(Event::Wounded(who, wound));
    }
    Ok(())
}

/// From 40 degrees three d6 and more against Endurance avoid a coma, and from 44 a multiple of it avoids death.
fn overheat(referee: &mut Referee, who: Id, degrees: i32) -> Step<()> {
    referee.remark(who, Remark::Overheated(degrees as u8));
    let endurance = referee.now()[who].score(Attribute::Endurance);
    if degrees >= CERTAIN_DEATH {
        shock::die(referee, who, Because::Roll);
    } else if degrees >= DEATH_FROM {
        let multiple = (CERTAIN_DEATH - degrees) as u8;
        if !referee
            .test(who, RollKind::Kill, |now| {
                now.multiple(who, Attribute::Endurance, multiple)
            })?
            .succeeded()
        {
            shock::die(referee, who, Because::Roll);
        }
    } else if degrees >= COMA_FROM && referee.now()[who].is_conscious() {
        let dice = Dice::d6((degrees - BLOOD_HEAT) as u8);
        if referee.roll(who, RollKind::Exposure, dice)? > endurance {
            fall_into_coma(referee, who, Because::Roll);
        }
    }
    Ok(())
}
