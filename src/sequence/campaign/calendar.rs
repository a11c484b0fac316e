//! What falls due as the clock moves: the month's upkeep, the day's needs, and whatever is pending.

use super::{diseases, drink, exposure, pending::present, provisions, religion, smithing, upkeep};
use crate::{
    character::{Camp, Due, Pending},
    encounter::{Because, Care, Combatant, Event, Happening, Id, Learning, Tactic},
    rules::{BookRule, Condition, Date, Light, LightRule, Minutes},
    sequence::{
        aftermath::{ailments, time::Calendar},
        figures::Scene,
        harm::shock,
        referee::{Need, Referee, Step},
    },
};

pub const CALENDAR: Calendar = Calendar { next_due, passed };

fn living<'a>(now: Scene<'a>) -> impl Iterator<Item = &'a Combatant> {
    now.fight.all().filter(|each| each.is_present())
}

fn has_upkeep(now: Scene, one: &Combatant) -> bool {
    let pursuits = &one.sheet.pursuits;
    let has_orders = pursuits.skills().next().is_some()
        || !pursuits.observances.is_empty()
        || pursuits.maintenance.neglected;
    let decays = now.options.skill_decline != BookRule::Off || now.options.bow_ageing.on();
    has_orders || (decays && one.control.player && now.today().is_some())
}

/// Midnight on the 30th, if anyone has anything to do then.
pub fn next_upkeep(now: Scene) -> Option<Date> {
    living(now)
        .any(|one| has_upkeep(now, one))
        .then(|| present(now).next(Date::MONTH))
}

fn next_due(now: Scene) -> Option<Minutes> {
    let present = present(now);
    let clock = now.ward.clock;
    // Whatever is overdue comes at once.
    let on_the_clock = |date: Date| clock.plus(date.since(present).max(Minutes(1)));
    let dated = living(now).filter(|_| now.today().is_some());
    let personal = dated.flat_map(|one| {
        let pursuits = &one.sheet.pursuits;
        let daily = (pursuits.camp != Camp::default() || pursuits.hardship.days_dry > 0)
            .then(|| clock.next(Minutes::DAY));
        let hourly = exposure::is_hourly(now, one).then(|| clock.next(Minutes::HOUR));
        [
            pursuits
                .pending
                .first()
                .map(|pending| on_the_clock(pending.due)),
            daily,
            hourly,
        ]
    });
    personal
        .chain([next_upkeep(now).map(on_the_clock)])
        .flatten()
        .min()
}

fn passed(referee: &mut Referee, span: Minutes) -> Step<()> {
    let now = referee.now();
    let to = present(now);
    let from = to.minus(span);
    let is_dated = now.today().is_some();
    let is_concerned = |one: &&Combatant| is_dated || has_upkeep(now, one);
    for who in living(now)
        .filter(is_concerned)
        .map(|one| one.id)
        .collect::<Vec<_>>()
    {
        referee.during(&[Need::Present(who)], |referee| {
            if is_dated {
                settle_pending(referee, who, to)?;
                live_on_the_road(referee, who, from, to)?;
            }
            keep_orders(referee, who, from, to)
        })?;
    }
    let now = referee.now();
    if let Some(light) = daylight(now).filter(|light| !now.conditions.contains(light)) {
        referee.record_tactic(Tactic::Condition(None, light));
    }
    Ok(())
}

/// HarnMaster II: the light at this hour, if light counts. Lamplight and utter dark are the GM's, and stay.
fn daylight(now: Scene) -> Option<Condition> {
    let today = now
        .today()
        .filter(|_| now.options.light != LightRule::Off)?;
    let is_the_gms =
        |condition: &Condition| matches!(condition, Condition::Light(Light::Lit | Light::Dark));
    let light = match today.day_of_year().day() {
        _ if now.tables.campaign().is_daylight(today) => Light::Sun,
        14..=16 => Light::Moonlit,
        29..=30 | 1 => Light::Moonless,
        _ => Light::Night,
    };
    (!now.conditions.iter().any(is_the_gms)).then_some(Condition::Light(light))
}

/// The facts that set the date: it, and the light at that hour.
pub fn setting_date(now: Scene, date: Date) -> Vec<Event> {
    let set = Event::from(Happening::DateSet(date));
    let mut fight = now.fight.clone();
    fight.apply(&set);
    let light = daylight(Scene {
        fight: &fight,
        ..now
    })
    .filter(|light| !now.conditions.contains(light));
    let lit = light.map(|light| Event::Tactic(Tactic::Condition(None, light)));
    [set].into_iter().chain(lit).collect()
}

fn live_on_the_road(referee: &mut Referee, who: Id, from: Date, to: Date) -> Step<()> {
    let clock = referee.now().ward.clock;
    drink::sober_up(referee, who, to.times_since(from, Minutes::HOUR));
    if clock.is_on(Minutes::HOUR) {
        exposure::hour(referee, who)?;
    }
    let had_a_day = clock.whole_days() > clock.since(to.since(from)).whole_days();
    if had_a_day && referee.now()[who].is_present() {
        provisions::day(referee, who)?;
    }
    Ok(())
}

fn keep_orders(referee: &mut Referee, who: Id, from: Date, to: Date) -> Step<()> {
    let now = referee.now();
    if !now[who].is_present() || !has_upkeep(now, &now[who]) {
        return Ok(());
    }
    religion::keep_observances(referee, who, from, to)?;
    if to.times_since(from, Date::MONTH) > 0 {
        referee.record_care(Care::Seen(who));
        upkeep::month(referee, who)?;
        smithing::neglect(referee, who);
    }
    if to.times_since(from, Date::YEAR) > 0 {
        smithing::age_bows(referee, who);
    }
    Ok(())
}

fn settle_pending(referee: &mut Referee, who: Id, today: Date) -> Step<()> {
    let first_due = |now: Scene| {
        now[who]
            .sheet
            .pursuits
            .pending
            .first()
            .filter(|pending| pending.due <= today)
            .cloned()
    };
    while let Some(pending) = first_due(referee.now()) {
        referee.record_care(Care::Seen(who));
        referee.record_happening(Happening::Reached(who, pending.clone()));
        fall_due(referee, who, pending)?;
    }
    Ok(())
}

fn fall_due(referee: &mut Referee, who: Id, pending: Pending) -> Step<()> {
    match pending.what {
        Due::Delivery(work) => smithing::deliver(referee, who, work)?,
        Due::Opening(skill, ml) => {
            let to = referee.now()[who]
                .sheet
                .skills
                .get(&skill)
                .map_or(ml, |&known| known.max(ml));
            referee.record_happening(Happening::Learnt {
                who,
                skill,
                from: to,
                to,
                how: Learning::Opened,
            });
        }
        Due::Onset(disease) => diseases::break_out(referee, who, &disease)?,
        Due::Death(_) => shock::die(referee, who, Because::Roll),
        Due::ComesTo => ailments::come_round(referee, who),
        Due::KnowsSteed(_) | Due::BurnsOut(_) => {}
    }
    Ok(())
}
