//! Steeds to mount, foes to ride at, and rivals to joust with.

use tiny_sort::stable::sort_by_key;

use super::orders;
use crate::{
    encounter::{Gait, Id, State},
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Offer, Restriction},
    },
};

pub fn has_pole(now: Scene, who: Id) -> bool {
    now.ready_arms(who)
        .first()
        .is_some_and(|&means| now.weapon(who, means).pole)
}

pub fn rivals(now: Scene, who: Id) -> Menu {
    let riders = now
        .foes_of(who)
        .filter(|foe| foe.is_able() && now.steed_of(foe.id).is_some() && now.sees(who, foe.id));
    Menu::of(riders.map(|foe| Offer::new(Choice::Person(foe.id))))
}

/// Those of one's own side come first.
pub fn steeds_to_mount(now: Scene, who: Id) -> Menu {
    let mut steeds: Vec<_> = now
        .all()
        .filter(|steed| {
            steed.is_steed() && steed.is_conscious() && steed.rider.is_none() && steed.id != who
        })
        .collect();
    sort_by_key(&mut steeds, |steed| now.are_foes(who, steed.id));
    Menu::of(steeds.into_iter().map(|steed| {
        Offer::new(Choice::Person(steed.id)).unless(if now.can_touch(who, steed.id) {
            steed.is(State::Prone).then_some(Restriction::Lame)
        } else {
            Some(Restriction::TooFar)
        })
    }))
}

/// The foes that a move at that gait could bring the team to, the least engaged first.
pub fn foes_on_the_way(now: Scene, who: Id, gait: Gait) -> Vec<Id> {
    let hexes = now.reach(who, gait) / 5 + 1;
    let near = now
        .foes_of(who)
        .filter(|foe| foe.is_able() && now.range(who, foe.id).is_none_or(|range| range <= hexes));
    let mut foes: Vec<Id> = near.map(|foe| foe.id).collect();
    let ordered = orders::ordered_foe(now, who);
    sort_by_key(&mut foes, |&foe| {
        (
            ordered != Some(foe),
            now.engagers(foe).filter(|other| other.id != who).count(),
        )
    });
    foes
}
