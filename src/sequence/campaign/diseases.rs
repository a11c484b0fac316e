//! Catching one of HarnMaster II's diseases, and its breaking out.

use super::pending;
use crate::{
    character::{Ailment, AilmentKind, Due},
    dice::Dice,
    encounter::{Care, Event, Id, Progress, Remark, RollKind},
    rules::{
        Attribute, Minutes, Rate,
        campaign::{Between, Disease},
    },
    sequence::{
        aftermath::ailments,
        referee::{Referee, Step},
    },
    words::Name,
};

fn listed(referee: &Referee, name: &Name) -> Option<Disease> {
    referee
        .now()
        .tables
        .diseases()
        .iter()
        .find(|disease| disease.name == *name)
        .cloned()
}

fn roll(referee: &mut Referee, Between(least, most): Between) -> Step<u32> {
    let beyond = match most.saturating_sub(least).min(999) {
        0 => 0,
        spread => {
            referee
                .roll(None, RollKind::Duration, Dice::one(spread + 1))?
                .unsigned_abs()
                - 1
        }
    };
    Ok(u32::from(least) + beyond)
}

fn days(referee: &mut Referee, span: Option<Between>) -> Step<Minutes> {
    Ok(Minutes::days(
        span.map_or(Ok(0), |span| roll(referee, span))?.min(36_000),
    ))
}

pub fn meet(referee: &mut Referee, who: Id, name: &Name) -> Step<()> {
    let Some(disease) = listed(referee, name) else {
        return Ok(());
    };
    if let Some(contagion) = disease.contagion {
        let index = roll(referee, contagion)?.min(7) as u8;
        if ailments::escapes(referee, who, name, index)? {
            return Ok(());
        }
    }
    match days(referee, disease.incubation)? {
        Minutes(0) => break_out(referee, who, name)?,
        incubation => pending::expect(referee, who, incubation, Due::Onset(disease.name)),
    }
    Ok(())
}

/// The healing rolls begin. One that starts at H0 has none, and kills when its days are over.
pub fn break_out(referee: &mut Referee, who: Id, name: &Name) -> Step<()> {
    let Some(disease) = listed(referee, name) else {
        return Ok(());
    };
    match disease.rate.map(|rate| roll(referee, rate)).transpose()? {
        None => referee.remark(who, Remark::FellIll(disease.name)),
        Some(0) => {
            referee.remark(who, Remark::FellIll(disease.name));
            let duration = days(referee, disease.duration)?.max(Minutes::DAY);
            pending::expect(referee, who, duration, Due::Death(disease.name));
        }
        Some(rate) => {
            let kind = if disease.is_poison {
                AilmentKind::Poison
            } else {
                AilmentKind::Disease
            };
            let endurance = referee.now()[who].score(Attribute::Endurance);
            let fatality = disease.fatality.map(|at_ten| fatality(at_ten, endurance));
            let ailment = Ailment {
                fatality,
                ..Ailment::new(disease.name, kind, Rate::NONE.shifted(rate.min(5) as i32))
            };
            referee.record_care(Care::Ailment(who, ailment, Progress::Caught));
        }
    }
    if let Some(effect) = disease.effect {
        referee.record(Event::Told(who, effect));
    }
    Ok(())
}

/// The chance of living is in proportion to Endurance: 10% fatal is 100 less nine times it.
fn fatality(at_ten: u8, endurance: i32) -> u8 {
    match i32::from(at_ten) {
        0 => 0,
        at_ten => (100 - (100 - at_ten) * endurance / 10).clamp(0, 100) as u8,
    }
}
