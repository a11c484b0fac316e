//! Figures that are kept from one event that changes them to the next.

use std::sync::OnceLock;

use super::{Abilities, CombatProfile, Combatant, Encounter, Event, Id, Limbs, Shared, State};
use crate::{
    character::Wound,
    rules::{Attribute, Pounds},
};

/// A figure that is worked out when it is first wanted.
#[derive(Clone, Debug)]
pub struct Kept<T>(OnceLock<T>);

impl<T> Kept<T> {
    #[inline]
    pub fn or_work_out(&self, work_out: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(work_out)
    }

    fn is_known(&self) -> bool {
        self.0.get().is_some()
    }
}

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

/// It says nothing that the rest of the fight does not.
impl<T> PartialEq for Kept<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// One combatant's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memo {
    pub abilities: Kept<Shared<Abilities>>,
    pub limbs: Kept<Limbs>,
    pub load: Kept<Pounds>,
    pub profile: Kept<Shared<CombatProfile>>,
}

impl Encounter {
    /// Whoever an event names is worked out afresh, unless it is listed here as making less difference.
    #[inline]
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
            Map(_) | Crippled { .. } | Parried(_) => {}
            Struck(_) | Exhausted(_) | Fatigue { .. } | Bloodloss { .. } | Stanched { .. } => {}
            Became(who, State::Slung, _) | Ceased(who, State::Slung, _) => self.forget_hands(who),
            Became(_, State::Prone, _) | Ceased(_, State::Prone | State::Stunned, _) => {}
            Became(..) | Ceased(..) => self.survey = Kept::default(),
            Wounded(who, ref wound) if !self[who].may_be_crippled_by(wound) => {}
            Wounded(who, _) | WoundChanged(who, _) | Placed { who, .. } => self.forget_hands(who),
            Took { who, from, .. } => {
                self.forget_hands(who);
                self.forget_hands(from);
            }
            OptionsChanged { .. } => self.forget_all_figures(),
            _ => self.forget_figures(event.people()),
        }
    }

    pub fn forget_all_figures(&mut self) {
        self.forget_figures(self.ids().collect());
    }

    fn forget_figures(&mut self, people: Vec<Id>) {
        self.survey = Kept::default();
        for who in people {
            self.forget_hands(who);
            if self[who].memo.abilities.is_known() {
                self.edit(who).memo.abilities = Kept::default();
            }
        }
    }

    /// All that depends on their limbs, and on where their weapons are.
    pub(super) fn forget_hands(&mut self, who: Id) {
        let memo = &self[who].memo;
        // Looking first spares copying a combatant who is shared.
        if memo.limbs.is_known() || memo.load.is_known() || memo.profile.is_known() {
            let memo = &mut self.edit(who).memo;
            memo.limbs = Kept::default();
            memo.load = Kept::default();
            memo.profile = Kept::default();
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
