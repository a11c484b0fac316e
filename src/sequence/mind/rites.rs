//! Spells, talents and invocations (Combat 6-7, GlossDex).

use super::miracles;
use crate::{
    character::Power,
    dice::Level,
    encounter::{
        Casting, Combatant, Event, Id, Incident, Rite, RollKind, SECONDS_A_ROUND, State, Toll,
        Topic,
    },
    rules::{Miracle, Whom},
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Offer, Restriction},
        referee::{Need, Referee, Step, Usually},
        supplement,
    },
};

/// Asks whom a rite is for, if it is for someone, and gives it ready to begin.
pub fn prepare(referee: &mut Referee, who: Id, rite: Rite) -> Step<Option<Casting>> {
    let now = referee.now();
    let (name, seconds, whom) = match rite {
        Rite::Power(at) => match now[who].sheet.powers.get(usize::from(at)) {
            Some(power) => (power.name, power.seconds, None),
            None => return Ok(None),
        },
        Rite::Invocation(at) => match now.tables.rites.invocations.get(usize::from(at)) {
            Some(invocation) => (invocation.name, invocation.seconds, invocation.subject),
            None => return Ok(None),
        },
    };
    let mut casting = Casting {
        rite,
        name,
        subject: None,
        turns_left: seconds.div_ceil(SECONDS_A_ROUND as u16).max(1),
    };
    if let Some(whom) = whom {
        // A blessing is never for oneself.
        let is_blessing = matches!(rite, Rite::Invocation(at) if now.tables.rites.invocations[usize::from(at)].is_blessing());
        let subjects = |now: Scene| {
            Menu::of(
                among(now, who, whom, None)
                    .into_iter()
                    .filter(|&id| id != who || !is_blessing)
                    .map(|id| {
                        Offer::new(Choice::Person(id)).unless(
                            (!is_within(
                                now,
                                who,
                                id,
                                reach_of(now, who, rite, Level::MarginalSuccess),
                            ))
                            .then_some(Restriction::TooFar),
                        )
                    }),
            )
        };
        let Some(Choice::Person(subject)) = referee.choose(who, Topic::Subject, subjects)? else {
            return Ok(None);
        };
        casting.subject = Some(subject);
    }
    Ok(Some(casting))
}

/// One turn of it. The test comes with the last.
pub fn cast(referee: &mut Referee, who: Id, casting: Casting) -> Step<()> {
    if casting.turns_left > 1 {
        referee.record(Event::CastingSet(
            who,
            Some(Casting {
                turns_left: casting.turns_left - 1,
                ..casting
            }),
        ));
        return Ok(());
    }
    let Some(rite) = referee.now().rite_being_cast(who, &casting) else {
        referee.tell(who, Incident::Abandons);
        referee.record(Event::CastingSet(who, None));
        return Ok(());
    };
    pay(referee, who, &casting);
    let test = |referee: &mut Referee| {
        referee.test(who, RollKind::Casting, |now| now.rite_target(who, rite))
    };
    let level = referee
        .during(&[Need::Conscious(who)], test)?
        .unwrap_or(Level::CriticalFailure);
    finish(referee, who, &casting, level)
}

fn pay(referee: &mut Referee, who: Id, casting: &Casting) {
    if matches!(casting.rite, Rite::Invocation(_)) {
        pay_for(referee, who, &casting.name);
    }
}

/// Religion 9: the piety is spent before the test, whatever comes of it.
pub fn pay_for(referee: &mut Referee, who: Id, invocation: &str) {
    let piety = referee.now().terms(who, invocation).piety;
    if piety > 0 {
        referee.record(Event::Piety {
            who,
            change: -(piety as i16),
        });
    }
}

/// GlossDex 33: a stun or a faint makes whatever was being cast fail critically.
pub fn spoil(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    let spoilt = now
        .all()
        .filter(|caster| caster.is(State::Stunned) || !caster.can_defend());
    for (who, casting) in spoilt
        .filter_map(|caster| Some((caster.id, caster.casting.clone()?)))
        .collect::<Vec<_>>()
    {
        referee.tell(who, Incident::Spoiled);
        pay(referee, who, &casting);
        finish(referee, who, &casting, Level::CriticalFailure)?;
    }
    Ok(())
}

pub fn finish(referee: &mut Referee, who: Id, casting: &Casting, level: Level) -> Step<()> {
    referee.record(Event::Cast {
        who,
        name: casting.name,
        level,
    });
    if referee.now()[who].casting.is_some() {
        referee.record(Event::CastingSet(who, None));
    }
    let now = referee.now();
    let Some(rite) = now.rite_being_cast(who, casting) else {
        return Ok(());
    };
    match rite {
        Rite::Power(at) => {
            let Some(&Power {
                fatigue, talent, ..
            }) = now[who].sheet.powers.get(usize::from(at))
            else {
                return Ok(());
            };
            if fatigue > 0 {
                let change = i16::from(fatigue).saturating_add_unsigned(now.fatigue_index(who));
                referee.record(Event::Fatigue {
                    who,
                    change,
                    toll: Toll::Rite,
                });
            }
            if talent && level == Level::CriticalFailure {
                supplement::misfire(referee, who, fatigue)?;
            }
        }
        Rite::Invocation(at) => {
            let results = now
                .tables
                .rites
                .invocations
                .get(usize::from(at))
                .map(|invocation| invocation.at(level).to_vec());
            let reach = reach_of(now, who, rite, level);
            for (whom, miracle) in results.unwrap_or_default() {
                // The one subject was judged to be in reach when chosen.
                let mut touched = among(referee.now(), who, whom, casting.subject);
                touched.retain(|&other| {
                    casting.subject.is_some() || is_within(referee.now(), who, other, reach)
                });
                let is_for_the_dead = matches!(miracle, Miracle::Revive(_));
                touched.retain(|&other| referee.now()[other].is_present() != is_for_the_dead);
                for subject in touched {
                    let needs = [Need::Present(subject)];
                    let needs = if is_for_the_dead { &[][..] } else { &needs };
                    referee.during(needs, |referee| {
                        miracles::work(referee, who, subject, &miracle)
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// Combat 7, Esoteric Defence. Whether a successful power stops the attack is the GM's to say.
pub fn foils(referee: &mut Referee, who: Id, attacker: Id, power: u8) -> Step<bool> {
    let Some(casting) = prepare(referee, who, Rite::Power(power))? else {
        return Ok(false);
    };
    let level = referee.test(who, RollKind::Casting, |now| {
        now.rite_target(who, casting.rite)
    })?;
    finish(referee, who, &casting, level)?;
    let foiled = level.succeeded() && referee.agrees(who, Topic::Foiled, Usually::Yes)?;
    if foiled {
        referee.tell_of(who, Incident::Foils, attacker);
    }
    Ok(foiled)
}

fn reach_of(now: Scene, who: Id, rite: Rite, level: Level) -> u16 {
    let Rite::Invocation(at) = rite else {
        return u16::MAX;
    };
    let mastery = now
        .ritual(who)
        .filter(|_| now.options.distant_pain.on())
        .map(|ritual| now.ml(who, ritual));
    now.tables
        .rites
        .invocations
        .get(usize::from(at))
        .map_or(u16::MAX, |invocation| invocation.reach(level, mastery))
}

/// Without a map friends are taken to be at hand, and so is a foe whose distance nobody has given.
fn is_within(now: Scene, who: Id, other: Id, hexes: u16) -> bool {
    match now.map() {
        Some(_) if hexes <= 1 => now.can_touch(who, other),
        None if !now.are_foes(who, other) => true,
        _ => now.range(who, other).is_none_or(|range| range <= hexes),
    }
}

fn among(now: Scene, invoker: Id, whom: Whom, subject: Option<Id>) -> Vec<Id> {
    let is_touched = |id: Id| match whom {
        Whom::Invoker => id == invoker,
        Whom::Subject => Some(id) == subject,
        Whom::Friends => !now.are_foes(invoker, id),
        Whom::Foes => now.are_foes(invoker, id),
        Whom::Others | Whom::Dead => id != invoker,
    };
    let is_there = |each: &Combatant| match whom {
        Whom::Dead => each.is(State::Dead) && !each.is(State::Removed),
        Whom::Subject => each.is_present() || each.is(State::Dead),
        _ => each.is_present(),
    };
    now.all()
        .filter(|each| is_there(each) && is_touched(each.id))
        .map(|each| each.id)
        .collect()
}
