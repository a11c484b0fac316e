//! How a blow can be delivered, and how it usually is (Combat 7).

use crate::{
    encounter::{Armament, AttackKind, Id, State, Swing},
    rules::{Aspect, Skill, Technique, Zone},
    sequence::figures::Scene,
};

/// Combat 18 and 24: what can be done with it besides strike.
pub fn attack_kinds(now: Scene, who: Id, means: Armament) -> impl Iterator<Item = AttackKind> {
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
#[inline]
pub fn usual_swing(now: Scene, who: Id, foe: Id) -> Swing {
    let swing = match now[who].habits.swing {
        Some(last) if can_repeat(now, who, foe, last) => last,
        _ => first_swing(now, who, foe),
    };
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

#[inline(always)]
fn can_repeat(now: Scene, who: Id, foe: Id, swing: Swing) -> bool {
    (swing.manner == AttackKind::Strike || is_worth_repeating(now, who, foe, swing))
        && now.is_ready(who, swing.means)
        && now.weapon(who, swing.means).has_aspect(swing.aspect)
}

#[cold]
fn is_worth_repeating(now: Scene, who: Id, foe: Id, swing: Swing) -> bool {
    matches!(
        swing.manner,
        AttackKind::Tangle | AttackKind::TangleWeapon | AttackKind::Sweep | AttackKind::Heavy(_)
    ) && attack_kinds(now, who, swing.means).any(|manner| manner == swing.manner)
        && !now[foe].is(State::Tangled)
}

#[inline(never)]
fn first_swing(now: Scene, who: Id, foe: Id) -> Swing {
    let means = now.first_arm(who).unwrap_or(Armament::Headbutt);
    let weapon = now.weapon(who, means);
    let tangles = weapon.skill == *Skill::net()
        && !now[foe].is(State::Tangled)
        && attack_kinds(now, who, means).any(|kind| kind == AttackKind::Tangle);
    Swing {
        means,
        aspect: weapon.best_aspect(),
        zone: Zone::Mid,
        manner: if tangles {
            AttackKind::Tangle
        } else {
            AttackKind::Strike
        },
    }
}
