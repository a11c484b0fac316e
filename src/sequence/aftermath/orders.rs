//! Carrying out what the GM orders.

use super::{ailments, cures, experience, repairs};
use crate::{
    encounter::{Because, Care, Event, Id, State, Vigil},
    sequence::{
        question::Order,
        referee::{Referee, Step},
        supplement,
    },
};

pub fn carry_out(referee: &mut Referee, order: Order) -> Step<()> {
    if matches!(order, Order::Treat(_) | Order::Wait(_)) {
        regroup(referee);
    }
    match order {
        Order::Treat(rounds) => referee.record_care(Care::RoundsSet(Some(rounds))),
        Order::Wait(span) => {
            let until = referee.now().ward.clock.plus(span);
            referee.record_care(Care::VigilSet(Some(Vigil {
                until,
                stops: true,
                paused: false,
            })));
        }
        Order::Expose(people, exposure) => people
            .into_iter()
            .try_for_each(|who| ailments::expose(referee, who, &exposure))?,
        Order::Bonus { who, hurt, rolls } => {
            (0..rolls).try_for_each(|_| cures::bonus_roll(referee, who, hurt.as_ref()))?
        }
        Order::Quicken { who, hurt, by } => supplement::lay_hands(referee, who, &hurt, by)?,
        Order::Cure { who, hurt, by } => cures::cure(referee, who, hurt, by)?,
        Order::Develop(skills) => skills
            .iter()
            .try_for_each(|(who, skill)| experience::develop(referee, *who, skill))?,
        Order::Repair(gear) => {
            for (who, gear) in gear {
                repairs::repair(referee, who, gear);
            }
        }
    }
    Ok(())
}

/// Takes over from a triage that the GM was running, and calls back the players' characters who fled.
fn regroup(referee: &mut Referee) {
    let now = referee.now();
    let fled: Vec<Id> = now
        .all()
        .map(|each| each.id)
        .filter(|&who| now.will_rejoin(who))
        .collect();
    if let (None, Some(verdict)) = (now.verdict, now.victor()) {
        referee.record(Event::Decided(verdict));
    }
    for who in fled {
        referee.record(Event::Ceased(who, State::Fled, Because::Ruling));
    }
}
