//! Falls and strains (GlossDex 14 and 35).

use super::{holds, shock, strike};
use crate::{
    character::{Severity, Wound},
    dice::{Dice, Level},
    encounter::{Cause, Event, Factor, Id, Incident, Reckoning, RollKind, TargetNumber},
    rules::{Aspect, Attribute, Location, Part, Prognosis, Rate, Side, Skill, Surface, Zone},
    sequence::{
        figures::Scene,
        question::{Aim, Blow, Force},
        referee::{Referee, Step},
        supplement,
    },
};

/// GlossDex 14: no shorter fall hurts, and no shorter one leaves time to twist.
const HARMLESS_FALL: u16 = 5;
const CLEAR_FALL: u16 = 15;
const BROKEN_FALL: u16 = 10;

/// What there is to grab on the way down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnTheWay {
    Nothing,
    Handhold,
}

/// GlossDex 14.
pub fn fall(
    referee: &mut Referee,
    who: Id,
    feet: u16,
    surface: Surface,
    on_the_way: OnTheWay,
) -> Step<()> {
    referee.record(Event::Fell { who, feet });
    if supplement::fall(referee, who, feet, surface)? {
        return Ok(());
    }
    let tables = &referee.now().tables.manoeuvres;
    let acrobatic = tables.acrobatic_fall;
    let dodged = tables.dodged_fall;
    let mut dice = i32::from(feet.div_ceil(10))
        + i32::from(tables.surfaces.get(&surface).copied().unwrap_or(0));
    if feet > HARMLESS_FALL && referee.now()[who].can_defend() {
        if on_the_way == OnTheWay::Handhold {
            match referee.test(who, RollKind::Grope, |now| grabbing_target(now, who))? {
                Level::CriticalSuccess => dice -= 3,
                Level::MarginalSuccess => dice -= 2,
                Level::MarginalFailure => {}
                Level::CriticalFailure => {
                    let wound =
                        roll_wound(referee, who, Part::Forearm, Aspect::Blunt, Dice::one(10))?;
                    referee.record(Event::Wounded(who, wound));
                }
            }
        } else if feet > CLEAR_FALL {
            let test = referee.test_in_full(who, RollKind::Fall, |now| now.dodge(who))?;
            let is_acrobat = *test.target.ability() == Cause::Skill(*Skill::acrobatics());
            dice += i32::from(if is_acrobat { acrobatic } else { dodged }[test.level as usize]);
        }
    }
    if feet <= HARMLESS_FALL || dice <= 0 {
        referee.tell(who, Incident::Unhurt);
        return Ok(());
    }
    shock::fall(referee, who);
    strike::deliver(
        referee,
        &[Blow::new(
            who,
            Aspect::Blunt,
            Aim::Zone(Zone::Mid),
            Force::Dice(Dice::d6(dice.min(200) as u8)),
        )],
    )
    .map(drop)
}

/// A wound of so many points, with no armour and no effects.
fn roll_wound(
    referee: &mut Referee,
    who: Id,
    part: Part,
    aspect: Aspect,
    dice: Dice,
) -> Step<Wound> {
    let points = referee.roll(who, RollKind::Points, dice)? as u16;
    let id = referee.now()[who].next_wound();
    let location = Location::new(part, Side::Right);
    Ok(Wound::new(
        id,
        location,
        aspect,
        Severity::of_points(points),
        points,
    ))
}

/// GlossDex 35: a strained back counts as a squeeze, but heals at H5 with no treatment.
pub fn strain(referee: &mut Referee, who: Id) -> Step<()> {
    let dice = match referee.test(who, RollKind::Strain, |now| now.condition(who))? {
        Level::CriticalFailure => 4,
        Level::MarginalFailure => 2,
        Level::MarginalSuccess | Level::CriticalSuccess => {
            referee.tell(who, Incident::Unstrained);
            return Ok(());
        }
    };
    let mut wound = roll_wound(referee, who, Part::Thorax, Aspect::Squeeze, Dice::d6(dice))?;
    wound.mending.prognosis = Some(Prognosis::Daily(Rate::MILD));
    referee.record(Event::Wounded(who, wound));
    holds::keep_holds(referee, who)
}

fn grabbing_target(now: Scene, who: Id) -> TargetNumber {
    let target = now.attribute_target(who, Attribute::Dexterity);
    let average =
        (5 * (now[who].score(Attribute::Dexterity) + now[who].score(Attribute::Strength)) + 1) / 2;
    let strength = if now.options.ledge_strength.on() {
        average - target.base()
    } else {
        0
    };
    target.with(Factor::Strength, strength)
}

/// HarnMaster II, Falling Damage: the one beneath breaks ten feet of the fall, and takes the same impact.
pub fn fall_on(referee: &mut Referee, who: Id, feet: u16, beneath: Id) -> Step<()> {
    let earlier = referee.recorded().len();
    fall(
        referee,
        who,
        feet.saturating_sub(BROKEN_FALL),
        Surface::Normal,
        OnTheWay::Nothing,
    )?;
    let impact = referee
        .hits_since(earlier)
        .find(|hit| hit.victim == who)
        .map(|hit| hit.rolled);
    if let Some(impact) = impact {
        shock::fall(referee, beneath);
        strike::deliver(
            referee,
            &[Blow::new(
                beneath,
                Aspect::Blunt,
                Aim::Zone(Zone::High),
                Force::Exactly(impact),
            )],
        )?;
    }
    Ok(())
}
