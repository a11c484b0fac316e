//! How fast to go, which way, and whom to engage (Combat 4-5).

use tiny_sort::stable::{sort, sort_by_key};

use super::orders;
use crate::{
    encounter::{Action, Combatant, Gait, Id, Position},
    rules::Body,
    sequence::{
        figures::{FEET_A_HEX, Scene},
        question::{Choice, Menu, Offer, Restriction},
        routes::gait_restriction,
    },
};

/// A charge is at a canter unless the rider says otherwise, and whoever has far to go hurries.
pub fn gait_menu(now: Scene, rider: Id, action: Action) -> Menu {
    let who = now.steed_of(rider).unwrap_or(rider);
    let gaits: &[Gait] = match now[who].sheet.body {
        Body::Quadruped => &[Gait::Walk, Gait::Canter, Gait::Gallop, Gait::Crawl],
        _ => &[Gait::Walk, Gait::Run, Gait::Crawl],
    };

    let mut menu = Menu::of(
        gaits
            .iter()
            .map(|&gait| Offer::new(Choice::Gait(gait)).unless(gait_restriction(now, who, gait))),
    );
    let walk = now.reach(rider, Gait::Walk) / FEET_A_HEX as u16;
    let is_far = match heading_menu(now, rider).default {
        Some(Choice::Person(foe)) => now.range(rider, foe) > Some(walk + Position::REACTION_ZONE),
        _ => false,
    };
    menu.default = Some(Choice::Gait(gaits[1]))
        .filter(|&fast| (action == Action::Ride || is_far) && menu.allows(fast))
        .or(menu.default);
    menu
}

/// Which way to go. It is asked only where distances are known.
pub fn heading_menu(now: Scene, who: Id) -> Menu {
    let mut foes: Vec<_> = now
        .foes_of(who)
        .filter(|foe| foe.is_able())
        .filter_map(|foe| Some((now.range(who, foe.id)?, foe.id)))
        .collect();
    foes.retain(|&(range, _)| range > 1);
    let ordered = orders::ordered_foe(now, who);
    sort_by_key(&mut foes, |&(range, foe)| {
        (ordered != Some(foe), now[foe].hidden, range, foe)
    });
    let others = if foes.is_empty() {
        &[][..]
    } else {
        &[Choice::Away, Choice::Nothing]
    };
    Menu::of(
        foes.iter()
            .map(|&(_, foe)| Choice::Person(foe))
            .chain(others.iter().copied())
            .map(Offer::new),
    )
}

/// The foes that `who` could close with.
pub fn foes_to_engage(now: Scene, who: Id) -> Menu {
    let mut foes: Vec<_> = unmet_foes(now, who).map(precedence(now, who)).collect();
    sort(&mut foes);
    Menu::of(foes.into_iter().map(|(.., foe)| {
        Offer::new(Choice::Person(foe)).unless(engaging_restriction(now, who, foe))
    }))
}

/// The default of [`foes_to_engage`], where the rules allow the first of them.
pub fn usual_foe_to_engage(now: Scene, who: Id) -> Option<Id> {
    let (.., foe) = unmet_foes(now, who).map(precedence(now, who)).min()?;
    engaging_restriction(now, who, foe).is_none().then_some(foe)
}

/// The least comes first: those still fighting, and the least engaged of them.
fn precedence(now: Scene, who: Id) -> impl Fn(&Combatant) -> (bool, bool, bool, usize, Id) {
    let ordered = orders::ordered_foe(now, who);
    move |foe| {
        (
            ordered != Some(foe.id),
            !foe.is_able(),
            foe.hidden,
            now.engagers(foe.id).count(),
            foe.id,
        )
    }
}

/// Those of [`foes_to_engage`] that the rules allow.
pub fn open_to_engage(now: Scene<'_>, who: Id) -> impl Iterator<Item = &Combatant> {
    unmet_foes(now, who).filter(move |foe| engaging_restriction(now, who, foe.id).is_none())
}

fn unmet_foes(now: Scene<'_>, who: Id) -> impl Iterator<Item = &Combatant> {
    now.fight
        .foes_of(who)
        .filter(move |foe| !now.adjacent(who, foe.id) && foe.rider.is_none())
}

fn engaging_restriction(now: Scene, who: Id, foe: Id) -> Option<Restriction> {
    let is_far = |range| range > now.engaging_hexes(who) + 1;
    if now.engagers(foe).count() >= Position::MOST_NEIGHBOURS {
        Some(Restriction::Surrounded)
    } else {
        now.range(who, foe)
            .is_some_and(is_far)
            .then_some(Restriction::TooFar)
    }
}
