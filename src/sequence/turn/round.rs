//! The state machine of a fight: muster, rounds of turns, aftermath.

use super::{acting, clocks, order};
use crate::{
    encounter::{Combatant, Event, Id, Toll, Topic},
    rules::BleedingRule,
    sequence::{
        aftermath, campaign,
        figures::ROUNDS_A_MINUTE,
        harm::{bleeding, limbs},
        mind::expiry,
        movement::standing,
        question::{Choice, Menu, Offer},
        referee::{Need, Referee, Step},
        supplement::schedule,
    },
};

/// Plays whatever comes next. Each call is one turn of the history, with a tape of its own.
#[inline]
pub fn next_turn(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    if now.verdict.is_some() {
        aftermath::next_turn(referee, &campaign::CALENDAR)?;
        return standing::settle(referee);
    }
    if let Some(verdict) = now.decision() {
        referee.record(Event::Decided(verdict));
        return Ok(());
    }
    referee.during(&[Need::NoVerdict], |referee| {
        let now = referee.now();
        if now.round == 0 {
            muster(referee)?;
            let present: Vec<Id> = referee
                .now()
                .all()
                .filter(|each| each.is_present())
                .map(|each| each.id)
                .collect();
            for who in present {
                limbs::come_crippled(referee, who);
            }
            begin_round(referee)
        } else if let Some(who) = order::next_to_act(now).filter(|_| !now.round_ended) {
            if now.is_further_turn(who) {
                schedule::further_turn(referee, who)
            } else {
                acting::take_turn(referee, who)
            }
        } else if schedule::next_phase(referee) {
            Ok(())
        } else {
            end_round(referee);
            // The round's bleeding may have settled it.
            if referee.now().decision().is_some() {
                Ok(())
            } else {
                begin_round(referee)
            }
        }
    })?;
    Ok(())
}

/// A fight that starts without two sides waits while the GM builds it.
fn muster(referee: &mut Referee) -> Step<()> {
    if referee.now().victor().is_some() {
        referee.choose(None, Topic::Muster, |_| Menu {
            offers: vec![Offer::new(Choice::Begin)],
            ..Menu::default()
        })?;
    }
    Ok(())
}

fn begin_round(referee: &mut Referee) -> Step<()> {
    let order = order::settle_order(referee)?;
    let now = referee.now();
    referee.record(Event::RoundBegan {
        round: now.round.saturating_add(1),
        order,
    });
    clocks::round_begins(referee);
    schedule::round_begins(referee);
    standing::settle(referee)
}

fn end_round(referee: &mut Referee) {
    let now = referee.now();
    if now.round_ended {
        return;
    }
    let round = now.round;
    let has_fought = |each: &&Combatant| {
        each.is_present() && (each.exerted || (each.is_able() && now.is_engaged(each.id)))
    };
    let mut fought = Vec::with_capacity(now.order.len());
    fought.extend(now.all().filter(has_fought).map(|each| each.id));
    referee.record(Event::RoundEnded {
        fought: fought.clone(),
    });

    // GlossDex 14: the fatigue rate is by the minute.
    for who in fought {
        let now = referee.now();
        if now.options.melee_fatigue.on()
            && now[who].rounds_fought.is_multiple_of(ROUNDS_A_MINUTE)
            && let change @ 1.. = now.fatigue_rate(who)
        {
            referee.record(Event::Fatigue {
                who,
                change,
                toll: Toll::Fighting,
            });
        }
    }
    for who in referee.now().ids() {
        if !referee.now()[who].is_present() {
            continue;
        }
        expiry::expire(referee, who, round);
        if referee.now().options.bleeding == BleedingRule::RoundEnd {
            bleeding::bleed(referee, who);
        }
    }
    clocks::round_ends(referee);
}
