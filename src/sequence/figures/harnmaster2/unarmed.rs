//! Unarmed Combat and Catching Objects.

use crate::{
    encounter::{Armament, Factor, Id, Reckoning, State, TargetNumber},
    rules::{Part, Piece, Skill, Weapon, WeaponKind, Zone},
    sequence::figures::{Bout, arms::Arms, scene::Scene},
};

impl<'a> Scene<'a> {
    /// The better of Unarmed and Catching, halved for what was hurled to hurt. Nothing, under Gold's rule.
    pub fn catching(self, who: Id) -> Option<TargetNumber> {
        self.options.hard_catching.on().then(|| {
            let unarmed = self.unarmed(who);
            let catching = self.skill(who, Skill::catching());
            (if catching.sum() > unarmed.sum() {
                catching
            } else {
                unarmed
            })
            .halved(Factor::Hurled)
        })
    }

    #[inline(always)]
    fn unarmed_row(self, means: Armament) -> Option<&'a (Weapon, [i8; 4])> {
        let part = match means {
            Armament::Elbow => Part::Elbow,
            Armament::Knee => Part::Knee,
            Armament::Bite => Part::Face,
            _ if !self.options.unarmed_attacks.on() => return None,
            Armament::Fist(_) => Part::Hand,
            Armament::Kick => Part::Foot,
            Armament::Headbutt => Part::Skull,
            Armament::Weapon(_) | Armament::Stave(_) | Armament::Flame => return None,
        };
        self.tables
            .supplements
            .unarmed
            .iter()
            .find(|(weapon, _)| weapon.part == Some(part))
    }

    /// A part of the body as the supplement's own table has it.
    pub fn unarmed_weapon(self, means: Armament) -> Option<&'a Weapon> {
        self.unarmed_row(means).map(|(weapon, _)| weapon)
    }

    #[inline]
    pub fn unarmed_aim(self, means: Armament, zone: Zone) -> Option<i8> {
        self.unarmed_row(means)
            .map(|(_, aims)| aims[(zone as usize).min(3)])
    }

    /// Elbows, knees and the head want close mode, and teeth a grapple. Whoever has nothing else may still butt.
    pub fn infighting(self, who: Id, arms: &mut Arms) {
        if !self.options.unarmed_attacks.on() {
            return;
        }
        let in_hold = self.is_in_hold(who);
        if in_hold || self[who].is(State::Close) || self[who].is(State::Crowded) {
            arms.extend(
                [Armament::Elbow, Armament::Knee]
                    .into_iter()
                    .chain(in_hold.then_some(Armament::Bite)),
            );
        } else if arms.len() > 1 {
            arms.retain(|means| *means != Armament::Headbutt);
        }
    }

    /// Ring armour on the part that strikes adds a point.
    pub fn studs(self, who: Id, parts: &[Part]) -> i32 {
        let is_studded = || self.pieces_on(who, parts).any(Piece::is_ring);
        i32::from(self.options.unarmed_attacks.on() && is_studded())
    }

    /// The dice that a bare limb takes in a block, in place of Gold's. Two bare limbs do each other no harm.
    pub fn bare_block_dice(self, bout: &Bout, block: Armament, usual: u8) -> Option<u8> {
        let is_bare = |who, means| self.weapon(who, means).kind == WeaponKind::Natural;
        if !self.options.unarmed_attacks.on() {
            return Some(usual);
        }
        (!(is_bare(bout.attacker, bout.attack.swing.means) && is_bare(bout.defender, block)))
            .then_some(1)
    }

    /// Whoever is held fights and struggles as if tangled.
    #[inline]
    pub fn with_being_held<T: Reckoning>(self, who: Id, target: T) -> T {
        let is_held =
            self.options.hold_clarifications.on() && self.holds.iter().any(|hold| hold.held == who);
        target.with(
            Factor::Held,
            if is_held {
                -i32::from(self.tables.supplements.held)
            } else {
                0
            },
        )
    }

    pub fn can_resist_squeeze(self) -> bool {
        !self.options.hold_clarifications.on()
    }
}
