//! The form for an attack: whom, with what and how (Combat 7).

use std::cell::LazyCell;

use tiny_sort::stable::sort_by_key;

use super::{
    orders, quarry,
    swing::{attack_kinds, usual_swing},
};
use crate::{
    collections::sorted_by_key,
    encounter::{Attack, AttackKind, Id, Position, State},
    sequence::{
        figures::{Bout, Scene},
        question::{Choice, Form, Menu, Offer, Restriction},
        routes,
    },
};

/// Nothing, if there is no foe on the field.
pub fn attack_form(now: Scene, attacker: Id) -> Option<Form> {
    let foes: Vec<Id> = now.foes_of(attacker).map(|foe| foe.id).collect();
    let precedence = target_precedence(now, attacker);
    let foes = sorted_by_key(foes, |&foe| precedence(foe));
    let restriction = target_restriction(now, attacker);
    let targets = foes
        .into_iter()
        .map(|foe| (foe, restriction(foe)))
        .collect();
    let form = form_against(now, attacker, usual_target(now, attacker)?);
    Some(Form {
        targets,
        must_lunge: form.must_lunge && !now.has_map(),
        approaches: now.has_map(),
        ..form
    })
}

#[inline(always)]
pub fn can_reach_a_foe(now: Scene, who: Id) -> bool {
    if now.has_map() {
        return can_strike_any(now, who);
    }
    now.foes_in_reach(who).next().is_some() || now.lunging_arm(who).is_some()
}

#[inline(never)]
fn can_strike_any(now: Scene, who: Id) -> bool {
    now.foes_of(who)
        .any(|foe| quarry::can_strike(now, who, foe.id))
}

/// The form's default, without the rest of it.
#[inline]
pub fn usual_attack(now: Scene, attacker: Id) -> Option<Attack> {
    usual_target(now, attacker).map(|target| Attack {
        target,
        swing: usual_swing(now, attacker, target),
    })
}

#[inline]
fn usual_target(now: Scene, attacker: Id) -> Option<Id> {
    if !now.has_map()
        && let Some(foe) = sole_foe_at_hand(now, attacker)
    {
        return Some(foe);
    }
    let restriction = target_restriction(now, attacker);
    let precedence = target_precedence(now, attacker);
    if now.has_map()
        && let Some(foe) = able_target_on_map(now, attacker, &restriction)
    {
        return Some(foe);
    }
    let near = now
        .foes_in_reach(attacker)
        .map(|foe| foe.id)
        .filter(|&foe| restriction(foe).is_none());
    near.min_by_key(|&foe| precedence(foe)).or_else(|| {
        now.foes_of(attacker)
            .map(|foe| foe.id)
            .min_by_key(|&foe| (restriction(foe).is_some(), precedence(foe)))
    })
}

/// The commonest case: the one foe within reach is standing beside them, and so cannot be barred.
#[inline]
fn sole_foe_at_hand(now: Scene, attacker: Id) -> Option<Id> {
    let mut near = now.foes_in_reach(attacker);
    let foe = near.next()?;
    let is_plain = !foe.is(State::Prone) && foe.rider.is_none() && now.adjacent(attacker, foe.id);
    (is_plain && near.next().is_none()).then_some(foe.id)
}

/// Whom they were told to go for; or else one who can be struck now; or else the nearest by path.
fn able_target_on_map(
    now: Scene,
    attacker: Id,
    restriction: &impl Fn(Id) -> Option<Restriction>,
) -> Option<Id> {
    let at_hand = || {
        let able = now
            .foes_of(attacker)
            .filter(|foe| foe.is_able())
            .map(|foe| foe.id);
        let open = able
            .filter(|&foe| quarry::can_strike(now, attacker, foe) && restriction(foe).is_none());
        let precedence = target_precedence(now, attacker);
        open.min_by_key(|&foe| precedence(foe))
    };
    let nearest = || routes::nearest_foe(now, attacker).filter(|&foe| restriction(foe).is_none());
    quarry::intended_foe(now, attacker)
        .or_else(at_hand)
        .or_else(nearest)
}

/// The nearest threat leads. An attacker may step a hex first, so the rest can be named too.
#[inline]
fn target_precedence(now: Scene, attacker: Id) -> impl Fn(Id) -> Precedence {
    let ordered = orders::ordered_foe(now, attacker);
    let last = now[attacker].habits.target;
    move |foe| {
        let range = now.range(attacker, foe);
        Precedence {
            is_not_ordered: ordered != Some(foe),
            is_helpless: !now[foe].is_able(),
            is_not_in_hold: now
                .hold(attacker, foe)
                .or(now.hold(foe, attacker))
                .is_none(),
            steps: range.unwrap_or(u16::MAX).min(Position::REACH + 1),
            is_not_the_last: last != Some(foe),
            range_on_map: range.filter(|_| now.has_map()),
        }
    }
}

/// The least comes first, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Precedence {
    is_not_ordered: bool,
    is_helpless: bool,
    is_not_in_hold: bool,
    steps: u16,
    is_not_the_last: bool,
    range_on_map: Option<u16>,
}

#[inline]
fn target_restriction(now: Scene, attacker: Id) -> impl Fn(Id) -> Option<Restriction> {
    let must_face_standing = LazyCell::new(move || {
        now.engagers(attacker)
            .any(|foe| !now.is_engaged_besides(foe.id, attacker))
    });
    let must_lunge = now.lunging_arm(attacker).is_some();
    let is_in_hold = now.is_in_hold(attacker);
    let spares_the_prone = move |foe: Id| {
        (now[foe].is(State::Prone) && *must_face_standing).then_some(Restriction::StandingFoeFirst)
    };
    move |foe| match now.range(attacker, now[foe].rider.unwrap_or(foe)) {
        _ if now.has_map() => {
            quarry::approach_restriction(now, attacker, foe).or_else(|| spares_the_prone(foe))
        }
        // Combat 23: nobody steps out of a hold to strike.
        range if is_in_hold && range != Some(1) => Some(Restriction::TooFar),
        range if must_lunge && range != Some(Position::REACH + 1) => Some(Restriction::TooFar),
        Some(range) if range > Position::REACTION_ZONE + 1 => Some(Restriction::TooFar),
        _ => spares_the_prone(foe),
    }
}

pub fn counterstrike_form(now: Scene, bout: &Bout) -> Form {
    let mut form = form_against(now, bout.defender, bout.attacker);
    // Combat 24: a drop kick needs a run. So do some of the supplements' attacks.
    form.manners.retain(|&(_, manner)| {
        !matches!(
            manner,
            AttackKind::DropKick
                | AttackKind::Feint
                | AttackKind::Lunge
                | AttackKind::Barge
                | AttackKind::StepIn
        )
    });
    Form {
        answering: Some(bout.attack),
        targets: vec![(bout.attacker, None)],
        ..form
    }
}

/// Against one foe, or the steed under them.
pub fn form_against(now: Scene, attacker: Id, target: Id) -> Form {
    let aspects = |means| {
        let weapon = now.weapon(attacker, means);
        if weapon.impact.is_empty() {
            vec![weapon.best_aspect()]
        } else {
            weapon.aspects()
        }
    };
    let arms = now.ready_arms(attacker);
    Form {
        attacker,
        answering: None,
        targets: [target]
            .into_iter()
            .chain(now[target].mount)
            .map(|target| (target, None))
            .collect(),
        manners: arms
            .iter()
            .flat_map(|&means| {
                attack_kinds(now, attacker, means).map(move |manner| (means, manner))
            })
            .collect(),
        arms: arms
            .into_iter()
            .map(|means| (means, aspects(means)))
            .collect(),
        must_lunge: now.lunging_arm(attacker).is_some(),
        approaches: false,
        default: Attack {
            target,
            swing: usual_swing(now, attacker, target),
        },
    }
}

/// The NPCs within a step who can still fight.
pub fn quick_foes(now: Scene, who: Id) -> Menu {
    let mut foes: Vec<_> = now
        .foes_in_reach(who)
        .filter(|foe| foe.is_able() && !foe.control.player)
        .collect();
    foes.retain(|foe| !now.has_map() || quarry::can_strike(now, who, foe.id));
    sort_by_key(&mut foes, |foe| !now.adjacent(who, foe.id));
    Menu::of(
        foes.into_iter()
            .map(|foe| Offer::new(Choice::Person(foe.id))),
    )
}
