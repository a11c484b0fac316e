//! The form for a shot (Combat 11).

use super::{orders, range::furthest};
use crate::{
    collections::sorted_by_key,
    encounter::{Activity, Armament, Combatant, Cover, Id, Shot, State, Wind},
    rules::{Part, Spot},
    sequence::{
        figures::{LinesOfFire, Scene},
        question::{Restriction, ShotForm},
    },
};

/// The range offered when none is known.
const USUAL_RANGE: u16 = 8;

/// Nothing, with no missile or no foe.
pub fn shot_form(now: Scene, who: Id) -> Option<ShotForm> {
    let last = now[who].habits.shot;
    let missiles = now.missiles(who);
    let means = usual_missile(now, who, &missiles)?;
    let ordered = orders::ordered_foe(now, who);
    let lines = now.lines_of_fire(who);
    let foes: Vec<_> = now.foes_of(who).collect();
    // Shooting into a melee comes last.
    let foes = sorted_by_key(foes, |foe| {
        (
            ordered != Some(foe.id),
            !foe.is_able(),
            foe.hidden,
            exposure(now, &lines, who, foe.id),
            last.is_none_or(|last| last.target != foe.id),
            now.is_engaged(foe.id),
            now.range(who, foe.id),
        )
    });

    let unseen: Vec<Id> = foes
        .iter()
        .map(|foe| foe.id)
        .filter(|&foe| !now.sees(who, foe))
        .collect();
    let first = foes.first()?;
    // Nobody turns to the fallen for being nearer.
    let mut alike = foes.iter().filter(|foe| foe.is_able() == first.is_able());
    let default = alike
        .find_map(|foe| reaching_shot(now, who, foe.id, &missiles))
        .unwrap_or_else(|| usual_shot(now, who, first.id, means));
    Some(ShotForm {
        shooter: who,
        default,
        unseen,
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

/// Why the form would have no shot to offer.
pub fn shooting_restriction(now: Scene, who: Id) -> Option<Restriction> {
    // One foe in range settles it, with no need to put a crowd in order.
    let missiles = now.missiles(who);
    let is_a_mark =
        |foe: &Combatant| foe.is_able() && reaching_shot(now, who, foe.id, &missiles).is_some();
    let wants_the_able = orders::ordered_foe(now, who).is_none_or(|foe| now[foe].is_able());
    if !missiles.is_empty() && wants_the_able && now.foes_of(who).any(is_a_mark) {
        return None;
    }
    match shot_form(now, who) {
        None => Some(Restriction::NothingToShoot),
        Some(form) if form.unseen.contains(&form.default.target) => Some(Restriction::OutOfSight),
        Some(form) => (!form.reaches(form.default)).then_some(Restriction::TooFar),
    }
}

/// The last, if it is still to hand.
fn usual_missile(now: Scene, who: Id, missiles: &[Armament]) -> Option<Armament> {
    let last = now[who].habits.shot.map(|last| last.means);
    last.filter(|means| missiles.contains(means))
        .or(missiles.first().copied())
}

/// With the usual missile, or else the first that carries so far. Nothing, if the target is out of sight.
fn reaching_shot(now: Scene, who: Id, target: Id, missiles: &[Armament]) -> Option<Shot> {
    let carries = |&means: &Armament| {
        now.range(who, target)
            .is_none_or(|hexes| hexes <= furthest(now, who, means))
    };
    let choices = usual_missile(now, who, missiles)
        .into_iter()
        .chain(missiles.iter().copied());
    let mut shots = choices
        .filter(carries)
        .map(|means| usual_shot(now, who, target, means));
    shots
        .find(|shot| shot.hexes <= furthest(now, who, shot.means))
        .filter(|_| now.sees(who, target))
}

/// On a map, the least covered comes first, of those with no friend on the line.
fn exposure(now: Scene, lines: &LinesOfFire, who: Id, foe: Id) -> Option<(bool, i8)> {
    let here = now.hex_of(who)?;
    Some(match now.cover_between(who, foe) {
        Some(rows) => (!lines.is_clear(here, foe), rows),
        None => (true, i8::MAX),
    })
}

/// The aim, the wind and the range are as they were; so is the cover, for the same target. A map gives range and cover.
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
        cover: match (now.cover_between(who, target), same.map(|last| last.cover)) {
            (Some(rows @ 1..), _) => Cover::Rows(rows),
            (_, Some(Cover::Rows(_))) if now.has_map() => Cover::None,
            (_, last) => last.unwrap_or(Cover::None),
        },
        wind: last.map_or(Wind::Calm, |last| last.wind),
        moving: false,
    }
}

/// Combat 12: the box at the middle of that part of the silhouette, or of all of it, that no cover hides.
pub fn exposed_spot(now: Scene, shot: Shot, part: Option<Part>) -> Option<Spot> {
    let covered = if let Cover::Rows(rows) = shot.cover {
        rows
    } else {
        0
    };
    let body = now[shot.target].sheet.body;
    let is_wanted = |spot: &Spot| {
        now.tables
            .missiles
            .part_at(body, *spot)
            .is_some_and(|found| part.is_none_or(|part| part == found))
    };
    let nearest_the_middle = |row| {
        let across = (-Spot::WIDEST..=Spot::WIDEST).map(|column| Spot { row, column });
        across
            .filter(is_wanted)
            .min_by_key(|spot| spot.column.abs())
    };
    let spots: Vec<Spot> = Spot::ROWS
        .filter(|&row| row > covered)
        .filter_map(nearest_the_middle)
        .collect();
    spots.get(spots.len() / 2).copied()
}
