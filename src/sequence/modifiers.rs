//! The target numbers of a melee exchange (Combat 8).

use super::{Form, Scene};
use crate::{
    encounter::{Attack, Cause, Defence, Id, State, Swing, Target},
    rules::{AttackClass, CloseMode, DefenceClass, PenaltyRule, ProneRule, StunRule, WeaponKind},
};

/// One attack and what is done about it.
#[derive(Clone, Copy)]
pub struct Bout {
    pub attacker: Id,
    pub attack: Attack,
    pub defence: Defence,
    /// Whether each swings in open mode despite the friends around them.
    pub attacker_heedless: bool,
    pub defender_heedless: bool,
}

impl Bout {
    /// Until a defence is declared, there is nothing to compare the weapon with.
    pub fn declared(attacker: Id, attack: Attack) -> Self {
        Self {
            attacker,
            attack,
            defence: Defence::Ignore,
            attacker_heedless: false,
            defender_heedless: false,
        }
    }

    pub fn defender(&self) -> Id {
        self.attack.target
    }
}

impl Scene<'_> {
    pub(super) fn attack_target(self, bout: &Bout) -> Target {
        let (who, foe) = (bout.attacker, bout.defender());
        let target = self.aiming(self.wielding(who, bout.attack.swing.means), foe, bout.attack.swing);
        self.facing(who, foe, target.plus(Cause::Weapons, self.favour(bout).max(0)))
    }

    /// A defender who ignores the attack makes no roll.
    pub(super) fn defence_target(self, bout: &Bout) -> Option<Target> {
        let (who, foe) = (bout.defender(), bout.attacker);
        let mut target = match bout.defence {
            Defence::Block(means) => self.wielding(who, means),
            Defence::Counterstrike(swing) => self.aiming(self.wielding(who, swing.means), foe, swing),
            Defence::Dodge => self.dodge_skill(who),
            Defence::Ignore => return None,
        };
        if self[who].is(State::Stunned) && self.options.stun == StunRule::HalfDefence {
            let half = target.base() / 2;
            target = target.less(Cause::Stunned, half);
        }
        Some(self.facing(who, foe, target.plus(Cause::Weapons, (-self.favour(bout)).max(0))))
    }

    /// What a form would be rolled against, if it were sent as `draft`.
    pub fn declared_target(self, form: &Form, draft: Attack) -> Target {
        let counter = form.answering.and_then(|attack| {
            self.defence_target(&Bout {
                defence: Defence::Counterstrike(draft.swing),
                ..Bout::declared(draft.target, attack)
            })
        });
        counter.unwrap_or_else(|| self.attack_target(&Bout::declared(form.attacker, draft)))
    }

    fn aiming(self, target: Target, foe: Id, swing: Swing) -> Target {
        target.plus(Cause::Aim, self.tables.locations.column(self[foe].sheet.body, swing.zone).aim.into())
    }

    /// The modifiers that attack and defence share.
    fn facing(self, who: Id, foe: Id, target: Target) -> Target {
        let target = self.compared(who, foe, target).less(Cause::Encumbrance, self.encumbrance(who));
        let target = match (self[who].is(State::Prone), self[foe].is(State::Prone), self.options.prone) {
            (false, true, ProneRule::FoeBonus) => target.plus(Cause::ProneFoe, 20),
            (true, false, ProneRule::OwnPenalty) => target.less(Cause::Prone, 20),
            _ => target,
        };
        let extra_foes =
            if self.options.outnumbering.on() { self.odds_against(who).saturating_sub(1) } else { 0 };
        self.hampered(who, target.less(Cause::Outnumbered, 10 * extra_foes as i32))
    }

    /// Skills 3: the physical penalty, or one of the shortcuts that compare it with the foe's.
    fn compared(self, who: Id, foe: Id, target: Target) -> Target {
        let (me, foe) = (&self[who], &self[foe]);
        let edge = |mine: i32, theirs: i32| match (theirs - mine, self.options.compare_as_penalty.on()) {
            (10.., false) => 10,
            (..=-10, true) => -10,
            _ => 0,
        };
        match self.options.physical_penalty {
            PenaltyRule::Exact | PenaltyRule::Tens => self.worn_down(who, target),
            PenaltyRule::Compare => target.plus(Cause::Fresher, edge(me.penalty(), foe.penalty())),
            PenaltyRule::CompareEach => target
                .plus(Cause::Fresher, edge(me.fatigue.into(), foe.fatigue.into()))
                .plus(Cause::LessHurt, edge(me.injury(), foe.injury())),
        }
    }

    /// Weapon comparison: positive for the attacker, negative for the defender.
    fn favour(self, bout: &Bout) -> i32 {
        let defence = match bout.defence {
            _ if !self.options.weapon_comparison.on() => return 0,
            Defence::Ignore => return 0,
            Defence::Counterstrike(_) if !self.options.counterstrike_comparison.on() => return 0,
            Defence::Dodge => DefenceClass::DODGE,
            Defence::Block(means) | Defence::Counterstrike(Swing { means, .. }) => {
                let class = self.weapon(bout.defender(), means).defence;
                let inverts = self.options.close_mode == CloseMode::Both
                    && self.is_close(bout.defender(), bout.defender_heedless);
                if inverts { class.inverted() } else { class }
            }
        };
        self.tables.comparison.favour(self.attack_class(bout), defence)
    }

    fn attack_class(self, bout: &Bout) -> AttackClass {
        let weapon = self.weapon(bout.attacker, bout.attack.swing.means);
        let inverts =
            weapon.kind != WeaponKind::Shield && self.is_close(bout.attacker, bout.attacker_heedless);
        if inverts { weapon.attack.inverted() } else { weapon.attack }
    }

    fn is_close(self, who: Id, heedless: bool) -> bool {
        self[who].is(State::Close) || (self[who].is(State::Crowded) && !heedless)
    }
}
