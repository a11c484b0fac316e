//! The forms on which attacks and shots are declared.

use super::menu::Restriction;
use crate::{
    encounter::{Activity, Armament, Attack, AttackKind, Id, Shot, Swing},
    rules::Aspect,
};

/// An attack declaration (Combat 7), filled in with its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub attacker: Id,
    /// The attack that this is a counterstrike to.
    pub answering: Option<Attack>,
    pub targets: Vec<(Id, Option<Restriction>)>,
    pub arms: Vec<(Armament, Vec<Aspect>)>,
    /// What some of the arms can do besides strike.
    pub manners: Vec<(Armament, AttackKind)>,
    /// Only the default's weapon and manner reach any foe.
    pub must_lunge: bool,
    /// On a map, the attacker goes to a foe who is out of reach.
    pub approaches: bool,
    pub default: Attack,
}

/// A missile attack declaration (Combat 11), filled in with its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct ShotForm {
    pub shooter: Id,
    pub targets: Vec<Id>,
    /// Each with its greatest range.
    pub missiles: Vec<(Armament, u16)>,
    /// The targets who are free to dodge actively.
    pub dodgers: Vec<Id>,
    /// The targets who are out of sight.
    pub unseen: Vec<Id>,
    pub default: Shot,
}

impl ShotForm {
    pub fn reaches(&self, shot: Shot) -> bool {
        self.missiles
            .iter()
            .any(|&(means, furthest)| means == shot.means && shot.hexes <= furthest)
    }

    pub fn restriction(&self, shot: Shot) -> Option<Restriction> {
        if self.unseen.contains(&shot.target) {
            Some(Restriction::OutOfSight)
        } else if !self.reaches(shot) {
            Some(Restriction::TooFar)
        } else {
            (shot.activity == Activity::Dodging && !self.dodgers.contains(&shot.target))
                .then_some(Restriction::CannotDodge)
        }
    }
}

impl Form {
    pub fn aspects(&self, means: Armament) -> &[Aspect] {
        self.arms
            .iter()
            .find(|(offered, _)| *offered == means)
            .map_or(&[], |(_, aspects)| aspects)
    }

    pub fn falls_short(&self, swing: Swing) -> bool {
        let lunge = self.default.swing;
        self.must_lunge && (swing.means, swing.manner) != (lunge.means, lunge.manner)
    }

    /// A change of weapon brings that weapon's best aspect with it.
    pub fn with_means(&self, mut draft: Attack, means: Armament) -> Attack {
        if let Some(&best) = self.aspects(means).first()
            && means != draft.swing.means
        {
            draft.swing.means = means;
            draft.swing.aspect = best;
            draft.swing.manner = AttackKind::Strike;
        }
        draft
    }
}
