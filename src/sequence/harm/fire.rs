//! Armour that catches fire, and the burns that it gives.

use super::holds;
use crate::{
    character::{Facing, Severity, Wound},
    dice::Dice,
    encounter::{Burning, Event, Id, RollKind},
    rules::{Aspect, Location, Side},
    sequence::{
        referee::{Referee, Step},
        supplement,
    },
};

/// Armour Protective Values: the fire impact that sets armour alight.
pub const KINDLING: i32 = 16;

/// Of the flammable pieces struck, the one that burns fiercest catches.
pub fn ignite_armour(
    referee: &mut Referee,
    victim: Id,
    location: Location,
    facing: Facing,
    impact: i32,
) {
    let now = referee.now();
    let fires = now[victim]
        .sheet
        .pieces_over(location, facing)
        .filter_map(|(.., piece)| now.fire_of(piece));
    if let Some(fire) = fires.max_by_key(|fire| fire.dice)
        && now.options.burning_armour.on()
        && impact >= KINDLING
    {
        referee.record(Event::BurningSet(victim, Some(fire)));
    }
}

/// One turn of burning armour: the same points on each part under it.
#[inline(always)]
pub fn burn(referee: &mut Referee, who: Id) -> Step<()> {
    match &referee.now()[who].burning {
        Some(fire) => burn_on(referee, who, fire.clone()),
        None => Ok(()),
    }
}

#[cold]
fn burn_on(referee: &mut Referee, who: Id, fire: Burning) -> Step<()> {
    let points = referee.roll(who, RollKind::Burn, Dice::d6(fire.dice.max(1)))? as u16;
    referee.record(Event::Burnt {
        who,
        points,
        parts: fire.covers.len() as u8,
    });
    for &part in &fire.covers {
        let victim = &referee.now().fight[who];
        let old = victim
            .wounds
            .iter()
            .rfind(|wound| wound.aspect == Aspect::Fire && wound.location.part == part)
            .copied();
        let total = points.saturating_add(old.map_or(0, |old| old.points));
        let wound = Wound::new(
            victim.next_wound(),
            Location::new(part, Side::Right),
            Aspect::Fire,
            Severity::of_points(total),
            total,
        );
        referee.record(old.map_or(Event::Wounded(who, wound), |old| {
            Event::WoundChanged(
                who,
                Wound {
                    points: total,
                    severity: wound.severity,
                    ..old
                },
            )
        }));
    }
    let turns_left = fire.turns_left.saturating_sub(1);
    let beneath = supplement::burnt(referee, who, &fire, points);
    let still_burning = (turns_left > 0).then_some(Burning { turns_left, ..fire });
    referee.record(Event::BurningSet(who, beneath.or(still_burning)));
    holds::keep_holds(referee, who)
}
