//! Swinging among friends (Combat 8).

use tiny_sort::stable::sort_by_key;

use crate::{
    dice::Dice,
    encounter::{Event, Id, RollKind, State, Topic},
    sequence::{
        figures::{Room, Scene},
        question::{Choice, Menu, Offer},
        referee::{Referee, Step},
    },
};

/// Combat 8: the chance in 100 that a swing made heedless of friends finds one.
const STRAY_CHANCE: i32 = 30;

/// Combat 8, Ignoring Friends.
#[inline]
pub fn make_room(referee: &mut Referee, who: Id, foe: Id) -> Step<Room> {
    let now = referee.now();
    let is_crowded = || now[who].is(State::Crowded) && !now[who].is(State::Close);
    if now.options.ignoring_friends.on() && is_crowded() {
        choose_mode(referee, who, foe)
    } else {
        Ok(Room::Careful)
    }
}

#[cold]
fn choose_mode(referee: &mut Referee, who: Id, foe: Id) -> Step<Room> {
    let modes = |_: Scene| Menu::of([false, true].map(|open| Offer::new(Choice::Open(open))));
    if referee.choose(who, Topic::Room, modes)? != Some(Choice::Open(true)) {
        return Ok(Room::Careful);
    }
    if referee.roll(who, RollKind::Stray, Dice::PERCENTILE)? > STRAY_CHANCE {
        return Ok(Room::Heedless);
    }
    let friends = |now: Scene| {
        let is_friend = |id| id != who && !now.are_foes(who, id) && now[id].is_present();
        let mut friends: Vec<Id> = now
            .all()
            .map(|other| other.id)
            .filter(|&id| is_friend(id))
            .collect();
        sort_by_key(&mut friends, |&friend| !now.adjacent(friend, foe));
        Menu::of(
            friends
                .into_iter()
                .map(|friend| Offer::new(Choice::Person(friend))),
        )
    };
    let Some(Choice::Person(friend)) = referee.choose(who, Topic::Friend, friends)? else {
        return Ok(Room::Heedless);
    };
    referee.record(Event::Strayed { who, friend });
    Ok(Room::Strays(friend))
}
