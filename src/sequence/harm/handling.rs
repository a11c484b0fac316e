//! Moving a weapon into or out of a hand (Combat 6).

use super::{fumble, shock};
use crate::{
    encounter::{Armament, Because, Event, Id, Place, State},
    map::Barrier,
    rules::{Side, WeaponKind},
    sequence::{question::Grope, referee::Referee},
};

/// Does it, with no test.
pub fn handle(referee: &mut Referee, who: Id, grope: Grope) {
    if let Grope::Draw(_, hand) | Grope::PickUp { hand, .. } = grope {
        clear_hand(referee, who, hand);
    }
    let now = referee.now();
    let name = |owner, slot| now.weapon(owner, Armament::Weapon(slot)).name;
    let placed = |slot, place| Event::Placed {
        who,
        slot,
        weapon: name(who, slot),
        place,
    };
    let event = match grope {
        Grope::Draw(slot, hand) => placed(slot, Place::Hand(hand)),
        Grope::Stow(slot) => placed(slot, Place::Stowed),
        Grope::PickUp { from, slot, hand } => Event::Took {
            who,
            from,
            slot,
            weapon: name(from, slot),
            hand,
        },
        Grope::Dispatch(victim) => return shock::die(referee, victim, Because::Dispatched(who)),
        Grope::String => Event::Ceased(who, State::Unstrung, Because::Choice),
        Grope::Douse => Event::BurningSet(who, None),
        Grope::Door(door) => {
            return match now.map().map(|map| map.barrier(door)) {
                Some(Barrier::Door) => referee.swing(who, door, Barrier::OpenDoor),
                Some(Barrier::OpenDoor) => referee.swing(who, door, Barrier::Door),
                _ => {}
            };
        }
        Grope::Untangle | Grope::Resuscitate(_) => return,
    };
    referee.record(event);

    // A bow wants both hands, and one that is put away is no longer loaded.
    if let Grope::Draw(_, hand) | Grope::PickUp { hand, .. } = grope {
        let holder = &referee.now().fight[who];
        let is_bow = |hand| {
            holder
                .in_hand(hand)
                .is_some_and(|(_, weapon)| weapon.kind == WeaponKind::Missile)
        };
        if let Some((slot, _)) = holder
            .in_hand(hand.other())
            .filter(|_| is_bow(hand) || is_bow(hand.other()))
        {
            handle(referee, who, Grope::Stow(slot));
        }
    }
    if referee.now()[who].is(State::Loaded) && referee.now().launcher(who).is_none() {
        referee.leave(who, State::Loaded, Because::Consequence);
    }
}

/// A shield is put away, and a weapon that is stuck is left where it is. Anything else is stowed without a word.
fn clear_hand(referee: &mut Referee, who: Id, hand: Side) {
    let now = referee.now();
    match now[who].in_hand(hand) {
        Some((slot, weapon)) if now.is_stuck(who, weapon) => {
            fumble::drop_weapon(referee, who, slot)
        }
        Some((slot, weapon)) if weapon.kind == WeaponKind::Shield => {
            handle(referee, who, Grope::Stow(slot))
        }
        _ => {}
    }
}
