//! Dropping what is held (GlossDex 16).

use super::{holds, tangle};
use crate::{
    encounter::{Armament, Cause, Event, Hold, Id, Place, Reckoning, RollKind, Slot},
    rules::Attribute,
    sequence::{
        figures::{Grip, Scene},
        referee::{Need, Referee, Step},
    },
};

/// What calls for a fumble roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Mishap,
    Wound,
}

/// GlossDex 16. Whether the weapon is dropped; there is no roll for what is not in hand.
pub fn fumble(referee: &mut Referee, who: Id, slot: Slot, occasion: Occasion) -> Step<bool> {
    match referee.now()[who].weapon(slot) {
        Some((_, Place::Hand(_))) if referee.now()[who].is_conscious() => {
            fumble_roll(referee, who, slot, occasion)
        }
        _ => Ok(false),
    }
}

/// The roll itself, which is also made for what is drawn and thrown in one movement.
pub fn fumble_roll(referee: &mut Referee, who: Id, slot: Slot, occasion: Occasion) -> Step<bool> {
    let tied = referee.now().weapon(who, Armament::Weapon(slot)).tied;
    let target = |now: Scene| {
        let dexterity = now[who].score(Attribute::Dexterity);
        let target = now
            .attribute(who, Attribute::Dexterity)
            .plus(
                Cause::TwoHands,
                if now.grip(who, Armament::Weapon(slot)) == Grip::Both {
                    dexterity
                } else {
                    0
                },
            )
            .plus(Cause::Tied, if tied { 2 * dexterity } else { 0 })
            .less(
                Cause::Wounded,
                if occasion == Occasion::Wound { 20 } else { 0 },
            );
        now.with_special_penalties(who, now.with_penalty(who, target))
    };
    let level = referee.during(&[Need::Conscious(who)], |referee| {
        referee.test(who, RollKind::Fumble, target)
    })?;
    let dropped = level.is_some_and(|level| !level.succeeded());
    if dropped {
        drop_weapon(referee, who, slot);
    }
    Ok(dropped)
}

/// Combat 22: a hold on it is a hold on that one thing, and ends with it.
pub fn drop_weapon(referee: &mut Referee, who: Id, slot: Slot) {
    let now = referee.now();
    let is_on_it = |hold: &&Hold| {
        hold.held == who
            && hold.grab.on.is_on_gear()
            && now.held_gear(who, hold.grab.on) == Some(slot)
    };
    let holders: Vec<Id> = now
        .holds
        .iter()
        .filter(is_on_it)
        .map(|hold| hold.holder)
        .collect();
    let weapon = referee.now().weapon(who, Armament::Weapon(slot)).name;
    referee.record(Event::Placed {
        who,
        slot,
        weapon,
        place: Place::Ground,
    });
    for holder in holders {
        holds::release(referee, holder, who);
    }
    tangle::let_go(referee, who);
}
