//! Strike delivery (Combat 10).

use serde::{Deserialize, Serialize};

use super::{Answer, Contact, Need, Referee, Scene, Stakes, Step, effects, read_injury};
use crate::{
    character::{Facing, Sex, Wound, WoundId},
    dice::Dice,
    encounter::{Claim, Event, Hit, Id, RollKind},
    rules::{Aspect, BleedingRule, Body, Effects, End, InjuryPoints, Location, Part, Side, Zone, is_default},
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
}

/// Simultaneous blows all land before any has its effects, so the dying still strike home.
pub fn deliver(referee: &mut Referee, blows: &[Blow]) -> Step<Vec<Claim>> {
    let mut wounds = Vec::new();
    for blow in blows {
        let landed = referee.during(&[Need::Present(blow.victim)], |referee| land(referee, blow))?;
        wounds.extend(landed.flatten().map(|(wound, effects)| (blow, wound, effects)));
    }
    let mut claims = Vec::new();
    for (blow, wound, effects) in wounds {
        let victim = blow.victim;
        let needs = [Need::Present(victim), Need::Wound(victim, wound)];
        let failed =
            referee.during(&needs, |referee| effects::suffer(referee, victim, wound, effects))?.flatten();
        if let (Some(who), Some(_)) = (blow.by, failed) {
            claims.push(Claim { who, over: victim, failed });
        }
    }
    Ok(claims)
}

/// Steps 1 to 3: location, impact and armour.
fn land(referee: &mut Referee, blow: &Blow) -> Step<Option<(WoundId, Effects)>> {
    let &Blow { by, victim, aspect, .. } = blow;
    let location = match blow.aim {
        Aim::Zone(zone) => locate(referee, blow, zone)?,
        Aim::At(location) => location,
    };
    let facing = facing(referee, blow, location.part)?;
    let armour = |now: Scene, aspect| now[victim].sheet.protection(location.part, aspect, facing);

    let (rolled, weapon, flat) = match blow.force {
        Force::Exactly(impact) => (impact, 0, 0),
        Force::Dice(dice) => {
            let stakes = |now: Scene| Stakes::Impact {
                victim,
                location,
                aspect,
                weapon: blow.weapon.into(),
                armour: armour(now, aspect),
            };
            match referee.roll_for(by, RollKind::Impact, dice, stakes)? {
                Answer::Impact(impact) => (impact, 0, 0),
                answer => (answer.total(dice).clamp(0, u16::MAX.into()) as u16, blow.weapon, blow.flat),
            }
        }
    };

    let now = referee.now();
    let contact = Contact {
        part: location.part,
        aspect,
        impact: i32::from(rolled) + i32::from(weapon),
        layers: now[victim].sheet.layers(location.part, aspect, facing),
        through_if_blunt: i32::from(rolled) + i32::from(flat) - i32::from(armour(now, Aspect::Blunt)),
    };
    let injury = read_injury(&contact, &now.options, now.tables);
    referee.record(Event::Struck(Box::new(Hit {
        by,
        victim,
        location,
        from_behind: facing == Facing::Back,
        aspect,
        rolled,
        weapon,
        layers: contact.layers,
        read_as: injury.map_or((aspect, 0), |injury| (injury.aspect, injury.points)),
        effects: injury.map(|injury| injury.effects).unwrap_or_default(),
    })));
    let Some(injury) = injury else { return Ok(None) };

    let points = match referee.now().options.injury_points {
        InjuryPoints::Impact => injury.points,
        InjuryPoints::Rolled => {
            injury.severity.floor() + referee.roll(by, RollKind::Points, Dice::one(10))? as u16
        }
    };
    let now = referee.now();
    let wound = Wound {
        id: now[victim].next_wound(),
        location,
        aspect: injury.aspect,
        severity: injury.severity,
        points,
        bleeding: if now.options.bleeding == BleedingRule::Off { 0 } else { injury.effects.bleeding },
        severed: false,
    };
    referee.record(Event::Wounded(victim, wound));
    Ok(Some((wound.id, injury.effects)))
}

/// Step 1. A part that the victim lacks is rolled again.
fn locate(referee: &mut Referee, blow: &Blow, zone: Zone) -> Step<Location> {
    let &Blow { by, victim, .. } = blow;
    let (part, side) = loop {
        let roll = match referee
            .roll_for(by, RollKind::Location, Dice::PERCENTILE, |_| Stakes::Location { victim, zone })?
        {
            Answer::Location(location) => return Ok(location),
            answer => answer.total(Dice::PERCENTILE),
        };
        let now = referee.now();
        let sheet = &now[victim].sheet;
        match now.tables.locations.column(sheet.body, zone).parts.at(roll) {
            Part::Groin if sheet.sex != Sex::Male => break (Part::Abdomen, Side::of_roll(roll)),
            part if sheet.has(part, now.tables) => break (part, Side::of_roll(roll)),
            _ => {}
        }
    };

    let mut location = Location::new(part, side);
    if referee.now().tables.locations.details(part).is_some() {
        let roll = referee.roll(by, RollKind::Detail, Dice::PERCENTILE)?;
        // The hand's side is known already; an eye's, cheek's or ear's comes from this roll.
        let side = if part == Part::Hand { side } else { Side::of_roll(roll) };
        let details = referee.now().tables.locations.details(part);
        location = details.map_or(location, |details| Location::detailed(details.at(roll), side));
    }
    if part.is_below_hip() && referee.now()[victim].sheet.body == Body::Quadruped {
        location.end =
            Some(if referee.roll(by, RollKind::Legs, Dice::one(2))? == 1 { End::Fore } else { End::Hind });
    }
    Ok(location)
}

/// Facing is rolled only where the armour differs between front and back.
fn facing(referee: &mut Referee, blow: &Blow, part: Part) -> Step<Facing> {
    let now = referee.now();
    if !(now.options.facing.on() && now[blow.victim].sheet.is_lopsided(part)) {
        return Ok(Facing::Front);
    }
    let roll = referee.roll(blow.by, RollKind::Facing, Dice::PERCENTILE)?;
    Ok(if referee.now().tables.locations.is_front(roll) { Facing::Front } else { Facing::Back })
}
