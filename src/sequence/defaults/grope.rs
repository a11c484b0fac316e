//! What there is to draw, pick up or put away (Combat 6).

use std::iter;

use tiny_sort::stable::sort_by_key;

use crate::{
    encounter::{Combatant, Id, Place, Slot, State},
    map::{Barrier, Edge},
    rules::{Side, Weapon, WeaponKind},
    sequence::{
        figures::Scene,
        question::{Choice, Grope, Offer},
    },
};

/// Every change of weapons that is open to `who`, the most useful first.
pub fn changes_of_weapon(now: Scene, who: Id) -> impl Iterator<Item = Offer> {
    let mut takings: Vec<Taking> = takings(now, who).collect();
    sort_by_key(&mut takings, usefulness(now, who));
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

/// The least comes first. A dropped shield matters more than a spare weapon, unless there is nothing to fight with.
fn usefulness(now: Scene, who: Id) -> impl Fn(&Taking) -> (bool, bool) {
    let is_armed = now.is_armed(who);
    move |taking| {
        let is_no_blade = taking.kind != WeaponKind::Melee;
        if is_armed {
            (taking.is_spare, is_no_blade)
        } else {
            (is_no_blade, taking.is_spare)
        }
    }
}

fn takings(now: Scene, who: Id) -> impl Iterator<Item = Taking> {
    let others = now.fight.all().filter(move |other| {
        other.id != who && (other.has_loose_weapon() || now.adjacent(who, other.id))
    });
    let owners = iter::once(&now.fight[who]).chain(others);
    owners.flat_map(move |owner| {
        let weapons = owner
            .weapons()
            .filter(move |&(slot, _, place)| is_to_be_had(now, who, owner, slot, place));
        weapons
            .flat_map(move |(slot, weapon, place)| {
                ways_to_take(now, who, owner.id, slot, weapon, place)
            })
            .flatten()
    })
}

/// Whether they carry it, or it is loose and within their reach.
#[inline]
fn is_to_be_had(now: Scene, who: Id, owner: &Combatant, slot: Slot, place: Place) -> bool {
    let is_own = owner.id == who;
    let is_loose = match place {
        Place::Stowed | Place::Hand(_) if is_own => return true,
        Place::Hand(_) => !owner.is_conscious(),
        Place::Ground => true,
        Place::Stowed | Place::Broken | Place::Gone => false,
    };
    // Nothing on the ground can be reached from the saddle.
    is_loose && now[who].mount.is_none() && is_near(now, who, owner, slot)
}

fn is_near(now: Scene, who: Id, owner: &Combatant, slot: Slot) -> bool {
    let is_own = owner.id == who;
    match (owner.lying_at(slot), owner.thrown_at(slot)) {
        (Some(hex), _) => now.is_touched_from(who, hex),
        (None, Some(target)) => {
            target == who
                || now.adjacent(who, target)
                || (is_own && now.range(who, target).is_none())
        }
        (None, None) => is_own || now.adjacent(who, owner.id),
    }
}

/// With each hand that it could go to, if they could use it.
fn ways_to_take(
    now: Scene,
    who: Id,
    from: Id,
    slot: Slot,
    weapon: &Weapon,
    place: Place,
) -> [Option<Taking>; 2] {
    if !now.can_wield(who, weapon) || (weapon.long && now.is_engaged(who)) {
        return [None, None];
    }
    let is_dropped = from == who && place == Place::Ground;
    let is_carried = from == who && !is_dropped;
    hands_for(now, who, weapon.kind).map(|hand| {
        let hand = hand?;
        let grope = match place {
            Place::Hand(holding) if is_carried && holding == hand => return None,
            _ if is_carried => Grope::Draw(slot, hand),
            _ => Grope::PickUp { from, slot, hand },
        };
        Some(Taking {
            grope,
            kind: weapon.kind,
            is_spare: !is_dropped,
        })
    })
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

    let drowned = now
        .all()
        .filter(|other| {
            other.is_present() && other.is(State::Drowning) && now.can_touch(who, other.id)
        })
        .map(|other| Grope::Resuscitate(other.id));
    let offer = |grope| Offer::new(Choice::Grope(grope));
    let urgent = urgent_gropes(now, who).map(offer);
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

/// The first of [`grope_offers`], if it is one that is pressing or takes up a weapon.
pub fn usual_grope(now: Scene, who: Id) -> Option<Grope> {
    // Nothing is more useful than one's own blade, and it spares looking about.
    let own_blade =
        || takings(now, who).find(|taking| taking.kind == WeaponKind::Melee && !taking.is_spare);
    let most_useful = || own_blade().or_else(|| takings(now, who).min_by_key(usefulness(now, who)));
    urgent_gropes(now, who)
        .next()
        .or_else(|| most_useful().map(|taking| taking.grope))
}

fn urgent_gropes(now: Scene, who: Id) -> impl Iterator<Item = Grope> {
    let gropes = [
        (now[who].burning.is_some(), Grope::Douse),
        (can_restring(now, who), Grope::String),
        (
            now[who].is(State::Tangled) && !can_rearm(now, who),
            Grope::Untangle,
        ),
    ];
    gropes
        .into_iter()
        .filter_map(|(is_urgent, grope)| is_urgent.then_some(grope))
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

#[inline(always)]
pub fn can_restring(now: Scene, who: Id) -> bool {
    now[who].is(State::Unstrung) && now.launcher(who).is_some() && !now.is_engaged(who)
}

#[inline(always)]
pub fn can_rearm(now: Scene, who: Id) -> bool {
    !now.is_armed(who) && has_blade_to_hand(now, who)
}

#[inline(never)]
fn has_blade_to_hand(now: Scene, who: Id) -> bool {
    takings(now, who).any(|taking| taking.kind == WeaponKind::Melee)
}

pub fn can_grope(now: Scene, who: Id) -> bool {
    can_rearm(now, who) || !grope_offers(now, who).is_empty()
}
