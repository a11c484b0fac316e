//! Weapon comparison, and close mode (Combat 8).

use super::{Bout, Room, Scene};
use crate::{
    encounter::{Armament, AttackKind, Defence, Id, State, Swing},
    rules::{AttackClass, CloseMode, DefenceClass, Matrix, WeaponKind},
};

/// An attack as it is set against one defence after another.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    now: Scene<'a>,
    /// Nothing, where weapons are not compared.
    attack: Option<AttackClass>,
    /// Close mode leaves it as it is.
    is_by_shield: bool,
    is_attacker_close: bool,
    is_defender_close: bool,
}

impl Comparison<'_> {
    /// Positive for the attacker, and negative for the defender.
    #[inline]
    pub fn against_weapon(self, class: DefenceClass) -> i32 {
        let is_inverted = self.is_defender_close && self.now.options.close_mode == CloseMode::Both;
        self.against(if is_inverted { class.inverted() } else { class })
    }

    #[inline]
    pub fn against_counterstrike(self, class: DefenceClass) -> i32 {
        if self.now.options.counterstrike_comparison.on() {
            self.against_weapon(class)
        } else {
            0
        }
    }

    #[inline]
    pub fn against_dodge(self) -> i32 {
        self.against(DefenceClass::DODGE)
    }

    /// Combat 6: a grapple puts both in close mode.
    #[inline]
    pub fn against_grab(self) -> i32 {
        let at_grips = Self {
            is_attacker_close: true,
            is_defender_close: true,
            ..self
        };
        at_grips.against_weapon(DefenceClass::DODGE)
    }

    #[inline]
    fn against(self, defence: DefenceClass) -> i32 {
        let Some(class) = self.attack else {
            return 0;
        };
        let is_inverted = self.is_attacker_close && !self.is_by_shield;
        let attack = if is_inverted { class.inverted() } else { class };
        self.now.tables.comparison.favour(attack, defence)
    }
}

impl<'a> Scene<'a> {
    /// Positive for the attacker, and negative for the defender.
    pub fn favour(self, bout: &Bout) -> i32 {
        let class = |means| self.defence_class(bout.defender, means);
        match bout.defence {
            Defence::Ignore | Defence::Esoteric(_) | Defence::Press => 0,
            Defence::Dodge | Defence::Pass => self.comparison(bout).against_dodge(),
            Defence::Grapple(_) => self.comparison(bout).against_grab(),
            Defence::Block(means) => self.comparison(bout).against_weapon(class(means)),
            Defence::Counterstrike(Swing { means, .. }) => {
                self.comparison(bout).against_counterstrike(class(means))
            }
        }
    }

    /// A push is no weapon.
    #[inline(always)]
    pub fn comparison(self, bout: &Bout) -> Comparison<'a> {
        let swing = bout.attack.swing;
        let weapon = self.weapon(bout.attacker, swing.means);
        let attack = match bout.matrix {
            _ if !self.options.weapon_comparison.on() => None,
            Matrix::Press => None,
            Matrix::Grapple => Some(AttackClass::default()),
            _ => Some(self.attack_class(bout.attacker, swing)),
        };
        let are_both_close = self.are_at_close_quarters(bout);
        Comparison {
            now: self,
            attack,
            is_by_shield: weapon.kind == WeaponKind::Shield,
            is_attacker_close: are_both_close || self.is_close(bout.attacker, bout.attacker_room),
            is_defender_close: are_both_close || self.is_close(bout.defender, bout.defender_room),
        }
    }

    #[inline]
    pub fn defence_class(self, who: Id, means: Armament) -> DefenceClass {
        self.weapon(who, means).defence
    }

    /// Combat 6: a press or a grapple puts both in close mode. So does stepping in, under Tactical Options.
    #[inline]
    fn are_at_close_quarters(self, bout: &Bout) -> bool {
        let steps_in = bout.attack.swing.manner == AttackKind::StepIn
            && !bout.retreats
            && !self[bout.defender].is(State::Fending);
        steps_in || matches!(bout.matrix, Matrix::Press | Matrix::Grapple)
    }

    /// Whether they would fight in close mode, whatever the exchange.
    #[inline]
    fn is_close(self, who: Id, room: Room) -> bool {
        let is_crowded = self[who].is(State::Crowded) && room == Room::Careful;
        self[who].is(State::Close) || is_crowded || self.is_in_hold(who)
    }
}
