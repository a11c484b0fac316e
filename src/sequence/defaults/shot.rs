//! The form for a shot (Combat 11).

use std::iter;

use crate::{
    encounter::{Activity, Armament, Cover, Id, Shot, State, Wind},
    rules::Spot,
    sequence::{
        figures::{FEET_A_HEX, Scene},
        question::ShotForm,
    },
};

/// The range offered when none is known.
const USUAL_RANGE: u16 = 8;

/// Nothing, with no missile or no foe.
pub fn shot_form(now: Scene, who: Id) -> Option<ShotForm> {
    let last = now[who].habits.shot;
    let mut foes: Vec<_> = now.foes_of(who).collect();
    // Shooting into a melee comes last.
    foes.sort_by_key(|foe| {
        (
            !foe.is_able(),
            last.is_none_or(|last| last.target != foe.id),
            now.is_engaged(foe.id),
            now.range(who, foe.id),
        )
    });
    let missiles = now.missiles(who);
    let means = last
        .map(|last| last.means)
        .filter(|means| missiles.contains(means))
        .or(missiles.first().copied())?;
    let reaching = |target| {
        let mut shots = iter::once(&means)
            .chain(&missiles)
            .map(|&means| usual_shot(now, who, target, means));
        shots.find(|shot| shot.hexes <= furthest(now, who, shot.means))
    };
    let first = foes.first()?;
    // Nobody turns to the fallen for being nearer.
    let mut alike = foes.iter().filter(|foe| foe.is_able() == first.is_able());
    let default = alike
        .find_map(|foe| reaching(foe.id))
        .unwrap_or_else(|| usual_shot(now, who, first.id, means));
    Some(ShotForm {
        shooter: who,
        default,
        dodgers: foes
            .iter()
            .map(|foe| foe.id)
            .filter(|&foe| !now.is_engaged(foe))
            .collect(),
        targets: foes.iter().map(|foe| foe.id).collect(),
        missiles: missiles
            .into_iter()
            .map(|means| (means, furthest(now, who, means)))
            .collect(),
    })
}

/// The aim, the wind and the range are as they were; so is the cover, for the same target.
pub fn usual_shot(now: Scene, who: Id, target: Id, means: Armament) -> Shot {
    let last = now[who].habits.shot;
    let same = last.filter(|last| last.target == target);
    let is_still = !now[target].can_defend() || now[target].is(State::Surprised);
    Shot {
        target,
        means,
        hexes: now.range(who, target).unwrap_or_else(|| {
            last.map_or(USUAL_RANGE, |last| last.hexes)
                .min(furthest(now, who, means).max(1))
        }),
        aim: last.map_or(Some(Spot::USUAL), |last| last.aim),
        activity: if is_still {
            Activity::Still
        } else {
            // Only the unengaged can keep up an active dodge.
            let keeps_dodging = same.is_some_and(|last| last.activity == Activity::Dodging)
                && !now.is_engaged(target);
            if keeps_dodging {
                Activity::Dodging
            } else {
                Activity::Moving
            }
        },
        cover: same.map_or(Cover::None, |last| last.cover),
        wind: last.map_or(Wind::Calm, |last| last.wind),
        moving: false,
    }
}

/// Combat 11: the greatest range.
pub fn furthest(now: Scene, who: Id, means: Armament) -> u16 {
    match (means, now.ritual(who)) {
        // GlossDex, Searing Hand: a foot for each point of Ritual.
        (Armament::Flame, Some(ritual)) => (now.ml(who, ritual) / FEET_A_HEX) as u16,
        _ => now
            .flight(who, means)
            .and_then(|flight| flight.bands.last())
            .map_or(0, |band| band.0),
    }
}
