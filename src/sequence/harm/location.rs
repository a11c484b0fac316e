//! Where a blow lands (Combat 10, step 1).

use crate::{
    character::Facing,
    dice::Dice,
    encounter::{Id, RollKind},
    rules::{Body, End, Location, Part, Zone},
    sequence::{
        question::{Answer, Blow, Stakes},
        referee::{Referee, Step},
        supplement,
    },
};

/// Step 1. A part that the victim lacks is rolled again; a blow at one of a team may find the other.
pub fn locate(referee: &mut Referee, blow: &Blow, mut zone: Zone) -> Step<(Id, Location)> {
    let &Blow { by, mut victim, .. } = blow;
    let (part, side) = loop {
        let roll = match referee.roll_for(by, RollKind::Location, Dice::PERCENTILE, |_| {
            Stakes::Location { victim, zone }
        })? {
            Answer::Location(location) => return Ok((victim, location)),
            answer => answer.total(Dice::PERCENTILE),
        };
        let (roll, side) = supplement::pinpointed(referee, by, victim, zone, roll)?;
        let now = referee.now();
        let sheet = &now[victim].sheet;
        let is_weapon = by.is_some();
        match (
            now.tables.locations.column(sheet.body, zone).parts.at(roll),
            now[victim].mount,
            now[victim].rider,
        ) {
            (Part::Steed, Some(steed), _) if is_weapon => (victim, zone) = (steed, Zone::Mid),
            (Part::Rider, _, Some(rider)) if is_weapon => (victim, zone) = (rider, Zone::Legs),
            (part, ..) if sheet.has(part, now.tables) => break (part, side),
            _ => {}
        }
    };

    let place = referee.now().on_body(victim, Location::new(part, side));
    let mut location = narrow(referee, by, place)?;
    if part.is_below_hip() && referee.now()[victim].sheet.body == Body::Quadruped {
        location.end = Some(if referee.roll(by, RollKind::Legs, Dice::one(2))? == 1 {
            End::Fore
        } else {
            End::Hind
        });
    }
    Ok((victim, location))
}

/// Facing is rolled only where the armour differs between front and back.
pub fn roll_facing(referee: &mut Referee, by: Option<Id>, victim: Id, part: Part) -> Step<Facing> {
    let now = referee.now();
    if !(now.options.facing.on() && now[victim].sheet.is_lopsided(part)) {
        return Ok(Facing::Front);
    }
    let roll = referee.roll(by, RollKind::Facing, Dice::PERCENTILE)?;
    Ok(if referee.now().tables.locations.is_front(roll) {
        Facing::Front
    } else {
        Facing::Back
    })
}

/// Combat 10: where on a face or a hand.
pub fn narrow(
    referee: &mut Referee,
    by: impl Into<Option<Id>>,
    location: Location,
) -> Step<Location> {
    if referee
        .now()
        .tables
        .locations
        .details(location.part)
        .is_none()
    {
        return Ok(location);
    }
    let by = by.into();
    let roll = referee.roll(by, RollKind::Detail, Dice::PERCENTILE)?;
    Ok(referee.now().narrowed(by, location, roll))
}
