//! Reaction and luck rolls, grappling hooks, travel and cold.

use crate::{
    character::{Facing, Layer, Severity, Wound},
    dice::{Dice, Level},
    encounter::{Because, Event, Factor, Id, Incident, Reckoning, RollKind, State, Tactic, Toll},
    rules::{Aspect, Condition, Detail, Location, Part, Rain, Side, Skill},
    sequence::{
        harm::holds,
        referee::{Referee, Step},
    },
};

/// Weather: the windforce from which it counts as windy.
/// In injury points, at one place.
const MOST_FROSTBITE: u16 = 35;
const WINDY: i32 = 2;
const HOOK_EML: i32 = 5;

/// A reaction that was rolled before this turn holds for it; an older one has passed.
#[inline]
pub fn react_to_surprise(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].tactics.has_reacted {
        referee.record_tactic(Tactic::Reacted(who, false));
        return Ok(());
    }
    for passing in [State::Flustered, State::Frozen] {
        referee.leave(who, passing, Because::Consequence);
    }
    let now = referee.now();
    if now.options.reaction_rolls.on() && now[who].is(State::Surprised) && now[who].is_able() {
        react(referee, who)
    } else {
        Ok(())
    }
}

/// Reaction Rolls: full EML, half EML, the turn lost, or the whole round lost with no defence.
#[cold]
pub fn react(referee: &mut Referee, who: Id) -> Step<()> {
    let level = referee.test(who, RollKind::Initiative, |now| {
        now.skill_target(who, Skill::initiative())
    })?;
    if level.succeeded() {
        referee.leave(who, State::Surprised, Because::Consequence);
    } else {
        referee.enter(who, State::Surprised, Because::Consequence);
    }
    if level == Level::MarginalSuccess {
        referee.enter(who, State::Flustered, Because::Choice);
    } else {
        referee.leave(who, State::Flustered, Because::Choice);
    }
    if level == Level::CriticalFailure {
        referee.enter(who, State::Frozen, Because::Choice);
    } else {
        referee.leave(who, State::Frozen, Because::Choice);
    }
    if referee.now().acting != Some(who) {
        referee.record_tactic(Tactic::Reacted(who, true));
    }
    Ok(())
}

/// Throwing a Grapple: the hook's weight leaves a slim chance, but it flies by the thrower's own EML.
pub fn throw_hook(referee: &mut Referee, who: Id) -> Step<()> {
    let eml = referee
        .now()
        .skill_target(who, Skill::throwing())
        .sum()
        .max(HOOK_EML);
    let level = referee.test(who, RollKind::Attack, |now| {
        now.skill_target(who, Skill::throwing())
            .with(Factor::Hook, -(eml - HOOK_EML).max(0))
    })?;
    let halves = match level {
        Level::CriticalSuccess => 4,
        Level::MarginalSuccess => 3,
        Level::MarginalFailure => 2,
        Level::CriticalFailure => 0,
    };
    referee.record_tactic(Tactic::Hooked {
        who,
        feet: (halves * eml).unsigned_abs().div_ceil(2),
    });
    Ok(())
}

/// Luck Rolls: the second of two rolls must not be over the first.
pub fn luck(referee: &mut Referee, who: Id) -> Step<()> {
    let first = referee.roll(who, RollKind::Luck, Dice::PERCENTILE)?;
    let is_lucky = referee.roll(who, RollKind::Luck, Dice::PERCENTILE)? <= first;
    referee.tell(
        who,
        if is_lucky {
            Incident::Lucky
        } else {
            Incident::Unlucky
        },
    );
    Ok(())
}

/// Fatigue: the fatigue rate for each hour on the road.
pub fn travel(referee: &mut Referee, who: Id, hours: u8) {
    let change = referee.now().fatigue_rate(who).saturating_mul(hours.into());
    referee.record(Event::Fatigue {
        who,
        change,
        toll: Toll::Ruling,
    });
}

/// Weather: some hours in the freezing cold. Each part that the frost gets through to has 1d10 points, and
/// the face, hands and feet 2d10.
pub fn freeze(referee: &mut Referee, who: Id) -> Step<()> {
    let is_bitter = |condition: &Condition| match *condition {
        Condition::Wind(force) => force.get() >= WINDY,
        Condition::Rain(rain) => rain != Rain::None,
        _ => false,
    };
    let sides = 2 + 2 * referee.now().conditions_of(who).filter(is_bitter).count() as u16;
    let impact = referee.roll(None, RollKind::Impact, Dice::one(sides))?;
    let now = referee.now();
    let parts =
        Part::anatomy().filter(|&part| part != Part::Eye && now[who].sheet.has(part, now.tables));
    let places = parts.flat_map(|part| {
        let sides = [Side::Right, Side::Left]
            .into_iter()
            .take(if part.is_paired() { 2 } else { 1 });
        sides.map(move |side| {
            if part == Part::Face {
                Location::detailed(Detail::Nose, side)
            } else {
                Location::new(part, side)
            }
        })
    });
    let warmth =
        |place| Layer::total(&now.layers(who, place, Aspect::Frost, Facing::Front, |_| false));
    let bitten: Vec<Location> = places
        .filter(|&place| impact > warmth(place).into())
        .collect();
    if bitten.is_empty() {
        referee.tell(who, Incident::Unhurt);
    }
    let is_bitten = !bitten.is_empty();
    for location in bitten {
        let dice = if matches!(location.part, Part::Face | Part::Hand | Part::Foot) {
            2
        } else {
            1
        };
        let points = (0..dice)
            .map(|_| referee.roll(None, RollKind::Points, Dice::one(10)))
            .sum::<Step<i32>>()? as u16;
        let earlier = referee.now()[who]
            .wounds
            .iter()
            .filter(|wound| wound.aspect == Aspect::Frost && wound.location == location)
            .map(|wound| wound.points)
            .sum::<u16>();
        let points = points.min(MOST_FROSTBITE.saturating_sub(earlier));
        if points == 0 {
            continue;
        }
        let wound = Wound::new(
            referee.now()[who].next_wound(),
            location,
            Aspect::Frost,
            Severity::of_points(points),
            points,
        );
        referee.record(Event::Wounded(who, wound));
    }
    if is_bitten {
        holds::keep_holds(referee, who)?;
    }
    Ok(())
}
