//! Which of the supplements' action options are open.

use super::shot::shot_form;
use crate::{
    encounter::{Gait, Id, Phase, Stance, State},
    rules::{Body, Sequencing, WeaponKind},
    sequence::{
        figures::Scene,
        question::{Choice, Manoeuvre, Menu, Offer},
        routes,
    },
    words::Word,
};

pub fn manoeuvre_menu(now: Scene, who: Id) -> Menu {
    let open = Manoeuvre::ALL
        .iter()
        .filter(|&&manoeuvre| can_manoeuvre(now, who, manoeuvre));
    Menu::of(open.map(|&manoeuvre| Offer::new(Choice::Manoeuvre(manoeuvre))))
}

pub fn has_manoeuvres(now: Scene, who: Id) -> bool {
    Manoeuvre::ALL
        .iter()
        .any(|&manoeuvre| can_manoeuvre(now, who, manoeuvre))
}

#[inline]
pub fn wants_manoeuvre(now: Scene, who: Id) -> bool {
    let would_breathe = || can_manoeuvre(now, who, Manoeuvre::Breathe) && !now.is_engaged(who);
    can_get_up(now, who) || (now.options.dragon_breath.on() && would_breathe())
}

#[inline]
fn can_get_up(now: Scene, who: Id) -> bool {
    (now[who].is(State::Kneeling) || now[who].is(State::Sitting)) && now.can_stand(who)
}

fn can_manoeuvre(now: Scene, who: Id, manoeuvre: Manoeuvre) -> bool {
    let (doer, options) = (&now[who], &now.options);
    let is_free = || !now.is_engaged(who) && now.advantage != Some(who);
    let can_time = |stance| options.desperate_strikes.on() && doer.tactics.next_stance != stance;
    let can_settle = |state| {
        options.postures.on()
            && !doer.is(state)
            && doer.mount.is_none()
            && doer.sheet.body == Body::Humanoid
    };
    let has_shield = || {
        let mut held = now.hands(who).filter_map(|hand| doer.in_hand(hand));
        held.any(|(_, weapon)| {
            weapon.kind == WeaponKind::Shield
                && now.tables.supplements.slung.contains_key(&weapon.defence)
        })
    };
    let starts_a_fight = matches!(
        manoeuvre,
        Manoeuvre::Breathe
            | Manoeuvre::CarefulAim
            | Manoeuvre::RapidFire
            | Manoeuvre::Watch
            | Manoeuvre::RunPast
    );
    if starts_a_fight
        && (doer.is(State::Cautious) || doer.is(State::Peaceful) || doer.is(State::Broken))
    {
        return false;
    }
    match manoeuvre {
        Manoeuvre::Breathe => {
            now.breath(who).is_some() && marks_for(now, who, manoeuvre).next().is_some()
        }
        Manoeuvre::CarefulAim => {
            options.aimed_attacks.on() && now.foes_in_reach(who).next().is_some()
        }
        Manoeuvre::RapidFire => {
            now.rapid_shots(who) > 1 && is_free() && shot_form(now, who).is_some()
        }
        Manoeuvre::Watch => {
            options.opportunity_fire.on()
                && options.sequencing != Sequencing::Counts
                && is_free()
                && now.ready_missile(who).is_some()
        }
        Manoeuvre::RunPast => {
            let is_afoot = !doer.is(State::Prone) && doer.mount.is_none();
            options.running_past.on()
                && is_free()
                && is_afoot
                && marks_for(now, who, manoeuvre).next().is_some()
        }
        Manoeuvre::Desperate => can_time(Stance::Desperate),
        Manoeuvre::Delayed => can_time(Stance::Delayed),
        Manoeuvre::Steady => can_time(Stance::Steady),
        Manoeuvre::Bide => matches!(now.phase, Phase::Count(_)),
        Manoeuvre::Stand => can_get_up(now, who),
        Manoeuvre::Kneel => can_settle(State::Kneeling),
        Manoeuvre::Sit => can_settle(State::Sitting),
        Manoeuvre::SlingShield => {
            options.slung_shields.on() && !doer.is(State::Slung) && has_shield()
        }
        Manoeuvre::GripShield => doer.is(State::Slung),
    }
}

/// The foes that a breath or a run could reach.
pub fn marks_for(now: Scene, who: Id, manoeuvre: Manoeuvre) -> impl Iterator<Item = Id> {
    let hexes = match manoeuvre {
        Manoeuvre::Breathe => now
            .tables
            .supplements
            .breath
            .last()
            .map_or(0, |band| band.0),
        _ => now.hexes(who, Gait::Run),
    };
    let foes = now
        .fight
        .foes_of(who)
        .filter(|foe| foe.is_able())
        .map(|foe| foe.id);
    let is_open = move |foe| match manoeuvre {
        Manoeuvre::RunPast if now.has_map() => routes::run_past(now, who, foe).is_some(),
        _ => now.sees(who, foe),
    };
    foes.filter(move |&foe| now.range(who, foe).is_none_or(|range| range <= hexes) && is_open(foe))
}
