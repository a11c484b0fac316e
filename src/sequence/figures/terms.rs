//! What the supplements add to target numbers and to the other figures of a fight.

use super::{Bout, harnmaster2::careful_aim::SIDE_POINTS, purpose::Use, scene::Scene};
use crate::{
    encounter::{
        Armament, AttackKind, Cause, Defence, Factor, Id, Reckoning, Shot, State, TargetNumber,
    },
    rules::{
        Air, ArmourDamage, Condition, FatigueIndex, Fletching, LightRule, Skill, TripRule, Weapon,
        WeaponKind,
    },
};

impl Scene<'_> {
    /// Injury and fatigue, for those who feel them.
    #[inline(always)]
    pub fn penalty(self, who: Id) -> i32 {
        if self.is_undead(who) {
            0
        } else {
            self[who].penalty()
        }
    }

    /// With the physical penalty.
    #[inline]
    pub fn with_reeling<T: Reckoning>(self, who: Id, target: T) -> T {
        target.with(
            Factor::Reeling,
            if self[who].is(State::Reeling) { -20 } else { 0 },
        )
    }

    /// Whether the field, their needs or their gear can hamper them in any of the supplements' ways.
    #[inline(always)]
    pub fn may_be_hampered(self, who: Id) -> bool {
        let options = &self.options;
        let has_conditions =
            !self.conditions.is_empty() || !self[who].tactics.conditions.is_empty();
        let is_worn_badly = options.headgear.on()
            || options.layer_limits.on()
            || options.armour_damage == ArmourDamage::Ratings;
        has_conditions
            || is_worn_badly
            || options.light != LightRule::Off
            || !self[who].ailments.is_empty()
            || self[who].is(State::Flustered)
    }

    /// With the special penalties, on whatever is done with the body.
    pub fn with_surroundings(self, who: Id, purpose: Use, target: TargetNumber) -> TargetNumber {
        if !self.may_be_hampered(who) {
            return target;
        }
        let target = self.with_wind(who, purpose, self.with_poor_sight(who, purpose, target));
        let target = if self[who].is(State::Flustered) {
            target.halved(Factor::Reaction)
        } else {
            target
        };
        self.with_awkward_armour(who, target)
    }

    /// On every skill but Condition, which bears no special penalty.
    pub fn with_privation(self, who: Id, target: TargetNumber) -> TargetNumber {
        match target.ability() {
            _ if !self.may_be_hampered(who) => target,
            Cause::Skill(skill) if skill == Skill::condition() => target,
            Cause::Skill(_) | Cause::Power(_) | Cause::Team => {
                self.with_headgear(who, self.with_needs(who, target))
            }
            Cause::Attribute(_) => self.with_headgear(who, target),
            _ => target,
        }
    }

    #[inline]
    pub fn attacking<T: Reckoning>(self, bout: &Bout, target: T) -> T {
        let who = bout.attacker;
        let swing = bout.attack.swing;
        let is_poled = || {
            self.tables
                .supplements
                .poled
                .has_weapon(self.weapon(who, swing.means))
        };
        let manner = match swing.manner {
            AttackKind::Trip if is_poled() && self.options.trip == TripRule::Harnmaster2 => -10,
            AttackKind::Heavy(extra) => -10 * i32::from(extra),
            _ => 0,
        };
        let pinpoint = self[who].tactics.pinpoint.map_or(0, |aim| {
            i32::from(aim.points) + SIDE_POINTS * i32::from(aim.side.is_some())
        });
        let target = target
            .with(Factor::Manner, manner)
            .with(Factor::Pinpoint, -pinpoint)
            .with(Factor::Timing, self.timing_bonus(who))
            .with(
                Factor::Overdrawn,
                -self.overdraft(who, || self.strike_counts(who, swing)),
            );
        self.in_melee(who, bout.defender, swing.manner, target)
    }

    #[inline]
    pub fn defending<T: Reckoning>(self, bout: &Bout, target: T) -> T {
        let who = bout.defender;
        let can_retreat = matches!(bout.defence, Defence::Block(_) | Defence::Dodge);

        let target = target
            .with(
                Factor::Retreat,
                if bout.retreats && can_retreat { 20 } else { 0 },
            )
            .with(Factor::Feint, -10 * i32::from(self[who].tactics.feinted))
            .with(Factor::Overdrawn, -self.overdraft(who, || 1));
        self.in_melee(who, bout.attacker, AttackKind::Strike, target)
    }

    /// What attack and defence share.
    #[inline(always)]
    fn in_melee<T: Reckoning>(self, who: Id, foe: Id, kind: AttackKind, target: T) -> T {
        let posture = match &self[foe] {
            foe if !self.options.postures.on() || foe.is(State::Prone) => 0,
            foe if foe.is(State::Kneeling) => 10,
            foe if foe.is(State::Sitting) => 15,
            _ => 0,
        };
        let target = target.with(
            Factor::Lunge,
            if kind == AttackKind::Lunge || self[who].is(State::Lunging) {
                -15
            } else {
                0
            },
        );
        self.with_being_held(who, target.with(Factor::Posture, posture))
    }

    /// For the way that a weapon is held, and the state that it is in.
    pub fn handling(
        self,
        who: Id,
        means: Armament,
        weapon: &Weapon,
        target: TargetNumber,
    ) -> TargetNumber {
        target
            .with(Factor::Makeshift, if weapon.makeshift { -30 } else { 0 })
            .with(Factor::SlungShield, -self.unwieldiness(who, means))
    }

    pub fn shooting(self, who: Id, shot: Shot, target: TargetNumber) -> TargetNumber {
        let dodge = self.ml(shot.target, Skill::dodge());
        let cover = (dodge + i32::from(self[shot.target].tactics.cover)) / 10 - dodge / 10;
        let is_wet = self.weapon(who, shot.means).kind == WeaponKind::Missile
            && self
                .conditions_of(who)
                .any(|condition| condition == Condition::Arrows(Fletching::Wet));
        let is_hurried = self[who].tactics.tempo.rapid
            && self.ml(who, &self.weapon(who, shot.means).skill) / 10 == 8;
        target
            .with(
                Factor::Cover,
                -cover * shot.activity.dodge_multiple().max(1),
            )
            .with(Factor::Wet, if is_wet { -10 } else { 0 })
            .with(Factor::Rapid, if is_hurried { -10 } else { 0 })
            .with(Factor::Timing, self.timing_bonus(who))
            .with(
                Factor::Overdrawn,
                -self.overdraft(who, || self.shot_counts(who, shot)),
            )
    }

    /// Strength Damage Bonus: it is a bow's finished EML that is scaled.
    pub fn drawing(self, who: Id, shot: Shot, target: TargetNumber) -> TargetNumber {
        let eml = target.sum().max(0);
        target.with(Factor::Strength, self.drawn(who, shot.means, eml) - eml)
    }

    /// Quick Combat System: a roll for each attacker.
    pub fn mopping_rolls(self, who: Id) -> usize {
        if self.options.mopping_each.on() {
            self[who].tactics.assailants.len().max(1)
        } else {
            1
        }
    }

    /// Heat makes it half as much again, and the fatigue index adds to it.
    pub fn tiring(self, who: Id, rate: u32) -> u32 {
        self.sweltering(who, rate) + u32::from(self.fatigue_index(who))
    }

    /// Hot Weather: half as much again.
    pub fn sweltering(self, who: Id, toll: u32) -> u32 {
        let is_hot = self
            .conditions_of(who)
            .any(|condition| condition == Condition::Air(Air::Hot));
        if is_hot { (3 * toll).div_ceil(2) } else { toll }
    }

    pub fn fatigue_index(self, who: Id) -> u16 {
        match self.options.fatigue_index {
            FatigueIndex::Off => 0,
            FatigueIndex::Whole => self[who].tactics.weariness.whole(),
            FatigueIndex::Fractions => self[who].tactics.weariness.tenths / 10,
        }
    }
}
