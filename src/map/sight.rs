//! Lines of sight, in whole numbers so that no rounding can make one lopsided.

use std::iter;

use super::{Barrier, Direction, Ground, Hex, Map};

/// A hex's corners about its centre. Each is the first, going clockwise, of that direction's side.
const CORNERS: [(i32, i32); 6] = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)];

/// What stands on a line that can be seen along, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Clear,
    OverHeavyGround,
    /// Over a low wall, or through a window.
    OverSill,
}

/// The side on which a line passes a corner that lies exactly on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lean {
    Left,
    Right,
}

fn centre(hex: Hex) -> (i32, i32) {
    (3 * hex.column(), hex.depth())
}

/// Each hex that the line leaves, and by which side. It stops short if it runs off the grid.
fn crossings(from: Hex, to: Hex, lean: Lean) -> impl Iterator<Item = (Hex, Direction)> {
    let ((x, y), (end_x, end_y)) = (centre(from), centre(to));
    let rightward = move |(across, down): (i32, i32)| (end_x - x) * down - (end_y - y) * across;
    let corners = CORNERS.map(rightward);
    let way_out = move |hex: Hex| {
        let (here_x, here_y) = centre(hex);
        let offset = rightward((here_x - x, here_y - y)) + i32::from(lean == Lean::Left);
        let is_right = |corner: Direction| offset + corners[corner as usize] > 0;
        let side = Direction::all().find(|&side| !is_right(side) && is_right(side.turned(1)))?;
        (hex != to).then_some((hex, side))
    };
    iter::successors(way_out(from), move |&(hex, side)| way_out(hex.step(side)?))
}

impl Map {
    /// From centre to centre, by the better of the lines a hair to each side. What is next to the
    /// one who looks is no cover.
    pub fn sight(&self, from: Hex, to: Hex) -> Option<Sight> {
        self.sight_past(from, to, |_| false)
    }

    /// The same, where some hexes between the two are blocked as well.
    pub fn sight_past(
        &self,
        from: Hex,
        to: Hex,
        is_blocked: impl Fn(Hex) -> bool,
    ) -> Option<Sight> {
        let along = |lean| {
            let mut sight = Sight::Clear;
            for (hex, side) in crossings(from, to, lean) {
                let barrier = Some(self.side(hex, side)).filter(|barrier| barrier.lets_see())?;
                if hex != from && matches!(barrier, Barrier::LowWall | Barrier::Window) {
                    sight = Sight::OverSill;
                }
                let next = hex.step(side)?;
                match self.ground(next) {
                    _ if next == to => {}
                    Ground::Solid => return None,
                    _ if is_blocked(next) => return None,
                    Ground::Heavy if from.distance(next) > 1 => {
                        sight = sight.max(Sight::OverHeavyGround)
                    }
                    _ => {}
                }
            }
            Some(sight)
        };
        match along(Lean::Left) {
            Some(Sight::Clear) => Some(Sight::Clear),
            left => left.into_iter().chain(along(Lean::Right)).min(),
        }
    }
}
