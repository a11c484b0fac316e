//! What there is to strike and block with, and how well it serves (Combat 7).

use std::{borrow::Cow, sync::LazyLock};

use smallvec::SmallVec;

use super::scene::Scene;
use crate::{
    character::Facing,
    encounter::{
        Armament, AttackKind, Cause, Id, Place, Reckoning, Slot, Swing, TargetNumber, Wielded,
    },
    rules::{
        Aspect, Attribute, Body, Location, Part, Piece, Shortfall, Side, Skill, Specialities,
        Technique, Weapon, WeaponKind,
    },
    words::Name,
};

/// Stands in when a ruling has taken away the weapon in the middle of its blow.
static EMPTY_HAND: LazyLock<Weapon> = LazyLock::new(|| Weapon {
    kind: WeaponKind::Natural,
    part: Some(Part::Hand),
    ..Weapon::named(Name::lossy("Hand"), *Skill::unarmed())
});

static FLAME: LazyLock<Weapon> = LazyLock::new(|| Weapon {
    kind: WeaponKind::Natural,
    impact: [(Aspect::Fire, 0)].into(),
    ..Weapon::named(Name::lossy("Searing hand"), *Skill::unarmed())
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Both,
    Primary,
    Secondary,
    /// Teeth, hooves and the like.
    None,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Charge {
    None,
    Mounted,
}

pub type Arms = SmallVec<[Armament; 8]>;

impl<'a> Scene<'a> {
    /// Weapon Data Table: a long weapon strikes at two hexes, and never at an adjacent foe.
    #[inline(always)]
    pub fn strikes_from_afar(self, who: Id, means: Armament) -> bool {
        self.weapon(who, means).long
    }

    /// Whether a swing is made from two hexes off.
    #[inline(always)]
    pub fn keeps_off(self, who: Id, swing: Swing) -> bool {
        swing.manner == AttackKind::Lunge || self.strikes_from_afar(who, swing.means)
    }

    #[inline(always)]
    pub fn weapon(self, who: Id, means: Armament) -> &'a Weapon {
        match means {
            Armament::Weapon(Slot(slot)) => self.fight[who]
                .sheet
                .weapons
                .get(usize::from(slot))
                .unwrap_or_else(|| &EMPTY_HAND),
            _ => self.stand_in(who, means),
        }
    }

    /// The row of the weapon table that a limb, a bow or a flame is used as.
    #[inline(never)]
    fn stand_in(self, who: Id, means: Armament) -> &'a Weapon {
        let fighter = &self.fight[who];
        let bare = |part| {
            self.unarmed_weapon(means).or_else(|| {
                self.tables
                    .bare(part, fighter.sheet.score(Attribute::Strength))
            })
        };
        let weapon = match means {
            Armament::Weapon(_) => None,
            Armament::Stave(slot) => {
                let stands_as = fighter
                    .weapon(slot)
                    .and_then(|(bow, _)| self.tables.missiles.flight(bow)?.melee.as_ref());
                self.tables
                    .weapon(
                        stands_as.map_or(Weapon::STICK, |name| name),
                        fighter.sheet.score(Attribute::Strength),
                    )
                    .ok()
            }
            Armament::Flame => Some(&*FLAME),
            Armament::Fist(_) => bare(Part::Hand),
            Armament::Kick => bare(Part::Foot),
            Armament::Headbutt | Armament::Elbow | Armament::Knee | Armament::Bite => {
                bare(Part::Skull)
            }
        };
        weapon.unwrap_or_else(|| &EMPTY_HAND)
    }

    /// A weapon is held in both hands whenever the other hand is free.
    pub fn grip(self, who: Id, means: Armament) -> Grip {
        let fighter = &self[who];
        let alone = |hand| {
            if fighter.sheet.hand.is_primary(hand) {
                Grip::Primary
            } else {
                Grip::Secondary
            }
        };
        match means {
            Armament::Fist(hand) => alone(hand),
            Armament::Kick
            | Armament::Headbutt
            | Armament::Flame
            | Armament::Elbow
            | Armament::Knee
            | Armament::Bite => Grip::None,
            Armament::Stave(_) => Grip::Both,
            Armament::Weapon(slot) => match fighter.weapon(slot) {
                Some((weapon, Place::Hand(hand))) => {
                    let other_is_free = self.free_hands(who).any(|free| free != hand);
                    if weapon.kind == WeaponKind::Melee && other_is_free {
                        Grip::Both
                    } else {
                        alone(hand)
                    }
                }
                _ => Grip::None,
            },
        }
    }

    /// GlossDex 36: the points of Strength that `who` lacks for the weapon.
    pub fn shortfall(self, who: Id, weapon: &Weapon) -> i32 {
        if weapon.kind == WeaponKind::Natural || self.options.strength_shortfall == Shortfall::Off {
            return 0;
        }
        (i32::from(weapon.strength) - self[who].score(Attribute::Strength)).max(0)
    }

    pub fn can_wield(self, who: Id, weapon: &Weapon) -> bool {
        weapon.kind != WeaponKind::Natural
            && !self.is_stuck(who, weapon)
            && !self.is_seized(who, weapon)
            && (self.options.strength_shortfall != Shortfall::Forbidden
                || self.shortfall(who, weapon) == 0)
    }

    /// What the weapon adds to the impact dice.
    pub fn impact(self, who: Id, means: Armament, aspect: Aspect) -> i32 {
        let weapon = self.weapon(who, means);
        // Combat 24: a focused punch adds 1, or 2 from ML 86, or 3 from ML 96.
        let is_focused = matches!(means, Armament::Fist(_))
            && self.knows_technique(who, Technique::FocusedPunch);
        let focus = if is_focused {
            let mastery = if self.options.masterly_punch.on() {
                self.ml(who, Skill::unarmed())
            } else {
                0
            };
            [0, 86, 96].partition_point(|&least| least <= mastery) as i32
        } else {
            0
        };
        let listed = weapon.impact.get(&aspect).copied().unwrap_or(0).into();
        self.heft(who, weapon, listed, self.shortfall(who, weapon))
            + focus
            + self.hardening(who, means)
            - self.blunting(weapon, aspect)
    }

    /// Weapon Data Table: what the armour on a fist or a foot adds to its blow.
    fn hardening(self, who: Id, means: Armament) -> i32 {
        let (gloved, studded): (&[Part], &[Part]) = match means {
            Armament::Fist(_) => (&[Part::Hand], &[Part::Hand, Part::Forearm]),
            Armament::Kick => (&[Part::Foot, Part::Calf], &[Part::Foot, Part::Calf]),
            Armament::Headbutt => (&[], &[Part::Skull]),
            Armament::Elbow => (&[], &[Part::Elbow]),
            Armament::Knee => (&[], &[Part::Knee]),
            _ => return 0,
        };
        let hardness = |piece: &Piece| {
            self.tables
                .manoeuvres
                .hard_limbs
                .get(piece.material.as_ref()?)
                .copied()
        };
        let hardest = self
            .pieces_on(who, gloved)
            .filter_map(hardness)
            .max()
            .unwrap_or(0);
        self.studs(who, studded).max(hardest.into())
    }

    pub fn pieces_on(self, who: Id, parts: &[Part]) -> impl Iterator<Item = &'a Piece> {
        let over = move |&part| {
            self.fight[who]
                .sheet
                .pieces_over(Location::new(part, Side::Right), Facing::Front)
        };
        parts.iter().flat_map(over).map(|(.., piece)| piece)
    }

    /// Combat 7: everything ready to strike with, the default first.
    #[inline(never)]
    pub fn ready_arms(self, who: Id) -> Arms {
        let profile = self.profile(who);
        let mut arms: Arms = self.proper_arms(who).collect();
        let is_beast = self[who].sheet.body != Body::Humanoid
            && arms.iter().any(|&means| means != Armament::Flame);
        for block in &profile.blocks {
            if block.kind == WeaponKind::Shield && self.has_room_for(who, block) {
                arms.push(block.means);
            }
        }
        if let Some(Armament::Weapon(bow)) = profile.launcher {
            arms.push(Armament::Stave(bow));
        }
        if !is_beast {
            for hand in self.free_hands(who) {
                arms.push(Armament::Fist(hand));
            }
            if self.ruined_legs(who) == 0 {
                arms.push(Armament::Kick);
            }
            arms.push(Armament::Headbutt);
            self.infighting(who, &mut arms);
        }
        arms
    }

    #[inline]
    fn proper_arms(self, who: Id) -> impl Iterator<Item = Armament> {
        let arms = self.profile(who).arms.iter();
        arms.filter(move |arm| self.has_room_for(who, arm))
            .map(|arm| arm.means)
    }

    #[inline]
    fn has_room_for(self, who: Id, arm: &Wielded) -> bool {
        !(arm.needs_room && self.is_engaged(who))
    }

    #[inline]
    pub fn first_arm(self, who: Id) -> Option<Armament> {
        self.proper_arms(who)
            .next()
            .or_else(|| self.ready_arms(who).first().copied())
    }

    #[inline(always)]
    pub fn is_ready(self, who: Id, means: Armament) -> bool {
        self.proper_arms(who).any(|arm| arm == means) || self.ready_arms(who).contains(&means)
    }

    /// Whether `who` has anything better than a shield or bare hands to fight with.
    #[inline(always)]
    pub fn is_armed(self, who: Id) -> bool {
        self.proper_arms(who).next().is_some()
    }

    /// The weapon's skill, as it is held and by whom (Skills 2, Weapon Data Table, GlossDex 36).
    pub fn wielding(self, who: Id, means: Armament) -> TargetNumber {
        self.skill_with(who, means).into_owned()
    }

    #[inline(always)]
    pub fn skill_with(self, who: Id, means: Armament) -> Cow<'a, TargetNumber> {
        let is_charging = self.steed_of(who).is_some() && self[who].pace.speed() > 0;
        match self.wielded(who, means) {
            _ if is_charging => Cow::Owned(self.work_out_wielding(who, means, Charge::Mounted)),
            Some(wielded) => Cow::Borrowed(&wielded.skill),
            None => Cow::Owned(self.work_out_wielding(who, means, Charge::None)),
        }
    }

    pub(super) fn work_out_wielding(
        self,
        who: Id,
        means: Armament,
        charge: Charge,
    ) -> TargetNumber {
        let weapon = self.weapon(who, means);
        let skill = if weapon.skill == *Skill::unarmed() {
            self.unarmed(who)
        } else {
            self.skill(who, &weapon.skill)
        };
        let target = skill.plus(Cause::Speciality, self.speciality(who, weapon));
        let is_charging = weapon.charge && charge == Charge::Mounted;
        let target = match self.grip(who, means) {
            Grip::Primary if is_charging => target,
            Grip::Primary => target.less(Cause::OneHand, weapon.primary.into()),
            Grip::Secondary => target.less(Cause::WrongHand, weapon.secondary.into()),
            Grip::Both | Grip::None => target,
        };
        self.handling(
            who,
            means,
            weapon,
            target.less(Cause::TooHeavy, 5 * self.shortfall(who, weapon)),
        )
    }

    /// Skills 2.
    pub fn speciality(self, who: Id, weapon: &Weapon) -> i32 {
        match self.options.specialities {
            Specialities::Off => 0,
            _ if weapon.kind == WeaponKind::Natural => 0,
            rule => match self[who].sheet.times_specialised(weapon, self.tables) {
                0 => -10,
                2.. if rule == Specialities::Double => 5,
                _ => 0,
            },
        }
    }

    /// The EML with a weapon before any foe is taken into account.
    pub fn weapon_target(self, who: Id, means: Armament) -> TargetNumber {
        self.physical(who, self.wielding(who, means))
    }

    /// What there is to block with: a shield first, and a bare arm last.
    pub fn blocks(self, who: Id) -> Vec<Armament> {
        self.profile(who)
            .blocks
            .iter()
            .map(|block| block.means)
            .collect()
    }
}
