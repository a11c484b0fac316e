//! Letting time pass, as far as the next thing that falls due (Physician 3, Skills 3).

use super::{ailments, healing, hunger, triage};
use crate::{
    encounter::{Because, Care, Combatant, Event, Happening, Id, State, Toll, Vigil},
    rules::{Aspect, Minutes},
    sequence::{
        figures::{ROUNDS_A_MINUTE, Scene},
        mind::expiry,
        referee::{Need, Referee, Step},
        supplement,
    },
};

/// What else runs with the clock. It is handed in, so that the aftermath knows nothing of it.
pub struct Calendar {
    pub next_due: fn(Scene) -> Option<Minutes>,
    /// The clock has just moved by so much.
    pub passed: fn(&mut Referee, Minutes) -> Step<()>,
}

pub fn pass(referee: &mut Referee, vigil: Vigil, calendar: &Calendar) -> Step<()> {
    triage::rouse(referee)?;
    let now = referee.now();
    let from = now.ward.clock;
    let dues = [next_due(now), (calendar.next_due)(now)];
    let to = dues.into_iter().flatten().fold(vigil.until, Minutes::min);
    let present: Vec<Id> = now
        .all()
        .filter(|each| each.is_present())
        .map(|each| each.id)
        .collect();
    referee.record_care(Care::Elapsed(to));
    if let Some(today) = referee.now().today() {
        referee.record_happening(Happening::Today(today));
    }
    for &who in &present {
        rest(referee, who, to.since(from));
    }
    for &who in &present {
        calm(referee, who);
        supplement::rested(referee, who, from, to);
    }
    (calendar.passed)(referee, to.since(from))?;
    for who in present {
        referee.during(&[Need::Present(who)], |referee| visit(referee, who, to))?;
    }
    triage::rouse(referee)?;

    let is_news = |event: &Event| match event {
        Event::Care(care) => care.is_news(),
        Event::Campaign(happening) => happening.is_news(),
        Event::Wounded(_, wound) => wound.aspect == Aspect::Frost,
        event => matches!(event, Event::Became(_, State::Dead, _)),
    };
    if to >= vigil.until {
        referee.record_care(Care::VigilSet(None));
    } else if vigil.stops && referee.recorded().iter().any(is_news) {
        referee.record_care(Care::VigilSet(Some(Vigil {
            paused: true,
            ..vigil
        })));
    }
    Ok(())
}

fn rest(referee: &mut Referee, who: Id, span: Minutes) {
    let now = referee.now();
    let recovered = span
        .0
        .saturating_mul(now.recovery_rate(who))
        .min(now[who].fatigue.into())
        .min(i16::MAX as u32);
    if recovered > 0 {
        referee.record(Event::Fatigue {
            who,
            change: -(recovered as i16),
            toll: Toll::Time,
        });
    }
}

/// Ends all that belongs to the fight, or lasts only for some rounds.
fn calm(referee: &mut Referee, who: Id) {
    let now = referee.now();
    let last_round = now
        .round
        .saturating_add(now.ward.clock.0.saturating_mul(ROUNDS_A_MINUTE));
    let daze = now[who].daze.min(i16::MAX as u16);
    let stays_down = !now[who].is_conscious() || !now.can_stand(who);
    for foe in now.neighbours(who).collect::<Vec<_>>() {
        referee.part(who, foe);
    }
    if daze > 0 {
        referee.record(Event::Daze {
            who,
            change: -(daze as i16),
        });
    }
    let passing = [
        State::Stunned,
        State::Surprised,
        State::Broken,
        State::Berserk,
        State::Desperate,
        State::Cautious,
    ];
    for state in passing
        .into_iter()
        .chain((!stays_down).then_some(State::Prone))
    {
        referee.leave(who, state, Because::Consequence);
    }
    expiry::expire(referee, who, last_round);
}

/// Whatever falls due for one patient.
fn visit(referee: &mut Referee, who: Id, clock: Minutes) -> Step<()> {
    let now = referee.now();
    if !now[who].is_present()
        || now.is_undead(who)
        || !periods(&now[who]).any(|period| clock.is_on(period))
    {
        return Ok(());
    }
    referee.record_care(Care::Seen(who));
    // Fixed now, so that the order of the rolls makes no difference.
    let penalty = referee.now()[who].penalty();
    if clock.is_on(Minutes::WATCH) {
        ailments::shock_recovery(referee, who, penalty)?;
    }
    ailments::run_course(referee, who, clock, penalty)?;
    if clock.is_on(Minutes::DAY) {
        healing::day(referee, who, penalty)?;
        hunger::hunger(referee, who)?;
    }
    Ok(())
}

/// How often each thing that is wrong with them is rolled for.
fn periods(patient: &Combatant) -> impl Iterator<Item = Minutes> {
    let ailments = patient.ailments.iter().map(|ailment| ailment.period());
    ailments
        .chain(patient.is(State::Shock).then_some(Minutes::WATCH))
        .chain(patient.is_patient().then_some(Minutes::DAY))
}

fn next_due(now: Scene) -> Option<Minutes> {
    now.all()
        .filter(|each| each.is_present() && !now.is_undead(each.id))
        .flat_map(periods)
        .map(|period| now.ward.clock.next(period))
        .min()
}
