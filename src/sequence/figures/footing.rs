//! What someone can make of a turn (Combat 3).

use super::scene::Scene;
use crate::encounter::{Id, State};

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

impl Scene<'_> {
    #[inline]
    pub fn footing(self, who: Id) -> Footing {
        let combatant = &self[who];
        let is_untroubled = combatant
            .states()
            .next()
            .is_none_or(|gravest| !gravest.may_cost_a_turn());
        if is_untroubled && !combatant.is_steed() && combatant.arrives.is_none() {
            Footing::Ready
        } else {
            self.troubled_footing(who)
        }
    }

    #[inline(never)]
    fn troubled_footing(self, who: Id) -> Footing {
        let combatant = &self[who];
        let idling = |state: &State| match state {
            State::Surprised => self.options.surprise.on(),
            State::Surrendered | State::Yielded => combatant.bleeding() == 0,
            _ => matches!(
                state,
                State::Comatose | State::Unconscious | State::Down | State::Stunned
            ),
        };
        match combatant.states().find(idling) {
            _ if !combatant.is_present() => Footing::Gone,
            Some(State::Unconscious)
                if !self.is_out_from_bloodloss(who)
                    && !self.is_kept_senseless(who)
                    && !combatant.is(State::Drowning)
                    && !combatant.is_timed(State::Unconscious) =>
            {
                Footing::Out
            }
            _ if combatant.is_steed() => Footing::Ridden,
            Some(state) => Footing::Idle(state),
            None => Footing::Ready,
        }
    }

    /// Whether they can seize a chance in someone else's turn: neither stunned, nor surprised, nor out of the fight.
    pub fn can_act_out_of_turn(self, who: Id) -> bool {
        self[who].is_able() && self.footing(who) == Footing::Ready
    }
}
