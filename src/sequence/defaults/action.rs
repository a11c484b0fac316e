//! The menu of action options, and its default (Combat 5-6).

use super::{
    grope::{can_rearm, can_restring},
    manoeuvres::wants_manoeuvre,
    movement::open_to_engage,
    on_map,
    ordered_action::ordered_action,
    orders, quarry,
    restrictions::{action_restriction, attack_restriction, mood_restriction},
    riding::{foes_on_the_way, has_pole},
    shot::shot_form,
};
use crate::{
    encounter::{Action, Advantage, Combatant, Gait, Id, State},
    rules::QuickCombat,
    sequence::{
        figures::Scene,
        question::{Choice, Context, Menu, Offer},
        routes,
    },
    words::Word,
};

pub fn action_menu(now: Scene, who: Id, advantage: Option<Advantage>) -> Menu {
    let actions = Action::ALL
        .iter()
        .filter(|&&action| is_listed(now, who, action, advantage));
    let menu = Menu {
        context: advantage.map_or(Context::None, Context::Advantage),
        offers: actions
            .map(|&action| {
                Offer::new(Choice::Action(action)).unless(action_restriction(now, who, action))
            })
            .collect(),
        default: None,
    };
    let default =
        usual_action(now, who, advantage).or(menu.open().next().map(|offer| offer.choice));
    Menu { default, ..menu }
}

fn is_listed(now: Scene, who: Id, action: Action, advantage: Option<Advantage>) -> bool {
    action != Action::Decline || advantage.is_some() || now.is_responding(who)
}

#[inline(always)]
fn is_open(now: Scene, who: Id, action: Action, advantage: Option<Advantage>) -> bool {
    let restriction = match action {
        Action::Attack => attack_restriction(now, who),
        _ => action_restriction(now, who, action),
    };
    is_listed(now, who, action, advantage) && restriction.is_none()
}

/// The first action in the list that is wanted and open. No later condition is looked at.
macro_rules! first_open {
    ($now:expr, $who:expr, $advantage:expr; $($action:expr => $is_wanted:expr,)+) => {
        $(if $is_wanted && is_open($now, $who, $action, $advantage) { Some(Choice::Action($action)) } else)+ { None }
    };
}

/// The first thing that `who` would like to do and that the rules allow.
#[inline]
pub fn usual_action(now: Scene, who: Id, advantage: Option<Advantage>) -> Option<Choice> {
    use Action::*;
    let doer = &now[who];
    let friend_bleeds = || {
        now.all()
            .any(|other| !now.are_foes(who, other.id) && now.countdown(other.id).is_some())
    };
    let able_foes = || now.foes_of(who).filter(|foe| foe.is_able());
    let is_mapped = now.has_map();
    let foe_near = has_foe_near(now, who);
    let lasts = |action: &Action| match action {
        Move if is_mapped => false,
        Flee => is_mapped,
        Rest | Pass | Other | Move | Carry => advantage.is_none(),
        Stanch => advantage.is_none() && friend_bleeds(),
        Quick | Grapple => foe_near,
        _ => false,
    };
    let foe_to_reach = || open_to_engage(now, who).any(Combatant::is_able);
    let is_archer = now.launcher(who).is_some() && now.can_load(who) && !now.is_engaged(who);
    let in_range = || {
        shot_form(now, who).is_some_and(|form| {
            form.reaches(form.default)
                && now[form.default.target].is_able()
                && Some(form.default.means) == now.launcher(who)
                && now
                    .hex_of(who)
                    .is_none_or(|hex| now.lines_of_fire(who).is_clear(hex, form.default.target))
        })
    };
    let is_far_off = || able_foes().any(|foe| now.range(who, foe.id).is_some());
    let can_approach =
        || able_foes().any(|foe| quarry::approach_restriction(now, who, foe.id).is_none());
    let can_charge = || {
        if is_mapped {
            on_map::charge(now, who).is_some()
        } else {
            !foes_on_the_way(now, who, Gait::Canter).is_empty()
        }
    };
    let is_cornered = || is_mapped && routes::flight(now, who).is_err();

    let habit = doer.habits.action.filter(|_| doer.orders.task.is_none());
    let ordered = ordered_action(now, who);
    let stays_put = orders::stays_put(now, who);

    first_open! { now, who, advantage;
        Stanch => now.is_triage() && friend_bleeds(),
        Rest => now.is_triage(),
        Grapple => now.is_in_hold(who),
        Flee => doer.is(State::Broken) || orders::is_to_flee(now, who),
        Surrender => doer.is(State::Broken) && (!now.can_stand(who) || is_cornered()),
        Cast => doer.casting.is_some(),
        Disengage => doer.is(State::Fending) && advantage.is_none(),
        Rest => now.is_pressing(who) && !foe_near,
        Manoeuvre => ordered.is_none() && wants_manoeuvre(now, who),
        habit.unwrap_or(Pass) => habit.as_ref().is_some_and(lasts),
        Grope => doer.burning.is_some(),
        Rise => doer.is(State::Prone) && !doer.is(State::Shock),
        Grope => matches!(ordered, Some(Attack | Engage)) && needs_hands(now, who),
        ordered.unwrap_or(Pass) => ordered.is_some(),
        Joust => doer.mount.is_some() && has_pole(now, who) && advantage.is_none(),
        Shoot => is_archer && in_range(),
        Load => is_archer,
        Move => is_mapped && is_archer && !stays_put && on_map::vantage(now, who).is_some(),
        Grope => !is_archer && needs_hands(now, who),
        Quick => now.options.quick_combat == QuickCombat::Preferred,
        Ride => !stays_put && doer.mount.is_some() && advantage.is_none() && can_charge(),
        Attack => foe_near || (is_mapped && !stays_put && can_approach()),
        Other => stays_put && advantage.is_none(),
        Engage => !is_mapped && !stays_put && !foe_near && foe_to_reach(),
        Move => !is_mapped && !stays_put && !foe_near && is_far_off() && doer.is_able() && mood_restriction(now, who, Engage).is_none(),
        Stanch => friend_bleeds(),
        Decline => true,
        Rest => true,
        Pass => true,
        Other => true,
    }
}

/// Whether they have something to draw, string or get free of.
#[inline(always)]
fn needs_hands(now: Scene, who: Id) -> bool {
    can_rearm(now, who)
        || can_restring(now, who)
        || (now[who].is(State::Tangled) && !has_foe_near(now, who))
}

#[inline(always)]
fn has_foe_near(now: Scene, who: Id) -> bool {
    if now.has_map() {
        can_strike_an_able_foe(now, who)
    } else {
        now.has_able_foe_in_reach(who)
    }
}

#[inline(never)]
fn can_strike_an_able_foe(now: Scene, who: Id) -> bool {
    now.foes_of(who)
        .any(|foe| foe.is_able() && quarry::can_strike(now, who, foe.id))
}
