//! Going without food (GlossDex 23).

use crate::{
    character::{Ailment, AilmentKind},
    encounter::{Because, Care, Cause, Diet, Id, Progress, Reckoning, RollKind, State},
    rules::Rate,
    sequence::{
        figures::Scene,
        harm::shock,
        referee::{Referee, Step},
    },
    words::Name,
};

/// GlossDex 23: so many malnutrition injuries bring a coma.
const STARVED: usize = 2;

/// GlossDex 23: a test for each day without food, or each two on half rations, harder every time.
pub fn hunger(referee: &mut Referee, who: Id) -> Step<()> {
    let patient = &referee.now().fight[who];
    let diet = patient.regimen.diet;
    let fasting = patient.fasting;
    let days = if diet == Diet::Full {
        0
    } else {
        fasting.saturating_add(1)
    };
    if !patient.is_present() || days == fasting {
        return Ok(());
    }
    referee.record_care(Care::Fasted { who, days });
    let period = if diet == Diet::Half { 2 } else { 1 };
    if days == 0 || days % period != 0 {
        return Ok(());
    }
    let target = |now: Scene| {
        now.condition(who)
            .less(Cause::Hunger, 10 * (i32::from(days / period) - 1))
    };
    let level = referee.test(who, RollKind::Hunger, target)?;
    let Some(&dice) = referee.now().tables.care.malnutrition.get(&level) else {
        referee.record_care(Care::Escaped(who, Name::lossy("malnutrition")));
        return Ok(());
    };
    let points = referee.roll(who, RollKind::Points, dice)?.clamp(1, 999) as u16;
    let now = referee.now();
    let stem = Name::lossy("malnutrition");
    let name = stem
        .for_newcomers(1, now[who].ailments.iter().map(|ailment| &ailment.name))
        .pop()
        .unwrap_or(stem);
    let injury = Ailment {
        points,
        ..Ailment::new(name, AilmentKind::Malnutrition, now.tables.care.refeeding)
    };
    referee.record_care(Care::Ailment(who, injury, Progress::Caught));

    let patient = &referee.now().fight[who];
    let injuries = patient
        .ailments
        .iter()
        .filter(|ailment| ailment.kind == AilmentKind::Malnutrition);
    if injuries.count() >= STARVED && !patient.is(State::Comatose) {
        referee.enter(who, State::Comatose, Because::Hunger);
        shock::faint(referee, who, Because::Consequence);
        referee.enter(who, State::Shock, Because::Consequence);
        referee.record_care(Care::Shock(who, Rate::STARVED));
    }
    Ok(())
}
