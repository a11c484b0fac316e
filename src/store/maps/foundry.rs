//! A scene of Foundry VTT, version 10 or later. Its walls are in pixels.

use serde::Deserialize;

use super::FEET_A_HEX;
use crate::{
    map::{Barrier, Picture, Point, Segment},
    words::Name,
};

const FEET_A_METRE: f64 = 3.280_84;

#[derive(Deserialize)]
pub struct Scene {
    #[serde(default)]
    name: Option<String>,
    width: f64,
    height: f64,
    /// The margin around the picture, as a share of it.
    #[serde(default)]
    padding: f64,
    grid: Grid,
    walls: Vec<Wall>,
}

#[derive(Deserialize)]
#[serde(expecting = "the grid of a scene from Foundry 10 or later")]
struct Grid {
    /// Of a square, in pixels.
    size: f64,
    /// The same, in `units`.
    #[serde(default)]
    distance: Option<f64>,
    #[serde(default)]
    units: Option<String>,
}

#[derive(Deserialize)]
struct Wall {
    c: [f64; 4],
    #[serde(rename = "move", default = "blocks")]
    movement: u32,
    #[serde(default = "blocks")]
    sight: u32,
    #[serde(default)]
    door: u32,
    /// A door's state.
    #[serde(default)]
    ds: u32,
}

/// Foundry's own default.
fn blocks() -> u32 {
    20
}

impl Wall {
    fn barrier(&self) -> Option<Barrier> {
        match (self.door, self.ds, self.movement, self.sight) {
            (2, ..) => Some(Barrier::SecretDoor),
            (1, 1, ..) => Some(Barrier::OpenDoor),
            (1, 2, ..) => Some(Barrier::LockedDoor),
            (1, ..) => Some(Barrier::Door),
            (.., 0, 0) => None,
            (.., 0) => Some(Barrier::Window),
            (.., 0, _) => Some(Barrier::Curtain),
            _ => Some(Barrier::Wall),
        }
    }
}

impl Grid {
    fn feet(&self) -> f64 {
        let units = self
            .units
            .as_deref()
            .unwrap_or_default()
            .trim()
            .trim_end_matches('.')
            .to_lowercase();
        let is_metric = units == "m" || units.starts_with("met") || units.starts_with("mèt");
        self.distance.map_or(FEET_A_HEX, |distance| {
            if is_metric {
                distance * FEET_A_METRE
            } else {
                distance
            }
        })
    }
}

impl Scene {
    pub fn name(&self) -> Option<Name> {
        self.name
            .as_deref()
            .filter(|name| !name.trim().is_empty())
            .map(Name::lossy)
    }

    pub fn picture(&self, feet: Option<f64>) -> Result<Picture, String> {
        let square = self.grid.size;
        if square <= 0.0 {
            return Err("its grid has no size".into());
        }
        let hexes =
            |pixels: f64| pixels / square * (feet.unwrap_or_else(|| self.grid.feet()) / FEET_A_HEX);
        let [left, top] = [self.width, self.height]
            .map(|pixels| (self.padding * pixels / square).ceil() * square);
        let segment = |wall: &Wall| {
            let [x1, y1, x2, y2] = wall.c;
            let ends = [(x1, y1), (x2, y2)].map(|(x, y)| Point {
                x: hexes(x - left),
                y: hexes(y - top),
            });
            Some(Segment {
                ends,
                barrier: wall.barrier()?,
            })
        };
        Ok(Picture {
            size: Point {
                x: hexes(self.width),
                y: hexes(self.height),
            },
            segments: self.walls.iter().filter_map(segment).collect(),
        })
    }
}
