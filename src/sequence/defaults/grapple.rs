//! What can be grabbed, and what can be done with a hold (Combat 22-23).

use tiny_sort::stable::{sort, sort_by_key};

use crate::{
    encounter::{Armament, Attack, AttackKind, Grab, Id, Swing},
    rules::{Aspect, Body, Handhold, Technique, Zone},
    sequence::{
        figures::Scene,
        question::{Choice, Exploit, Menu, Offer, Restriction, Struggle},
        routes,
    },
    words::Word,
};

/// An attack with no weapon to it.
pub fn bodily(target: Id, manner: AttackKind) -> Attack {
    Attack {
        target,
        swing: Swing {
            means: Armament::Headbutt,
            aspect: Aspect::Blunt,
            zone: Zone::Mid,
            manner,
        },
    }
}

/// Every grab, the likeliest first. A beast needs no free hand: it has jaws or coils.
pub fn possible_grabs(now: Scene, who: Id, foe: Id) -> Vec<(Grab, Option<Restriction>)> {
    let hands = hands_to_grab_with(now, who);
    let places = Handhold::ALL
        .iter()
        .filter(|&&on| !on.is_on_gear() || now.held_gear(foe, on).is_some());
    let grabs = [true, false]
        .into_iter()
        .flat_map(|both_hands| places.clone().map(move |&on| Grab { on, both_hands }));
    grabs
        .map(|grab| {
            (
                grab,
                (hands <= usize::from(grab.both_hands)).then_some(Restriction::HandsFull),
            )
        })
        .collect()
}

/// The first of those that are open and have the best aim.
#[inline]
pub fn easiest_grab(now: Scene, who: Id, foe: Id) -> Option<Grab> {
    let hands = hands_to_grab_with(now, who);
    let aim_of = now.grab_aims(who);
    let mut easiest: Option<(i32, Grab)> = None;
    for both_hands in [true, false] {
        if hands <= usize::from(both_hands) {
            continue;
        }
        for &on in Handhold::ALL {
            let grab = Grab { on, both_hands };
            let aim = aim_of(grab);
            if easiest.is_none_or(|(best, _)| aim > best)
                && (!on.is_on_gear() || now.held_gear(foe, on).is_some())
            {
                easiest = Some((aim, grab));
            }
        }
    }
    easiest.map(|(_, grab)| grab)
}

fn hands_to_grab_with(now: Scene, who: Id) -> usize {
    if now[who].sheet.body == Body::Humanoid {
        now.free_hands(who).count()
    } else {
        2
    }
}

pub fn grab_menu(now: Scene, who: Id, foe: Id) -> Menu {
    Menu::of(
        possible_grabs(now, who, foe)
            .into_iter()
            .map(|(grab, restriction)| Offer {
                target: Some(
                    now.attack_target(&now.bout(who, bodily(foe, AttackKind::Seize(grab)))),
                ),
                ..Offer::new(Choice::Grab(grab)).unless(restriction)
            }),
    )
}

/// Combat 23. The helpless are squeezed only on purpose.
pub fn exploit_menu(now: Scene, who: Id) -> Menu {
    let mut foes: Vec<Id> = now
        .holds_of(who)
        .map(|hold| {
            if hold.holder == who {
                hold.held
            } else {
                hold.holder
            }
        })
        .collect();
    sort(&mut foes);
    foes.dedup();
    let offers = foes.into_iter().flat_map(|foe| {
        let mine = now.hold(who, foe);
        let theirs = now.hold(foe, who);
        let on_weapon = mine.is_some_and(|hold| hold.grab.on.is_on_gear());
        let applies = move |exploit: &Exploit| match exploit {
            Exploit::Squeeze | Exploit::Throw => mine.is_some() && !on_weapon,
            Exploit::Take => {
                on_weapon && mine.is_some_and(|hold| now.held_gear(foe, hold.grab.on).is_some())
            }
            Exploit::PressurePoint => {
                mine.is_some() && now.knows_technique(who, Technique::PressurePoint)
            }
            Exploit::BreakFree => theirs.is_some(),
            Exploit::Strike => true,
            Exploit::Maintain => mine.is_some(),
            // Combat 6: whatever is in the hand can be let go.
            Exploit::Release => {
                mine.is_some() || theirs.is_some_and(|hold| hold.grab.on.is_on_gear())
            }
        };
        Exploit::ALL
            .iter()
            .copied()
            .filter(applies)
            .map(move |exploit| Offer {
                target: matches!(
                    exploit,
                    Exploit::Squeeze | Exploit::Throw | Exploit::BreakFree
                )
                .then(|| now.wrestling(who, foe)),
                ..Offer::new(Choice::Struggle(Struggle(exploit, foe)))
            })
    });
    let mut menu = Menu::of(offers);
    let lets_go = |choice: &Choice| match *choice {
        Choice::Struggle(Struggle(Exploit::Release, foe)) => !now[foe].is_able(),
        _ => false,
    };
    let has_no_use = |choice: &Choice| match *choice {
        Choice::Struggle(Struggle(Exploit::Strike, foe)) => now.hold(foe, who).is_none(),
        _ => false,
    };
    let release = |choice: &Choice| {
        lets_go(choice)
            || (menu.default.as_ref().is_some_and(has_no_use)
                && matches!(choice, Choice::Struggle(Struggle(Exploit::Release, _))))
    };
    menu.default = menu
        .offers
        .iter()
        .map(|offer| offer.choice)
        .find(release)
        .or(menu.default);
    menu
}

/// Combat 6: those within a step whom one could lay hands on. A rider leaps only on someone afoot.
pub fn foes_at_hand(now: Scene, who: Id) -> Menu {
    let is_afoot = now[who].mount.is_none();
    let mut foes: Vec<_> = now
        .foes_in_reach(who)
        .filter(|foe| foe.rider.is_none() && (is_afoot || foe.mount.is_none()))
        .collect();
    foes.retain(|foe| {
        !now.has_map()
            || routes::striking_step(now, who, foe.id, bodily(foe.id, AttackKind::Press).swing)
                .is_some()
    });
    sort_by_key(&mut foes, |foe| {
        (!foe.is_able(), !now.adjacent(who, foe.id))
    });
    Menu::of(
        foes.into_iter()
            .map(|foe| Offer::new(Choice::Person(foe.id))),
    )
}
