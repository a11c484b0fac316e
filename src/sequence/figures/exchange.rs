//! The target numbers of an exchange (Combat 8, 17, 22).

use super::scene::Scene;
use crate::{
    encounter::{
        Armament, Attack, AttackKind, Cause, Defence, Grab, Id, State, Swing, TargetNumber,
    },
    rules::{
        AttackClass, Attribute, Body, CloseMode, DefenceClass, Matrix, MountedMl, PenaltyRule,
        ProneRule, StunRule, Technique, WeaponKind, Zone,
    },
    sequence::question::Form,
};

/// One attack and what is done about it.
#[derive(Clone, Copy)]
pub struct Bout {
    pub attacker: Id,
    /// Whoever answers it: the target, or the rider of a steed that is the target.
    pub defender: Id,
    pub attack: Attack,
    pub matrix: Matrix,
    pub defence: Defence,
    /// Whether each swings in open mode despite the friends around them.
    pub attacker_heedless: bool,
    pub defender_heedless: bool,
    /// The defender gives ground.
    pub retreats: bool,
    /// The attacker was not beside the target before.
    pub closes: bool,
}

impl Bout {
    /// Combat 6: a press or a grapple puts both in close mode.
    fn is_at_grips(&self) -> bool {
        matches!(self.matrix, Matrix::Press | Matrix::Grapple)
            || matches!(self.defence, Defence::Grapple(_))
    }
}

impl Scene<'_> {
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
            attacker_heedless: false,
            defender_heedless: false,
            retreats: false,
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
            _ => self.aiming(self.wielding(who, swing.means), who, victim, swing),
        };
        let target = target
            .plus(Cause::Weapons, self.favour(bout).max(0))
            .plus(Cause::Berserk, self.frenzy(who));
        self.facing(who, bout.defender, self.attacking(bout, target))
    }

    /// A defender who ignores the attack makes no roll.
    pub fn defence_target(self, bout: &Bout) -> Option<TargetNumber> {
        let who = bout.defender;
        let foe = bout.attacker;
        let mut target = match (bout.defence, self.steed_of(who)) {
            (Defence::Block(means), _) => self.wielding(who, means),
            (Defence::Counterstrike(swing), _) => {
                self.aiming(self.wielding(who, swing.means), who, foe, swing)
            }
            // It is the steed that dodges, and its own wounds that count.
            (Defence::Dodge, Some(steed)) => {
                let dodge = self
                    .dodge(steed)
                    .plus(Cause::Weapons, (-self.favour(bout)).max(0))
                    .less(Cause::Berserk, self.frenzy(who));
                let crowd = if self.options.outnumbering.on() {
                    (self.odds_against(who) as i32 - 1).max(0)
                } else {
                    0
                };
                return Some(
                    self.with_gm_modifiers(who, dodge.less(Cause::Outnumbered, 10 * crowd)),
                );
            }
            (Defence::Dodge, None) => self.dodge_skill(who),
            (Defence::Grapple(grab), _) => self.grabbing(who, grab),
            (Defence::Pass, _) => self.unarmed(who),
            (Defence::Press, Some(_)) => self.team(who),
            (Defence::Press, None) => self.attribute(who, Attribute::Strength),
            (Defence::Esoteric(_) | Defence::Ignore, _) => return None,
        };
        if self[who].is(State::Stunned) && self.options.stun == StunRule::HalfDefence {
            let half = target.base() / 2;
            target = target.less(Cause::Stunned, half);
        }
        let frenzy = if matches!(bout.defence, Defence::Counterstrike(_)) {
            self.frenzy(who)
        } else {
            -self.frenzy(who)
        };
        Some(
            self.facing(
                who,
                foe,
                self.defending(bout, target)
                    .plus(Cause::Weapons, (-self.favour(bout)).max(0))
                    .plus(Cause::Berserk, frenzy),
            ),
        )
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

    fn aiming(self, target: TargetNumber, who: Id, foe: Id, swing: Swing) -> TargetNumber {
        let body = self[foe].sheet.body;
        let locations = &self.tables.locations;
        let aim = match swing {
            // Combat 18: a weapon is as hard to tangle as an arm.
            Swing {
                manner: AttackKind::TangleWeapon,
                ..
            } => locations.column(body, Zone::Arms).aim,
            Swing {
                manner: AttackKind::Sweep,
                ..
            } => 0,
            Swing {
                means: Armament::Kick,
                zone: Zone::High,
                ..
            } if self.knows_technique(who, Technique::HighKick) => 0,
            _ => locations.column(body, swing.zone).aim,
        };
        target.plus(
            Cause::Aim,
            self.special_aim(who, foe, swing).unwrap_or(aim).into(),
        )
    }

    /// The modifiers that attack and defence share.
    fn facing(self, who: Id, foe: Id, target: TargetNumber) -> TargetNumber {
        let target = self
            .compared(who, foe, target)
            .less(Cause::Encumbrance, self.encumbrance(who));
        let target = match (
            self[who].is(State::Prone),
            self[foe].is(State::Prone),
            self.options.prone,
        ) {
            (false, true, ProneRule::FoeBonus) => target.plus(Cause::ProneFoe, 20),
            (true, false, ProneRule::OwnPenalty) => target.less(Cause::Prone, 20),
            _ => target,
        };
        let extra_foes = if self.options.outnumbering.on() {
            self.odds_against(who).saturating_sub(1)
        } else {
            0
        };
        self.with_special_penalties(who, target.less(Cause::Outnumbered, 10 * extra_foes as i32))
    }

    /// Skills 3: the physical penalty, or one of the shortcuts that compare it with the foe's.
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

    /// Weapon comparison: positive for the attacker, negative for the defender. A push is no weapon.
    pub fn favour(self, bout: &Bout) -> i32 {
        let is_close = |who: Id, heedless: bool| {
            bout.is_at_grips()
                || (bout.attack.swing.manner == AttackKind::StepIn
                    && !bout.retreats
                    && !self[bout.defender].is(State::Fending))
                || self.holds_of(who).next().is_some()
                || self[who].is(State::Close)
                || (self[who].is(State::Crowded) && !heedless)
        };
        let in_mode = |class: DefenceClass| {
            let inverts = self.options.close_mode == CloseMode::Both
                && is_close(bout.defender, bout.defender_heedless);
            if inverts { class.inverted() } else { class }
        };
        let defence = match bout.defence {
            _ if !self.options.weapon_comparison.on() || bout.matrix == Matrix::Press => return 0,
            Defence::Ignore | Defence::Esoteric(_) | Defence::Press => return 0,
            Defence::Counterstrike(_) if !self.options.counterstrike_comparison.on() => return 0,
            Defence::Dodge | Defence::Pass => DefenceClass::DODGE,
            Defence::Grapple(_) => in_mode(DefenceClass::DODGE),
            Defence::Block(means) | Defence::Counterstrike(Swing { means, .. }) => {
                in_mode(self.weapon(bout.defender, means).defence)
            }
        };
        let weapon = self.weapon(bout.attacker, bout.attack.swing.means);
        let class = if bout.matrix == Matrix::Grapple {
            AttackClass::default()
        } else {
            self.attack_class(bout.attacker, bout.attack.swing)
        };
        let inverts =
            weapon.kind != WeaponKind::Shield && is_close(bout.attacker, bout.attacker_heedless);
        self.tables
            .comparison
            .favour(if inverts { class.inverted() } else { class }, defence)
    }
}
