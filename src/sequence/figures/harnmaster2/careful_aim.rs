//! Aimed Attacks: how a careful aim shifts the location roll.

use crate::{
    encounter::{Id, Pinpoint},
    rules::{Detail, Part, Side, Zone},
    sequence::figures::scene::Scene,
};

/// Aimed Attacks: the chance in 100 of finding the side that was paid for, and the most that can be spent.
pub const TRUE_SIDE: i32 = 95;
pub const SIDE_POINTS: i32 = 10;

/// As near to those rolls as the points allow.
fn shifted(roll: i32, wanted: Option<(u8, u8)>, points: u8) -> i32 {
    wanted.map_or(roll, |(lowest, highest)| {
        roll.clamp(lowest.into(), highest.into())
            .clamp(roll - i32::from(points), roll + i32::from(points))
    })
}

/// The same without dice: the roll as it counts, and the chance that it falls on the left.
pub fn pinpoint_odds(now: Scene, by: Option<Id>, victim: Id, zone: Zone, roll: i32) -> (i32, f64) {
    let (counted, wanted) = now.aimed_roll(by, victim, zone, roll);
    let (side, sure) = wanted.map_or((Side::of_roll(roll), 1.0), |side| {
        (side, f64::from(TRUE_SIDE) / 100.0)
    });
    (counted, if side == Side::Left { sure } else { 1.0 - sure })
}

/// The same for the face's own table, where it is an eye that is wanted.
pub fn narrow_roll(now: Scene, by: Option<Id>, part: Part, roll: i32) -> (i32, Side) {
    let aim = by
        .and_then(|by| now[by].tactics.pinpoint)
        .filter(|aim| aim.part == Part::Eye);
    let eye = now
        .tables
        .locations
        .details(part)
        .and_then(|details| details.entries().find(|&(_, detail)| detail == Detail::Eye));
    let side = aim.and_then(|aim| aim.side).unwrap_or(Side::of_roll(roll));
    (
        shifted(
            roll,
            eye.map(|(rolls, _)| rolls),
            aim.map_or(0, |aim| aim.points),
        ),
        side,
    )
}

impl Scene<'_> {
    /// A location roll as a careful aim shifts it, and the side that was paid for.
    pub fn aimed_roll(
        self,
        by: Option<Id>,
        victim: Id,
        zone: Zone,
        roll: i32,
    ) -> (i32, Option<Side>) {
        let Some(Pinpoint { part, side, points }) = by.and_then(|by| self[by].tactics.pinpoint)
        else {
            return (roll, None);
        };
        let part = if part == Part::Eye { Part::Face } else { part };
        let mut parts = self
            .tables
            .locations
            .column(self[victim].sheet.body, zone)
            .parts
            .entries();
        (
            shifted(
                roll,
                parts
                    .find(|&(_, listed)| listed == part)
                    .map(|(rolls, _)| rolls),
                points,
            ),
            side,
        )
    }
}
