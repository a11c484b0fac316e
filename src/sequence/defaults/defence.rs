//! The menu of defences, and its default (Combat 7).

use super::{
    guards::{guard_restriction, known_guards, met_with},
    safest::{Weighed, safest_guard, struck},
};
use crate::{
    encounter::{Guard, State, TargetNumber},
    odds::Outcomes,
    rules::Party,
    sequence::{
        figures::{Bout, Scene},
        question::{Choice, Context, Menu, Offer, Risk},
    },
};

pub fn guard_menu(now: Scene, bout: &Bout) -> Menu {
    Menu {
        context: Context::Attacked {
            by: bout.attacker,
            attack: bout.attack,
            target: now.attack_target(bout),
        },
        offers: known_guards(now, bout)
            .into_iter()
            .map(|guard| guard_offer(now, bout, guard))
            .collect(),
        default: usual_guard(now, bout).map(Choice::Guard),
    }
}

/// Their habit if they can keep it, and otherwise the one that is least likely to get them struck.
pub fn usual_guard(now: Scene, bout: &Bout) -> Option<Guard> {
    habitual_guard(now, bout)
        .or_else(|| safest_guard(now, bout).map(|safest| safest.guard))
        .or_else(|| is_open(now, bout, Guard::Ignore).then_some(Guard::Ignore))
}

/// The usual guard, if it is found by weighing them all, which gives its target numbers too.
#[inline]
pub fn weighed_guard(now: Scene, bout: &Bout) -> Option<Weighed> {
    match habitual_guard(now, bout) {
        Some(_) => None,
        None => safest_guard(now, bout),
    }
}

#[inline]
fn habitual_guard(now: Scene, bout: &Bout) -> Option<Guard> {
    let defender = &now[bout.defender];
    let is_reckless = [State::Berserk, State::Desperate, State::Fending]
        .into_iter()
        .any(|state| defender.is(state));
    let habit = if is_reckless {
        Some(Guard::Counterstrike)
    } else {
        defender.habits.guard
    };
    habit.filter(|&guard| is_open(now, bout, guard))
}

fn is_open(now: Scene, bout: &Bout, guard: Guard) -> bool {
    known_guards(now, bout).contains(&guard) && guard_restriction(now, bout, guard).is_none()
}

fn guard_offer(now: Scene, bout: &Bout, guard: Guard) -> Offer {
    let choice = Choice::Guard(guard);
    let restriction = guard_restriction(now, bout, guard);
    if let Guard::Esoteric(power) = guard {
        return Offer {
            choice,
            restriction,
            target: now.power_target(bout.defender, power),
            risk: None,
        };
    }
    let bout = met_with(now, bout, guard);
    let target = now.defence_target(&bout);
    let outcomes = exchange_outcomes(
        now,
        &bout,
        now.attack_target(&bout).eml(),
        target.as_ref().map(TargetNumber::eml),
    );
    let strikes = outcomes.chance(|outcome| outcome.favours(Party::Defender));
    Offer {
        choice,
        restriction,
        target,
        risk: Some(Risk {
            struck: struck(&bout, guard, &outcomes),
            strikes,
        }),
    }
}

fn exchange_outcomes<'a>(
    now: Scene<'a>,
    bout: &Bout,
    attack: i32,
    defence: Option<i32>,
) -> Outcomes<'a> {
    Outcomes::of(
        now.tables,
        bout.matrix,
        attack,
        bout.defence.kind(),
        defence,
    )
}
