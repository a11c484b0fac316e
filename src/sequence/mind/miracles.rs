//! What invocations do to those whom they touch (GlossDex).

use super::morale;
use crate::{
    dice::{Dice, Level, percent_of},
    encounter::{
        Because, Boon, Cause, Event, Id, Incident, Reckoning, RollKind, Special, State, Term, Toll,
        Topic,
    },
    rules::{Attribute, Charm, Miracle, Panic, Skill, Span},
    sequence::{
        figures::{ROUNDS_A_MINUTE, Scene},
        harm::{revival, shock},
        question::{Choice, Menu, Offer},
        referee::{Referee, Step, Usually},
    },
    words::{Word, fold},
};

pub fn work(referee: &mut Referee, invoker: Id, who: Id, miracle: &Miracle) -> Step<()> {
    let will = |referee: &mut Referee, multiple| {
        referee.test(who, RollKind::Will, |now| {
            now.with_gm_modifiers(who, now.multiple(who, Attribute::Will, multiple))
        })
    };
    let is_aware = referee.now()[who].is_able();
    match *miracle {
        Miracle::Awe(penalty, span) if is_aware => bestow(referee, who, Charm::Awe, penalty, span)?,
        Miracle::Battlelust(multiple, span) if is_aware => {
            let is_cowed =
                referee.now()[who].is(State::Broken) || referee.now()[who].is(State::Cautious);
            let mood = match will(referee, multiple)? {
                Level::CriticalSuccess => {
                    let moods = |_: Scene| {
                        Menu::of(
                            [Choice::Nothing]
                                .into_iter()
                                .chain(Panic::ALL.iter().map(|&panic| Choice::Mood(panic)))
                                .map(Offer::new),
                        )
                    };
                    if let Some(Choice::Mood(mood)) = referee.choose(who, Topic::Mood, moods)? {
                        Some(mood)
                    } else {
                        None
                    }
                }
                Level::MarginalSuccess => (!is_cowed).then_some(Panic::Berserk),
                Level::MarginalFailure | Level::CriticalFailure => Some(Panic::Desperate),
            };
            morale::set(referee, who, mood);
            bestow(referee, who, Charm::Battlelust, 0, span)?;
        }
        Miracle::Peace(multiple) if is_aware => {
            if will(referee, multiple)?.succeeded() {
                referee.tell(who, Incident::Resists);
            } else {
                referee.enter(who, State::Peaceful, Because::Choice);
            }
        }
        Miracle::Awe(..) | Miracle::Battlelust(..) | Miracle::Peace(_) => {}
        Miracle::Luck(amount) => {
            referee.record(Event::ModifierAdded(who, Term(Cause::Luck, amount)))
        }
        Miracle::Piety(_) if serve_other_gods(referee.now(), invoker, who) => {}
        Miracle::Piety(dice) => {
            let change = referee.roll(invoker, RollKind::Piety, dice)? as i16;
            referee.record(Event::Piety { who, change });
        }
        Miracle::Fatigue(dice) => {
            let change = referee.roll(invoker, RollKind::Fatigue, dice)? as i16;
            referee.record(Event::Fatigue {
                who,
                change,
                toll: Toll::Rite,
            });
        }
        Miracle::Shock(level) => drop(shock::shock_roll(referee, who, level)?),
        Miracle::Boon(charm, amount, span) => bestow(referee, who, charm, amount, span)?,
        Miracle::Special(ref name, amount, span) => {
            let until = Some(last_round(referee, invoker, span)?);
            referee.record(Event::SpecialAdded(
                who,
                Special {
                    name: *name,
                    amount,
                    until,
                },
            ));
        }
        // Which creatures are a god's own is the GM's to say.
        Miracle::Banish(own_only) => {
            let creature = &referee.now().fight[who].sheet;
            let cleric = &referee.now().fight[invoker].sheet;
            let is_likely = creature.deity.is_some()
                && creature.piety == 0
                && (!own_only || creature.deity == cleric.deity);
            if referee.agrees(who, Topic::Denizen, Usually::yes_if(is_likely))? {
                referee.record(Event::Became(who, State::Fled, Because::Choice));
            } else {
                referee.tell(who, Incident::Resists);
            }
        }
        Miracle::Revive(percent) => {
            let target = |now: Scene| {
                let condition = now.hardiness(who);
                let lost = condition.sum() - percent_of(condition.sum(), percent.into());
                now.with_gm_modifiers(who, condition.less(Cause::Severity, lost))
            };
            if referee.test(who, RollKind::Revival, target)?.succeeded() {
                revival::return_to_life(referee, who);
            } else {
                referee.tell_of(invoker, Incident::FailsToRevive, who);
            }
        }
        Miracle::Told(ref effect) => referee.record(Event::Told(who, *effect)),
    }
    Ok(())
}

fn last_round(referee: &mut Referee, who: Id, span: Span) -> Step<u32> {
    let mut rolled = |dice: Dice| {
        referee
            .roll(who, RollKind::Duration, dice)
            .map(i32::unsigned_abs)
    };
    let rounds = match span {
        Span::Rounds(rounds) => rounds.into(),
        Span::Minutes(minutes) => u32::from(minutes) * ROUNDS_A_MINUTE,
        Span::RolledMinutes(dice) => rolled(dice)? * ROUNDS_A_MINUTE,
        Span::RolledHours(dice) => rolled(dice)? * 60 * ROUNDS_A_MINUTE,
    };
    Ok(referee.now().round.saturating_add(rounds))
}

fn bestow(referee: &mut Referee, who: Id, charm: Charm, amount: u8, span: Span) -> Step<()> {
    let until = last_round(referee, who, span)?;
    referee.record(Event::BoonGiven(
        who,
        Boon {
            charm,
            amount,
            until,
        },
    ));
    Ok(())
}

/// GlossDex 29: it takes a test of Will to come up to someone under Protection.
#[inline]
pub fn ward_stops(referee: &mut Referee, who: Id, foe: Id) -> Step<bool> {
    let now = referee.now();
    match now[foe].boon(Charm::Ward) {
        Some(multiple) if !now.adjacent(who, foe) => brave_ward(referee, who, foe, multiple),
        _ => Ok(false),
    }
}

#[cold]
fn brave_ward(referee: &mut Referee, who: Id, foe: Id, multiple: i32) -> Step<bool> {
    let level = referee.test(who, RollKind::Will, |now| {
        now.with_gm_modifiers(who, now.multiple(who, Attribute::Will, multiple as u8))
    })?;
    referee.tell_of(
        who,
        if level.succeeded() {
            Incident::Resists
        } else {
            Incident::WardStops
        },
        foe,
    );
    Ok(!level.succeeded())
}

#[inline]
pub fn break_peace(referee: &mut Referee) {
    if referee.now().survey().has_peace {
        end_peace(referee);
    }
}

#[cold]
fn end_peace(referee: &mut Referee) {
    for who in referee.now().ids() {
        if referee.now()[who].is(State::Peaceful) {
            referee.record(Event::Ceased(who, State::Peaceful, Because::Choice));
        }
    }
}

/// GlossDex 3: a shock roll on Spirit, which also blinds the mind.
pub fn aural_shock(referee: &mut Referee, who: Id) -> Step<()> {
    let level = referee.test(who, RollKind::Aural, |now| {
        now.with_gm_modifiers(who, now.with_penalty(who, now.skill(who, Skill::spirit())))
    })?;
    let hours = match shock::take(referee, who, level)? {
        Level::CriticalFailure => 3,
        Level::MarginalFailure => 1,
        Level::MarginalSuccess | Level::CriticalSuccess => return Ok(()),
    };
    bestow(
        referee,
        who,
        Charm::Mindblind,
        0,
        Span::RolledHours(Dice::d6(hours)),
    )
}

/// Someone with no deity on the sheet is given the benefit of the doubt.
fn serve_other_gods(now: Scene, one: Id, other: Id) -> bool {
    let deities = now[one]
        .sheet
        .deity
        .as_ref()
        .zip(now[other].sheet.deity.as_ref());
    deities.is_some_and(|(one, other)| fold(one) != fold(other))
}
