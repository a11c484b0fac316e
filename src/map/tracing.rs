//! Laying hexes over a drawing of walls, and finding the edges that the walls fall on.

use std::collections::BTreeMap;

use super::{Barrier, Direction, Edge, Hex, Map, grid::BadSize};

/// From one column to the next, where a hex is one unit high.
const COLUMN: f64 = 0.866;
/// The centre of the first hex. It is outside the picture, so that there is a way round a building.
const FIRST: f64 = -0.75;
/// So that no centre lies exactly on a wall, where it would be on neither side.
const NUDGE: Point = Point {
    x: 1.3e-7,
    y: 3.1e-7,
};
/// How far from a door its edge is looked for, in columns and rows.
const DOOR_SEARCH: i32 = 2;

/// In units of five feet, from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub ends: [Point; 2],
    pub barrier: Barrier,
}

pub struct Picture {
    /// Its bottom right corner.
    pub size: Point,
    pub segments: Vec<Segment>,
}

pub(super) fn centre(hex: Hex) -> Point {
    Point {
        x: FIRST + COLUMN * f64::from(hex.column() - 1) + NUDGE.x,
        y: FIRST + f64::from(hex.depth() - 2) / 2.0 + NUDGE.y,
    }
}

fn column_at(x: f64) -> i32 {
    ((x - FIRST) / COLUMN + 1.0) as i32
}

fn row_at(y: f64) -> i32 {
    (y - FIRST + 1.0) as i32
}

fn midpoint([one, other]: [Point; 2]) -> Point {
    Point {
        x: one.x.midpoint(other.x),
        y: one.y.midpoint(other.y),
    }
}

/// Whether the endless line through `line` has one of the points on each side.
fn parts([from, to]: [Point; 2], points: [Point; 2]) -> bool {
    let [one, other] = points
        .map(|point| (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x));
    one != other
}

/// Where several cross one edge, the highest has it, so that no room leaks.
fn precedence(barrier: Barrier) -> u8 {
    match barrier {
        Barrier::Wall => 3,
        Barrier::Window => 2,
        _ => barrier.is_door().into(),
    }
}

impl Segment {
    /// The edges for which it crosses the line from centre to centre.
    fn edges(self, map: &Map) -> impl Iterator<Item = Edge> {
        let onward = [Direction::NorthEast, Direction::SouthEast, Direction::South];
        let edges = self
            .hexes_along(map)
            .flat_map(move |hex| onward.map(|direction| Edge::between(hex, hex.step(direction)?)));
        edges.flatten().filter(move |edge| {
            let centres = edge.hexes().map(centre);
            parts(self.ends, centres)
                && parts(centres, self.ends)
                && edge.hexes().iter().all(|&hex| map.contains(hex))
        })
    }

    /// A band of hexes that is sure to cover it.
    fn hexes_along(self, map: &Map) -> impl Iterator<Item = Hex> {
        let [one, other] = self.ends;
        let (left, right) = if one.x <= other.x {
            (one, other)
        } else {
            (other, one)
        };
        let columns = column_at(left.x).saturating_sub(1).max(1)
            ..=column_at(right.x).saturating_add(1).min(map.columns());
        columns.flat_map(move |column| {
            let x = FIRST + COLUMN * f64::from(column - 1);
            let y_at = |x: f64| {
                left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x)).clamp(0.0, 1.0)
            };
            let [first, last] = if left.x == right.x {
                [left.y, right.y]
            } else {
                [y_at(x - 0.01), y_at(x + COLUMN + 0.01)]
            };
            let rows = row_at(first.min(last)).saturating_sub(2).max(1)
                ..=row_at(first.max(last)).saturating_add(1).min(map.rows());
            rows.filter_map(move |row| Hex::new(column, row))
        })
    }

    /// The nearest wall that parts its two sides.
    fn nearest_wall(self, map: &Map) -> Option<Edge> {
        let middle = midpoint(self.ends);
        let around = |at: i32| at - DOOR_SEARCH..=at + DOOR_SEARCH;
        let hexes = around(column_at(middle.x)).flat_map(|column| {
            around(row_at(middle.y)).filter_map(move |row| Hex::new(column, row))
        });
        let walls = hexes
            .flat_map(|hex| map.edges_of(hex))
            .filter(|&edge| map.barrier(edge) == Barrier::Wall);
        let squared_distance = |edge: &Edge| {
            let point = midpoint(edge.hexes().map(centre));
            (point.x - middle.x).powi(2) + (point.y - middle.y).powi(2)
        };
        let parting = walls.filter(|edge| parts(self.ends, edge.hexes().map(centre)));
        parting.min_by(|one, other| squared_distance(one).total_cmp(&squared_distance(other)))
    }
}

impl Picture {
    pub fn trace(&self) -> Result<Map, BadSize> {
        let hexes = |length: f64| (length.ceil() as i64).saturating_add(2);
        let mut map = Map::new(hexes(self.size.x / COLUMN), hexes(self.size.y))?;
        let mut barriers = BTreeMap::new();
        for segment in &self.segments {
            for edge in segment.edges(&map) {
                let barrier = barriers.entry(edge).or_insert(segment.barrier);
                if precedence(segment.barrier) > precedence(*barrier) {
                    *barrier = segment.barrier;
                }
            }
        }
        for (edge, barrier) in barriers {
            map.set_barrier(edge, barrier);
        }

        // A narrow door may have fallen between two centres, or lost its edge to the wall beside it.
        let doors = self
            .segments
            .iter()
            .filter(|segment| segment.barrier.is_door() && self.shows(midpoint(segment.ends)));
        for door in doors {
            let has_edge = door.edges(&map).any(|edge| map.barrier(edge).is_door());
            if !has_edge && let Some(wall) = door.nearest_wall(&map) {
                map.set_barrier(wall, door.barrier);
            }
        }
        Ok(map)
    }

    fn shows(&self, point: Point) -> bool {
        (0.0..=self.size.x).contains(&point.x) && (0.0..=self.size.y).contains(&point.y)
    }
}
