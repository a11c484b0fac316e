//! One combatant's turn (Combat 3).

use super::{
    Need, Referee, Scene, Step, advantage, bleeding, hazards, morale, shock,
    supplement::{self, schedule},
};
use crate::{
    encounter::{Because, Event, Id, State},
    rules::BleedingRule,
};

/// What a combatant can make of a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Ready,
    /// May roll to wake.
    Out,
    /// Loses it, being in this state.
    Idle(State),
    /// A steed does as its rider does.
    Ridden,
    Gone,
}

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
        hazards::burn(referee, who)?;
        hazards::hold_breath(referee, who);
    }
    shock::settle_consequences(referee)
}

/// Whether the turn got spent.
fn spend(referee: &mut Referee, who: Id) -> Step<bool> {
    let footing = referee.now().footing(who);
    let needs = [Need::Turn(who), Need::Footing(who, footing), Need::Contest];
    match footing {
        Footing::Ready => {
            let Some(plan) = referee.during(&needs, |referee| schedule::plan(referee, who))? else {
                return Ok(false);
            };
            shock::set(referee, who, State::Surprised, false, Because::Consequence);
            let earned = schedule::carry_out(referee, who, plan)?;
            advantage::take_advantages(referee, earned)?;
        }
        Footing::Out => {
            return Ok(referee
                .during(&needs, |referee| shock::waking_roll(referee, who))?
                .is_some());
        }
        Footing::Idle(being) => lose(referee, who, being)?,
        Footing::Ridden => shock::set(referee, who, State::Stunned, false, Because::Consequence),
        Footing::Gone => {}
    }
    Ok(true)
}

pub fn lose(referee: &mut Referee, who: Id, being: State) -> Step<()> {
    referee.record(Event::TurnLost { who, being });
    schedule::turn_lost(referee, who, being)?;
    for passing in [State::Stunned, State::Surprised] {
        shock::set(referee, who, passing, false, Because::Consequence);
    }
    Ok(())
}

impl Scene<'_> {
    pub(super) fn footing(self, who: Id) -> Footing {
        let combatant = &self[who];
        let idling = |state: &State| match state {
            State::Surprised => self.options.surprise.on(),
            State::Surrendered => combatant.bleeding() == 0,
            _ => matches!(
                state,
                State::Comatose | State::Unconscious | State::Down | State::Stunned
            ),
        };
        match combatant.states().find(idling) {
            _ if !combatant.is_present() => Footing::Gone,
            Some(State::Unconscious)
                if !self.is_out_from_bloodloss(who) && !combatant.is(State::Drowning) =>
            {
                Footing::Out
            }
            _ if combatant.is_steed() => Footing::Ridden,
            Some(state) => Footing::Idle(state),
            None => Footing::Ready,
        }
    }
}
