//! Gaining piety, advancing in a church, and invoking at leisure (Religion 4-10).

use super::{bar::Bar, pending};
use crate::{
    dice::Dice,
    encounter::{Care, Casting, Diet, Event, Happening, Id, Learning, Remark, Rite, RollKind},
    rules::{Circle, Date, Minutes, Ml, Pence, Skill, campaign::Observance},
    sequence::{
        figures::Scene,
        mind::rites,
        referee::{Referee, Step},
    },
    words::Name,
};

/// A roll of 96 or more fails, however long the fast.
const BEST_FASTING_CHANCE: i32 = 95;

fn bar_to_the_godless(now: Scene, who: Id) -> Option<Bar> {
    now[who].sheet.deity.is_none().then_some(Bar::Godless)
}

pub fn bar_to_worship(now: Scene, who: Id, observance: &Observance) -> Option<Bar> {
    let is_fed = observance.fasting.is_some() && now[who].regimen.diet != Diet::None;
    let is_penniless =
        observance.percent_of_purse > 0 && now[who].sheet.purse() <= Pence::default();
    bar_to_the_godless(now, who)
        .or(is_fed.then_some(Bar::Fed))
        .or(is_penniless.then_some(Bar::NothingToOffer))
}

/// Each standing observance, as often as it has come round. A fast counts only on days without food.
pub(super) fn keep_observances(referee: &mut Referee, who: Id, from: Date, to: Date) -> Step<()> {
    for name in referee.now()[who].sheet.pursuits.observances.clone() {
        let now = referee.now();
        let Some(observance) = now.tables.churches().observance(&name) else {
            continue;
        };
        let is_possible =
            now[who].can_defend() && (observance.fasting.is_none() || now[who].fasting > 0);
        let occasions = observance
            .days
            .map_or(0, |days| to.times_since(from, Minutes::days(days.into())));
        let services = if observance.clerics_twice && now.circle(who) > Circle::LAY {
            2
        } else {
            1
        };
        if is_possible && occasions > 0 {
            referee.record_care(Care::Seen(who));
            observe(referee, who, &name, occasions * services)?;
        }
    }
    Ok(())
}

/// Religion 6: a fast is likelier to count with each day after the first.
fn chance(now: Scene, who: Id, observance: &Observance) -> i32 {
    let usual = i32::from(observance.chance);
    let further_days = i32::from(now[who].fasting.saturating_sub(1));
    observance.fasting.map_or(usual, |a_day| {
        (usual + further_days * i32::from(a_day)).min(BEST_FASTING_CHANCE)
    })
}

/// Religion 6: a sacrifice is a share of the purse.
pub(super) fn worship(referee: &mut Referee, who: Id, name: &Name) -> Step<()> {
    let now = referee.now();
    let percent = now
        .tables
        .churches()
        .observance(name)
        .map_or(0, |observance| observance.percent_of_purse);
    let offering = now[who].sheet.purse().times(f64::from(percent) / 100.0);
    if offering > Pence::default() {
        super::smithing::pay(referee, who, offering, name);
    }
    observe(referee, who, name, 1)
}

/// The Piety Table.
fn observe(referee: &mut Referee, who: Id, name: &Name, times: u32) -> Step<()> {
    let now = referee.now();
    let Some(observance) = now.tables.churches().observance(name).cloned() else {
        return Ok(());
    };
    let chance = chance(now, who, &observance);
    let mut piety = 0;
    for _ in 0..times {
        if chance >= 100 || referee.roll(who, RollKind::Observance, Dice::PERCENTILE)? <= chance {
            piety += i32::from(observance.points)
                + observance
                    .dice
                    .map_or(Ok(0), |dice| referee.roll(who, RollKind::Piety, dice))?;
        }
    }
    referee.remark(
        who,
        Remark::Worshipped {
            observance: observance.name,
            times,
            piety,
        },
    );
    if piety != 0 {
        referee.record(Event::Piety {
            who,
            change: piety.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
        });
    }
    Ok(())
}

/// The next circle and its least Ritual ML. Nothing, for a pontiff.
pub fn next_circle(now: Scene, who: Id) -> Option<(Circle, i32)> {
    let own = now.circle(who);
    let next = Some(Circle::clamped(own.get() + 1)).filter(|&next| next > own)?;
    Some((next, now.tables.circle_row(next)?.ritual.get()))
}

fn ritual<'a>(now: Scene<'a>, who: Id) -> &'a Skill {
    now.ritual(who).unwrap_or(Skill::ritual())
}

/// Religion 4: once a month, with the Ritual ML for it.
pub fn bar_to_advancing(now: Scene, who: Id) -> Option<Bar> {
    let (circle, least) = next_circle(now, who)?;
    let again = now[who]
        .sheet
        .pursuits
        .applied
        .map(|applied| applied.plus(Date::MONTH));
    let unqualified =
        (now.ml(who, ritual(now, who)) < least).then_some(Bar::Unqualified(circle, least));
    let too_soon = again
        .filter(|&again| again > pending::present(now))
        .map(Bar::AppliedLately);
    bar_to_the_godless(now, who).or(unqualified).or(too_soon)
}

/// Religion 4: d100 and the skill base must reach the circle's ML.
pub(super) fn advance(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    let Some((circle, least)) = next_circle(now, who) else {
        return Ok(());
    };
    let base = now[who].sheet.skill_base(ritual(now, who), now.tables);
    let on = pending::present(now);
    let total = referee.roll(who, RollKind::Advancement, Dice::PERCENTILE)? + base;
    referee.record_happening(Happening::Applied {
        who,
        on,
        admitted: (total >= least).then_some(circle),
    });
    Ok(())
}

/// As in a fight, but that its time is left to the GM.
pub(super) fn invoke(referee: &mut Referee, who: Id, name: &Name, subject: Option<Id>) -> Step<()> {
    let mut invocations = (0..=u8::MAX).zip(&referee.now().tables.rites.invocations);
    let Some((at, _)) = invocations.find(|(_, invocation)| invocation.name == *name) else {
        return Ok(());
    };
    rites::cast(
        referee,
        who,
        Casting {
            rite: Rite::Invocation(at),
            name: *name,
            subject,
            turns_left: 1,
        },
    )
}

/// Religion 10: a test of Ritual gives the multiple at which it opens.
pub(super) fn learn_invocation(referee: &mut Referee, who: Id, name: &Name) -> Step<()> {
    let level = referee.test(who, RollKind::Ritual, |now| {
        now.skill_target(who, ritual(now, who))
    })?;
    let now = referee.now();
    let skill = Skill::invocation().of_variety(name);
    match now.tables.churches().opening[level as usize] {
        0 => referee.remark(who, Remark::FailedToLearn(skill)),
        multiple => {
            let to = Ml::clamped(i32::from(multiple) * now.invocation_base(who, name));
            referee.record_happening(Happening::Learnt {
                who,
                skill,
                from: to,
                to,
                how: Learning::Opened,
            });
        }
    }
    Ok(())
}
