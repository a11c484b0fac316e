//! Strike delivery (Combat 10).

use serde::{Deserialize, Serialize};

use super::{
    Answer, Contact, Need, Referee, Scene, Stakes, Step, breakage, effects, grapple, read_injury,
    supplement,
};
use crate::{
    character::{Facing, Layer, Sex, Wound, WoundId},
    dice::Dice,
    encounter::{Advantage, Event, Hit, Id, RollKind},
    rules::{
        Aspect, BleedingRule, Body, Effects, End, InjuryPoints, Location, Part, Piece, Zone,
        is_default,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Zone(Zone),
    At(Location),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Force {
    Dice(Dice),
    Exactly(u16),
}

/// A strike that is going to land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    /// Nobody, for a trap or a fall.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<Id>,
    pub victim: Id,
    pub aspect: Aspect,
    pub aim: Aim,
    pub force: Force,
    /// What the weapon adds in this aspect, and what it would add as a blunt one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flat: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub halved: bool,
    /// No armour stops it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ethereal: bool,
}

impl Blow {
    /// From nobody, and with no weapon.
    pub fn new(victim: Id, aspect: Aspect, aim: Aim, force: Force) -> Self {
        Self {
            by: None,
            victim,
            aspect,
            aim,
            force,
            weapon: 0,
            flat: 0,
            halved: false,
            ethereal: false,
        }
    }
}

/// A blow that has landed, and has yet to have its effects.
struct Landed {
    hit: Hit,
    facing: Facing,
    wound: Option<(WoundId, Effects)>,
    knocks_back: bool,
}

/// Simultaneous blows all land before any has its effects, so the dying still strike home.
pub fn deliver(referee: &mut Referee, blows: &[Blow]) -> Step<Vec<Advantage>> {
    let mut landed = Vec::new();
    for blow in blows {
        landed
            .extend(referee.during(&[Need::Present(blow.victim)], |referee| land(referee, blow))?);
    }
    let mut earned = Vec::new();
    for Landed {
        hit,
        facing,
        wound,
        knocks_back,
    } in landed
    {
        let (by, victim, mut failed) = (hit.by, hit.victim, None);
        if let Some((wound, effects)) = wound {
            let needs = [Need::Present(victim), Need::Wound(victim, wound)];
            failed = referee
                .during(&needs, |referee| {
                    effects::suffer(referee, victim, wound, effects)
                })?
                .flatten();
            if let Some(&wound) = referee.now()[victim].wound(wound) {
                breakage::damage_armour(referee, victim, &wound, facing)?;
            }
            grapple::keep_holds(referee, victim)?;
        }
        let wound = wound.and_then(|(wound, _)| referee.now()[victim].wound(wound).copied());
        failed = supplement::landed(referee, &hit, facing, wound)?.or(failed);
        if knocks_back
            && referee.now()[victim].is_present()
            && effects::knock_back(referee, victim)?
        {
            failed = failed.or(Some(RollKind::Stumble));
        }
        if let (Some(who), Some(_)) = (by, failed) {
            earned.push(Advantage {
                who,
                over: victim,
                failed,
            });
        }
    }
    Ok(earned)
}

/// Steps 1 to 3: location, impact and armour.
fn land(referee: &mut Referee, blow: &Blow) -> Step<Landed> {
    let &Blow { by, aspect, .. } = blow;
    let (victim, location) = match blow.aim {
        Aim::Zone(zone) => locate(referee, blow, zone)?,
        Aim::At(location) => (blow.victim, location),
    };
    let facing = facing(referee, by, victim, location.part)?;
    let gap = breakage::find_gaps(referee, by, victim, location, facing, aspect)?;
    let layers = |now: Scene, against| {
        let slips =
            |piece: &Piece| gap.is_some_and(|roll| roll <= now.holes(piece, location, aspect));
        if blow.ethereal {
            Vec::new()
        } else {
            now.layers(victim, location, against, facing, slips)
        }
    };

    let (rolled, weapon, flat, halved) = match blow.force {
        Force::Exactly(impact) => (impact, 0, 0, false),
        Force::Dice(dice) => {
            let stakes = |now: Scene| Stakes::Impact {
                victim,
                location,
                aspect,
                weapon: blow.weapon.into(),
                armour: Layer::total(&layers(now, aspect)),
            };
            match referee.roll_for(by, RollKind::Impact, dice, stakes)? {
                Answer::Impact(impact) => (impact, 0, 0, false),
                answer => (
                    answer.total(dice).clamp(0, u16::MAX.into()) as u16,
                    blow.weapon,
                    blow.flat,
                    blow.halved,
                ),
            }
        }
    };

    let now = referee.now();
    let (from_behind, effects) = (facing == Facing::Back, Effects::default());
    let mut hit = Hit {
        by,
        victim,
        location,
        from_behind,
        aspect,
        rolled,
        weapon,
        halved,
        layers: layers(now, aspect),
        read_as: (aspect, 0),
        effects,
    };
    let (impact, as_blunt) = (
        hit.impact(),
        Hit {
            weapon: flat,
            ..hit.clone()
        }
        .impact(),
    );
    let through_if_blunt = as_blunt - i32::from(Layer::total(&layers(now, Aspect::Blunt)));
    let contact = Contact {
        part: location.part,
        aspect,
        impact,
        layers: hit.layers.clone(),
        through_if_blunt,
    };
    let injury = read_injury(&contact, &now.options, now.tables);
    // Combat 18: it is the impact before armour that knocks back.
    let knocks_back = by.is_some()
        && location.part.is_vital()
        && supplement::knocks_back(now, victim, aspect, impact);
    let injury = injury
        .map(|injury| supplement::injured(referee, &hit, injury))
        .transpose()?;
    injury.into_iter().for_each(|injury| {
        (hit.read_as, hit.effects) = ((injury.aspect, injury.points), injury.effects)
    });
    referee.record(Event::Struck(Box::new(hit.clone())));

    let mut landed = Landed {
        hit,
        facing,
        wound: None,
        knocks_back,
    };
    if let Some(injury) = injury {
        let points = match referee.now().options.injury_points {
            InjuryPoints::Impact => injury.points,
            InjuryPoints::Rolled => {
                injury.severity.floor() + referee.roll(by, RollKind::Points, Dice::one(10))? as u16
            }
        };
        let now = referee.now();
        let bleeding = if now.options.bleeding == BleedingRule::Off {
            0
        } else {
            injury.effects.bleeding
        };
        let wound = Wound {
            bleeding,
            ..Wound::new(
                now[victim].next_wound(),
                location,
                injury.aspect,
                injury.severity,
                points,
            )
        };
        referee.record(Event::Wounded(victim, wound));
        landed.wound = Some((wound.id, injury.effects));
    }
    if aspect == Aspect::Fire && !blow.ethereal {
        breakage::ignite_armour(referee, victim, location, facing, impact);
    }
    Ok(landed)
}

impl Scene<'_> {
    /// Where on a face or a hand that roll falls.
    pub(super) fn narrowed(self, by: Option<Id>, location: Location, roll: i32) -> Location {
        let (roll, side) = supplement::narrow_roll(self, by, location.part, roll);
        // The hand's side is known already; an eye's, cheek's or ear's comes from this roll.
        let side = location
            .side
            .filter(|_| location.part == Part::Hand)
            .unwrap_or(side);
        let details = self.tables.locations.details(location.part);
        details.map_or(location, |details| {
            Location::detailed(details.at(roll), side)
        })
    }

    /// Combat 10: only a male has a groin to be struck in.
    pub(super) fn on_body(self, victim: Id, location: Location) -> Location {
        if location.part == Part::Groin && self[victim].sheet.sex != Sex::Male {
            Location {
                part: Part::Abdomen,
                ..location
            }
        } else {
            location
        }
    }
}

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
        let (sheet, is_weapon) = (&now[victim].sheet, by.is_some());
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
fn facing(referee: &mut Referee, by: Option<Id>, victim: Id, part: Part) -> Step<Facing> {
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
pub(super) fn narrow(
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
