//! Drinking, and sobering up (HarnMaster II, Alcohol and Drinking).

use super::pending;
use crate::{
    character::{Due, Hardship},
    dice::Level,
    encounter::{Because, Cause, Happening, Id, Remark, RollKind, Tactic, TargetNumber},
    rules::{Attribute, Condition, ConditionKind, Minutes, Potency},
    sequence::{
        figures::Scene,
        harm::shock,
        referee::{Referee, Step},
    },
    words::Name,
};

/// At so many times their resistance, a drinker is in danger of death.
const DEADLY: i32 = 6;

fn drunk(now: Scene, who: Id) -> i32 {
    let potency = |condition: &Condition| {
        if let Condition::Drink(potency) = condition {
            Some(potency.get())
        } else {
            None
        }
    };
    now[who]
        .tactics
        .conditions
        .iter()
        .find_map(potency)
        .unwrap_or(0)
}

/// Records the change, if it is one.
fn endure(referee: &mut Referee, who: Id, change: impl FnOnce(&mut Hardship)) {
    let before = referee.now()[who].sheet.pursuits.hardship;
    let mut after = before;
    change(&mut after);
    if after != before {
        referee.record_happening(Happening::Endured(who, after));
    }
}

/// A roll at each multiple of their resistance that a drink reaches. Whoever passes out drinks no more.
pub fn carouse(referee: &mut Referee, who: Id, potency: u8, drinks: u8) -> Step<()> {
    let resistance = referee.now().drink_resistance(who).max(1);
    for _ in 0..drinks {
        let before = drunk(referee.now(), who);
        let total = Potency::clamped(before + i32::from(potency));
        referee.record_tactic(Tactic::Condition(Some(who), Condition::Drink(total)));
        let first = (before / resistance + 1).min(DEADLY);
        for times in first..=(total.get() / resistance).min(DEADLY) {
            if passes_out(referee, who, times, resistance)? {
                return pass_out(referee, who);
            }
        }
    }
    Ok(())
}

fn passes_out(referee: &mut Referee, who: Id, times: i32, resistance: i32) -> Step<bool> {
    if times == DEADLY {
        let target = |_: Scene| {
            TargetNumber::new(
                Cause::Gm(Name::lossy("half of resistance")),
                (resistance + 1) / 2,
            )
        };
        let level = referee.test(who, RollKind::Drink, target)?;
        if level == Level::CriticalFailure {
            shock::die(referee, who, Because::Roll);
        }
        return Ok(level != Level::CriticalSuccess);
    }
    let test = referee.test_in_full(who, RollKind::Drink, |now| {
        now.multiple(who, Attribute::Endurance, (DEADLY - times) as u8)
    })?;
    if test.level.succeeded() {
        return Ok(false);
    }
    let is_critical = test.level == Level::CriticalFailure;
    if !referee.now()[who].sheet.pursuits.hardship.queasy {
        referee.remark(who, Remark::Queasy);
        endure(referee, who, |hardship| hardship.queasy = true);
        return Ok(is_critical);
    }
    let is_far_over = test.roll.is_some_and(|roll| roll > 2 * test.target.eml());
    if is_critical || !is_far_over {
        referee.remark(who, Remark::Sick);
    }
    Ok(is_critical || is_far_over)
}

fn pass_out(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].is_present() {
        let hours = referee.roll(
            None,
            RollKind::Duration,
            referee.now().tables.campaign().road.passing_out,
        )?;
        pending::expect(
            referee,
            who,
            Minutes(Minutes::HOUR.0.saturating_mul(hours.unsigned_abs())),
            Due::ComesTo,
        );
        shock::faint(referee, who, Because::Consequence);
    }
    Ok(())
}

pub fn sober_up(referee: &mut Referee, who: Id, hours: u32) {
    let now = referee.now();
    let before = drunk(now, who);
    if before == 0 || hours == 0 {
        return;
    }
    let purged = hours.saturating_mul(now.tables.campaign().road.purged_an_hour.into());
    match before.unsigned_abs().saturating_sub(purged) {
        0 => {
            referee.record_tactic(Tactic::ConditionLifted(who, ConditionKind::Drink));
            endure(referee, who, |hardship| hardship.queasy = false);
        }
        left => referee.record_tactic(Tactic::Condition(
            Some(who),
            Condition::Drink(Potency::clamped(left as i32)),
        )),
    }
}
