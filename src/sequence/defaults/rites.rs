//! The menu of spells, talents and invocations.

use tiny_sort::stable::sort_by_key;

use crate::{
    encounter::{Id, Rite},
    rules::Circle,
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Offer},
    },
};

pub fn rite_menu(now: Scene, who: Id) -> Menu {
    let is_lay = now[who].sheet.background.circle == Some(Circle::LAY);
    let invocations = (0..=u8::MAX).take(if now.ritual(who).is_some() && !is_lay {
        now.tables.rites.invocations.len()
    } else {
        0
    });
    let rites = now
        .powers(who)
        .map(|(at, _)| Rite::Power(at))
        .chain(invocations.map(Rite::Invocation));
    let offer = |rite| Offer {
        target: Some(now.rite_target(who, rite)),
        restriction: now.terms(who, now.invocation_name(rite)).restriction,
        ..Offer::new(Choice::Rite(rite))
    };
    let mut offers: Vec<Offer> = rites.map(offer).collect();
    sort_by_key(&mut offers, |offer| offer.restriction.is_some());
    let has_any = offers
        .first()
        .is_some_and(|offer| offer.restriction.is_none());
    // It leads the list so as to be seen, but is the default only when there is nothing else.
    let mut menu = Menu::of(offers);
    if now[who].piety() > 0 {
        menu.offers.insert(0, Offer::new(Choice::Pray));
        if !has_any {
            menu.default = Some(Choice::Pray);
        }
    }
    menu
}
