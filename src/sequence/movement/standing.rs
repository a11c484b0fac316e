//! Keeping the map true to what has happened: one to a hex, and everything in its place (Combat 4, 8, 22).

use crate::{
    dice::Dice,
    encounter::{Combatant, Id, MapEvent, Movement, Place, RollKind, Slot, Stand, State},
    map::{Direction, Doors, Hex},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
    words::Word,
};

/// It is done after every action and ruling, so no other rule has to leave the map in order.
#[inline]
pub fn settle(referee: &mut Referee) -> Step<()> {
    if referee.now().has_map() {
        put_in_order(referee)
    } else {
        Ok(())
    }
}

#[inline(never)]
fn put_in_order(referee: &mut Referee) -> Step<()> {
    drop_weapons(referee)?;
    bring_on(referee);
    bring_together(referee);
    make_room(referee);
    for who in referee.now().ids() {
        referee.find_mode(who, opponent(referee.now(), who));
    }
    Ok(())
}

/// Whom their mode is reckoned against, until an exchange says otherwise.
fn opponent(now: Scene, who: Id) -> Option<Id> {
    let foes = now
        .foes_beside(who)
        .filter(|foe| foe.is_able() && now[who].is_able());
    foes.map(|foe| foe.id)
        .min_by_key(|&foe| now[who].habits.target != Some(foe))
}

/// Latecomers, and anyone whose hex is no longer ground to stand on.
fn bring_on(referee: &mut Referee) {
    for who in referee.now().ids() {
        let now = referee.now();
        let here = now.hex_of(who);
        let has_footing = |hex| {
            now.map()
                .is_some_and(|map| map.ground(hex).can_be_entered())
        };
        if !now[who].is_present() || (here.is_some() && now.hexes_of(who).all(has_footing)) {
            continue;
        }
        let Some(vacancies) = now.vacancies(who) else {
            return;
        };
        if let Some(stand) = here.map_or_else(
            || vacancies.by_default(),
            |here| vacancies.anywhere_near(here),
        ) {
            referee.record_on_map(MapEvent::Stood(who, stand));
        }
    }
}

/// Those in a hold share a hex, and so do a carrier and the burden.
fn bring_together(referee: &mut Referee) {
    for hold in referee.now().holds.clone() {
        let now = referee.now();
        let is_with_holder =
            |id: &Id| now.is_in_hold(*id) && now.hex_of(*id) == now.hex_of(hold.holder);
        for who in now.ids().filter(is_with_holder).collect::<Vec<_>>() {
            referee.join(who, hold.held);
        }
    }
    for who in referee.now().ids() {
        let now = referee.now();
        if let Some((burden, at)) = now[who].carrying.zip(now.hex_of(who))
            && now.hex_of(burden) != Some(at)
        {
            referee.record_on_map(MapEvent::Stood(burden, Stand { at, facing: None }));
        }
    }
}

fn may_share(now: Scene, one: &Combatant, other: &Combatant) -> bool {
    let bears = |one: &Combatant, other: &Combatant| {
        one.mount == Some(other.id) || one.carrying == Some(other.id)
    };
    bears(one, other)
        || bears(other, one)
        || (now.is_in_hold(one.id)
            && now.is_in_hold(other.id)
            && now.hex_of(one.id) == now.hex_of(other.id))
}

/// Of two in one hex, the lesser claim gives way.
fn claim(now: Scene, one: &Combatant) -> impl Ord + use<> {
    let is_visitor = now.token(one.id).grappled_from.is_some();
    (
        now.is_in_hold(one.id),
        !is_visitor,
        one.is_steed() || one.mount.is_some(),
        !one.is(State::Prone),
        now.acting != Some(one.id),
        one.id,
    )
}

/// Whoever is left standing on someone takes their old hex, or the nearest that is free.
fn make_room(referee: &mut Referee) {
    for who in referee.now().ids() {
        let now = referee.now();
        let one = &now[who];
        let shares = |other: &Combatant| {
            now.hexes_of(who)
                .any(|hex| now.hexes_of(other.id).any(|theirs| theirs == hex))
        };
        let is_in_the_way = |other: &Combatant| {
            other.is_conscious()
                && shares(other)
                && !may_share(now, one, other)
                && claim(now, other) > claim(now, one)
        };
        let is_left_by_hold = now.token(who).grappled_from.is_some() && !now.is_in_hold(who);
        if !one.is_conscious()
            || !(is_left_by_hold || now.neighbours(who).any(|other| is_in_the_way(&now[other])))
        {
            continue;
        }
        let Some((vacancies, here)) = now.vacancies(who).zip(now.hex_of(who)) else {
            continue;
        };
        let old = now
            .token(who)
            .grappled_from
            .filter(|&old| now.is_touched_from(who, old))
            .and_then(|old| vacancies.at(old));
        if let Some(stand) = old.or_else(|| vacancies.anywhere_near(here)) {
            referee.shift(who, Movement::Shift, stand);
        }
    }
}

/// A weapon on the ground that has no hex yet, and the hex that it fell from.
fn unplaced_weapon(now: Scene) -> Option<(Id, Slot, Hex)> {
    now.all().find_map(|owner| {
        let (slot, ..) = owner
            .weapons()
            .find(|&(slot, _, place)| place == Place::Ground && owner.lying_at(slot).is_none())?;
        let from = owner
            .thrown_at(slot)
            .and_then(|target| now.hex_of(target))
            .or(now.hex_of(owner.id))?;
        Some((owner.id, slot, from))
    })
}

/// GlossDex 16: on a d10, 1 to 6 are the hexes around from north, and the rest is the same hex.
fn drop_weapons(referee: &mut Referee) -> Step<()> {
    while let Some(unplaced @ (who, slot, from)) = unplaced_weapon(referee.now()) {
        let roll = referee.roll(None, RollKind::Dropped, Dice::one(10))?;
        let direction = Direction::ALL.get(roll as usize - 1);
        let next = referee
            .now()
            .map()
            .zip(direction)
            .and_then(|(map, &direction)| map.pass(from, direction, Doors::Open));
        // A ruling may have come before the roll.
        if unplaced_weapon(referee.now()) == Some(unplaced) {
            referee.record_on_map(MapEvent::Dropped {
                who,
                slot,
                at: next.unwrap_or(from),
            });
        }
    }
    Ok(())
}
