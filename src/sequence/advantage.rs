//! Tactical advantages (Combat 3).

use super::{
    Need, Referee, Step,
    action::{self, Plan},
    turn::Footing,
};
use crate::{
    encounter::{Action, Claim, Event, Forfeit, Scope},
    rules::AdvantageRule,
};

/// Plays out what an action has earned, and whatever that earns in turn.
pub fn press_home(referee: &mut Referee, mut claims: Vec<Claim>) -> Step<()> {
    for nth in 1..=u16::MAX {
        let Some(claim) = holder(referee, &claims, nth) else {
            break;
        };
        claims = referee.within(Scope::Advantage(nth), |referee| {
            referee.record(Event::AdvantageTaken(claim));
            let needs = [
                Need::Footing(claim.who, referee.now().footing(claim.who)),
                Need::Contest,
            ];
            let forfeit = match referee.during(&needs, |referee| {
                action::plan(referee, claim.who, Some(claim))
            })? {
                Some(Plan::Simply(Action::Decline)) => Forfeit::Declined,
                Some(plan) => return action::carry_out(referee, claim.who, plan),
                None => Forfeit::Unable,
            };
            referee.record(Event::AdvantageLost(claim.who, forfeit));
            Ok(Vec::new())
        })?;
    }
    Ok(())
}

/// Who, if anyone, gets the `nth` advantage of this turn.
fn holder(referee: &mut Referee, claims: &[Claim], nth: u16) -> Option<Claim> {
    let now = referee.now();
    let claim = *claims.first()?;
    let rule = now.options.tactical_advantages;
    if rule == AdvantageRule::Off || now.decision().is_some() {
        return None;
    }
    let able = now[claim.who].is_able()
        && now.footing(claim.who) == Footing::Ready
        && !now.is_preoccupied(claim.who);
    let forfeit = if let Some(rival) = claims.iter().find(|rival| rival.who != claim.who) {
        Forfeit::CancelledBy(rival.who)
    } else if nth > 1 && rule == AdvantageRule::One {
        Forfeit::Second
    } else if !able {
        Forfeit::Unable
    } else {
        return Some(claim);
    };
    if now.footing(claim.who) != Footing::Gone {
        referee.record(Event::AdvantageLost(claim.who, forfeit));
    }
    None
}
