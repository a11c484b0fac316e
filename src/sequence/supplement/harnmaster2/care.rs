//! Impairments, Physician, Psionic Healing and the Cure.

use crate::{
    character::{Ailment, AilmentKind, Severity, Wound},
    dice::{Dice, Level},
    encounter::{Care, Event, Factor, Id, Progress, Rite, RollKind, TargetNumber},
    rules::{Aspect, Prognosis, Rate},
    sequence::{Hurt, Referee, Scene, Step, rites},
};

/// Psionic Healing: a success raises a healing rate by one, and a critical success by two.
pub fn lay_hands(referee: &mut Referee, who: Id, hurt: &Hurt, by: Id) -> Step<()> {
    let Some(casting) = referee
        .now()
        .healing_talent(by)
        .map(|at| rites::prepare(referee, by, Rite::Power(at)))
        .transpose()?
        .flatten()
    else {
        return Ok(());
    };
    let level = referee.test(by, RollKind::Casting, |now| {
        now.rite_target(by, casting.rite)
    })?;
    rites::finish(referee, by, &casting, level)?;
    let now = referee.now();
    let care = match hurt {
        _ if !level.succeeded() => None,
        Hurt::Shock | Hurt::Blood => None,
        Hurt::Wound(id) => now[who]
            .wound(*id)
            .map(|wound| now.quickened(who, *wound, level)),
        Hurt::Ailment(name) => now[who].ailment(name).map(|ailment| {
            let rate = ailment.rate.after(level);
            let is_gone = rate.is_recovery() && ailment.kind == AilmentKind::Disease;
            Care::Ailment(
                who,
                Ailment {
                    rate,
                    ..ailment.clone()
                },
                if is_gone {
                    Progress::Gone
                } else {
                    Progress::Better
                },
            )
        }),
    };
    care.into_iter()
        .for_each(|care| referee.record(Event::Care(care)));
    Ok(())
}

impl Scene<'_> {
    /// The place among their powers of the one called Healing.
    pub fn healing_talent(self, who: Id) -> Option<u8> {
        (0..=u8::MAX)
            .zip(&self[who].sheet.powers)
            .find(|(_, power)| power.name.eq_ignore_ascii_case("healing"))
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

    /// An infection comes first. The impairment stays whatever the rate.
    fn quickened(self, who: Id, mut wound: Wound, level: Level) -> Care {
        if let Some(infection) = &mut wound.mending.infection {
            infection.rate = infection.rate.after(level);
            let is_beaten = wound
                .mending
                .infection
                .take_if(|infection| infection.rate.is_recovery())
                .is_some();
            return Care::Wound(
                who,
                wound,
                if is_beaten {
                    Progress::Cleansed
                } else {
                    Progress::Better
                },
            );
        }
        if let Prognosis::Daily(rate) = self.prognosis(&wound) {
            (wound.mending.impairment, wound.mending.prognosis) = (
                self.impairment(&wound),
                Some(Prognosis::Daily(rate.after(level))),
            );
        }
        Care::Wound(who, wound, Progress::Quickened)
    }

    /// Minor & Grievous Impairments: the dice of the loss, where they are not Gold's. A bad burn impairs by its rate.
    pub(crate) fn harsher_loss(self, wound: &Wound) -> Option<Dice> {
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
    pub(crate) fn amputating(self, target: TargetNumber) -> TargetNumber {
        if self.options.hard_amputation.on() {
            target
                .halved(Factor::Amputation, true)
                .with(Factor::Amputation, 20)
        } else {
            target
        }
    }

    /// The Cure Invocation: it gives bonus rolls, and no bonus roll does harm.
    pub(crate) fn cures_by_rolls(self) -> bool {
        self.options.cure_rolls.on()
    }
}
