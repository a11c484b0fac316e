//! How long the bleeding have, and what first aid can do (Combat 10).

use tiny_sort::stable::sort_by_key;

use super::scene::Scene;
use crate::{
    character::Wound,
    encounter::{Cause, Id, TargetNumber},
    rules::{Attribute, Part, Skill},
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

impl Scene<'_> {
    pub fn countdown(self, who: Id) -> Option<Countdown> {
        let victim = &self[who];
        let rate = victim.bleeding();
        if rate == 0 || !victim.is_present() {
            return None;
        }
        let lost = i32::from(victim.bloodloss);
        let endurance = victim.score(Attribute::Endurance);
        let until_over = |limit: i32| (limit - lost).max(0) / rate + 1;
        Some(Countdown {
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
        sort_by_key(&mut bleeders, |(_, countdown)| countdown.dead);
        bleeders
    }

    /// Too little blood is left to wake on.
    pub fn is_out_from_bloodloss(self, who: Id) -> bool {
        i32::from(self[who].bloodloss) > self[who].score(Attribute::Endurance)
    }

    pub fn first_aid(self, who: Id) -> TargetNumber {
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

    /// The neck and the trunk have no pressure points.
    pub fn can_stanch(self, wound: &Wound) -> bool {
        !(self.options.arterial_bleeding.on()
            && matches!(
                wound.location.part,
                Part::Neck | Part::Thorax | Part::Abdomen | Part::Hip | Part::Groin
            ))
    }

    pub fn is_pressing(self, who: Id) -> bool {
        self[who]
            .tactics
            .pressures
            .iter()
            .any(|pressure| pressure.until > self.round)
    }
}
