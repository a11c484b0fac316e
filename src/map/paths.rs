//! Cheapest paths. The library gives only the costs, and ties are broken here, so that no upgrade
//! of it can change a fight.

use std::hash::Hash;

use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::{Doors, Hex, Map};

/// A search from node to node, where a node is a hex or anything that has one.
pub struct Search<Steps, Estimate> {
    /// Where one can go from a node, and at what cost. Of equal paths, the earlier step is taken.
    pub steps: Steps,
    /// No more than the cost from a node to a goal. No step may lower it by more than it costs.
    pub estimate: Estimate,
    /// No path that costs more is looked at.
    pub most: u32,
}

impl<Steps, Estimate> Search<Steps, Estimate> {
    /// It has the start and the goal in it.
    pub fn cheapest<Node, Next>(
        &self,
        start: Node,
        is_goal: impl Fn(Node) -> bool,
    ) -> Option<Vec<Node>>
    where
        Node: Copy + Eq + Hash,
        Next: Iterator<Item = (Node, u32)>,
        Steps: Fn(Node) -> Next,
        Estimate: Fn(Node) -> u32,
    {
        // With the estimate folded into each cost, Dijkstra's search is A*.
        let detours = |&node: &Node| {
            let before = (self.estimate)(node);
            (self.steps)(node).map(move |(next, cost)| {
                (next, (cost + (self.estimate)(next)).saturating_sub(before))
            })
        };
        let mut limit = self.most.checked_sub((self.estimate)(start))?;
        let mut is_found = false;
        let mut totals = FxHashMap::default();
        for reached in dijkstra_reach(&start, detours) {
            if reached.total_cost > limit {
                break;
            }
            totals.insert(reached.node, reached.total_cost);
            if !is_found && is_goal(reached.node) {
                (limit, is_found) = (reached.total_cost, true);
            }
        }
        if !is_found {
            return None;
        }

        // Depth first along the steps that are on a cheapest path. A dead end is struck off.
        let mut path = vec![start];
        while let Some(&node) = path.last().filter(|&&node| !is_goal(node)) {
            let so_far = totals[&node];
            match detours(&node).find(|(next, detour)| totals.get(next) == Some(&(so_far + detour)))
            {
                Some((next, _)) => path.push(next),
                None => {
                    totals.remove(&node);
                    path.pop();
                }
            }
        }
        Some(path).filter(|path| !path.is_empty())
    }
}

/// The smallest hexagon around some hexes. The distance to it is a quick estimate for all of them.
#[derive(Clone, Copy)]
pub struct Bounds([(i32, i32); 3]);

impl Bounds {
    pub fn of(hex: Hex) -> Self {
        Self(hex.axes().map(|along| (along, along)))
    }

    pub fn around(hexes: impl IntoIterator<Item = Hex>) -> Option<Self> {
        let widened = |Self(mut spans), Self(other)| {
            for ((least, most), (low, high)) in spans.iter_mut().zip(other) {
                *least = low.min(*least);
                *most = high.max(*most);
            }
            Self(spans)
        };
        hexes.into_iter().map(Self::of).reduce(widened)
    }

    #[inline]
    pub fn distance(self, hex: Hex) -> u32 {
        let gaps = self
            .0
            .into_iter()
            .zip(hex.axes())
            .map(|((least, most), along)| (least - along).max(along - most));
        gaps.fold(0, i32::max) as u32
    }
}

impl Map {
    /// Every hex that can be walked to with the doors as they are, each with its steps, the fewest first.
    pub fn spread(&self, from: Hex) -> impl Iterator<Item = (Hex, u32)> {
        let steps = |&hex: &Hex| self.exits(hex, Doors::Open).map(|next| (next, 1));
        dijkstra_reach(&from, steps).map(|reached| (reached.node, reached.total_cost))
    }

    /// Of the hexes that fit, the one that is fewest steps away, and then the lowest in name.
    pub fn nearest(&self, from: Hex, fits: impl Fn(Hex) -> bool) -> Option<Hex> {
        let mut spread = self.spread(from);
        let (first, fewest) = spread.find(|&(hex, _)| fits(hex))?;
        let as_near = spread
            .take_while(|&(_, steps)| steps == fewest)
            .map(|(hex, _)| hex);
        as_near.filter(|&hex| fits(hex)).chain([first]).min()
    }
}
