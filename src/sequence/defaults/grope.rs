//! What there is to draw, pick up or put away (Combat 6).

use crate::{
    encounter::{Armament, Combatant, Id, Place, State},
    rules::{Side, Weapon, WeaponKind},
    sequence::{
        figures::Scene,
        question::{Choice, Grope, Offer},
    },
};

/// Every change of weapons that is open to `who`, the most useful first.
pub fn changes_of_weapon(now: Scene, who: Id) -> Vec<Offer> {
    let fighter = &now[who];
    let mut gropes: Vec<(bool, bool, Grope)> = Vec::new();
    let mut offer = |weapon: &Weapon, own_dropped: bool, grope: &dyn Fn(Side) -> Option<Grope>| {
        if !now.can_wield(who, weapon) || (weapon.long && now.is_engaged(who)) {
            return;
        }
        let is_no_blade = weapon.kind != WeaponKind::Melee;
        let mut hands: Vec<Side> = now.hands(who).collect();
        match weapon.kind {
            WeaponKind::Shield => hands.reverse(),
            WeaponKind::Missile => hands.truncate(1),
            _ => {}
        }
        gropes.extend(
            hands
                .into_iter()
                .filter_map(grope)
                .map(|grope| (is_no_blade, !own_dropped, grope)),
        );
    };

    for (slot, weapon, place) in fighter.weapons() {
        match place {
            // Nothing on the ground can be reached from the saddle.
            Place::Ground if fighter.mount.is_some() => {}
            Place::Ground => offer(weapon, true, &|hand| {
                Some(Grope::PickUp {
                    from: who,
                    slot,
                    hand,
                })
            }),
            Place::Stowed | Place::Hand(_) => {
                offer(weapon, false, &|hand| {
                    (place != Place::Hand(hand)).then_some(Grope::Draw(slot, hand))
                });
            }
            Place::Broken | Place::Gone => {}
        }
    }
    for other in now
        .neighbours(who)
        .map(|id| &now[id])
        .filter(|_| fighter.mount.is_none())
    {
        let is_loose = |place| {
            place == Place::Ground || (matches!(place, Place::Hand(_)) && !other.is_conscious())
        };
        for (slot, weapon, _) in other.weapons().filter(|&(.., place)| is_loose(place)) {
            offer(weapon, false, &|hand| {
                Some(Grope::PickUp {
                    from: other.id,
                    slot,
                    hand,
                })
            });
        }
    }
    // A dropped shield matters more than a spare weapon, unless there is nothing to fight with.
    let armed = now.is_armed(who);
    gropes.sort_by_key(|&(is_no_blade, spare, _)| {
        if armed {
            (spare, is_no_blade)
        } else {
            (is_no_blade, spare)
        }
    });
    let stows = now
        .hands(who)
        .filter_map(|hand| fighter.in_hand(hand))
        .map(|(slot, _)| Grope::Stow(slot));
    gropes
        .into_iter()
        .map(|(.., grope)| grope)
        .chain(stows)
        .map(|grope| Offer::new(Choice::Grope(grope)))
        .collect()
}

/// The engaged can reach only those beside them.
pub fn grope_offers(now: Scene, who: Id) -> Vec<Offer> {
    let engaged = now.is_engaged(who);
    let in_reach =
        |foe: &&Combatant| !foe.is_conscious() && (!engaged || now.adjacent(who, foe.id));
    let victims = now
        .foes_of(who)
        .filter(in_reach)
        .map(|foe| Offer::new(Choice::Grope(Grope::Dispatch(foe.id))));
    let doer = &now[who];
    let urgent = [
        (doer.burning.is_some(), Grope::Douse),
        (can_restring(now, who), Grope::String),
        (
            doer.is(State::Tangled) && !can_rearm(now, who),
            Grope::Untangle,
        ),
    ];
    let drowned = now
        .all()
        .filter(|other| other.is_present() && other.is(State::Drowning))
        .map(|other| Grope::Resuscitate(other.id));
    let offer = |grope| Offer::new(Choice::Grope(grope));
    let urgent = urgent
        .into_iter()
        .filter_map(|(so, grope)| so.then_some(grope))
        .map(offer);
    let later = (doer.is(State::Tangled) && can_rearm(now, who))
        .then_some(Grope::Untangle)
        .into_iter()
        .chain(drowned)
        .map(offer);
    urgent
        .chain(changes_of_weapon(now, who))
        .chain(later)
        .chain(victims)
        .collect()
}

pub fn can_restring(now: Scene, who: Id) -> bool {
    now[who].is(State::Unstrung) && now.launcher(who).is_some() && !now.is_engaged(who)
}

/// Whether `who` has no weapon ready, but could have.
pub fn can_rearm(now: Scene, who: Id) -> bool {
    let arms = |offer: &Offer| match offer.choice {
        Choice::Grope(Grope::Draw(slot, _)) => {
            now.weapon(who, Armament::Weapon(slot)).kind == WeaponKind::Melee
        }
        Choice::Grope(Grope::PickUp { from, slot, .. }) => {
            now.weapon(from, Armament::Weapon(slot)).kind == WeaponKind::Melee
        }
        _ => false,
    };
    !now.is_armed(who) && changes_of_weapon(now, who).first().is_some_and(arms)
}
