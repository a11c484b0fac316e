//! One combatant's turn (Combat 3).

use super::{advantage, clocks, consequences, staging};
use crate::{
    encounter::{Because, Ends, Event, Id, State},
    rules::BleedingRule,
    sequence::{
        figures::Footing,
        harm::{bleeding, drowning, fire, shock},
        mind::morale,
        referee::{Need, Referee, Step},
        supplement::{self, schedule, underway},
    },
};

#[inline]
pub fn take_turn(referee: &mut Referee, who: Id) -> Step<()> {
    referee.record(Event::TurnBegan(who));
    referee.during(&[Need::Turn(who), Need::Present(who)], |referee| {
        supplement::turn_begins(referee, who)
    })?;
    let needs = [
        Need::Turn(who),
        Need::Footing(who, Footing::Ready),
        Need::Contest,
    ];
    let is_ready = referee.now().footing(who) == Footing::Ready;
    let acts =
        !is_ready || referee.during(&needs, |referee| morale::steady(referee, who))? != Some(false);
    // A ruling can change the footing before anything is done; the turn then starts over from there.
    while acts
        && referee.now().acting == Some(who)
        && referee.now().decision().is_none()
        && !spend(referee, who)?
    {}

    if referee.now().acting == Some(who) && referee.now()[who].is_present() {
        shock::clear_head(referee, who)?;
        if referee.now().options.bleeding == BleedingRule::OwnTurn {
            bleeding::bleed(referee, who);
        }
        fire::burn(referee, who)?;
        drowning::hold_breath(referee, who);
        clocks::run_out(referee, who, Ends::WithTurn);
    }
    consequences::settle_consequences(referee)
}

/// Whether the turn got spent.
#[inline]
fn spend(referee: &mut Referee, who: Id) -> Step<bool> {
    let footing = referee.now().footing(who);
    let needs = [Need::Turn(who), Need::Footing(who, footing), Need::Contest];
    match footing {
        Footing::Ready => {
            staging::review_orders(referee, who);
            let Some(plan) = referee.during(&needs, |referee| underway::plan(referee, who))? else {
                return Ok(false);
            };
            referee.leave(who, State::Surprised, Because::Consequence);
            let earned = underway::carry_out(referee, who, plan)?;
            advantage::take_advantages(referee, earned)?;
        }
        Footing::Out => {
            return Ok(referee
                .during(&needs, |referee| shock::waking_roll(referee, who))?
                .is_some());
        }
        Footing::Idle(being) => lose(referee, who, being)?,
        Footing::Ridden => referee.leave(who, State::Stunned, Because::Consequence),
        Footing::Gone => {}
    }
    Ok(true)
}

pub fn lose(referee: &mut Referee, who: Id, being: State) -> Step<()> {
    referee.record(Event::TurnLost { who, being });
    schedule::turn_lost(referee, who, being)?;
    for passing in [State::Stunned, State::Surprised] {
        referee.leave(who, passing, Because::Consequence);
    }
    Ok(())
}
