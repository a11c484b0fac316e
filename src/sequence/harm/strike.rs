//! Strike delivery (Combat 10).

use std::sync::Arc;

use smallvec::SmallVec;

use super::{armour_damage, effects, fire, holds, location, stumble};
use crate::{
    character::{Facing, Layer, Wound, WoundId},
    dice::Dice,
    encounter::{Advantage, Event, Hit, RollKind},
    rules::{Aspect, BleedingRule, Effects, InjuryPoints, Penetration, Piece},
    sequence::{
        figures::{Contact, Scene, read_injury},
        question::{Aim, Answer, Blow, Force, Stakes},
        referee::{Need, Referee, Step},
        supplement,
    },
};

/// A blow that has landed, and has yet to have its effects.
struct Landed {
    hit: Arc<Hit>,
    facing: Facing,
    wound: Option<(WoundId, Effects)>,
    knocks_back: bool,
}

/// Simultaneous blows all land before any has its effects, so the dying still strike home.
pub fn deliver(referee: &mut Referee, blows: &[Blow]) -> Step<Vec<Advantage>> {
    let mut landed: SmallVec<[Landed; 2]> = SmallVec::new();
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
        let by = hit.by;
        let victim = hit.victim;
        let mut failed = None;
        if let Some((wound, effects)) = wound {
            let needs = [Need::Present(victim), Need::Wound(victim, wound)];
            failed = referee
                .during(&needs, |referee| {
                    effects::suffer(referee, victim, wound, effects)
                })?
                .flatten();
            if let Some(&wound) = referee.now()[victim].wound(wound) {
                armour_damage::damage_armour(referee, victim, &wound, facing)?;
            }
            holds::keep_holds(referee, victim)?;
        }
        let wound = wound.and_then(|(wound, _)| referee.now()[victim].wound(wound).copied());
        failed = supplement::landed(referee, &hit, facing, wound)?.or(failed);
        if knocks_back
            && referee.now()[victim].is_present()
            && stumble::knock_back(referee, victim)?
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
#[inline]
fn land(referee: &mut Referee, blow: &Blow) -> Step<Landed> {
    let &Blow { by, aspect, .. } = blow;
    let (victim, location) = match blow.aim {
        Aim::Zone(zone) => location::locate(referee, blow, zone)?,
        Aim::At(location) => (blow.victim, location),
    };
    let facing = location::roll_facing(referee, by, victim, location.part)?;
    let gap = armour_damage::find_gaps(referee, by, victim, location, facing, aspect)?;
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
    let from_behind = facing == Facing::Back;
    let effects = Effects::default();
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
    let impact = hit.impact();
    let through_if_blunt = if now.options.non_penetrating == Penetration::Recalculate {
        let as_blunt = Hit {
            weapon: flat,
            ..hit.clone()
        }
        .impact();
        as_blunt - i32::from(Layer::total(&layers(now, Aspect::Blunt)))
    } else {
        0
    };
    let contact = Contact {
        part: location.part,
        aspect,
        impact,
        armour: Layer::worn(&hit.layers),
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
    if let Some(injury) = injury {
        hit.read_as = (injury.aspect, injury.points);
        hit.effects = injury.effects;
    }
    let hit = Arc::new(hit);
    referee.record(Event::Struck(Arc::clone(&hit)));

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
        fire::ignite_armour(referee, victim, location, facing, impact);
    }
    Ok(landed)
}
