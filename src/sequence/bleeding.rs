//! Bloodloss, and stanching it in a fight (Combat 10).

use std::cmp::Reverse;

use super::{Choice, Menu, Need, Offer, Referee, Restriction, Scene, Step, shock, supplement};
use crate::{
    character::WoundId,
    dice::Level,
    encounter::{Because, Cause, Event, Id, RollKind, State, TargetNumber},
    rules::{Attribute, Skill},
};

/// What anyone can do with pressure and a tourniquet.
const UNTRAINED: i32 = 50;

/// How many more rounds of bleeding it will take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    /// Nothing, if it has already happened.
    pub out: Option<i32>,
    pub dead: i32,
}

/// One round's bleeding.
pub fn bleed(referee: &mut Referee, who: Id) {
    let victim = &referee.now().fight[who];
    if victim.is_present() && victim.bleeding() > 0 {
        set_bloodloss(
            referee,
            who,
            i32::from(victim.bloodloss) + victim.bleeding(),
        );
    }
}

/// More than Endurance fells and shocks; more than double kills.
pub fn set_bloodloss(referee: &mut Referee, who: Id, total: i32) {
    let victim = &referee.now().fight[who];
    let (total, endurance) = (
        total.clamp(0, i16::MAX.into()),
        victim.score(Attribute::Endurance),
    );
    let change =
        (total - i32::from(victim.bloodloss)).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    referee.record(Event::Bloodloss {
        who,
        change,
        total: total as u16,
    });
    if total > 2 * endurance {
        shock::die(referee, who, Because::Bloodloss);
    } else if total > endurance {
        shock::faint(referee, who, Because::Bloodloss);
        shock::set(referee, who, State::Shock, true, Because::Bloodloss);
    }
}

/// The Tourniquet/Pressure Table.
pub fn stanch(referee: &mut Referee, who: Id, patient: Id, wound: WoundId) -> Step<()> {
    if supplement::press_wound(referee, who, patient, wound)? {
        return Ok(());
    }
    let needs = [
        Need::Conscious(who),
        Need::Present(patient),
        Need::Wound(patient, wound),
    ];
    let level = referee.during(&needs, |referee| {
        referee.test(who, RollKind::Stanch, |now| now.first_aid(who))
    })?;
    let (Some(level), Some(&wound)) = (level, referee.now()[patient].wound(wound)) else {
        return Ok(());
    };
    let bleeding = match level {
        Level::CriticalSuccess => 0,
        Level::MarginalSuccess => wound.bleeding.saturating_sub(1),
        Level::MarginalFailure | Level::CriticalFailure => wound.bleeding,
    };
    referee.record(Event::Stanched {
        who,
        patient,
        wound: wound.id,
        location: wound.location,
        bleeding,
    });
    Ok(())
}

impl Scene<'_> {
    pub fn countdown(self, who: Id) -> Option<Countdown> {
        let victim = &self[who];
        let (lost, rate, endurance) = (
            i32::from(victim.bloodloss),
            victim.bleeding(),
            victim.score(Attribute::Endurance),
        );
        let until_over = |limit: i32| (limit - lost).max(0) / rate + 1;
        (victim.is_present() && rate > 0).then(|| Countdown {
            out: (lost <= endurance && victim.is_conscious()).then(|| until_over(endurance)),
            dead: until_over(2 * endurance),
        })
    }

    /// Whoever will die first comes first.
    pub fn bleeders(self) -> Vec<(Id, Countdown)> {
        let mut bleeders: Vec<_> = self
            .all()
            .filter_map(|each| Some((each.id, self.countdown(each.id)?)))
            .collect();
        bleeders.sort_by_key(|(_, countdown)| countdown.dead);
        bleeders
    }

    /// Too little blood is left to wake on.
    pub(super) fn is_out_from_bloodloss(self, who: Id) -> bool {
        i32::from(self[who].bloodloss) > self[who].score(Attribute::Endurance)
    }

    fn first_aid(self, who: Id) -> TargetNumber {
        let trained = self.ml(who, Skill::physician()) > UNTRAINED;
        self.with_gm_modifiers(
            who,
            if trained {
                self.skill(who, Skill::physician())
            } else {
                TargetNumber::new(Cause::Untrained, UNTRAINED)
            },
        )
    }

    /// Every bleeding wound: friends first, and among them whoever dies soonest. The engaged can
    /// reach only their own.
    pub(super) fn bleeding_wounds(self, who: Id) -> Menu {
        let mut wounds = Vec::new();
        for patient in self.all() {
            let Some(countdown) = self.countdown(patient.id) else {
                continue;
            };
            let bleeding = patient
                .wounds
                .iter()
                .filter(|wound| wound.bleeding > 0 && self.can_stanch(wound));
            wounds.extend(bleeding.map(|wound| {
                (
                    self.are_foes(who, patient.id),
                    countdown.dead,
                    Reverse(wound.bleeding),
                    patient.id,
                    wound.id,
                )
            }));
        }
        wounds.sort();
        Menu::of(wounds.into_iter().map(|(.., patient, wound)| Offer {
            target: Some(self.first_aid(who)),
            restriction: (patient != who && self.is_engaged(who)).then_some(Restriction::Engaged),
            ..Offer::new(Choice::Wound(patient, wound))
        }))
    }
}
