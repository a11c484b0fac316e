//! Drawing, changing and picking up weapons, and dispatching the helpless (Combat 6).

use super::{Choice, Grope, Need, Offer, Referee, Scene, Step, hazards, shock, tangle};
use crate::{
    encounter::{Armament, Because, Combatant, Event, Id, Place, RollKind, State},
    rules::{Attribute, Side, Weapon, WeaponKind},
};

pub fn grope(referee: &mut Referee, who: Id, grope: Grope) -> Step<()> {
    match grope {
        Grope::Untangle => return tangle::struggle_free(referee, who),
        Grope::Resuscitate(patient) => return hazards::resuscitate(referee, who, patient),
        _ => {}
    }
    let now = referee.now();
    if now.options.grope_tests.on() && now.is_engaged(who) && !matches!(grope, Grope::Stow(_)) {
        let test = |referee: &mut Referee| {
            referee.test(who, RollKind::Grope, |now| {
                now.attribute_target(who, Attribute::Dexterity)
            })
        };
        if !referee
            .during(&[Need::Conscious(who)], test)?
            .is_some_and(|level| level.succeeded())
        {
            return Ok(());
        }
    }
    handle(referee, who, grope);
    Ok(())
}

/// Does it, with no test.
pub fn handle(referee: &mut Referee, who: Id, grope: Grope) {
    let now = referee.now();
    let name = |owner, slot| now.weapon(owner, Armament::Weapon(slot)).name.clone();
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
    if referee.now().launcher(who).is_none() {
        shock::set(referee, who, State::Loaded, false, Because::Consequence);
    }
}

impl Scene<'_> {
    /// Every change of weapons that is open to `who`, the most useful first.
    pub(super) fn changes_of_weapon(self, who: Id) -> Vec<Offer> {
        let fighter = &self[who];
        let mut gropes: Vec<(bool, bool, Grope)> = Vec::new();
        let mut offer =
            |weapon: &Weapon, own_dropped: bool, grope: &dyn Fn(Side) -> Option<Grope>| {
                if !self.can_wield(who, weapon) || (weapon.long && self.is_engaged(who)) {
                    return;
                }
                let is_no_blade = weapon.kind != WeaponKind::Melee;
                let mut hands: Vec<Side> = self.hands(who).collect();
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
        for other in self
            .position
            .neighbours(who)
            .map(|id| &self[id])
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
        let armed = self.is_armed(who);
        gropes.sort_by_key(|&(is_no_blade, spare, _)| {
            if armed {
                (spare, is_no_blade)
            } else {
                (is_no_blade, spare)
            }
        });
        let stows = self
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
    pub(super) fn gropes(self, who: Id) -> Vec<Offer> {
        let engaged = self.is_engaged(who);
        let in_reach = |foe: &&Combatant| {
            !foe.is_conscious() && (!engaged || self.position.adjacent(who, foe.id))
        };
        let victims = self
            .foes_of(who)
            .filter(in_reach)
            .map(|foe| Offer::new(Choice::Grope(Grope::Dispatch(foe.id))));
        let doer = &self[who];
        let urgent = [
            (doer.burning.is_some(), Grope::Douse),
            (self.can_restring(who), Grope::String),
            (
                doer.is(State::Tangled) && !self.can_rearm(who),
                Grope::Untangle,
            ),
        ];
        let drowned = self
            .all()
            .filter(|other| other.is_present() && other.is(State::Drowning))
            .map(|other| Grope::Resuscitate(other.id));
        let offer = |grope| Offer::new(Choice::Grope(grope));
        let urgent = urgent
            .into_iter()
            .filter_map(|(so, grope)| so.then_some(grope))
            .map(offer);
        let later = (doer.is(State::Tangled) && self.can_rearm(who))
            .then_some(Grope::Untangle)
            .into_iter()
            .chain(drowned)
            .map(offer);
        urgent
            .chain(self.changes_of_weapon(who))
            .chain(later)
            .chain(victims)
            .collect()
    }

    pub(super) fn can_restring(self, who: Id) -> bool {
        self[who].is(State::Unstrung) && self.launcher(who).is_some() && !self.is_engaged(who)
    }

    /// Whether `who` has no weapon ready, but could have.
    pub(super) fn can_rearm(self, who: Id) -> bool {
        let arms = |offer: &Offer| match offer.choice {
            Choice::Grope(Grope::Draw(slot, _)) => {
                self.weapon(who, Armament::Weapon(slot)).kind == WeaponKind::Melee
            }
            Choice::Grope(Grope::PickUp { from, slot, .. }) => {
                self.weapon(from, Armament::Weapon(slot)).kind == WeaponKind::Melee
            }
            _ => false,
        };
        !self.is_armed(who) && self.changes_of_weapon(who).first().is_some_and(arms)
    }
}
