//! Which manoeuvres of attack and defence are open.

use crate::{
    encounter::{Armament, AttackKind, Id, Place, Slot, State},
    rules::{GivingGround, TripRule, WeaponKind},
    sequence::figures::scene::Scene,
};

impl Scene<'_> {
    /// What the supplements let that weapon do besides strike.
    pub fn supplement_attack_kinds(
        self,
        who: Id,
        means: Armament,
    ) -> impl Iterator<Item = AttackKind> {
        let options = &self.fight.options;
        let weapon = self.weapon(who, means);
        let tables = &self.tables.supplements;
        let is_weapon = matches!(means, Armament::Weapon(_)) && weapon.kind == WeaponKind::Melee;
        let can_trip = match options.trip {
            TripRule::Off => false,
            rule => {
                tables.poled.has_weapon(weapon)
                    || (rule == TripRule::Harnmaster2 && means == Armament::Kick)
            }
        };
        let can_feint = options.feint.on()
            && is_weapon
            && weapon.weight <= tables.feint_weight
            && self
                .off_hand_weapon(who)
                .is_some_and(|other| other != means);
        let can_catch =
            options.disarm.on() && (weapon.tangles || tables.catching.has_weapon(weapon));
        let tricks = [
            (options.press_attack.on(), AttackKind::StepIn),
            (can_trip, AttackKind::Trip),
            (can_feint, AttackKind::Feint),
            (
                is_weapon && (can_catch || options.weapon_strikes.on()),
                AttackKind::Disarm,
            ),
        ];
        tricks
            .into_iter()
            .chain(self.harnmaster2_attack_kinds(who, means))
            .filter_map(|(so, manner)| so.then_some(manner))
    }

    pub fn off_hand_weapon(self, who: Id) -> Option<Armament> {
        let hand = self
            .hands(who)
            .find(|&hand| hand != self[who].sheet.hand.leading())?;
        let (slot, weapon) = self[who].in_hand(hand)?;
        (weapon.kind == WeaponKind::Melee).then_some(Armament::Weapon(slot))
    }

    /// The weapon in hand that is no shield.
    pub fn held_weapon(self, who: Id) -> Option<Slot> {
        let mut weapons = self[who].weapons();
        weapons
            .find(|(_, weapon, place)| {
                matches!(place, Place::Hand(_)) && weapon.kind != WeaponKind::Shield
            })
            .map(|(slot, ..)| slot)
    }

    /// Whether a defender may give ground for +20.
    pub fn can_retreat(self, who: Id) -> bool {
        self.options.giving_ground == GivingGround::Retreat
            && self[who].mount.is_none()
            && !self[who].is(State::Prone)
            && !self[who].is(State::Passing)
            && !self.is_in_hold(who)
    }
}
