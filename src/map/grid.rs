//! A map: the ground of each hex, the barrier on each edge, and the names of the rooms.

use std::sync::{Arc, OnceLock};

use pathfinding::prelude::bfs_reach;
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort;

use super::{Barrier, Direction, Doors, Edge, Ground, Hex};
use crate::words::Name;

/// Whatever is off it counts as solid, and cannot be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    columns: i32,
    rows: i32,
    /// Column by column.
    tiles: Vec<Tile>,
    pub(super) rooms: Vec<Room>,
    regions: Regions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tile {
    ground: Ground,
    /// By direction. Each is held on both sides.
    sides: [Barrier; 6],
}

/// For each of [`Doors`], the region of each hex. They are worked out when first wanted.
#[derive(Clone, Debug, Default)]
struct Regions([OnceLock<Arc<[u16]>>; 2]);

/// They say nothing that the tiles do not.
impl PartialEq for Regions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Regions {}

/// All the hexes in the columns and rows from one corner to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block(pub Hex, pub Hex);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub name: Option<Name>,
    pub block: Block,
}

#[derive(Debug, thiserror::Error)]
pub enum BadSize {
    #[error(
        "a map can have from 1 to {most} columns and rows, not {0} by {1}", most = Hex::MOST
    )]
    Size(i64, i64),
    #[error("{0} is off the map, which ends at {1}")]
    Off(Hex, Hex),
}

impl Block {
    pub fn contains(self, hex: Hex) -> bool {
        let is_between = |along: fn(Hex) -> i32| {
            (along(self.0) - along(hex)) * (along(self.1) - along(hex)) <= 0
        };
        is_between(Hex::column) && is_between(Hex::row)
    }

    /// In order of name.
    pub fn hexes(self) -> impl Iterator<Item = Hex> + Clone {
        let span = move |along: fn(Hex) -> i32| {
            along(self.0).min(along(self.1))..=along(self.0).max(along(self.1))
        };
        span(Hex::column)
            .flat_map(move |column| span(Hex::row).filter_map(move |row| Hex::new(column, row)))
    }
}

impl Map {
    /// Of open ground.
    pub fn new(columns: i64, rows: i64) -> Result<Self, BadSize> {
        let sizes = 1..=Hex::MOST.into();
        if !sizes.contains(&columns) || !sizes.contains(&rows) {
            return Err(BadSize::Size(columns, rows));
        }
        Ok(Self {
            columns: columns as i32,
            rows: rows as i32,
            tiles: vec![Tile::default(); (columns * rows) as usize],
            rooms: Vec::new(),
            regions: Regions::default(),
        })
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// How many hexes it has.
    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    /// A number below the area, which no other hex has.
    #[inline]
    pub fn index(&self, hex: Hex) -> Option<usize> {
        self.contains(hex)
            .then(|| ((hex.column() - 1) * self.rows + hex.row() - 1) as usize)
    }

    #[inline]
    pub fn contains(&self, hex: Hex) -> bool {
        hex.column() <= self.columns && hex.row() <= self.rows
    }

    pub fn check(&self, hex: Hex) -> Result<Hex, BadSize> {
        if self.contains(hex) {
            Ok(hex)
        } else {
            Err(BadSize::Off(hex, self.last()))
        }
    }

    fn last(&self) -> Hex {
        Hex::new(self.columns, self.rows).unwrap_or(Hex::FIRST)
    }

    /// The hex of the map that is nearest to that column and row.
    pub fn clamp(&self, column: i32, row: i32) -> Hex {
        Hex::new(column.clamp(1, self.columns), row.clamp(1, self.rows)).unwrap_or(Hex::FIRST)
    }

    /// In order of name.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> + Clone + use<> {
        Block(Hex::FIRST, self.last()).hexes()
    }

    /// No more than the steps that it takes to reach the outermost hexes, and 0 only on them.
    pub fn to_border(&self, hex: Hex) -> u16 {
        let across = (hex.column() - 1).min(self.columns - hex.column());
        let down = (hex.row() - 1).min(self.rows - hex.row());
        across.min(down).max(0) as u16
    }

    #[inline]
    pub fn ground(&self, hex: Hex) -> Ground {
        self.index(hex)
            .map_or(Ground::Solid, |index| self.tiles[index].ground)
    }

    #[inline]
    pub fn side(&self, hex: Hex, direction: Direction) -> Barrier {
        self.index(hex).map_or(Barrier::None, |index| {
            self.tiles[index].sides[direction as usize]
        })
    }

    pub fn barrier(&self, edge: Edge) -> Barrier {
        let [one, other] = edge.hexes();
        self.between(one, other)
    }

    /// The two are neighbours.
    pub fn between(&self, one: Hex, other: Hex) -> Barrier {
        self.side(one, one.direction_to(other))
    }

    /// The edges of a hex that have another hex of the map beyond them.
    pub fn edges_of(&self, hex: Hex) -> impl Iterator<Item = Edge> {
        hex.neighbours()
            .filter(|&next| self.contains(next))
            .filter_map(move |next| Edge::between(hex, next))
    }

    /// Every edge that has something on it, in order of name.
    pub fn barriers(&self) -> Vec<(Edge, Barrier)> {
        let onward = |hex: Hex| {
            self.edges_of(hex)
                .filter(move |edge| edge.hexes()[0] == hex)
        };
        let edges = self
            .hexes()
            .flat_map(onward)
            .map(|edge| (edge, self.barrier(edge)));
        let mut barriers: Vec<_> = edges
            .filter(|&(_, barrier)| barrier != Barrier::None)
            .collect();
        sort(&mut barriers);
        barriers
    }

    /// The last that was drawn over it.
    pub fn room_at(&self, hex: Hex) -> Option<&Name> {
        self.rooms
            .iter()
            .rev()
            .find(|room| room.block.contains(hex))?
            .name
            .as_ref()
    }

    pub fn set_ground(&mut self, hex: Hex, ground: Ground) {
        if let Some(index) = self.index(hex) {
            self.tiles[index].ground = ground;
            self.regions = Regions::default();
        }
    }

    pub fn set_barrier(&mut self, edge: Edge, barrier: Barrier) {
        let [one, other] = edge.hexes();
        let (Some(first), Some(second)) = (self.index(one), self.index(other)) else {
            return;
        };
        for doors in [Doors::Open, Doors::Unlocked] {
            if self.barrier(edge).lets_pass(doors) != barrier.lets_pass(doors) {
                self.regions.0[doors as usize].take();
            }
        }
        let direction = one.direction_to(other);
        self.tiles[first].sides[direction as usize] = barrier;
        self.tiles[second].sides[direction.opposite() as usize] = barrier;
    }

    pub fn wall_in(&mut self, room: Room) {
        for hex in room.block.hexes() {
            let outside = hex.neighbours().filter(|&next| !room.block.contains(next));
            for edge in outside.filter_map(|next| Edge::between(hex, next)) {
                self.set_barrier(edge, Barrier::Wall);
            }
        }
        self.rooms.extend(room.name.is_some().then_some(room));
    }

    /// The edges that swing with this one: doors of one kind that share a corner are one door.
    pub fn doorway(&self, edge: Edge) -> Vec<Edge> {
        let kind = self.barrier(edge);
        let leaves = |edge: &Edge| {
            edge.adjoining()
                .filter(move |&next| kind.is_door() && self.barrier(next) == kind)
        };
        let mut doorway: Vec<Edge> = bfs_reach(edge, leaves).collect();
        sort(&mut doorway);
        doorway
    }

    /// One edge for each door of that hex.
    pub fn doors_of(&self, hex: Hex) -> Vec<Edge> {
        let mut doors: Vec<Edge> = Vec::new();
        for edge in self
            .edges_of(hex)
            .filter(|&edge| self.barrier(edge).is_door())
        {
            let doorway = self.doorway(edge);
            if !doors.iter().any(|door| doorway.contains(door)) {
                doors.push(edge);
            }
        }
        doors
    }

    /// The next hex in that direction, if one can step into it.
    #[inline]
    pub fn pass(&self, hex: Hex, direction: Direction, doors: Doors) -> Option<Hex> {
        let next = hex.step(direction)?;
        (self.side(hex, direction).lets_pass(doors) && self.ground(next).can_be_entered())
            .then_some(next)
    }

    /// In the order of the directions.
    pub fn exits(&self, hex: Hex, doors: Doors) -> impl Iterator<Item = Hex> {
        Direction::all().filter_map(move |direction| self.pass(hex, direction, doors))
    }

    /// Whether they are one hex, or neighbours with no wall, window or shut door between.
    #[inline]
    pub fn touches(&self, one: Hex, other: Hex) -> bool {
        match one.distance(other) {
            0 => true,
            1 => self.between(one, other).lets_pass(Doors::Open),
            _ => false,
        }
    }

    /// The steps from one to the other with the doors as they are, if that is no more than a few.
    pub fn steps_within(&self, from: Hex, to: Hex, most: u16) -> Option<u16> {
        (from.distance(to)..=most).find(|&steps| self.is_within(from, to, steps))
    }

    fn is_within(&self, from: Hex, to: Hex, steps: u16) -> bool {
        if steps <= 1 {
            return self.touches(from, to);
        }
        let mut nearer = self
            .exits(from, Doors::Open)
            .filter(|next| next.distance(to) < steps);
        nearer.any(|next| self.is_within(next, to, steps - 1))
    }

    /// Whether there is any way from one to the other.
    pub fn connects(&self, one: Hex, other: Hex, doors: Doors) -> bool {
        self.region(one, doors)
            .is_some_and(|region| Some(region) == self.region(other, doors))
    }

    /// A number that it shares with every hex that can be walked to from it.
    pub fn region(&self, hex: Hex, doors: Doors) -> Option<u16> {
        let regions = self.regions.0[doors as usize].get_or_init(|| self.work_out_regions(doors));
        Some(regions[self.index(hex)?]).filter(|&region| region > 0)
    }

    /// They are numbered from 1.
    fn work_out_regions(&self, doors: Doors) -> Arc<[u16]> {
        let mut regions = vec![0; self.area()];
        let mut count = 0;
        for (index, hex) in self.hexes().enumerate() {
            if regions[index] > 0 || !self.ground(hex).can_be_entered() {
                continue;
            }
            count += 1;
            let reached = bfs_reach(hex, |&hex| self.exits(hex, doors));
            for index in reached.filter_map(|hex| self.index(hex)) {
                regions[index] = count;
            }
        }
        regions.into()
    }
}
