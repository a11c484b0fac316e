//! Lunges, blows at a weapon, and shields that are not held.

use crate::{
    encounter::{Armament, AttackKind, Id, Position, Shot, Slot, State, Swing},
    rules::{Aspect, AttackClass, Side, Skill, WeaponDamage, WeaponKind, Zone},
    sequence::figures::{arms::Grip, scene::Scene},
};

const LUNGING_CLASS: i32 = 4;
const DAMAGING_MISSILE: i32 = 5;

impl Scene<'_> {
    /// Lunges: a long weapon's reaches a hex further.
    pub fn reach_of_swing(self, who: Id, swing: Swing) -> u16 {
        Position::REACH
            + u16::from(swing.manner == AttackKind::Lunge && self.weapon(who, swing.means).long)
    }

    /// Their weapon, if only a lunge with it would reach any foe.
    #[inline]
    pub fn lunging_arm(self, who: Id) -> Option<Armament> {
        if self.options.lunges.on() {
            self.arm_for_lunge(who)
        } else {
            None
        }
    }

    #[inline(never)]
    fn arm_for_lunge(self, who: Id) -> Option<Armament> {
        let is_just_beyond = self.foes_in_reach(who).next().is_none()
            && self.foes_of(who).any(|foe| {
                self.range(who, foe.id) == Some(Position::REACH + 1) && self.sees(who, foe.id)
            });
        is_just_beyond
            .then(|| self.first_arm(who))?
            .filter(|&means| {
                self.weapon(who, means).long
                    && self
                        .harnmaster2_attack_kinds(who, means)
                        .contains(&(true, AttackKind::Lunge))
            })
    }

    pub fn harnmaster2_attack_kinds(self, who: Id, means: Armament) -> [(bool, AttackKind); 5] {
        let options = &self.options;
        let weapon = self.weapon(who, means);
        let is_weapon = matches!(means, Armament::Weapon(_)) && weapon.kind == WeaponKind::Melee;
        let can_thrust = || {
            let tables = &self.tables.supplements;
            let is_only_swung = tables.swung.has_weapon(weapon) && !tables.poled.has_weapon(weapon);
            weapon.attack.get() >= LUNGING_CLASS
                && !is_only_swung
                && weapon.impact.contains_key(&Aspect::Point)
                && !self.is_engaged(who)
        };
        let mastery = if options.unarmed_attacks.on() && !matches!(means, Armament::Weapon(_)) {
            self.ml(who, Skill::unarmed()) / 10
        } else {
            0
        };
        [
            (options.weapon_strikes.on() && is_weapon, AttackKind::Sunder),
            (
                options.lunges.on() && is_weapon && can_thrust(),
                AttackKind::Lunge,
            ),
            (
                options.barge.on()
                    && (weapon.kind == WeaponKind::Shield || matches!(means, Armament::Fist(_))),
                AttackKind::Barge,
            ),
            (mastery >= 8, AttackKind::Heavy(1)),
            (mastery >= 11, AttackKind::Heavy(2)),
        ]
    }

    /// The modifier for aiming, where a supplement has its own.
    #[inline]
    pub fn special_aim(self, who: Id, foe: Id, swing: Swing) -> Option<i8> {
        let zone = |zone| self.tables.locations.column(self[foe].sheet.body, zone).aim;
        let catches = || {
            let weapon = self.weapon(who, swing.means);
            weapon.tangles || self.tables.supplements.catching.has_weapon(weapon)
        };
        match swing.manner {
            AttackKind::Disarm if self.options.disarm.on() && catches() => Some(zone(Zone::Arms)),
            // Special Situations: the smaller the weapon, the harder it is to hit.
            AttackKind::Disarm | AttackKind::Sunder => Some(
                match self
                    .held_weapon(foe)
                    .map(|slot| self.weapon(foe, Armament::Weapon(slot)).attack.get())
                {
                    Some(4..) => -10,
                    Some(2..) => -15,
                    _ => -20,
                },
            ),
            AttackKind::Trip => self
                .unarmed_aim(swing.means, Zone::Legs)
                .or(Some(zone(Zone::Legs))),
            _ => self.unarmed_aim(swing.means, swing.zone),
        }
    }

    /// Counterstriking: the same aspect twice running in a round halves the attack class.
    #[inline(always)]
    pub fn attack_class(self, who: Id, swing: Swing) -> AttackClass {
        let class = self.weapon(who, swing.means).attack;
        if self[who].tactics.tempo.swung == Some((swing.means, swing.aspect)) {
            AttackClass::clamped(class.get() / 2)
        } else {
            class
        }
    }

    /// Damage to Weapons: a feeble missile calls for no check.
    pub fn can_damage_gear(self, who: Id, shot: Shot) -> bool {
        let aspect = self
            .flight(who, shot.means)
            .and_then(|flight| flight.aspect)
            .unwrap_or(self.weapon(who, shot.means).best_aspect());
        self.options.weapon_damage != WeaponDamage::Harnmaster2
            || self.missile_impact(who, shot, aspect) >= DAMAGING_MISSILE
    }

    /// Shields Not Held: the hand that a shield on the forearm leaves free, and what it costs that arm.
    pub fn slung_shield(self, who: Id) -> Option<(Side, Slot, u8)> {
        if !(self[who].is(State::Slung) && self.options.slung_shields.on()) {
            return None;
        }
        [Side::Left, Side::Right].into_iter().find_map(|hand| {
            let (slot, shield) = self[who]
                .in_hand(hand)
                .filter(|(_, weapon)| weapon.kind == WeaponKind::Shield)?;
            Some((
                hand,
                slot,
                *self.tables.supplements.slung.get(&shield.defence)?,
            ))
        })
    }

    pub fn unwieldiness(self, who: Id, means: Armament) -> i32 {
        let uses_arm = |&(hand, slot, _): &(Side, Slot, u8)| {
            [Armament::Weapon(slot), Armament::Fist(hand)].contains(&means)
                || self.grip(who, means) == Grip::Both
        };
        self.slung_shield(who)
            .filter(uses_arm)
            .map_or(0, |(.., penalty)| penalty.into())
    }
}
