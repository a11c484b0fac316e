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
    is_defender_close: bool,
}

impl Comparison<'_> {
    /// Positive for the attacker, and negative for the defender.
    #[inline]
    pub fn against_weapon(self, class: DefenceClass) -> i32 {
        self.against(if self.is_defender_close {
            class.inverted()
        } else {
            class
        })
    }

    pub fn against_counterstrike(self, class: DefenceClass) -> i32 {
        if self.now.options.counterstrike_comparison.on() {
            self.against_weapon(class)
        } else {
            0
        }
    }

    pub fn against_dodge(self) -> i32 {
        self.against(DefenceClass::DODGE)
    }

    #[inline]
    fn against(self, defence: DefenceClass) -> i32 {
        self.attack.map_or(0, |attack| {
            self.now.tables.comparison.favour(attack, defence)
        })
    }
}

impl<'a> Scene<'a> {
    /// Positive for the attacker, and negative for the defender.
    pub fn favour(self, bout: &Bout) -> i32 {
        let class = |means| self.defence_class(bout.defender, means);
        match bout.defence {
            Defence::Ignore | Defence::Esoteric(_) | Defence::Press => 0,
            Defence::Dodge | Defence::Pass => self.comparison(bout).against_dodge(),
            Defence::Grapple(_) => self.comparison(bout).against_weapon(DefenceClass::DODGE),
            Defence::Block(means) => self.comparison(bout).against_weapon(class(means)),
            Defence::Counterstrike(Swing { means, .. }) => {
                self.comparison(bout).against_counterstrike(class(means))
            }
        }
    }

    /// A push is no weapon.
    pub fn comparison(self, bout: &Bout) -> Comparison<'a> {
        let is_compared = self.options.weapon_comparison.on() && bout.matrix != Matrix::Press;
        let inverts_defence = self.options.close_mode == CloseMode::Both;
        Comparison {
            now: self,
            attack: is_compared.then(|| self.compared_class(bout)),
            is_defender_close: inverts_defence
                && self.is_close(bout, bout.defender, bout.defender_room),
        }
    }

    #[inline]
    pub fn defence_class(self, who: Id, means: Armament) -> DefenceClass {
        self.weapon(who, means).defence
    }

    #[inline]
    fn compared_class(self, bout: &Bout) -> AttackClass {
        let swing = bout.attack.swing;
        let class = if bout.matrix == Matrix::Grapple {
            AttackClass::default()
        } else {
            self.attack_class(bout.attacker, swing)
        };
        let is_shield = || self.weapon(bout.attacker, swing.means).kind == WeaponKind::Shield;
        if self.is_close(bout, bout.attacker, bout.attacker_room) && !is_shield() {
            class.inverted()
        } else {
            class
        }
    }

    /// Whether that party to the exchange fights in close mode.
    #[inline(always)]
    fn is_close(self, bout: &Bout, who: Id, room: Room) -> bool {
        let steps_in = || {
            bout.attack.swing.manner == AttackKind::StepIn
                && !bout.retreats
                && !self[bout.defender].is(State::Fending)
        };
        let is_crowded = || self[who].is(State::Crowded) && room == Room::Careful;
        self[who].is(State::Close)
            || is_crowded()
            || bout.is_at_grips()
            || steps_in()
            || self.is_in_hold(who)
    }
}
