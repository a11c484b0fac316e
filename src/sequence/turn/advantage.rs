//! Tactical advantages (Combat 3).

use super::{action, choosing, plan::Plan};
use crate::{
    encounter::{Action, Advantage, Event, Forfeit, Scope},
    rules::AdvantageRule,
    sequence::{
        figures::Footing,
        referee::{Need, Referee, Step},
    },
};

/// Plays out what an action has earned, and whatever that earns in turn.
#[inline]
pub fn take_advantages(referee: &mut Referee, mut earned: Vec<Advantage>) -> Step<()> {
    for nth in 1..=u16::MAX {
        let Some(advantage) = holder(referee, &earned, nth) else {
            break;
        };
        earned = referee.within(Scope::Advantage(nth), |referee| {
            referee.record(Event::AdvantageTaken(advantage));
            let needs = [
                Need::Footing(advantage.who, referee.now().footing(advantage.who)),
                Need::Contest,
            ];
            let forfeit = match referee.during(&needs, |referee| {
                choosing::plan(referee, advantage.who, Some(advantage))
            })? {
                Some(Plan::Simply(Action::Decline)) => Forfeit::Declined,
                Some(plan) => return action::carry_out(referee, advantage.who, plan),
                None => Forfeit::Unable,
            };
            referee.record(Event::AdvantageLost(advantage.who, forfeit));
            Ok(Vec::new())
        })?;
    }
    Ok(())
}

/// Who, if anyone, gets the `nth` advantage of this turn.
fn holder(referee: &mut Referee, earned: &[Advantage], nth: u16) -> Option<Advantage> {
    let now = referee.now();
    let advantage = *earned.first()?;
    let rule = now.options.tactical_advantages;
    if rule == AdvantageRule::Off || now.decision().is_some() {
        return None;
    }
    let able = now[advantage.who].is_able()
        && now.footing(advantage.who) == Footing::Ready
        && !now.is_preoccupied(advantage.who);
    let forfeit = if let Some(rival) = earned.iter().find(|rival| rival.who != advantage.who) {
        Forfeit::CancelledBy(rival.who)
    } else if (nth > 1 || now.advantage.is_some()) && rule == AdvantageRule::One {
        Forfeit::Second
    } else if !able {
        Forfeit::Unable
    } else {
        return Some(advantage);
    };
    if now.footing(advantage.who) != Footing::Gone {
        referee.record(Event::AdvantageLost(advantage.who, forfeit));
    }
    None
}
