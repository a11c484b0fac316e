//! Why the rules would not offer an action option (Combat 5-6).

use super::{
    attack::{can_reach_a_foe, quick_foes},
    grapple::{foes_at_hand, grab_menu},
    grope::can_grope,
    helping::{burdens, stanching_restriction},
    manoeuvres::has_manoeuvres,
    movement::{foes_to_engage, open_to_engage},
    quarry,
    riding::{rivals, steeds_to_mount},
    rites::rite_menu,
    shot::shooting_restriction,
};
use crate::{
    encounter::{Action, Id, State},
    rules::QuickCombat,
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Restriction},
        routes,
    },
};

/// What a state of mind rules out.
#[inline(always)]
pub fn mood_restriction(now: Scene, who: Id, action: Action) -> Option<Restriction> {
    use Action::*;
    let is_violent = matches!(
        action,
        Attack | Quick | Shoot | Press | Ride | Joust | Engage
    ) || (action == Grapple && !now.is_in_hold(who));
    let forbids = |state: &State| match state {
        State::Cautious | State::Peaceful => is_violent,
        State::Broken => {
            !matches!(
                action,
                Flee | Surrender | Pass | Rise | Disengage | Move | Decline
            ) && (is_violent || action != Grapple)
        }
        State::Berserk | State::Desperate => {
            matches!(action, Rest | Flee | Surrender | Disengage | Stanch | Carry)
        }
        _ => false,
    };
    now[who].states().find(forbids).map(Restriction::Mood)
}

pub fn action_restriction(now: Scene, who: Id, action: Action) -> Option<Restriction> {
    general_restriction(now, who, action, || circumstance(now, who, action))
}

/// The same for an attack, which a forecast asks about in most turns.
#[inline]
pub fn attack_restriction(now: Scene, who: Id) -> Option<Restriction> {
    general_restriction(now, who, Action::Attack, || want_of_foe(now, who))
}

/// What their state and the phase rule out, and after that `circumstance`.
#[inline(always)]
fn general_restriction(
    now: Scene,
    who: Id,
    action: Action,
    circumstance: impl FnOnce() -> Option<Restriction>,
) -> Option<Restriction> {
    if !is_in_force(now, who, action) {
        return Some(Restriction::SwitchedOff);
    }
    // GlossDex 33: someone in shock can rest, walk or crawl, and no more. So can a prisoner, who
    // may also see to a wound.
    let shocked = now[who].is(State::Shock);
    let captive = now[who].is(State::Surrendered) || now[who].is(State::Yielded);
    match action {
        Action::Rest if shocked || captive => return None,
        Action::Decline => return None,
        Action::Stanch if captive && !shocked => {}
        _ if captive => return Some(Restriction::Surrendered),
        Action::Move | Action::Disengage | Action::Rise | Action::Flee if shocked => {}
        _ if shocked => return Some(Restriction::InShock),
        _ => {}
    }
    if now.is_in_hold(who) {
        return (!matches!(action, Action::Grapple | Action::Surrender))
            .then_some(Restriction::InHold);
    }
    mood_restriction(now, who, action)
        .or(phase_restriction(now, who, action))
        .or_else(circumstance)
}

#[inline(always)]
fn want_of_foe(now: Scene, who: Id) -> Option<Restriction> {
    if now.has_map() {
        want_of_way_to_foe(now, who)
    } else {
        (!can_reach_a_foe(now, who)).then_some(Restriction::NoFoeBeside)
    }
}

#[inline(never)]
fn want_of_way_to_foe(now: Scene, who: Id) -> Option<Restriction> {
    let mut restrictions = now
        .foes_of(who)
        .map(|foe| quarry::approach_restriction(now, who, foe.id));
    let first = restrictions.next().unwrap_or(Some(Restriction::NoFoe));
    first.filter(|_| restrictions.all(|restriction| restriction.is_some()))
}

#[inline(always)]
fn is_in_force(now: Scene, who: Id, action: Action) -> bool {
    match action {
        Action::Quick => now.options.quick_combat != QuickCombat::Off,
        Action::Grapple => now.options.grappling.on() || !now.holds.is_empty(),
        Action::Press => now.options.press.on(),
        Action::Ride | Action::Mount => now.options.mounts.on(),
        Action::Joust => now.options.jousting.on(),
        Action::Cast => now.options.esoterica.on(),
        Action::Manoeuvre => has_manoeuvres(now, who),
        _ => true,
    }
}

fn circumstance(now: Scene, who: Id, action: Action) -> Option<Restriction> {
    let doer = &now[who];
    let prone = doer.is(State::Prone);
    let is_engaged = || now.is_engaged(who);
    let mounted = doer.mount.is_some();
    let when = |so: bool, restriction| so.then_some(restriction);
    // With nothing on it, the reason given; with everything barred, the first bar.
    let unless_open = |menu: Menu, empty| {
        menu.offers
            .iter()
            .map(|offer| offer.restriction)
            .min()
            .unwrap_or(Some(empty))
    };
    match action {
        Action::Ride | Action::Joust | Action::Move
            if now
                .steed_of(who)
                .is_some_and(|steed| now[steed].is(State::Stunned)) =>
        {
            Some(Restriction::SteedStunned)
        }
        Action::Attack => want_of_foe(now, who),
        Action::Quick => when(doer.control.player, Restriction::NotBetweenNpcs)
            .or_else(|| unless_open(quick_foes(now, who), Restriction::NotBetweenNpcs)),
        Action::Shoot => shooting_restriction(now, who),
        Action::Load => when(
            !now.can_load(who) || doer.is(State::Loaded),
            Restriction::NothingToShoot,
        )
        .or(when(is_engaged(), Restriction::Engaged)),
        Action::Grapple if mounted && !now.options.rider_grapple.on() => Some(Restriction::Mounted),
        Action::Grapple | Action::Press if now.foes_beside(who).next().is_none() => {
            Some(Restriction::NoFoeBeside)
        }
        Action::Grapple => match foes_at_hand(now, who).default {
            Some(Choice::Person(foe)) => {
                unless_open(grab_menu(now, who, foe), Restriction::HandsFull)
            }
            _ => Some(Restriction::NoFoeBeside),
        },
        Action::Press => when(mounted, Restriction::Mounted)
            .or(when(prone, Restriction::Prone))
            .or_else(|| unless_open(foes_at_hand(now, who), Restriction::NoFoeBeside)),
        Action::Ride | Action::Dismount => when(!mounted, Restriction::Afoot),
        Action::Joust => when(!mounted, Restriction::Afoot)
            .or_else(|| unless_open(rivals(now, who), Restriction::NoFoe)),
        Action::Mount => when(mounted, Restriction::Mounted)
            .or(when(prone, Restriction::Prone))
            .or_else(|| unless_open(steeds_to_mount(now, who), Restriction::NoSteed)),
        Action::Cast => when(
            doer.casting.is_none()
                && rite_menu(now, who)
                    .offers
                    .iter()
                    .all(|offer| offer.restriction.is_some()),
            Restriction::NoRite,
        ),
        Action::Carry => when(is_engaged(), Restriction::Engaged)
            .or(when(prone, Restriction::Prone))
            .or(when(mounted, Restriction::Mounted))
            .or_else(|| unless_open(burdens(now, who), Restriction::NobodyToCarry)),
        Action::Engage => when(mounted, Restriction::Mounted)
            .or(when(is_engaged(), Restriction::Engaged))
            .or_else(|| match open_to_engage(now, who).next() {
                _ if now.has_map() => when(
                    routes::engageable(now, who).is_empty(),
                    Restriction::NoFoeToEngage,
                ),
                Some(_) => None,
                None => unless_open(foes_to_engage(now, who), Restriction::NoFoe),
            }),
        Action::Disengage if now.has_map() && is_engaged() => {
            when(routes::step_clear(now, who).is_none(), Restriction::NoRoom)
        }
        Action::Disengage | Action::Pass => when(!is_engaged(), Restriction::Unengaged),
        Action::Move if now.has_map() => when(now.is_pinned(who), Restriction::Engaged),
        Action::Move => when(is_engaged(), Restriction::Engaged),
        Action::Rest => when(is_engaged(), Restriction::Engaged).or(when(
            now.is_in_reaction_zone(who),
            Restriction::ReactionZone,
        )),
        Action::Rise if doer.is_timed(State::Prone) => Some(Restriction::Mood(State::Prone)),
        Action::Rise => {
            when(!prone, Restriction::Upright).or(when(!now.can_stand(who), Restriction::Lame))
        }
        Action::Grope => when(!can_grope(now, who), Restriction::NothingToHand),
        Action::Stanch => stanching_restriction(now, who),
        Action::Flee => when(prone, Restriction::Prone)
            .or_else(|| now.map().and_then(|_| routes::flight(now, who).err())),
        Action::Other | Action::Manoeuvre | Action::Surrender | Action::Decline => None,
    }
}

#[inline(always)]
fn phase_restriction(now: Scene, who: Id, action: Action) -> Option<Restriction> {
    use Action::*;
    // An advantage is one count.
    if now.is_counted() && now.advantage == Some(who) {
        let takes_longer = match action {
            Shoot => now.ready_missile(who).is_none(),
            Load | Move | Engage | Ride | Joust | Mount | Dismount | Carry | Cast | Stanch
            | Rest => true,
            _ => false,
        };
        return takes_longer.then_some(Restriction::NotThisPhase);
    }
    let is_allowed = match action {
        Shoot | Decline => true,
        Move | Engage | Load | Grope | Rise => now[who].tactics.tempo.startled,
        _ => false,
    };
    (now.is_responding(who) && !is_allowed).then_some(Restriction::NotThisPhase)
}
