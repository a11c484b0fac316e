//! The supplements' action options, which share one place on the menu.

use super::{
    harnmaster2::{bestiary, blows},
    tactical::tricks,
};
use crate::{
    encounter::{Advantage, Because, Gait, Id, Phase, Stance, State, Tactic, Topic},
    rules::{Body, Sequencing, WeaponKind},
    sequence::{Choice, Menu, Offer, Referee, Scene, Step, action::Plan, shock},
    words::{Word, vocabulary},
};

vocabulary! {
    pub enum Manoeuvre as "manoeuvre" {
        Breathe = "breathe",
        CarefulAim = "careful aim",
        RapidFire = "rapid fire",
        Watch = "opportunity fire",
        RunPast = "run past",
        Desperate = "desperate strikes",
        Delayed = "delayed strikes",
        Steady = "steady strikes",
        Bide = "bide a count",
        Stand = "stand",
        Kneel = "kneel",
        Sit = "sit",
        SlingShield = "sling shield",
        GripShield = "grip shield",
    }
}

/// Nothing, for one that takes no time, so that the action is chosen afresh.
pub fn choose_manoeuvre(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    let Some(Choice::Manoeuvre(manoeuvre)) =
        referee.choose(who, Topic::Manoeuvre, |now| now.manoeuvres(who))?
    else {
        return Ok(None);
    };
    let stance = match manoeuvre {
        Manoeuvre::Desperate => Stance::Desperate,
        Manoeuvre::Delayed => Stance::Delayed,
        Manoeuvre::Steady => Stance::Steady,
        Manoeuvre::CarefulAim => return blows::aim_carefully(referee, who),
        Manoeuvre::RapidFire => {
            referee.record_tactic(Tactic::Rapid(who));
            return Ok(referee.aim(who, |now| now.shot_form(who))?.map(Plan::Shoot));
        }
        Manoeuvre::Breathe | Manoeuvre::RunPast => {
            let foes = |now: Scene| {
                Menu::of(
                    now.marks_for(who, manoeuvre)
                        .map(|foe| Offer::new(Choice::Person(foe))),
                )
            };
            let Some(Choice::Person(foe)) = referee.choose(who, Topic::Subject, foes)? else {
                return Ok(None);
            };
            return Ok(Some(Plan::Manoeuvre(manoeuvre, Some(foe))));
        }
        _ => return Ok(Some(Plan::Manoeuvre(manoeuvre, None))),
    };
    referee.record_tactic(Tactic::Stance(who, stance));
    Ok(None)
}

pub fn manoeuvre(
    referee: &mut Referee,
    who: Id,
    manoeuvre: Manoeuvre,
    foe: Option<Id>,
) -> Step<Vec<Advantage>> {
    match (manoeuvre, foe) {
        (Manoeuvre::Breathe, Some(foe)) => return bestiary::breathe(referee, who, foe),
        (Manoeuvre::RunPast, Some(foe)) => tricks::run_past(referee, who, foe)?,
        (Manoeuvre::Watch, _) => shock::set(referee, who, State::Watching, true, Because::Choice),
        (Manoeuvre::SlingShield | Manoeuvre::GripShield, _) => shock::set(
            referee,
            who,
            State::Slung,
            manoeuvre == Manoeuvre::SlingShield,
            Because::Choice,
        ),
        (Manoeuvre::Stand | Manoeuvre::Kneel | Manoeuvre::Sit, _) => {
            let because = if manoeuvre == Manoeuvre::Stand {
                Because::Choice
            } else {
                Because::Consequence
            };
            for old in [State::Prone, State::Kneeling, State::Sitting] {
                shock::set(referee, who, old, false, because);
            }
            shock::set(
                referee,
                who,
                State::Kneeling,
                manoeuvre == Manoeuvre::Kneel,
                Because::Choice,
            );
            shock::set(
                referee,
                who,
                State::Sitting,
                manoeuvre == Manoeuvre::Sit,
                Because::Choice,
            );
        }
        _ => {}
    }
    Ok(Vec::new())
}

impl Scene<'_> {
    pub(crate) fn manoeuvres(self, who: Id) -> Menu {
        let open = Manoeuvre::ALL
            .iter()
            .filter(|&&manoeuvre| self.can_manoeuvre(who, manoeuvre));
        Menu::of(open.map(|&manoeuvre| Offer::new(Choice::Manoeuvre(manoeuvre))))
    }

    pub(crate) fn has_manoeuvres(self, who: Id) -> bool {
        Manoeuvre::ALL
            .iter()
            .any(|&manoeuvre| self.can_manoeuvre(who, manoeuvre))
    }

    /// Whether a manoeuvre is what they would choose to do: a dragon's breath, or getting up.
    pub(crate) fn wants_manoeuvre(self, who: Id) -> bool {
        (self.can_manoeuvre(who, Manoeuvre::Breathe) && !self.is_engaged(who))
            || self.can_manoeuvre(who, Manoeuvre::Stand)
    }

    fn can_manoeuvre(self, who: Id, manoeuvre: Manoeuvre) -> bool {
        let (doer, options) = (&self[who], &self.options);
        let is_free = || !self.is_engaged(who) && self.advantage != Some(who);
        let can_time =
            |stance| options.desperate_strikes.on() && doer.tactics.next_stance != stance;
        let can_settle = |state| {
            options.postures.on()
                && !doer.is(state)
                && doer.mount.is_none()
                && doer.sheet.body == Body::Humanoid
        };
        let has_shield = || {
            let mut held = self.hands(who).filter_map(|hand| doer.in_hand(hand));
            held.any(|(_, weapon)| {
                weapon.kind == WeaponKind::Shield
                    && self.tables.supplements.slung.contains_key(&weapon.defence)
            })
        };
        match manoeuvre {
            Manoeuvre::Breathe => {
                self.breath(who).is_some() && self.marks_for(who, manoeuvre).next().is_some()
            }
            Manoeuvre::CarefulAim => {
                options.aimed_attacks.on() && self.foes_in_reach(who).next().is_some()
            }
            Manoeuvre::RapidFire => {
                self.rapid_shots(who) > 1 && is_free() && self.shot_form(who).is_some()
            }
            Manoeuvre::Watch => {
                options.opportunity_fire.on()
                    && options.sequencing != Sequencing::Counts
                    && is_free()
                    && self.ready_missile(who).is_some()
            }
            Manoeuvre::RunPast => {
                let is_afoot = !doer.is(State::Prone) && doer.mount.is_none();
                options.running_past.on()
                    && is_free()
                    && is_afoot
                    && self.marks_for(who, manoeuvre).next().is_some()
            }
            Manoeuvre::Desperate => can_time(Stance::Desperate),
            Manoeuvre::Delayed => can_time(Stance::Delayed),
            Manoeuvre::Steady => can_time(Stance::Steady),
            Manoeuvre::Bide => matches!(self.phase, Phase::Count(_)),
            Manoeuvre::Stand => {
                (doer.is(State::Kneeling) || doer.is(State::Sitting)) && self.can_stand(who)
            }
            Manoeuvre::Kneel => can_settle(State::Kneeling),
            Manoeuvre::Sit => can_settle(State::Sitting),
            Manoeuvre::SlingShield => {
                options.slung_shields.on() && !doer.is(State::Slung) && has_shield()
            }
            Manoeuvre::GripShield => doer.is(State::Slung),
        }
    }

    /// The foes that a breath or a run could reach.
    pub(super) fn marks_for(self, who: Id, manoeuvre: Manoeuvre) -> impl Iterator<Item = Id> {
        let hexes = match manoeuvre {
            Manoeuvre::Breathe => self
                .tables
                .supplements
                .breath
                .last()
                .map_or(0, |band| band.0),
            _ => self.hexes(who, Gait::Run),
        };
        let foes = self
            .fight
            .foes_of(who)
            .filter(|foe| foe.is_able())
            .map(|foe| foe.id);
        foes.filter(move |&foe| {
            self.position
                .range(who, foe)
                .is_none_or(|range| range <= hexes)
        })
    }
}
