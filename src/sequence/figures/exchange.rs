//! The target numbers of an exchange (Combat 8, 17, 22).

use std::borrow::Cow;

use super::{Bout, scene::Scene};
use crate::{
    encounter::{
        Armament, Attack, AttackKind, Cause, Defence, Factor, Grab, Id, Reckoning, State, Swing,
        TargetNumber,
    },
    rules::{
        Attribute, Body, GrabAims, MountedMl, PenaltyRule, ProneRule, StunRule, Technique, Zone,
    },
    sequence::question::Form,
};

impl<'a> Scene<'a> {
    pub fn attack_target(self, bout: &Bout) -> TargetNumber {
        let skill = self.attack_skill(bout).into_owned();
        let target = self.with_attack_terms(bout, self.favour(bout), skill);
        self.with_special_penalties(bout.attacker, target)
    }

    #[inline(always)]
    pub(super) fn attack_skill(self, bout: &Bout) -> Cow<'a, TargetNumber> {
        let who = bout.attacker;
        let swing = bout.attack.swing;
        match swing.manner {
            AttackKind::Press => Cow::Owned(self.attribute(who, Attribute::Strength)),
            AttackKind::Seize(_) => Cow::Borrowed(&self.abilities(who).grappling),
            _ if self.steed_of(who).is_some() && self.options.mounted_ml == MountedMl::Team => {
                Cow::Owned(self.team(who))
            }
            _ => self.skill_with(who, swing.means),
        }
    }

    /// All but the special penalties. `favour` is the weapon comparison.
    #[inline]
    pub(super) fn with_attack_terms<T: Reckoning>(self, bout: &Bout, favour: i32, skill: T) -> T {
        let who = bout.attacker;
        let Attack {
            target: victim,
            swing,
        } = bout.attack;
        let aimed = match swing.manner {
            AttackKind::Press => skill,
            AttackKind::Seize(grab) => skill.plus(Cause::Hold, self.grab_aim(who, grab)).plus(
                Cause::Leap,
                if self.steed_of(who).is_some() { 20 } else { 0 },
            ),
            _ => skill.plus(Cause::Aim, self.aim(who, victim, swing)),
        };
        let target = aimed
            .plus(Cause::Weapons, favour.max(0))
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
        let mut target = self.defence_skill(bout)?;
        if self.is_half_stunned(who) {
            let half = target.base() / 2;
            target = target.less(Cause::Stunned, half);
        }
        if self[who].is(State::Passing) {
            target = target.halved(Factor::Passing);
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
        Some(self.with_special_penalties(who, self.facing(who, bout.attacker, target)))
    }

    /// What sets one defence apart from another but for the weapons: its skill, with its aim.
    pub fn defence_skill(self, bout: &Bout) -> Option<TargetNumber> {
        let who = bout.defender;
        Some(match bout.defence {
            Defence::Block(means) => self.wielding(who, means),
            Defence::Counterstrike(swing) => self
                .wielding(who, swing.means)
                .plus(Cause::Aim, self.aim(who, bout.attacker, swing)),
            Defence::Dodge => self.dodge_skill(who),
            Defence::Grapple(grab) => self
                .grappling(who)
                .plus(Cause::Hold, self.grab_aim(who, grab)),
            Defence::Pass => self.unarmed(who),
            Defence::Press if self.steed_of(who).is_some() => self.team(who),
            Defence::Press => self.attribute(who, Attribute::Strength),
            Defence::Esoteric(_) | Defence::Ignore => return None,
        })
    }

    /// GlossDex 36.
    pub(super) fn is_half_stunned(self, who: Id) -> bool {
        self[who].is(State::Stunned) && self.options.stun == StunRule::HalfDefence
    }

    /// Combat 8.
    #[inline(always)]
    fn with_outnumbering<T: Reckoning>(self, who: Id, target: T) -> T {
        let extra_foes = if self.options.outnumbering.on() {
            self.extra_foes(who)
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

    /// Combat 22, the Grapple EML Modifier.
    pub fn grab_aim(self, who: Id, grab: Grab) -> i32 {
        self.grab_aims(who)(grab)
    }

    #[inline]
    pub fn grab_aims(self, who: Id) -> impl Fn(Grab) -> i32 {
        // Coils need no aim.
        let aims = match self[who].sheet.body {
            Body::Serpentine => GrabAims::default(),
            _ => self.tables.manoeuvres.grapple,
        };
        move |grab| {
            let (one, two) = aims.on(grab.on);
            i32::from(if grab.both_hands { two } else { one })
        }
    }

    /// Combat 19.
    pub fn frenzy(self, who: Id) -> i32 {
        if self[who].is(State::Berserk) { 20 } else { 0 }
    }

    /// Combat 8, the Aiming Modifier.
    #[inline(always)]
    pub fn aim(self, who: Id, foe: Id, swing: Swing) -> i32 {
        match (swing.means, swing.manner) {
            (Armament::Weapon(_), AttackKind::Strike) => self.aim_at(foe, swing.zone),
            _ => self.unusual_aim(who, foe, swing),
        }
    }

    fn aim_at(self, foe: Id, zone: Zone) -> i32 {
        self.tables
            .locations
            .column(self[foe].sheet.body, zone)
            .aim
            .into()
    }

    #[inline(never)]
    fn unusual_aim(self, who: Id, foe: Id, swing: Swing) -> i32 {
        if let Some(aim) = self.special_aim(who, foe, swing) {
            return aim.into();
        }
        match (swing.means, swing.manner, swing.zone) {
            // Combat 18: a weapon is as hard to tangle as an arm.
            (_, AttackKind::TangleWeapon, _) => self.aim_at(foe, Zone::Arms),
            (_, AttackKind::Sweep, _) => 0,
            (Armament::Kick, _, Zone::High) if self.knows_technique(who, Technique::HighKick) => 0,
            _ => self.aim_at(foe, swing.zone),
        }
    }

    /// The modifiers that attack and defence share.
    #[inline(always)]
    pub(super) fn facing<T: Reckoning>(self, who: Id, foe: Id, target: T) -> T {
        let target = self
            .compared(who, foe, target)
            .less(Cause::Encumbrance, self.encumbrance(who));
        let target = self.with_posture(who, foe, target);
        self.with_outnumbering(who, target)
    }

    /// Combat 8, the Prone Modifier.
    #[inline(always)]
    fn with_posture<T: Reckoning>(self, who: Id, foe: Id, target: T) -> T {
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
    fn compared<T: Reckoning>(self, who: Id, foe: Id, target: T) -> T {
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
