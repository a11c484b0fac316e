//! Drawing, changing and picking up weapons, and dispatching the helpless (Combat 6).

use super::{Choice, Grope, Need, Offer, Referee, Scene, Step, shock};
use crate::{
    encounter::{Because, Combatant, Event, Id, Means, Place, RollKind},
    rules::{Attribute, Side, Weapon, WeaponKind},
};

pub fn grope(referee: &mut Referee, who: Id, grope: Grope) -> Step<()> {
    let now = referee.now();
    if now.options.grope_tests.on() && now.is_engaged(who) && !matches!(grope, Grope::Stow(_)) {
        let test = |referee: &mut Referee| {
            referee.test(who, RollKind::Grope, |now| now.attribute_target(who, Attribute::Dexterity))
        };
        if !referee.during(&[Need::Conscious(who)], test)?.is_some_and(|level| level.succeeded()) {
            return Ok(());
        }
    }
    handle(referee, who, grope);
    Ok(())
}

/// Does it, with no test.
pub fn handle(referee: &mut Referee, who: Id, grope: Grope) {
    let now = referee.now();
    let name = |owner, slot| now.weapon(owner, Means::Weapon(slot)).name.clone();
    let placed = |slot, place| Event::Placed { who, slot, weapon: name(who, slot), place };
    let event = match grope {
        Grope::Draw(slot, hand) => placed(slot, Place::Hand(hand)),
        Grope::Stow(slot) => placed(slot, Place::Stowed),
        Grope::PickUp { from, slot, hand } => Event::Took { who, from, slot, weapon: name(from, slot), hand },
        Grope::Dispatch(victim) => return shock::die(referee, victim, Because::Dispatched(who)),
    };
    referee.record(event);
}

impl Scene<'_> {
    /// Every change of weapons that is open to `who`, the most useful first.
    pub(super) fn changes_of_weapon(self, who: Id) -> Vec<Offer> {
        let fighter = &self[who];
        let mut gropes: Vec<(bool, bool, Grope)> = Vec::new();
        let mut offer = |weapon: &Weapon, own_dropped: bool, grope: &dyn Fn(Side) -> Option<Grope>| {
            if !self.can_wield(who, weapon) {
                return;
            }
            let is_shield = weapon.kind == WeaponKind::Shield;
            let mut hands: Vec<Side> = self.hands(who).collect();
            if is_shield {
                hands.reverse();
            }
            gropes.extend(hands.into_iter().filter_map(grope).map(|grope| (is_shield, !own_dropped, grope)));
        };

        for (slot, weapon, place) in fighter.weapons() {
            match place {
                Place::Ground => offer(weapon, true, &|hand| Some(Grope::PickUp { from: who, slot, hand })),
                Place::Stowed | Place::Hand(_) => {
                    offer(weapon, false, &|hand| {
                        (place != Place::Hand(hand)).then_some(Grope::Draw(slot, hand))
                    });
                }
                Place::Gone => {}
            }
        }
        for other in self.position.neighbours(who).map(|id| &self[id]) {
            let is_loose =
                |place| place == Place::Ground || (matches!(place, Place::Hand(_)) && !other.is_conscious());
            for (slot, weapon, _) in other.weapons().filter(|&(.., place)| is_loose(place)) {
                offer(weapon, false, &|hand| Some(Grope::PickUp { from: other.id, slot, hand }));
            }
        }
        // A dropped shield matters more than a spare weapon, unless there is nothing to fight with.
        let armed = self.is_armed(who);
        gropes.sort_by_key(
            |&(is_shield, spare, _)| if armed { (spare, is_shield) } else { (is_shield, spare) },
        );
        let stows =
            self.hands(who).filter_map(|hand| fighter.in_hand(hand)).map(|(slot, _)| Grope::Stow(slot));
        gropes
            .into_iter()
            .map(|(.., grope)| grope)
            .chain(stows)
            .map(|grope| Offer::new(Choice::Grope(grope)))
            .collect()
    }

    /// The engaged can reach only those beside them.
    pub(super) fn gropes(self, who: Id) -> Vec<Offer> {
        let engaged = self.is_engaged(who);
        let in_reach =
            |foe: &&Combatant| !foe.is_conscious() && (!engaged || self.position.adjacent(who, foe.id));
        let victims =
            self.foes_of(who).filter(in_reach).map(|foe| Offer::new(Choice::Grope(Grope::Dispatch(foe.id))));
        self.changes_of_weapon(who).into_iter().chain(victims).collect()
    }

    /// Whether `who` has no weapon ready, but could have.
    pub(super) fn can_rearm(self, who: Id) -> bool {
        let arms = |offer: &Offer| match offer.choice {
            Choice::Grope(Grope::Draw(slot, _)) => {
                self.weapon(who, Means::Weapon(slot)).kind == WeaponKind::Melee
            }
            Choice::Grope(Grope::PickUp { from, slot, .. }) => {
                self.weapon(from, Means::Weapon(slot)).kind == WeaponKind::Melee
            }
            _ => false,
        };
        !self.is_armed(who) && self.changes_of_weapon(who).first().is_some_and(arms)
    }
}
