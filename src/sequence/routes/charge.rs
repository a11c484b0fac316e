//! A steed at a canter or a gallop, which turns slowly and cannot pull up short (Combat 16-17).

use super::{field::Field, gaits};
use crate::{
    encounter::{Gait, Id, Movement, Route},
    map::{Barrier, Bounds, Direction, Doors, Hex, Search},
};

/// Steed Movement Table: the hexes that go to each turn of 60 degrees.
const CANTER_TURN: u8 = 3;
const GALLOP_TURN: u8 = 6;
/// How far a steed goes on past a foe, if it has the distance left.
const FOLLOW_THROUGH: usize = 2;
/// What a few jumps add to the cost of a path.
const JUMPS: u32 = 9;
/// How wide of a walker's path a steed may end, where it cannot get to the end of it.
const LEEWAY: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stride {
    hex: Hex,
    facing: Direction,
    /// The hexes still to go before it may turn again.
    straight: u8,
}

struct Charge<'a> {
    field: &'a Field<'a>,
    movement: Movement,
    gait: Gait,
    least: usize,
    most: usize,
    /// With the start.
    strides: Vec<Stride>,
}

/// A move that brings the team alongside that foe.
pub(super) fn past(field: &Field, gait: Gait, foe: Id) -> Option<Route> {
    let mut charge = Charge::new(field, Movement::Ride, gait);
    let bounds = Bounds::around(field.now.hexes_of(foe))?;
    let start = charge.last();
    let is_alongside = |stride: Stride| {
        let is_way_on = if field.is_in_zone(stride.hex) {
            charge.can_stop(stride)
        } else {
            charge.run_out(stride, FOLLOW_THROUGH).is_some()
        };
        stride != start && is_way_on
    };
    let leg = charge.leg((bounds, 1), |stride| {
        field.now.is_touched_from(foe, stride.hex) && is_alongside(stride)
    })?;
    charge.strides.extend(leg);
    // A mounted foe's zone halts it, however short the run.
    if !field.is_in_zone(charge.last().hex) {
        let spare = charge.most.checked_sub(charge.steps())?;
        let onward = charge
            .least
            .saturating_sub(charge.steps())
            .max(FOLLOW_THROUGH.min(spare));
        charge
            .strides
            .extend(charge.run_out(charge.last(), onward)?);
    }
    charge.finish()
}

/// A move to the end of a walker's path, or as far towards it as can be.
pub(super) fn along(field: &Field, movement: Movement, gait: Gait, path: &[Hex]) -> Option<Route> {
    let charge = Charge::new(field, movement, gait);
    let to = |mark: Hex, leeway: u16| {
        let is_there =
            |stride: Stride| stride.hex.distance(mark) <= leeway && charge.can_stop(stride);
        let leg = charge
            .leg((Bounds::of(mark), leeway), is_there)
            .filter(|leg| leg.len() >= charge.least)?;
        Charge {
            strides: [charge.strides.clone(), leg].concat(),
            ..charge
        }
        .finish()
    };
    let whole = path
        .last()
        .filter(|_| path.len() <= charge.most)
        .and_then(|&end| to(end, 0));
    // Turning takes up some of the distance, so a nearer mark is tried if a further one fails.
    let marks = (charge.least..path.len().min(charge.most))
        .rev()
        .step_by(usize::from(CANTER_TURN));
    whole.or_else(|| {
        marks
            .map(|steps| path[steps])
            .find_map(|mark| to(mark, 0).or_else(|| to(mark, LEEWAY)))
    })
}

/// A move that goes through each of those hexes, and ends on the last.
pub(super) fn through(
    field: &Field,
    movement: Movement,
    gait: Gait,
    marks: &[Hex],
) -> Option<Route> {
    let mut charge = Charge::new(field, movement, gait);
    for &mark in marks {
        let is_last = marks.last() == Some(&mark);
        let leg = charge.leg((Bounds::of(mark), 0), |stride| {
            stride.hex == mark && (!is_last || charge.can_stop(stride))
        })?;
        charge.strides.extend(leg);
    }
    Some(charge)
        .filter(|charge| charge.steps() >= charge.least)?
        .finish()
}

impl<'a> Charge<'a> {
    fn new(field: &'a Field<'a>, movement: Movement, gait: Gait) -> Self {
        let (now, who) = (field.now, field.who);
        let facing = now.token(now[who].mount.unwrap_or(who)).facing;
        Self {
            field,
            movement,
            gait,
            least: gaits::least(now, who, movement, gait),
            most: gaits::allowance(now, who, movement, gait),
            strides: vec![Stride {
                hex: field.start,
                facing,
                straight: 0,
            }],
        }
    }

    fn last(&self) -> Stride {
        self.strides[self.steps()]
    }

    fn steps(&self) -> usize {
        self.strides.len() - 1
    }

    fn can_stop(&self, stride: Stride) -> bool {
        self.field.vacancies.has_room(stride.hex, stride.facing)
    }

    /// Straight on first.
    fn next(&self, from: Stride) -> impl Iterator<Item = (Stride, u32)> {
        let field = self.field;
        let is_halted = from.hex != field.start && field.is_in_zone(from.hex);
        let turns: &[i32] = match from.straight {
            _ if is_halted => &[],
            0 => &[0, 1, -1],
            _ => &[0],
        };
        let to_a_turn = if self.gait == Gait::Gallop {
            GALLOP_TURN
        } else {
            CANTER_TURN
        };
        turns.iter().filter_map(move |&sixths| {
            let facing = from.facing.turned(sixths);
            let (hex, cost) = field.step(from.hex, facing, Doors::Open)?;
            let straight = if sixths == 0 {
                from.straight.saturating_sub(1)
            } else {
                to_a_turn - 1
            };
            let stride = Stride {
                hex,
                facing,
                straight,
            };
            (!field.is_barred(hex) && !self.veers_from(stride)).then_some((stride, cost))
        })
    }

    /// Combat 17: it will not meet another that is coming at it, unless a low wall parts them.
    fn veers_from(&self, stride: Stride) -> bool {
        let Field { now, map, who, .. } = *self.field;
        let is_oncoming = |(rider, steed): (Id, Id)| {
            let is_unparted = |hex: Hex| {
                hex.distance(stride.hex) == 1 && map.between(stride.hex, hex) != Barrier::LowWall
            };
            now[rider].pace.speed() > 0
                && now.token(steed).facing == stride.facing.opposite()
                && now.hexes_of(steed).any(is_unparted)
        };
        self.field.is_in_zone(stride.hex)
            && now
                .foes_of(who)
                .filter_map(|foe| Some((foe.id, foe.mount?)))
                .any(is_oncoming)
    }

    /// From the last stride to the cheapest that `is_end`, which is within so many hexes of the bounds.
    fn leg(
        &self,
        (bounds, within): (Bounds, u16),
        is_end: impl Fn(Stride) -> bool,
    ) -> Option<Vec<Stride>> {
        let search = Search {
            steps: |stride| self.next(stride),
            estimate: |stride: Stride| bounds.distance(stride.hex).saturating_sub(within.into()),
            most: self.most.checked_sub(self.steps())? as u32 + JUMPS,
        };
        Some(search.cheapest(self.last(), is_end)?.split_off(1))
    }

    /// So many more strides, to somewhere that it can stop.
    fn run_out(&self, from: Stride, strides: usize) -> Option<Vec<Stride>> {
        let steps = |(stride, left): (Stride, u32)| {
            let clear = self
                .next(stride)
                .filter(move |(next, _)| left > 0 && !self.field.is_in_zone(next.hex));
            clear.map(move |(next, cost)| ((next, left - 1), cost))
        };
        let search = Search {
            steps,
            estimate: |(_, left): (Stride, u32)| left,
            most: u32::MAX,
        };
        let path = search.cheapest((from, strides as u32), |(stride, left)| {
            left == 0 && self.can_stop(stride)
        })?;
        Some(path.into_iter().skip(1).map(|(stride, _)| stride).collect())
    }

    fn finish(self) -> Option<Route> {
        if self.steps() > self.most {
            return None;
        }
        let steps: Vec<Hex> = self.strides[1..].iter().map(|stride| stride.hex).collect();
        Some(Route {
            is_halted: self.field.is_in_zone(self.last().hex),
            ..Route::new(self.movement, self.gait, self.field.start, steps)
        })
    }
}
