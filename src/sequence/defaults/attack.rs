//! The form for an attack: whom, with what and how (Combat 7).

use super::orders;
use crate::{
    encounter::{Armament, Attack, AttackKind, Id, Position, State, Swing},
    rules::{Aspect, Skill, Technique, Zone},
    sequence::{
        figures::{Bout, Scene},
        question::{Choice, Form, Menu, Offer, Restriction},
    },
};

/// Nothing, if there is no foe on the field.
pub fn attack_form(now: Scene, attacker: Id) -> Option<Form> {
    let mut foes: Vec<Id> = now.foes_of(attacker).map(|foe| foe.id).collect();
    foes.sort_by_cached_key(|&foe| target_precedence(now, attacker, foe));
    let restriction = target_restriction(now, attacker);
    let targets = foes
        .into_iter()
        .map(|foe| (foe, restriction(foe)))
        .collect();
    Some(Form {
        targets,
        ..form_against(now, attacker, usual_target(now, attacker)?)
    })
}

pub fn can_reach_a_foe(now: Scene, who: Id) -> bool {
    now.foes_in_reach(who).next().is_some() || now.lunging_arm(who).is_some()
}

/// The form's default, without the rest of it.
pub fn usual_attack(now: Scene, attacker: Id) -> Option<Attack> {
    usual_target(now, attacker).map(|target| Attack {
        target,
        swing: usual_swing(now, attacker, target),
    })
}

fn usual_target(now: Scene, attacker: Id) -> Option<Id> {
    let restriction = target_restriction(now, attacker);
    let precedence = |foe| target_precedence(now, attacker, foe);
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

/// The nearest threat leads. An attacker may step a hex first, so the rest can be named too.
fn target_precedence(now: Scene, attacker: Id, foe: Id) -> impl Ord + use<> {
    let in_hold = now
        .hold(attacker, foe)
        .or(now.hold(foe, attacker))
        .is_some();
    let hexes = now
        .range(attacker, foe)
        .unwrap_or(u16::MAX)
        .min(Position::REACH + 1);
    (
        orders::ordered_foe(now, attacker) != Some(foe),
        !now[foe].is_able(),
        !in_hold,
        hexes,
        now[attacker].habits.target != Some(foe),
    )
}

fn target_restriction(now: Scene, attacker: Id) -> impl Fn(Id) -> Option<Restriction> {
    let must_face_standing = move || {
        now.engagers(attacker)
            .any(|foe| !now.is_engaged_besides(foe.id, attacker))
    };
    let must_lunge = now.lunging_arm(attacker).is_some();
    let is_in_hold = now.is_in_hold(attacker);
    move |foe| match now.range(attacker, now[foe].rider.unwrap_or(foe)) {
        // Combat 23: nobody steps out of a hold to strike.
        range if is_in_hold && range != Some(1) => Some(Restriction::TooFar),
        range if must_lunge && range != Some(Position::REACH + 1) => Some(Restriction::TooFar),
        Some(range) if range > Position::REACTION_ZONE + 1 => Some(Restriction::TooFar),
        _ => (now[foe].is(State::Prone) && must_face_standing())
            .then_some(Restriction::StandingFoeFirst),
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
        default: Attack {
            target,
            swing: usual_swing(now, attacker, target),
        },
    }
}

/// Combat 18 and 24: what can be done with it besides strike.
fn attack_kinds(now: Scene, who: Id, means: Armament) -> impl Iterator<Item = AttackKind> {
    let tangles = now.options.tangles.on() && now.weapon(who, means).tangles;
    let kicks = |technique| means == Armament::Kick && now.knows_technique(who, technique);
    let manners = [
        (tangles, AttackKind::Tangle),
        (tangles, AttackKind::TangleWeapon),
        (kicks(Technique::Sweep), AttackKind::Sweep),
        (
            kicks(Technique::DropKick) && !now[who].is(State::Prone) && !now.is_in_hold(who),
            AttackKind::DropKick,
        ),
    ];
    manners
        .into_iter()
        .filter_map(|(so, manner)| so.then_some(manner))
        .chain(now.supplement_attack_kinds(who, means))
}

/// The last swing, if it can be made again; otherwise the book's default declaration. A net is for tangling.
pub fn usual_swing(now: Scene, who: Id, foe: Id) -> Swing {
    let last = now[who].habits.swing.filter(|swing| {
        let can_repeat = swing.manner == AttackKind::Strike
            || (attack_kinds(now, who, swing.means).any(|manner| manner == swing.manner)
                && matches!(
                    swing.manner,
                    AttackKind::Tangle
                        | AttackKind::TangleWeapon
                        | AttackKind::Sweep
                        | AttackKind::Heavy(_)
                )
                && !now[foe].is(State::Tangled));
        can_repeat
            && now.is_ready(who, swing.means)
            && now.weapon(who, swing.means).has_aspect(swing.aspect)
    });
    let swing = last.unwrap_or_else(|| {
        let means = now.first_arm(who).unwrap_or(Armament::Headbutt);
        let weapon = now.weapon(who, means);
        let is_net = weapon.skill == *Skill::net() && !now[foe].is(State::Tangled);
        Swing {
            means,
            aspect: weapon.best_aspect(),
            zone: Zone::Mid,
            manner: if is_net
                && attack_kinds(now, who, means).any(|kind| kind == AttackKind::Tangle)
            {
                AttackKind::Tangle
            } else {
                AttackKind::Strike
            },
        }
    });
    let swing = match now.lunging_arm(who) {
        Some(means) => Swing {
            means,
            aspect: Aspect::Point,
            manner: AttackKind::Lunge,
            ..swing
        },
        None => swing,
    };
    Swing {
        zone: now.zone_on(foe, swing.zone),
        ..swing
    }
}

/// The NPCs within a step who can still fight.
pub fn quick_foes(now: Scene, who: Id) -> Menu {
    let mut foes: Vec<_> = now
        .foes_in_reach(who)
        .filter(|foe| foe.is_able() && !foe.control.player)
        .collect();
    foes.sort_by_key(|foe| !now.adjacent(who, foe.id));
    Menu::of(
        foes.into_iter()
            .map(|foe| Offer::new(Choice::Person(foe.id))),
    )
}
