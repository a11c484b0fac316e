//! The state that only the supplements keep, and the events that change it. Saves hold these too.

use serde::{Deserialize, Serialize};

use super::{Armament, Attack, Casting, Encounter, Gait, Id, Route, Shot, Slot, State, unshared};
use crate::{
    character::WoundId,
    rules::{Aspect, Condition, ConditionKind, Part, Side},
    words::vocabulary,
};

/// Which part of the round it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Gold's round, which has no parts.
    #[default]
    Whole,
    Action,
    Response,
    Late,
    /// The end of the late count, after all movement.
    Spellfire,
    Count(u8),
}

vocabulary! {
    #[derive(Default)]
    pub enum Stance as "timing" {
        Desperate = "desperate",
        #[default]
        Steady = "steady",
        Delayed = "delayed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Towards(Id),
    Away,
    Anywhere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    Strike(Attack),
    Shoot(Shot),
    Cast(Casting),
    Engage(Id),
    Move(Gait, Heading),
    Recover,
    /// With something that has had its effect.
    Busy,
    Surprised,
    Stunned,
    Load,
    /// What is left of a move on the map.
    Follow(Route),
}

/// An action that takes several phases or counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    pub intent: Intent,
    pub left: u8,
    pub of: u8,
}

/// The spot that a careful attack is meant for, and the EML that is given up for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pinpoint {
    pub part: Part,
    pub side: Option<Side>,
    pub points: u8,
}

/// A hand held on a wound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    pub patient: Id,
    pub wound: WoundId,
    /// What it would bleed, if let go before the end of that round.
    pub bleeding: u8,
    pub until: u32,
}

/// What is rolled or asked only once in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trial {
    Fury,
    Shadow(Id),
    /// There is none to take where they stand. It is asked again once they move.
    Cover,
}

/// What lasts for one round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tempo {
    pub turns: u8,
    /// Whether they have a part in the rest of the round.
    pub active: bool,
    /// Surprised out of the action phase.
    pub startled: bool,
    pub counts: u8,
    pub shots: u8,
    pub rapid: bool,
    pub swung: Option<(Armament, Aspect)>,
    /// The counts that their weapon will need at the start of the next.
    pub unready: u8,
}

/// The fatigue index, reckoned both ways so that the option can change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weariness {
    pub tenths: u16,
    whole: u16,
    /// The fatigue since the last rest.
    run: u16,
    /// What rest has taken off since it last rose.
    pub rested: u16,
}

impl Weariness {
    pub fn whole(self) -> u16 {
        self.whole.saturating_add(self.run / 10)
    }

    pub(super) fn follow(&mut self, change: i16) {
        if change > 0 {
            self.tenths = self.tenths.saturating_add_signed(change);
            self.run = self.run.saturating_add_signed(change);
            self.rested = 0;
        } else {
            self.whole = self.whole();
            self.run = 0;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tactics {
    pub tempo: Tempo,
    pub underway: Option<Underway>,
    /// As it stands in this round, and as it is wanted from the next.
    pub stance: Stance,
    pub next_stance: Stance,
    /// The counts of unreadiness that this round began with.
    pub slowed: u8,
    pub stuck: Option<Slot>,
    pub pinpoint: Option<Pinpoint>,
    /// The dice of the feint that they have fallen for.
    pub feinted: u8,
    /// What cover adds to their Dodge, until they move.
    pub cover: u8,
    pub pressures: Vec<Pressure>,
    pub trials: Vec<Trial>,
    pub conditions: Vec<Condition>,
    pub weariness: Weariness,
    pub runs: u32,
    /// Those who have struck at them in quick combat.
    pub assailants: Vec<Id>,
    /// To something that has happened since their last turn.
    pub has_reacted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Tactic {
    PhaseBegan(Phase),
    Underway(Id, Option<Underway>),
    /// `active` is whether they go on to anything more in this round.
    Spent {
        who: Id,
        counts: u8,
        active: bool,
    },
    Startled(Id),
    Stance(Id, Stance),
    Unready(Id, u8),
    Stuck(Id, Option<Slot>),
    Rapid(Id),
    Swung(Id, Armament, Aspect),
    Pinpoint(Id, Option<Pinpoint>),
    Feinted(Id, u8),
    Cover(Id, u8),
    Pressed(Id, Pressure),
    Unpressed(Id),
    Tried(Id, Trial),
    /// For the whole field, if nobody is named.
    Condition(Option<Id>, Condition),
    /// Their own gives way to the field's.
    ConditionLifted(Id, ConditionKind),
    Ran(Id),
    Reacted(Id, bool),
    /// No feet at all is a fumble.
    Hooked {
        who: Id,
        feet: u32,
    },
    Refreshed {
        who: Id,
        points: u16,
    },
    /// The direction is a d10, clockwise from straight up.
    Scattered {
        who: Id,
        direction: u8,
        hexes: u16,
    },
}

impl Tactic {
    pub(super) fn people(&self) -> Vec<Id> {
        use Tactic::*;
        match self {
            PhaseBegan(_) => Vec::new(),
            Condition(who, _) => who.iter().copied().collect(),
            Underway(who, Some(underway)) => {
                [*who].into_iter().chain(underway.intent.other()).collect()
            }
            Pressed(who, pressure) => vec![*who, pressure.patient],
            Underway(who, None)
            | Spent { who, .. }
            | Startled(who)
            | Stance(who, _)
            | Unready(who, _)
            | Stuck(who, _)
            | Rapid(who)
            | ConditionLifted(who, _)
            | Ran(who)
            | Reacted(who, _)
            | Hooked { who, .. }
            | Swung(who, ..)
            | Pinpoint(who, _)
            | Feinted(who, _)
            | Cover(who, _)
            | Unpressed(who)
            | Tried(who, _)
            | Refreshed { who, .. }
            | Scattered { who, .. } => vec![*who],
        }
    }
}

impl Tactics {
    pub(super) fn leave_cover(&mut self) {
        self.cover = 0;
        self.trials.retain(|&trial| trial != Trial::Cover);
    }

    pub fn intent(&self) -> Option<&Intent> {
        self.underway.as_ref().map(|underway| &underway.intent)
    }
}

impl Stance {
    /// Desperate/Delayed Strikes: the counts spent on setting up a strike.
    pub fn set_counts(self) -> u8 {
        match self {
            Self::Desperate => 0,
            Self::Steady => 1,
            Self::Delayed => 2,
        }
    }

    /// The counts that it takes beyond the usual.
    pub fn delay(self) -> i32 {
        i32::from(self.set_counts()) - i32::from(Self::Steady.set_counts())
    }
}

impl Intent {
    /// Whom it is aimed at.
    pub fn other(&self) -> Option<Id> {
        match *self {
            Self::Strike(Attack { target, .. })
            | Self::Shoot(Shot { target, .. })
            | Self::Engage(target)
            | Self::Move(_, Heading::Towards(target)) => Some(target),
            Self::Cast(ref casting) => casting.subject,
            Self::Follow(ref route) => route.foe,
            Self::Move(..)
            | Self::Recover
            | Self::Busy
            | Self::Surprised
            | Self::Stunned
            | Self::Load => None,
        }
    }

    pub fn is_movement(&self) -> bool {
        matches!(self, Self::Engage(_) | Self::Move(..) | Self::Follow(_))
    }
}

impl Encounter {
    pub(super) fn apply_tactic(&mut self, tactic: &Tactic) {
        use Tactic::*;
        match *tactic {
            PhaseBegan(phase) => {
                self.phase = phase;
                self.acting = None;
                for each in self.combatants.iter_mut().filter(|each| each.has_acted) {
                    unshared(each).has_acted = false;
                }
            }
            Underway(who, ref underway) => self.tactics(who).underway.clone_from(underway),
            Spent {
                who,
                counts,
                active,
            } => {
                let tempo = &mut self.tactics(who).tempo;
                tempo.counts = tempo.counts.saturating_add(counts);
                tempo.active = active;
            }
            Startled(who) => self.tactics(who).tempo.startled = true,
            Stance(who, stance) => self.tactics(who).next_stance = stance,
            Unready(who, counts) => self.tactics(who).tempo.unready = counts,
            Stuck(who, slot) => self.tactics(who).stuck = slot,
            Ran(who) => self.tactics(who).runs = self[who].tactics.runs.wrapping_add(1),
            Rapid(who) => self.tactics(who).tempo.rapid = true,
            Swung(who, means, aspect) => self.tactics(who).tempo.swung = Some((means, aspect)),
            Pinpoint(who, pinpoint) => self.tactics(who).pinpoint = pinpoint,
            Feinted(who, dice) => self.tactics(who).feinted = dice,
            Cover(who, bonus) => self.tactics(who).cover = bonus,
            Pressed(who, pressure) => self.tactics(who).pressures.push(pressure),
            Unpressed(who) => self.tactics(who).pressures.clear(),
            Tried(who, trial) => self.tactics(who).trials.push(trial),
            Condition(who, condition) => {
                let conditions = if let Some(who) = who {
                    &mut self.tactics(who).conditions
                } else {
                    &mut self.conditions
                };
                conditions.retain(|old| old.kind() != condition.kind());
                conditions.push(condition);
            }
            ConditionLifted(who, kind) => self
                .tactics(who)
                .conditions
                .retain(|old| old.kind() != kind),
            Refreshed { who, points } => {
                let old = self[who].tactics.weariness;
                self.tactics(who).weariness = Weariness {
                    tenths: old.tenths.saturating_sub(points.saturating_mul(10)),
                    whole: old.whole().saturating_sub(points),
                    run: 0,
                    rested: old.rested.saturating_add(points),
                };
            }
            Reacted(who, has) => self.tactics(who).has_reacted = has,
            Scattered { .. } | Hooked { .. } => {}
        }
    }

    /// A spell that is broken off is still to be answered for, as a longer one is.
    pub(super) fn break_off(&mut self, who: Id) {
        let combatant = self.edit(who);
        combatant.tactics.pinpoint = None;
        if let Some(Underway {
            intent: Intent::Cast(casting),
            ..
        }) = combatant.tactics.underway.take()
        {
            combatant.casting = Some(casting);
        }
    }

    pub(super) fn tactics(&mut self, who: Id) -> &mut Tactics {
        &mut self.edit(who).tactics
    }

    /// What one round hands on to the next. A move that was cut short is not taken up again.
    pub(super) fn turn_the_round(&mut self) {
        self.phase = Phase::Whole;
        for combatant in self.combatants.iter_mut().filter(|each| each.is_present()) {
            let combatant = unshared(combatant);
            let tactics = &mut combatant.tactics;
            tactics.slowed = tactics.tempo.unready;
            tactics.stance = tactics.next_stance;
            tactics.tempo = Tempo::default();
            tactics.underway.take_if(|underway| {
                matches!(underway.intent, Intent::Move(..) | Intent::Follow(_))
            });
            for state in [State::Watching, State::Lunging] {
                combatant.states.remove(state);
            }
        }
    }
}
