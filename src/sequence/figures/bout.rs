//! One attack, and what is done about it.

use super::Scene;
use crate::{
    encounter::{Attack, AttackKind, Defence, Id},
    rules::Matrix,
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
}

impl Scene<'_> {
    /// Until a defence is declared, there is nothing to compare the weapon with.
    #[inline(always)]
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
            closes: !self.adjacent(attacker, attack.target),
        }
    }

    /// Combat 17: the dice that speed adds to any strike on or by a team.
    pub fn speed_dice(self, bout: &Bout) -> u8 {
        let riders = [bout.attacker, bout.defender]
            .into_iter()
            .filter(|&who| self.steed_of(who).is_some());
        riders.map(|who| self[who].pace.speed()).max().unwrap_or(0)
    }
}
