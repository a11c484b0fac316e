//! Lifting and carrying someone (GlossDex 6 and 21).

use super::walking;
use crate::{
    dice::{Dice, Level},
    encounter::{Cause, Event, Gait, Id, Incident, Movement, Reckoning, RollKind, Topic},
    rules::{Aspect, Attribute, Location, Part, Side},
    sequence::{
        defaults,
        figures::{FEET_A_HEX, Scene},
        harm::{falling, strike},
        question::{Aim, Blow, Choice, Context, Course, Force, Menu, Offer},
        referee::{Referee, Step, Stride},
        routes,
    },
};

/// GlossDex 6 and 21: lifting someone, and a turn of carrying them.
pub fn carry(referee: &mut Referee, who: Id, burden: Id) -> Step<()> {
    let now = referee.now();
    let step = |attribute| now.burden_step(who, burden, attribute);
    let lifting = step(Attribute::Strength).unwrap_or(4);
    let carrying = step(Attribute::Endurance).unwrap_or(4);
    if now[who].carrying != Some(burden) && lifting > 0 {
        let target = |now: Scene| {
            now.with_special_penalties(
                who,
                now.with_penalty(who, now.multiple(who, Attribute::Strength, 5 - lifting)),
            )
        };
        let level = referee.test(who, RollKind::Lift, target)?;
        if !level.succeeded() {
            referee.tell_of(who, Incident::CannotLift, burden);
            return if level == Level::CriticalFailure {
                falling::strain(referee, who)
            } else {
                Ok(())
            };
        }
    }
    let level = referee.test(who, RollKind::Carry, |now| {
        now.condition(who)
            .less(Cause::Burden, 10 * i32::from(carrying))
    })?;
    referee.tell_of(
        who,
        [
            Incident::DropsLoad,
            Incident::SetsDown,
            Incident::Carries,
            Incident::Carries,
        ][level as usize],
        burden,
    );
    referee.record(Event::Carried {
        who,
        burden: level.succeeded().then_some(burden),
    });
    match level {
        Level::CriticalFailure => {
            falling::strain(referee, who)?;
            dodge_load(referee, who)?;
        }
        Level::MarginalFailure => {}
        _ => {
            let feet = referee.now().reach(
                who,
                if level == Level::CriticalSuccess {
                    Gait::Walk
                } else {
                    Gait::Crawl
                },
            );
            if referee.now().has_map() {
                return bear(referee, who, feet);
            }
            referee.move_about(
                who,
                Stride {
                    gait: Gait::Walk,
                    feet,
                },
            );
        }
    }
    Ok(())
}

/// GlossDex 6: a dropped load may land on the foot. Its two dice are ours.
fn dodge_load(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now().options.loads_fall.on()
        && !referee
            .test(who, RollKind::Leap, |now| now.dodge(who))?
            .succeeded()
    {
        let foot = Aim::At(Location::new(Part::Foot, Side::Right));
        strike::deliver(
            referee,
            &[Blow::new(
                who,
                Aspect::Blunt,
                foot,
                Force::Dice(Dice::d6(2)),
            )],
        )?;
    }
    Ok(())
}

/// On a map, the carrier says where to.
fn bear(referee: &mut Referee, who: Id, feet: u16) -> Step<()> {
    let menu = |_: Scene| Menu {
        context: Context::Route(Movement::Free),
        ..Menu::of([Choice::Away, Choice::Nothing].map(Offer::new))
    };
    let course = referee
        .choose(who, Topic::Heading, menu)?
        .and_then(|choice| defaults::course_of(Movement::Free, choice));
    let now = referee.now();
    let route = course.and_then(|course| {
        routes::plot(
            now,
            who,
            Course {
                gait: Some(Gait::Walk),
                ..course
            },
        )
        .ok()
    });
    let steps = usize::from(feet / FEET_A_HEX as u16);
    match route.and_then(|route| routes::part_of(now, who, &route, steps)) {
        Some((part, _)) => walking::walk(referee, who, &part).map(drop),
        None => Ok(()),
    }
}
