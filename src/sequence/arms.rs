//! Limbs, and what they hold.

use std::sync::LazyLock;

use super::Scene;
use crate::{
    character::Wound,
    encounter::{Armament, AttackKind, Cause, Id, Place, Slot, Swing, TargetNumber},
    rules::{
        Aspect, Attribute, Body, Charm, Detail, End, Limb, LimbRule, Location, Part, Shortfall,
        Side, Skill, Specialities, Technique, Weapon, WeaponKind,
    },
    words::Name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Both,
    Primary,
    Secondary,
    /// Teeth, hooves and the like.
    None,
}

/// Stands in when a ruling has taken away the weapon in the middle of its blow.
static EMPTY_HAND: LazyLock<Weapon> = LazyLock::new(|| Weapon {
    kind: WeaponKind::Natural,
    part: Some(Part::Hand),
    ..Weapon::named(Name::lossy("Hand"), Skill::unarmed().clone())
});

static FLAME: LazyLock<Weapon> = LazyLock::new(|| Weapon {
    kind: WeaponKind::Natural,
    impact: [(Aspect::Fire, 0)].into(),
    ..Weapon::named(Name::lossy("Searing hand"), Skill::unarmed().clone())
});

impl<'a> Scene<'a> {
    /// Combat 18, Expanded Unusability.
    pub(crate) fn ruined_eyes(self, who: Id) -> usize {
        let is_ruined = |side| {
            let mut wounds = self[who]
                .wounds
                .iter()
                .filter(|wound| wound.location == Location::new(Part::Eye, side));
            wounds.any(|wound| i32::from(wound.points) > self[who].score(Attribute::Endurance))
        };
        [Side::Left, Side::Right]
            .into_iter()
            .filter(|&side| self.options.ruined_eyes.on() && is_ruined(side))
            .count()
    }

    /// Those with neither a weapon nor a hold.
    pub(super) fn free_hands(self, who: Id) -> impl Iterator<Item = Side> {
        let holds = self.holds.iter().filter(|hold| hold.holder == who);
        let busy: usize = holds
            .map(|hold| 1 + usize::from(hold.grab.both_hands))
            .sum();
        let is_free = |hand| {
            let is_slung = || self.slung_shield(who).is_some_and(|slung| slung.0 == hand);
            (self[who].in_hand(hand).is_none() || is_slung()) && self.has_hand(who, hand)
        };
        let leading = self[who].sheet.hand.leading();
        let (first, second) = (is_free(leading), is_free(leading.other()));
        let hands = if first {
            [leading, leading.other()]
        } else {
            [leading.other(), leading]
        };
        hands
            .into_iter()
            .take((usize::from(first) + usize::from(second)).saturating_sub(busy))
    }

    /// Weapon Data Table: a long weapon strikes at two hexes, and never at an adjacent foe.
    pub(super) fn strikes_from_afar(self, who: Id, means: Armament) -> bool {
        self.weapon(who, means).long
    }

    /// Whether a swing is made from two hexes off.
    pub(super) fn keeps_off(self, who: Id, swing: Swing) -> bool {
        swing.manner == AttackKind::Lunge || self.strikes_from_afar(who, swing.means)
    }

    /// Combat 18.
    pub fn can_use(self, who: Id, limb: Limb) -> bool {
        self.bears(who, limb, self[who].wounds.iter())
    }

    /// Whether a limb would work with just these wounds.
    pub(super) fn bears<'w>(
        self,
        who: Id,
        limb: Limb,
        wounds: impl Iterator<Item = &'w Wound>,
    ) -> bool {
        let (Limb::Arm(side) | Limb::Leg(side, _)) = limb;
        let is_on_it =
            |at: Location| at.side == Some(side) && at.limb(self[who].sheet.body) == Some(limb);
        let mut worst = 0;
        for wound in wounds.filter(|wound| is_on_it(wound.location)) {
            if wound.severed
                && !matches!(wound.location.detail, Some(Detail::Finger | Detail::Thumb))
            {
                return false;
            }
            worst = match self.options.limb_injuries {
                LimbRule::Off => 0,
                LimbRule::Single => worst.max(wound.points.into()),
                LimbRule::Cumulative => worst + i32::from(wound.points),
            };
        }
        worst == 0 || worst <= self[who].score(Attribute::Endurance)
    }

    pub(super) fn ruined_legs(self, who: Id) -> usize {
        let legs = [End::Fore, End::Hind]
            .into_iter()
            .flat_map(|end| [Side::Left, Side::Right].map(|side| Limb::Leg(side, end)));
        legs.filter(|&leg| !self.can_use(who, leg)).count()
    }

    /// The hands that work, the leading one first.
    pub(super) fn hands(self, who: Id) -> impl Iterator<Item = Side> {
        let leading = self[who].sheet.hand.leading();
        [leading, leading.other()]
            .into_iter()
            .filter(move |&hand| self.has_hand(who, hand))
    }

    fn has_hand(self, who: Id, hand: Side) -> bool {
        self[who].sheet.body == Body::Humanoid && self.can_use(who, Limb::Arm(hand))
    }

    pub fn weapon(self, who: Id, means: Armament) -> &'a Weapon {
        let fighter = &self.fight[who];
        let bare = |part| {
            self.unarmed_weapon(means).or_else(|| {
                self.tables
                    .bare(part, fighter.sheet.score(Attribute::Strength))
            })
        };
        let weapon = match means {
            Armament::Weapon(slot) => fighter.weapon(slot).map(|(weapon, _)| weapon),
            Armament::Stave(slot) => {
                let stands_as = fighter
                    .weapon(slot)
                    .and_then(|(bow, _)| self.tables.missiles.flight(bow)?.melee.as_ref());
                self.tables
                    .weapon(
                        stands_as.map_or("Stick", |name| name),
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
        weapon.unwrap_or(&EMPTY_HAND)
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

    /// What that arm has a hold of, alone or with the other.
    pub(super) fn held_by(self, who: Id, arm: Side) -> Option<Slot> {
        let in_other = self[who]
            .in_hand(arm.other())
            .filter(|&(slot, _)| self.grip(who, Armament::Weapon(slot)) == Grip::Both);
        self[who].in_hand(arm).or(in_other).map(|(slot, _)| slot)
    }

    /// GlossDex 36: the points of Strength that `who` lacks for the weapon.
    pub(super) fn shortfall(self, who: Id, weapon: &Weapon) -> i32 {
        if weapon.kind == WeaponKind::Natural || self.options.strength_shortfall == Shortfall::Off {
            return 0;
        }
        (i32::from(weapon.strength) - self[who].score(Attribute::Strength)).max(0)
    }

    pub(super) fn can_wield(self, who: Id, weapon: &Weapon) -> bool {
        weapon.kind != WeaponKind::Natural
            && !self.is_stuck(who, weapon)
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
        self.heft(who, weapon, listed, self.shortfall(who, weapon)) + focus + self.studs(who, means)
            - self.blunting(weapon, aspect)
    }

    /// Combat 7: everything ready to strike with, the default first.
    pub fn ready_arms(self, who: Id) -> Vec<Armament> {
        let fighter = &self[who];
        let mut arms: Vec<Armament> = self.proper_arms(who).collect();
        let is_beast = fighter.sheet.body != Body::Humanoid
            && arms.iter().any(|&means| means != Armament::Flame);
        arms.extend(self.held(who, WeaponKind::Shield));
        arms.extend(self.launcher(who).and_then(|bow| {
            if let Armament::Weapon(slot) = bow {
                Some(Armament::Stave(slot))
            } else {
                None
            }
        }));
        if !is_beast {
            arms.extend(self.free_hands(who).map(Armament::Fist));
            arms.extend((self.ruined_legs(who) == 0).then_some(Armament::Kick));
            arms.push(Armament::Headbutt);
            self.infighting(who, &mut arms);
        }
        arms
    }

    /// Those that are better than a shield or bare hands. Most blows need look no further.
    fn proper_arms(self, who: Id) -> impl Iterator<Item = Armament> {
        let fighter = &self.fight[who];
        let natural = fighter
            .weapons()
            .filter(|(_, weapon, _)| weapon.kind == WeaponKind::Natural);
        let flame = fighter.boon(Charm::SearingHand).map(|_| Armament::Flame);
        flame
            .into_iter()
            .chain(self.held(who, WeaponKind::Melee))
            .chain(natural.map(|(slot, ..)| Armament::Weapon(slot)))
    }

    fn held(self, who: Id, kind: WeaponKind) -> impl Iterator<Item = Armament> {
        let held = self
            .hands(who)
            .filter_map(move |hand| self.fight[who].in_hand(hand));
        held.filter(move |(_, weapon)| {
            weapon.kind == kind
                && self.can_wield(who, weapon)
                && !(weapon.long && self.is_engaged(who))
        })
        .map(|(slot, _)| Armament::Weapon(slot))
    }

    pub(super) fn first_arm(self, who: Id) -> Option<Armament> {
        self.proper_arms(who)
            .next()
            .or_else(|| self.ready_arms(who).first().copied())
    }

    pub(super) fn is_ready(self, who: Id, means: Armament) -> bool {
        self.proper_arms(who).any(|arm| arm == means) || self.ready_arms(who).contains(&means)
    }

    /// Whether `who` has anything better than a shield or bare hands to fight with.
    pub fn is_armed(self, who: Id) -> bool {
        self.proper_arms(who).next().is_some()
    }

    /// Where a natural weapon is hurt when it meets another (Combat 9).
    pub(super) fn bare_spot(self, who: Id, means: Armament, blocking: bool) -> Option<Location> {
        let weapon = self.weapon(who, means);
        let side = if let Armament::Fist(hand) = means {
            hand
        } else {
            self[who].sheet.hand.leading()
        };
        let part = match weapon.part.unwrap_or(Part::Face) {
            Part::Hand if blocking => Part::Forearm,
            part => part,
        };
        (weapon.kind == WeaponKind::Natural && means != Armament::Flame)
            .then(|| Location::new(part, side))
    }

    /// The weapon's skill, as it is held and by whom (Skills 2, Weapon Data Table, GlossDex 36).
    pub(super) fn wielding(self, who: Id, means: Armament) -> TargetNumber {
        let weapon = self.weapon(who, means);
        let skill = if weapon.skill == *Skill::unarmed() {
            self.unarmed(who)
        } else {
            self.skill(who, &weapon.skill)
        };
        let target = skill.plus(Cause::Speciality, self.speciality(who, weapon));
        let is_charging =
            weapon.charge && self.steed_of(who).is_some() && self[who].pace.speed() > 0;
        let target = match self.grip(who, means) {
            Grip::Primary if is_charging => target,
            Grip::Primary => target.less(Cause::OneHand, weapon.primary.into()),
            Grip::Secondary => target.less(Cause::WrongHand, weapon.secondary.into()),
            Grip::Both | Grip::None => target,
        };
        self.handling(
            who,
            means,
            target.less(Cause::TooHeavy, 5 * self.shortfall(who, weapon)),
        )
    }

    /// Skills 2.
    pub(super) fn speciality(self, who: Id, weapon: &Weapon) -> i32 {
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
}
