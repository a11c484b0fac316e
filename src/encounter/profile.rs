//! The figures that every exchange reads, kept from one event that changes them to the next.
//!
//! The rules work them out (`sequence/figures/profile.rs`). Here they are only held and forgotten.

use std::sync::{Arc, OnceLock};

use super::{Armament, Combatant, Encounter, Event, Id, State, TargetNumber};
use crate::{
    character::Wound,
    rules::{Attribute, DefenceClass, Pounds, Side},
};

/// Which limbs work, and which are free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limbs {
    /// The leading one first.
    pub hands: [Option<Side>; 2],
    /// Those that are not keeping a hold on anyone.
    pub unbound_hands: [Option<Side>; 2],
    /// Those of them that are empty.
    pub free_hands: [Option<Side>; 2],
    pub ruined_legs: u8,
}

/// Combat 1: what someone fights with, before any penalty and any foe.
#[derive(Debug, PartialEq)]
pub struct CombatProfile {
    pub initiative: i32,
    pub load: Pounds,
    pub hardiness: TargetNumber,
    pub dodge: TargetNumber,
    pub grappling: TargetNumber,
    pub launcher: Option<Armament>,
    /// Those that are better than a shield or bare hands, the default first.
    pub arms: Vec<Wielded>,
    /// A shield first, and a bare arm last.
    pub blocks: Vec<Wielded>,
}

/// A weapon or a limb, as it is held.
#[derive(Debug, PartialEq)]
pub struct Wielded {
    pub means: Armament,
    pub skill: TargetNumber,

    pub defence: DefenceClass,
}

#[derive(Clone, Debug, Default)]
pub struct Memo {
    pub limbs: OnceLock<Limbs>,
    pub profile: OnceLock<Arc<CombatProfile>>,
}

/// It says nothing that the rest of a combatant does not.
impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Encounter {
    /// Whoever an event names is worked out afresh, unless it is listed here as making no difference.
    pub(super) fn forget_figures_after(&mut self, event: &Event) {
        use Event::*;
        match *event {
            RoundBegan { .. }
            | RoundEnded { .. }
            | TurnBegan(_)
            | TurnLost { .. }
            | TieBroken { .. } => {}
            Rolled(_) | Tested(_) | Compared { .. } | Resolved(_) | Befell { .. } => {}
            Attacked { .. } | Defended { .. } | AdvantageTaken(_) | AdvantageLost(..) => {}
            Engaged { .. } | Parted { .. } | Ranged { .. } | Rested(_) | Passed(_) => {}
            Map(_) => {}
            Struck(_) | Exhausted(_) | Fatigue { .. } | Bloodloss { .. } | Stanched { .. } => {}
            Became(_, state, _) | Ceased(_, state, _) if state != State::Slung => {}
            Wounded(who, ref wound) if !self[who].may_be_crippled_by(wound) => {}
            OptionsChanged { .. } => self.forget_all_figures(),
            _ => {
                for who in event.people() {
                    self.forget_figures(who);
                }
            }
        }
    }

    pub fn forget_all_figures(&mut self) {
        for who in self.ids() {
            self.forget_figures(who);
        }
    }

    fn forget_figures(&mut self, who: Id) {
        let memo = &self[who].memo;
        if memo.limbs.get().is_some() || memo.profile.get().is_some() {
            self.edit(who).memo = Memo::default();
        }
    }
}

impl Combatant {
    /// Under no option does a limb fail while its wounds add up to no more than Endurance.
    fn may_be_crippled_by(&self, wound: &Wound) -> bool {
        let limb = |wound: &Wound| wound.location.limb(self.sheet.body);
        let alike = self
            .wounds
            .iter()
            .filter(|other| limb(other) == limb(wound));
        let points = alike.map(|other| i32::from(other.points));
        limb(wound).is_some()
            && (wound.severed || points.sum::<i32>() > self.score(Attribute::Endurance))
    }
}
