//! Which limbs work, and which are free (Combat 18).

use smallvec::SmallVec;
use tiny_sort::stable::sort_by_key;

use super::{arms::Grip, scene::Scene};
use crate::{
    character::Wound,
    encounter::{Armament, Id, Limbs, Slot},
    rules::{
        Attribute, Body, Detail, Handhold, Limb, LimbRule, Location, Part, Side, Weapon, WeaponKind,
    },
};

impl<'a> Scene<'a> {
    /// Combat 18, Expanded Unusability.
    pub fn ruined_eyes(self, who: Id) -> usize {
        if !self.options.ruined_eyes.on() {
            return 0;
        }
        let is_ruined = |side| {
            let mut wounds = self[who]
                .wounds
                .iter()
                .filter(|wound| wound.location == Location::new(Part::Eye, side));
            wounds.any(|wound| i32::from(wound.points) > self[who].score(Attribute::Endurance))
        };
        [Side::Left, Side::Right]
            .into_iter()
            .filter(|&side| is_ruined(side))
            .count()
    }

    /// The one answer to which limbs work, and which are free.
    pub(super) fn work_out_limbs(self, who: Id) -> Limbs {
        let leading = self[who].sheet.hand.leading();
        let ruined = self.ruined_limbs(who);
        let has_hand =
            |hand| self[who].sheet.body == Body::Humanoid && !ruined.contains(&Limb::Arm(hand));
        let hands = [leading, leading.other()].map(|hand| has_hand(hand).then_some(hand));
        let holding = self.holding_hands(who, hands);
        // Combat 23: an arm that is held is no more free than a hand that holds. It is taken to be the leading one.
        let is_arm_held = self
            .holds
            .iter()
            .any(|hold| hold.held == who && hold.grab.on == Handhold::Arm);
        let is_bound = |hand: &Side| holding.contains(hand) || (is_arm_held && *hand == leading);
        let unbound_hands = hands.map(|hand| hand.filter(|hand| !is_bound(hand)));
        let mut free = unbound_hands
            .into_iter()
            .flatten()
            .filter(|&hand| self.is_empty_hand(who, hand));
        let legs = ruined.iter().filter(|limb| matches!(limb, Limb::Leg(..)));
        Limbs {
            hands,
            unbound_hands,
            free_hands: [free.next(), free.next()],
            ruined_legs: legs.count() as u8,
        }
    }

    /// Combat 22: which of these hands their holds take. Empty ones go first, and the off hand before the other.
    pub fn holding_hands(self, who: Id, hands: [Option<Side>; 2]) -> Vec<Side> {
        let holds = self.holds.iter().filter(|hold| hold.holder == who);
        let needed: usize = holds
            .map(|hold| 1 + usize::from(hold.grab.both_hands))
            .sum();
        if needed == 0 {
            return Vec::new();
        }
        let mut hands: Vec<Side> = hands.into_iter().rev().flatten().collect();
        sort_by_key(&mut hands, |&hand| !self.is_empty_hand(who, hand));
        hands.truncate(needed);
        hands
    }

    fn is_empty_hand(self, who: Id, hand: Side) -> bool {
        self[who].in_hand(hand).is_none()
            || self.slung_shield(who).is_some_and(|slung| slung.0 == hand)
    }

    /// What is in the hands that work and are keeping no hold, the leading hand's first.
    pub fn in_unbound_hands(self, who: Id) -> impl Iterator<Item = (Slot, &'a Weapon)> {
        let hands = self.limbs(who).unbound_hands.into_iter().flatten();
        hands.filter_map(move |hand| self.fight[who].in_hand(hand))
    }

    /// Those with neither a weapon nor a hold.
    pub fn free_hands(self, who: Id) -> impl Iterator<Item = Side> {
        self.limbs(who).free_hands.into_iter().flatten()
    }

    /// Combat 18.
    pub fn can_use(self, who: Id, limb: Limb) -> bool {
        self.bears(who, limb, self[who].wounds.iter())
    }

    /// Whether a limb would work with just these wounds.
    pub fn bears<'w>(self, who: Id, limb: Limb, wounds: impl Iterator<Item = &'w Wound>) -> bool {
        let body = self[who].sheet.body;
        let mut worst = 0;
        for wound in wounds.filter(|wound| wound.location.limb(body) == Some(limb)) {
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

    pub fn ruined_legs(self, who: Id) -> usize {
        self.limbs(who).ruined_legs.into()
    }

    /// The hands that work, the leading one first.
    pub fn hands(self, who: Id) -> impl Iterator<Item = Side> {
        self.limbs(who).hands.into_iter().flatten()
    }

    fn ruined_limbs(self, who: Id) -> SmallVec<[Limb; 6]> {
        let mut hurt = SmallVec::new();
        for wound in &self[who].wounds {
            if let Some(limb) = wound.location.limb(self[who].sheet.body)
                && !hurt.contains(&limb)
            {
                hurt.push(limb);
            }
        }
        hurt.retain(|limb| !self.can_use(who, *limb));
        hurt
    }

    /// What that arm has a hold of, alone or with the other.
    pub fn held_by(self, who: Id, arm: Side) -> Option<Slot> {
        let in_other = self[who]
            .in_hand(arm.other())
            .filter(|&(slot, _)| self.grip(who, Armament::Weapon(slot)) == Grip::Both);
        self[who].in_hand(arm).or(in_other).map(|(slot, _)| slot)
    }

    /// Where a natural weapon is hurt when it meets another (Combat 9).
    #[inline]
    pub fn bare_spot(self, who: Id, means: Armament) -> Option<Location> {
        let weapon = self.weapon(who, means);
        let side = if let Armament::Fist(hand) = means {
            hand
        } else {
            self[who].sheet.hand.leading()
        };
        let is_bare = weapon.kind == WeaponKind::Natural && means != Armament::Flame;
        is_bare.then(|| Location::new(weapon.part.unwrap_or(Part::Face), side))
    }

    /// The same in a block, which is made with the forearm and not the hand.
    pub fn bare_blocking_spot(self, who: Id, means: Armament) -> Option<Location> {
        let spot = self.bare_spot(who, means)?;
        let part = if spot.part == Part::Hand {
            Part::Forearm
        } else {
            spot.part
        };
        Some(Location { part, ..spot })
    }
}
