//! What there is to draw, pick up or put away (Combat 6).

use std::iter;

use tiny_sort::stable::sort_by_key;

use crate::{
    encounter::{Combatant, Id, Place, State},
    map::{Barrier, Edge},
    rules::{Side, WeaponKind},
    sequence::{
        figures::Scene,
        question::{Choice, Grope, Offer},
    },
};

/// Every change of weapons that is open to `who`, the most useful first.
pub fn changes_of_weapon(now: Scene, who: Id) -> impl Iterator<Item = Offer> {
    let mut takings = Vec::new();
    each_taking(now, who, &mut |taking| takings.push(taking));
    // A dropped shield matters more than a spare weapon, unless there is nothing to fight with.
    let is_armed = now.is_armed(who);
    sort_by_key(&mut takings, |taking| {
        let is_no_blade = taking.kind != WeaponKind::Melee;
        if is_armed {
            (taking.is_spare, is_no_blade)
        } else {
            (is_no_blade, taking.is_spare)
        }
    });
    let stows = now
        .hands(who)
        .filter_map(move |hand| now.fight[who].in_hand(hand))
        .filter(move |(_, weapon)| !now.is_stuck(who, weapon))
        .map(|(slot, _)| Grope::Stow(slot));
    let gropes = takings.into_iter().map(|taking| taking.grope).chain(stows);
    gropes.map(|grope| Offer::new(Choice::Grope(grope)))
}

/// One way to get a weapon into a hand.
struct Taking {
    grope: Grope,
    kind: WeaponKind,
    /// It is not one that they have dropped themselves.
    is_spare: bool,
}

fn each_taking(now: Scene, who: Id, found: &mut dyn FnMut(Taking)) {
    let fighter = &now[who];
    // Nothing on the ground can be reached from the saddle.
    let is_afoot = fighter.mount.is_none();
    let others = now.all().filter(|other| {
        other.id != who && (other.has_loose_weapon() || now.adjacent(who, other.id))
    });
    for owner in iter::once(fighter).chain(others) {
        let is_own = owner.id == who;
        for (slot, weapon, place) in owner.weapons() {
            let is_near = match (owner.lying_at(slot), owner.thrown_at(slot)) {
                (Some(hex), _) => now.is_touched_from(who, hex),
                (None, Some(target)) => {
                    target == who
                        || now.adjacent(who, target)
                        || (is_own && now.range(who, target).is_none())
                }
                (None, None) => is_own || now.adjacent(who, owner.id),
            };
            let is_loose = is_near
                && (place == Place::Ground
                    || (matches!(place, Place::Hand(_)) && !is_own && !owner.is_conscious()));
            let is_carried = is_own && matches!(place, Place::Stowed | Place::Hand(_));
            if !(is_carried || (is_loose && is_afoot))
                || !now.can_wield(who, weapon)
                || (weapon.long && now.is_engaged(who))
            {
                continue;
            }
            for hand in hands_for(now, who, weapon.kind).into_iter().flatten() {
                let grope = if is_loose {
                    Grope::PickUp {
                        from: owner.id,
                        slot,
                        hand,
                    }
                } else {
                    Grope::Draw(slot, hand)
                };
                if is_loose || place != Place::Hand(hand) {
                    found(Taking {
                        grope,
                        kind: weapon.kind,
                        is_spare: !(is_own && is_loose),
                    });
                }
            }
        }
    }
}

/// A shield goes to the off hand first, and a bow only to the best.
fn hands_for(now: Scene, who: Id, kind: WeaponKind) -> [Option<Side>; 2] {
    let [leading, other] = now.limbs(who).hands;
    match kind {
        WeaponKind::Shield => [other, leading],
        WeaponKind::Missile => [leading.or(other), None],
        _ => [leading, other],
    }
}

/// The engaged can reach only those beside them.
pub fn grope_offers(now: Scene, who: Id) -> Vec<Offer> {
    let engaged = now.is_engaged(who);
    let in_reach = |foe: &&Combatant| {
        !foe.is_conscious() && now.can_touch(who, foe.id) && (!engaged || now.adjacent(who, foe.id))
    };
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
        .filter(|other| {
            other.is_present() && other.is(State::Drowning) && now.can_touch(who, other.id)
        })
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
        .chain(doors_at_hand(now, who).map(Grope::Door).map(offer))
        .chain(victims)
        .collect()
}

/// Combat 5: those that can be opened or shut from where they stand.
fn doors_at_hand(now: Scene, who: Id) -> impl Iterator<Item = Edge> {
    let place = now
        .fight
        .map()
        .zip(now.hex_of(who))
        .filter(|_| now.opens_doors(who));
    place.into_iter().flat_map(|(map, hex)| {
        let swings = |&door: &Edge| matches!(map.barrier(door), Barrier::Door | Barrier::OpenDoor);
        map.doors_of(hex).into_iter().filter(swings)
    })
}

pub fn can_restring(now: Scene, who: Id) -> bool {
    now[who].is(State::Unstrung) && now.launcher(who).is_some() && !now.is_engaged(who)
}

/// Whether `who` has no weapon ready, but could have.
pub fn can_rearm(now: Scene, who: Id) -> bool {
    let mut has_blade_to_hand = false;
    if !now.is_armed(who) {
        each_taking(now, who, &mut |taking| {
            has_blade_to_hand |= taking.kind == WeaponKind::Melee
        });
    }
    has_blade_to_hand
}

pub fn can_grope(now: Scene, who: Id) -> bool {
    can_rearm(now, who) || !grope_offers(now, who).is_empty()
}
