//! What the beginning and the end of a round or a turn change.

use std::mem;

use super::{Encounter, Gait, Id, unshared};

impl Encounter {
    pub(super) fn begin_round(&mut self, round: u32, order: &[Id]) {
        self.round = round;
        self.round_ended = false;
        self.acting = None;
        order.clone_into(&mut self.order);
        for combatant in &mut self.combatants {
            if combatant.has_acted || combatant.exerted {
                let combatant = unshared(combatant);
                combatant.has_acted = false;
                combatant.exerted = false;
            }
        }
    }

    pub(super) fn end_round(&mut self, fought: &[Id]) {
        self.round_ended = true;
        self.acting = None;
        self.turn_the_round();
        for &id in fought {
            self.edit(id).rounds_fought += 1;
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, who: Id) {
        self.acting = Some(who);
        self.advantage = None;
        let combatant = self.edit(who);
        combatant.tactics.tempo.turns = combatant.tactics.tempo.turns.saturating_add(1);
        combatant.has_acted = true;
        combatant.pace = Gait::Walk;
        if !mem::take(&mut combatant.resting) {
            combatant.turns_rested = 0;
        }
    }

    pub(super) fn return_turn(&mut self, who: Id) {
        self.acting.take_if(|acting| *acting == who);
        let combatant = self.edit(who);
        combatant.has_acted = false;
        combatant.tactics.tempo.turns = combatant.tactics.tempo.turns.saturating_sub(1);
    }
}
