//! Impairments, Physician, Psionic Healing and the Cure.

use crate::{
    character::{AilmentKind, Severity, Wound},
    dice::Dice,
    encounter::{Factor, Id, Reckoning, TargetNumber},
    rules::{Aspect, Prognosis, Rate},
    sequence::{figures::scene::Scene, question::Hurt},
};

impl Scene<'_> {
    /// The place among their powers of the one called Healing.
    pub fn healing_talent(self, who: Id) -> Option<u8> {
        (0..=u8::MAX)
            .zip(&self[who].sheet.powers)
            .find(|(_, power)| power.is_healing())
            .map(|(at, _)| at)
    }

    /// Neither a poison nor anything at H0.
    pub fn can_quicken(self, who: Id, hurt: &Hurt) -> bool {
        match hurt {
            Hurt::Shock | Hurt::Blood => false,
            Hurt::Wound(id) => self[who]
                .wound(*id)
                .is_some_and(|wound| self.prognosis(wound) != Prognosis::Daily(Rate::NONE)),
            Hurt::Ailment(name) => self[who]
                .ailment(name)
                .is_some_and(|ailment| ailment.kind != AilmentKind::Poison),
        }
    }

    /// Minor & Grievous Impairments: the dice of the loss, where they are not Gold's. A bad burn impairs by its rate.
    pub fn harsher_loss(self, wound: &Wound) -> Option<Dice> {
        let tables = self
            .options
            .harsh_impairments
            .on()
            .then_some(&self.tables.supplements)?;
        match self.prognosis(wound) {
            Prognosis::Daily(rate)
                if wound.aspect == Aspect::Fire && wound.severity > Severity::Minor =>
            {
                tables.burns.get(&rate).copied()
            }
            _ => tables.impairments.get(&self.impairment(wound)?).copied(),
        }
    }

    /// Physician: 20 and half of the ML.
    pub fn amputating(self, target: TargetNumber) -> TargetNumber {
        if self.options.hard_amputation.on() {
            target
                .halved(Factor::Amputation)
                .with(Factor::Amputation, 20)
        } else {
            target
        }
    }

    /// The Cure Invocation: it gives bonus rolls, and no bonus roll does harm.
    pub fn cures_by_rolls(self) -> bool {
        self.options.cure_rolls.on()
    }
}
