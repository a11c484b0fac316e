//! Shock, disease and poison (Physician 3-4).

use super::rolls::{self, Occasion};
use crate::{
    character::{Ailment, AilmentKind},
    dice::{Dice, Level},
    encounter::{Because, Care, Cause, Diet, Id, Progress, Reckoning, Remark, RollKind, State},
    rules::{Attribute, HealingRule, Minutes, Rate},
    sequence::{
        figures::{Curable, Scene, points_healed},
        harm::shock,
        question::Exposure,
        referee::{Referee, Step},
    },
    words::Name,
};

/// The Contagion Roll, which takes no physical penalty.
pub fn escapes(referee: &mut Referee, who: Id, name: &Name, index: u8) -> Step<bool> {
    let target = |now: Scene| match now.options.healing {
        HealingRule::Condition => now
            .hardiness(who)
            .plus(Cause::Contagion, 5 * (i32::from(index) - 3)),
        HealingRule::Endurance => now.multiple(who, Attribute::Endurance, index),
    };
    let level = referee.test(who, RollKind::Contagion, |now| {
        now.with_gm_modifiers(who, target(now))
    })?;
    if level.succeeded() {
        referee.record_care(Care::Escaped(who, *name));
    }
    Ok(level.succeeded())
}

/// A second dose counts only if it is worse.
pub fn expose(referee: &mut Referee, who: Id, exposure: &Exposure) -> Step<()> {
    if let Some(index) = exposure.contagion
        && escapes(referee, who, &exposure.name, index)?
    {
        return Ok(());
    }
    let rate = match exposure.rate {
        Some(rate) => rate,
        None => Rate::NONE.shifted(referee.roll(
            None,
            RollKind::Ailment,
            referee.now().tables.care.poison,
        )?),
    };
    let ailment = match referee.now()[who].ailment(&exposure.name) {
        Some(old) if old.rate < rate => old.clone(),
        Some(old) => Ailment {
            rate,
            every: exposure.every.or(old.every),
            ..old.clone()
        },
        None => Ailment {
            every: exposure.every,
            ..Ailment::new(exposure.name, exposure.kind, rate)
        },
    };
    referee.record_care(Care::Ailment(who, ailment, Progress::Caught));
    Ok(())
}

/// The Shock Recovery Table. A coma ends with the shock.
pub fn shock_recovery(referee: &mut Referee, who: Id, penalty: i32) -> Step<()> {
    let now = referee.now();
    let is_held = now[who].is(State::Comatose) && now.is_kept_senseless(who);
    if !now[who].is(State::Shock) || is_held {
        return Ok(());
    }
    let target =
        |now: Scene| now.recovery_target(who, RollKind::Recovery, now[who].shock_rate, penalty);
    let level = referee.test(who, RollKind::Recovery, target)?;
    let patient = &referee.now().fight[who];
    let rate = patient.shock_rate.after(patient.counted(level));
    referee.record_care(Care::Shock(who, rate));
    if rate == Rate::NONE {
        shock::die(referee, who, Because::Roll);
    } else if rate.is_recovery() {
        for state in [State::Comatose, State::Shock] {
            referee.leave(who, state, Because::Consequence);
        }
        come_round(referee, who);
        if referee.now().options.sleep_after_shock.on() && referee.now()[who].fatigue > 0 {
            referee.remark(who, Remark::MustSleep);
        }
    }
    Ok(())
}

/// Whoever is through the shock and has blood enough wakes with no roll, which would only bring the shock back.
pub fn come_round(referee: &mut Referee, who: Id) {
    if !referee.now()[who].is(State::Shock) && !referee.now().is_out_from_bloodloss(who) {
        referee.leave(who, State::Unconscious, Because::Roll);
    }
}

/// A roll for each ailment that falls due.
pub fn run_course(referee: &mut Referee, who: Id, clock: Minutes, penalty: i32) -> Step<()> {
    let patient = &referee.now().fight[who];
    // Malnutrition does not heal while it goes on.
    let is_due = |ailment: &&Ailment| {
        clock.is_on(ailment.period())
            && (ailment.kind != AilmentKind::Malnutrition || patient.regimen.diet == Diet::Full)
    };
    let due: Vec<Name> = patient
        .ailments
        .iter()
        .filter(is_due)
        .map(|ailment| ailment.name)
        .collect();
    due.iter()
        .try_for_each(|name| roll(referee, who, name, penalty, Occasion::Due))
}

/// A disease or a poison is rolled on the infection table, and malnutrition on the healing table.
pub fn roll(
    referee: &mut Referee,
    who: Id,
    name: &Name,
    penalty: i32,
    occasion: Occasion,
) -> Step<()> {
    let now = referee.now();
    let Some(&Ailment { kind, rate, .. }) =
        now[who].ailment(name).filter(|_| now[who].is_present())
    else {
        return Ok(());
    };
    let roll = if kind == AilmentKind::Malnutrition {
        RollKind::Healing
    } else {
        RollKind::Ailment
    };
    let level = referee.test(who, roll, |now| {
        now.recovery_target(who, roll, rate, penalty)
    })?;
    let Some(ailment) = referee.now()[who].ailment(name).cloned() else {
        return Ok(());
    };
    let level = ailment.counted(level);
    if rolls::is_spared(referee.now(), level, occasion) {
        referee.record_care(Care::Ailment(who, ailment, Progress::Unchanged));
    } else if kind == AilmentKind::Malnutrition {
        refeed(referee, who, ailment, level);
    } else {
        sicken(referee, who, ailment, level)?;
    }
    Ok(())
}

fn refeed(referee: &mut Referee, who: Id, mut ailment: Ailment, level: Level) {
    ailment.points = ailment.points.saturating_sub(points_healed(level));
    let progress = match ailment.points {
        0 => Progress::Gone,
        _ if level.succeeded() => Progress::Better,
        _ => Progress::Unchanged,
    };
    referee.record_care(Care::Ailment(who, ailment, progress));
}

fn sicken(referee: &mut Referee, who: Id, mut ailment: Ailment, level: Level) -> Step<()> {
    ailment.rate = ailment.rate.after(level);
    if let (Rate::NONE, Some(fatality)) = (ailment.rate, ailment.fatality)
        && referee.roll(who, RollKind::Kill, Dice::PERCENTILE)? > fatality.into()
    {
        ailment.rate = Rate::LEAST;
    }
    let rate = ailment.rate;
    referee.record_care(Care::Ailment(
        who,
        ailment,
        if rate.is_recovery() {
            Progress::Gone
        } else {
            rolls::trend(level)
        },
    ));
    if rate == Rate::NONE {
        shock::die(referee, who, Because::Roll);
    }
    Ok(())
}
