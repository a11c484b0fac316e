//! Falls, strain, fire, water, and carrying a comrade (GlossDex).

use super::{
    Aim, Blow, Choice, Force, Menu, Offer, Referee, Restriction, Scene, Step, shock, strike,
    supplement,
};
use crate::{
    character::{Severity, Wound},
    dice::{Dice, Level},
    encounter::{
        Because, Burning, Cause, Event, Gait, Id, Incident, RollKind, SECONDS_A_ROUND, State,
        TargetNumber, Toll,
    },
    rules::{
        Aspect, Attribute, BreathRule, Location, Part, Prognosis, Rate, Side, Skill, Surface, Zone,
    },
};

/// GlossDex 14: no shorter fall hurts, and no shorter one leaves time to twist.
const HARMLESS_FALL: u16 = 5;
const CLEAR_FALL: u16 = 15;
/// GlossDex 37: anyone's chance of reviving the drowned.
const UNTRAINED_REVIVAL: i32 = 20;

/// GlossDex 14. `grabbing` is whether there is anything to grab on the way down.
pub fn fall(
    referee: &mut Referee,
    who: Id,
    feet: u16,
    surface: Surface,
    grabbing: bool,
) -> Step<()> {
    referee.record(Event::Fell { who, feet });
    if supplement::fall(referee, who, feet, surface)? {
        return Ok(());
    }
    let tables = &referee.now().tables.manoeuvres;
    let (acrobatic, dodged) = (tables.acrobatic_fall, tables.dodged_fall);
    let mut dice = i32::from(feet.div_ceil(10))
        + i32::from(tables.surfaces.get(&surface).copied().unwrap_or(0));
    if feet > HARMLESS_FALL && referee.now()[who].can_defend() {
        if grabbing {
            match referee.test(who, RollKind::Grope, |now| {
                now.attribute_target(who, Attribute::Dexterity)
            })? {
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
            let is_acrobat = test
                .target
                .terms()
                .first()
                .is_some_and(|term| term.0 == Cause::Skill(Skill::acrobatics().clone()));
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
    let (id, location) = (
        referee.now()[who].next_wound(),
        Location::new(part, Side::Right),
    );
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
    Ok(())
}

/// One turn of burning armour: the same points on each part under it.
pub fn burn(referee: &mut Referee, who: Id) -> Step<()> {
    let Some(fire) = referee.now()[who].burning.clone() else {
        return Ok(());
    };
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
    referee.record(Event::BurningSet(
        who,
        (turns_left > 0).then_some(Burning { turns_left, ..fire }),
    ));
    Ok(())
}

/// GlossDex 37: once breath is spent, the drowning die in twice Endurance turns.
pub fn hold_breath(referee: &mut Referee, who: Id) {
    let victim = &referee.now().fight[who];
    if !(victim.is(State::Submerged) || victim.is(State::Drowning)) {
        if victim.breathless > 0 {
            referee.record(Event::Breathless { who, turns: 0 });
        }
        return;
    }
    let (turns, endurance) = (
        victim.breathless.saturating_add(1),
        victim.score(Attribute::Endurance),
    );
    let breath = match referee.now().options.breath {
        BreathRule::Endurance => endurance,
        BreathRule::Condition => {
            2 * referee.now().ml(who, Skill::condition()) / SECONDS_A_ROUND as i32
        }
    };
    referee.record(Event::Breathless { who, turns });
    if i32::from(turns) > breath + 2 * endurance {
        shock::die(referee, who, Because::Breath);
    } else if i32::from(turns) > breath {
        shock::faint(referee, who, Because::Breath);
        shock::set(referee, who, State::Drowning, true, Because::Consequence);
    }
}

/// The Swimming Table, for a minute in water of difficulty 0 to 4.
pub fn swim(referee: &mut Referee, who: Id, difficulty: u8) -> Step<()> {
    let level = referee.test(who, RollKind::Swim, |now| {
        now.skill_target(who, Skill::swimming())
    })?;
    let sinks =
        level == Level::CriticalFailure || (level == Level::MarginalFailure && difficulty >= 2);
    referee.tell(
        who,
        if sinks {
            Incident::Sinks
        } else {
            Incident::Swims
        },
    );
    let change = referee.now().fatigue_rate(who) * if sinks { 3 } else { 1 };
    referee.record(Event::Fatigue {
        who,
        change,
        toll: Toll::Running,
    });
    shock::set(referee, who, State::Submerged, sinks, Because::Consequence);
    Ok(())
}

/// GlossDex 37.
pub fn resuscitate(referee: &mut Referee, who: Id, patient: Id) -> Step<()> {
    let target = |now: Scene| {
        let trained = now.ml(who, Skill::physician()) > UNTRAINED_REVIVAL;
        now.with_gm_modifiers(
            who,
            if trained {
                now.skill(who, Skill::physician())
            } else {
                TargetNumber::new(Cause::Untrained, UNTRAINED_REVIVAL)
            },
        )
    };
    let revived = referee.test(who, RollKind::Revival, target)?.succeeded();
    referee.tell_of(
        who,
        if revived {
            Incident::Revives
        } else {
            Incident::FailsToRevive
        },
        patient,
    );
    if revived {
        [State::Drowning, State::Submerged, State::Unconscious]
            .into_iter()
            .for_each(|state| shock::set(referee, patient, state, false, Because::Consequence));
    }
    Ok(())
}

/// GlossDex 6 and 21: lifting someone, and a turn of carrying them.
pub fn carry(referee: &mut Referee, who: Id, burden: Id) -> Step<()> {
    let now = referee.now();
    let step = |attribute| now.burden_step(who, burden, attribute);
    let (lifting, carrying) = (
        step(Attribute::Strength).unwrap_or(4),
        step(Attribute::Endurance).unwrap_or(4),
    );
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
                strain(referee, who)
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
        Level::CriticalFailure => strain(referee, who)?,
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
            referee.record(Event::Moved {
                who,
                gait: Gait::Walk,
                feet,
            });
        }
    }
    Ok(())
}

impl Scene<'_> {
    /// The row of the lifting or carrying table. Nothing, beyond the last.
    fn burden_step(self, who: Id, burden: Id, attribute: Attribute) -> Option<u8> {
        let pounds = ((self[burden].sheet.weight + self.load(burden)).hundredths() / 100) as i32;
        self.tables
            .manoeuvres
            .burdens
            .iter()
            .position(|&multiple| pounds <= i32::from(multiple) * self[who].score(attribute))
            .map(|step| step as u8)
    }

    /// Friends who cannot walk, and first the one being carried already.
    pub(super) fn burdens(self, who: Id) -> Menu {
        let is_fallen = |id: Id| {
            id != who
                && self[id].is_present()
                && !self.are_foes(who, id)
                && !self[id].is_steed()
                && !(self[id].is_conscious() && self.can_stand(id))
        };
        let mut fallen: Vec<Id> = self
            .all()
            .map(|each| each.id)
            .filter(|&id| is_fallen(id))
            .collect();
        fallen.sort_by_key(|&id| self[who].carrying != Some(id));
        let too_heavy = |id| {
            [Attribute::Strength, Attribute::Endurance]
                .into_iter()
                .any(|attribute| self.burden_step(who, id, attribute).is_none())
        };
        Menu::of(fallen.into_iter().map(|id| {
            Offer::new(Choice::Person(id)).unless(too_heavy(id).then_some(Restriction::TooHeavy))
        }))
    }
}
