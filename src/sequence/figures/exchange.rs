//! The target numbers of an exchange (Combat 8, 17, 22).

use std::borrow::Cow;

use super::scene::Scene;
use crate::{
    encounter::{
        Armament, Attack, AttackKind, Cause, Defence, Grab, Id, Itemising, State, Swing,
        TargetNumber, Term,
    },
    rules::{
        Attribute, Body, Matrix, MountedMl, PenaltyRule, ProneRule, StunRule, Technique, Zone,
    },
    sequence::question::Form,
};

/// How someone hemmed in by friends deals with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Careful,
    Heedless,
    /// Heedless, and the blow goes at this friend.
    Strays(Id),
}

/// One attack and what is done about it.
#[derive(Clone, Copy)]
pub struct Bout {
    pub attacker: Id,
    /// Whoever answers it: the target, or the rider of a steed that is the target.
    pub defender: Id,
    pub attack: Attack,
    pub matrix: Matrix,
    pub defence: Defence,
    pub attacker_room: Room,
    pub defender_room: Room,
    /// The defender gives ground.
    pub retreats: bool,
    /// The attacker was not beside the target before.
    pub closes: bool,
    pub itemising: Itemising,
}

impl Bout {
    /// Combat 6: a press or a grapple puts both in close mode.
    pub(super) fn is_at_grips(&self) -> bool {
        matches!(self.matrix, Matrix::Press | Matrix::Grapple)
            || matches!(self.defence, Defence::Grapple(_))
    }
}

impl<'a> Scene<'a> {
    /// Until a defence is declared, there is nothing to compare the weapon with.
    pub fn bout(self, attacker: Id, attack: Attack) -> Bout {
        let defender = self[attack.target]
            .rider
            .filter(|&rider| rider != attacker)
            .unwrap_or(attack.target);
        let matrix = match (
            attack.swing.manner,
            self.steed_of(attacker),
            self.steed_of(defender),
        ) {
            (AttackKind::Press, ..) => Matrix::Press,
            (AttackKind::Seize(_), ..) => Matrix::Grapple,
            (_, None, None) => Matrix::Melee,
            (_, Some(_), Some(_)) => Matrix::MountedMounted,
            (_, Some(_), None) => Matrix::MountedFoot,
            (_, None, Some(_)) => Matrix::FootMounted,
        };
        Bout {
            attacker,
            defender,
            attack,
            matrix,
            defence: Defence::Ignore,
            attacker_room: Room::Careful,
            defender_room: Room::Careful,
            retreats: false,
            itemising: Itemising::Terms,
            closes: !self.adjacent(attacker, attack.target),
        }
    }

    pub fn attack_target(self, bout: &Bout) -> TargetNumber {
        let Bout {
            attacker: who,
            attack: Attack {
                target: victim,
                swing,
            },
            ..
        } = *bout;
        let is_mounted = self.steed_of(who).is_some();
        let target = match swing.manner {
            AttackKind::Press => self.attribute(who, Attribute::Strength),
            AttackKind::Seize(grab) => self
                .grabbing(who, grab)
                .plus(Cause::Leap, if is_mounted { 20 } else { 0 }),
            _ if is_mounted && self.options.mounted_ml == MountedMl::Team => {
                self.aiming(self.team(who), who, victim, swing)
            }
            _ => self.aiming(
                self.skill_with(who, swing.means).copy(bout.itemising),
                who,
                victim,
                swing,
            ),
        };
        let target = target
            .plus(Cause::Weapons, self.favour(bout).max(0))
            .plus(Cause::Berserk, self.frenzy(who));
        self.facing(who, bout.defender, self.attacking(bout, target))
    }

    /// A defender who ignores the attack makes no roll.
    pub fn defence_target(self, bout: &Bout) -> Option<TargetNumber> {
        let who = bout.defender;
        let weapons = (-self.favour(bout)).max(0);
        // It is the steed that dodges, and its own wounds that count.
        if let (Defence::Dodge, Some(steed)) = (bout.defence, self.steed_of(who)) {
            let dodge = self
                .dodge(steed)
                .plus(Cause::Weapons, weapons)
                .less(Cause::Berserk, self.frenzy(who));
            let dodge = self.with_posture(who, bout.attacker, dodge);
            return Some(self.with_gm_modifiers(who, self.with_outnumbering(who, dodge)));
        }
        let (skill, Term(cause, aim)) = self.defence_skill(bout)?;
        let mut target = skill.copy(bout.itemising).plus(cause, aim.into());
        if self.is_half_stunned(who) {
            let half = target.base() / 2;
            target = target.less(Cause::Stunned, half);
        }
        let frenzy = if matches!(bout.defence, Defence::Counterstrike(_)) {
            self.frenzy(who)
        } else {
            -self.frenzy(who)
        };
        let target = self
            .defending(bout, target)
            .plus(Cause::Weapons, weapons)
            .plus(Cause::Berserk, frenzy);
        Some(self.facing(who, bout.attacker, target))
    }

    /// What sets one defence apart from another but for the weapons: its skill, and its aim.
    #[inline(always)]
    pub fn defence_skill(self, bout: &Bout) -> Option<(Cow<'a, TargetNumber>, Term)> {
        let who = bout.defender;
        let profile = self.profile(who);
        let unaimed = Term(Cause::Aim, 0);
        Some(match bout.defence {
            Defence::Block(means) => (self.skill_with(who, means), unaimed),
            Defence::Counterstrike(swing) => (
                self.skill_with(who, swing.means),
                Term(Cause::Aim, self.aim(who, bout.attacker, swing).into()),
            ),
            Defence::Dodge => (Cow::Borrowed(&profile.dodge), unaimed),
            Defence::Grapple(grab) => (
                Cow::Borrowed(&profile.grappling),
                Term(Cause::Hold, self.grab_aim(who, grab) as i16),
            ),
            Defence::Pass => (Cow::Owned(self.unarmed(who)), unaimed),
            Defence::Press if self.steed_of(who).is_some() => (Cow::Owned(self.team(who)), unaimed),
            Defence::Press => (
                Cow::Owned(self.attribute(who, Attribute::Strength)),
                unaimed,
            ),
            Defence::Esoteric(_) | Defence::Ignore => return None,
        })
    }

    pub fn counterstrike_skill(self, bout: &Bout, swing: Swing) -> i32 {
        let who = bout.defender;
        self.skill_with(who, swing.means).sum() + i32::from(self.aim(who, bout.attacker, swing))
    }

    /// Whether all else that modifies a defence is the same, whichever defence it is.
    pub fn defends_alike(self, who: Id) -> bool {
        let is_halved = self.is_half_stunned(who) || self[who].is(State::Passing);
        !(is_halved
            || self.frenzy(who) > 0
            || self.steed_of(who).is_some()
            || self.may_be_hampered(who))
    }

    /// GlossDex 36.
    fn is_half_stunned(self, who: Id) -> bool {
        self[who].is(State::Stunned) && self.options.stun == StunRule::HalfDefence
    }

    /// Combat 8.
    #[inline(always)]
    fn with_outnumbering(self, who: Id, target: TargetNumber) -> TargetNumber {
        let extra_foes = if self.options.outnumbering.on() {
            self.odds_against(who).saturating_sub(1)
        } else {
            0
        };
        target.less(Cause::Outnumbered, 10 * extra_foes as i32)
    }

    /// What a form would be rolled against, if it were sent as `draft`.
    pub fn declared_target(self, form: &Form, draft: Attack) -> TargetNumber {
        let counter = form.answering.and_then(|attack| {
            self.defence_target(&Bout {
                defence: Defence::Counterstrike(draft.swing),
                ..self.bout(draft.target, attack)
            })
        });
        counter.unwrap_or_else(|| self.attack_target(&self.bout(form.attacker, draft)))
    }

    /// Combat 17: the dice that speed adds to any strike on or by a team.
    pub fn speed_dice(self, bout: &Bout) -> u8 {
        let riders = [bout.attacker, bout.defender]
            .into_iter()
            .filter(|&who| self.steed_of(who).is_some());
        riders.map(|who| self[who].pace.speed()).max().unwrap_or(0)
    }

    fn grabbing(self, who: Id, grab: Grab) -> TargetNumber {
        self.grappling(who)
            .plus(Cause::Hold, self.grab_aim(who, grab))
    }

    /// Combat 22, the Grapple EML Modifier.
    pub fn grab_aim(self, who: Id, grab: Grab) -> i32 {
        let (one, two) = self
            .tables
            .manoeuvres
            .grapple
            .get(&grab.on)
            .copied()
            .unwrap_or_default();
        match grab.both_hands {
            // Coils need no aim.
            _ if self[who].sheet.body == Body::Serpentine => 0,
            true => two.into(),
            false => one.into(),
        }
    }

    /// Combat 19.
    pub fn frenzy(self, who: Id) -> i32 {
        if self[who].is(State::Berserk) { 20 } else { 0 }
    }

    #[inline(always)]
    fn aiming(self, target: TargetNumber, who: Id, foe: Id, swing: Swing) -> TargetNumber {
        target.plus(Cause::Aim, self.aim(who, foe, swing).into())
    }

    fn aim(self, who: Id, foe: Id, swing: Swing) -> i8 {
        if let Some(aim) = self.special_aim(who, foe, swing) {
            return aim;
        }
        let at = |zone| self.tables.locations.column(self[foe].sheet.body, zone).aim;
        match swing {
            // Combat 18: a weapon is as hard to tangle as an arm.
            Swing {
                manner: AttackKind::TangleWeapon,
                ..
            } => at(Zone::Arms),
            Swing {
                manner: AttackKind::Sweep,
                ..
            } => 0,
            Swing {
                means: Armament::Kick,
                zone: Zone::High,
                ..
            } if self.knows_technique(who, Technique::HighKick) => 0,
            _ => at(swing.zone),
        }
    }

    /// The modifiers that attack and defence share.
    #[inline(always)]
    fn facing(self, who: Id, foe: Id, target: TargetNumber) -> TargetNumber {
        let target = self
            .compared(who, foe, target)
            .less(Cause::Encumbrance, self.encumbrance(who));
        let target = self.with_posture(who, foe, target);
        self.with_special_penalties(who, self.with_outnumbering(who, target))
    }

    /// Combat 8, the Prone Modifier.
    #[inline(always)]
    fn with_posture(self, who: Id, foe: Id, target: TargetNumber) -> TargetNumber {
        match (
            self[who].is(State::Prone),
            self[foe].is(State::Prone),
            self.options.prone,
        ) {
            (false, true, ProneRule::FoeBonus) => target.plus(Cause::ProneFoe, 20),
            (true, false, ProneRule::OwnPenalty) => target.less(Cause::Prone, 20),
            _ => target,
        }
    }

    /// Skills 3: the physical penalty, or one of the shortcuts that compare it with the foe's.
    #[inline(always)]
    fn compared(self, who: Id, foe: Id, target: TargetNumber) -> TargetNumber {
        let (me, foe) = (&self[who], &self[foe]);
        let edge =
            |mine: i32, theirs: i32| match (theirs - mine, self.options.compare_as_penalty.on()) {
                (10.., false) => 10,
                (..=-10, true) => -10,
                _ => 0,
            };
        match self.options.physical_penalty {
            PenaltyRule::Exact | PenaltyRule::Tens => self.with_penalty(who, target),
            PenaltyRule::Compare => target.plus(Cause::Fresher, edge(me.penalty(), foe.penalty())),
            PenaltyRule::CompareEach => target
                .plus(Cause::Fresher, edge(me.fatigue.into(), foe.fatigue.into()))
                .plus(Cause::LessHurt, edge(me.injury(), foe.injury())),
        }
    }
}
